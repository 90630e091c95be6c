// One table holds all that the search of a shape reads, so that loading it is a single read and threads can share it.
// In 32-bit words: the move lists; each family's masks, regions and rows; and each pattern's database.

import type { Search } from '../../../core/search.ts';
import { type LoadOptions, loadTable, type TableProgress, type TableSpec } from '../../../core/tables.ts';
import { formatSize } from '../../rules/position.ts';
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
import { MOST_CELLS, partitionsOf } from './partitions.ts';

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
  partitions: Pattern[][];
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
  return { shape, size, stringCount, orderStride, families, partitions, wordCount };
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
  const { shape, families, partitions, stringCount, orderStride } = table.layout;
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

export const tableKey = (shape: Shape, size: TableSize): string =>
  `sliding-${formatSize(shape)}-${size}-${shape.blank}`;

export function tableSpec(layout: Layout): TableSpec {
  const { shape, size, partitions, wordCount } = layout;
  const entries = sum(partitions.flat().map(({ family }) => family.slotCount * factorial(family.tileCount)));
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

type Waiter = Pick<LoadOptions, 'signal' | 'onProgress'>;

/** Gives a shape's table, or undefined if the signal came first. */
export type TableSource = (shape: Shape, size: TableSize, waiter: Waiter) => Promise<PatternTable | undefined>;

interface Loading {
  table: Promise<PatternTable | undefined>;
  isLoaded: boolean;
  waiters: Set<Waiter>;
  controller: AbortController;
}

/** Keeps the tables that a solver has loaded. Overlapping calls share one build, which stops when all have aborted. */
export function createTableCache(options: Pick<LoadOptions, 'store' | 'shared'>): TableSource {
  const cache = new Map<string, Loading>();

  function begin(shape: Shape, size: TableSize): Loading {
    const layout = layOut(shape, size);
    const waiters = new Set<Waiter>();
    const controller = new AbortController();
    const onProgress = (progress: TableProgress) => {
      for (const waiter of waiters) waiter.onProgress?.(progress);
    };
    const table = loadTable(tableSpec(layout), { ...options, signal: controller.signal, onProgress }).then((bytes) => {
      loading.isLoaded = true;
      return bytes && { layout, bytes };
    });
    const loading = { table, isLoaded: false, waiters, controller };
    return loading;
  }

  return async (shape, size, { signal, onProgress }) => {
    if (signal?.aborted) return undefined;
    const key = tableKey(shape, size);
    const loading = cache.get(key) ?? begin(shape, size);
    cache.set(key, loading);
    if (loading.isLoaded) return loading.table;

    const waiter: Waiter = {};
    let leave = () => {};
    const left = new Promise<undefined>((resolve, reject) => {
      leave = () => resolve(undefined);
      // A callback that throws fails its own call, and not the build that others share.
      waiter.onProgress = (progress) => {
        try {
          onProgress?.(progress);
        } catch (error) {
          reject(error);
        }
      };
    });
    signal?.addEventListener('abort', leave);
    loading.waiters.add(waiter);
    try {
      return await Promise.race([loading.table, left]);
    } finally {
      signal?.removeEventListener('abort', leave);
      loading.waiters.delete(waiter);
      if (!loading.isLoaded && loading.waiters.size === 0) {
        loading.controller.abort();
        cache.delete(key);
      }
    }
  };
}
