// The network's inputs: a piece of each kind on each square, the squares that each side can safely step
// to, and three counts. Sets of squares are the bitboards of checkers/solver/bitboard/squares.ts.
// A list of inputs is a run of 32-bit numbers; each function here takes its end and returns the new end.
import { FOE_MOBILITY, FOE_SAFETY, LEADS, MATERIAL, MOBILITIES, OWN_MOBILITY, OWN_SAFETY, PHASES } from './network';

/** More than any board turns on. */
export const MOST_INPUTS_ON = 80;

/** With equal numbers, the parity of the pieces on these rows tells who has the opposition. */
const EVEN_ROWS = 0x55555555;

// A step is a rotation, masked to the squares where it can arrive.
function northEast(squares: i32): i32 {
  return rotl(squares, 1) & 0xebefefae;
}

function northWest(squares: i32): i32 {
  return rotl(squares, 7) & 0xf3f7e7b6;
}

function southWest(squares: i32): i32 {
  return rotr(squares, 1) & 0x75f7f7d7;
}

function southEast(squares: i32): i32 {
  return rotr(squares, 7) & 0x6de7efcf;
}

// Below, a side is given as its pieces that may go north and those that may go south.

/** The squares on which a side could take a piece by jumping north-east or south-west. */
function exposedRising(north: i32, south: i32, empty: i32): i32 {
  return (northEast(north) & southWest(empty)) | (southWest(south) & northEast(empty));
}

/** The same for north-west and south-east. */
function exposedFalling(north: i32, south: i32, empty: i32): i32 {
  return (northWest(north) & southEast(empty)) | (southEast(south) & northWest(empty));
}

/** The squares that a side can step to without being taken from across its path, or back along it. */
function safeSquares(north: i32, south: i32, enemyNorth: i32, enemySouth: i32, empty: i32): i32 {
  const rising = (northEast(north) & ~southWest(enemySouth)) | (southWest(south) & ~northEast(enemyNorth));
  const falling = (northWest(north) & ~southEast(enemySouth)) | (southEast(south) & ~northWest(enemyNorth));
  const safeRising = rising & ~exposedFalling(enemyNorth, enemySouth, empty);
  const safeFalling = falling & ~exposedRising(enemyNorth, enemySouth, empty);
  return (safeRising | safeFalling) & empty;
}

/** The value, held to between 0 and `count` − 1. */
function clamp(value: i32, count: i32): i32 {
  return max(0, min(value, count - 1));
}

function listSquares(end: usize, firstInput: i32, squares: i32): usize {
  for (; squares; squares &= squares - 1, end += 4) store<i32>(end, firstInput + ctz(squares));
  return end;
}

/** The mover's lead in pieces. */
export function leadOf(own: i32, foe: i32): i32 {
  return popcnt(own) - popcnt(foe);
}

/** Which network judges the board: men alone or with kings, and for each many pieces or few. */
export function stageOf(own: i32, foe: i32, kings: i32): i32 {
  const pieces = popcnt(own | foe);
  return select(2 + i32(pieces < 10), i32(pieces < 16), kings);
}

export function listPieceInputs(end: usize, own: i32, foe: i32, kings: i32): usize {
  for (let rest = own | foe; rest; rest &= rest - 1, end += 4) {
    const bit = ctz(rest);
    store<i32>(end, bit + 32 * ((foe >>> bit) & 1) + 64 * ((kings >>> bit) & 1));
  }
  return end;
}

/** Each side's safe squares and their number, whether there is a threat, the material, and the opposition. */
export function listOtherInputs(end: usize, own: i32, foe: i32, kings: i32): usize {
  const empty = ~(own | foe);
  const ownKings = own & kings;
  const foeKings = foe & kings;
  const ownSafe = inline.always(safeSquares(own, ownKings, foeKings, foe, empty));
  const foeSafe = inline.always(safeSquares(foeKings, foe, own, ownKings, empty));
  const threatened = own & (exposedRising(foeKings, foe, empty) | exposedFalling(foeKings, foe, empty));
  const material = clamp(popcnt(own) - 1, PHASES) * LEADS + clamp(leadOf(own, foe) + LEADS / 2, LEADS);
  store<i32>(end, OWN_MOBILITY + select(MOBILITIES, 0, threatened) + clamp(popcnt(ownSafe), MOBILITIES));
  store<i32>(end, FOE_MOBILITY + clamp(popcnt(foeSafe), MOBILITIES), 4);
  store<i32>(end, MATERIAL + 2 * material + (popcnt(~empty & EVEN_ROWS) & 1), 8);
  const middle = inline.always(listSquares(end + 12, OWN_SAFETY, ownSafe));
  return inline.always(listSquares(middle, FOE_SAFETY, foeSafe));
}
