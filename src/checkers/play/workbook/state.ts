// Where a player is in a workbook, and the part of that which is kept.
import * as v from 'valibot';
import { InputError } from '../../../core/errors.ts';
import { storedFormat } from '../../../core/stored.ts';
import { formatMove, parseMove } from '../../notation/move.ts';
import type { PdnGame } from '../../notation/pdn/tree.ts';
import { currentPosition, type Game, gameEnd, playMove, positionsOf, startGame } from '../../rules/game.ts';
import type { Colour, Move, Square } from '../../rules/position.ts';
import { type Aim, taskOf, termsOf } from './exercise.ts';

/** From worst to best. An exercise keeps the best that it has earned. */
export const GRADES = ['new', 'tried', 'helped', 'solved'] as const;

/** `helped` is solved, but after a hint, a wrong move or a look at the solution. */
export type Grade = (typeof GRADES)[number];

/** A workbook as a page or a terminal shows it. */
export interface WorkbookState {
  /** One for each exercise. */
  grades: readonly Grade[];
  /** Which exercise is open, from 0. */
  index: number;
  /** Such as "White to play and win". */
  task: string;
  /** The player's side. */
  side: Colour;
  /** Undefined until the engine has looked, if the file does not say. */
  aim: Aim | undefined;
  /** `wrong` has the refused move and its answer on the board, and `shown` the solution. */
  phase: 'open' | 'thinking' | 'wrong' | 'solved' | 'shown';
  /** The moves on the board. */
  game: Game;
  /** The moves that stand, from which the player tries again. */
  accepted: Game;
  /** The piece to move, and after a second hint its move. */
  hint?: { square: Square; move?: Move };
  isHelped: boolean;
}

/** What a workbook remembers beside its exercises, for `JSON.stringify`. */
export interface WorkbookProgress {
  version: number;
  grades: Grade[];
  index: number;
  /** Those made so far in the open exercise. */
  moves: string[];
  aim?: Aim;
  isHelped: boolean;
}

const PROGRESS = storedFormat({
  name: "workbook's progress",
  version: 1,
  schema: v.object({
    grades: v.array(v.picklist(GRADES)),
    index: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
    moves: v.array(v.string()),
    aim: v.optional(v.picklist(['win', 'draw', 'best'])),
    isHelped: v.boolean(),
  }),
});

export function stateAt(exercises: readonly PdnGame[], grades: readonly Grade[], index: number): WorkbookState {
  const { side, aim, task } = termsOf(exercises[index]);
  const game = startGame(exercises[index].start);
  return { grades, index, task, side, aim, phase: 'open', game, accepted: game, isHelped: false };
}

export function writtenMoves(game: Game): string[] {
  const positions = positionsOf(game);
  return game.moves.map((move, ply) => formatMove(positions[ply], move));
}

export const withMoves = (game: Game, moves: readonly string[]): Game =>
  moves.reduce((played, move) => playMove(played, parseMove(currentPosition(played), move)), game);

/** An exercise that is over opens afresh next time. */
export function progressOf({ grades, index, phase, accepted, aim, isHelped }: WorkbookState): WorkbookProgress {
  const moves = phase === 'solved' || phase === 'shown' ? [] : writtenMoves(accepted);
  return { version: PROGRESS.version, grades: [...grades], index, moves, aim, isHelped };
}

export function restoreState(exercises: readonly PdnGame[], progress: unknown): WorkbookState {
  const { grades, index, moves, aim, isHelped } = PROGRESS.read(progress);
  if (grades.length !== exercises.length || index >= exercises.length) {
    throw new InputError('This progress belongs to other exercises.');
  }
  const state = stateAt(exercises, grades, index);
  const game = withMoves(state.game, moves);
  const settled = aim && aim !== state.aim && { aim, task: taskOf(state.side, aim) };
  return gameEnd(game) ? state : { ...state, ...settled, game, accepted: game, isHelped };
}
