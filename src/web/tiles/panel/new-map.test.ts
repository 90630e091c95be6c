import { expect, test } from 'vitest';
import { createLayout, solve } from '../../../tiles/index.ts';
import { newMap } from './new-map.ts';

test('a new rectangle keeps the spacing rules and takes just enough boxes', () => {
  const old = createLayout({ rules: { apart: ['arms'], border: 'F', openEdges: 3 } });
  const { rules, cells } = newMap(old, { width: 60, height: 60 }, 'rectangle', 1);
  expect(rules).toMatchObject({ copies: 50, apart: ['arms'], border: null, start: [29, 29] });
  expect(cells.flat()).not.toContain(null);
});

test.each([1, 2, 3])('island %i has a coast of fields, and can be filled', async (seed) => {
  const island = newMap(createLayout(), { width: 12, height: 10 }, 'island', seed);
  const land = island.cells.flat().filter(Boolean).length;
  expect([land > 60 && land < 110, island.rules.border]).toEqual([true, 'F']);
  expect((await solve(island, { seed })).status).toBe('solved');
});
