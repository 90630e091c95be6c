import * as v from 'valibot';
import { argument, callback, oneOf, optionsOf, SEED, SIGNAL, withMethods } from '../../core/arguments.ts';
import type { Warning } from '../../core/errors.ts';
import { startHistory } from '../../core/history.ts';
import { type EnterOptions, type Playable, type Reply, takeLinesInOrder } from '../../core/play.ts';
import { chooseSeed, createRandom } from '../../core/random.ts';
import type { Size } from '../../core/size.ts';
import { isFields } from '../../core/stored.ts';
import { goalArgument, LATER, problemArgument, SIZE_OPTIONS, sizeOption, warnOfOtherSize } from '../arguments.ts';
import { findMismatch, type Goal, goalPosition, isSolvable, randomPosition } from '../rules/goal.ts';
import { isSameSize, type Position } from '../rules/position.ts';
import { METRICS, type Metric } from '../rules/slide.ts';
import { createSolver } from '../solver/solver.ts';
import type { Solver } from '../solver/types.ts';
import { PRESET } from './board.ts';
import { obey } from './commands.ts';
import { Session } from './session.ts';
import { type PlayState, type Round, restoreHistory, startRound } from './state.ts';

/** How a game begins. */
export interface PlayOptions {
  /** Fixes the shuffles. */
  seed?: number;
  solver?: Solver;
  /** The board to start from, by default the preset of 9 Tiles. */
  position?: Position;
  /** With no `position`, starts from a shuffled board of this size. */
  size?: Size | string;
  /** By default `blank-last`. */
  goal?: Goal;
  /** How moves are counted: by default `single`. */
  metric?: Metric;
  /** An earlier game's `state`, to go on from, as `PlayGame.restore` does. */
  state?: unknown;
  /** Told of an option that is ignored. */
  onWarning?(warning: Warning): void;
}

const OPTIONS = {
  seed: SEED,
  position: LATER,
  goal: LATER,
  metric: oneOf(METRICS),
  ...SIZE_OPTIONS,
  solver: withMethods<Solver>('a solver from createSolver', 'solve'),
  state: v.unknown(),
};

const LINE = v.pipe(v.union([v.string(), v.number(), v.array(v.number())], 'a line of text'), v.transform(String));

/** A game's state, or a board, may stand for the options. */
function playOptions(given: unknown) {
  if (isFields(given) && 'history' in given)
    return optionsOf({ seed: given.seed, solver: given.solver, state: given.state ?? given }, OPTIONS);
  const isBoard = typeof given === 'string' || Array.isArray(given) || (isFields(given) && 'tiles' in given);
  return optionsOf(isBoard ? { position: given } : given, OPTIONS);
}

/** The board that is given; or the preset, where it suits the size and the goal; or else a shuffle. */
function firstRound(options: ReturnType<typeof playOptions>, seed: number): Round {
  const size = sizeOption(options);
  if (options.position !== undefined) {
    const { position, goal } = problemArgument(options.position, 'position', options.goal);
    warnOfOtherSize(size, position, options.onWarning);
    return startRound(position, goalArgument(options.goal, position) ?? goal);
  }
  const named = goalArgument(options.goal, size);
  const goal = goalPosition(named, size ?? (typeof named === 'object' ? named : PRESET));
  const suitsPreset = isSameSize(goal, PRESET) && !findMismatch(PRESET, goal) && isSolvable(PRESET, goal);
  if (suitsPreset) return startRound(PRESET, goal);
  // The game's own shuffles start from the seed itself.
  return startRound(randomPosition(goal, createRandom(Math.max(-seed - 1, Number.MIN_SAFE_INTEGER))), goal);
}

/** 9 Tiles, and sliding puzzles of any size, played by lines of text. Enter `help` for the list. */
export class PlayGame implements Playable<PlayState> {
  readonly #session: Session;

  /** A game's `state` may be given in place of the options, and is then restored. */
  constructor(options?: PlayOptions) {
    const known = playOptions(options);
    const { seed = chooseSeed(), solver = createSolver(), state } = known;
    const history = state === undefined ? startHistory(firstRound(known, seed)) : restoreHistory(state);
    this.#session = new Session(history, solver, createRandom(seed));
    if (known.metric) this.#session.setMetric(known.metric);
  }

  /**
   * Goes on from a game's `state`, with its moves and its undo history. The state may have been through JSON, and only
   * its `version` and `history` are read. One that is damaged, or from a newer release, throws an `InputError`.
   */
  static restore(state: unknown, options: Pick<PlayOptions, 'seed' | 'solver'> = {}): PlayGame {
    return new PlayGame({ ...optionsOf(options, { seed: SEED, solver: OPTIONS.solver }), state: state ?? null });
  }

  /** The game as it stands, as plain data. */
  get state(): PlayState {
    return this.#session.value;
  }

  /** Calls the listener after every change. While anyone listens, each board's par is found in the background. */
  subscribe(listener: (state: PlayState) => void): () => void {
    return this.#session.subscribe(argument('listener', callback<typeof listener>(), listener));
  }

  /** Obeys one line, after those before it. A wrong line changes nothing and gets a message. */
  async enter(line: string, options?: EnterOptions): Promise<Reply> {
    return this.#enter(argument('line', LINE, line), optionsOf(options, { signal: SIGNAL }));
  }

  /**
   * Looks for a shorter rest of `state.solution`, for longer at each call, and resolves to whether it found one. Lines
   * are obeyed meanwhile. Stopped, it keeps the best that it has.
   */
  async improve(options?: EnterOptions): Promise<boolean> {
    return this.#session.improve(optionsOf(options, { signal: SIGNAL }).signal);
  }

  readonly #enter = takeLinesInOrder(async (line, options) => {
    const reply = await obey(this.#session, line, options);
    if (!reply.exited && !options.signal?.aborted) this.#session.seekParInBackground();
    return reply;
  });
}
