// What the network is told of a board, as eight planes of 64 bits: each side's men, each side's kings, the squares
// that each side can safely step to, and two planes of counts.
import { ACROSS, Board, bitAt, countOf, EVEN_ROWS, LONG, SHORT, SQUARES, step, UP } from './board';
import { isThreatened, reach } from './captures';
import { PLANES } from './constants';
import { backwardCaptors } from './rules';

export const PLANE_BYTES = 8 * PLANES;

/** The pieces that each side starts with. */
const ARMY = DIAGONAL ? (SQUARES - SIZE) / 2 : 16;

/** The squares on which a side would strike a piece along a stride, if it could land behind it. @inline */
function aimedAt(men: u64, kings: u64, empty: u64, stride: i32, sign: i32): u64 {
  const captors = stride * sign > 0 || abs(stride) === ACROSS ? men : men & backwardCaptors;
  if (!FLYING || !kings) return step(captors | kings, stride);
  return step(captors, stride) | reach(kings, empty, stride);
}

/** The squares on which a side could take a piece by a jump either way along a line. @inline */
function exposed(men: u64, kings: u64, empty: u64, stride: i32, sign: i32): u64 {
  const onward = aimedAt(men, kings, empty, stride, sign) & step(empty, -stride);
  return onward | (aimedAt(men, kings, empty, -stride, sign) & step(empty, stride));
}

/** Where a step along a stride leads, unless the piece would be taken back over the square that it left. @inline */
function unopposed(pieces: u64, enemyMen: u64, enemyKings: u64, empty: u64, stride: i32, sign: i32): u64 {
  return step(pieces, stride) & ~aimedAt(enemyMen, enemyKings, empty, -stride, -sign);
}

/** @inline */
function safeAlong(side: u64, enemy: u64, kings: u64, empty: u64, stride: i32, other: i32, sign: i32): u64 {
  const enemyMen = enemy & ~kings;
  // A flying king always has somewhere to go, so only the men's freedom tells anything.
  const forward = FLYING ? side & ~kings : side;
  const backward = stride === ACROSS ? forward : FLYING ? 0 : side & kings;
  let squares = unopposed(forward, enemyMen, enemy & kings, empty, sign * stride, sign);
  if (!FLYING || stride === ACROSS)
    squares |= unopposed(backward, enemyMen, enemy & kings, empty, -sign * stride, sign);
  return squares & ~exposed(enemyMen, enemy & kings, empty, other, -sign);
}

/** The squares that a side can step to without being taken at once. `sign` is 1 for the mover, else −1. @inline */
function safeSquares(side: u64, enemy: u64, kings: u64, empty: u64, sign: i32): u64 {
  const first = DIAGONAL ? SHORT : UP;
  const second = DIAGONAL ? LONG : ACROSS;
  let safe = safeAlong(side, enemy, kings, empty, first, second, sign);
  safe |= safeAlong(side, enemy, kings, empty, second, first, sign);
  if (DIAGONAL && STRAIGHT) {
    safe &= ~exposed(enemy & ~kings, enemy & kings, empty, UP, -sign);
    safe &= ~exposed(enemy & ~kings, enemy & kings, empty, ACROSS, -sign);
  }
  return safe & empty;
}

/** The value, held to between 0 and `count` − 1. */
function clamp(value: i32, count: i32): i32 {
  return max(0, min(value, count - 1));
}

/** Which network judges the board: men alone or with kings, and for each many pieces or few. */
export function stageOf(board: Board): i32 {
  const pieces = board.pieces;
  return select(2 + i32(pieces < (5 * ARMY) / 6), i32(pieces < (4 * ARMY) / 3), board.kings);
}

export function writePlanes(board: Board, planes: usize): void {
  const own = board.own;
  const foe = board.foe;
  const kings = board.kings;
  const ownSafe = safeSquares(own, foe, kings, board.empty, 1);
  const foeSafe = safeSquares(foe, own, kings, board.empty, -1);
  const lead = countOf(own) - countOf(foe);
  // With equal numbers, the parity of the pieces on every other row tells who has the opposition.
  const opposition = countOf((own | foe) & EVEN_ROWS) & 1;
  const ownFreedom = bitAt(16 * i32(isThreatened(board)) + clamp(countOf(ownSafe), 16));
  const foeFreedom = bitAt(32 + clamp(countOf(foeSafe), 16));
  const phase = clamp(countOf(own) - 1 - (max(0, countOf(own) - 4) >> 1) * i32(ARMY > 12), 12);
  store<u64>(planes, own & ~kings);
  store<u64>(planes, foe & ~kings, 8);
  store<u64>(planes, own & kings, 16);
  store<u64>(planes, foe & kings, 24);
  store<u64>(planes, ownSafe, 32);
  store<u64>(planes, foeSafe, 40);
  store<u64>(planes, ownFreedom | foeFreedom | bitAt(48 + 2 * clamp(lead + 3, 7) + opposition), 48);
  store<u64>(planes, bitAt(5 * phase + clamp(lead + 2, 5)), 56);
}
