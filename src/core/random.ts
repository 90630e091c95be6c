import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { InputError } from './errors.ts';

export interface Random {
  /** A signed 32-bit integer: the cheapest draw. */
  bits(): number;
  /** A whole number from 0 to `bound` − 1. */
  below(bound: number): number;
  /** From 0 up to, but not, 1. */
  fraction(): number;
}

/** Scatters the bits of a 32-bit integer, one to one. */
export function mix32(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

export function checkSeed(seed: number): number {
  if (!Number.isSafeInteger(seed)) throw new InputError(`The seed must be a whole number, such as 7, not ${seed}.`);
  return seed;
}

export function createRandom(seed: number): Random {
  checkSeed(seed);
  // Unhashed, neighbouring seeds would start with neighbouring draws.
  const high = mix32(Math.floor(seed / 2 ** 32));
  const state = [1, 2, 3, 4].map((word) => mix32(mix32(seed + Math.imul(word, 0x9e3779b9)) ^ high));
  const generator = xoroshiro128plusFromState(state);
  return {
    bits: () => generator.next(),
    below: (bound) => uniformInt(generator, 0, bound - 1),
    fraction: () => uniformFloat64(generator),
  };
}

/** For when the caller gives none; short enough to type again. */
export const chooseSeed = (): number => 1 + Math.floor(Math.random() * 999_999_999);

export function shuffleInPlace<T>(items: { length: number; [index: number]: T }, random: Pick<Random, 'below'>): void {
  for (let last = items.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    const held = items[last];
    items[last] = items[other];
    items[other] = held;
  }
}
