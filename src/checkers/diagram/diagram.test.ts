import { parseXml } from '@rgrove/parse-xml';
import { describe, expect, test } from 'vitest';
import { currentPosition, parseFen, parseGame, parsePieces, toSvg, toText } from '../index.ts';
import { RULESETS } from '../rules/games.fixture.ts';
import { geometryOf } from '../rules/geometry.ts';
import { numberSpots } from './board.ts';
import { centreOf, squareAtPoint } from './view.ts';

const game = parseGame('B:W14,K30:B10,K1 10x17');
const position = currentPosition(game);

describe('text', () => {
  test('it shows kings, numbers, the last move and arrows', () => {
    expect(toText(position, { lastMove: game.moves[0], arrows: [[30, 26]] }).split('\n')).toEqual([
      '+------------------------+  +------------------------+',
      '|    B     .     .     . |  |    1     2     3     4 |',
      '| .     .     .     .    |  | 5     6     7     8    |',
      '|    .    [.]    .     . |  |    9    10    11    12 |',
      '| .     x     .     .    |  |13    14    15    16    |',
      '|   [b]    .     .     . |  |   17    18    19    20 |',
      '| .     .     .     .    |  |21    22    23    24    |',
      '|    .     .*    .     . |  |   25    26    27    28 |',
      '| .     W/    .     .    |  |29    30    31    32    |',
      '+------------------------+  +------------------------+',
      'White to move. Black b, king B; White w, king W.',
    ]);
  });

  test('Spanish has square 1 in the bottom right corner', () => {
    expect(toText(parseFen('W:W1:B32', { variant: 'spanish' })).split('\n')[8]).toMatch(/ w \|.* 1 \|$/);
  });

  test('Turkish uses every square, and has straight arrows', () => {
    const rows = toText(parseFen('W:Wa2,b1:Bh8', { variant: 'turkish' }), {
      arrows: [
        [49, 41],
        [58, 59],
      ],
    }).split('\n');
    expect(rows.slice(7, 9)).toEqual(['2 | w^ .  .  .  .  .  .  . |', '1 | .  w> .* .  .  .  .  . |']);
  });

  test('either side can be at the bottom, and the labels turn with the board', () => {
    const rows = toText(parseFen('W:Wa1:BKh8', { variant: 'russian' }), { bottom: 'black', format: 'unicode' }).split(
      '\n',
    );
    expect([rows[1], rows[8], rows[10]]).toEqual([
      '1 │    ·     ·     ·     ○ │',
      '8 │ ♚     ·     ·     ·    │',
      '    h  g  f  e  d  c  b  a',
    ]);
  });

  test('Italian has square 1 in the top left corner', () => {
    expect(toText(parseFen('W:W32:B1', { variant: 'italian' })).split('\n')[1]).toMatch(/^\| b .*\| 1 /);
  });

  test('only colour has escapes, each line resets them, and a caption adds none', () => {
    const caption = '\x1b[2Jhello';
    for (const format of ['ascii', 'unicode']) expect(toText(position, { format, caption })).not.toContain('\x1b');
    const lines = toText(position, { format: 'colour', caption }).split('\n');
    expect(lines.pop()).toBe('\\u001b[2Jhello');
    expect(lines.map((line) => line.endsWith('\x1b[0m'))).toEqual(Array(16).fill(true));
  });
});

describe('pictures', () => {
  test('a caption stays text, and no font is needed', () => {
    const svg = toSvg(position, { caption: '</title><script>&"\0' });
    expect(parseXml(svg).root.children[0].text).toMatch(
      /^<\/title><script>&".\. English checkers: 1 white piece and 2/,
    );
    expect(svg).not.toMatch(/<script|<text/);
  });

  test('print has nothing but black and white', () => {
    const svg = toSvg(position, { theme: 'print', lastMove: game.moves[0], arrows: [[30, 26]], caption: 'A' });
    expect(new Set(svg.match(/#\w+|opacity/g))).toEqual(new Set(['#000', '#fff']));
  });

  test('a piece on a light cell is drawn there, mirrored as the standard diagram is', () => {
    expect(toSvg(parsePieces('WHITE B1'))).toContain('translate(690 90)');
  });

  test('sizes and marks are checked', () => {
    expect(toSvg(position, { size: 300 })).toContain('width="300" height="300"');
    expect(() => toSvg(position, { size: 16_385 })).toThrow(/16,384/);
    expect(() => toSvg(position, { size: 0 })).toThrow(/pixels/);
    for (const draw of [toSvg, toText]) expect(() => draw(position, { arrows: [[30, 33]] })).toThrow(/no square 33/);
  });

  test("a number leaves its corner for an arrow's sake", () => {
    const moved = numberSpots(position, [[10, 19, 26]]).flatMap(({ inward }, index) => (inward.x < 0 ? index + 1 : []));
    expect(moved).toEqual([15, 19]);
  });

  test.each(RULESETS)('a point finds the square that is drawn there: %o', (ruleset) => {
    const { squares } = geometryOf(ruleset);
    for (const view of ['white', 'black'].map((bottom) => ({ ...ruleset, bottom }))) {
      expect(squares.map((square) => squareAtPoint(view, centreOf(view, square)))).toEqual(squares);
    }
  });
});
