import { open, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import envPaths from 'env-paths';
import * as v from 'valibot';
import { argument, callback, optionsOf } from '../core/arguments.ts';
import type { Warning } from '../core/errors.ts';
import { isFields } from '../core/stored.ts';
import type { TableStore } from '../core/tables.ts';
import { errorCode, explainFileError } from './file-errors.ts';
import { FILE } from './read.ts';
import { writeWhole } from './write.ts';

const EXTENSION = '.table';

/** Where a disk store keeps its tables. */
export interface DiskStoreOptions {
  /** By default `BOARDWRIGHT_CACHE`, else the user's cache folder. */
  folder?: string;
  /** Told when a table could not be saved. Solving goes on without it. */
  onWarning?(message: string): void;
}

export const cacheFolder = (): string => process.env.BOARDWRIGHT_CACHE || envPaths('boardwright', { suffix: '' }).cache;

async function readInto(file: string, into?: Uint8Array): Promise<Uint8Array> {
  const handle = await open(file);
  try {
    const { size } = await handle.stat();
    const bytes = into instanceof Uint8Array && into.length === size ? into : new Uint8Array(size);
    let filled = 0;
    while (filled < bytes.length) {
      const { bytesRead } = await handle.read(bytes, filled, bytes.length - filled);
      if (bytesRead === 0) break;
      filled += bytesRead;
    }
    return filled === size ? bytes : bytes.subarray(0, filled);
  } finally {
    await handle.close();
  }
}

/** A folder may stand for the options. This `onWarning` takes a message alone. */
function storeOptions(given: unknown) {
  const fields = v.is(FILE, given) ? { folder: given } : given;
  const listener = isFields(fields) ? (fields.onWarning ?? undefined) : undefined;
  const onWarning = argument('onWarning', v.optional(callback<(message: string) => void>()), listener);
  const told = isFields(fields) ? { ...fields, onWarning: ({ message }: Warning) => onWarning?.(message) } : fields;
  return { folder: optionsOf(told, { folder: FILE }).folder ?? cacheFolder(), onWarning };
}

/** Keeps solvers' tables in a folder. Any number of processes may share it. */
export function createDiskStore(options?: DiskStoreOptions): TableStore {
  const { folder, onWarning } = storeOptions(options);
  const fileOf = (key: string) => join(folder, argument('key', v.string(), key) + EXTENSION);
  let hasWarned = false;
  return {
    get: async (key, into) => readInto(fileOf(key), into).catch(() => undefined),
    async set(key, bytes) {
      await writeWhole(fileOf(key), argument('bytes', v.instance(Uint8Array, 'a Uint8Array'), bytes)).catch(
        (error: Error) => {
          if (!hasWarned) onWarning?.(`The table cache is not being saved. ${error.message}`);
          hasWarned = true;
        },
      );
    },
  };
}

async function namesIn(folder: string): Promise<string[]> {
  try {
    return (await readdir(folder)).sort();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw explainFileError(error, 'read', folder);
  }
}

export async function listStored(folder = cacheFolder()): Promise<{ key: string; bytes: number }[]> {
  const names = (await namesIn(folder)).filter((name) => name.endsWith(EXTENSION));
  return Promise.all(
    names.map(async (name) => ({
      key: name.slice(0, -EXTENSION.length),
      bytes: (await stat(join(folder, name))).size,
    })),
  );
}

/** Removes tables and their unfinished drafts. The folder may be the user's own, so the rest stays. */
export async function clearStored(folder = cacheFolder()): Promise<void> {
  for (const name of await namesIn(folder)) {
    if (!/\.table(\.\d+-\d+\.part)?$/.test(name)) continue;
    await rm(join(folder, name), { force: true }).catch((error) => {
      throw explainFileError(error, 'write', folder);
    });
  }
}
