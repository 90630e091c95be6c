// Tables that change all together or not at all: in IndexedDB, or in memory where a browser blocks that.
import { promisifyRequest } from 'idb-keyval';
import { createQueue } from '../../../core/queue.ts';

const TABLES = ['entries', 'saves', 'attachments', 'migrated'] as const;

type Table = (typeof TABLES)[number];

export interface Transaction {
  get<Value>(table: Table, key: string): Promise<Value | undefined>;
  has(table: Table, key: string): Promise<boolean>;
  all<Value>(table: Table): Promise<Value[]>;
  put(table: Table, key: string, value: unknown): void;
  delete(table: Table, key: string): void;
}

export interface Database {
  /** Whether it outlives the page. */
  readonly isLasting: boolean;
  /** Transactions take turns, across tabs too. The task may await nothing but its transaction. */
  transact<Result>(mode: IDBTransactionMode, task: (tables: Transaction) => Promise<Result>): Promise<Result>;
}

export function memoryDatabase(): Database {
  let kept = new Map<string, unknown>();
  const inTurn = createQueue();
  return {
    isLasting: false,
    transact: (_mode, task) =>
      inTurn(async () => {
        const rows = new Map(kept);
        const result = await task({
          get: async (table, key) => rows.get(`${table}/${key}`) as never,
          has: async (table, key) => rows.has(`${table}/${key}`),
          all: async (table) => [...rows].flatMap(([key, row]) => (key.startsWith(`${table}/`) ? [row as never] : [])),
          put: (table, key, value) => rows.set(`${table}/${key}`, value),
          delete: (table, key) => rows.delete(`${table}/${key}`),
        });
        kept = rows;
        return result;
      }),
  };
}

/**
 * WebKit freezes a page for the Back button with its transactions open, and every later page then waits for them for
 * ever. So a page that is put by gives them up, and runs them again if it is shown again. The journal has its writes.
 */
function watchFreezing() {
  const page = { open: new Set<IDBTransaction>(), thawed: undefined as Promise<unknown> | undefined };
  addEventListener('pagehide', ({ persisted }) => {
    if (!persisted) return;
    page.thawed = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
    for (const transaction of page.open) {
      try {
        transaction.abort();
        page.open.delete(transaction);
      } catch {
        // It is committing, which needs nothing more of the page.
      }
    }
  });
  return page;
}

export async function openDatabase(name: string): Promise<Database> {
  const page = watchFreezing();
  let connection: Promise<IDBDatabase> | undefined;

  async function connect(): Promise<IDBDatabase> {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
      for (const table of TABLES) request.result.createObjectStore(table);
    };
    const database = await promisifyRequest(request);
    // A browser closes the connection when its user clears the site's data, and Safari when it pleases.
    database.onclose = database.onversionchange = () => {
      database.close();
      connection = undefined;
    };
    return database;
  }

  try {
    connection = connect();
    await connection;
  } catch {
    return memoryDatabase();
  }

  const lasting: Database = {
    isLasting: true,
    async transact(mode, task) {
      connection ??= connect();
      const database = await connection;
      await page.thawed;
      const transaction = database.transaction(TABLES, mode);
      page.open.add(transaction);
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const rows = (table: Table) => transaction.objectStore(table);
      const result = task({
        get: (table, key) => promisifyRequest(rows(table).get(key)),
        has: async (table, key) => (await promisifyRequest(rows(table).count(key))) > 0,
        all: (table) => promisifyRequest(rows(table).getAll()),
        put: (table, key, value) => rows(table).put(value, key),
        delete: (table, key) => rows(table).delete(key),
      }).catch((error) => {
        // A request that failed has ended the transaction already, and that knows the cause.
        if (transaction.error) throw transaction.error;
        transaction.abort();
        throw error;
      });
      try {
        return (await Promise.all([result, ended]))[0];
      } catch (error) {
        if (page.open.has(transaction)) throw error;
        return lasting.transact(mode, task);
      } finally {
        page.open.delete(transaction);
      }
    },
  };
  return lasting;
}
