// The table for single moves. It holds all that the search of a shape reads, so that loading it is a single read.
// In 32-bit words: the move lists; each family's masks, regions and rows; and each pattern's database.

import type { Search } from '../../../core/search.ts';
import { SHIFTS, TABLE } from '../../../kernels/sliding/layout.ts';
import type { Kernel } from '../kernel.ts';
import type { Shape } from '../puzzle.ts';
import type { TableSize } from '../types.ts';
import {
  bitWords,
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

/** The room that a build needs after the table. */
export const spareBytes = ({ families }: PatternLayout): number =>
  4 * Math.max(...families.map(({ slotCount, tileCount }) => slotCount * bitWords(tileCount)));

const ENTRIES_A_CHECKPOINT = 5_000_000;

/** A breadth-first search, a level at a time. */
function* fillDatabase({ exports }: Kernel, { slotCount, tileCount }: Family): Search<never> {
  const slotsAtOnce = Math.ceil(ENTRIES_A_CHECKPOINT / Math.max(factorial(tileCount), 256));
  for (let distance = 0, furthest = 0; distance <= furthest; distance++) {
    for (let slot = 0; slot < slotCount; slot += slotsAtOnce) {
      const steps = exports.fillSlots(slot, slotsAtOnce, distance);
      if (steps > 0) furthest = distance + 1;
      yield { steps };
    }
  }
}

/** Its steps are the entries filled. */
export function* fillPatterns(kernel: Kernel, layout: PatternLayout, spare: number): Search<never> {
  const { shape, families, partitions, stringCount, orderStride } = layout;
  const { workspace, exports } = kernel;
  const words = kernel.words.subarray(TABLE / 4);
  const rows = new Uint16Array(words.buffer, TABLE);
  yield* fillMoveLists(shape, stringCount, words.subarray(0, stringCount));
  for (const family of families) {
    const { tileCount, slotCount } = family;
    const slots = listSlots(shape, tileCount);
    words.set(slots.masks, family.masksAt);
    words.set(slots.regions, family.regionsAt);
    const shifts = listShifts(shape.width, tileCount);
    fillRows(shifts, rows.subarray(family.rowsAt), orderStride);
    const lent = new Uint16Array(words.buffer, workspace + SHIFTS);
    for (const [index, shifted] of shifts.flat().entries()) lent.set(shifted, index * shifted.length);
    for (const { tiles, databaseAt } of partitions.flat().filter((pattern) => pattern.family === family)) {
      yield* linkSlots(shape, slots, words, databaseAt);
      const goal = findSlot(slots, maskOf(tiles), shape.blank);
      exports.beginDatabase(workspace, spare, databaseAt, slotCount, tileCount, shape.width, goal);
      yield* fillDatabase(kernel, family);
    }
  }
}
