// The table of compatible pairs: which labels may lie against which. Plain labels, mates and lists of neighbours all
// fill it. What a label asks of the edge against it is a demand. A demand below the number of labels is for just that
// label, and a higher one for any of a group. Most sets have no groups, and their edges are compared as numbers.
import { partnersIn } from '../../rules/matching.ts';
import type { TileSet } from '../../rules/tile-set.ts';

export class PairTable {
  readonly labels: readonly string[];
  /** By label, its demand. */
  readonly demands: Uint16Array;
  /** By demand, the labels that meet it. */
  readonly suppliers: readonly (readonly number[])[];
  /** Whether each label has just one mate, so that edges can be counted off in pairs. */
  readonly isOneToOne: boolean;
  /** A row for each group, with a bit for each label. */
  readonly #bits: Int32Array;
  readonly #rowLength: number;

  /** `numbers` has the labels that are in use, and gains those of their partners that are not. */
  constructor(set: TileSet, numbers: Map<string, number>) {
    const partnersOf = partnersIn(set);
    const numberOf = (label: string) => numbers.get(label) ?? numbers.set(label, numbers.size).size - 1;
    const partners: number[][] = [];
    // A lone mate that no tile has is numbered here, and then visited in its turn.
    for (const label of numbers.keys()) {
      const names = [...(partnersOf.get(label) ?? [label])];
      const present = names.filter((name) => numbers.has(name));
      partners.push((present.length > 0 ? present : names.slice(0, 1)).map(numberOf));
    }
    const suppliers = partners.map((_, label) => [label]);
    const groups = new Map<string, number>();
    this.demands = Uint16Array.from(partners, (group) => {
      if (group.length === 1) return group[0];
      const key = group.sort((first, second) => first - second).join();
      if (!groups.has(key)) groups.set(key, suppliers.push(group) - 1);
      return groups.get(key) as number;
    });
    this.labels = [...numbers.keys()];
    this.suppliers = suppliers;
    this.isOneToOne = groups.size === 0;
    this.#rowLength = (numbers.size + 31) >> 5;
    this.#bits = new Int32Array(groups.size * this.#rowLength);
    for (let row = 0; row < groups.size; row++) {
      for (const label of suppliers[numbers.size + row]) this.#bits[row * this.#rowLength + (label >> 5)] |= 1 << label;
    }
  }

  meets(label: number, demand: number): boolean {
    const row = demand - this.demands.length;
    return row < 0 ? label === demand : ((this.#bits[row * this.#rowLength + (label >> 5)] >> label) & 1) === 1;
  }
}
