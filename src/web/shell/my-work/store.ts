// The list of things in one tab: what the database has, with this tab's writes that it does not have yet laid over it.
import { Observable } from '../../../core/observable.ts';
import type { Database, Transaction } from './database.ts';
import {
  addThing,
  applyWrite,
  type Content,
  copyName,
  type Entry,
  entryAfter,
  readThing,
  removeThing,
  type Write,
} from './entries.ts';

/** A write-ahead log, by writer. A closing page can't wait for the database, but it can write here. */
export interface Journal {
  read(): string[];
  /** No text removes it. */
  write(writer: string, text?: string): void;
}

interface Surroundings {
  database: Promise<Database>;
  journal: Journal;
  /** For the other tabs, to `refresh`. */
  onChange(ids: string[]): void;
}

export class WorkStore {
  /** The latest first. */
  readonly entries = new Observable<Entry[]>([]);
  /** Why the last edit will not outlast the page, if it won't. */
  readonly trouble = new Observable<'full' | 'blocked' | undefined>(undefined);
  readonly #around: Surroundings;
  readonly #stored = new Map<string, Entry>();
  /** By writer, the oldest first. */
  readonly #pending = new Map<string, Write>();
  readonly #refused = new WeakSet<Write>();

  constructor(surroundings: Surroundings) {
    this.#around = surroundings;
  }

  async isLasting(): Promise<boolean> {
    return (await this.#around.database).isLasting;
  }

  find(id: string | undefined): Entry | undefined {
    return this.entries.value.find((entry) => entry.id === id);
  }

  /** Reads some entries anew, or all. */
  async refresh(ids?: string[]): Promise<void> {
    const found = await this.#look((tables) =>
      ids ? Promise.all(ids.map((id) => tables.get<Entry>('entries', id))) : tables.all<Entry>('entries'),
    );
    for (const id of ids ?? [...this.#stored.keys()]) this.#stored.delete(id);
    for (const entry of found) if (entry) this.#stored.set(entry.id, entry);
    this.#publish();
  }

  async read(id: string): Promise<(Entry & Content) | undefined> {
    const write = this.#edits().findLast((edit) => edit.id === id);
    if (!write) return this.#look((tables) => readThing(tables, id));
    return { ...entryAfter(write, this.#stored.get(id)), save: write.save, attachments: write.attachments };
  }

  /** Runs a task, which returns the ids that it touched, as one transaction. */
  async change(task: (tables: Transaction) => Promise<string[]>): Promise<string[]> {
    const ids = await (await this.#around.database).transact('readwrite', task);
    if (ids.length > 0) this.#around.onChange(ids);
    await this.refresh(ids);
    return ids;
  }

  /** Never rejects. Resolves to the id that the write has, or to nothing if it waits in memory for room. */
  write(given: Write): Promise<string | undefined> {
    const write = { ...given, isEdit: given.isEdit || Boolean(this.#pending.get(given.writer)?.isEdit) };
    this.#pending.set(write.writer, write);
    this.#publish();
    return this.#commit(write);
  }

  /** For a page that may be about to close. */
  journalPending(): void {
    const stored = new Set([...this.#stored.values()].flatMap(({ attached }) => attached));
    for (const write of this.#pending.values()) {
      const attachments = Object.entries(write.attachments).map(([key, text]) => [key, stored.has(key) ? '' : text]);
      this.#around.journal.write(
        write.writer,
        JSON.stringify({ ...write, attachments: Object.fromEntries(attachments) }),
      );
    }
  }

  /** Finishes the writes that closed pages left. */
  async recover(): Promise<void> {
    const writes = this.#around.journal.read().flatMap(parseWrite);
    for (const write of writes.sort((one, other) => one.changed - other.changed)) {
      for (const key of Object.keys(write.attachments)) {
        write.attachments[key] ||= (await this.#look((tables) => tables.get<string>('attachments', key))) ?? '';
      }
      if (!this.#pending.has(write.writer)) await this.write(write);
    }
  }

  async rename(id: string, name: string): Promise<void> {
    for (const write of this.#edits()) if (write.id === id) Object.assign(write, { name, isNamed: true });
    await this.amend(id, { name, isNamed: true });
  }

  /** Changes what the list shows of a thing. That is no edit, so it is in no tab's way. */
  async amend(id: string, changes: Partial<Entry>): Promise<void> {
    await this.change(async (tables) => {
      const entry = await tables.get<Entry>('entries', id);
      if (entry) tables.put('entries', id, { ...entry, ...changes });
      return [id];
    });
  }

  async copy(id: string): Promise<string | undefined> {
    const thing = await this.read(id);
    if (!thing) return undefined;
    const thumbnail = thing.pictured === thing.revision ? thing.thumbnail : undefined;
    const copy = { ...thing, name: copyName(thing.name), isNamed: true, changed: Date.now(), source: undefined };
    return (await this.change(async (tables) => [await addThing(tables, { ...copy, thumbnail })]))[0];
  }

  /** Frees the room at once, and returns how to undo that. */
  async remove(id: string): Promise<() => Promise<unknown>> {
    let thing = this.#edits().some((edit) => edit.id === id) ? await this.read(id) : undefined;
    await this.change(async (tables) => {
      thing ??= await readThing(tables, id);
      await removeThing(tables, id);
      return [id];
    });
    for (const { writer } of this.#edits().filter((edit) => edit.id === id)) {
      this.#pending.delete(writer);
      this.#around.journal.write(writer);
    }
    this.#publish();
    for (const write of this.#edits()) await this.#commit(write);
    if (this.trouble.value === 'full' && this.#edits().length === 0) this.trouble.value = undefined;
    return () =>
      this.change(async (tables) =>
        thing ? [await addThing(tables, thing, (await tables.has('entries', id)) ? undefined : id)] : [],
      );
  }

  async #look<Result>(task: (tables: Transaction) => Promise<Result>): Promise<Result> {
    return (await this.#around.database).transact('readonly', task);
  }

  #edits(): Write[] {
    return [...this.#pending.values()].filter(({ isEdit }) => isEdit);
  }

  async #commit(write: Write): Promise<string | undefined> {
    let id: string | undefined;
    let trouble: typeof this.trouble.value;
    try {
      [id] = await this.change(async (tables) => [await applyWrite(tables, write)]);
      if (!(await this.isLasting())) trouble = 'blocked';
    } catch (error) {
      trouble = (error as Error | null)?.name === 'QuotaExceededError' ? 'full' : 'blocked';
      this.#refused.add(write);
    }
    if (this.#pending.get(write.writer) === write && (id || !write.isEdit)) {
      this.#pending.delete(write.writer);
      if (!trouble) this.#around.journal.write(write.writer);
    }
    const isOver = !trouble && !this.#edits().some((edit) => this.#refused.has(edit));
    if (write.isEdit && (trouble || isOver) && trouble !== this.trouble.value) this.trouble.value = trouble;
    this.#publish();
    return id;
  }

  #publish(): void {
    const entries = new Map(this.#stored);
    for (const write of this.#edits()) {
      entries.set(write.id, { ...entryAfter(write, entries.get(write.id)), isUnsaved: this.#refused.has(write) });
    }
    this.entries.value = [...entries.values()].sort((one, other) => other.changed - one.changed);
  }
}

function parseWrite(text: string): Write[] {
  try {
    const write: Write = JSON.parse(text);
    const texts = [write.id, write.writer, write.name, write.save, ...Object.values(write.attachments)];
    return texts.every((part) => typeof part === 'string') ? [write] : [];
  } catch {
    return [];
  }
}
