import * as v from 'valibot';
import { expect, test } from 'vitest';
import { misuses } from './arguments.fixture.ts';
import { argument, oneOf, optionsOf, searchOptions, whole } from './arguments.ts';

const SIZE = v.object({ width: whole(1, 9), height: whole(1) }, 'a size');
const OPTIONS = { ...searchOptions(), level: oneOf(['easy', 'hard']), side: v.nullable(v.string()) };

test('a wrong argument is named, down to its field, with what would be right', () => {
  expect(() => argument('size', SIZE, 'big')).toThrow('The argument "size" must be a size, not "big".');
  expect(() => argument('size', SIZE, { width: 10 })).toThrow(
    '"size.width" must be a whole number from 1 to 9, not 10.',
  );
  expect(() => argument('size', SIZE, { width: 1 })).toThrow('"size.height" is missing');
  expect(() => optionsOf('UUUU', OPTIONS)).toThrow('an object such as { seconds, steps, seed }, not "UUUU"');
  expect(() => optionsOf({ level: 'odd' }, OPTIONS)).toThrow('"level" must be "easy" or "hard", not "odd"');
});

test('a plain meaning is taken, and null is the default unless it has a meaning', () => {
  const given = { seconds: null, seed: '7', level: 'Hard', side: null, steps: Infinity };
  expect(optionsOf(given, OPTIONS)).toEqual({ seed: 7, level: 'hard', side: null, steps: Infinity });
});

test('an unknown option is warned of, and does not throw', () => {
  const warnings = [];
  optionsOf({ size: 4, onWarning: ({ message }) => warnings.push(message) }, { seed: whole(0) });
  expect(warnings).toEqual(['The option "size" is ignored. The options are seed and onWarning.']);
  expect(optionsOf({ size: 4 }, OPTIONS)).toEqual({});
});

test('the misuse test finds a crash, an unsound result and an export that it does not know', async () => {
  const area = (size) => `${argument('size', SIZE, size).width} wide`;
  const samples = { area: [{ width: 2, height: 3 }] };
  expect(await misuses({ area }, samples)).toEqual([]);
  const faults = (await misuses({ area: (size) => `${size.width} wide`, extra: area }, samples)).join('\n');
  for (const fault of ['TypeError', 'unsound', 'extra has no sample']) expect(faults).toContain(fault);
});
