// The table has a byte for each position of up to four pieces: 0 for a draw, else one more than the
// plies to the end with best play. The mover wins when those plies are odd.
//
// Each side's pieces are ranked as a combination of 64 codes: twice the bit, plus one for a king.
// That leaves gaps where pieces would overlap, but needs no search, and covers the men that problem
// setters leave on their own crowning row.

import { Board } from '../bitboard/board.ts';
import { lowestBit, turned } from '../bitboard/squares.ts';
import { seenFrom, WIN } from '../scores.ts';
import { isDrawnByRule, type Root, rootAfter } from '../search/root.ts';
import type { Variation } from '../search/root-search.ts';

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

/** The exact score of a board of up to four pieces, where the side that last moved has one. */
export function probe(table: Uint8Array, { own, foe, kings }: Board): number {
  if (own === 0) return -WIN;
  const plies = table[indexOfArmies(armyOf(own, kings), armyOf(turned(foe), turned(kings)))] - 1;
  if (plies < 0) return 0;
  return plies & 1 ? WIN - plies : plies - WIN;
}

/** A drawn ending has no last move, so its line shows this many. */
const DRAWN_LINE_PLIES = 6;

/** The share of a board's moves that lose. */
function shareOfLosingMoves(table: Uint8Array, board: Board): number {
  const reply = new Board();
  const count = board.generate();
  let losing = 0;
  for (let index = 0; index < count; index++) if (probe(table, reply.follow(board, index)) > 0) losing++;
  return count === 0 ? 1 : losing / count;
}

/** The quickest win or the slowest loss. Among equal moves, the one that leaves the most ways to go wrong. */
function bestMove(table: Uint8Array, root: Root): { index: number; score: number } {
  const options = Array.from({ length: root.board.generate() }, (_, index) => {
    const next = rootAfter(root, index);
    const score = seenFrom(1, 0 - probe(table, next.board));
    const pressure = shareOfLosingMoves(table, next.board);
    // The table knows nothing of the game so far, in which a move may end it as a draw.
    const worth = next.board.count > 0 && isDrawnByRule(next) ? 0 : score;
    return { index, score, worth: worth + pressure / 2 };
  });
  const { index } = options.reduce((best, option) => (option.worth > best.worth ? option : best));
  return { index, score: Math.max(...options.map(({ score }) => score)) };
}

/** The exact score and best play of a position in the table that has a move. */
export function bestLine(table: Uint8Array, root: Root): Variation {
  const { index, score } = bestMove(table, root);
  const line = [index];
  // From here on the draw rules are left out, as they are from the score.
  for (let { board } = rootAfter(root, index); board.generate() > 0; ) {
    if (probe(table, board) === 0 && line.length >= DRAWN_LINE_PLIES) break;
    const next = bestMove(table, { board, past: [] }).index;
    line.push(next);
    board.follow(board, next);
  }
  return { score, depth: 0, line };
}
