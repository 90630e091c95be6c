import { expect, test } from 'vitest';
import { fuzzParser } from '../../../core/fuzz.fixture.ts';
import { baseSet } from '../../../tiles/index.ts';
import { layer, map, tileset, wangSet } from '../../../tiles/notation/tiled/files.fixture.ts';
import { fileFinder } from '../art/pictures.ts';
import { readTexts, skimTexts, sortTexts } from './opened-texts.ts';

const TABLE = 'name,count,edges\npond,2,WWWW';
const ROWS = [[1, 0]];
const LEVEL = map(ROWS, { layers: layer([[0, 0]], { name: 'Sky' }) + layer(ROWS) });

const sort = (texts, earlier = {}) => sortTexts(new Map(Object.entries(texts)), new Map(Object.entries(earlier)));
const read = (texts, choices = {}) =>
  readTexts(sort(texts), { parts: new Map(), current: baseSet, isAdding: false, ...choices });

test('a file is found by its name, and among namesakes by its folders', () => {
  const find = fileFinder(['BA/RCr.jpg', 'RI/RCr.jpg', 'sheet.png']);
  expect(['BA/RCr.jpg', 'art\\RI\\RCr.jpg', '../art/sheet.png', 'rcr.jpg'].map(find)).toEqual([
    'BA/RCr.jpg',
    'RI/RCr.jpg',
    'sheet.png',
    undefined,
  ]);
});

test('sets are added to the one on the table, or take its place', () => {
  expect(read({ 'a.csv': TABLE }).tiles).toHaveLength(1);
  expect(read({ 'a.csv': TABLE }, { isAdding: true }).tiles).toHaveLength(25);
});

test('a grid is read with the set that came with it, else the one on the table, else the base set', () => {
  const ponds = read({ 'a.csv': TABLE });
  expect(read({ 'grid.txt': 'pond ?', 'a.csv': TABLE }).layout.set).toEqual(ponds);
  expect(read({ 'grid.txt': 'pond ?' }, { current: ponds }).layout.set).toBe(ponds);
  expect(read({ 'grid.txt': 'RCr ?' }, { current: ponds }).layout.set).toBe(baseSet);
  expect(() => read({ 'grid.txt': 'pund ?' }, { current: ponds })).toThrow('Choose pond');
});

test("a map's tileset may come with it or before it, and is not taken for a second set", () => {
  expect(sort({ 'level.tmx': LEVEL }).missing).toEqual(['land.tsx']);
  expect(sort({ 'level.tmx': LEVEL }, { 'land.tsx': tileset() }).missing).toEqual([]);
  const sorted = sort({ 'land.tsx': tileset(), 'level.tmx': LEVEL });
  expect([sorted.sets, sorted.layout.parts]).toEqual([[], ['Sky', 'Ground']]);
  expect([...skimTexts(sorted, baseSet).parts]).toEqual([['level.tmx', 'Ground']]);
});

test('damaged files are read, or give an InputError', () => {
  const twoSets = tileset({ sets: wangSet() + wangSet({ name: 'Shore' }) });
  return fuzzParser(
    (text) => skimTexts(sort({ file: text }, { 'land.tsx': tileset() }), baseSet),
    [TABLE, LEVEL, twoSets, 'RCr ?\n. L@90', '{"cells":[["?"]]}'],
    200,
  );
});
