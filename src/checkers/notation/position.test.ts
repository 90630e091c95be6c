import { describe, expect, test } from 'vitest';
import { fuzzParser } from '../../core/fuzz.fixture.ts';
import { formatFen, formatPieces, parseFen, parseGame, parsePieces, parsePosition, toPosition } from '../index.ts';

const fenOf = (text, options) => formatFen(parsePosition(text, options));

describe('piece lists', () => {
  test('the text board is the mirror image of the standard diagram', () => {
    for (let row = 1; row <= 8; row++) {
      for (let column = (row + 1) % 2; column < 8; column += 2) {
        const piece = `WHITE ${'ABCDEFGH'[column]}${row}`;
        const fen = `B:W${4 * (row - 1) + 4 - Math.floor(column / 2)}:B`;
        expect(fenOf(piece)).toBe(fen);
        expect(formatPieces(parseFen(fen))).toEqual([piece]);
      }
    }
  });

  test('the Italian board is the text board itself', () => {
    expect(fenOf('BLACK A1, WHITE H8', { variant: 'italian' })).toBe('W:W32:B1');
  });

  test.each([
    '"WHITE B2" "BLACK A3"',
    '{"WHITE B2",\n "BLACK A3"}',
    '[\n  "WHITE B2",\n  "BLACK A3"\n]',
    '\ufeffwhite b2\r\n\r\n  Black\u00a0A3 \r\n',
    '“WHITE B2”; ‘BLACK A3’',
    'Black to move, 2 May\n\n```\nWHITE B2\nBLACK A3\n```',
    '8x8 board, 2020-01-02 10:30\nWHITE B2\nBLACK A3',
    `#.#.#.#.\r\n.W.#.#.#\r\nB.#.#.#.\r\n.#.#.#.#\r\n${'#.#.#.#.\r\n.#.#.#.#\r\n'.repeat(2)}`,
    'colour,cell\nWHITE,B2\nBLACK,A3',
    '# two men\nWHITE\tB2 # the first\nBLACK\tA3',
  ])('%j', (text) => {
    expect(fenOf(text)).toBe('B:W8:B12');
  });

  test('an empty list is an empty board, and the turn can be given', () => {
    expect([fenOf('{}'), fenOf('[ ]', { turn: 'white' })]).toEqual(['B:W:B', 'W:W:B']);
  });

  test('a piece on a light cell is kept, but has no FEN', () => {
    const setup = parsePieces('BLACK B1, WHITE A1');
    expect(formatPieces(setup)).toEqual(['BLACK B1', 'WHITE A1']);
    expect(() => toPosition(setup)).toThrow(/B1 is on a light cell.*no FEN/);
  });

  test('a bad piece is named with its place', () => {
    expect(() => parsePieces('WHITE B2\nBLACK A3, BLACK Z3')).toThrow(
      expect.objectContaining({ message: expect.stringContaining('BLACK Z3'), line: 2, column: 11 }),
    );
  });

  test.each(['B2 WHITE', 'WHITE B 2', 'Blanc,B2', 'WHITE_B2 b2', 'WHITE'])(
    '%s is not passed over as a title',
    (first) => {
      expect(() => parseGame(`${first}\nBLACK A3`)).toThrow(/is not a piece/);
    },
  );

  test('whatever is in a list of strings is a piece', () => {
    expect(() => parseGame('[\n"pawn",\n"BLACK A3"]')).toThrow('"pawn" is not a piece');
  });

  test('crowns are lost with a warning, and a 10x10 board does not fit', () => {
    const warnings = [];
    expect(formatPieces(parseFen('B:WK8:B'), { onWarning: (warning) => warnings.push(warning) })).toEqual(['WHITE B2']);
    expect(warnings).toEqual([{ message: expect.stringMatching(/crowns are lost/) }]);
    expect(() => formatPieces(parseFen('W:W50:B1', { variant: 'international' }))).toThrow(/8 rows/);
  });
});

describe('a FEN and moves', () => {
  test.each([
    ['B:W21:B1 1-5 21-17', 'B:W17:B5'],
    ['B:W21-22:B1-2 1-5', 'W:W21,22:B2,5'],
    ['"B:W21:B1." 1. 1-5, 21-17 *', 'B:W17:B5'],
    ['B: W 21, K30 : B 1\n1-5', 'W:W21,K30:B5'],
    ['B:W21:B1-2, 9-10', 'B:W21:B1,2,9,10'],
    ['B:W21:B1 # an ending', 'B:W21:B1'],
    ['?:W21:B1 21-17', 'B:W17:B1'],
    ['[FEN "B:W21:B1"]\n1. 1-5 *', 'W:W21:B5'],
  ])('%j', (text, fen) => {
    expect(fenOf(text)).toBe(fen);
  });

  test('moves alone are played from the start, and are kept', () => {
    expect(parseGame('11-15 22-18 15x22').moves.map(({ path }) => path.join())).toEqual(['11,15', '22,18', '15,22']);
  });

  test('Pool with letters has White first', () => {
    expect(parsePosition('c3-d4', { variant: 'pool' })).toMatchObject({ algebraic: true, turn: 'black' });
    expect(parsePosition('11-15', { variant: 'pool' }).turn).toBe('white');
  });

  test.each([
    ['B:W14,15,22,23:B10 10x26', /ambiguous: write 10x17x26 or 10x19x26/],
    ['11-15 oops', /"oops" is not a move/],
    ['11-15 22', /"22" is not a move/],
    ['{not a position}', /is not a position/],
    ['c3-d4', /choose the variant russian/],
    ['32-28', /choose the variant international/],
    ['1. 11-15 * 1. 9-13 *', /2 games/],
  ])('%j is refused', (text, reason) => {
    expect(() => parseGame(text)).toThrow(reason);
  });
});

test('a damaged position is read or refused', () =>
  fuzzParser(parseGame, [
    '{"WHITE B2", "BLACK A3"}',
    'Title\nWHITE B2\nBLACK A3 # a man',
    'B:W14,15,22,K30:B10,1-3 10x17x26 30x23',
    '1. 11-15 (1. 9-13) 22-18 {trade} 2. 15x22',
  ]));
