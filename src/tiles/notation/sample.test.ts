import { describe, expect, test } from 'vitest';
import * as tiles from '../index.ts';
import { map, tileset } from './tiled/files.fixture.ts';

const { cellsOfPixels, check, createLayout, formatLayout, learnSample, parseLayout, parseSample, PlayGame, toText } =
  tiles;

const rowsOf = (text: string) => parseSample(text).sample?.rows.map((row) => row.join('|'));

describe('a text sample', () => {
  test.each([
    ['sea  sand\n\nsand "deep sea"\n', ['sea|sand', 'sand|deep sea']],
    ['# . ?\n. # /', ['#|.|?', '.|#|/']],
    ['###\n# #\n#.,', ['#|#|#', '#|blank|#', '#|.|,']],
    ['1, 2,3\n4,,6', ['1|2|3', '4|blank|6']],
    ['# two rows\na b c\nc b a', ['a|b|c', 'c|b|a']],
    ['# sea\nsea #', ['#|sea', 'sea|#']],
    ['1,2,\n3,4', ['1|2', '3|4']],
    ['ab  \nba', ['a|b', 'b|a']],
    ['a b / c d', ['a|b', 'c|d']],
    ['🌲🌊\n⛰️🌲', ['🌲|🌊', '⛰️|🌲']],
    ['[[1, 2], [2, 1]]', ['1|2', '2|1']],
  ])('%j has the rows %j', (text, rows) => expect(rowsOf(text)).toEqual(rows));

  test.each(['# . ?\n. # /', '###\n# #\n#.,', '1,2,3\n4,,6', 'sea  "deep sea"\nsand sea'])(
    '%j is a legal layout of its own set, and is written as it was',
    (text) => {
      const layout = parseLayout(text, { set: parseSample(text) });
      expect([check(layout).status, check(layout).unfilled, toText(layout)]).toEqual(['legal', 0, text]);
    },
  );

  test('where it has the marks of a hole and of a cell to fill, others take their place', () => {
    const { cells } = parseLayout('. _ / ? *', { set: parseSample('.?\n?.') });
    expect(cells.flat()).toEqual([{ tile: '.', rotation: 0 }, null, { tile: '?', rotation: 0 }, '?']);
  });

  test('a row of spaces is learned with a warning', () => {
    const lines: unknown[] = [];
    parseSample('a b\nbab\n   \n', { onWarning: ({ line }) => lines.push(line) });
    expect(lines).toEqual([3]);
  });

  test('its mistakes are named', () => {
    expect(() => parseSample('sea sand\nsea sand sea')).toThrow(expect.objectContaining({ line: 2 }));
    expect(() => parseSample('ab\nba', { pattern: 3 })).toThrow(
      /no square of 3x3. Use a pattern of 2x2 \(--pattern 2\)/,
    );
    expect(() => parseSample('\n')).toThrow(/empty/);
  });
});

test('too many patterns are refused, with the largest that fits', () => {
  let state = 1;
  const draw = () => {
    state = (state * 48271) % 2147483647;
    return 'ab'[(state >> 8) & 1];
  };
  const noise = Array.from({ length: 160 }, () => Array.from({ length: 160 }, draw));
  expect(() => learnSample(noise, { pattern: 5 })).toThrow(
    /more than 16,384 .* fits with a pattern of 3x3 \(--pattern 3\)\./,
  );
});

test('pixels are words that name their colours', () => {
  const pixels = (...bytes: number[][]) => ({ width: 2, height: 2, data: new Uint8Array(bytes.flat()) });
  const [red, mist] = [
    [255, 0, 0, 255],
    [0, 16, 255, 128],
  ];
  const set = learnSample(pixels(red, mist, mist, red), { wrap: 'xy' });
  expect([set.tiles.map(({ name }) => name), set.sample?.pattern, set.tileSize]).toEqual([
    ['#ff0000', '#0010ff80'],
    3,
    1,
  ]);
  expect(cellsOfPixels(pixels([9, 9, 9, 0], red, red, mist), set)[0]).toEqual(['?', { tile: '#ff0000', rotation: 0 }]);
});

test("a Tiled layer's flipped tiles and empty cells are words too", () => {
  const files = new Map([['land.tsx', tileset({ sets: '' })]]);
  const set = parseSample(
    map([
      [1, 2 + 2 ** 31],
      [0, 2],
    ]),
    { files },
  );
  expect(set.sample?.rows).toEqual([
    ['0', '1m'],
    ['blank', '1'],
  ]);
  expect(set.tiles[1].origin).toEqual({ tileset: 'land.tsx', id: 1, mirror: true });
});

test('a learned set is saved with its layout, and with a game', () => {
  const set = learnSample(parseSample('cr\nfr', { file: 'small.txt' }), { symmetry: 2, ground: true });
  const layout = createLayout({ set, size: 3 });
  expect(JSON.parse(formatLayout(layout)).version).toBe(2);
  expect(parseLayout(formatLayout(layout))).toEqual(layout);
  expect(PlayGame.restore(JSON.parse(JSON.stringify(new PlayGame({ layout }).state))).state.layout).toEqual(layout);
});

test('a tile of a Tiled map that the sample lacks is a fault, and not a hole', () => {
  const files = new Map([['land.tsx', tileset({ sets: '' })]]);
  const withCorner = (gid: number) =>
    map([
      [1, 2],
      [2, gid],
    ]);
  const set = parseSample(withCorner(1), { files });
  const layout = parseLayout(withCorner(7), { set, files });
  expect([toText(layout), check(layout).faults.map(({ rule }) => rule)]).toEqual(['0 1\n1 6', ['pattern']]);
});
