import { type EnterOptions, type Playable, type Reply, takeLinesInOrder } from '../../core/play.ts';
import { checkSeed, chooseSeed } from '../../core/random.ts';
import { createLayout } from '../rules/create-layout.ts';
import type { Layout, Point } from '../rules/layout.ts';
import type { TileSet } from '../rules/tile-set.ts';
import type { Solver } from '../solver/solver.ts';
import { createSolver } from '../solver/solver.ts';
import { COMMANDS } from './commands.ts';
import { openPosition } from './position.ts';
import { Session } from './session.ts';
import { type PlayState, STATE } from './state.ts';

/** How a game starts. A game's `state` is valid options; for one that was stored, use `PlayGame.restore`. */
export interface PlayOptions {
  /** By default the 7×7 challenge, with only its start tile laid. */
  readonly layout?: Layout;
  /** By default every tile of an unfinished layout, and none of a finished one. */
  readonly pinned?: readonly Point[];
  readonly seed?: number;
  readonly solver?: Solver;
  /** The time limit of each fill; by default 60. */
  readonly seconds?: number;
}

/** Lay tiles by hand and let the solver finish. It takes lines of text; `help` lists them. */
export class PlayGame implements Playable<PlayState> {
  readonly #session: Session;
  readonly #enter = takeLinesInOrder((line, options) => COMMANDS.obey(this.#session, line, options));

  constructor({
    layout = createLayout(),
    pinned,
    seed = chooseSeed(),
    solver = createSolver(),
    seconds = 60,
  }: PlayOptions = {}) {
    this.#session = new Session(openPosition(layout, checkSeed(seed), pinned), solver, seconds);
  }

  /**
   * Takes up a game from its `state`, as that comes back from JSON: the board, its pins, the seed and the tile in hand,
   * with nothing to undo. Throws an `InputError` if the state is damaged, or is from a newer version.
   */
  static restore(state: unknown, { solver, seconds }: Pick<PlayOptions, 'solver' | 'seconds'> = {}): PlayGame {
    const { held, ...position } = STATE.read(state);
    const game = new PlayGame({ ...position, solver, seconds });
    if (held) game.#session.hold(held);
    return game;
  }

  get state(): PlayState {
    return this.#session.state.value;
  }

  /** Calls `listener` after each change, until the function that it returns is called. */
  subscribe(listener: (state: PlayState) => void): () => void {
    return this.#session.state.subscribe(listener);
  }

  /** Obeys one line, after those before it. A mistake in it is answered with a message. */
  enter(line: string, options?: EnterOptions): Promise<Reply> {
    return this.#enter(line, options);
  }

  /** Goes on from another layout, as a step that can be undone. */
  load(layout: Layout, pinned?: readonly Point[]): void {
    this.#session.moveTo(openPosition(layout, this.state.seed, pinned));
  }

  /** Starts an empty board of the same size with another set and its own rules, as a step that can be undone. */
  loadSet(set: TileSet): void {
    const { width, height } = this.state.layout;
    this.load(createLayout({ set, width, height }));
  }
}
