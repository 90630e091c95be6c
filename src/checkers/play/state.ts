// What a game in play shows of itself, how one starts, and the stored format that takes one up again.
import * as v from 'valibot';
import { LIMIT, numberThat, optionsOf, SEED, withMethods } from '../../core/arguments.ts';
import { InputError, type Warning } from '../../core/errors.ts';
import { isFields, storedFormat } from '../../core/stored.ts';
import { gameArgument, isPosition, pdnArgument, COLOUR as SIDE, VARIANT } from '../arguments.ts';
import type { PdnGame } from '../notation/pdn/tree.ts';
import { type Game, type GameEnd, startGame } from '../rules/game.ts';
import { legalMoves } from '../rules/moves.ts';
import {
  type Colour,
  type Move,
  type Position,
  play,
  positionOf,
  startPosition,
  withKingRuns,
} from '../rules/position.ts';
import { chooseRuleset, VARIANTS, type Variant } from '../rules/variants.ts';
import { LEVEL, LEVELS, type Level } from '../solver/levels.ts';
import type { Solver } from '../solver/types.ts';

/** A game in play, as plain data. `PlayGame.restore` takes it up again. */
export interface PlayState {
  readonly version: 1;
  readonly game: Game;
  /** How many of the game's first moves were given, as by a ballot, if any were. */
  readonly openingPlies?: number;
  /** The position after the game's last move. */
  readonly position: Position;
  /** The engine's side. Null when two people play. */
  readonly engine: Colour | null;
  readonly level: Level;
  readonly seed: number;
  /** The side to show at the bottom. */
  readonly bottom: Colour;
  /** Null while the game goes on. */
  readonly end: GameEnd | null;
  /** The same as `end` after a resignation or an agreed draw, which the moves don't show. */
  readonly conceded: GameEnd | null;
  /** The move that `hint` gave, until the position changes. */
  readonly hint: Move | null;
  /** Whether the engine is searching. */
  readonly thinking: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** How a game starts. */
export interface PlayOptions {
  /** By default, a new game from `position`, or else from the start of `variant`. */
  game?: Game;
  position?: Position;
  /** How many of the game's first moves are given, as by a ballot, and can't be taken back. By default none. */
  openingPlies?: number;
  /** By default English. */
  variant?: Variant;
  /** Takes up a game of PDN in place of `game`, with the sides and level that it was saved with. */
  pdn?: PdnGame;
  /**
   * The engine's side, or null for two people. By default it takes the side that is not to move, if the game is English
   * or a `level` is given. Otherwise two people play.
   */
  engine?: Colour | null;
  /** By default `medium`. */
  level?: Level;
  /** The longest that the engine thinks about a move or a hint. */
  seconds?: number;
  /** By default the person's side, or White. */
  bottom?: Colour;
  /** A resignation or an agreed draw that has already ended `game`. */
  conceded?: GameEnd | null;
  /** Fixes the engine's slips and the ballots. */
  seed?: number;
  /** By default, one is made when the engine is first needed. */
  solver?: Pick<Solver, 'solve'>;
  /** Told of an option that is not known. */
  onWarning?(warning: Warning): void;
}

const COLOUR = v.picklist(['white', 'black']);

const CONCEDED = v.nullish(v.object({ winner: v.nullable(COLOUR), reason: v.string() }));

const PLIES = numberThat((value) => Number.isSafeInteger(value) && value >= 0, 'a whole number from 0 up');

export const ENGINE_OPTIONS = { seconds: LIMIT, solver: withMethods<Pick<Solver, 'solve'>>('a solver', 'solve') };

const PLAY_OPTIONS = {
  game: v.unknown(),
  position: v.unknown(),
  openingPlies: PLIES,
  variant: VARIANT,
  pdn: v.unknown(),
  engine: v.nullable(SIDE),
  level: LEVEL,
  bottom: SIDE,
  conceded: CONCEDED,
  seed: SEED,
  ...ENGINE_OPTIONS,
};

/** Checks the options. A variant's name, a position or a game will do for them. */
export function playOptionsOf(given: unknown): PlayOptions {
  if (typeof given === 'string') return playOptionsOf({ variant: given });
  if (isFields(given) && 'line' in given) return { pdn: pdnArgument(given) };
  if (isFields(given) && ('board' in given || 'moves' in given)) return { game: gameArgument(given).game };
  const { game, position, variant, pdn, ...options } = optionsOf(given, PLAY_OPTIONS);
  const from = game ?? position;
  return {
    ...options,
    game:
      from === undefined || from === null
        ? startGame(startPosition(variant))
        : gameArgument(from, game ? 'game' : 'position').game,
    pdn: pdn === undefined || pdn === null ? undefined : pdnArgument(pdn, 'pdn'),
  };
}

const KING_RUN = v.optional(v.object({ square: v.number(), moves: v.number() }));

const START = v.pipe(
  v.object({
    variant: v.picklist(VARIANTS),
    algebraic: v.optional(v.boolean()),
    turn: COLOUR,
    board: v.pipe(v.string(), v.regex(/^[wWbB.]*$/)),
    kingRuns: v.optional(v.object({ white: KING_RUN, black: KING_RUN })),
  }),
  v.transform(({ variant, algebraic, turn, board, kingRuns }) =>
    withKingRuns(positionOf(chooseRuleset(variant, algebraic), turn, board), kingRuns),
  ),
  v.check((start) => isPosition(start)),
);

/** The rest of a state follows from these fields. */
const STORED_STATE = storedFormat({
  name: 'saved game',
  version: 1,
  schema: v.object({
    game: v.object({ start: START, moves: v.array(v.object({ path: v.array(v.number()) })) }),
    openingPlies: v.optional(PLIES),
    engine: v.nullable(COLOUR),
    level: v.picklist(LEVELS),
    seed: v.pipe(v.number(), v.safeInteger()),
    bottom: COLOUR,
    conceded: CONCEDED,
  }),
});

/** The options that take up a stored state. Its moves are replayed, so one that is not legal is refused. */
export function readState(state: unknown): PlayOptions {
  const { game, ...options } = STORED_STATE.read(state);
  let position = game.start;
  const moves = game.moves.map(({ path }, ply) => {
    const move = legalMoves(position).find((legal) => legal.path.join() === path.join());
    if (!move) throw new InputError(`The saved game is damaged: the move at ply ${ply + 1} is not legal.`);
    position = play(position, move);
    return move;
  });
  return { ...options, game: { start: game.start, moves } };
}
