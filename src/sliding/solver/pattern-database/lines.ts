// The table for multi-tile moves. A move shifts tiles of several patterns at once, so their distances can't be added.
// Instead all the tiles are kept, in four colours, and a database has the distance of every board of colours.
//
// A move takes the blank anywhere along its row or its column, and the next move is along the other. So an entry is not
// for a board but for a line: all the boards that moves along one row, or one column, lead between. That takes fewer
// entries, and tells more, since it knows which way the next move goes. A line is named by its reading: the colours, row
// by row, once the blank has gone to the line's start.
//
// In a row of two cells the move is forced. Such rows get no entries, and stand for the column that the move leads to.
import type { Search } from '../../../core/search.ts';
import * as at from '../../../kernels/sliding/layout.ts';
import { range } from '../../rules/position.ts';
import type { Kernel } from '../kernel.ts';
import type { Puzzle, Shape } from '../puzzle.ts';
import type { Lookup } from '../tables.ts';
import type { TableSize } from '../types.ts';
import { factorial } from './indexing.ts';
import { COLOURS, colouringsOf, mirrorOf } from './partitions.ts';

export interface LineLayout {
  metric: 'multi';
  shape: Shape;
  size: TableSize;
  /** Each tile's colour, for each database. They all have as many tiles of each colour. */
  colourings: number[][];
  /** How many readings a line has. */
  readings: number;
  entries: number;
  byteLength: number;
}

const COLOUR_SHIFT = 6;
/** Picks no byte of a vector, and so gives 0. */
const NOTHING = 255;

const tally = (colours: number[]) => COLOURS.map((colour) => colours.filter((each) => each === colour).length);

export function layOutLines(shape: Shape, size: TableSize): LineLayout {
  const colourings = colouringsOf(shape);
  const tiles = colourings[0].toSpliced(shape.blank, 1);
  const readings = tally(tiles).reduce((count, alike) => count / factorial(alike), factorial(tiles.length));
  const entries = colourings.length * linesOf(shape).length * readings;
  return {
    metric: 'multi',
    shape,
    size,
    colourings,
    readings,
    entries,
    byteLength: at.FIRST_ENTRY - at.TABLE + entries,
  };
}

const [ROW, COLUMN] = [0, 1];

const isForced = ({ width }: Shape, axis: number) => axis === ROW && width === 2;

const cellsInLine = ({ width, height }: Shape, cell: number, axis: number) =>
  axis === ROW
    ? range(width).map((column) => cell - (cell % width) + column)
    : range(height).map((row) => row * width + (cell % width));

/** The lines that have entries, each by its first cell: the columns, then the rows. */
const linesOf = (shape: Shape) => [
  ...range(shape.width).map((cell) => ({ cell, axis: COLUMN })),
  ...range(isForced(shape, ROW) ? 0 : shape.height).map((row) => ({ cell: row * shape.width, axis: ROW })),
];

function lineThrough(shape: Shape, cell: number, axis: number): number {
  if (isForced(shape, axis)) return (cell ^ 1) % 2;
  return axis === ROW ? shape.width + Math.floor(cell / shape.width) : cell % shape.width;
}

const turnAt = (cell: number, axis: number) => at.TABLE + (cell * 2 + axis) * at.TURN_BYTES;

/** The cell that each cell's tile comes from, when the blank goes along a line. */
function slid(line: number[], from: number, to: number): number[] {
  const sources = line.filter((cell) => cell !== from).toSpliced(line.indexOf(to), 0, from);
  return range(16).map((cell) => sources[line.indexOf(cell)] ?? cell);
}

/** The cells that make a line's reading, in the two halves of a vector. */
function readingOrder(shape: Shape, cell: number, axis: number): number[] {
  if (isForced(shape, axis))
    return readingOrder(shape, cell ^ 1, COLUMN).map((each) => (each === cell ? cell ^ 1 : each));
  const line = cellsInLine(shape, cell, axis);
  const count = shape.width * shape.height;
  const cells = slid(line, cell, line[0]).filter((source) => source !== cell && source < count);
  const halves = [cells.slice(0, count >> 1), cells.slice(count >> 1)];
  return halves.flatMap((half) => range(8).map((lane) => half[lane] ?? NOTHING));
}

