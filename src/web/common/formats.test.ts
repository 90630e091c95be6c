import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { fuzzParser } from '../../core/fuzz.fixture.ts';
import { storedFormat } from '../../core/stored.ts';
import { formatLink, formatSave, parseLink, parseSave } from './formats.ts';

const [V1, V2] = [1, 2].map((version) => storedFormat({ name: 'value', version, schema: v.unknown() }));
const longFields = { layout: 'RCr@90 CC.2 ? . '.repeat(400) };

test('any text survives a link, short or long', () => {
  const text = fc.string({ unit: 'binary', size: 'large' });
  fc.assert(
    fc.property(fc.record({ board: text, goal: text }, { noNullPrototype: true }), (fields) => {
      const { hash } = new URL(`http://localhost/#${formatLink(fields, V1)}`);
      expect(parseLink(hash.slice(1), V1)).toEqual(fields);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a short link is readable and a long one is compressed', () => {
  expect(formatLink({ board: '4 1 3/7 2 5/0 8 6' }, V1)).toBe('v=1&board=4+1+3/7+2+5/0+8+6');
  expect(formatLink(longFields, V1)).toMatch(/^v=1&z=[\w-]{1,200}$/);
});

test('a compressed link that is cut short anywhere is refused', () => {
  const link = formatLink(longFields, V1);
  for (let length = 'v=1&z='.length; length < link.length - 2; length++) {
    expect(() => parseLink(link.slice(0, length), V1), `${length} characters`).toThrow('damaged or cut short');
  }
});

test('a small link that would inflate past the limit is refused', () => {
  expect(() => parseLink(formatLink({ layout: 'a'.repeat(9 * 2 ** 20) }, V1), V1)).toThrow('limit of 8 MB');
});

test('a newer version is refused by name', () => {
  expect(() => parseLink('v=2&board=1', V1)).toThrow('newer version');
  expect(() => parseSave(formatSave({}, V2), V1)).toThrow('newer version');
  expect(parseSave(formatSave({ moves: 3 }, V1), V2)).toEqual({ moves: 3 });
});

test('damage gives a value or an input error', async () => {
  await fuzzParser((text) => parseLink(text, V1), [formatLink(longFields, V1), formatLink({ board: '1 2/3 0' }, V1)]);
  await fuzzParser((text) => parseSave(text, V1), [formatSave({ game: [1, 2] }, V1)]);
});
