// A board is three sets of squares, always as the side to move sees it: that side starts on the low bits and its men
// move towards the high ones. Where only the dark squares are used, a ghost bit follows each pair of rows, so that
// every diagonal step is the same shift:
//
//   31  32  33  34
//     27  28  29  30  (26)
//   …
//    4   5   6   7    (8)
//      0   1   2   3
//
// config/kernels.js sets SIZE, FLYING (kings), and which way pieces go: DIAGONAL, STRAIGHT, or both as in Frisian.

const HALF = SIZE / 2;
const ONE: u64 = 1;
export const BITS = DIAGONAL ? SIZE * HALF + HALF - 1 : 64;
export const SQUARES = DIAGONAL ? SIZE * HALF : 64;
export const ROW = DIAGONAL ? HALF : SIZE;

// Strides. The opposite direction is the negative.
export const SHORT = HALF;
export const LONG = HALF + 1;
export const ACROSS = 1;
export const UP = DIAGONAL ? SIZE + 1 : SIZE;

/** The first bit of each pair of rows. */
const PAIRS: u64 =
  ONE | (ONE << (SIZE + 1)) | (ONE << (2 * SIZE + 2)) | (ONE << (3 * SIZE + 3)) | (u64(SIZE > 8) << 44);
export const BOARD: u64 = DIAGONAL ? PAIRS * ((ONE << SIZE) - 1) : u64(-1);
export const HOME_ROW: u64 = (ONE << ROW) - 1;
export const CROWNING_ROW: u64 = HOME_ROW << (BITS - ROW);
export const EVEN_ROWS: u64 = DIAGONAL ? PAIRS * HOME_ROW : 0x00ff00ff00ff00ff;
const FIRST_OF_ROW: u64 = DIAGONAL ? PAIRS * (ONE | (ONE << HALF)) : 0x0101010101010101;

/** Where a straight step can arrive without going over an edge. The ghost bits do this for diagonal ones. @inline */
function arrivals(stride: i32): u64 {
  if (stride === ACROSS) return ~FIRST_OF_ROW;
  if (stride === -ACROSS) return ~(FIRST_OF_ROW << (ROW - 1));
  if (stride === UP) return u64(-1) << UP;
  return stride === -UP ? u64(-1) >> UP : u64(-1);
}

/** The next squares along a stride. Some may be off the board, so the result is always masked. @inline */
export function step(squares: u64, stride: i32): u64 {
  const moved = rotl<u64>(squares, stride);
  return STRAIGHT ? moved & arrivals(stride) : moved;
}

export function bitAt(index: i32): u64 {
  return ONE << index;
}

export function countOf(squares: u64): i32 {
  return i32(popcnt(squares));
}

/** Two sets of squares as the other side sees them: the bits in reverse order. @inline */
export function turnedPair(first: u64, second: u64): v128 {
  const pair = i64x2.replace_lane(i64x2.splat(first), 1, second);
  const bytes = i8x16.shuffle(pair, pair, 7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8);
  const reversedNibbles = i8x16(0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15);
  const low = i8x16.swizzle(reversedNibbles, v128.and(bytes, i8x16.splat(15)));
  const high = i8x16.swizzle(reversedNibbles, v128.and(i16x8.shr_u(bytes, 4), i8x16.splat(15)));
  return i64x2.shr_u(v128.or(i16x8.shl(low, 4), high), 64 - BITS);
}

export function turned(squares: u64): u64 {
  return i64x2.extract_lane(turnedPair(squares, 0), 0);
}

export const BOARD_BYTES = 32;

@unmanaged
export class Board {
  own: u64;
  foe: u64;
  kings: u64;
  /** Frisian's count of one king's moves in a row, as 64 × the moves + its bit as its owner sees it; else 0. */
  ownRun: i32;
  foeRun: i32;

  get empty(): u64 {
    return BOARD & ~(this.own | this.foe);
  }

  get pieces(): i32 {
    return countOf(this.own | this.foe);
  }

  /** Each round of multiplying is one to one, so boards that differ in a single set never collide. */
  get hash(): u64 {
    let hash = this.own * 0x9e3779b97f4a7c15;
    hash = (rotl<u64>(hash, 32) ^ this.foe) * 0xd6e8feb86659fd93;
    hash = (rotl<u64>(hash, 32) ^ this.kings) * 0xca5a826395121157;
    if (DIAGONAL && STRAIGHT) hash = (rotl<u64>(hash, 32) + this.ownRun + (this.foeRun << 10)) * 0x9e3779b97f4a7c15;
    return hash;
  }

  copy(other: Board): void {
    this.own = other.own;
    this.foe = other.foe;
    this.kings = other.kings;
    this.ownRun = other.ownRun;
    this.foeRun = other.foeRun;
  }
}

/** The board that the caller fills before a call that takes one. */
export const GIVEN = memory.data(BOARD_BYTES, 16);

export function givenBoard(): Board {
  return changetype<Board>(GIVEN);
}

export const MOVE_BYTES = 16;

@unmanaged
export class Move {
  taken: u64;
  /** The bit that it starts on, the one that it ends on, and whether a man was crowned on the way: a byte each. */
  journey: i32;
  /** The search's ordering score. */
  priority: i32;

  get from(): i32 {
    return this.journey & 63;
  }

  get to(): i32 {
    return (this.journey >> 8) & 63;
  }
}

export const CROWNED = 1 << 16;

export function moveAt(list: usize, index: i32): Move {
  return changetype<Move>(list + index * MOVE_BYTES);
}
