import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fuzzParser } from '../../core/fuzz.fixture.ts';
import { check } from '../rules/check.ts';
import { createLayout } from '../rules/create-layout.ts';
import { baseSet } from '../rules/tile-set.ts';
import { formatLayout } from './layout-json.ts';
import { refusal, withWarnings } from './read.fixture.ts';
import { kindOfFile, openLayout, parseLayout, parseTileSet } from './read.ts';
import { formatTileSet } from './set-json.ts';

const sample = (name) => readFileSync(new URL(`../../../e2e/samples/${name}`, import.meta.url), 'utf8');
const [SET, LAYOUT] = [sample('tile-set-1.json'), sample('tile-layout-1.json')];

describe('a set', () => {
  test('of version 1 still opens', () => {
    expect(withWarnings(parseTileSet, SET, { file: 'sets/pipes.json' })).toEqual({
      warnings: [],
      value: {
        name: 'Pipes',
        start: 'pump',
        apart: ['same', 'valve'],
        mates: [['in', 'out']],
        tiles: [
          { name: 'pump', count: 1, edges: ['F', 'out', 'F', 'F'], tags: ['valve'], image: { file: 'sets/pump.png' } },
          { name: 'pipe', weight: 2, edges: ['F', 'out', 'F', 'in'], rotate: false, joins: ['E', 'W'] },
          { name: 'lawn', edges: ['F', 'F', 'F', 'F'] },
        ],
      },
    });
  });

  test('reads back, whatever its names and labels are', () => {
    expect(parseTileSet(formatTileSet(baseSet))).toEqual(baseSet);
    const word = fc.oneof(
      fc.constantFrom('__proto__', 'a', ',', '1'),
      fc.string({ unit: 'binary', minLength: 1 }).map((text) => `<${text}>`.normalize()),
    );
    const tile = fc.record(
      { name: word, edges: fc.tuple(word, word, word, word), count: fc.nat() },
      { noNullPrototype: true },
    );
    const sets = fc.uniqueArray(tile, { minLength: 1, selector: ({ name }) => name }).map((tiles) => ({ tiles }));
    fc.assert(
      fc.property(sets, (set) => void expect(parseTileSet(formatTileSet(set))).toEqual(set)),
      { seed: 1 },
    );
  });

  test.each([
    '[{"name": "a", "edges": "CRFR", "count": 2, "tags": []}]',
    '// mine\n{“Tiles”: [{“Name”: “a”, “Edges”: “crfr”, “Quantity”: 2, “weight”: null},]}',
  ])('reads as people type it %#', (text) => {
    expect(withWarnings(parseTileSet, text)).toEqual({
      value: { tiles: [{ name: 'a', count: 2, edges: [...'CRFR'] }] },
      warnings: [],
    });
  });

  test('warns of a field that it does not know', () => {
    expect(withWarnings(parseTileSet, SET.replace('"count"', '"cuont"')).warnings).toEqual([
      expect.stringMatching(/line 8: Tile "pump" has a field "cuont"/),
    ]);
  });

  test.each([
    ['"version": 1', '"version": 9', /version 9, which is newer/],
    ['"FFFF"', '"FFF"', /line 10: Tile "lawn" has "FFF" as its edges/],
    ['"weight": 2', '"weight": -2', /line 9: Tile "pipe" has -2 as its "weight". Write a number from 0 up/],
    ['"rotate": false', '"rotate": "never"', /line 9: Tile "pipe".*true or false/],
    ['["E", "W"]', '["EW", "W"]', /line 9: Tile "pipe".*at most once/],
    ['"name": "lawn"', '"name": "pipe"', /line 10: Two tiles are named "pipe"/],
    ['"start": "pump"', '"start": "tap"', /line 4: .*"tap"/],
    ['[["in", "out"]]', '["in", "out"]', /line 6: .*pairs/],
    ['[["in", "out"]]', '[["in", "out"], ["in", "F"]]', /two mates/],
  ])('with %s as %s is refused', (right, wrong, cause) => {
    expect(refusal(parseTileSet, SET.replace(right, wrong))).toMatch(cause);
  });

  test('is read or refused when damaged', () => fuzzParser(parseTileSet, [SET, LAYOUT]));
});

