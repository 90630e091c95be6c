import fc from 'fast-check';
import { createLayout } from '../rules/create-layout.ts';
import { baseSet } from '../rules/tile-set.ts';

/** From rows of `NAME@DEGREES`, `?` and `.`. */
export function layoutOf(grid, set = baseSet) {
  const cellOf = (word) => {
    if (word === '?') return word;
    const [tile, rotation = 0] = word.split('@');
    return word === '.' ? null : { tile, rotation: Number(rotation) };
  };
  return createLayout({ set, cells: grid.split('\n').map((row) => row.split(' ').map(cellOf)) });
}

const four = (item) => fc.array(item, { minLength: 4, maxLength: 4 });

/** Sides with one label and one colour are joined. */
export const anyLandscapeTile = fc
  .record({
    edges: four(fc.constantFrom(...'CRFI')),
    colours: four(fc.nat(2)),
    tags: fc.subarray(['monastery', 'arms', 'inn', 'cathedral', 'spring', 'lake']),
  })
  .map(({ edges, colours, tags }) => {
    const groups = new Map();
    for (const [side, letter] of [...'NESW'].entries()) {
      const key = edges[side] + colours[side];
      groups.set(key, (groups.get(key) ?? '') + letter);
    }
    return { edges, joins: [...groups.values()], tags };
  });
