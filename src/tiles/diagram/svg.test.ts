import { parseXml } from '@rgrove/parse-xml';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createLayout } from '../rules/create-layout.ts';
import { baseSet } from '../rules/tile-set.ts';
import { styleLabels } from './labels.ts';
import { anyLandscapeTile, layoutOf } from './layouts.fixture.ts';
import { toSheetSvg, toSvg } from './svg.ts';

const timesUsed = (svg, sprite) => svg.match(new RegExp(`href="#bw-${sprite}`, 'g'))?.length ?? 0;
const drawingOf = (tile) => toSvg(layoutOf('t', { tiles: [{ name: 't', ...tile, edges: [...tile.edges] }] }));

describe('toSvg', () => {
  test('is 120 pixels a tile, unless the set or the caller says otherwise', () => {
    expect(toSvg(createLayout({ width: 9, height: 8 }))).toContain('width="1080" height="960"');
    expect(toSvg(layoutOf('L L'), { tileSize: 50 })).toContain('width="100" height="50"');
    expect(toSvg(layoutOf('L L', { ...baseSet, tileSize: 16 }))).toContain('width="32" height="16"');
  });

  test('refuses too large a picture, with the size that fits', () => {
    expect(() => toSvg(createLayout({ width: 240, height: 100 }))).toThrow(/16,384.*--tile-size 68/);
    for (const tileSize of [0, 1.5, Number.NaN])
      expect(() => toSvg(layoutOf('L'), { tileSize })).toThrow(/whole number/);
  });

  test('draws a tile from its features, whatever its name', () => {
    const withoutIds = (name) =>
      toSvg(layoutOf(name, { tiles: [{ name, edges: [...'CRFR'] }] })).replace(/bw-\w+/g, '');
    expect(withoutIds('L')).toBe(withoutIds('Cccc+'));
  });

  test.each([
    [
      { edges: 'FFRF', tags: ['monastery'] },
      { monastery: 1, well: 0 },
    ],
    [{ edges: 'FRRR' }, { well: 1, gate: 0, monastery: 0 }],
    [{ edges: 'FRRR', joins: ['ESW'] }, { well: 0 }],
    [{ edges: 'CRRR' }, { well: 1, gate: 0 }],
    [
      { edges: 'CCRC', tags: ['arms'] },
      { gate: 1, arms: 1, well: 0 },
    ],
    [
      { edges: 'RCRC', joins: ['EW', 'N', 'S'] },
      { gate: 2, arms: 0 },
    ],
    [{ edges: 'CFFC' }, { 'tower-corner': 2 }],
    [{ edges: 'CFFC', joins: ['N', 'W'] }, { 'tower-corner': 3 }],
    [
      { edges: 'CCCC', tags: ['cathedral'] },
      { cathedral: 1, 'tower-corner': 0 },
    ],
    [{ edges: 'FRFR', tags: ['inn'] }, { inn: 1 }],
    [
      { edges: 'FFIF', tags: ['spring'] },
      { spring: 1, boat: 0 },
    ],
    [
      { edges: 'FRFR', tags: ['garden'] },
      { garden: 1, volcano: 0 },
    ],
    [
      { edges: 'FFIF', tags: ['volcano'] },
      { volcano: 1, boat: 1 },
    ],
    [{ edges: 'CFIF' }, { gate: 1, boat: 0 }],
    [{ edges: 'FFIF' }, { spring: 0, boat: 1 }],
  ])('%j shows %j', (tile, expected) => {
    const svg = drawingOf(tile);
    for (const [sprite, count] of Object.entries(expected)) expect(timesUsed(svg, sprite), sprite).toBe(count);
  });

  test('any edges, joins and tags make a sound drawing', () => {
    const property = fc.property(anyLandscapeTile, (tile) => {
      const svg = drawingOf(tile);
      expect(svg).not.toMatch(/NaN|undefined|Infinity/);
      const defined = new Set(svg.match(/(?<= id=")[^"]+/g));
      expect(svg.match(/(?<=href="#)[^"]+/g).filter((id) => !defined.has(id))).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 60) });
  });

  test('defines a tile once for each of its five looks, however large the map', () => {
    const rows = Array(30).fill(Array(30).fill('L').join(' '));
    expect(toSvg(layoutOf(rows.join('\n'))).match(/<symbol/g)).toHaveLength(5);
  });

  test('keeps markup in names as text', () => {
    const set = { name: '<script>&', tiles: [{ name: '"/><script>', edges: ['<a>', '&', '__proto__', '\0'] }] };
    for (const svg of [toSheetSvg(set), toSvg(layoutOf('"/><script>', set))]) {
      expect(parseXml(svg).root.name).toBe('svg');
      expect(svg).not.toContain('<script');
    }
  });

  test('a C among other letters is no city', () => {
    const tiles = ['CCCC', 'ABCD', 'DEFA'].map((name) => ({ name, edges: [...name] }));
    expect(timesUsed(toSvg(layoutOf('CCCC', { tiles })), 'house')).toBe(0);
  });
});

test('every label has its own colour, and mates share one but differ in shape', () => {
  const tiles = Array.from({ length: 40 }, (_, index) => ({
    name: `${index}`,
    edges: [`${index}`, 'head', 'tail', 'sea'],
  }));
  const styles = styleLabels({ tiles, mates: [['head', 'tail']] });
  expect(new Set([...styles.values()].map(({ colour }) => colour)).size).toBe(42);
  expect(styles.get('head')).toEqual({ ...styles.get('tail'), shape: 'point' });
  expect(styles.get('tail').shape).toBe('notch');
});

test('a sheet shows every tile, and is refused when too large', () => {
  expect(toSheetSvg(baseSet).match(/<symbol/g)).toHaveLength(24);
  expect(() => toSheetSvg(baseSet, { tileSize: 5000 })).toThrow(/--tile-size 2214/);
});
