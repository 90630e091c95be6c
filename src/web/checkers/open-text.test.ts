import { expect, test } from 'vitest';
import { parsePdn } from '../../checkers/index.ts';
import { openingOf } from './open-text.ts';

test.each([
  ['B: W 21-32: B 1-4, 9', 'position'],
  ['"WHITE B1" "BLACK A3"', 'position'],
  ['B:W21:B1.\n1. 1-5', 'game'],
  ['{"moves": ["11-15"]}', 'game'],
  ['32-28 19-23', 'pdn'],
  ['[Event "Club A"] 1. 11-15 *', 'pdn'],
])('%j opens as a %s', async (text, kind) => {
  expect(Object.keys(await openingOf(text, 'english'))).toEqual([kind]);
});

test('a list opens as games, of the variant that it fits, and a bad line costs only itself', async () => {
  const { pdn } = await openingOf('# Two\nW:W46:B5\nnonsense\nW:W50:B1 50-45\n', 'english');
  expect(parsePdn(pdn)).toMatchObject([
    { pdn: { tags: { Event: 'Position 1' }, start: { variant: 'international' } } },
    { status: 'invalid' },
    { pdn: { line: { nodes: [{ move: { path: [50, 45] } }] } } },
  ]);
});
