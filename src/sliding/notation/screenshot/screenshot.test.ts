import { expect, test } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import { formatBoard, formatGoal, parseBoard, readScreenshot } from '../../index.ts';

type Painter = (x: number, y: number) => number[];

function paint(width: number, height: number, colourAt: Painter) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++) data.set([...colourAt(at % width, Math.floor(at / width)), 255], 4 * at);
  return { width, height, data };
}

/** Waves of colour over a square of side 1, with plain sky above `horizon`. */
function landscape(seed: number, horizon = 0): Painter {
  const random = createRandom(seed);
  const waves = [0, 1, 2].map(() => Array.from({ length: 4 }, () => 40 * (random.fraction() - 0.5)));
  return (x, y) =>
    y < horizon
      ? [120, 170, 240]
      : waves.map(([a, b, c, d]) => 128 + 60 * Math.sin(a * x + b * y) + 50 * Math.sin(c * x * y + d * y));
}

const wholeOf = (picture: Painter) => paint(120, 120, (x, y) => picture((x + 0.5) / 120, (y + 0.5) / 120));

/** Tiles 34 pixels a side and 3 apart, off the middle of a noisy page. Tile 1 has the piece `first`. */
function screenshotOf(picture: Painter, text: string, { first = 0, blank = [200, 30, 90], smudged = -1 } = {}) {
  const { width, tiles } = parseBoard(text);
  const random = createRandom(1);
  return paint(37 * width + 50, 37 * width + 70, (x, y) => {
    const [[column, across], [row, down]] = [x - 31, y - 12].map((at) => [Math.floor(at / 37), ((at % 37) + 0.5) / 34]);
    if (Math.min(column, row) < 0 || Math.max(column, row) >= width || Math.max(across, down) > 1) return [60, 60, 60];
    const tile = tiles[row * width + column];
    const piece = tile - 1 + first;
    const shown = tile === smudged ? landscape(99) : picture;
    const colour = tile ? shown(((piece % width) + across) / width, (Math.floor(piece / width) + down) / width) : blank;
    return colour.map((level) => 0.85 * level + random.below(12));
  });
}

const BOARD = '5 1 7 3/9 2 11 4/13 6 15 8/0 10 14 12';
const picture = landscape(1);
const read = (screenshot, whole = picture, options = {}) =>
  readScreenshot(screenshot, wholeOf(whole), { size: '4x4', ...options });

test('the puzzle is found, and read without doubt', async () => {
  const { position, frame, ...rest } = await read(screenshotOf(picture, BOARD));
  expect([formatBoard(position), rest]).toMatchObject([BOARD, { solvable: true, doubtful: [], alike: [] }]);
  expect(Math.abs(frame.x - 29.5) + Math.abs(frame.width - 148)).toBeLessThan(5);
});

test('the missing piece gives the goal, and a board that cannot be solved is said to be so', async () => {
  const board = '2 1 0 3/4 5 6 7/8 9 10 11/12 13 14 15';
  const { position, goal, solvable } = await read(screenshotOf(picture, board, { first: 1 }));
  expect([formatBoard(position), formatGoal(goal), solvable]).toEqual([board, 'blank-first', false]);
});

test('tiles of plain sky are alike, and settle the parity', async () => {
  const seaside = landscape(2, 0.25);
  const reading = await read(screenshotOf(seaside, '5 2 7 3/9 1 11 4/13 6 15 8/0 10 14 12'), seaside);
  expect(reading).toMatchObject({ solvable: true, doubtful: [], alike: [[1, 2, 3, 4]] });
  expect(formatBoard(reading.position)).toBe(BOARD);
});

test('a tile that matches nothing is doubted, and so is a blank that looks like sky', async () => {
  expect((await read(screenshotOf(picture, BOARD, { smudged: 11 }))).doubtful).toContain(11);
  const seaside = landscape(2, 0.25);
  expect((await read(screenshotOf(seaside, BOARD, { blank: [120, 170, 240] }), seaside)).doubtful).toContain(0);
});

test('another picture, another size and a plain picture are refused', async () => {
  const screenshot = screenshotOf(picture, BOARD);
  await expect(read(screenshot, landscape(3))).rejects.toThrow('No 4x4 puzzle of that picture');
  await expect(read(screenshot, picture, { size: '3x3' })).rejects.toThrow('No 3x3 puzzle of that picture');
  await expect(read(screenshot, () => [9, 9, 9])).rejects.toThrow('all look alike');
});
