// Captures: finding out whether there is one, and listing them.
import { ACROSS, Board, bitAt, CROWNED, countOf, LONG, moveAt, SHORT, step, UP } from './board';
import { MOST_MOVES } from './constants';
import { backwardCaptors, forKing, forOrder, passingCrowns, perKing, perPiece, spareKings } from './rules';

/** Set when a list has filled up, and may lack moves. The caller clears it. */
export let isOverfull = false;

/** The squares reached from `from` along a stride, over empty ones if kings fly. @inline */
export function reach(from: u64, empty: u64, stride: i32): u64 {
  let reached = step(from, stride);
  if (FLYING) {
    for (let front = reached & empty; front; front &= empty) {
      front = step(front, stride);
      reached |= front;
    }
  }
  return reached;
}

/** The squares from which a neighbour along the stride can be jumped. @inline */
function takeOffs(prey: u64, empty: u64, stride: i32): u64 {
  return step(step(empty, -stride) & prey, -stride);
}

/** @inline */
function forwardTakeOffs(prey: u64, empty: u64, sign: i32): u64 {
  let squares: u64 = 0;
  if (DIAGONAL) squares = takeOffs(prey, empty, sign * SHORT) | takeOffs(prey, empty, sign * LONG);
  if (STRAIGHT) squares |= takeOffs(prey, empty, sign * UP) | sidewaysTakeOffs(prey, empty);
  return squares;
}

/** @inline */
function sidewaysTakeOffs(prey: u64, empty: u64): u64 {
  return takeOffs(prey, empty, ACROSS) | takeOffs(prey, empty, -ACROSS);
}

/** @inline */
function strikesAlong(kings: u64, prey: u64, empty: u64, stride: i32): u64 {
  const onward = reach(kings, empty, stride) & step(empty, -stride);
  return prey & (onward | (reach(kings, empty, -stride) & step(empty, stride)));
}

/** The squares of `prey` that some of these kings can take. */
export function kingStrikes(kings: u64, prey: u64, empty: u64): u64 {
  let struck: u64 = 0;
  if (DIAGONAL) struck = strikesAlong(kings, prey, empty, SHORT) | strikesAlong(kings, prey, empty, LONG);
  if (STRAIGHT) struck |= strikesAlong(kings, prey, empty, UP) | strikesAlong(kings, prey, empty, ACROSS);
  return struck;
}

/** A side's pieces that may have a capture: all that do, and none if none does. `sign` is 1 for the mover, else −1. @inline */
function jumpersOf(side: u64, enemy: u64, kings: u64, empty: u64, sign: i32): u64 {
  const prey = enemy & ~(kings & spareKings);
  const behind = forwardTakeOffs(prey, empty, -sign) & backwardCaptors;
  const men = side & ~kings & (forwardTakeOffs(prey, empty, sign) | behind);
  const ownKings = side & kings;
  if (!ownKings) return men;
  if (FLYING) return kingStrikes(ownKings, enemy, empty) ? men | ownKings : men;
  return men | (ownKings & (forwardTakeOffs(enemy, empty, 1) | forwardTakeOffs(enemy, empty, -1)));
}

/** Not zero if the mover must capture. @inline */
export function jumpers(board: Board): u64 {
  return jumpersOf(board.own, board.foe, board.kings, board.empty, 1);
}

/** Whether the other side could capture if it were to move. @inline */
export function isThreatened(board: Board): bool {
  return jumpersOf(board.foe, board.own, board.kings, board.empty, -1) !== 0;
}

// Listing captures. These hold for the whole of one piece's search.

let list: usize = 0;
let count = 0;
let highestRank = 0;
let mergesDuplicates = true;
let origin = 0;
let allKings: u64 = 0;

function addCapture(at: u64, taken: u64, order: i32, isKing: bool): void {
  const wasKing = (allKings & bitAt(origin)) !== 0;
  const rank =
    perPiece * countOf(taken) + perKing * countOf(taken & allKings) + forKing * i32(wasKing) + forOrder * order;
  if (rank < highestRank) return;
  if (rank > highestRank) count = 0;
  highestRank = rank;
  const journey = origin | (i32(ctz(at)) << 8) | (isKing && !wasKing ? CROWNED : 0);
  if (mergesDuplicates && taken & (taken - 1) && isListed(journey, taken)) return;
  if (count === MOST_MOVES) return;
  const move = moveAt(list, count++);
  move.taken = taken;
  move.journey = journey;
}

/** A piece that comes back to its square leaves the same board wherever that square is. */
function effectOf(journey: i32): i32 {
  return (journey & 63) === journey >> 8 ? 0 : journey;
}

function isListed(journey: i32, taken: u64): bool {
  for (let index = 0; index < count; index++) {
    const move = moveAt(list, index);
    if (move.taken === taken && effectOf(move.journey) === effectOf(journey)) return true;
  }
  return false;
}