const entriesAt = ({ shape, readings }: LineLayout, database: number, line: number) =>
  at.FIRST_ENTRY + (database * linesOf(shape).length + line) * readings;

function describeTurn({ bytes, words }: Kernel, layout: LineLayout, cell: number, axis: number): void {
  const { shape, colourings } = layout;
  const turn = turnAt(cell, axis);
  const line = cellsInLine(shape, cell, axis);
  words[(turn + at.MOVE_COUNT) / 4] = line.length - 1;
  words[(turn + at.IS_FORCED) / 4] = Number(isForced(shape, axis));
  for (const [index, to] of line.filter((other) => other !== cell).entries()) {
    const move = turn + at.FIRST_MOVE + index * at.MOVE_BYTES;
    bytes.set(slid(line, cell, to), move);
    words.set([to, turnAt(to, 1 - axis)], move / 4 + 4);
  }
  // The second view is of a second database, or of the board's reflection in the first.
  for (const index of range(at.VIEWS)) {
    const mirror = index === colourings.length ? mirrorOf(shape) : undefined;
    const seen = (each: number) => mirror?.[each] ?? each;
    const [database, seenAxis] = mirror ? [0, 1 - axis] : [index, axis];
    const view = turn + at.FIRST_VIEW + index * at.VIEW_BYTES;
    const colours = colourings[database].map((_, tile) => colourings[database][seen(tile)] << COLOUR_SHIFT);
    bytes.set(colours, view);
    bytes.set(readingOrder(shape, seen(cell), seenAxis).map(seen), view + 16);
    words[view / 4 + 8] = entriesAt(layout, database, lineThrough(shape, seen(cell), seenAxis));
  }
}

// A half of a reading has a key: the high bits of its colours, above the low bits.
const colourIn = (key: number, bits: number, lane: number) => ((key >> (bits + lane)) & 1) * 2 + ((key >> lane) & 1);

/** Each key of a half with so many tiles, and its count of each colour as hexadecimal digits. */
function* halves(bits: number, tiles: number): Generator<[key: number, counts: number]> {
  for (let high = 0; high < 1 << tiles; high++) {
    for (let key = high << bits; key < (high << bits) + (1 << tiles); key++) {
      let counts = 0;
      for (let lane = 0; lane < tiles; lane++) counts += 1 << (4 * colourIn(key, bits, lane));
      yield [key, counts];
    }
  }
}

/**
 * Ranks the readings: those with one first half make a block, in which the second half gives the place. Lists the
 * blocks in the workspace for `spread`, and returns how many there are.
 */
function rankReadings({ bytes, words }: Kernel, { shape, colourings }: LineLayout, blocks: number): number {
  const colours = colourings[0].toSpliced(shape.blank, 1);
  const allCounts = colours.reduce((counts, colour) => counts + (1 << (4 * colour)), 0);
  const spell = (key: number, bits: number, address: number) => {
    for (let lane = 0; lane < 8; lane++)
      bytes[address + lane] = lane < bits ? colourIn(key, bits, lane) << COLOUR_SHIFT : 0;
  };
  const secondRanks = new Uint16Array(bytes.buffer, at.SECOND_RANKS);
  const seconds = new Map<number, { keys: number[]; address: number }>();
  for (const [key, counts] of halves(7, colours.length >> 1)) {
    const alike = seconds.get(counts) ?? { keys: [], address: 0 };
    seconds.set(counts, alike);
    secondRanks[key] = alike.keys.push(key) - 1;
  }
  let free = blocks + 16 * 4 ** 8;
  for (const alike of seconds.values()) {
    alike.address = free;
    for (const [index, key] of alike.keys.entries()) spell(key, 7, free + 8 * index);
    free += 8 * alike.keys.length;
  }
  let [count, rank] = [0, 0];
  for (const [key, counts] of halves(8, (colours.length + 1) >> 1)) {
    // Where a first half has too many of a colour, the subtraction borrows, and gives no half's counts.
    const rest = seconds.get(allCounts - counts);
    if (!rest) continue;
    const block = blocks + 16 * count++;
    spell(key, 8, block);
    words[block / 4 + 2] = rest.address;
    words[block / 4 + 3] = rest.keys.length;
    words[at.FIRST_RANKS / 4 + key] = rank;
    rank += rest.keys.length;
  }
  return count;
}

