import { Mailbox } from './mailbox.ts';
import { withoutDuplicates } from './moves.ts';
import type { Position } from './position.ts';

/** `boards[depth - 1]` holds the position, and the boards below it are scratch. */
function count(boards: Mailbox[], depth: number, mergeDuplicates: boolean): number {
  const board = boards[depth - 1];
  const moves = mergeDuplicates ? withoutDuplicates(board.captures()) : board.captures();
  if (depth === 1) return moves.length || board.countSteps();
  if (moves.length === 0) board.addSteps(moves);
  let leaves = 0;
  for (const move of moves) {
    boards[depth - 2].follow(board, move);
    leaves += count(boards, depth - 1, mergeDuplicates);
  }
  return leaves;
}

/** Counts the move sequences of a length, by the general rules. */
export function countLeaves(position: Position, depth: number, mergeDuplicates: boolean): number {
  const boards = Array.from({ length: depth }, () => new Mailbox(position).load(position));
  return depth === 0 ? 1 : count(boards, depth, mergeDuplicates);
}
