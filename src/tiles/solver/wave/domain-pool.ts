// Sets of patterns, each stored once and known by its number (hash consing). A map meets the same few sets again and
// again, so what is worked out for one, such as its intersection with another, is remembered by those numbers.
import { grown } from '../../../core/arrays.ts';

/** The number of the set with no pattern. */
export const NO_PATTERN = 0;

const FIRST_CAPACITY = 1024;
const CACHE_BITS = 15;
const MOST_SETS = 2 ** 19;
const MOST_BYTES = 2 ** 26;

export class DomainPool {
  /** By set, how many patterns it has, and the first of them. */
  sizes: Int32Array = new Int32Array(FIRST_CAPACITY);
  firsts: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** A bit for each pattern of the set that is being made. */
  readonly draft: Int32Array;
  /** Words of bits that were read or written. */
  work = 0;
  readonly #length: number;
  #bits: Int32Array;
  #hashes: Int32Array = new Int32Array(FIRST_CAPACITY);
  /** By pattern, the set of it alone, once that is made. */
  readonly #singles: Int32Array;
  #count = 0;
  /** Open addressing. A slot has one more than a set's number. */
  #slots = new Int32Array(2 * FIRST_CAPACITY);
  /** Triples of two sets and their intersection. A new one takes the place of whichever is in its slot. */
  readonly #intersections = new Int32Array(3 << CACHE_BITS);

  constructor(patternCount: number) {
    this.#length = (patternCount + 31) >> 5;
    this.draft = new Int32Array(this.#length);
    this.#bits = new Int32Array(FIRST_CAPACITY * this.#length);
    this.#singles = new Int32Array(patternCount);
    this.intern();
  }

  get isFull(): boolean {
    return this.#count > MOST_SETS || this.#count * this.#length * 4 > MOST_BYTES * 0.9;
  }

  /** The number of the set in `draft`. */
  intern(): number {
    const { draft } = this;
    const length = this.#length;
    const bits = this.#bits;
    const slots = this.#slots;
    let hash = 0;
    for (let at = 0; at < length; at++) {
      hash = Math.imul(hash ^ draft[at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    this.work += 2 * length;
    let slot = hash & (slots.length - 1);
    for (; slots[slot] > 0; slot = (slot + 1) & (slots.length - 1)) {
      const set = slots[slot] - 1;
      if (this.#hashes[set] !== hash) continue;
      let at = 0;
      while (at < length && bits[set * length + at] === draft[at]) at++;
      if (at === length) return set;
    }
    return this.#add(hash, slot);
  }

  /** The set of the patterns that pass a test. */
  where(patternCount: number, isIn: (pattern: number) => boolean): number {
    this.draft.fill(0);
    for (let pattern = 0; pattern < patternCount; pattern++)
      if (isIn(pattern)) this.draft[pattern >> 5] |= 1 << pattern;
    this.work += patternCount;
    return this.intern();
  }

  intersection(one: number, other: number): number {
    const cache = this.#intersections;
    const slot = 3 * (Math.imul(Math.imul(one, 0x85ebca6b) + other, 0x9e3779b1) >>> (32 - CACHE_BITS));
    if (cache[slot] === one && cache[slot + 1] === other) return cache[slot + 2];
    const both = this.#intersect(one, other);
    cache[slot] = one;
    cache[slot + 1] = other;
    cache[slot + 2] = both;
    return both;
  }

  only(pattern: number): number {
    if (this.#singles[pattern] === NO_PATTERN) {
      this.draft.fill(0)[pattern >> 5] = 1 << pattern;
      this.#singles[pattern] = this.intern();
    }
    return this.#singles[pattern];
  }

  without(set: number, pattern: number): number {
    this.#load(set, this.draft);
    this.draft[pattern >> 5] &= ~(1 << pattern);
    return this.intern();
  }

  /** Writes a set's patterns at the start of `list`, and returns how many they are. */
  list(set: number, list: Int32Array): number {
    const length = this.#length;
    let count = 0;
    for (let at = 0; at < length; at++) {
      for (let rest = this.#bits[set * length + at]; rest !== 0; rest &= rest - 1) {
        list[count++] = at * 32 + 31 - Math.clz32(rest & -rest);
      }
    }
    this.work += length + count;
    return count;
  }

  /** The number that one of its sets has in another pool. */
  copyTo(pool: DomainPool, set: number): number {
    this.#load(set, pool.draft);
    return pool.intern();
  }

  #load(set: number, draft: Int32Array): void {
    for (let at = 0; at < draft.length; at++) draft[at] = this.#bits[set * draft.length + at];
  }

  #intersect(one: number, other: number): number {
    const { draft } = this;
    const length = this.#length;
    const bits = this.#bits;
    let lost = 0;
    for (let at = 0; at < length; at++) {
      draft[at] = bits[one * length + at] & bits[other * length + at];
      lost |= draft[at] ^ bits[one * length + at];
    }
    this.work += length;
    return lost === 0 ? one : this.intern();
  }

  #add(hash: number, slot: number): number {
    const { draft } = this;
    const set = this.#count++;
    let size = 0;
    for (let at = 0; at < draft.length; at++) {
      this.#bits[set * draft.length + at] = draft[at];
      if (draft[at] === 0) continue;
      if (size === 0) this.firsts[set] = at * 32 + 31 - Math.clz32(draft[at] & -draft[at]);
      const pairs = draft[at] - ((draft[at] >>> 1) & 0x55555555);
      const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
      size += Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }
    this.sizes[set] = size;
    this.#hashes[set] = hash;
    this.#slots[slot] = set + 1;
    if (this.#count === this.sizes.length) this.#grow();
    return set;
  }

  #grow(): void {
    this.sizes = grown(this.sizes);
    this.firsts = grown(this.firsts);
    this.#bits = grown(this.#bits);
    this.#hashes = grown(this.#hashes);
    const slots = new Int32Array(2 * this.sizes.length);
    for (let set = 0; set < this.#count; set++) {
      let slot = this.#hashes[set] & (slots.length - 1);
      while (slots[slot] > 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = set + 1;
    }
    this.#slots = slots;
  }
}
