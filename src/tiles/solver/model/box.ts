import type { Problem } from './problem.ts';

/** Where the tiles of each type are: in which free cells, and so how many are still in the box. */
export class Box {
  /** By type, the free cells that have it. */
  readonly holders: number[][] = [];
  /** By cell, its place among its type's holders. */
  readonly #places: Int32Array;
  readonly #least: Int32Array;
  readonly #most: Int32Array;

  constructor({ typeCount, least, most, given }: Problem) {
    for (let type = 0; type < typeCount; type++) this.holders.push([]);
    this.#places = new Int32Array(given.length);
    this.#least = least;
    this.#most = most;
  }

  has(type: number): boolean {
    return this.holders[type].length < this.#most[type];
  }

  takesBack(type: number): boolean {
    return this.holders[type].length > this.#least[type];
  }

  /** Whether more of a type must be laid. */
  owes(type: number): boolean {
    return this.holders[type].length < this.#least[type];
  }

  give(type: number, cell: number): void {
    this.#places[cell] = this.holders[type].push(cell) - 1;
  }

  exchange(type: number, cell: number, otherType: number, other: number): void {
    const places = this.#places;
    const place = places[cell];
    this.holders[type][place] = other;
    this.holders[otherType][places[other]] = cell;
    places[cell] = places[other];
    places[other] = place;
  }

  takeBack(type: number, cell: number): void {
    const holders = this.holders[type];
    const last = holders.pop() as number;
    if (last === cell) return;
    holders[this.#places[cell]] = last;
    this.#places[last] = this.#places[cell];
  }
}
