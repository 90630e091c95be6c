// A stored table is a 32-byte header, then its body. The header's 32-bit words are: a magic number,
// the table's version, the body's length, a hash of the key, two words of checksum, and two spare.
import { drive, type Search } from './search.ts';

/** Holds tables between runs. It is a cache: whatever it loses or damages is built again. */
export interface TableStore {
  /** It may read the table straight into `into` and return that, if their lengths are equal. */
  get(key: string, into?: Uint8Array): Promise<Uint8Array | undefined>;
  set(key: string, bytes: Uint8Array): Promise<void>;
}

/** Reported while a table is being built. */
export interface TableProgress {
  /** What the table is, in words. */
  table: string;
  /** From 0 to 1. */
  fraction: number;
}

/** What it takes to find a table in a store and know that it is whole. */
export interface StoredTable {
  /** Names the table in a store: lower-case letters, digits and hyphens. */
  key: string;
  title: string;
  /** Goes up whenever the bytes or their meaning change. */
  version: number;
  byteLength: number;
}

export interface TableSpec extends StoredTable {
  /** Fills zeroed bytes, which are aligned for any typed array. Progress is the fraction done. */
  build(body: Uint8Array): Search<number>;
}

export interface LoadOptions {
  store?: TableStore;
  /** Where to put the table with its header: zeroed bytes, `storedLength` of them. */
  into?: Uint8Array;
  signal?: AbortSignal;
  onProgress?(progress: TableProgress): void;
}

const HEADER_BYTES = 32;
const MAGIC = 0x62545742;

export const storedLength = (spec: StoredTable): number => HEADER_BYTES + Math.ceil(spec.byteLength / 8) * 8;
const bodyOf = (stored: Uint8Array, spec: StoredTable) => stored.subarray(HEADER_BYTES, HEADER_BYTES + spec.byteLength);
const wordsOf = (stored: Uint8Array) => new Int32Array(stored.buffer, stored.byteOffset, stored.length / 4);

// One to one in the word and in the sum, so no change to a single word goes unseen.
function absorb(sum: number, word: number): number {
  const product = Math.imul(sum ^ word, 0x9e3779b1);
  return (product << 13) | (product >>> 19);
}

function headerFor(stored: Uint8Array, spec: StoredTable): number[] {
  const words = wordsOf(stored);
  let even = 1;
  let odd = 2;
  for (let index = HEADER_BYTES / 4; index < words.length; index += 2) {
    even = absorb(even, words[index]);
    odd = absorb(odd, words[index + 1]);
  }
  const keyHash = [...spec.key].reduce((sum, letter) => absorb(sum, letter.charCodeAt(0)), 0);
  return [MAGIC, spec.version, spec.byteLength | 0, keyHash, even, odd, 0, 0];
}

/** The table's body if the store has it whole and current. Never builds. */
export async function readTable(spec: StoredTable, { store, into }: LoadOptions): Promise<Uint8Array | undefined> {
  let stored = await store?.get(spec.key, into).catch(() => undefined);
  if (!(stored instanceof Uint8Array) || stored.length !== storedLength(spec)) return undefined;
  if (into ? stored !== into : stored.byteOffset % 8 !== 0) {
    const copy = into ?? new Uint8Array(stored.length);
    copy.set(stored);
    stored = copy;
  }
  const words = wordsOf(stored);
  return headerFor(stored, spec).every((word, index) => words[index] === word) ? bodyOf(stored, spec) : undefined;
}

/** The table's body, from the store or newly built. Undefined only when the signal stopped the build. */
export async function loadTable(spec: TableSpec, options: LoadOptions): Promise<Uint8Array | undefined> {
  const cached = await readTable(spec, options);
  if (cached) return cached;
  const { store, into, signal, onProgress } = options;
  // A damaged table may have been read into it.
  const stored = into?.fill(0) ?? new Uint8Array(storedLength(spec));
  const report = (fraction: number) => onProgress?.({ table: spec.title, fraction });
  const { ended } = await drive(spec.build(bodyOf(stored, spec)), { signal, onProgress: report });
  if (ended !== 'done') return undefined;
  report(1);
  wordsOf(stored).set(headerFor(stored, spec));
  // A store that can't keep the table costs a rebuild next time, and no more.
  await store?.set(spec.key, stored).catch(() => undefined);
  return bodyOf(stored, spec);
}
