// Release 1 kept one save a key, in localStorage or, if it was long, in IndexedDB. Each group of them becomes a thing.
//
// A thing is added in one transaction with the fingerprints of the saves that it came from, and only then are those
// removed. So a crash loses nothing, and neither a second try nor a second tab adds anything twice.
import { addThing, fingerprint, type Thing } from './entries.ts';
import { type Kind, pack, unpack } from './kind.ts';
import type { WorkStore } from './store.ts';

export interface OldSaves {
  texts: ReadonlyMap<string, string>;
  /** Leaves a save that release 1, in a tab that is still open, has written anew. */
  remove(key: string, text: string): unknown;
}

export interface Migrated {
  id: string;
  thing: Thing;
  /** Why a save could not be read. */
  error?: unknown;
}

type OldSave = [key: string, text: string];

interface Found extends Omit<Migrated, 'id'> {
  saves: OldSave[];
}

function readersOf(kind: Kind) {
  const { release1 = {} } = kind;
  return typeof release1 === 'string'
    ? { [release1]: (save: string) => unpack(kind, { save, attachments: {} }) }
    : release1;
}

async function readSaves(kind: Kind, texts: OldSaves['texts']): Promise<Found[]> {
  const label = { game: kind.game, kind: kind.kind, changed: Date.now() };
  function damaged(saves: OldSave[], error?: unknown): Found {
    const [[key, save]] = saves;
    return {
      thing: { ...label, name: `${key}-save`, isNamed: true, isDamaged: true, save, attachments: {} },
      saves,
      error,
    };
  }
  const found: Found[] = [];
  const saves: OldSave[] = [];
  let value = kind.fresh();
  for (const [key, read] of Object.entries(readersOf(kind))) {
    const text = texts.get(key);
    // Release 1 put a save that it could not read aside, and left it in its place too until the next was written.
    const asideKey = `${key}-unreadable`;
    const aside = texts.get(asideKey);
    if (aside !== undefined && aside !== text) found.push(damaged([[asideKey, aside]]));
    if (text === undefined) continue;
    const own = (aside === text ? [key, asideKey] : [key]).map((name): OldSave => [name, text]);
    try {
      value = await read(text, value);
      saves.push(...own);
    } catch (error) {
      found.push(damaged(own, error));
    }
  }
  if (saves.length > 0) {
    found.push({ thing: { ...label, name: kind.name(value), isNamed: false, ...pack(kind, value) }, saves });
  }
  return found;
}

/** Returns what it added. */
export async function migrate(store: WorkStore, kinds: Kind[], old: OldSaves): Promise<Migrated[]> {
  const added: Migrated[] = [];
  for (const kind of kinds) {
    for (const { thing, saves, error } of await readSaves(kind, old.texts)) {
      const marks = saves.map(([key, text]) => `${key} ${fingerprint(text)}`);
      const [id] = await store.change(async (tables) => {
        if ((await Promise.all(marks.map((mark) => tables.has('migrated', mark)))).every(Boolean)) return [];
        for (const mark of marks) tables.put('migrated', mark, true);
        return [await addThing(tables, thing)];
      });
      if (id) added.push({ id, thing, error });
      if (await store.isLasting()) for (const [key, text] of saves) await old.remove(key, text);
    }
  }
  return added;
}
