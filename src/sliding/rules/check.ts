import { InputError, type Warning } from '../../core/errors.ts';
import { counted, withCommas } from '../../core/phrases.ts';
import type { Move } from '../notation/moves.ts';
import { formatGoal, GOAL_NAMES, type Goal, goalPosition, isSolvable, meetsGoal } from './goal.ts';
import { nearestHomes, swapsFromHomes } from './homes.ts';
import { countInversions, manhattanDistance } from './measures.ts';
import { ANY, BLANK, blankCell, formatBoard, type Position, stepsBetween } from './position.ts';
import {
  DIRECTION_NAMES,
  type Direction,
  type LegalMove,
  legalMoves,
  MutablePosition,
  OPPOSITE,
  slideDirection,
  slideLength,
} from './slide.ts';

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

/** How a board stands, after any moves. */
export interface Measures {
  /** The sum of each tile's steps from its home. */
  manhattan: number;
  /** The pairs of tiles that are the other way round in the goal, reading row by row. */
  inversions: number;
  legalMoves: LegalMove[];
}

/** `solvable` or `unsolvable` for a board alone; with moves, `solved`, `unsolved` or `illegal`. */
export type CheckResult = Measures &
  (
    | { status: 'solvable'; goal: string }
    | Unsolvable
    | ({ status: 'solved' } & Replay)
    | ({ status: 'unsolved' | 'illegal'; reason: string } & Replay)
  );

const measuresOf = (position: Position, goal: Position): Measures => ({
  manhattan: manhattanDistance(position, goal),
  inversions: countInversions(position, goal),
  legalMoves: legalMoves(position),
});

export function explainUnsolvable(position: Position, goal: Position): Unsolvable {
  const [homes, blank] = [nearestHomes(position, goal), blankCell(position)];
  const swaps = counted(swapsFromHomes(homes), 'swap');
  const steps = counted(stepsBetween(goal.width, blank, homes[blank]), 'step');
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
  if ('cell' in move) return `cell ${move.cell} is not next to the blank`;
  const { direction, count } = move;
  if (blankMoves) return `the blank can't go ${counted(count, 'cell')} ${DIRECTION_NAMES[OPPOSITE[direction]]}`;
  return `${count === 1 ? 'no tile can' : `${count} tiles can't`} move ${DIRECTION_NAMES[direction]}`;
}

const illegalAfter = (made: number, move: Move, board: MutablePosition, blankMoves?: boolean) =>
  `Move ${withCommas(made + 1)} is illegal: ${explainIllegal(move, board, blankMoves)}.`;

export function slideOf(move: Move, board: MutablePosition): number | undefined {
  if (typeof move === 'number') return board.slideOfTile(move);
  return 'cell' in move ? board.slideOfCell(move.cell) : board.slideToward(move.direction, move.count);
}

/** These moves as slides of one tile each. An illegal move throws an `InputError`. */
export function* singleSlides(position: Position, moves: Iterable<Move>): Generator<number> {
  const board = new MutablePosition(position);
  let made = 0;
  for (const move of moves) {
    const slide = slideOf(move, board);
    if (slide === undefined) throw new InputError(illegalAfter(made, move, board));
    const step = slide / slideLength(board.width, slide);
    for (const end = board.blank + slide; board.blank !== end; board.slide(step), made++) yield step;
  }
}

export function replay(position: Position, goal: Position, moves: Iterable<Move>, blankMoves?: boolean): CheckResult {
  const board = new MutablePosition(position);
  const counts = { length: 0, multiTileLength: 0 };
  const outcome = () => ({ goal: formatGoal(goal), ...counts, board: formatBoard(board), ...measuresOf(board, goal) });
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
  if (meetsGoal(board, goal)) return { status: 'solved', ...outcome() };
  const misplaced = goal.tiles.filter((tile, cell) => tile !== BLANK && tile !== ANY && tile !== board.tiles[cell]);
  const hopeless = isSolvable(position, goal) ? '' : ' No moves can solve this board.';
  const reason = `The moves leave ${misplaced.length > 0 ? counted(misplaced.length, 'tile') : 'the blank'} out of place.${hopeless}`;
  return { status: 'unsolved', reason, ...outcome() };
}

export const checkBoard = (position: Position, goal: Position): CheckResult => ({
  ...(isSolvable(position, goal) ? { status: 'solvable', goal: formatGoal(goal) } : explainUnsolvable(position, goal)),
  ...measuresOf(position, goal),
});
