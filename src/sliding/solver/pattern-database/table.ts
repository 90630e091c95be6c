// The table for single moves. It holds all that the search of a shape reads, so that loading it is a single read.
// In 32-bit words: the move lists; each family's masks, regions and rows; and each pattern's database.

import type { Search } from '../../../core/search.ts';
import type { Shape } from '../puzzle.ts';
import type { TableSize } from '../types.ts';
import { fillDatabase } from './build.ts';
import {
  bitWords,
  columnOfShift,
  factorial,
  fillRows,
  findSlot,
  linkSlots,
  listShifts,
  listSlots,
  maskOf,
  recordWords,
  rowLength,
  type Slots,
} from './indexing.ts';
import { fillMoveLists } from './move-pruning.ts';
import { partitionsOf } from './partitions.ts';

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

export interface PatternLayout {
  metric: 'single';
  shape: Shape;
  size: TableSize;
  /** How many strings of moves are compared for the move lists, which get a word of room for each. */
  stringCount: number;
  /** From one order's rows to the next's, in 16-bit entries. It is the same for every family. */
  orderStride: number;
  families: Family[];
  partitions: Pattern[][];
  entries: number;
  byteLength: number;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function stringsWorthComparing({ width, height }: Shape, size: TableSize): number {
  if (width * height <= 12) return 2000;
  return size === 'small' ? 100_000 : 1_000_000;
}

export function layOutPatterns(shape: Shape, size: TableSize): PatternLayout {
  const tilePartitions = partitionsOf(shape, size);
  const stringCount = stringsWorthComparing(shape, size);
  const orderStride = Math.max(...tilePartitions.flat().map((tiles) => tiles.length)) * rowLength(shape.width);
  let wordCount = stringCount;
  const reserve = (words: number) => {
    wordCount += words;
    return wordCount - words;
  };
  const families = [...new Set(tilePartitions.flat().map((tiles) => tiles.length))].map((tileCount) => {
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
  const partitions = tilePartitions.map((partition) =>
    partition.map((tiles) => {
      const [family] = families.filter(({ tileCount }) => tileCount === tiles.length);
      return { tiles, family, databaseAt: reserve(family.slotCount * recordWords(tiles.length)) };
    }),
  );
  const entries = sum(partitions.flat().map(({ family }) => family.slotCount * factorial(family.tileCount)));
  const byteLength = wordCount * 4;
  return { metric: 'single', shape, size, stringCount, orderStride, families, partitions, entries, byteLength };
}

export function slotsOf(words: Int32Array, { slotCount, masksAt, regionsAt }: Family): Slots {
  const section = (at: number) => words.subarray(at, at + slotCount);
  return { masks: section(masksAt), regions: section(regionsAt) };
}

/** Its steps are the entries filled. */
export function* fillPatterns(body: Uint8Array, layout: PatternLayout): Search<never> {
  const { shape, families, partitions, stringCount, orderStride } = layout;
  const words = new Int32Array(body.buffer, body.byteOffset, body.length / 4);
  const rows = new Uint16Array(body.buffer, body.byteOffset, body.length / 2);
  const workingWords = ({ slotCount, tileCount }: Family) => slotCount * bitWords(tileCount);
  const seen = new Int32Array(Math.max(...families.map(workingWords)));
  const frontier = new Int32Array(seen.length);
  yield* fillMoveLists(shape, stringCount, words.subarray(0, stringCount));
  for (const family of families) {
    const slots = listSlots(shape, family.tileCount);
    words.set(slots.masks, family.masksAt);
    words.set(slots.regions, family.regionsAt);
    const shifts = listShifts(shape.width, family.tileCount);
    fillRows(shifts, rows.subarray(family.rowsAt), orderStride);
    for (const { tiles, databaseAt } of partitions.flat().filter((pattern) => pattern.family === family)) {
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
