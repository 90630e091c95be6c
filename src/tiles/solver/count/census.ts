// Finds every layout of a problem, each once. One complete search leads: the sweep if it can keep the rules, and else
// the exact search. Where layouts are rare it may be slow to find any, so others take turns with it, and whichever
// complete search ends first has seen them all. Once the leader has found many, it goes on alone.
import { type Checkpoint, type Search, takeTurns } from '../../../core/search.ts';
import { constraintsOf } from '../constraints/constraints.ts';
import { exactListing } from '../exact/exact-search.ts';
import { learningListing } from '../learning/learning-search.ts';
import { type Impossibility, type Listing, quietly, type Xorshift } from '../model/method.ts';
import type { Problem } from '../model/problem.ts';
import { canRun, search } from '../portfolio.ts';
import type { Count } from '../sweep/count-table.ts';
import { Sweep } from '../sweep/sweep.ts';
import { WaveCounter } from '../wave/wave-counter.ts';
import { createCanonicaliser } from './symmetry.ts';

const MANY = 1000;
const STEPS_PER_SOLVE = 50_000;
const STEPS_PER_CELL = 200;

/** Solves the problem afresh, again and again. It never knows that it has seen every layout. */
function* sampleLayouts(problem: Problem, random: Xorshift): Listing {
  for (;;) {
    const board = (yield* quietly(search(problem, random))) as Int32Array;
    yield { steps: STEPS_PER_SOLVE + STEPS_PER_CELL * problem.empty.length, progress: board };
  }
}

export class Census {
  readonly #problem: Problem;
  readonly #random: Xorshift;
  readonly #canonical?: (board: Int32Array) => Int32Array;
  /** The layouts that were found while several searches ran. */
  readonly #seen = new Set<string>();
  #found = 0;
  /** Set if the leader counts layouts that it does not visit. */
  #counter?: Sweep | WaveCounter;
  #isLeaderAlone = false;

  /** With `isDistinct`, layouts that are the same when turned or mirrored count once. */
  constructor(problem: Problem, random: Xorshift, isDistinct: boolean) {
    this.#problem = problem;
    this.#random = random;
    this.#canonical = isDistinct ? createCanonicaliser(problem) : undefined;
  }

  /** How many layouts it knows of so far. */
  get count(): Count {
    const counted = this.#counter?.count ?? 0;
    return typeof counted === 'bigint' ? counted : Math.max(counted, this.#found);
  }

  /** With `isListing`, each layout is told as progress. If there is none, it returns why. */
  *run(isListing: boolean): Search<Int32Array, Impossibility | undefined> {
    const problem = this.#problem;
    const first = yield* quietly(search(problem, this.#random));
    if ('reason' in first) return first;
    this.#admit(first);
    yield { steps: 0, progress: first };
    if (problem.empty.length === 0) return undefined;

    const runs = (method: 'sweep' | 'learning') => canRun(method, problem, constraintsOf(problem));
    const sweep = runs('sweep') ? new Sweep(problem) : undefined;
    if (!isListing && !this.#canonical) this.#counter = WaveCounter.suits(problem) ? new WaveCounter(problem) : sweep;
    const leader = this.#counter?.run(false) ?? sweep?.run(true) ?? exactListing(problem);
    const shares: [Search<number | Int32Array, true | undefined> | false, number][] = [
      [this.#lead(leader), 8],
      [runs('learning') && this.#assist(learningListing(problem, this.#random)), 4],
      [sweep !== undefined && this.#assist(exactListing(problem)), 1],
      [this.#assist(sampleLayouts(problem, this.#random)), 1],
    ];
    const contenders = shares.flatMap(([search, share]) =>
      search ? [{ search, charge: ({ steps }: Checkpoint<unknown>) => steps / share }] : [],
    );
    for (const { steps, progress } of takeTurns(contenders)) {
      yield { steps, progress: progress instanceof Int32Array && this.#admit(progress) ? progress : undefined };
    }
    return undefined;
  }

  *#lead(listing: Listing): Search<number | Int32Array, true> {
    let found = 0;
    for (const checkpoint of listing) {
      yield this.#counter ? { steps: checkpoint.steps } : checkpoint;
      if (checkpoint.progress instanceof Int32Array) found++;
      this.#isLeaderAlone ||= (this.#counter?.count ?? found) > MANY;
    }
    return true;
  }

  *#assist(listing: Listing): Search<number | Int32Array, true | undefined> {
    while (!this.#isLeaderAlone) {
      const next = listing.next();
      if (next.done) return true;
      yield next.value;
    }
    return undefined;
  }

  /** Whether a layout is new. The leader meets each once, so when it is alone no more need be remembered. */
  #admit(board: Int32Array): boolean {
    const standard = this.#canonical?.(board) ?? board;
    if (this.#isLeaderAlone && standard !== board) return false;
    const key = standard.join();
    if (this.#seen.has(key)) return false;
    if (!this.#isLeaderAlone) this.#seen.add(key);
    this.#found++;
    return true;
  }
}
