import { expect, test } from 'vitest';
import { InputError } from './errors.ts';
import { createRandom, shuffleInPlace } from './random.ts';

const draws = (seed) => {
  const random = createRandom(seed);
  return [random.bits(), random.below(1000), random.fraction()];
};

test('a seed repeats, and its high bits count', () => {
  expect(draws(7)).toEqual(draws(7));
  expect(draws(7)).not.toEqual(draws(7 + 2 ** 32));
  expect(() => createRandom(0.5)).toThrow(InputError);
});

test('the first shuffles of neighbouring seeds are uniform', () => {
  const counts = new Map();
  for (let seed = 0; seed < 24_000; seed++) {
    const items = [1, 2, 3, 4];
    shuffleInPlace(items, createRandom(seed));
    counts.set(items.join(), (counts.get(items.join()) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(counts.size).toBe(24);
  // The 99.9th percentile for 23 degrees of freedom.
  expect(chiSquared).toBeLessThan(49.7);
});
