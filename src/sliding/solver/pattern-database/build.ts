// Builds a pattern database: for each slot and order, the fewest moves of the pattern's own tiles that take them home.
// It is a breadth-first search from the goal, over a bitset of orders for each slot.
//
// An entry is one bit (Clausecker and Reinefeld): the distance's second lowest. A move changes the distance by exactly
// one, and d − 1 and d + 1 always differ in that bit, so a search that knows d can tell which it has reached.
import type { Search } from '../../../core/search.ts';
import { SHIFT_BITS } from '../../../kernels/sliding/layout.ts';
import { addressOf, bitWords, linkOffset, lowestBit, recordWords, SHIFT_MASK, type Shifts } from './indexing.ts';

export interface DatabaseJob {
  /** The table, and where in it the database starts. Its links are written already. */
  words: Int32Array;
  start: number;
  slotCount: number;
  shifts: Shifts;
  /** The column of a move that keeps the order. */
  plainColumn: number;
  goalSlot: number;
  /** Working space, zeroed, with a bit for each slot and order. */
  seen: Int32Array;
  frontier: Int32Array;
}

const ENTRIES_A_CHECKPOINT = 200_000;

class BreadthFirstSearch {
  readonly #job: DatabaseJob;
  readonly #slotWords: number;
  readonly #recordWords: number;
  readonly #firstAddress: number;
  /** The last distance at which a slot was reached. */
  readonly reachedAt: Int16Array;
  /** A slot's entries at the present distance: as orders, and as the words that hold any. */
  readonly #orders: Uint16Array;
  readonly #freshWords: Int32Array;
  readonly #freshWordsAt: Uint16Array;
  #orderCount = 0;
  #wordCount = 0;

  constructor(job: DatabaseJob) {
    this.#job = job;
    this.#slotWords = bitWords(job.shifts.length);
    this.#recordWords = recordWords(job.shifts.length);
    this.#firstAddress = addressOf(job.start, job.shifts.length, 0);
    this.reachedAt = new Int16Array(job.slotCount).fill(-1);
    this.#orders = new Uint16Array(this.#slotWords * 32);
    this.#freshWords = new Int32Array(this.#slotWords);
    this.#freshWordsAt = new Uint16Array(this.#slotWords);
    job.frontier[job.goalSlot * this.#slotWords] = 1;
    this.reachedAt[job.goalSlot] = 0;
  }

  /** Takes a slot's new entries off the frontier and records their distance. Returns how many there are. */
  settle(slot: number, distance: number): number {
    const { frontier, seen, words } = this.#job;
    const orders = this.#orders;
    const slotWords = this.#slotWords;
    const start = slot * slotWords;
    const address = this.#firstAddress + slot * this.#recordWords;
    let orderCount = 0;
    let wordCount = 0;
    for (let word = 0; word < slotWords; word++) {
      const fresh = frontier[start + word] & ~seen[start + word];
      if (fresh === 0) continue;
      seen[start + word] |= fresh;
      if (distance & 2) words[address + word] |= fresh;
      this.#freshWords[wordCount] = fresh;
      this.#freshWordsAt[wordCount++] = word;
      for (let rest = fresh; rest !== 0; rest &= rest - 1) orders[orderCount++] = (word << 5) | lowestBit(rest);
    }
    this.#orderCount = orderCount;
    this.#wordCount = wordCount;
    return orderCount;
  }

  /** Adds to the frontier all that is one move from the entries just settled. */
  expand(slot: number, distance: number): void {
    const { words, shifts, plainColumn } = this.#job;
    const address = this.#firstAddress + slot * this.#recordWords;
    for (let index = 0; index < shifts.length * 4; index++) {
      const link = words[address - linkOffset(index >> 2) + (index & 3)];
      if (link === 0) continue;
      const next = (((link >> SHIFT_BITS) - this.#firstAddress) / this.#recordWords) | 0;
      const column = link & SHIFT_MASK;
      this.reachedAt[next] = distance + 1;
      if (column === plainColumn) this.#copyTo(next * this.#slotWords);
      else this.#shiftTo(next * this.#slotWords, shifts[index >> 2][column]);
    }
  }

  #copyTo(start: number): void {
    const { frontier } = this.#job;
    const words = this.#freshWords;
    const wordsAt = this.#freshWordsAt;
    for (let index = this.#wordCount - 1; index >= 0; index--) frontier[(start + wordsAt[index]) | 0] |= words[index];
  }

  #shiftTo(start: number, shifted: Uint16Array): void {
    const { frontier } = this.#job;
    const orders = this.#orders;
    for (let index = this.#orderCount - 1; index >= 0; index--) {
      const order = shifted[orders[index]];
      frontier[(start + (order >> 5)) | 0] |= 1 << order;
    }
  }
}

/** Its steps are the entries filled. A slot fixes its distances' parity, so one frontier can hold two levels. */
export function* fillDatabase(job: DatabaseJob): Search<never> {
  const search = new BreadthFirstSearch(job);
  const { reachedAt } = search;
  let steps = 0;
  for (let distance = 0; reachedAt.includes(distance); distance++) {
    for (let slot = reachedAt.indexOf(distance); slot >= 0; slot = reachedAt.indexOf(distance, slot + 1)) {
      const entries = search.settle(slot, distance);
      if (entries > 0) search.expand(slot, distance);
      steps += entries;
      if (steps < ENTRIES_A_CHECKPOINT && slot % 1024 !== 0) continue;
      yield { steps };
      steps = 0;
    }
  }
}