/** The order in which kings and men were taken, as binary digits. */
function ordered(order: i32, over: u64): i32 {
  return FLYING ? 0 : 2 * order + i32((over & allKings) !== 0);
}

/** @inline */
function manJumps(at: u64, prey: u64, empty: u64, taken: u64, order: i32, stride: i32): bool {
  const over = step(at, stride) & prey;
  const to = step(over, stride) & empty;
  if (!to) return false;
  if (FLYING && to & passingCrowns) landKing(to, prey ^ over, empty, taken | over, order, stride);
  else followMan(to, prey ^ over, empty, taken | over, ordered(order, over));
  return true;
}

function followMan(at: u64, prey: u64, empty: u64, taken: u64, order: i32): void {
  let goesOn = 0;
  if (DIAGONAL) {
    goesOn |= i32(manJumps(at, prey, empty, taken, order, SHORT));
    goesOn |= i32(manJumps(at, prey, empty, taken, order, LONG));
    if (backwardCaptors) {
      goesOn |= i32(manJumps(at, prey, empty, taken, order, -SHORT));
      goesOn |= i32(manJumps(at, prey, empty, taken, order, -LONG));
    }
  }
  if (STRAIGHT) {
    goesOn |= i32(manJumps(at, prey, empty, taken, order, UP));
    goesOn |= i32(manJumps(at, prey, empty, taken, order, ACROSS));
    goesOn |= i32(manJumps(at, prey, empty, taken, order, -ACROSS));
    if (backwardCaptors) goesOn |= i32(manJumps(at, prey, empty, taken, order, -UP));
  }
  if (!goesOn) addCapture(at, taken, order, false);
}

/** @inline */
function kingJumps(at: u64, prey: u64, empty: u64, taken: u64, order: i32, stride: i32): bool {
  let over = step(at, stride);
  if (FLYING) while (over & empty) over = step(over, stride);
  const behind = step(over & prey, stride) & empty;
  if (!behind) return false;
  // Jumped pieces block until the move ends, except on the Turkish board, where each is lifted at once.
  landKing(behind, prey ^ over, DIAGONAL ? empty : empty | over, taken | over, ordered(order, over), stride);
  return true;
}

/** @inline */
function jumpsAlong(
  at: u64,
  prey: u64,
  empty: u64,
  taken: u64,
  order: i32,
  stride: i32,
  came: i32,
  isFirst: bool,
): i32 {
  // A king never turns right back. Going straight on is one move wherever it pauses, so only the first square tries.
  if (abs(came) === stride) return isFirst ? i32(kingJumps(at, prey, empty, taken, order, came)) : 0;
  const onward = kingJumps(at, prey, empty, taken, order, stride);
  return i32(onward) | i32(kingJumps(at, prey, empty, taken, order, -stride));
}

function followKing(at: u64, prey: u64, empty: u64, taken: u64, order: i32, came: i32, isFirst: bool): i32 {
  let goesOn = 0;
  if (DIAGONAL) {
    goesOn |= jumpsAlong(at, prey, empty, taken, order, SHORT, came, isFirst);
    goesOn |= jumpsAlong(at, prey, empty, taken, order, LONG, came, isFirst);
  }
  if (STRAIGHT) {
    goesOn |= jumpsAlong(at, prey, empty, taken, order, UP, came, isFirst);
    goesOn |= jumpsAlong(at, prey, empty, taken, order, ACROSS, came, isFirst);
  }
  return goesOn;
}

/** Goes on from behind a jumped piece. The capture ends only if it can go on from no landing square. */
function landKing(behind: u64, prey: u64, empty: u64, taken: u64, order: i32, stride: i32): void {
  let goesOn = 0;
  for (let at = behind; at; at = FLYING ? step(at, stride) & empty : 0) {
    goesOn |= followKing(at, prey, empty, taken, order, stride, at === behind);
  }
  if (goesOn) return;
  for (let at = behind; at; at = FLYING ? step(at, stride) & empty : 0) addCapture(at, taken, order, true);
}

/** Lists the legal captures of `pieces`, which came from `jumpers`, and returns their number. */
export function listCaptures(board: Board, pieces: u64, into: usize, merges: bool): i32 {
  list = into;
  count = 0;
  highestRank = 0;
  mergesDuplicates = merges;
  allKings = board.kings;
  for (; pieces; pieces &= pieces - 1) {
    origin = i32(ctz(pieces));
    const at = bitAt(origin);
    if (at & allKings) followKing(at, board.foe, board.empty | at, 0, 0, 0, true);
    else followMan(at, board.foe & ~(allKings & spareKings), board.empty | at, 0, 0);
  }
  if (count === MOST_MOVES) isOverfull = true;
  return count;
}
