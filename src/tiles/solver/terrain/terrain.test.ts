import { expect, test } from 'vitest';
import { parseTileSet } from '../../notation/read.ts';
import { cornerTiles, fading, tileset, wangSet } from '../../notation/tiled/files.fixture.ts';
import { createLayout } from '../../rules/create-layout.ts';
import { solve } from '../solver.ts';

const marked = (ids: number[][]) => ids.map((wangid, id) => `<wangtile tileid="${id}" wangid="${wangid}"/>`).join('');
const bitsOf = (count: number) =>
  Array.from({ length: 2 ** count }, (_, bits) => Array.from({ length: count }, (_, place) => (bits >> place) & 1));

/** The edges of each cell, row by row. */
async function painted(sets: string, rules = {}, size = '48x48') {
  const set = parseTileSet(tileset({ sets }));
  const { layout } = await solve(createLayout({ set, size, rules }), { seed: 1 });
  const edges = new Map(set.tiles.map(({ name, edges }) => [name, edges]));
  return layout.cells.flat().map(({ tile }) => edges.get(tile));
}

const shareOf = (cells, has) => cells.filter(has).length / cells.length;
const isAll = (label: string) => (edges) => edges.every((edge) => edge === label);
const isPlain = (edges) => !edges[0].includes('/') && isAll(edges[0])(edges);

test('a terrain covers its share of the probabilities, however many pictures it has', async () => {
  const tiles = cornerTiles([...Array(16).keys(), 31, 47, 63]);
  const cells = await painted(wangSet({ water: 0.1, tiles }));
  expect(Math.abs(shareOf(cells, ([north]) => north.startsWith('Water')) - 1 / 11)).toBeLessThan(0.02);
});

test('the 47 tiles of a blob set make regions', async () => {
  // A corner is water only if the sides on both hands are.
  const blobs = bitsOf(8).filter((bits) => [1, 3, 5, 7].every((at) => bits[at] <= bits[at - 1] * bits[(at + 1) & 7]));
  const cells = await painted(
    wangSet({ type: 'mixed', tiles: marked(blobs.map((bits) => bits.map((bit) => bit + 1))) }),
  );
  expect(blobs).toHaveLength(47);
  for (const label of ['Grass', 'Water']) expect(shareOf(cells, isAll(label))).toBeGreaterThan(0.3);
});

test('regions run on across the sides of a map that wraps, and follow a border for each side', async () => {
  const cells = await painted(wangSet(), { wrap: 'x', borders: { north: 'Water', south: 'Grass' } });
  expect(
    shareOf(
      cells.filter((_, cell) => [0, 47].includes(cell % 48)),
      isPlain,
    ),
  ).toBeGreaterThan(0.65);
  expect(shareOf(cells.slice(48, 96), isAll('Water'))).toBeGreaterThan(0.7);
  expect(shareOf(cells.slice(-96, -48), isAll('Grass'))).toBeGreaterThan(0.7);
});

test('nothing is a ground, with regions of its own and a border', async () => {
  const cells = await painted(fading, { border: 'none' });
  for (const label of ['none', 'Water']) expect(shareOf(cells, isAll(label))).toBeGreaterThan(0.3);
  expect(shareOf(cells.slice(0, 48), ([north]) => north === 'none')).toBe(1);
});

test('fences on nothing are a few long ones, and no maze', async () => {
  const fences = bitsOf(4).map((bits) => bits.flatMap((bit) => [bit, 0]));
  const cells = await painted(wangSet({ type: 'edge', tiles: marked(fences) }));
  const withSides = (count: number) =>
    shareOf(cells, (edges) => edges.filter((edge) => edge !== 'none').length === count);
  expect(withSides(0)).toBeGreaterThan(0.6);
  expect(withSides(2)).toBeGreaterThan(3 * withSides(1));
});

test('terrains that meet only in a chain all get regions', async () => {
  const ids = [1, 2, 3].flatMap((lower) => bitsOf(4).map((bits) => bits.flatMap((bit) => [0, lower + bit])));
  const colours = '<wangcolor name="Deep"/><wangcolor name="Abyss"/>';
  const cells = await painted(wangSet({ tiles: colours + marked(ids) }));
  expect(shareOf(cells, isPlain)).toBeGreaterThan(0.5);
  for (const label of ['Grass', 'Water', 'Deep', 'Abyss']) expect(shareOf(cells, isAll(label))).toBeGreaterThan(0.04);
});

test('terrains that no tile joins to the others are warned of, and a border chooses them', async () => {
  const pair = (lower: number) => bitsOf(4).map((bits) => bits.flatMap((bit) => [0, lower + bit]));
  const sets = wangSet({
    tiles: `<wangcolor name="Rock"/><wangcolor name="Lava"/>${marked([...pair(1), ...pair(3)])}`,
  });
  const warnings: string[] = [];
  parseTileSet(tileset({ sets }), { onWarning: ({ message }) => warnings.push(message) });
  expect(warnings).toContainEqual(expect.stringMatching(/^No tile joins "Grass".* "Water" to the other terrains/));
  expect(shareOf(await painted(sets, { border: 'Rock' }, '20x20'), isAll('Lava'))).toBeGreaterThan(0.1);
});
