import { createRandom } from '../../src/core/random.ts';

/** A tile set of 144 random pieces: 12x12 has a solution, which no search will find in a minute. */
export function jigsaw() {
  const random = createRandom(1);
  const cuts = Array.from({ length: 2 * 13 * 13 }, () => 'abcdefghijklmnop'[random.below(16)]);
  const tiles = Array.from({ length: 144 }, (_, piece) => {
    const corner = 2 * (piece + Math.floor(piece / 12));
    return { name: `p${piece}`, count: 1, edges: [0, 3, 26, 1].map((step) => cuts[corner + step]).join('') };
  });
  return JSON.stringify({ tiles });
}
