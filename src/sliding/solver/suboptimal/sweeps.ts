// Brings the tiles of a large board near their homes, all at once, before a reduction takes them the rest of the way.
// The blank sweeps across the board, moving to either side but never turning back. Such a path moves no tile twice,
// so its moves' gains just add up, and dynamic programming finds the best one. The gain is in a power of the tiles'
// distances: one that is far from home counts for more, so that none is left behind.
import type { Search } from '../../../core/search.ts';
import { stepsBetween } from '../../rules/position.ts';
import { columnsOf, type Puzzle, rowsOfCells, Walk } from '../puzzle.ts';

export interface SweepSettings {
  power: number;
  /** What a reduction would spend on each step that a tile has left. Sweeping stops when it does worse. */
  movesAStep: number;
  /** How many of the four directions are compared for each sweep. */
  choices: number;
  /** The share of the board that a sweep must cross, unless it meets the far side first. */
  reach: number;
  /** A limit on the number of sweeps. */
  most?: number;
}

/** A direction: the cells' coordinates along and across it, and the change in cell for a step each way. */
interface Heading {
  along: Uint8Array;
  across: Uint8Array;
  sign: number;
  forward: number;
  sideways: number;
  length: number;
  breadth: number;
}

const FURTHEST = 128;
const UNREACHED = -(2 ** 30);
const MOST_IDLE_SWEEPS = 12;

function headingsOf(puzzle: Puzzle): Heading[] {
  const { width, height } = puzzle;
  const [columns, rows] = [columnsOf(puzzle), rowsOfCells(puzzle)];
  return [1, -1].flatMap((sign) => [
    { along: columns, across: rows, sign, forward: sign, sideways: width, length: width, breadth: height },
    { along: rows, across: columns, sign, forward: sign * width, sideways: 1, length: height, breadth: width },
  ]);
}

class Sweeper {
  readonly #walk: Walk;
  readonly #reach: number;
  /** What a tile gains by a step to a lower coordinate, by how far above its home's it is, plus FURTHEST. */
  readonly #gains: Int32Array;
  /** For each cell of a line: the best value on entering the line there, and on leaving it. */
  readonly #entering = new Int32Array(FURTHEST);
  readonly #leaving = new Int32Array(FURTHEST);
  /** Where the best path through each cell entered that cell's line. */
  readonly #entries: Uint8Array;

  constructor(walk: Walk, { power, reach }: SweepSettings) {
    const cost = (offset: number) => Math.round((64 * Math.abs(offset - FURTHEST) ** power) / power);
    this.#walk = walk;
    this.#reach = reach;
    this.#gains = new Int32Array(2 * FURTHEST).map((_, offset) => cost(offset) - cost(offset - 1));
    this.#entries = new Uint8Array(walk.tiles.length);
  }

  /** One stage of the dynamic programme: the best value at each cell of a line. Returns the place of the highest. */
  #scanLine({ across, sideways, breadth }: Heading, first: number, price: number): number {
    const { tiles } = this.#walk;
    const gains = this.#gains;
    const entering = this.#entering;
    const leaving = this.#leaving;
    const entries = this.#entries;
    let best = 0;
    for (let place = 0, cell = first, value = UNREACHED, entry = 0; place < breadth; place++, cell += sideways) {
      value += gains[FURTHEST + place - across[tiles[cell]]] - price;
      if (entering[place] >= value || place === 0) {
        value = entering[place];
        entry = place;
      }
      leaving[place] = value;
      entries[cell] = entry;
    }
    for (let place = breadth - 1, value = UNREACHED, entry = place; place >= 0; place--) {
      const cell = first + place * sideways;
      value -= gains[FURTHEST + 1 + place - across[tiles[cell]]] + price;
      if (entering[place] >= value || place === breadth - 1) {
        value = entering[place];
        entry = place;
      }
      if (value > leaving[place]) {
        leaving[place] = value;
        entries[cell] = entry;
      }
      if (place === breadth - 1 || leaving[place] > leaving[best]) best = place;
    }
    return best;
  }

  #advance({ along, sign, sideways, breadth }: Heading, next: number, price: number): void {
    const { tiles } = this.#walk;
    const gains = this.#gains;
    const offset = FURTHEST + along[next] + (sign < 0 ? 1 : 0);
    for (let place = 0; place < breadth; place++) {
      const gain = Math.imul(sign, gains[offset - along[tiles[next + place * sideways]]]);
      this.#entering[place] = this.#leaving[place] + gain - price;
    }
  }

  #retrace({ across, forward, sideways }: Heading, end: number): number[] {
    const path: number[] = [];
    for (let cell = end; ; cell -= forward) {
      for (
        const entry = this.#entries[cell];
        across[cell] !== entry;
        cell += across[cell] > entry ? -sideways : sideways
      ) {
        path.push(cell);
      }
      if (cell === this.#walk.blankCell) return path.reverse();
      path.push(cell);
    }
  }

  /** The blank's best path one way, when each move costs `price`, and what it gains a move. */
  plan(heading: Heading, price: number): { path: number[]; rate: number; steps: number } {
    const { along, across, sign, forward, sideways, length, breadth } = heading;
    const start = this.#walk.blankCell;
    const lines = sign > 0 ? length - along[start] : along[start] + 1;
    const fewestLines = Math.min(lines, Math.ceil(length * this.#reach));
    let best = { value: UNREACHED, cell: start };
    this.#entering.fill(UNREACHED)[across[start]] = 0;
    for (let line = 1, first = start - across[start] * sideways; line <= lines; line++, first += forward) {
      const place = this.#scanLine(heading, first, price);
      const value = this.#leaving[place];
      if (line >= fewestLines && value > best.value) best = { value, cell: first + place * sideways };
      if (line < lines) this.#advance(heading, first + forward, price);
    }
    const path = this.#retrace(heading, best.cell);
    const isWorthwhile = path.length > 0 && lines * 4 > length;
    return { path, rate: isWorthwhile ? best.value / path.length + price : -Infinity, steps: (lines * breadth) >> 1 };
  }
}

/** A walk that leaves the tiles near their homes. */
export function* sweep(puzzle: Puzzle, settings: SweepSettings): Search<never, Walk> {
  const walk = new Walk(puzzle);
  const sweeper = new Sweeper(walk, settings);
  const headings = headingsOf(puzzle);
  let [price, saving, bestSaving, turn] = [0, 0, 0, 0];
  for (let idle = 0, made = 0; idle < MOST_IDLE_SWEEPS && made < (settings.most ?? Infinity); idle++, made++) {
    const plans = Array.from({ length: settings.choices }, () => sweeper.plan(headings[turn++ % 4], Math.round(price)));
    const { path, rate } = plans.reduce((best, plan) => (plan.rate > best.rate ? plan : best));
    for (const cell of rate === -Infinity ? [] : path) {
      const tile = walk.tiles[cell];
      const nearer = stepsBetween(puzzle.width, cell, tile) - stepsBetween(puzzle.width, walk.blankCell, tile);
      saving += nearer * settings.movesAStep - 1;
      walk.step(cell);
    }
    // Each move is charged the recent average gain a move, so the best path is the one that gains most for its length.
    if (rate !== -Infinity) price += (Math.max(0, rate) - price) / 5;
    if (saving > bestSaving) [bestSaving, idle] = [saving, 0];
    yield { steps: plans.reduce((steps, plan) => steps + plan.steps, path.length) };
  }
  return walk;
}
