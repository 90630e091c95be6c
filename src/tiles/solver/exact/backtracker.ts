// Backtracking with binary branching: lay a piece, and if that fails, forbid it in that cell. The next cell is chosen
// by dom/wdeg, the smallest domain for the number of failures that the cell has had a part in. Those counts outlast
// each restart, which brings a small conflict on a large board to the front. The runs between restarts grow
// geometrically, so the search stays complete.
import type { Search } from '../../../core/search.ts';
import type { Listing } from '../model/method.ts';
import type { PartialBoard } from './partial-board.ts';
import type { Domains } from './propagator.ts';
import { NO_DOMAIN, Propagator } from './propagator.ts';

/** Chooses which piece of a domain to try first. */
export interface ValueOrder {
  choose(cell: number, domains: Domains): number;
}

const AS_LISTED: ValueOrder = { choose: (cell, { pieces, starts }) => pieces[starts[cell]] };

/** So that a step takes about as long as one of the swap search's. */
const WORK_PER_STEP = 4;
const WORK_BETWEEN_YIELDS = 80_000;
const FIRST_RESTART = 64;
const RESTART_GROWTH = 1.5;

// In place of the next cell.
export const DONE = 0;
export const STUCK = -1;

/** Takes the place of dom/wdeg, to fill only some cells. Only domains of one piece are then propagated. */
export interface VariableOrder {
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
  /** For the global constraints, which propagation doesn't keep. Each is false if the board so far can't meet it. */
  tests: readonly (() => boolean)[] = [];
  readonly #valueOrder: ValueOrder;
  readonly #variableOrder?: VariableOrder;
  readonly #decisions: Decision[] = [];
  /** Every cell of the region before this place has a domain. */
  #cursor = 0;

  constructor(board: PartialBoard, valueOrder = AS_LISTED, variableOrder?: VariableOrder) {
    this.propagator = new Propagator(board);
    this.#valueOrder = valueOrder;
    this.#variableOrder = variableOrder;
    if (variableOrder) this.propagator.largestPropagated = 1;
  }

  /** Fills some empty cells, or leaves them as they were. Its progress is the number that are still empty. */
  *fill(
    region: ArrayLike<number> & Iterable<number>,
    backtrackLimit = Infinity,
  ): Search<number, 'filled' | 'exhausted' | 'gave up'> {
    const { propagator } = this;
    for (const cell of region) propagator.isInRegion[cell] = 1;
    this.#cursor = 0;
    const isOpen = this.#variableOrder !== undefined || (yield* this.#openConstrained(region));
    const outcome = isOpen ? yield* this.#search(region, { backtrackLimit }) : 'exhausted';
    if (outcome === 'filled') this.#decisions.length = 0;
    this.#backtrackTo(0);
    propagator.domains.undoTo(0);
    for (const cell of region) propagator.isInRegion[cell] = 0;
    return outcome;
  }

  /** Finds every way to fill the board. It never restarts, so it finds each once. */
  *list(): Listing {
    const { board, isInRegion } = this.propagator;
    const region = board.problem.empty;
    for (const cell of region) isInRegion[cell] = 1;
    if (!(yield* this.#openConstrained(region))) return;
    for (let isResumed = false; ; isResumed = true) {
      if ((yield* this.#search(region, { firstRestart: Infinity, isResumed })) !== 'filled') return;
      yield { steps: this.#takeSteps(), progress: board.pieces };
    }
  }

  #takeSteps(): number {
    const steps = Math.ceil(this.propagator.work / WORK_PER_STEP);
    this.propagator.work = 0;
    return steps;
  }

  *#openConstrained(region: Iterable<number>): Search<number, boolean> {
    const { propagator } = this;
    for (const cell of region) {
      if (propagator.board.isConstrained(cell) && !propagator.openDomain(cell)) return false;
      if (propagator.work >= WORK_BETWEEN_YIELDS) yield { steps: this.#takeSteps() };
    }
    return propagator.propagate();
  }

  /** `isResumed` goes on from a full board, as from a dead end. */
  *#search(
    region: ArrayLike<number>,
    { backtrackLimit = Infinity, firstRestart = FIRST_RESTART, isResumed = false },
  ): Search<number, 'filled' | 'exhausted' | 'gave up'> {
    const { propagator } = this;
    const decisions = this.#decisions;
    let isConsistent = !isResumed;
    let backtracks = 0;
    let nextRestart = firstRestart;
    for (;;) {
      if (propagator.work >= WORK_BETWEEN_YIELDS) {
        yield { steps: this.#takeSteps(), progress: region.length - decisions.length };
      }
      const cell = isConsistent && this.tests.every((test) => test()) ? this.#nextCell(region) : STUCK;
      if (cell === DONE) return 'filled';
      if (cell !== STUCK && backtracks < nextRestart) {
        isConsistent = this.#advance(cell);
        continue;
      }
      if (cell !== STUCK) {
        nextRestart += nextRestart * RESTART_GROWTH;
        this.#restart();
        continue;
      }
      while (decisions.at(-1)?.isForced) this.#backtrackTo(decisions.length - 1);
      const last = decisions.at(-1);
      if (!last) return 'exhausted';
      if (++backtracks > backtrackLimit) return 'gave up';
      this.#backtrackTo(decisions.length - 1);
      isConsistent = propagator.forbid(last.cell, last.piece);
    }
  }

  #nextCell(region: ArrayLike<number>): number {
    const { propagator } = this;
    if (this.#variableOrder) {
      propagator.work += this.#variableOrder.work;
      this.#variableOrder.work = 0;
      return this.#variableOrder.next();
    }
    if (this.#decisions.length === region.length) return DONE;
    const { domains, failures } = propagator;
    const { frontier, sizes } = domains;
    if (frontier.length === 0) {
      while (sizes[region[this.#cursor]] !== NO_DOMAIN) this.#cursor++;
      return region[this.#cursor];
    }
    let cell = frontier[0];
    let place = 1;
    for (; place < frontier.length && sizes[cell] > 1; place++) {
      const other = frontier[place];
      if (sizes[other] === 1 || sizes[other] * (failures[cell] + 1) < sizes[cell] * (failures[other] + 1)) cell = other;
    }
    propagator.work += place;
    return cell;
  }

  #advance(cell: number): boolean {
    const { propagator } = this;
    const { domains } = propagator;
    const { sizes } = domains;
    if (sizes[cell] === NO_DOMAIN && !(propagator.openDomain(cell) && propagator.propagate())) return false;
    const isForced = sizes[cell] === 1;
    const piece = isForced ? domains.pieces[domains.starts[cell]] : this.#valueOrder.choose(cell, domains);
    if (!isForced) this.guesses++;
    propagator.work += 4 * sizes[cell] + 32;
    this.#decisions.push({ cell, piece, mark: domains.mark, isForced });
    return propagator.lay(cell, piece);
  }

  /** Goes back to the first guess. What was deduced before it holds whatever is guessed, so it is kept. */
  #restart(): void {
    const firstGuess = this.#decisions.findIndex((decision) => !decision.isForced);
    if (firstGuess >= 0) this.#backtrackTo(firstGuess);
  }

  #backtrackTo(depth: number): void {
    this.#cursor = 0;
    while (this.#decisions.length > depth) {
      const { cell, mark } = this.#decisions.pop() as Decision;
      this.propagator.lift(cell, mark);
    }
  }
}
