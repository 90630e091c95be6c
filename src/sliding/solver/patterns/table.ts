// One table holds all that the search of a shape reads, so that loading it is a single read and threads can share it.
// In 32-bit words: the move lists; each family's masks, regions and rows; and each pattern's database.
import type { Search } from '../../../core/search.ts';
import type { TableSpec } from '../../../core/tables.ts';
import { formatSize } from '../../rules/position.ts';
import type { Shape } from '../puzzle.ts';
import type { TableSize } from '../types.ts';
import { fillDatabase } from './distances.ts';
import { fillMoveLists } from './move-lists.ts';
import { columnOfShift, factorial, fillRows, listShifts, rowLength } from './orders.ts';
import { bitWords, findSlot, linkSlots, listSlots, maskOf, recordWords, type Slots } from './slots.ts';
import { MOST_CELLS, splitsOf } from './splits.ts';

const VERSION = 3;

/** What the patterns with one number of tiles share. */
export interface Family {
  tileCount: number;
  slotCount: number;
  masksAt: number;
  regionsAt: number;
  /** In 16-bit entries. */
  rowsAt: number;
}

export interface Pattern {
  tiles: number[];
  family: Family;
  databaseAt: number;
}

/** Where everything is in a table. It is plain data, so that a thread need not work it out again. */
export interface Layout {
  shape: Shape;
  size: TableSize;
  /** How many strings of moves are compared for the move lists, which get a word of room for each. */
  stringCount: number;
  /** From one order's rows to the next's, in 16-bit entries. It is the same for every family. */
  orderStride: number;
  families: Family[];
  splits: Pattern[][];
  wordCount: number;
}

export interface PatternTable {
  layout: Layout;
  bytes: Uint8Array;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function stringsWorthComparing({ width, height }: Shape, size: TableSize): number {
  if (width * height <= 12) return 2000;
  return size === 'small' ? 100_000 : 1_000_000;
}

export function layOut(shape: Shape, size: TableSize): Layout {
  const tileSplits = splitsOf(shape, size);
  const stringCount = stringsWorthComparing(shape, size);
  const orderStride = Math.max(...tileSplits.flat().map((tiles) => tiles.length)) * rowLength(shape.width);
  let wordCount = stringCount;
  const reserve = (words: number) => {
    wordCount += words;
    return wordCount - words;
  };
  const families = [...new Set(tileSplits.flat().map((tiles) => tiles.length))].map((tileCount) => {
    const slotCount = listSlots(shape, tileCount).masks.length;
    const rowWords = (factorial(tileCount) * orderStride) / 2;
    return {
      tileCount,
      slotCount,
      masksAt: reserve(slotCount),
      regionsAt: reserve(slotCount),
      rowsAt: 2 * reserve(rowWords),
    };
  });
  const splits = tileSplits.map((split) =>
    split.map((tiles) => {
      const [family] = families.filter(({ tileCount }) => tileCount === tiles.length);
      return { tiles, family, databaseAt: reserve(family.slotCount * recordWords(tiles.length)) };
    }),
  );
  return { shape, size, stringCount, orderStride, families, splits, wordCount };
}

export const wordsOf = ({ bytes }: PatternTable): Int32Array =>
  new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);

export const rowsOf = ({ bytes }: PatternTable): Uint16Array =>
  new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);

export function slotsOf(table: PatternTable, { slotCount, masksAt, regionsAt }: Family): Slots {
  const section = (at: number) => wordsOf(table).subarray(at, at + slotCount);
  return { masks: section(masksAt), regions: section(regionsAt) };
}

function* fill(table: PatternTable): Search<never> {
  const { shape, families, splits, stringCount, orderStride } = table.layout;
  const words = wordsOf(table);
  const workingWords = ({ slotCount, tileCount }: Family) => slotCount * bitWords(tileCount);
  const seen = new Int32Array(Math.max(...families.map(workingWords)));
  const frontier = new Int32Array(seen.length);
  yield* fillMoveLists(shape, stringCount, words.subarray(0, stringCount));
  for (const family of families) {
    const slots = listSlots(shape, family.tileCount);
    words.set(slots.masks, family.masksAt);
    words.set(slots.regions, family.regionsAt);
    const shifts = listShifts(shape.width, family.tileCount);
    fillRows(shifts, rowsOf(table).subarray(family.rowsAt), orderStride);
    for (const { tiles, databaseAt } of splits.flat().filter((pattern) => pattern.family === family)) {
      yield* linkSlots(shape, slots, words, databaseAt);
      yield* fillDatabase({
        words,
        start: databaseAt,
        slotCount: family.slotCount,
        shifts,
        plainColumn: columnOfShift(shape.width, 0),
        goalSlot: findSlot(slots, maskOf(tiles), shape.blank),
        seen: seen.fill(0, 0, workingWords(family)),
        frontier: frontier.fill(0, 0, workingWords(family)),
      });
    }
  }
}

export const tableKey = (shape: Shape, size: TableSize): string =>
  `sliding-${formatSize(shape)}-${size}-${shape.blank}`;

export function tableSpec(layout: Layout): TableSpec {
  const { shape, size, splits, wordCount } = layout;
  const entries = sum(splits.flat().map(({ family }) => family.slotCount * factorial(family.tileCount)));
  return {
    key: tableKey(shape, size),
    title: `the ${size} tables for ${formatSize(shape)} boards${shape.blank === 0 ? '' : ' whose blank ends off the corners'}`,
    version: VERSION,
    byteLength: wordCount * 4,
    *build(bytes) {
      let filled = 0;
      for (const { steps } of fill({ layout, bytes })) {
        filled += steps;
        yield { steps, progress: Math.min(filled / entries, 0.99) };
      }
    },
  };
}

/** The table that a key names, if it is a sliding puzzle's. */
export function specOfKey(key: string): TableSpec | undefined {
  const match = /^sliding-([2-5])x(\d+)-(small|large)-(\d+)$/.exec(key);
  if (!match) return undefined;
  const [width, height, blank] = [match[1], match[2], match[4]].map(Number);
  if (width > height || width * height > MOST_CELLS || blank >= width * height) return undefined;
  return tableSpec(layOut({ width, height, blank }, match[3] as TableSize));
}
