// Perft: counts the lines of play of a given length. The last ply is counted without being played.
import { BOARD_BYTES, Board, givenBoard, MOVE_BYTES, moveAt } from './board';
import { jumpers, listCaptures } from './captures';
import { MAX_PLY } from './constants';
import { countSteps, follow, listSteps, MOVE_STACK } from './moves';
import { hasEnded } from './rules';

const BOARDS = memory.data(BOARD_BYTES * MAX_PLY, 16);

/** @inline */
function countLast(board: Board, list: usize, merges: bool): i32 {
  if (hasEnded(board)) return 0;
  const pieces = jumpers(board);
  return pieces ? listCaptures(board, pieces, list, merges) : countSteps(board);
}

function countLeaves(board: Board, depth: i32, list: usize, merges: bool): u64 {
  if (hasEnded(board)) return 0;
  const pieces = jumpers(board);
  const count = pieces ? listCaptures(board, pieces, list, merges) : listSteps(board, list);
  const child = changetype<Board>(BOARDS + depth * BOARD_BYTES);
  const rest = list + count * MOVE_BYTES;
  let leaves: u64 = 0;
  for (let index = 0; index < count; index++) {
    follow(child, board, moveAt(list, index));
    leaves += depth === 2 ? countLast(child, rest, merges) : countLeaves(child, depth - 1, rest, merges);
  }
  return leaves;
}

/** From the given board, for a depth of 1 or more. */
export function perft(depth: i32, merges: bool): f64 {
  if (depth === 1) return countLast(givenBoard(), MOVE_STACK, merges);
  return f64(countLeaves(givenBoard(), depth, MOVE_STACK, merges));
}
