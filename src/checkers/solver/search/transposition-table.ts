// An entry is four words: the whole position, so there are no false matches, and what is known of it:
//
//   score (13 bits, signed) | age (3) | depth (7) | bound (2) | the best move's index + 1 (7)
//
// A bucket has two entries: the first is depth-preferred within this age, and the second is always replaced.
import type { Board } from '../bitboard/board.ts';

export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
export const EXACT = LOWER_BOUND | UPPER_BOUND;

/** The table has from 64 kB to 64 MB. */
const FEWEST_BITS = 12;
const MOST_BITS = 22;

export const moveIn = (entry: number): number => (entry & 127) - 1;
export const boundIn = (entry: number): number => (entry >> 7) & 3;
export const depthIn = (entry: number): number => (entry >> 9) & 127;
export const scoreIn = (entry: number): number => entry >> 19;
const ageIn = (entry: number): number => (entry >> 16) & 7;

export const packEntry = (score: number, bound: number, depth: number, move: number): number =>
  (score << 19) | (depth << 9) | (bound << 7) | (move + 1);

export class TranspositionTable {
  private words = new Int32Array(4 << FEWEST_BITS);
  private shift = 33 - FEWEST_BITS;
  private age = 0;

  /** Makes room for a search of about this many nodes. A table no larger than needed stays in the processor's cache. */
  fit(nodes: number): void {
    const bits = Math.max(FEWEST_BITS, Math.min(Math.ceil(Math.log2(nodes)) || 0, MOST_BITS));
    if (this.words.length !== 4 << bits) this.words = new Int32Array(4 << bits);
    this.shift = 33 - bits;
  }

  clear(): void {
    this.words.fill(0);
    this.age = 0;
  }

  /** Lets a new search replace what earlier ones left. */
  beginSearch(): void {
    this.age = (this.age + 1) & 7;
  }

  /** What is known of a board, or 0. */
  probe(hash: number, { own, foe, kings }: Board): number {
    const { words } = this;
    const at = (hash >>> this.shift) << 3;
    if (words[at] === own && words[at + 1] === foe && words[at + 2] === kings) return words[at + 3];
    return words[at + 4] === own && words[at + 5] === foe && words[at + 6] === kings ? words[at + 7] : 0;
  }

  store(hash: number, { own, foe, kings }: Board, entry: number): void {
    const { words, age } = this;
    let at = (hash >>> this.shift) << 3;
    const deepest = words[at + 3];
    const isSame = words[at] === own && words[at + 1] === foe && words[at + 2] === kings;
    if (!isSame && ageIn(deepest) === age && depthIn(deepest) > depthIn(entry)) at += 4;
    words[at] = own;
    words[at + 1] = foe;
    words[at + 2] = kings;
    words[at + 3] = entry | (age << 16);
  }
}
