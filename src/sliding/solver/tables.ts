// The tables of the optimal search: their names, and the way from a store or a build into the kernel's memory.
import { type LoadOptions, loadTable, type StoredTable, storedLength, type TableProgress } from '../../core/tables.ts';
import { createMemory, type Memory } from '../../kernels/load.ts';
import { formatSize } from '../rules/position.ts';
import { Kernel } from './kernel.ts';
import { createLineLookup, fillLines, type LineLayout, layOutLines } from './pattern-database/lines.ts';
import { createPatternLookup } from './pattern-database/lookup.ts';
import { MOST_CELLS } from './pattern-database/partitions.ts';
import { fillPatterns, layOutPatterns, type PatternLayout, spareBytes } from './pattern-database/table.ts';
import type { Puzzle, Shape } from './puzzle.ts';
import type { Metric, TableSize } from './types.ts';

export interface TableName {
  shape: Shape;
  size: TableSize;
  metric: Metric;
}

/** Where everything is in a table. It is plain data, so that a thread need not work it out again. */
export type Layout = PatternLayout | LineLayout;

export const layOut = ({ shape, size, metric }: TableName): Layout =>
  metric === 'multi' ? layOutLines(shape, size) : layOutPatterns(shape, size);

/** A table as one thread lends it to another. */
export interface TableMemory {
  layout: Layout;
  memory: Memory;
}

/** A board, as a table sees it. */
export interface Lookup {
  /** A lower bound on its moves. */
  estimate: number;
  /** The kernel's first nodes, in a search for a solution of this length. */
  rootsFor(length: number, wantsAll: boolean): Int32Array;
}

export interface Table extends TableMemory {
  kernel: Kernel;
  lookUp(puzzle: Puzzle): Lookup;
}

export function attachTable({ layout, memory }: TableMemory, kernel = new Kernel(memory)): Table {
  const lookUp = layout.metric === 'multi' ? createLineLookup(kernel) : createPatternLookup(kernel, layout);
  return { layout, memory, kernel, lookUp };
}

const VERSIONS = { single: 3, multi: 1 };

export const tableKey = ({ shape, size, metric }: TableName): string =>
  `sliding-${formatSize(shape)}-${size}-${shape.blank}${metric === 'multi' ? '-multi' : ''}`;

export function storedTable(layout: Layout): StoredTable {
  const { shape, size, metric, byteLength } = layout;
  const boards = `${formatSize(shape)} boards${shape.blank === 0 ? '' : ' whose blank ends off the corners'}`;
  const title = `the ${metric === 'multi' ? 'multi-tile' : size} tables for ${boards}`;
  return { key: tableKey(layout), title, version: VERSIONS[metric], byteLength };
}

/** The table that a key names, if it is a sliding puzzle's. */
export function layoutOfKey(key: string): Layout | undefined {
  const match = /^sliding-([2-5])x(\d+)-(small|large)-(\d+)(-multi)?$/.exec(key);
  if (!match) return undefined;
  const [width, height, blank] = [match[1], match[2], match[4]].map(Number);
  const metric = match[5] ? 'multi' : 'single';
  if (width > height || width * height > MOST_CELLS[metric] || blank >= width * height) return undefined;
  return layOut({ shape: { width, height, blank }, size: match[3] as TableSize, metric });
}

interface OpenOptions extends LoadOptions {
  /** Puts the table in memory that threads can share. */
  shared?: boolean;
}

/** Reads or builds a table. Undefined only when the signal stopped the build. */
export async function openTable(layout: Layout, { shared, ...options }: OpenOptions): Promise<Table | undefined> {
  const stored = storedTable(layout);
  const end = storedLength(stored);
  // Pages that no build touches take no memory.
  const memory = createMemory(end + (layout.metric === 'multi' ? 0 : spareBytes(layout)), shared);
  const kernel = new Kernel(memory);
  function* build() {
    let filled = 0;
    for (const { steps } of layout.metric === 'multi' ? fillLines(kernel, layout) : fillPatterns(kernel, layout, end)) {
      filled += steps;
      yield { steps, progress: Math.min(filled / layout.entries, 0.99) };
    }
  }
  const into = kernel.bytes.subarray(0, end);
  return (await loadTable({ ...stored, build }, { ...options, into })) && attachTable({ layout, memory }, kernel);
}

type Waiter = Pick<LoadOptions, 'signal' | 'onProgress'>;

/** Gives a table, or undefined if the signal came first. */
export type TableSource = (name: TableName, waiter: Waiter) => Promise<Table | undefined>;

interface Loading {
  table: Promise<Table | undefined>;
  isLoaded: boolean;
  waiters: Set<Waiter>;
  controller: AbortController;
}

/** Keeps the tables that a solver has loaded. Overlapping calls share one build, which stops when all have aborted. */
export function createTableCache(options: Pick<OpenOptions, 'store' | 'shared'>): TableSource {
  const cache = new Map<string, Loading>();

  function begin(name: TableName): Loading {
    const waiters = new Set<Waiter>();
    const controller = new AbortController();
    const onProgress = (progress: TableProgress) => {
      for (const waiter of waiters) waiter.onProgress?.(progress);
    };
    const table = openTable(layOut(name), { ...options, signal: controller.signal, onProgress }).then((opened) => {
      loading.isLoaded = true;
      return opened;
    });
    const loading = { table, isLoaded: false, waiters, controller };
    return loading;
  }

  return async (name, { signal, onProgress }) => {
    if (signal?.aborted) return undefined;
    const key = tableKey(name);
    const loading = cache.get(key) ?? begin(name);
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
