import { expect, test } from 'vitest';
import { InputError, parsePosition, perft } from '../index.ts';

// The counts are those published with dctl's tests (rhalbersma/dctl). Depth 8 is where the variants' captures part.
test.each([
  ['english', '', 9, false, 3_963_680],
  ['pool', '', 8, false, 929_902],
  ['russian', '', 8, false, 929_905],
  ['russian', '', 8, true, 929_899],
  ['brazilian', '', 8, true, 907_830],
  ['italian', '', 8, false, 828_783],
  ['czech', '', 9, false, 3_963_671],
  ['international', '', 7, false, 1_049_442],
  ['international', 'B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46', 5, true, 87_195],
  ['international', 'W:B12,13,14,16,18,19,21,23,24,26:W25,27,28,30,32,33,34,35,37,38', 10, true, 88_050],
  ['international', 'W:WK31-50:BK1-20', 6, true, 37_589],
  ['international', 'W:W6-10:B41-45', 5, true, 86_351],
  ['italian', 'W:WK27,K28,17,20,9,K12,8:B21,24,K19,K13,14,K11,4', 6, false, 368_908],
])('%s %s to depth %i, merged: %s', (variant, fen, depth, mergeDuplicates, leaves) => {
  expect(perft(parsePosition(fen, { variant }), depth, { mergeDuplicates })).toBe(leaves);
});

test('two paths to one position count once when merged', () => {
  const position = parsePosition('B:W14,15,22,23:BK10');
  expect([perft(position, 1), perft(position, 1, { mergeDuplicates: true }), perft(position, 2)]).toEqual([2, 1, 0]);
});

test('depth 0 is the position itself, and other depths must be whole', () => {
  const position = parsePosition('', { variant: 'czech' });
  expect(perft(position, 0)).toBe(1);
  for (const depth of [-1, 1.5, Number.NaN, 101]) expect(() => perft(position, depth)).toThrow(InputError);
});
