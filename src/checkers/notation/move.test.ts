import { expect, test } from 'vitest';
import { fuzzParser } from '../../core/fuzz.fixture.ts';
import { formatMove, legalMoves, parseMove, parsePosition, play } from '../index.ts';
import { RULESETS, randomPosition, seeds } from '../rules/games.fixture.ts';

const read = (text, move, variant) => {
  const position = parsePosition(text, { variant });
  return formatMove(position, parseMove(position, move));
};

test.each(['9-14', '09-14', '9x14', '9:14', '9 14', ' 9 – 14 ', '9X14!?', 'b6-c5', 'B6C5'])('"%s" is 9-14', (move) => {
  expect(read('', move)).toBe('9-14');
});

test('a capture may be short, and a flying king may be said to stop anywhere on its line', () => {
  expect(read('B:W14,22:B10', '10x26')).toBe('10x17x26');
  expect(read('W:WK46:B19,37', '46x23x5', 'international')).toBe('46x32x5');
  expect(read('W:WK4:B13,20,32,37', '4x31x15', 'international')).toBe('4x31x42x15');
});

test('an ambiguous capture lists its readings, and is written in full', () => {
  expect(() => read('B:W14,15,22,23:B10', '10x26')).toThrow('10x26 is ambiguous: write 10x17x26 or 10x19x26.');
  expect(() => read('W:WK4:B13,20,32,37', '4x15', 'international')).toThrow(/4x27x38x15 or 4x31x42x15/);
  const position = parsePosition('B:W14,15,22,23:B10');
  expect(formatMove(position, legalMoves(position)[0], { short: true })).toBe('10x17x26');
});

test.each([
  ['11-15 22-18', '9-13', 'english', 'a capture is compulsory: 15x22'],
  ['', '15-19', 'english', "there is no piece on 15, and it is Black's turn"],
  ['', '22-18', 'english', "the piece on 22 is white, and it is Black's turn"],
  ['', '5-9', 'english', '9 is occupied; the man on 5 has no move'],
  ['', '5-14', 'english', "a piece can't jump one of its own side"],
  ['', '11-18', 'english', 'a man moves one square at a time'],
  ['B:W32:B15', '15-11', 'english', "a man can't move backward"],
  ['B:W11:B15', '15x8', 'english', "a man can't capture backward"],
  ['B:W14,22:B10', '10x17', 'english', 'a capture must be finished: 10x17x26'],
  ['B:W26,27:B22', '22x31x24', 'english', 'crowning ends the move: 22x31'],
  ['B:W29:B', '1-5', 'english', 'the game is over'],
  ['W:Wc3:Bb4,d4,f6', 'c3xa5', 'brazilian', 'the most pieces is compulsory: c3xe5xg7'],
  ['W:W22:BK18', '22x13', 'italian', "a man can't take a king"],
  ['W:W22,K24:B18,20', '22x13', 'italian', "a king's capture goes before a man's: 24x15"],
  ['11-15 22-18', '15-11', 'spanish', "a man can't move backward"],
  ['W:W10,12:B13,K16,K15', '10x17', 'spanish', 'the most kings is compulsory'],
  ['', '32-22', 'frisian', 'along a row or a column only to capture'],
  ['W:W32,35:B27,K30', '32x21', 'frisian', 'the highest value is compulsory'],
  ['W:WK47,45:B5:+0+347', '47-42', 'frisian', 'the king on 47 has made 3 moves in a row'],
  ['W:W6:B40 6-1', '40-45', 'breakthrough', 'the game is over, as White has made a king'],
  ['', 'a3-b4', 'turkish', 'only along rows and columns'],
  ['W:WKd4:Bd6,d2,h8', 'd4xd7xd1', 'turkish', "can't turn straight back"],
  ['W:Wc3:Bd4', 'cb', 'russian', 'no move goes from the c file to the b file, only c3:e5'],
  ['W:Wc1,c3:Bh8', 'cd', 'russian', 'cd is ambiguous'],
  ['', 'resign', 'italian', 'such as 22-18'],
  ['', 'resign', 'turkish', 'such as d3-d4'],
  ['', 'resign', 'russian', 'such as c3-d4'],
])('after "%s", %s in %s is told why not', (text, move, variant, reason) => {
  expect(() => read(text, move, variant)).toThrow(reason);
});

test.each(RULESETS)('every move reads back, in full and in short: %o', (ruleset) => {
  for (const random of seeds(60)) {
    const position = randomPosition(random, ruleset);
    for (const move of legalMoves(position).slice(0, 30)) {
      expect(parseMove(position, formatMove(position, move))).toEqual(move);
      const short = parseMove(position, formatMove(position, move, { short: true }));
      expect(play(position, short)).toEqual(play(position, move));
    }
  }
});

test('a damaged move is read or refused', () => {
  const position = parsePosition('W:WK4:B13,20,32,37', { variant: 'international' });
  return fuzzParser((text) => parseMove(position, text), ['4x27x38x15', '04 x 31 : 42 - 15!']);
});