/** Lists for `spread` the lines that cross a line, and returns how many there are. */
function listCrossings(kernel: Kernel, layout: LineLayout, database: number, line: number, address: number): number {
  const { shape } = layout;
  const { cell: first, axis } = linesOf(shape)[line];
  const cells = cellsInLine(shape, first, axis);
  for (const [index, cell] of cells.entries()) {
    const own = readingOrder(shape, cell, axis);
    const lanes = readingOrder(shape, cell, 1 - axis).map((source) => own.indexOf(source));
    kernel.bytes.set(lanes, address + 32 * index);
    kernel.words[address / 4 + 8 * index + 4] = entriesAt(layout, database, lineThrough(shape, cell, 1 - axis));
  }
  return cells.length;
}

const BLOCKS_A_CHECKPOINT = 4096;

/** A breadth-first search from the two lines through the goal. Its steps are the entries filled. */
export function* fillLines(kernel: Kernel, layout: LineLayout): Search<never> {
  const { shape, colourings } = layout;
  const { bytes, exports, workspace } = kernel;
  const [spare, crossings, blocks] = [workspace + at.SCRATCH, workspace + at.SCRATCH + 16, workspace + at.ROOTS];
  for (const turn of range(2 * shape.width * shape.height)) describeTurn(kernel, layout, turn >> 1, turn & 1);
  const blockCount = rankReadings(kernel, layout, blocks);
  for (const [database, colouring] of colourings.entries()) {
    const lines = linesOf(shape).map((_, line) => ({
      entries: entriesAt(layout, database, line),
      count: listCrossings(kernel, layout, database, line, crossings + 256 * line),
    }));
    for (const axis of [ROW, COLUMN]) {
      const reading = readingOrder(shape, shape.blank, axis).map((cell) => (colouring[cell] ?? 0) << COLOUR_SHIFT);
      bytes.set(reading, spare);
      const entry = lines[lineThrough(shape, shape.blank, axis)].entries + exports.rankAt(spare);
      bytes[entry] = isForced(shape, axis) ? 254 : 255;
    }
    for (let moves = 1, furthest = 2; moves <= furthest; moves++) {
      const next = moves + (isForced(shape, ROW) ? 2 : 1);
      for (const [line, { entries, count }] of lines.entries()) {
        for (let first = 0; first < blockCount; first += BLOCKS_A_CHECKPOINT) {
          const some = Math.min(BLOCKS_A_CHECKPOINT, blockCount - first);
          const steps = exports.spread(entries, crossings + 256 * line, count, blocks + 16 * first, some, moves, next);
          if (steps > 0) furthest = next;
          yield { steps };
        }
      }
    }
  }
}

/** The search has two roots: one whose first move is along the blank's row, and one along its column. */
export function createLineLookup({ bytes, words, workspace, exports }: Kernel): (puzzle: Puzzle) => Lookup {
  const first = workspace + at.SCRATCH;
  words[(workspace + at.NODE_BYTES) / 4] = at.LINE_NODE_BYTES;
  return ({ tiles, blank }) => {
    const estimates = [ROW, COLUMN].map((axis) => {
      const node = first + axis * at.LINE_NODE_BYTES;
      for (let cell = 0; cell < 16; cell++) bytes[node + at.BOARD + cell] = cell < tiles.length ? tiles[cell] : cell;
      words[(node + at.PARENT) / 4] = 0;
      words[(node + at.BLANK_CELL) / 4] = tiles.indexOf(blank);
      words[(node + at.MOVES) / 4] = turnAt(tiles.indexOf(blank), axis);
      return exports.estimateByLines(node);
    });
    const roots = words.slice(first / 4, (first + 2 * at.LINE_NODE_BYTES) / 4);
    const isSolved = tiles.every((tile, cell) => tile === cell);
    return { estimate: isSolved ? 0 : Math.min(...estimates), rootsFor: () => roots };
  };
}
