// The thing of one kind that a tab has open. It writes what its user changes, and follows what other tabs change.
import { Observable } from '../../../core/observable.ts';
import { type Content, type Entry, fingerprint, newId, revisionOf } from './entries.ts';
import { type Kind, type Live, pack, unpack } from './kind.ts';
import type { WorkStore } from './store.ts';

export interface TabHost {
  /** For a reload: the id that is open, or `''` for a fresh thing. */
  remember(id: string): void;
  /** False while a change from elsewhere would pull the thing from under its user. */
  mayFollow(): boolean;
  onCopy(): void;
  onDamage(thing: Entry & Content, error: unknown): void;
}

export interface AddOptions {
  name?: string;
  /** The text of a link, or `true` for a file. Opened again, it finds its entry, if that has not been edited. */
  source?: string | true;
}

/** One opening of one thing. */
interface Opening<Value> {
  value: Value;
  /** None until a fresh thing is first edited. */
  id?: string;
  writer: string;
  base?: string;
  count: number;
  /** These three are as they were last written or read. */
  content?: Content;
  edits: unknown[];
  view: unknown[];
  /** Whether it came in from another tab. */
  isFollowed?: boolean;
  skipsEdit?: boolean;
  /** Whether its next edit makes it another thing. */
  splitsAtEdit?: boolean;
}

const MS_BEFORE_SAVING = 300;

const isSame = (one: unknown[], other: unknown[]) => one.every((part, index) => part === other[index]);

export class OpenWork<Value extends Live> {
  readonly shown: Observable<Opening<Value>>;
  readonly #kind: Kind<Value>;
  readonly #store: WorkStore;
  readonly #host: TabHost;
  #timer?: ReturnType<typeof setTimeout>;
  #unsubscribe: () => void;
  #writing: Promise<unknown> = Promise.resolve();
  /** Counts the requests for another thing, so that a slow one gives way to a later one. */
  #requests = 0;
  /** Reads and writes that are under way. Until they end, the list can't tell this tab's edit from another's. */
  #busy = 0;
  /** What was open when it was deleted, to come back if that is undone. */
  #deleted?: string;
  /** A revision that could not be read, and is not tried again. */
  #unreadable?: string;
  #isClosed = false;
  #lastWritten = 0;

