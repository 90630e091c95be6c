// Exact search: lay a piece in the cell with the fewest choices, and at a dead end take it back and forbid it there.
// Cells that cause dead ends come earlier after each restart, which brings a small clash on a big board to the front.
import type { Search } from '../../../core/search.ts';
import { UNLISTED } from './domains.ts';
import type { PartialBoard } from './partial-board.ts';
import type { Preference } from './preference.ts';
import { Propagator } from './propagator.ts';

/** So that a step takes about as long as one of the swap search's. */
const WORK_PER_STEP = 4;
const WORK_BETWEEN_YIELDS = 80_000;
const FIRST_RESTART = 64;
const RESTART_GROWTH = 1.5;

// In place of the next cell.
export const DONE = 0;
export const STUCK = -1;

/** Chooses the cells, for a search that is to fill only some of them, and so looks no further than their neighbours. */
export interface Guide {
  next(): number;
  /** As the propagator's. The search takes it and sets it back to 0. */
  work: number;
}

interface Decision {
  readonly cell: number;
  readonly piece: number;
  readonly mark: number;
  /** Whether the cell had no other piece. */
  readonly isForced: boolean;
}

export class Backtracker {
  readonly propagator: Propagator;
  /** How many pieces were laid where another would have fitted too. */
  guesses = 0;
  /** A rule that propagation doesn't keep: false if the board so far can't meet it. */
  isHopeful = (): boolean => true;
  readonly #preference: Preference;
  readonly #guide?: Guide;
  readonly #decisions: Decision[] = [];
  /** No cell of the region before this place is unlisted. */
  #cursor = 0;

  constructor(board: PartialBoard, preference: Preference, guide?: Guide) {
    this.propagator = new Propagator(board);
    this.#preference = preference;
    this.#guide = guide;
    if (guide) this.propagator.widestFollowed = 1;
  }

  /** Fills some empty cells, or leaves them as they were. Its progress is the number that are still empty. */
  *fill(
    region: ArrayLike<number> & Iterable<number>,
    patience = Infinity,
  ): Search<number, 'filled' | 'exhausted' | 'gave up'> {
    const { propagator } = this;
    for (const cell of region) propagator.isInRegion[cell] = 1;
    this.#cursor = 0;
    const isOpen = this.#guide !== undefined || (yield* this.#listConstrained(region));
    const outcome = isOpen ? yield* this.#search(region, patience) : 'exhausted';
    if (outcome === 'filled') this.#decisions.length = 0;
    this.#retreatTo(0);
    propagator.domains.undoTo(0);
    for (const cell of region) propagator.isInRegion[cell] = 0;
    return outcome;
  }

  #takeSteps(): number {
    const steps = Math.ceil(this.propagator.work / WORK_PER_STEP);
    this.propagator.work = 0;
    return steps;
  }

  *#listConstrained(region: Iterable<number>): Search<number, boolean> {
    const { propagator } = this;
    for (const cell of region) {
      if (propagator.isConstrained(cell) && !propagator.list(cell)) return false;
      if (propagator.work >= WORK_BETWEEN_YIELDS) yield { steps: this.#takeSteps() };
    }
    return propagator.settle();
  }

  *#search(region: ArrayLike<number>, patience: number): Search<number, 'filled' | 'exhausted' | 'gave up'> {
    const { propagator } = this;
    const decisions = this.#decisions;
    let isAlive = true;
    let deadEnds = 0;
    let nextRestart = FIRST_RESTART;
    for (;;) {
      if (propagator.work >= WORK_BETWEEN_YIELDS) {
        yield { steps: this.#takeSteps(), progress: region.length - decisions.length };
      }
      const cell = isAlive && this.isHopeful() ? this.#nextCell(region) : STUCK;
      if (cell === DONE) return 'filled';
      if (cell !== STUCK && deadEnds < nextRestart) {
        isAlive = this.#advance(cell);
        continue;
      }
      if (cell !== STUCK) {
        nextRestart += nextRestart * RESTART_GROWTH;
        this.#restart();
        continue;
      }
      while (decisions.at(-1)?.isForced) this.#retreatTo(decisions.length - 1);
      const last = decisions.at(-1);
      if (!last) return 'exhausted';
      if (++deadEnds > patience) return 'gave up';
      this.#retreatTo(decisions.length - 1);
      isAlive = propagator.forbid(last.cell, last.piece);
    }
  }

  #nextCell(region: ArrayLike<number>): number {
    const { propagator } = this;
    if (this.#guide) {
      propagator.work += this.#guide.work;
      this.#guide.work = 0;
      return this.#guide.next();
    }
    if (this.#decisions.length === region.length) return DONE;
    const { domains, blame } = propagator;
    const { frontier, sizes } = domains;
    if (frontier.length === 0) {
      while (sizes[region[this.#cursor]] !== UNLISTED) this.#cursor++;
      return region[this.#cursor];
    }
    let cell = frontier[0];
    let place = 1;
    for (; place < frontier.length && sizes[cell] > 1; place++) {
      const other = frontier[place];
      if (sizes[other] === 1 || sizes[other] * (blame[cell] + 1) < sizes[cell] * (blame[other] + 1)) cell = other;
    }
    propagator.work += place;
    return cell;
  }

  #advance(cell: number): boolean {
    const { propagator } = this;
    const { domains } = propagator;
    const { sizes } = domains;
    if (sizes[cell] === UNLISTED && !(propagator.list(cell) && propagator.settle())) return false;
    const isForced = sizes[cell] === 1;
    const piece = isForced ? domains.pieces[domains.starts[cell]] : this.#preference.choose(cell, domains);
    if (!isForced) this.guesses++;
    propagator.work += 4 * sizes[cell] + 32;
    this.#decisions.push({ cell, piece, mark: domains.mark, isForced });
    return propagator.lay(cell, piece);
  }

  /** What was proven before the first guess stays proven. */
  #restart(): void {
    const firstGuess = this.#decisions.findIndex((decision) => !decision.isForced);
    if (firstGuess >= 0) this.#retreatTo(firstGuess);
  }

  #retreatTo(depth: number): void {
    this.#cursor = 0;
    while (this.#decisions.length > depth) {
      const { cell, mark } = this.#decisions.pop() as Decision;
      this.propagator.lift(cell, mark);
    }
  }
}
