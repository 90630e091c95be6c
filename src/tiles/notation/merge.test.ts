import { expect, test } from 'vitest';
import { mergeTileSets } from './merge.ts';
import { refusal, withWarnings } from './read.fixture.ts';

const setOf = (names, about = {}) => ({ tiles: names.map((name) => ({ name, edges: [...'abab'] })), ...about });

test('a name that is taken gets the name of its set, and the last start wins', () => {
  const sets = [
    setOf(['x', 'y'], { name: 'one', start: 'x', apart: ['same'] }),
    setOf(['x', 'z'], { name: 'the river', start: 'x', apart: ['arms', 'same'] }),
    setOf(['x'], { name: 'the river' }),
    setOf(['y']),
  ];
  const { value, warnings } = withWarnings(mergeTileSets, sets);
  expect(value.tiles.map(({ name }) => name)).toEqual(['x', 'y', 'the-river/x', 'z', 'the-river-2/x', 'set4/y']);
  expect([value.start, value.apart]).toEqual(['the-river/x', ['same', 'arms']]);
  expect(warnings).toEqual([expect.stringContaining('the-river/x')]);
});

test('mates are merged, and must agree', () => {
  const mated = (...pair) => setOf([pair.join('')], { mates: [pair] });
  expect(mergeTileSets([mated('a', 'b'), mated('b', 'a')]).mates).toEqual([['a', 'b']]);
  expect(refusal(mergeTileSets, [mated('a', 'b'), mated('a', 'c')])).toMatch(/"a" matches "b" in one set and "c"/);
  expect(withWarnings(mergeTileSets, [setOf(['plain']), mated('a', 'b')]).warnings.join()).toMatch(/a and b.*itself/);
});

test('the limit holds for the sum', () => {
  const big = setOf(Array.from({ length: 3000 }, (_, index) => `t${index}`));
  expect(refusal(mergeTileSets, [big, big])).toMatch(/6,000.*4,096/);
});
