import { describe, expect, test } from 'vitest';
import {
  currentPosition,
  formatFen,
  legalMoves,
  PlayGame,
  parseFen,
  parseGame,
  parsePosition,
  perft,
  play,
  takeBack,
} from '../index.ts';
import { RULESETS, randomPosition, seeds, writtenMoves } from './games.fixture.ts';
import { movesFrom } from './moves.ts';
import { referenceMoves } from './reference.fixture.ts';

const movesOf = (fen, variant) => writtenMoves(parseFen(fen, { variant })).sort();

// A Frisian king has so many paths that the second opinion is slow.
const isFrisian = ({ variant }) => variant.startsWith('fr');

test.each(RULESETS)('moves agree with a plain reading of the rules: %o', (ruleset) => {
  let longest = 0;
  for (const random of seeds(isFrisian(ruleset) ? 50 : 200)) {
    const position = randomPosition(random, ruleset);
    const moves = legalMoves(position);
    const keys = moves.map(({ path, captures, crowns }) => [path[0], ...captures, path.at(-1)] + (crowns ? 'K' : ''));
    // A Frisian king can jump the same pieces in the same order along other lines.
    const distinct = isFrisian(ruleset) ? [...new Set(keys)] : keys;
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

// The counts are those published with dctl's tests, and for Turkish with kish's.
test.each([
  ['spanish', 7, false, 177_532],
  ['portuguese', 6, false, 36_473],
  ['frisian', 6, false, 103_584],
  ['frisian', 6, true, 102_431],
  ['turkish', 5, false, 85_090],
])('%s has the published lines of %i moves, merged: %s', (variant, depth, mergeDuplicates, leaves) => {
  expect(perft(parsePosition('', { variant }), depth, { mergeDuplicates })).toBe(leaves);
});

test.each([
  ['spanish', 'W:W1,2,3,4,5,6,7,8,9,10,11,12:B21,22,23,24,25,26,27,28,29,30,31,32'],
  ['frysk', 'W:W46-50:B1-5'],
  ['turkish', 'W:Wa3-56:Ba7-24'],
])('%s starts from %s', (variant, fen) => {
  expect(parsePosition('', { variant })).toEqual(parseFen(fen, { variant }));
});

describe('Frisian', () => {
  const variant = 'frisian';
  const THREE_STEPS = 'W:WK46,K50,45:B1,2 46-41 1-6 41-36 2-8 36-47 8-12';
  const origins = (position) => [...new Set(legalMoves(position).map(({ path }) => path[0]))];

  test.each([
    ['a king is worth more than a man', 'W:W46,50:B41,K44', ['50x39']],
    ['and less than two', 'W:W46,50:B41,32,K45,K44', ['46x37x28']],
    ['at equal value the king captures', 'W:W46,K49:B41,40', ['49x35']],
  ])('%s', (_, fen, moves) => {
    expect(movesOf(fen, variant)).toEqual(moves);
  });

  test('a king rests after three steps in a row, until another piece has moved', () => {
    const resting = parsePosition(THREE_STEPS, { variant });
    expect(resting.kingRuns).toEqual({ white: { square: 47, moves: 3 } });
    expect(origins(resting)).toEqual([45, 50]);
    expect(parsePosition(`${THREE_STEPS} 45-40`, { variant })).not.toHaveProperty('kingRuns');
    expect(parsePosition(`${THREE_STEPS} 50-44`, { variant }).kingRuns).toEqual({ white: { square: 44, moves: 1 } });
  });

  test('a resting king still captures, and is free once its last man is gone', () => {
    expect(movesOf('W:WK47,45:B20:+0+347', variant)).toEqual(['47x15']);
    expect(parsePosition('B:WK47,24:B19:+0+347 19x30', { variant })).toEqual(parseFen('W:WK47:B30', { variant }));
    expect(parsePosition('W:WK46:B1 46-41', { variant })).not.toHaveProperty('kingRuns');
  });

  test('the count survives a FEN and a saved game, and a false one is refused', () => {
    const resting = parsePosition(THREE_STEPS, { variant });
    expect(formatFen(resting)).toBe('W:W45,K47,K50:B6,12:+0+347');
    expect(parseFen('W:W45,K47,K50:B6,12:H0:F4:+0+347', { variant })).toEqual(resting);
    expect(formatFen(parseFen('W:W45:B1,K2:+2+0', { variant }))).toBe('W:W45:B1,K2:+202+0');
    const stored = JSON.parse(JSON.stringify(new PlayGame({ game: resting, engine: null }).state));
    expect(PlayGame.restore(stored).state.position).toEqual(resting);
    expect(() => parseFen('W:W21:B1:+0+0')).toThrow('Choose the variant frisian');
    expect(() => legalMoves({ ...resting, kingRuns: { white: { square: 45, moves: 1 } } })).toThrow('kingRuns');
  });
});

describe('Turkish', () => {
  test('a king crosses the square of a piece that it has taken', () => {
    expect(movesOf('W:WKc1:Bc3,d5,e4,d3,a4,b3', 'turkish')).toContain('c1xc5xe5xe3xc3xa3xa5');
  });

  test('a man who reaches the far row goes on as a man, and is then crowned', () => {
    expect(formatFen(parsePosition('W:Wb6:Bb7,c8,g8 b6xb8xd8', { variant: 'turkish' }))).toBe('B:WK4:B7');
  });
});
