// The table has a byte for each position of up to four pieces: 0 for a draw, else one more than the
// plies to the end with best play. The mover wins when those plies are odd.
//
// Each side's pieces are ranked as a combination of 64 codes: twice the bit, plus one for a king.
// That leaves gaps where pieces would overlap, but needs no search, and covers the men that problem
// setters leave on their own crowning row.
import { lowestBit } from '../bitboard/squares.ts';

export const TABLE_PIECES = 4;
export const CODES = 64;

function choose(from: number, count: number): number {
  return count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count;
}

/** What the nth piece of a side adds to its rank, at n × 64 + its code. */
const RANK_TERMS = Int32Array.from({ length: TABLE_PIECES * CODES }, (_, at) =>
  choose(at % CODES, Math.floor(at / CODES)),
);

/** How many ranks a side of n pieces has. */
export const RANKS = Int32Array.from({ length: TABLE_PIECES }, (_, pieces) => choose(CODES, pieces));

/** Where the positions with these numbers of pieces start, at 4 × the mover's + the other side's. */
const STARTS = new Int32Array(TABLE_PIECES * TABLE_PIECES);

function layOut(): number {
  let length = 0;
  for (let own = 1; own < TABLE_PIECES; own++) {
    for (let foe = 1; own + foe <= TABLE_PIECES; foe++) {
      STARTS[own * TABLE_PIECES + foe] = length;
      length += RANKS[own] * RANKS[foe];
    }
  }
  return length;
}

export const TABLE_BYTES = layOut();

/** A side's rank times 4, plus its number of pieces. */
export function armyOf(pieces: number, kings: number): number {
  let rank = 0;
  let count = 0;
  for (let rest = pieces; rest !== 0; rest &= rest - 1) {
    const bit = lowestBit(rest);
    rank += RANK_TERMS[++count * CODES + 2 * bit + ((kings >>> bit) & 1)];
  }
  return (rank << 2) | count;
}

export const indexOfArmies = (own: number, foe: number): number =>
  STARTS[(own & 3) * TABLE_PIECES + (foe & 3)] + (own >> 2) * RANKS[foe & 3] + (foe >> 2);
