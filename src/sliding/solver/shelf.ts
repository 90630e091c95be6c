// The tables that a solver has loaded. Calls that overlap share one build, which stops only when all have left.
import { type LoadOptions, loadTable, type TableProgress } from '../../core/tables.ts';
import { layOut, type PatternTable, tableKey, tableSpec } from './patterns/table.ts';
import type { Shape } from './puzzle.ts';
import type { TableSize } from './types.ts';

export type Waiting = Pick<LoadOptions, 'signal' | 'onProgress'>;

/** Gives a shape's table, or undefined if the signal came first. */
export type TableSource = (shape: Shape, size: TableSize, waiting: Waiting) => Promise<PatternTable | undefined>;

interface Loading {
  table: Promise<PatternTable | undefined>;
  isLoaded: boolean;
  waiters: Set<Waiting>;
  controller: AbortController;
}

export function createShelf(options: Pick<LoadOptions, 'store' | 'shared'>): TableSource {
  const shelf = new Map<string, Loading>();

  function begin(shape: Shape, size: TableSize): Loading {
    const layout = layOut(shape, size);
    const waiters = new Set<Waiting>();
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
    const loading = shelf.get(key) ?? begin(shape, size);
    shelf.set(key, loading);
    if (loading.isLoaded) return loading.table;

    const waiter = { onProgress };
    let leave = () => {};
    const left = new Promise<undefined>((resolve) => {
      leave = () => resolve(undefined);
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
        shelf.delete(key);
      }
    }
  };
}
