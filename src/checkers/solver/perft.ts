import { InputError } from '../../core/errors.ts';
import { countLeaves } from '../rules/moves.ts';
import type { Position } from '../rules/position.ts';
import { type Board, createBoards, toBoard } from './bitboard/board.ts';

export const MAX_PERFT_DEPTH = 100;

/** How to count. */
export interface PerftOptions {
  /** Counts once the captures that leave the same position. */
  mergeDuplicates?: boolean;
}

/** Counts the lines of play of exactly `depth` single moves, with no hashing and no draw rules. */
export function perft(position: Position, depth: number, { mergeDuplicates = false }: PerftOptions = {}): number {
  if (!Number.isInteger(depth) || depth < 0 || depth > MAX_PERFT_DEPTH) {
    throw new InputError(`The depth must be a whole number from 0 to ${MAX_PERFT_DEPTH}, not ${depth}.`);
  }
  if (position.variant === 'english' && !mergeDuplicates) return perftEnglish(position, depth);
  return countLeaves(position, depth, mergeDuplicates);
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
