// The slices that a kernel holds: reading them from a store, building the missing ones, and looking positions up.
import { createStoppableQueue } from '../../../core/queue.ts';
import type { Search } from '../../../core/search.ts';
import { loadTable, readTable, type StoredTable, type TableProgress, type TableStore } from '../../../core/tables.ts';
import { UNKNOWN } from '../../../kernels/checkers/constants.ts';
import type { Position } from '../../rules/position.ts';
import type { Kernel } from '../kernel.ts';
import { bytesOf, keyOf, nameOf, piecesOf, type Slice, shapeOf, slicesNeededBy, titleOf } from './slices.ts';

const PAGE_BYTES = 2 ** 16;
const POSITIONS_PER_CHECKPOINT = 32_768;
/** The longest distance that a slice's byte can hold. */
const MOST_PLIES = 254;
/** Rather than hold more than this, a tablebase starts afresh with only what it needs. */
const ROOMY_BYTES = 2 ** 30;

interface BuildOptions {
  signal?: AbortSignal;
  onProgress?(progress: TableProgress): void;
}

const sumOfBytes = (slices: Slice[]) => slices.reduce((sum, slice) => sum + bytesOf(slice), 0);

export class Tablebase {
  readonly #kernel: Kernel;
  readonly #store: TableStore | undefined;
  readonly #inTurn = createStoppableQueue();
  /** By the name of their material. */
  readonly #held = new Map<string, Slice>();
  /** The slices lie end to end, after the kernel's own memory. */
  readonly #start: number;
  #end: number;
  #builds = 0;

  constructor(kernel: Kernel, store?: TableStore) {
    this.#kernel = kernel;
    this.#store = store;
    this.#start = this.#end = kernel.exports.memory.buffer.byteLength;
  }

  /** The most pieces of any slice that is held. */
  get pieces(): number {
    return Math.max(0, ...Array.from(this.#held.values(), piecesOf));
  }

  holds(slice: Slice): boolean {
    const held = this.#held.get(nameOf(slice));
    return held !== undefined && (held.isWide || !slice.isWide);
  }

  /** The exact score of a position that is held, with no regard to the draw rules. */
  score(position: Position): number {
    this.#kernel.give(position);
    const score = this.#kernel.exports.probeGiven();
    if (score === UNKNOWN) throw new Error(`No table holds ${position.board}.`);
    return score;
  }

  /** Reads those of some slices, in build order, that the store has. It never waits for a build. */
  async read(slices: Slice[]): Promise<void> {
    if (!this.#store || this.#builds > 0) return;
    const readAll = async () => {
      let firstGap = Infinity;
      for (const slice of this.#makeRoomFor(slices)) {
        // Every build begins with the fewest pieces, so far beyond a gap there is nothing to find.
        if (piecesOf(slice) > firstGap) break;
        const body = await readTable(specOf(slice), { store: this.#store });
        if (body) this.#add(slice, body);
        else firstGap = piecesOf(slice);
      }
    };
    await this.#inTurn(readAll, undefined, () => undefined);
  }

  /** Reads or builds some slices, in build order, and holds them all at once. False if it was stopped. */
  load(slices: Slice[], options: BuildOptions = {}): Promise<boolean> {
    return this.#buildInTurn(() => this.#makeRoomFor(slices), options);
  }

  /** Like `load`, for more slices than fit in memory at once. They are left in the store. */
  prepare(slices: Slice[], options: BuildOptions = {}): Promise<boolean> {
    const fits = !this.#store || sumOfBytes(slices) <= ROOMY_BYTES;
    return fits ? this.load(slices, options) : this.#buildInTurn(() => slices, options, true);
  }

  async #buildInTurn(
    missing: () => Slice[],
    { signal, onProgress }: BuildOptions,
    mayForget = false,
  ): Promise<boolean> {
    const buildAll = async () => {
      const slices = missing();
      const total = sumOfBytes(slices);
      let done = 0;
      for (const slice of slices) {
        const table = titleOf(slice.variant, piecesOf(slices[slices.length - 1]));
        const report = ({ fraction }: TableProgress) =>
          onProgress?.({ table, fraction: (done + fraction * bytesOf(slice)) / total });
        const isStored = mayForget && (await readTable(specOf(slice), { store: this.#store }));
        const wanted = isStored ? [] : mayForget ? this.#makeRoomFor([...slicesNeededBy(slice), slice]) : [slice];
        for (const next of wanted) if (!(await this.#loadOne(next, { signal, onProgress: report }))) return false;
        if (signal?.aborted && slice !== slices.at(-1)) return false;
        done += bytesOf(slice);
      }
      return true;
    };
    this.#builds++;
    return this.#inTurn(buildAll, signal, () => false).finally(() => this.#builds--);
  }

  async #loadOne(slice: Slice, options: BuildOptions): Promise<boolean> {
    const spec = { ...specOf(slice), build: (body: Uint8Array) => this.#build(slice, body) };
    const body = await loadTable(spec, { ...options, store: this.#store });
    if (body) this.#add(slice, body);
    return body !== undefined;
  }

  /** The slices that are not held, after letting all go if there would be too many. */
  #makeRoomFor(slices: Slice[]): Slice[] {
    const missing = slices.filter((slice) => !this.holds(slice));
    if (missing.length === 0 || this.#end - this.#start + sumOfBytes(missing) <= ROOMY_BYTES) return missing;
    this.#kernel.exports.forgetSlices();
    this.#held.clear();
    this.#end = this.#start;
    return slices;
  }

  /** The free memory after the last slice, which grows as needed. */
  #reserve(bytes: number): Uint8Array {
    const { memory } = this.#kernel.exports;
    const lack = this.#end + bytes - memory.buffer.byteLength;
    if (lack > 0) memory.grow(Math.ceil(lack / PAGE_BYTES));
    return new Uint8Array(memory.buffer, this.#end, bytes);
  }

  #layoutOf(slice: Slice) {
    const [rows, columns] = shapeOf(slice);
    const { first, second } = slice;
    return [this.#end, first.men, first.kings, rows, second.men, second.kings, columns] as const;
  }

  #add(slice: Slice, body: Uint8Array): void {
    this.#reserve(body.length).set(body);
    this.#kernel.exports.addSlice(...this.#layoutOf(slice));
    this.#held.set(nameOf(slice), slice);
    this.#end += body.length;
  }

  *#build(slice: Slice, body: Uint8Array): Search<number> {
    const { bytesToBuild, beginSlice, buildSome, distance, nextRow, farthest } = this.#kernel.exports;
    const [rows, columns] = shapeOf(slice);
    this.#reserve(bytesToBuild(rows, columns));
    beginSlice(...this.#layoutOf(slice));
    while (!buildSome(POSITIONS_PER_CHECKPOINT)) {
      // Filling in the rows takes about half the time, and most positions are near their end.
      const progress = distance.value < 0 ? nextRow.value / rows / 2 : 1 - Math.exp(-distance.value / 30) / 2;
      yield { steps: POSITIONS_PER_CHECKPOINT, progress };
    }
    if (farthest.value > MOST_PLIES) throw new Error(`${keyOf(slice)} has a win of over ${MOST_PLIES} plies.`);
    body.set(this.#reserve(body.length));
  }
}

export function specOf(slice: Slice): StoredTable {
  const title = `${titleOf(slice.variant, piecesOf(slice))}: ${nameOf(slice)}`;
  return { key: keyOf(slice), title, version: 1, byteLength: bytesOf(slice) };
}
