// Settings, and the saves that release 1 left. A browser may block any storage, even the mention of it, so every use
// is guarded.
import { createStore, del, entries, get } from 'idb-keyval';

const PREFIX = 'boardwright:';

/** A tab's settings outlive a reload, and no other tab sees them. */
type Scope = 'browser' | 'tab';

const storageOf = (scope: Scope) => (scope === 'tab' ? sessionStorage : localStorage);

export function readSetting(key: string, scope: Scope = 'browser'): string | undefined {
  try {
    return storageOf(scope).getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` removes the setting. */
export function writeSetting(key: string, text: string | undefined, scope: Scope = 'browser'): void {
  try {
    if (text === undefined) storageOf(scope).removeItem(PREFIX + key);
    else storageOf(scope).setItem(PREFIX + key, text);
  } catch {
    // The app goes on without it.
  }
}

export function settingKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}

const OLD_SAVE = /^(sliding|tiles(-pictures)?|checkers-(play|set-up|file|study))(-unreadable)?$/;

/** Release 1 kept a save here if it was too long for localStorage. */
let oldDatabase: ReturnType<typeof createStore>;

export async function readOldSaves(): Promise<Map<string, string>> {
  let long: [string, string][] = [];
  try {
    oldDatabase ??= createStore('boardwright-work', 'work');
    long = await entries<string, string>(oldDatabase);
  } catch {
    // Storage that is blocked holds none.
  }
  const short = settingKeys().map((key) => [key, readSetting(key) ?? ''] as const);
  return new Map([...long, ...short].filter(([key]) => OLD_SAVE.test(key)));
}

/** Unless it has been written anew. A short save hides a long one, so the long one goes first. */
export async function removeOldSave(key: string, text: string): Promise<void> {
  if (text !== (readSetting(key) ?? (await get(key, oldDatabase)))) return;
  await del(key, oldDatabase);
  if (readSetting(key) === text) writeSetting(key, undefined);
}
