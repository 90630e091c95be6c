import { describe, expect, test } from 'vitest';
import {
  currentPosition,
  formatFen,
  legalMoves,
  parseFen,
  parseGame,
  parsePosition,
  play,
  takeBack,
} from '../index.ts';
import { RULESETS, randomPosition, seeds, writtenMoves } from './games.fixture.ts';
import { movesFrom } from './moves.ts';
import { referenceMoves } from './reference.fixture.ts';

const movesOf = (fen, variant) => writtenMoves(parseFen(fen, { variant })).sort();

test.each(RULESETS)('moves agree with a plain reading of the rules: %o', (ruleset) => {
  let longest = 0;
  for (const random of seeds(200)) {
    const position = randomPosition(random, ruleset);
    const moves = legalMoves(position);
    const keys = moves.map(({ path, captures, crowns }) => [path[0], ...captures, path.at(-1)] + (crowns ? 'K' : ''));
    // A Frisian king can jump the same pieces in the same order along other lines.
    const distinct = /^fr/.test(ruleset.variant) ? [...new Set(keys)] : keys;
    expect(distinct.sort(), formatFen(position)).toEqual(referenceMoves(position));
    const byPiece = [...position.board].flatMap((_, index) => movesFrom(position, index + 1));
    expect(byPiece).toEqual(moves);
    longest = Math.max(longest, ...moves.map(({ captures }) => captures.length));
  }
  expect(longest).toBeGreaterThan(ruleset.variant === 'breakthrough' ? 2 : 3);
});

describe('English', () => {
  test('a king circles back over its own square, by either path, and survives a take-back', () => {
    expect(movesOf('B:W14,15,22,23:BK10')).toEqual(['10x17x26x19x10', '10x19x26x17x10']);
    const game = parseGame('B:W14,15,22,23:BK10 10x17x26x19x10');
    expect(formatFen(currentPosition(game))).toBe('W:W:BK10');
    expect(formatFen(currentPosition(takeBack(game)))).toBe('B:W14,15,22,23:BK10');
  });

  test('crowning ends the move', () => {
    expect(movesOf('B:W26,27:B22')).toEqual(['22x31']);
    expect(formatFen(parsePosition('B:W26,27:B22 22x31'))).toBe('W:W27:BK31');
  });

  test('the shorter capture may be chosen', () => {
    expect(movesOf('B:W14,15,23:B10')).toEqual(['10x17', '10x19x26']);
  });

  test('playing a move leaves the position as it was', () => {
    const position = Object.freeze(parseFen('B:W14:B10'));
    expect(formatFen(play(position, legalMoves(position)[0]))).toBe('W:W:B17');
    expect(formatFen(position)).toBe('B:W14:B10');
  });
});

describe('the other variants', () => {
  test('a man who passes the far row is crowned only in Russian', () => {
    const fen = 'W:Wb6:Bc7,e7';
    expect(movesOf(fen, 'russian')).toEqual(['b6:d8:f6', 'b6:d8:g5', 'b6:d8:h4']);
    expect(movesOf(fen, 'czech')).toEqual(['b6xd8']);
    for (const variant of ['pool', 'brazilian']) {
      expect(formatFen(parsePosition(`${fen} b6xf6`, { variant }))).toBe('B:W11:B');
    }
  });

  test("a flying king's stops between two captures on one line are one move", () => {
    expect(movesOf('W:WK46:B19,37', 'international')).toEqual(['46x32x10', '46x32x14', '46x32x5']);
  });

  test('the most pieces must be taken in Brazilian, but not in Russian', () => {
    const fen = 'W:Wc3:Bb4,d4,f6';
    expect(movesOf(fen, 'brazilian')).toEqual(['c3xe5xg7']);
    expect(movesOf(fen, 'russian')).toEqual(['c3:a5', 'c3:e5:g7']);
  });

  test("in Czech a king's capture goes first, however short", () => {
    expect(movesOf('W:Wa1,Kh2:Bb2,d4,g3,e5,d6', 'czech')).toEqual(['h2xf4']);
  });

  test.each([
    ["a man can't take a king", 'W:W22:BK18', ['22-19']],
    ['the most pieces', 'W:W22,K24:B18,10,20', ['22x13x6']],
    ['then with a king', 'W:W22,K24:B18,20', ['24x15']],
    ['then the most kings', 'W:WK22:BK18,19', ['22x13']],
    ['then a king soonest', 'W:WK22:BK18,10,19,K12', ['22x13x6']],
  ])('Italian: %s', (_, fen, moves) => {
    expect(movesOf(fen, 'italian')).toEqual(moves);
  });
});
