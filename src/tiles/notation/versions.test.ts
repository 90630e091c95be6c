// Files of version 2, as it was first written. Those of version 1 are opened beside their readers' other tests.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check, PlayGame, parseLayout, parseTileSet, toText } from '../index.ts';

const sample = (name) => readFileSync(new URL(`../../../e2e/samples/${name}`, import.meta.url), 'utf8');

test('a set with lists of neighbours', () => {
  expect(parseTileSet(sample('tile-set-2.json')).pairs.join(' ')).toBe('sea,sea sea,sand sand,sand');
});

test.each([
  ['tile-layout-2.json', parseLayout],
  ['tiled-map-2.tmj', parseLayout],
  ['tiles-state-2.json', (text) => PlayGame.restore(JSON.parse(text)).state.layout],
])('%s has its sample and its rules', (name, open) => {
  const layout = open(sample(name));
  expect(layout.set.sample).toMatchObject({ pattern: 2, symmetry: 8, rows: [[...'~~~'], [...'~xx'], [...'~xx']] });
  expect(layout.rules).toMatchObject({
    borders: { north: '~' },
    wrap: 'x',
    paths: [{ label: 'x', from: [1, 1], to: [2, 2] }],
  });
  expect([toText(layout), check(layout).status]).toEqual(['~~~\n~xx\n~xx', 'legal']);
});
