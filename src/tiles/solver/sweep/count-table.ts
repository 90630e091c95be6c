// A transposition table for the sweep: how many ways there are to finish the board from each state. A state is known
// by a hash of 96 bits. The table grows up to a limit, and a new entry takes the place of the old one in its slot.

/** A count is a bigint once a number could not hold it exactly. */
export type Count = number | bigint;

export function addCounts(first: Count, second: Count): Count {
  if (typeof first === 'number' && typeof second === 'number' && first + second <= Number.MAX_SAFE_INTEGER) {
    return first + second;
  }
  return BigInt(first) + BigInt(second);
}

/** The words of a key. */
export const KEY = 3;
/** An entry is its key, and then 1 more than its count; 0 if the slot is free. */
const ENTRY = 4;
/** In place of a count that a word can't hold. */
const LARGE = -1;
const FIRST_SLOTS = 2 ** 10;
const MOST_SLOTS = 2 ** 22;

export class CountTable {
  #entries = new Int32Array(FIRST_SLOTS * ENTRY);
  /** By an entry's place. */
  #large = new Map<number, Count>();
  #stored = 0;

  /** The key is the words of `keys` from `from`. */
  get(keys: Int32Array, from: number): Count | undefined {
    const entries = this.#entries;
    const at = (keys[from] << 2) & (entries.length - 1);
    const isSame =
      entries[at] === keys[from] && entries[at + 1] === keys[from + 1] && entries[at + 2] === keys[from + 2];
    if (!isSame || entries[at + KEY] === 0) return undefined;
    return entries[at + KEY] === LARGE ? this.#large.get(at) : entries[at + KEY] - 1;
  }

  set(keys: Int32Array, from: number, count: Count): void {
    if (++this.#stored * 2 * ENTRY > this.#entries.length && this.#entries.length < MOST_SLOTS * ENTRY) this.#grow();
    const entries = this.#entries;
    const at = (keys[from] << 2) & (entries.length - 1);
    for (let word = 0; word < KEY; word++) entries[at + word] = keys[from + word];
    entries[at + KEY] = count < 2 ** 30 ? Number(count) + 1 : LARGE;
    if (entries[at + KEY] === LARGE) this.#large.set(at, count);
  }

  #grow(): void {
    const [entries, large] = [this.#entries, this.#large];
    this.#entries = new Int32Array(4 * entries.length);
    this.#large = new Map();
    this.#stored = 0;
    for (let at = 0; at < entries.length; at += ENTRY) {
      const held = entries[at + KEY];
      if (held !== 0) this.set(entries, at, held === LARGE ? (large.get(at) as Count) : held - 1);
    }
  }
}
