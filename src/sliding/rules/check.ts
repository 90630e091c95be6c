import { InputError, type Warning } from '../../core/errors.ts';
import { counted, withCommas } from '../../core/phrases.ts';
import type { Move } from '../notation/moves.ts';
import {
  blankStepsFromGoal,
  formatGoal,
  GOAL_NAMES,
  type Goal,
  goalPosition,
  isSolvable,
  swapsFromGoal,
} from './goal.ts';
import { BLANK, formatBoard, isSamePosition, type Position } from './position.ts';
import { DIRECTION_NAMES, type Direction, MutablePosition, OPPOSITE, slideDirection, slideLength } from './slide.ts';

/** What to check a board against. */
export interface CheckOptions {
  /** By default `blank-last`. */
  goal?: Goal;
  /** A solution to check: directions such as `R2DL`, or the tiles to move. */
  moves?: string | readonly number[];
  /** Letters give the blank's direction, not the tile's. */
  blankMoves?: boolean;
  /** Told of an unknown option, and of moves that may not mean what they say. */
  onWarning?(warning: Warning): void;
}

/** A board that no moves take to its goal. */
export interface Unsolvable {
  status: 'unsolvable';
  goal: string;
  reason: string;
  /** The usual goals that the board can reach instead. */
  reachableGoals: string[];
}

/** How far a list of moves got. */
export interface Replay {
  goal: string;
  /** The legal moves, counting each tile. */
  length: number;
  /** The same, counting once the tiles that slide together. */
  multiTileLength: number;
  /** The board after them. */
  board: string;
}

/** `solvable` or `unsolvable` for a board alone; with moves, `solved`, `unsolved` or `illegal`. */
export type CheckResult =
  | { status: 'solvable'; goal: string }
  | Unsolvable
  | ({ status: 'solved' } & Replay)
  | ({ status: 'unsolved' | 'illegal'; reason: string } & Replay);

export function explainUnsolvable(position: Position, goal: Position): Unsolvable {
  const swaps = counted(swapsFromGoal(position, goal), 'swap');
  const steps = counted(blankStepsFromGoal(position, goal), 'step');
  const reason =
    `The board is ${swaps} from the goal and the blank is ${steps} from its place. A move changes each count by one, ` +
    'so with one odd and one even they never reach zero together. Swap any two tiles to make it solvable.';
  const reachableGoals = GOAL_NAMES.filter((name) => isSolvable(position, goalPosition(name, position)));
  return { status: 'unsolvable', goal: formatGoal(goal), reason, reachableGoals };
}

function explainIllegal(move: Move, board: MutablePosition, blankMoves?: boolean): string {
  if (typeof move === 'number') {
    return move !== BLANK && board.tiles.includes(move)
      ? `tile ${move} is not next to the blank`
      : `there is no tile ${move}`;
  }
  const { direction, count } = move;
  if (blankMoves) return `the blank can't go ${counted(count, 'cell')} ${DIRECTION_NAMES[OPPOSITE[direction]]}`;
  return `${count === 1 ? 'no tile can' : `${count} tiles can't`} move ${DIRECTION_NAMES[direction]}`;
}

const illegalAfter = (made: number, move: Move, board: MutablePosition, blankMoves?: boolean) =>
  `Move ${withCommas(made + 1)} is illegal: ${explainIllegal(move, board, blankMoves)}.`;

export const slideOf = (move: Move, board: MutablePosition) =>
  typeof move === 'number' ? board.slideOfTile(move) : board.slideToward(move.direction, move.count);

/** The tiles that these moves slide, one at a time. An illegal move throws an `InputError`. */
export function* tilesMoved(position: Position, moves: Iterable<Move>): Generator<number> {
  const board = new MutablePosition(position);
  let made = 0;
  for (const move of moves) {
    const slide = slideOf(move, board);
    if (slide === undefined) throw new InputError(illegalAfter(made, move, board));
    const step = slide / slideLength(board.width, slide);
    for (const end = board.blank + slide; board.blank !== end; board.slide(step), made++)
      yield board.tiles[board.blank + step];
  }
}

export function replay(position: Position, goal: Position, moves: Iterable<Move>, blankMoves?: boolean): CheckResult {
  const board = new MutablePosition(position);
  const counts = { length: 0, multiTileLength: 0 };
  const outcome = () => ({ goal: formatGoal(goal), ...counts, board: formatBoard(board) });
  let lastDirection: Direction | undefined;
  for (const move of moves) {
    const slide = slideOf(move, board);
    if (slide === undefined) {
      const reason = illegalAfter(counts.length, move, board, blankMoves);
      return { status: 'illegal', reason, ...outcome() };
    }
    const direction = slideDirection(board.width, slide);
    counts.length += slideLength(board.width, slide);
    if (direction !== lastDirection) counts.multiTileLength++;
    lastDirection = direction;
    board.slide(slide);
  }
  if (isSamePosition(board, goal)) return { status: 'solved', ...outcome() };
  const misplaced = board.tiles.filter((tile, cell) => tile !== BLANK && tile !== goal.tiles[cell]).length;
  const hopeless = isSolvable(position, goal) ? '' : ' No moves can solve this board.';
  const reason = `The moves leave ${counted(misplaced, 'tile')} out of place.${hopeless}`;
  return { status: 'unsolved', reason, ...outcome() };
}

export const checkBoard = (position: Position, goal: Position): CheckResult =>
  isSolvable(position, goal) ? { status: 'solvable', goal: formatGoal(goal) } : explainUnsolvable(position, goal);