  constructor(kind: Kind<Value>, store: WorkStore, host: TabHost) {
    [this.#kind, this.#store, this.#host] = [kind, store, host];
    this.shown = new Observable(this.#opening(kind.fresh()));
    this.#unsubscribe = this.#watch();
  }

  /** Opens a thing of the list. One that can't be read is reported, and nothing changes. */
  async open(id: string, isFollowed = false): Promise<void> {
    const request = ++this.#requests;
    const before = this.shown.value;
    const { count } = before;
    void this.flush();
    this.#busy++;
    const thing = await this.#store.read(id).catch(() => undefined);
    try {
      if (!thing) return;
      const value = await unpack(this.#kind, thing, before.value);
      const isOvertaken = isFollowed && (before.count !== count || this.#isEdited());
      if (request !== this.#requests || isOvertaken) return;
      this.#show(this.#opening(value, { id, base: thing.revision, content: thing, isFollowed }));
    } catch (error) {
      this.#unreadable = thing?.revision;
      if (thing) this.#host.onDamage(thing, error);
    } finally {
      this.#busy--;
    }
    await this.follow();
  }

  /** Adds a thing to the list and opens it. */
  add(value: Value, { name, source: from }: AddOptions = {}): void {
    this.#requests++;
    void this.flush();
    const content = pack(this.#kind, value, this.shown.value.content);
    const { game, kind } = this.#kind;
    const source = from && fingerprint(`${game} ${kind} ${from === true ? content.save : from}`);
    const known = source ? this.#store.entries.value.find((entry) => entry.source === source) : undefined;
    this.#show(this.#opening(value, { id: known?.id, base: known?.revision, content }));
    if (!known && !this.#isClosed) this.#write(content, true, { name, source });
  }

  /** Leaves the thing in the list, and shows a fresh one. */
  putAway(): void {
    this.#requests++;
    this.#show(this.#opening(this.#kind.fresh()));
  }

  /** Runs a task whose one edit is the page's doing and not the user's, such as filling the first map. */
  async setUp(task: () => Promise<unknown>): Promise<void> {
    const opening = this.shown.value;
    opening.skipsEdit = true;
    await task();
    opening.skipsEdit = false;
  }

  /** Runs a task whose edit starts another thing, and leaves the one before it in the list as it was. */
  async startAnother(task: () => Promise<unknown>): Promise<void> {
    const opening = this.shown.value;
    void this.flush();
    opening.splitsAtEdit = true;
    await task();
    opening.splitsAtEdit = false;
  }

  /** Writes whatever has changed, and resolves once the database has answered. */
  flush(): Promise<unknown> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { value, id, view, content: earlier } = this.shown.value;
    const isEdit = this.#isEdited();
    if (isEdit || (id && !isSame(view, this.#kind.view?.(value) ?? []))) {
      const content = pack(this.#kind, value, earlier);
      if (content.save === earlier?.save) Object.assign(this.shown.value, this.#marks(value));
      else this.#write(content, isEdit);
    }
    return this.#writing;
  }

  /** Catches up with the list. An edit that is not written yet comes first: it will become a copy. */
  async follow(): Promise<void> {
    const opening = this.shown.value;
    const entry = this.#store.find(opening.id ?? this.#deleted);
    const isInStep = entry ? [revisionOf(opening), this.#unreadable].includes(entry.revision) : !opening.id;
    if (isInStep || this.#isClosed || this.#busy > 0 || this.#isEdited() || !this.#host.mayFollow()) return;
    if (entry) return this.open(entry.id, true);
    this.putAway();
    this.#deleted = opening.id;
  }

  close(): void {
    this.#isClosed = true;
    void this.flush();
    this.#unsubscribe();
  }

  #marks(value: Value) {
    return { edits: this.#kind.edits(value), view: this.#kind.view?.(value) ?? [] };
  }

  #opening(value: Value, known: Partial<Opening<Value>> = {}): Opening<Value> {
    return { value, writer: newId(), count: 0, ...this.#marks(value), ...known };
  }

  #isEdited(): boolean {
    const { value, edits } = this.shown.value;
    return !isSame(edits, this.#kind.edits(value));
  }

  #watch(): () => void {
    const opening = this.shown.value;
    return opening.value.subscribe(() => {
      if (opening.skipsEdit && this.#isEdited())
        Object.assign(opening, this.#marks(opening.value), { skipsEdit: false });
      if (opening.splitsAtEdit && this.#isEdited())
        Object.assign(opening, { id: undefined, base: undefined, writer: newId(), count: 0, splitsAtEdit: false });
      this.#timer ??= setTimeout(() => this.flush(), MS_BEFORE_SAVING);
    });
  }

  #show(opening: Opening<Value>): void {
    if (this.#isClosed) return;
    void this.flush();
    this.#unsubscribe();
    this.#deleted = undefined;
    this.#host.remember(opening.id ?? '');
    this.shown.value = opening;
    this.#unsubscribe = this.#watch();
  }

  #write(content: Content, isEdit: boolean, { name, source }: { name?: string; source?: string } = {}): void {
    const opening = this.shown.value;
    if (isEdit) opening.count++;
    opening.id ??= newId();
    Object.assign(opening, this.#marks(opening.value), { content });
    const { id, writer, base, count, value } = opening;
    const { game, kind } = this.#kind;
    const entry = this.#store.find(id);
    const given = name ?? (entry?.isNamed ? entry.name : undefined);
    const label = { game, kind, name: given ?? this.#kind.name(value), isNamed: given !== undefined, source };
    this.#host.remember(id);
    this.#busy++;
    // Adding a thing writes the one before it in the same millisecond, and the list must keep their order.
    this.#lastWritten = Math.max(Date.now(), this.#lastWritten + 1);
    const write = { ...label, ...content, changed: this.#lastWritten, id, writer, base, count, isEdit };
    this.#writing = this.#store.write(write).then((landed) => {
      this.#busy--;
      if (landed && landed !== id && opening.id === id) {
        opening.id = landed;
        if (opening === this.shown.value) this.#host.remember(landed);
        this.#host.onCopy();
      }
      return this.follow();
    });
  }
}
