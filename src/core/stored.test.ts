import * as v from 'valibot';
import { expect, test } from 'vitest';
import { storedFormat } from './stored.ts';

const spec = {
  name: 'map',
  version: 2,
  schema: v.object({ seed: v.number(), names: v.optional(v.array(v.string())) }),
};
const SAVE = storedFormat(spec);
const TYPED = storedFormat({ ...spec, isEditable: true });

test('every version up to the present one is read', () => {
  for (const version of [undefined, 1, 2]) expect(SAVE.read({ version, seed: 7 })).toEqual({ seed: 7 });
});

test('a newer version is named before its shape is judged, wherever it is written', () => {
  expect(() => SAVE.read({ version: 3 })).toThrow('This map has version 3, which is newer');
  expect(() => SAVE.read({ seed: 7 }, { version: '3' })).toThrow('newer version');
  expect(() => SAVE.read({ version: 'one', seed: 7 })).toThrow('It is damaged');
});

test('a mistake in what people type gets its cure and line, and in a save it is damage', () => {
  const data = { seed: 7, names: ['a', 3] };
  expect(() => SAVE.read(data)).toThrow('The map is damaged or cut short: its "names" is missing or wrong.');
  expect(() => SAVE.read(null)).toThrow('The map is damaged or cut short.');
  expect(() => TYPED.read(data, { locate: (path) => ({ line: path.length }) })).toThrow(
    expect.objectContaining({ message: 'The map has 3 as its "names". Write text in quotes.', line: 2 }),
  );
});
