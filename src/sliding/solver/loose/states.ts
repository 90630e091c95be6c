// Boards as the searches for loose goals hold them. Equal tiles are not told apart, nor are those that the goal never
// names, so there are far fewer states than arrangements.
import { grown } from '../../../core/arrays.ts';
import type { Size } from '../../../core/size.ts';
import { ANY, BLANK, type Position, range } from '../../rules/position.ts';
import { MutablePosition, slideLength } from '../../rules/slide.ts';

export type State = Uint16Array;

const UNNAMED = 0xffff;

export function stateOf({ tiles }: Position, goal: Position): State {
  const named = new Set(goal.tiles).add(BLANK);
  return Uint16Array.from(tiles, (tile) => (named.has(tile) ? tile : UNNAMED));
}

/** Puts a list in its next order, as in a dictionary, and says whether there was one. */
function permute(items: number[]): boolean {
  const pivot = items.findLastIndex((item, index) => item < items[index + 1]);
  if (pivot < 0) return false;
  const next = items.findLastIndex((item) => item > items[pivot]);
  [items[pivot], items[next]] = [items[next], items[pivot]];
  items.push(...items.splice(pivot + 1).reverse());
  return true;
}

/** Every state of these tiles that meets the goal. */
export function* goalStates(start: State, goal: Position): Generator<State> {
  const spare = [...start.toSorted()];
  for (const tile of goal.tiles) if (tile !== ANY) spare.splice(spare.indexOf(tile), 1);
  do {
    let used = 0;
    yield Uint16Array.from(goal.tiles, (tile) => (tile === ANY ? spare[used++] : tile));
  } while (permute(spare));
}

/** A move: its slide, and the blank's step along it. */
export interface Run {
  slide: number;
  step: number;
}

/** The moves from each cell of the blank: of one tile, or of any number in a line. */
export function runsFrom({ width, height }: Size, isMulti: boolean): (blank: number) => Run[] {
  const board = new MutablePosition({ width, height, tiles: range(width * height) });
  const known: Run[][] = [];
  const list = (blank: number) => {
    board.blank = blank;
    const counts = range(isMulti ? Math.max(width, height) - 1 : 1).map((index) => index + 1);
    const slides = (['U', 'D', 'L', 'R'] as const).flatMap((way) =>
      counts.flatMap((n) => board.slideToward(way, n) ?? []),
    );
    return slides.map((slide) => ({ slide, step: slide / slideLength(width, slide) }));
  };
  return (blank) => (known[blank] ??= list(blank));
}

/** Moves what the cells hold. */
export function push(cells: Uint16Array, blank: number, { slide, step }: Run): void {
  const held = cells[blank];
  for (let at = blank; at !== blank + slide; at += step) cells[at] = cells[at + step];
  cells[blank + slide] = held;
}

/** Numbers states in the order in which they are added. It is a hash table with open addressing over one flat array. */
export class StateSet {
  size = 0;
  readonly #cells: number;
  #states: Uint16Array;
  /** A state's number plus one, or 0. */
  #slots = new Int32Array(64);

  constructor(cells: number) {
    this.#cells = cells;
    this.#states = new Uint16Array(32 * cells);
  }

  /** Copies a state out. */
  read(index: number, into: State): State {
    const [states, cells] = [this.#states, this.#cells];
    for (let cell = 0; cell < cells; cell++) into[cell] = states[index * cells + cell];
    return into;
  }

  /** The slot that has the state, or where it would go. */
  #slotOf(state: State): number {
    const cells = this.#cells;
    const states = this.#states;
    const slots = this.#slots;
    let hash = 0;
    for (let cell = 0; cell < cells; cell++) hash = Math.imul(hash ^ (hash >>> 15) ^ state[cell], 0x9e3779b1) + 1;
    for (let slot = hash ^ (hash >>> 16); ; slot++) {
      slot &= slots.length - 1;
      if (slots[slot] === 0) return slot;
      const first = (slots[slot] - 1) * cells;
      let cell = 0;
      while (cell < cells && states[first + cell] === state[cell]) cell++;
      if (cell === cells) return slot;
    }
  }

  indexOf(state: State): number {
    return this.#slots[this.#slotOf(state)] - 1;
  }

  /** Says whether the state is new. */
  add(state: State): boolean {
    const slot = this.#slotOf(state);
    if (this.#slots[slot] !== 0) return false;
    this.#states.set(state, this.size * this.#cells);
    this.#slots[slot] = ++this.size;
    if (this.size * 2 === this.#slots.length) this.#grow();
    return true;
  }

  #grow(): void {
    this.#states = grown(this.#states);
    this.#slots = new Int32Array(this.#slots.length * 2);
    const state = new Uint16Array(this.#cells);
    for (let index = 0; index < this.size; index++) this.#slots[this.#slotOf(this.read(index, state))] = index + 1;
  }
}
