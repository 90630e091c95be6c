// The wave: for each square of the board, the patterns that it may still take. It is kept arc consistent, and has a trail
// by which changes are undone. A word's edges are its name, so its label and its type have one number.

import { grown } from '../../../core/arrays.ts';
import type { Search } from '../../../core/search.ts';
import { levelOf } from '../../rules/sample.ts';
import { ANY, borderAt, EMPTY, type Problem } from '../model/problem.ts';
import { DomainPool, NO_PATTERN } from './domain-pool.ts';
import { NO_SQUARE, SquareGrid } from './square-grid.ts';

const WORDS_PER_STEP = 16;
const STEPS_BETWEEN_YIELDS = 20_000;

/** A method that returns false has met a wipe-out: some square is left with no pattern. */
export class Wave {
  readonly grid: SquareGrid;
  pool: DomainPool;
  /** By square, a set of the pool. */
  readonly domains: Int32Array;
  /** The domains at the last `keep`. */
  readonly kept: Int32Array;
  /** The square that last ran out of patterns. */
  wipedOut = 0;
  /** A larger domain than this rules out too little to be worth propagating. It is at least 1. */
  largestPropagated = Infinity;
  /** Room for a list of patterns. */
  readonly list: Int32Array;
  /** Pairs of a square and the set that it had. */
  #trail = new Int32Array(1 << 12);
  #trailLength = 0;
  /** A ring. */
  readonly #queue: Int32Array;
  readonly #isQueued: Uint8Array;
  #head = 0;
  #queued = 0;
  /** By offset and type, the set of patterns that have the type there; and by the negative of that, those that don't. */
  readonly #setsWith = new Map<number, number>();
  #revisions = 0;

  constructor(problem: Problem) {
    this.grid = new SquareGrid(problem);
    const { count, patterns } = this.grid;
    this.pool = new DomainPool(patterns.length);
    this.domains = new Int32Array(count);
    this.kept = new Int32Array(count);
    this.list = new Int32Array(patterns.length);
    this.#queue = new Int32Array(count);
    this.#isQueued = new Uint8Array(count);
  }

  /** A moment that `undoTo` can return to. */
  get mark(): number {
    return this.#trailLength;
  }

  /** The work since it was last asked. */
  takeSteps(): number {
    const steps = this.#steps;
    this.#revisions = this.pool.work = 0;
    return steps;
  }

  get isYieldDue(): boolean {
    return this.#steps >= STEPS_BETWEEN_YIELDS;
  }

  get #steps(): number {
    return Math.ceil(this.#revisions + this.pool.work / WORDS_PER_STEP);
  }

  /** Gives the squares what the sample, the pins and a closed border leave them. It loses no layout. */
  *open(): Search<never, boolean> {
    const { grid, domains, pool } = this;
    const { problem, patterns, across, down, side } = grid;
    for (let y = 0; y < down.count; y++) {
      const level = levelOf(down.first + y, side, problem.layout.height);
      const set = pool.where(patterns.length, (pattern) => (patterns[pattern].levels & level) !== 0);
      domains.fill(set, y * across.count, (y + 1) * across.count);
    }
    const all = pool.where(patterns.length, () => true);
    for (let square = 0; square < grid.count; square++) {
      if (grid.hasHoles && domains[square] !== all && grid.offsetsIn(square).length === 0) domains[square] = all;
      if (domains[square] === NO_PATTERN) return this.#fail(square);
      this.#enqueue(square);
    }
    const { given, givenType, hasBorder, openEdges } = problem;
    for (let cell = 0; cell < given.length; cell++) {
      if (givenType[cell] !== ANY && !this.require(cell, givenType[cell])) return false;
      for (let edge = 0; edge < 4 && hasBorder && openEdges === 0 && given[cell] === EMPTY; edge++) {
        const type = borderAt(problem, cell, edge);
        if (type !== ANY && !this.require(cell, type)) return false;
      }
      if (this.isYieldDue) yield { steps: this.takeSteps() };
    }
    return yield* this.settle();
  }

  /** Propagates for as long as it takes, and then forgets how to undo it. */
  *settle(): Search<never, boolean> {
    while (this.#queued > 0) {
      if (!this.propagate(true)) return false;
      this.commit();
      yield { steps: this.takeSteps() };
    }
    return true;
  }

  /** Makes a cell take a type and propagates that, or else changes nothing. */
  tryToLay(cell: number, type: number): boolean {
    const { mark } = this;
    if (this.require(cell, type) && this.propagate()) return true;
    this.undoTo(mark);
    return false;
  }

  /** Whether a cell may still take a type. */
  allows(cell: number, type: number): boolean {
    const set = this.#setWith(this.grid.offsetOf(cell), type, true);
    return this.pool.intersection(this.domains[this.grid.squareAt(cell)], set) !== NO_PATTERN;
  }

