// What My work holds, and each change to it as part of one transaction.
import type { Transaction } from './database.ts';

/** What a thing holds. Large texts that seldom change, such as pictures, are attached, and stored once for all things. */
export interface Content {
  save: string;
  /** By their fingerprints. An empty one is known to be stored already. */
  attachments: Record<string, string>;
}

export interface Label {
  /** The page that opens it. */
  game: string;
  /** Which of that page's things it is: `map`, `study`. */
  kind: string;
  name: string;
  /** Whether the name is the user's or a file's. Any other follows the content. */
  isNamed: boolean;
  /** When it was last edited, in milliseconds. */
  changed: number;
  /** A fingerprint of the link or file that it came from, until it is edited. */
  source?: string;
  /** A `data:` URL. */
  thumbnail?: string;
  /** For an old save that could not be read, and is kept as it was. */
  isDamaged?: boolean;
}

export interface Thing extends Label, Content {}

/** A thing as the list knows it, without its content. */
export interface Entry extends Label {
  id: string;
  /** The last edit, as `WRITER.COUNT`. */
  revision: string;
  /** A version vector: how many edits each of the latest writers has made. A write that comes twice counts once. */
  writers: Record<string, number>;
  attached: string[];
  /** The revision that the thumbnail shows. */
  pictured?: string;
  /** Whether its last edit is only in this tab's memory, since the browser would not store it. */
  isUnsaved?: boolean;
}

/** A thing as one writer has it. A writer is one opening of one thing in one tab. */
export interface Write extends Thing {
  id: string;
  writer: string;
  /** The revision that the writer opened, and how many edits it has made since. */
  base?: string;
  count: number;
  /** False if only the view has changed, such as the move that is shown. */
  isEdit: boolean;
}

const MOST_WRITERS = 16;

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36).padStart(14, 'w');

/** Names a text by its length and 96 bits of hash. The browser's own digests need HTTPS, and can't be waited for. */
export function fingerprint(text: string): string {
  let [first, second, third] = [1, 2, 3];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    first = Math.imul(first ^ (first >>> 15) ^ code, 0x9e3779b1);
    second = Math.imul(second ^ (second >>> 13) ^ code, 0x85ebca6b);
    third = Math.imul(third ^ (third >>> 16) ^ code, 0xc2b2ae35);
  }
  return [text.length, first, second, third].map((part) => (part >>> 0).toString(36)).join('-');
}

export const revisionOf = ({ writer, count, base }: Pick<Write, 'writer' | 'count' | 'base'>): string | undefined =>
  count > 0 ? `${writer}.${count}` : base;

export const copyName = (name: string): string => `${name} (copy)`;

/** The entry that a write makes of an earlier one, or of none. */
export function entryAfter(write: Write, before?: Entry): Entry {
  const { id, game, kind, changed, source, writer, count } = write;
  const { name, isNamed } = before?.isNamed ? before : write;
  const { [writer]: _, ...others } = before?.writers ?? {};
  const writers = Object.fromEntries([...Object.entries(others).slice(1 - MOST_WRITERS), [writer, count]]);
  const [revision, attached] = [`${writer}.${count}`, Object.keys(write.attachments)];
  return { ...before, id, game, kind, name, isNamed, changed, source, revision, writers, attached };
}

async function put(tables: Transaction, entry: Entry, { save, attachments }: Content): Promise<void> {
  tables.put('entries', entry.id, entry);
  tables.put('saves', entry.id, save);
  for (const [key, text] of Object.entries(attachments)) {
    if (text && !(await tables.has('attachments', key))) tables.put('attachments', key, text);
  }
}

/** Removes those of the attachments that nothing uses. */
async function release(tables: Transaction, keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  const used = new Set((await tables.all<Entry>('entries')).flatMap(({ attached }) => attached));
  for (const key of keys) if (!used.has(key)) tables.delete('attachments', key);
}

/**
 * Stores a write, and returns the id that it has. Nothing that its writer has not seen is overwritten: an edit of a
 * thing that another has edited meanwhile goes to a copy, as its writer's later ones do, and a change of view is dropped.
 */
export async function applyWrite(tables: Transaction, write: Write): Promise<string> {
  const { id, writer, count } = write;
  const copyId = fingerprint(`${id} ${writer}`);
  if (await tables.has('entries', copyId)) return applyWrite(tables, { ...write, id: copyId });
  const before = await tables.get<Entry>('entries', id);
  if (!write.isEdit || count <= (before?.writers[writer] ?? 0)) {
    if (before && before.revision === revisionOf(write)) tables.put('saves', id, write.save);
    return id;
  }
  if (before && before.revision !== write.base && !before.revision.startsWith(`${writer}.`)) {
    if (write.save === (await tables.get('saves', id))) return id;
    return applyWrite(tables, { ...write, id: copyId, name: copyName(before.name), isNamed: true });
  }
  await put(tables, entryAfter(write, before), write);
  await release(tables, before?.attached.filter((key) => !(key in write.attachments)) ?? []);
  return id;
}

export async function addThing(tables: Transaction, thing: Thing, id = newId()): Promise<string> {
  const { game, kind, name, isNamed, changed, source, thumbnail, isDamaged } = thing;
  const revision = `${id}.0`;
  const label = { game, kind, name, isNamed, changed, source, thumbnail, isDamaged };
  const attached = Object.keys(thing.attachments);
  await put(tables, { ...label, id, revision, writers: {}, attached, pictured: thumbnail && revision }, thing);
  return id;
}

export async function readThing(tables: Transaction, id: string): Promise<(Entry & Content) | undefined> {
  const entry = await tables.get<Entry>('entries', id);
  if (!entry) return undefined;
  const attachments: Content['attachments'] = {};
  for (const key of entry.attached) attachments[key] = (await tables.get<string>('attachments', key)) ?? '';
  return { ...entry, save: (await tables.get<string>('saves', id)) ?? '', attachments };
}

export async function removeThing(tables: Transaction, id: string): Promise<void> {
  const entry = await tables.get<Entry>('entries', id);
  tables.delete('entries', id);
  tables.delete('saves', id);
  await release(tables, entry?.attached ?? []);
}
