import { legalMoves, withoutDuplicates } from './moves.ts';
import { type Position, play } from './position.ts';

/** Counts the move sequences of a length, by the general rules. */
export function countLeaves(position: Position, depth: number, mergeDuplicates: boolean): number {
  if (depth === 0) return 1;
  const moves = mergeDuplicates ? withoutDuplicates(legalMoves(position)) : legalMoves(position);
  if (depth === 1) return moves.length;
  let leaves = 0;
  for (const move of moves) leaves += countLeaves(play(position, move), depth - 1, mergeDuplicates);
  return leaves;
}
