import { createStore, get, set, type UseStore } from 'idb-keyval';
import type { TableStore } from '../core/tables.ts';

/**
 * Keeps tables in IndexedDB, in a page or a worker. Where storage is missing, blocked or full, it keeps
 * nothing and says nothing: tables are then built once a visit.
 */
export function createBrowserStore(): TableStore {
  let database: UseStore | undefined;
  async function attempt<T>(task: (store: UseStore) => Promise<T>): Promise<T | undefined> {
    try {
      database ??= createStore('boardwright-tables', 'tables');
      return await task(database);
    } catch {
      return undefined;
    }
  }
  return {
    get: (key) => attempt((store) => get<Uint8Array>(key, store)),
    // IndexedDB would keep the whole buffer behind a view, which may be a kernel's memory.
    set: (key, bytes) => attempt((store) => set(key, bytes.slice(), store)),
  };
}
