// Marsaglia's xorshift. The searches draw in their innermost loops, where the core's generator would be most of the cost.
import { mix32 } from '../../../core/random.ts';

/** `roll` is below this, so that it stays a small integer in every engine. */
export const ROLLS = 2 ** 30;

export class Dice {
  readonly #state = new Int32Array(1);

  constructor(seed: number) {
    this.#state[0] = mix32(mix32(seed) ^ Math.floor(seed / 2 ** 32) ^ 0x2545f491) || 1;
  }

  roll(): number {
    let bits = this.#state[0];
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    this.#state[0] = bits;
    return bits >>> 2;
  }

  fraction(): number {
    return this.roll() / ROLLS;
  }
}
