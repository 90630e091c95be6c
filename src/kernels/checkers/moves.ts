// Listing a board's moves, and playing one.
import {
  ACROSS,
  BOARD_BYTES,
  Board,
  bitAt,
  CROWNED,
  CROWNING_ROW,
  countOf,
  LONG,
  MOVE_BYTES,
  Move,
  SHORT,
  step,
  turned,
  turnedPair,
  UP,
} from './board';
import { jumpers, listCaptures, reach } from './captures';
import { MAX_PLY, MOST_MOVES } from './constants';
import { ALL, drawsMutualBlock, finalScore, idleMen, runLimit } from './rules';

/** Each ply's list follows its parent's. Little of this memory is ever touched. */
export const MOVE_STACK = memory.data(MAX_PLY * MOST_MOVES * MOVE_BYTES, 16);
/** One more list, for work that is done while a search is paused. */
export const LISTED = memory.data(MOST_MOVES * MOVE_BYTES, 16);

/** The kings that may step. One that has used up its moves in a row must rest, while its side has men. @inline */
function freeKings(board: Board): u64 {
  const kings = board.own & board.kings;
  const isSpent = DIAGONAL && STRAIGHT && board.ownRun >> 6 >= runLimit && kings !== board.own;
  return isSpent ? kings & ~bitAt(board.ownRun & 63) : kings;
}

/** @inline */
function addSteps(end: usize, pieces: u64, empty: u64, stride: i32, flies: bool): usize {
  let distance = stride;
  let targets = step(pieces, stride) & empty;
  while (targets) {
    for (let rest = targets; rest; rest &= rest - 1, end += MOVE_BYTES) {
      const move = changetype<Move>(end);
      move.taken = 0;
      move.journey = 257 * i32(ctz(rest)) - distance;
    }
    if (!flies) break;
    targets = step(targets, stride) & empty;
    distance += stride;
  }
  return end;
}

function addKingSteps(end: usize, kings: u64, empty: u64): usize {
  const first = DIAGONAL ? SHORT : UP;
  const second = DIAGONAL ? LONG : ACROSS;
  if (FLYING) end = addSteps(addSteps(end, kings, empty, first, true), kings, empty, second, true);
  end = addSteps(end, kings, empty, -first, bool(FLYING));
  return addSteps(end, kings, empty, -second, bool(FLYING));
}

/** Lists the moves that take nothing, and returns their number. */
export function listSteps(board: Board, into: usize): i32 {
  const empty = board.empty;
  const kings = freeKings(board);
  const forward = FLYING ? board.own & ~board.kings : board.own;
  let end = addSteps(into, forward, empty, DIAGONAL ? SHORT : UP, false);
  end = addSteps(end, forward, empty, DIAGONAL ? LONG : ACROSS, false);
  if (!DIAGONAL) end = addSteps(end, forward, empty, -ACROSS, false);
  if (kings) end = addKingSteps(end, kings, empty);
  return i32((end - into) / MOVE_BYTES);
}

/** @inline */
function countAlong(kings: u64, empty: u64, stride: i32): i32 {
  return countOf(reach(kings, empty, stride) & empty) + countOf(reach(kings, empty, -stride) & empty);
}

/** @inline */
export function countSteps(board: Board): i32 {
  const empty = board.empty;
  const men = board.own & ~board.kings;
  const kings = freeKings(board);
  const first = DIAGONAL ? SHORT : UP;
  const second = DIAGONAL ? LONG : ACROSS;
  let steps = countOf(step(men, first) & empty) + countOf(step(men, second) & empty);
  if (!DIAGONAL) steps += countOf(step(men, -ACROSS) & empty);
  return kings ? steps + countAlong(kings, empty, first) + countAlong(kings, empty, second) : steps;
}

/** Lists the legal moves, each result once. */
export function listMoves(board: Board, into: usize): i32 {
  const pieces = jumpers(board);
  return pieces ? listCaptures(board, pieces, into, true) : listSteps(board, into);
}

/** The score of a board that has no move, `ply` plies from the root. */
export function scoreWithoutMove(board: Board, ply: i32): i32 {
  if (!drawsMutualBlock || !board.own || !board.foe) return finalScore(ply);
  const other = changetype<Board>(memory.data(BOARD_BYTES, 16));
  other.own = turned(board.foe);
  other.foe = turned(board.own);
  other.kings = turned(board.kings);
  return listMoves(other, MOVE_STACK + (MAX_PLY - 1) * MOST_MOVES * MOVE_BYTES) === 0 ? 0 : finalScore(ply);
}

/** Whether a move counts towards a draw by idle moves. */
export function isIdle(board: Board, move: Move): bool {
  return !move.taken && ((board.kings | idleMen) & bitAt(move.from)) !== 0;
}

function followRuns(child: Board, board: Board, move: Move): void {
  const isCounted = isIdle(board, move) && (board.own & ~board.kings) !== 0;
  const moves = (board.ownRun & 63) === move.from ? board.ownRun >> 6 : 0;
  const isKept =
    (turned(bitAt(board.foeRun & 63)) & move.taken) === 0 && (board.foe & ~board.kings & ~move.taken) !== 0;
  child.ownRun = isKept ? board.foeRun : 0;
  child.foeRun = isCounted ? ((moves + 1) << 6) | move.to : 0;
}

/** Makes `child`, which is another board, the position after a move, as its new mover sees it. @inline */
export function follow(child: Board, board: Board, move: Move): void {
  const from = bitAt(move.from);
  const to = bitAt(move.to);
  const isKing = (board.kings & from) | u64(move.journey & CROWNED);
  const kings = (board.kings & ~(from | move.taken)) | (to & select<u64>(ALL, CROWNING_ROW, isKing));
  v128.store(changetype<usize>(child), turnedPair(board.foe ^ move.taken, (board.own ^ from) | to));
  child.kings = kings ? turned(kings) : 0;
  if (DIAGONAL && STRAIGHT) followRuns(child, board, move);
}
