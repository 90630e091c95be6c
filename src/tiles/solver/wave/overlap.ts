// Two squares that are one cell apart must agree where they overlap. What a pattern has there is its label, as an edge is
// a tile's, so a set of patterns allows beside it those that show one of its labels.
import { grown } from '../../../core/arrays.ts';
import type { Pattern } from '../../rules/sample.ts';
import type { DomainPool } from './domain-pool.ts';

const UNKNOWN = -1;

/** From one square to its neighbour on one side. */
export class Overlap {
  /** By pattern of the first square. */
  readonly #labels: Int32Array;
  /** The neighbour's patterns, as a linked list for each label. */
  readonly #firsts: Int32Array;
  readonly #nexts: Int32Array;
  readonly #isSeen: Uint8Array;
  /** By set, the set that it allows. */
  #supports = new Int32Array(0);

  constructor(labels: Int32Array, neighbours: Int32Array, labelCount: number) {
    this.#labels = labels;
    this.#firsts = new Int32Array(labelCount).fill(-1);
    this.#nexts = new Int32Array(labels.length);
    this.#isSeen = new Uint8Array(labelCount);
    for (let pattern = 0; pattern < labels.length; pattern++) {
      this.#nexts[pattern] = this.#firsts[neighbours[pattern]];
      this.#firsts[neighbours[pattern]] = pattern;
    }
  }

  /** The patterns that may lie beside one of a set's. `list` is for its use. */
  support(set: number, pool: DomainPool, list: Int32Array): number {
    const known = set < this.#supports.length ? this.#supports[set] : UNKNOWN;
    return known === UNKNOWN ? this.#findSupport(set, pool, list) : known;
  }

  /** For when the sets get other numbers. */
  forget(): void {
    this.#supports = new Int32Array(0);
  }

  #findSupport(set: number, pool: DomainPool, list: Int32Array): number {
    const labels = this.#labels;
    const isSeen = this.#isSeen;
    const count = pool.list(set, list);
    const draft = pool.draft.fill(0);
    for (let place = 0; place < count; place++) {
      const label = labels[list[place]];
      if (isSeen[label]) continue;
      isSeen[label] = 1;
      for (let other = this.#firsts[label]; other >= 0; other = this.#nexts[other]) draft[other >> 5] |= 1 << other;
    }
    for (let place = 0; place < count; place++) isSeen[labels[list[place]]] = 0;
    pool.work += 3 * count;
    if (set >= this.#supports.length) {
      const { length } = this.#supports;
      this.#supports = grown(this.#supports, pool.sizes.length).fill(UNKNOWN, length);
    }
    this.#supports[set] = pool.intern();
    return this.#supports[set];
  }
}

/** There and back, between squares in which each of `cells` of the first lies on the cell `shift` before it. */
export function overlapsOf(patterns: readonly Pattern[], cells: readonly number[], shift: number): [Overlap, Overlap] {
  const numbers = new Map<string, number>();
  const labelsAt = (back: number) =>
    Int32Array.from(patterns, (pattern) => {
      const key = String.fromCharCode(...cells.map((cell) => pattern.cells[cell - back]));
      return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
    });
  const [near, far] = [labelsAt(0), labelsAt(shift)];
  return [new Overlap(near, far, numbers.size), new Overlap(far, near, numbers.size)];
}
