import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { parseLayout } from '../notation/read.ts';
import { createLayout } from '../rules/create-layout.ts';
import { toText } from './text.ts';

const NAMES = { 107: '.', 173: 'C', 230: 'r', 196: '!' };

/** The map's dots as letters, without its rulers. */
function dotsOf(map) {
  return map
    .split('\n')
    .slice(1)
    .flatMap((line) => {
      const runs = [...line.matchAll(/38;5;(\d+)(?:;48;5;(\d+))?m(▀+)/g)];
      return [1, 2]
        .map((half) => runs.map((run) => (NAMES[run[half]] ?? '').repeat(run[3].length)).join(''))
        .filter(Boolean);
    });
}

test('the coloured map shows cities and roads as they lie', () => {
  expect(dotsOf(toText(parseLayout('RCr Rr@90'), { colour: true }))).toEqual([
    '.CCC...r..',
    '..C....r..',
    'rrrrrrr...',
    '..........',
    '..........',
  ]);
});

test('labels whose colours are alike still differ on the map', () => {
  const tiles = ['grass', 'green', 'forest', 'a', 'b'].map((name) => ({ name, edges: Array(4).fill(name) }));
  const map = toText(parseLayout('grass green forest a b', { set: { tiles } }), { colour: true });
  expect(new Set(map.match(/38;5;\d+/g)).size).toBe(5);
});

test('faults are marked at the corners of their cells', () => {
  const dots = dotsOf(toText(parseLayout('RFr RFr'), { colour: true, faults: [{ cells: [[1, 0]] }] }));
  expect([dots[0], dots[4]]).toEqual(['.....!...!', '.....!...!']);
});

test.each([7, 20, 70, 500])('a map %i cells wide fits the terminal', (width) => {
  const lines = stripVTControlCharacters(toText(createLayout({ width, height: 4 }), { colour: true })).split('\n');
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(80);
});
