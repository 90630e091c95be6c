import { startHistory } from '../../core/history.ts';
import { type EnterOptions, type Playable, type Reply, takeLinesInOrder } from '../../core/play.ts';
import { chooseSeed, createRandom } from '../../core/random.ts';
import type { Goal } from '../rules/goal.ts';
import type { Position } from '../rules/position.ts';
import { createSolver } from '../solver/solver.ts';
import type { Solver } from '../solver/types.ts';
import { PRESET } from './board.ts';
import { COMMANDS } from './commands.ts';
import { Session } from './session.ts';
import { type PlayState, restoreHistory, startRound } from './state.ts';

/** How a game begins. */
export interface PlayOptions {
  /** Fixes the shuffles. */
  seed?: number;
  solver?: Solver;
  /** The board to start from, by default the preset of 9 Tiles. */
  position?: Position;
  /** By default `blank-last`. */
  goal?: Goal;
  /** An earlier game's `state`, to go on from, as `PlayGame.restore` does. */
  state?: unknown;
}

/** 9 Tiles, and sliding puzzles of any size, played by lines of text. Enter `help` for the list. */
export class PlayGame implements Playable<PlayState> {
  readonly #session: Session;

  /** A game's `state` may be given in place of the options, and is then restored. */
  constructor({ seed = chooseSeed(), solver = createSolver(), position = PRESET, goal, ...rest }: PlayOptions = {}) {
    const { state = 'history' in rest ? rest : undefined } = rest;
    const history = state === undefined ? startHistory(startRound(position, goal)) : restoreHistory(state);
    this.#session = new Session(history, solver, createRandom(seed));
  }

  /**
   * Goes on from a game's `state`, with its moves and its undo history. The state may have been through JSON, and only
   * its `version` and `history` are read. One that is damaged, or from a newer release, throws an `InputError`.
   */
  static restore(state: unknown, options: Pick<PlayOptions, 'seed' | 'solver'> = {}): PlayGame {
    return new PlayGame({ ...options, state: state ?? null });
  }

  /** The game as it stands, as plain data. */
  get state(): PlayState {
    return this.#session.value;
  }

  /** Calls the listener after every change. While anyone listens, each board's par is found in the background. */
  subscribe(listener: (state: PlayState) => void): () => void {
    return this.#session.subscribe(listener);
  }

  /** Obeys one line, after those before it. A wrong line changes nothing and gets a message. */
  enter(line: string, options?: EnterOptions): Promise<Reply> {
    return this.#enter(line, options);
  }

  readonly #enter = takeLinesInOrder(async (line, options) => {
    const reply = await COMMANDS.obey(this.#session, line, options);
    if (!reply.exited && !options.signal?.aborted) this.#session.seekParInBackground();
    return reply;
  });
}
