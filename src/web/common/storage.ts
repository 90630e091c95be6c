// Short texts go to localStorage, whose writes outlive a page that is closing; long ones go to IndexedDB,
// which has the room. A browser may block either, even the mention of it, so every use is guarded.
import { createStore, del, delMany, get, keys, set, type UseStore } from 'idb-keyval';

const LONGEST_SHORT_TEXT = 400_000;
const PREFIX = 'boardwright:';

const localKey = (key: string) => PREFIX + key;

/** Texts that the browser would not keep. They last as long as the page, so that leaving a game loses nothing. */
const unkept = new Map<string, string>();

let database: UseStore | undefined;

async function inDatabase<T>(task: (store: UseStore) => Promise<T>): Promise<T> {
  database ??= createStore('boardwright-work', 'work');
  return task(database);
}

export function readSetting(key: string): string | undefined {
  try {
    return localStorage.getItem(localKey(key)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` removes the setting. Returns whether it worked. */
export function writeSetting(key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(localKey(key));
    else localStorage.setItem(localKey(key), text);
    return true;
  } catch {
    return false;
  }
}

export async function readText(key: string): Promise<string | undefined> {
  return unkept.get(key) ?? readSetting(key) ?? inDatabase((store) => get<string>(key, store)).catch(() => undefined);
}

const removeLongText = (key: string) => inDatabase((store) => del(key, store)).catch(() => undefined);

/** Returns whether the text was kept. */
export async function writeText(key: string, text: string): Promise<boolean> {
  unkept.delete(key);
  if (text.length <= LONGEST_SHORT_TEXT && writeSetting(key, text)) {
    await removeLongText(key);
    return true;
  }
  const replaced = readSetting(key);
  try {
    await inDatabase((store) => set(key, text, store));
  } catch {
    unkept.set(key, text);
    return false;
  }
  // A short text that was written meanwhile is newer, and stays.
  if (readSetting(key) === replaced) writeSetting(key, undefined);
  return true;
}

/** Removes a page's saves: the one with its name, and those such as `checkers-study`. */
export async function removeSavesOf(page: string): Promise<void> {
  const isOwn = (key: string) => key === page || key.startsWith(`${page}-`);
  try {
    const stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of stored.map((name) => name.slice(PREFIX.length)).filter(isOwn)) writeSetting(key, undefined);
    await inDatabase(async (store) => delMany((await keys<string>(store)).filter(isOwn), store));
  } catch {
    // Storage that is blocked holds nothing to remove.
  }
}
