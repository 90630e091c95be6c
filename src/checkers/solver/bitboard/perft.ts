import type { Position } from '../../rules/position.ts';
import { type Board, createBoards } from './board.ts';
import { toBoard } from './convert.ts';

/** `boards[depth]` holds the position, and the boards below it are scratch. */
function countLeaves(boards: Board[], depth: number): number {
  const board = boards[depth];
  const child = boards[depth - 1];
  const count = board.generate();
  if (depth === 1) return count;
  let leaves = 0;
  for (let index = 0; index < count; index++) {
    child.follow(board, index);
    if (depth > 2) {
      leaves += countLeaves(boards, depth - 1);
    } else {
      const jumpers = child.jumpers();
      leaves += jumpers === 0 ? child.countSteps() : child.generate(jumpers);
    }
  }
  return leaves;
}

/** Counts the lines of play of exactly `depth` plies. Captures that differ only in their path each count. */
export function perftEnglish(position: Position, depth: number): number {
  return depth === 0 ? 1 : countLeaves([...createBoards(depth), toBoard(position)], depth);
}
