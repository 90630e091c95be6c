import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzzParser } from '../../core/fuzz.fixture.ts';
import { toText } from '../diagram/text.ts';
import { createLayout } from '../rules/create-layout.ts';
import { refusal, withWarnings } from './read.fixture.ts';
import { parseLayout } from './read.ts';

const CELLS = [
  [{ tile: 'RCr', rotation: 270 }, '?', { tile: 'Cccc+', rotation: 0 }],
  [null, { tile: 'LR', rotation: '?' }, '?'],
];

const FORMS = [
  'RCr@270 ? Cccc+\n. LR@? ?',
  '\ufeff# A corner\r\n\r\n  rcr@-90\t?\tcccc+@0 \r\n.\u00a0lr@? ? # more\r\n',
  'RCr @ 270° ? Cccc+ / . LR@? ?',
  '"RCr@270","?",“Cccc+”\n,,\n.;LR@?;?',
  '```\n| RCr@270 | ? | Cccc+ |\n|---|---|---|\n| . | LR@? | ? |\n```',
];

test.each(FORMS)('reads a grid as people type it %#', (text) => {
  expect(parseLayout(text)).toEqual(createLayout({ cells: CELLS }));
});

test('a grid is written in columns', () => {
  expect(toText(createLayout({ cells: CELLS }))).toBe('RCr@270 ?    Cccc+\n.       LR@? ?');
});

test('a grid reads back, whatever its tiles are named', () => {
  const awkward = fc.constantFrom(...'?./#@" ,|-[{<“\n\u001b\\', '__proto__', '@90', '//', 'a', '```', '😀');
  const name = fc.array(awkward, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(''));
  const roundTrip = fc.property(
    fc.uniqueArray(name, { minLength: 1 }),
    fc.constantFrom(0, 90, '?'),
    (names, rotation) => {
      const set = { tiles: names.map((each) => ({ name: each, edges: [...'FFFF'] })) };
      const layout = createLayout({ set, cells: [names.map((tile) => ({ tile, rotation }))] });
      expect(parseLayout(toText(layout), { set })).toEqual(layout);
    },
  );
  fc.assert(roundTrip, { seed: 1, numRuns: 300 });
});

test.each([
  ['L ?\n? Zzz', /line 2, column 3: .*"Zzz"/],
  ['L  @ 90  L@45', /line 1, column 10: "45" is not a rotation/],
  ['L ? ?\n\n? ?', /line 3: This row has 2 cells, but the first has 3/],
  ['L,,?\nL,?,', /line 1, column 3: .*empty/],
  ['# nothing\n', /empty/],
  ['? '.repeat(100_000), /500x500/],
  ['?\n'.repeat(501), /500x500/],
])('refuses a mistake with its place %#', (text, cause) => {
  expect(refusal(parseLayout, text)).toMatch(cause);
});

test('damaged grids are read or refused', () => fuzzParser(parseLayout, FORMS));

test('a title above the grid is skipped with a warning, but a row of mistyped names is refused', () => {
  expect(withWarnings(parseLayout, 'sep=;\nMy map;;\nRCr@270;?;Cccc+\n.;LR@?;?')).toEqual({
    value: createLayout({ cells: CELLS }),
    warnings: ['line 2: "My map" was taken for a title.'],
  });
  expect(refusal(parseLayout, 'Zzz Yyy\n? ?')).toMatch(/no tile "Zzz"/);
});

test.each([',L,C\nC,L,', '\tL\tC\nC\tL\t', 'L\t\tC\nC\tL\t', '| | L |\n| C | |', `L,${' '.repeat(20)},C`])(
  'an empty cell is not closed up: %j',
  (text) => expect(() => parseLayout(text)).toThrow(/A cell is empty/),
);

test('an empty margin is left out with a warning, and tabs may line up columns', () => {
  const warnings = [];
  const read = (text) => parseLayout(text, { onWarning: ({ message }) => warnings.push(message) });
  expect(read('RCr@90\tL\nL\t\tC')).toEqual(read(',RCr@90,L,\n,,,\n,L,C,'));
  expect(warnings).toEqual([expect.stringMatching(/wholly empty/)]);
});