  /** Makes a cell take a type, or with `isWanted` false any other. Call `propagate` after it. */
  require(cell: number, type: number, isWanted = true): boolean {
    const { grid } = this;
    const { side } = grid;
    const last = grid.squareAt(cell);
    const place = grid.offsetOf(cell);
    for (let offset = 0; offset < side * side; offset++) {
      const square = grid.moved(
        last,
        (place % side) - (offset % side),
        Math.floor(place / side) - Math.floor(offset / side),
      );
      if (square !== NO_SQUARE && !this.narrow(square, this.#setWith(offset, type, isWanted))) return false;
    }
    return true;
  }

  /** Keeps those of a square's patterns that are in a set. Call `propagate` after it. */
  narrow(square: number, set: number): boolean {
    const old = this.domains[square];
    const narrowed = this.pool.intersection(old, set);
    this.#revisions++;
    if (narrowed === old) return true;
    if (narrowed === NO_PATTERN) return this.#fail(square);
    this.#change(square, narrowed);
    return true;
  }

  /** Narrows a square and propagates that, or else changes nothing. */
  tryToNarrow(square: number, set: number): boolean {
    const { mark } = this;
    if (this.narrow(square, set) && this.propagate()) return true;
    this.undoTo(mark);
    return false;
  }

  /** AC-3. With `mayPause` it may return true before it is done, and goes on when it is called again. */
  propagate(mayPause = false): boolean {
    const { domains, pool, list } = this;
    const { neighbours, links, overlaps, count } = this.grid;
    while (this.#queued > 0 && !(mayPause && this.isYieldDue)) {
      const square = this.#queue[this.#head];
      this.#head = this.#head + 1 === count ? 0 : this.#head + 1;
      this.#queued--;
      this.#isQueued[square] = 0;
      for (let at = square * 4; at < square * 4 + 4; at++) {
        const other = neighbours[at];
        if (other === NO_SQUARE) continue;
        // A square that has one pattern, and has passed that on, agrees with whatever is left beside it.
        if (pool.sizes[domains[other]] === 1 && !this.#isQueued[other] && other !== square) continue;
        if (!this.narrow(other, overlaps[links[at]].support(domains[square], pool, list))) return false;
      }
    }
    return true;
  }

  /** The square that was changed next after a mark. The mark after that change is 2 more. */
  changedSquare(mark: number): number {
    return this.#trail[mark];
  }

  undoTo(mark: number): void {
    const trail = this.#trail;
    for (let at = this.#trailLength - 2; at >= mark; at -= 2) this.domains[trail[at]] = trail[at + 1];
    this.#trailLength = mark;
  }

  /** Forgets how to undo what was done so far. */
  commit(): void {
    this.#trailLength = 0;
    this.tidy();
  }

  /** Makes the domains as they are now the ones that `reopen` goes back to. */
  keep(): void {
    this.kept.set(this.domains);
  }

  /** Takes back what was chosen for some squares. */
  reopen(squares: readonly number[]): boolean {
    const { neighbours } = this.grid;
    for (const square of squares) {
      if (this.domains[square] === this.kept[square]) continue;
      this.#change(square, this.kept[square]);
      for (let at = square * 4; at < square * 4 + 4; at++)
        if (neighbours[at] !== NO_SQUARE) this.#enqueue(neighbours[at]);
    }
    return this.propagate();
  }

  /** If the pool is full, moves the sets that are still in use to a new one. No other number of a set outlasts that. */
  tidy(): boolean {
    const old = this.pool;
    if (!old.isFull) return false;
    const pool = new DomainPool(this.list.length);
    const numbers = new Int32Array(old.sizes.length);
    const move = (sets: Int32Array, first: number, end: number, step: number) => {
      for (let at = first; at < end; at += step) sets[at] = numbers[sets[at]] ||= old.copyTo(pool, sets[at]);
    };
    move(this.domains, 0, this.domains.length, 1);
    move(this.kept, 0, this.kept.length, 1);
    move(this.#trail, 1, this.#trailLength, 2);
    for (const overlap of this.grid.overlaps) overlap.forget();
    this.#setsWith.clear();
    this.pool = pool;
    return true;
  }

  /** The problem's board, once each square has one pattern. */
  toBoard(): Int32Array {
    const board = this.grid.problem.given.slice();
    for (const cell of this.grid.problem.empty) board[cell] = this.typeAt(cell) * 4;
    return board;
  }

  /** The type that the first pattern of its square gives a cell. */
  typeAt(cell: number): number {
    const { grid } = this;
    const pattern = this.pool.firsts[this.domains[grid.squareAt(cell)]];
    return grid.types[grid.patterns[pattern].cells[grid.offsetOf(cell)]];
  }

  #setWith(offset: number, type: number, isWanted: boolean): number {
    const { patterns, types, side } = this.grid;
    const key = (1 + type * side * side + offset) * (isWanted ? 1 : -1);
    let set = this.#setsWith.get(key);
    if (set === undefined) {
      set = this.pool.where(
        patterns.length,
        (pattern) => (types[patterns[pattern].cells[offset]] === type) === isWanted,
      );
      this.#setsWith.set(key, set);
    }
    return set;
  }

  #change(square: number, set: number): void {
    if (this.#trailLength === this.#trail.length) this.#trail = grown(this.#trail);
    this.#trail[this.#trailLength++] = square;
    this.#trail[this.#trailLength++] = this.domains[square];
    this.domains[square] = set;
    if (this.pool.sizes[set] <= this.largestPropagated) this.#enqueue(square);
  }

  #enqueue(square: number): void {
    if (this.#isQueued[square]) return;
    const tail = this.#head + this.#queued++;
    this.#isQueued[square] = 1;
    this.#queue[tail < this.#queue.length ? tail : tail - this.#queue.length] = square;
  }

  #fail(square: number): false {
    for (; this.#queued > 0; this.#queued--) {
      this.#isQueued[this.#queue[(this.#head + this.#queued - 1) % this.#queue.length]] = 0;
    }
    this.wipedOut = square;
    return false;
  }
}
