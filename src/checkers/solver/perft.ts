import { argument, optionsOf, whole } from '../../core/arguments.ts';
import type { Warning } from '../../core/errors.ts';
import { positionArgument, SWITCH } from '../arguments.ts';
import { countLeaves } from '../rules/moves.ts';
import type { Position } from '../rules/position.ts';
import { type Board, createBoards, toBoard } from './bitboard/board.ts';

export const MAX_PERFT_DEPTH = 100;

const DEPTH = whole(0, MAX_PERFT_DEPTH);

/** How to count. */
export interface PerftOptions {
  /** Counts once the captures that leave the same position. */
  mergeDuplicates?: boolean;
  /** Told of an option that is not known. */
  onWarning?(warning: Warning): void;
}

/** Counts the lines of play of exactly `depth` single moves, with no hashing and no draw rules. */
export function perft(position: Position, depth: number, options?: PerftOptions): number {
  const start = positionArgument(position);
  const plies = argument('depth', DEPTH, depth);
  const { mergeDuplicates = false } = optionsOf(options, { mergeDuplicates: SWITCH });
  if (start.variant === 'english' && !mergeDuplicates) return perftEnglish(start, plies);
  return countLeaves(start, plies, mergeDuplicates);
}

/** `boards[depth]` holds the position, and the boards below it are scratch. */
function countBitboardLeaves(boards: Board[], depth: number): number {
  const board = boards[depth];
  const child = boards[depth - 1];
  const count = board.generate();
  if (depth === 1) return count;
  let leaves = 0;
  for (let index = 0; index < count; index++) {
    child.follow(board, index);
    if (depth > 2) {
      leaves += countBitboardLeaves(boards, depth - 1);
    } else {
      const jumpers = child.jumpers();
      leaves += jumpers === 0 ? child.countSteps() : child.generate(jumpers);
    }
  }
  return leaves;
}

/** Counts the lines of play of exactly `depth` plies. Captures that differ only in their path each count. */
export function perftEnglish(position: Position, depth: number): number {
  return depth === 0 ? 1 : countBitboardLeaves([...createBoards(depth), toBoard(position)], depth);
}
