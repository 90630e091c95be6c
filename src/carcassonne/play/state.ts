// What a game in play shows of itself, how one starts, and the stored format that takes one up again.
import * as v from 'valibot';
import { callback, LIMIT, optionsOf, SEED, withMethods } from '../../core/arguments.ts';
import { InputError, type Warning } from '../../core/errors.ts';
import { storedFormat } from '../../core/stored.ts';
import { GAME, type GameInput, gameArgument } from '../arguments.ts';
import { type GameRecord, toGameText } from '../notation/game.ts';
import type { FinalCount, TurnReport } from '../notation/report.ts';
import { checkPlayers, parseName, parseNames, type Seat } from '../notation/seats.ts';
import type { LaidTile } from '../rules/features.ts';
import { gameAfter, positionsOf } from '../rules/game.ts';
import type { Opening, Position, Turn } from '../rules/position.ts';
import type { Spot } from '../rules/segments.ts';
import type { Solver } from '../solver/on-demand.ts';
import type { AnnotateResult, Line } from '../solver/solver.ts';

/** A game in play, as plain data. `PlayGame.restore` takes it up again. */
export interface PlayState {
  readonly version: 1;
  /** With its names, its seed and the tile in hand: `formatGame` saves it. */
  readonly game: GameRecord & { readonly names: readonly string[]; readonly seed: number };
  /** The game as far as `redo` leads. */
  readonly furthest: PlayState['game'];
  readonly position: Position;
  readonly seats: readonly Seat[];
  /** How many meeples each player has in hand. */
  readonly supply: readonly number[];
  /** How many tiles are face down. */
  readonly deck: number;
  /** A report for each of the game's turns. A turn and the discards that follow it are published together. */
  readonly log: readonly TurnReport[];
  /** Where the tile in hand fits. The first is choice 1. */
  readonly openings: readonly Opening[];
  /** The place that has been chosen, while the meeple has not. */
  readonly pending: LaidTile | null;
  /** Where a meeple may stand on that. The first is choice 1. */
  readonly spots: readonly Spot[];
  /** Null while the game goes on. */
  readonly end: FinalCount | null;
  /** The player whom the engine is searching for, or the coach. */
  readonly thinking: number | 'coach' | null;
  /** What `hint`, `best` and `review` gave, until the position changes. */
  readonly hint: Turn | null;
  readonly lines: readonly Line[];
  readonly review: AnnotateResult | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** How a game starts. */
export interface PlayOptions {
  /** A game to go on with. */
  game?: GameInput;
  /** A person's name or a level for each seat, or how many play. By default the game's, or `['you', 'medium']`. */
  players?: readonly string[] | string | number;
  /** By default the game's, or true. */
  farmers?: boolean;
  /** Fixes the deck and the computer's slips. By default the game's, or a new one. */
  seed?: number;
  /** The longest that the engine thinks about a turn or a hint. */
  seconds?: number;
  /** By default, one is made when the engine is first needed. */
  solver?: Solver;
  /** Awaited before each of the computer's turns, so that a page can show the turn before it. */
  pace?(state: PlayState, signal?: AbortSignal): unknown;
  onWarning?(warning: Warning): void;
}

const NAMES = v.pipe(
  v.union([v.array(v.string()), v.string(), v.number()], 'a list of names and levels, such as ["Ann", "hard"]'),
  v.transform((names) => {
    if (!Array.isArray(names)) return parseNames(String(names));
    checkPlayers(names.length);
    return names.map(parseName);
  }),
);

const ENGINE_OPTIONS = {
  seconds: LIMIT,
  solver: withMethods<Solver>('a solver, as createSolver makes', 'solve', 'annotate'),
  pace: callback<NonNullable<PlayOptions['pace']>>(),
};

export const engineOptions = (options: unknown) => optionsOf(options, ENGINE_OPTIONS);

export const playOptions = (options: unknown) =>
  optionsOf(options, { game: GAME, players: NAMES, farmers: v.boolean(), seed: SEED, ...ENGINE_OPTIONS });

export type Settings = ReturnType<typeof playOptions>;

const STORED_GAME = v.looseObject({ names: v.array(v.string()), seed: v.number() });

/** The rest of a state follows from these. */
const STORED_STATE = storedFormat({
  name: 'saved game',
  version: 1,
  schema: v.object({ game: STORED_GAME, furthest: v.optional(STORED_GAME) }),
});

/** A stored state's game as far as redo leads, and how many of its turns are taken. One that is not legal is refused. */
export function readState(state: unknown): { game: GameRecord; taken: number } {
  const stored = STORED_STATE.read(state);
  try {
    const [game, furthest] = [stored.game, stored.furthest ?? stored.game].map(gameArgument);
    const taken = game.turns.length;
    positionsOf(furthest);
    if (toGameText(gameAfter(furthest, taken)) === toGameText(game)) return { game: furthest, taken };
    throw new InputError('Its undone turns are of another game.');
  } catch (error) {
    throw error instanceof InputError ? new InputError(`The saved game is damaged. ${error.message}`) : error;
  }
}
