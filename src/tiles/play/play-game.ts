import * as v from 'valibot';
import { argument, callback, LIMIT, optionsOf, SEED, withMethods } from '../../core/arguments.ts';
import { InputError, type Warning } from '../../core/errors.ts';
import { type EnterOptions, type Playable, type Reply, takeLinesInOrder } from '../../core/play.ts';
import { chooseSeed } from '../../core/random.ts';
import type { Size } from '../../core/size.ts';
import { isFields } from '../../core/stored.ts';
import { POINTS, SIZE, setArgument } from '../arguments.ts';
import { createLayout, layoutArgument } from '../rules/create-layout.ts';
import type { Layout, Point } from '../rules/layout.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { createSolver, type Solver } from '../solver/create-solver.ts';
import { COMMANDS } from './commands.ts';
import { openPosition } from './position.ts';
import { Session } from './session.ts';
import { type PlayState, STORED_STATE } from './state.ts';

/** How a game starts. A game's `state` is valid options; for one that was stored, use `PlayGame.restore`. */
export interface PlayOptions {
  /** By default the 7×7 challenge, with only its start tile laid. */
  readonly layout?: Layout;
  /** In place of a layout, the size of an empty board, such as `'9x8'`. */
  readonly size?: string | Size;
  /** By default every tile of an unfinished layout, and none of a finished one. */
  readonly pinned?: readonly Point[];
  readonly seed?: number;
  readonly solver?: Solver;
  /** The time limit of each fill or count; by default 60. */
  readonly seconds?: number;
  /** Told of an option that is not known. */
  onWarning?(warning: Warning): void;
}

const SOLVING_OPTIONS = {
  solver: withMethods<Solver>('a solver, such as createSolver gives', 'solve'),
  seconds: LIMIT,
};
const LAYOUT = v.pipe(v.unknown(), v.transform(layoutArgument));
const PLAY_OPTIONS = { layout: LAYOUT, size: SIZE, pinned: POINTS, seed: SEED, ...SOLVING_OPTIONS };

/** A layout, or what `createLayout` takes, may stand for the options. */
function asOptions(given: unknown): unknown {
  const isLayout =
    isFields(given) && !given.layout && ['cells', 'width', 'height', 'set', 'rules'].some((key) => key in given);
  if (!isLayout) return given;
  const { cells, width, height, set, rules, ...others } = given;
  return { ...others, layout: { cells, width, height, set, rules, size: others.size } };
}

/** Lay tiles by hand and let the solver finish. It takes lines of text; `help` lists them. */
export class PlayGame implements Playable<PlayState> {
  readonly #session: Session;
  readonly #enter = takeLinesInOrder((line, options) => COMMANDS.obey(this.#session, line, options));

  constructor(options: PlayOptions = {}) {
    const { size, pinned, seed = chooseSeed(), ...given } = optionsOf(asOptions(options), PLAY_OPTIONS);
    const { layout = createLayout({ size }), solver = createSolver(), seconds = 60 } = given;
    if (size && (size.width !== layout.width || size.height !== layout.height)) {
      throw new InputError(`The argument "size" differs from the layout's, which is ${layout.width}x${layout.height}.`);
    }
    this.#session = new Session(openPosition(layout, seed, pinned), solver, seconds);
  }

  /**
   * Takes up a game from its `state`, as that comes back from JSON: the board, its pins, the seed and the tile in hand,
   * with nothing to undo. Throws an `InputError` if the state is damaged, or is from a newer version.
   */
  static restore(state: unknown, options: Pick<PlayOptions, 'solver' | 'seconds'> = {}): PlayGame {
    const { solver, seconds } = optionsOf(options, SOLVING_OPTIONS);
    const { held, ...position } = STORED_STATE.read(state);
    const game = new PlayGame({ ...position, solver, seconds });
    if (held) game.#session.hold(held);
    return game;
  }

  get state(): PlayState {
    return this.#session.state.value;
  }

  /** Calls `listener` after each change, until the function that it returns is called. */
  subscribe(listener: (state: PlayState) => void): () => void {
    return this.#session.state.subscribe(argument('listener', callback<typeof listener>(), listener));
  }

  /** Obeys one line, after those before it. A mistake in it is answered with a message. */
  enter(line: string, options?: EnterOptions): Promise<Reply> {
    return this.#enter(line, options ?? {});
  }

  /** Goes on from another layout, as a step that can be undone. */
  load(layout: Layout, pinned?: readonly Point[]): void {
    const pins = argument('pinned', v.nullish(POINTS), pinned) ?? undefined;
    this.#session.moveTo(openPosition(layoutArgument(layout), this.state.seed, pins));
  }

  /** Starts an empty board of the same size with another set and its own rules, as a step that can be undone. */
  loadSet(set: TileSet): void {
    const { width, height } = this.state.layout;
    this.load(createLayout({ set: setArgument(set), width, height }));
  }
}
