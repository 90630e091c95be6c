import { expect, test } from 'vitest';
import { fuzzParser } from '../../core/fuzz.fixture.ts';
import { formatFen, parseFen, startPosition, VARIANTS } from '../index.ts';
import { randomPosition, seeds } from '../rules/games.fixture.ts';

test.each([
  ['B:B2,1:WK30,21', 'B:W21,K30:B1,2'],
  [' b : w 21 , k30 : b 01, 02 . ', 'B:W21,K30:B1,2'],
  ['[FEN “B:W21 K30:B1;2”]', 'B:W21,K30:B1,2'],
  ['W:W21-23:BK1-3', 'W:W21,22,23:BK1,K2,K3'],
  ['?:W21:B1', 'B:W21:B1'],
  ['W:Wa1,Kc1:Bb8', 'W:W29,K30:B1'],
  ['B:W29:B', 'B:W29:B'],
  ['W:W21:B1:H0:F12', 'W:W21:B1'],
])('%s is %s', (written, strict) => {
  expect(formatFen(parseFen(written))).toBe(strict);
});

test.each([
  ['X:W21:B1', /is not a FEN/],
  ['B:W21:R1', /"R1" in the FEN must start with W or B/],
  ['B:W33:B1', /no square 33.*international/],
  ['B:W0:B1', /no square 0/],
  ['B:W21:B21', /square 21 twice/],
  ['B:W24-21:B1', /Write 21-24/],
  ['B:Wa2:B1', /a2 is a light square/],
  ['B:Wi8:B1', /no square i8/],
  ['B:W2x:B1', /"2x" in the FEN is not a square/],
])('%s is refused', (fen, reason) => {
  expect(() => parseFen(fen)).toThrow(reason);
});

test.each([
  ['B:W3:B5', /White's man on 3 stands on his crowning row/],
  ['B:W21:W9', /all its pieces are of one colour/],
])('%s is read with a warning', (fen, message) => {
  const warnings = [];
  parseFen(fen, { onWarning: (warning) => warnings.push(warning.message) });
  expect(warnings).toEqual([expect.stringMatching(message)]);
});

test('each variant starts with its own first mover and board', () => {
  expect(parseFen('B:W21-32:B1-12')).toEqual(startPosition());
  expect(parseFen('W:W31-50:B1-20', { variant: 'international' })).toEqual(startPosition('international'));
  expect(VARIANTS.filter((variant) => startPosition(variant).turn === 'black')).toEqual(['english', 'pool']);
  expect(() => startPosition('chess')).toThrow(/no variant "chess"/);
});

test.each(VARIANTS)('any %s position survives a round trip', (variant) => {
  for (const random of seeds(50)) {
    const position = randomPosition(random, { variant });
    expect(parseFen(formatFen(position), { variant })).toEqual(position);
  }
});

test('a damaged FEN is read or refused', () => fuzzParser(parseFen, ['B:W21,K30:B1-4,K5-7.', 'W:Wa1,Kc1:Bb8:H0:F1']));
