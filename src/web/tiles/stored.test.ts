import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { fuzzParser } from '../../core/fuzz.fixture.ts';
import { baseSet, createLayout, solve } from '../../tiles/index.ts';
import { formatLink, parseLink } from '../common/formats.ts';
import { formatMap, LINK, linkFields, parseMap } from './stored.ts';

const names = ['/', '?', 'deep "water"', '“a” @90', '#1,2'];
const set = { name: 'Odd', tiles: names.map((name) => ({ name, edges: ['a', 'b c', 'a', 'none'] })) };
const odd = {
  layout: createLayout({
    set,
    cells: [names.map((tile) => ({ tile, rotation: 90 })), [null, '?', { tile: '?', rotation: '?' }, '?', null]],
    rules: { border: 'none', openEdges: 2, require: ['/'] },
  }),
  pinned: [
    [4, 0],
    [2, 1],
  ],
};
const plain = {
  layout: createLayout({ cells: [['?', { tile: 'Rr', rotation: 180 }]] }),
  pinned: [[1, 0]],
};

const toLink = (map) => formatLink(linkFields(map), LINK);
const fromLink = (query) => parseMap(parseLink(query, LINK));

test('a map comes back from its link with its set, rules and pins, whatever its tiles are called', () => {
  expect(fromLink(toLink(odd))).toEqual(odd);
  expect(fromLink(toLink(plain)).layout.set).toBe(baseSet);
});

test('the link to a challenge is short enough for a chat', async () => {
  const { layout } = await solve(createLayout({ width: 9, height: 8 }), { seed: 1 });
  expect(toLink({ layout, pinned: [] }).length).toBeLessThan(700);
});

test('a link that is cut short anywhere is refused', () => {
  const link = toLink(plain);
  for (let end = 0; end < link.length; end++) expect(() => fromLink(link.slice(0, end))).toThrow(InputError);
});

test('damaged fields give a map or an InputError', () =>
  fuzzParser(
    (text) => parseMap(LINK.read(Object.fromEntries(text.split('\n').map((line) => line.split('='))))),
    [odd, plain].map((map) =>
      Object.entries(formatMap(map))
        .map((field) => field.join('='))
        .join('\n'),
    ),
  ));

test('a link keeps borders by side, wrapping and paths, and only then has version 2', () => {
  const mapWith = (rules) => ({ layout: createLayout({ size: 3, rules }), pinned: [] });
  const map = mapWith({ border: 'north=C', wrap: 'x', paths: 'R:0,0:2,2' });
  expect(fromLink(toLink(map))).toEqual(map);
  expect([toLink(map), toLink(mapWith({ border: 'F' }))].map((link) => link.slice(0, 4))).toEqual(['v=2&', 'v=1&']);
});

test('a link of version 2 still opens', () => {
  const link = readFileSync(new URL('../../../e2e/samples/tiles-link-2.txt', import.meta.url), 'utf8');
  const { layout, pinned } = fromLink(link.trim().split('?')[1]);
  expect([layout.set.sample.pattern, layout.rules.wrap, pinned]).toEqual([2, 'x', [[1, 1]]]);
});
