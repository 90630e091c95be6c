import { expect, test } from 'vitest';
import { fuzzParser } from './fuzz.fixture.ts';
import { parseJson } from './json.ts';

test.each(['\ufeff{"a":[1]}', '{"a":[1,],}', '// mine\r\n{"a":/* one */[1]}', '{“a”:\u00a0[1]}'])(
  'reads %j',
  (text) => {
    expect(parseJson(text)).toEqual({ a: [1] });
  },
);

test('curly quotes inside a string stay', () => {
  expect(parseJson('["“a”",]')).toEqual(['“a”']);
});

test('a mistake has its place and its cure', () => {
  expect(() => parseJson('{\n  "a": 1\n  "b": 2\n}')).toThrow(
    expect.objectContaining({ line: 3, column: 3, message: expect.stringContaining('add a comma') }),
  );
  expect(() => parseJson('['.repeat(100_000))).toThrow(/nested too deeply/);
});

test('damaged JSON gives a value or an InputError', () =>
  fuzzParser(parseJson, ['{"a":[1,2.5,{"b":"c\\n"}],"d":null}']));

test.each([
  ['[', '1', ']'],
  ['{"a":', '1', '}'],
  ['[', '1,', ']'],
])('%s%s%s may nest 500 deep and no more', (open, middle, close) => {
  const nested = (depth) => open.repeat(depth) + middle + close.repeat(depth);
  expect(JSON.stringify(parseJson(nested(500)))).toBe(nested(500).replace(',', ''));
  for (const depth of [501, 20_000]) expect(() => parseJson(nested(depth))).toThrow(/limit is 500 levels/);
});
