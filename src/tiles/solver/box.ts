import { type Dice, ROLLS } from './dice.ts';
import type { Problem } from './problem.ts';

/** Keeps count of the tiles that are in the free cells, and offers others by their shares. */
export class Box {
  readonly used: Int32Array;
  /** Whether any tile is left over once the board is full. */
  readonly hasSpares: boolean;
  readonly #least: Int32Array;
  readonly #most: Int32Array;
  /** By type, the first roll that is past its part. */
  readonly #bounds: Int32Array;

  constructor({ typeCount, least, most, shares, free }: Problem) {
    this.used = new Int32Array(typeCount);
    this.#least = least;
    this.#most = most;
    this.#bounds = new Int32Array(typeCount);
    let stock = 0;
    let required = 0;
    for (let type = 0, bound = 0; type < typeCount; type++) {
      stock += most[type];
      required += least[type];
      bound += shares[type] * ROLLS;
      this.#bounds[type] = bound;
    }
    this.hasSpares = stock > free.length && required < free.length;
  }

  /** A random type, which may be out of stock. */
  draw(dice: Dice): number {
    const roll = dice.roll();
    let low = 0;
    for (let high = this.#bounds.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (roll < this.#bounds[middle]) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  has(type: number): boolean {
    return this.used[type] < this.#most[type];
  }

  takesBack(type: number): boolean {
    return this.used[type] > this.#least[type];
  }
}