describe('a layout', () => {
  test('with no rules has the start tile in its middle, if that is still to fill', () => {
    const startOf = (layout) => parseLayout(JSON.stringify(layout)).rules.start;
    expect(startOf({ cells: [['L', '?', null]] })).toEqual([1, 0]);
    expect(startOf({ cells: [['?', 'L', null]] })).toBeNull();
    expect(startOf({ cells: [['L', '?', null]], rules: { start: null } })).toBeNull();
    expect(startOf({ cells: [['?']], set: { tiles: [{ name: 'a', edges: 'FFFF' }] } })).toBeNull();
  });

  test('of version 1 still opens, with its set and rules', () => {
    const layout = parseLayout(LAYOUT);
    expect(layout.cells).toEqual([
      [{ tile: 'cap', rotation: 0 }, { tile: 'cap', rotation: 180 }, null],
      ['?', { tile: 'lawn', rotation: '?' }, '?'],
    ]);
    expect(layout.rules).toEqual({
      copies: 2,
      start: [0, 0],
      apart: [],
      border: 'F',
      openEdges: 1,
      connected: 'C',
      require: ['cap'],
    });
    expect(check(layout).status).toBe('legal');
    expect(parseLayout(formatLayout(layout, { seed: 5 }))).toEqual(layout);
  });

  test('needs only its cells', () => {
    const cells = [[{ tile: 'RCr', rotation: 90 }, '?', null, { tile: 'L', rotation: 0 }]];
    expect(parseLayout('{"cells": [["RCr@90", "?", null, {"tile": "l"}]]}')).toEqual(
      createLayout({ cells, rules: { start: [1, 0] } }),
    );
    expect(parseLayout(JSON.stringify(cells))).toEqual(createLayout({ cells, rules: { start: [1, 0] } }));
  });

  test('names its pictures from wherever it is saved', () => {
    const layout = createLayout({ set: parseTileSet(SET, { file: 'sets/pipes.json' }) });
    const imageIn = (options) => JSON.parse(formatLayout(layout, options)).set.tiles[0].image.file;
    expect(imageIn({ file: 'maps/new/a.json' })).toBe('../../sets/pump.png');
    expect(imageIn({ file: '../a.json', workingFolder: '/home/game' })).toBe('game/sets/pump.png');
    expect(imageIn({ file: 'D:\\a.json', workingFolder: 'C:\\game' })).toBe('C:/game/sets/pump.png');
    expect(imageIn({ workingFolder: '/home/game' })).toBe('/home/game/sets/pump.png');
  });

  test.each([
    ['"version": 1,\n  "seed"', '"version": 7,\n  "seed"', /layout has version 7/],
    ['"rotation":180', '"rotation":45', /line 7: Cell 1,0: "45" is not a rotation/],
    ['"tile":"lawn"', '"tile":"moor"', /line 8: Cell 1,1: .*"moor"/],
    [',null]', ']', /line 7: Row 0 has 2 cells, but the width is 3/],
    ['"width": 3', '"width": 501', /500x500/],
    ['"copies":2', '"copies":0', /line 10: .*"copies"/],
  ])('with %s as %s is refused', (right, wrong, cause) => {
    expect(refusal(parseLayout, LAYOUT.replace(right, wrong))).toMatch(cause);
  });

  test('is told from a set', () => {
    expect([SET, 'name,count\nL,1', LAYOUT, 'L ?'].map((text) => kindOfFile(text))).toEqual([
      'set',
      'set',
      'layout',
      'layout',
    ]);
    expect(refusal(parseLayout, SET)).toMatch(/set of tiles, not a layout/);
  });

  test('is read or refused when damaged', () => fuzzParser(parseLayout, [LAYOUT, '{"cells": [["L@90", "?"]]}']));
});

test('JSON may come in a code fence, with its numbers as text', () => {
  const text = '```json\n[{"name": "a", "edges": "CRFR", "count": "3", "weight": "0.5", "rotate": "no"}]\n```';
  expect(parseTileSet(text).tiles).toEqual([{ name: 'a', edges: [...'CRFR'], count: 3, weight: 0.5, rotate: false }]);
});

test('a set that keeps apart a tag which no tile has gets a warning', () => {
  const text = '{"apart": ["same", "towr"], "tiles": [{"name": "a", "edges": "FFFF", "tags": "tower"}]}';
  expect(withWarnings(parseTileSet, text).warnings).toEqual([expect.stringMatching(/"towr"/)]);
});

test('a layout carries its pins, and has none unless it was given some', () => {
  const layout = parseLayout('RFr RFr ?');
  const pinsOf = (pinned) => openLayout(formatLayout(layout, { pinned })).pinned;
  expect([pinsOf([[1, 0]]), pinsOf([]), pinsOf(undefined)]).toEqual([[[1, 0]], [], undefined]);
  const { value, warnings } = withWarnings(openLayout, '{"cells": [["L", "?"]], "pinned": [[1, 0]], "border": "F"}');
  expect(value.pinned).toEqual([]);
  expect(warnings).toEqual([expect.stringMatching(/"border" is ignored/), expect.stringMatching(/pin at 1,0/)]);
});
