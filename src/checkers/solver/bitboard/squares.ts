// A set of squares is a 32-bit integer, seen by the side to move, whose men go north:
//
//      .  5  . 31  . 25  . 19
//      4  . 30  . 24  . 18  .
//      . 29  . 23  . 17  . 11
//     28  . 22  . 16  . 10  .
//      . 21  . 15  .  9  .  3
//     20  . 14  .  8  .  2  .
//      . 13  .  7  .  1  . 27
//     12  .  6  .  0  . 26  .
//
// In this order a step is one rotation of the bits, by 1 or by 7, on every row, and reversing the
// bits turns the board round for the other side.

const bitAt = (row: number, column: number): number => (12 + 4 * row - 3 * column) & 31;

/** The bit of a square, numbered 1 to 32, as Black sees it. */
export function bitOfSquare(square: number): number {
  const row = (square - 1) >> 2;
  return bitAt(row, 6 - 2 * ((square - 1) & 3) + (row & 1));
}

export function squaresWhere(test: (row: number, column: number) => boolean): number {
  let squares = 0;
  for (let row = 0; row < 8; row++) {
    for (let column = row & 1; column < 8; column += 2) if (test(row, column)) squares |= 1 << bitAt(row, column);
  }
  return squares;
}

export const CROWNING_ROW = squaresWhere((row) => row === 7);

export const NORTH_EAST = 1;
export const NORTH_WEST = 7;

// Each step drops what would leave the board. The masks are where that step can arrive.
const FROM_SOUTH_WEST = squaresWhere((row, column) => row > 0 && column > 0);
const FROM_SOUTH_EAST = squaresWhere((row, column) => row > 0 && column < 7);
const FROM_NORTH_EAST = squaresWhere((row, column) => row < 7 && column < 7);
const FROM_NORTH_WEST = squaresWhere((row, column) => row < 7 && column > 0);

export const northEast = (squares: number): number => ((squares << 1) | (squares >>> 31)) & FROM_SOUTH_WEST;
export const northWest = (squares: number): number => ((squares << 7) | (squares >>> 25)) & FROM_SOUTH_EAST;
export const southWest = (squares: number): number => ((squares >>> 1) | (squares << 31)) & FROM_NORTH_EAST;
export const southEast = (squares: number): number => ((squares >>> 7) | (squares << 25)) & FROM_NORTH_WEST;

// Where a jump each way can start. The shifts below are written out, so that they are always inlined.
const JUMP_NORTH_EAST = southWest(southWest(-1));
const JUMP_NORTH_WEST = southEast(southEast(-1));
const JUMP_SOUTH_WEST = northEast(northEast(-1));
const JUMP_SOUTH_EAST = northWest(northWest(-1));

/** The squares from which a piece could jump north over some prey. */
export const jumpsNorth = (prey: number, empty: number): number =>
  (((prey >>> 1) | (prey << 31)) & ((empty >>> 2) | (empty << 30)) & JUMP_NORTH_EAST) |
  (((prey >>> 7) | (prey << 25)) & ((empty >>> 14) | (empty << 18)) & JUMP_NORTH_WEST);

export const jumpsSouth = (prey: number, empty: number): number =>
  (((prey << 1) | (prey >>> 31)) & ((empty << 2) | (empty >>> 30)) & JUMP_SOUTH_WEST) |
  (((prey << 7) | (prey >>> 25)) & ((empty << 14) | (empty >>> 18)) & JUMP_SOUTH_EAST);

export const lowestBit = (squares: number): number => 31 - Math.clz32(squares & (0 - squares));
export const highestBit = (squares: number): number => 31 - Math.clz32(squares);

export function countSquares(squares: number): number {
  const pairs = (squares - ((squares >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Each 11-bit number, reversed into the top of a word. */
const REVERSED = new Int32Array(2048);
for (let bits = 1; bits < 2048; bits++) REVERSED[bits] = (REVERSED[bits >> 1] >>> 1) | (bits << 31);

/** The same squares as the other side sees them. */
export const turned = (squares: number): number =>
  REVERSED[squares & 2047] | (REVERSED[(squares >>> 11) & 2047] >>> 11) | (REVERSED[squares >>> 22] >>> 22);
