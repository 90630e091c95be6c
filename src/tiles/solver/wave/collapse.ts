// Collapses a wave: it gives each square one pattern, by chance as often as the sample has it. At a dead end it backtracks
// a little. If that is no help it reopens the squares around, and more of them each time, so a large map never starts again.
import type { Search } from '../../../core/search.ts';
import type { Xorshift } from '../model/method.ts';
import type { Wave } from './wave.ts';

/** Squares are filled in runs of this many, and backtracking stays inside a run. */
const RUN = 64;
const BACKTRACK_LIMIT = 16;
const FIRST_REACH = 2;
const REACH_GROWTH = 1.2;

export class Collapser {
  readonly wave: Wave;
  readonly #random: Xorshift;
  readonly #weights: Float64Array;
  /** Triples of a place in the order, the pattern that was chosen there, and the trail's mark before it. */
  readonly #decisions: number[] = [];

  constructor(wave: Wave, random: Xorshift) {
    this.wave = wave;
    this.#random = random;
    this.#weights = Float64Array.from(wave.grid.patterns, ({ weight }) => weight);
  }

  /** Fills some squares in their order, or leaves them as they were. */
  fill(order: ArrayLike<number>, from = 0, to = order.length, backtrackLimit = BACKTRACK_LIMIT): boolean {
    const { wave } = this;
    const { domains, pool, list } = wave;
    const decisions = this.#decisions;
    const start = wave.mark;
    let backtracks = 0;
    decisions.length = 0;
    for (let place = from; place < to; ) {
      const domain = domains[order[place]];
      if (pool.sizes[domain] === 1) {
        place++;
        continue;
      }
      const chosen = pool.choose(domain, this.#weights, this.#random, list);
      decisions.push(place, chosen, wave.mark);
      let set = pool.only(chosen);
      while (!(wave.narrow(order[place], set) && wave.propagate())) {
        if (decisions.length === 0 || ++backtracks > backtrackLimit) {
          wave.undoTo(start);
          return false;
        }
        wave.undoTo(decisions.pop() as number);
        const pattern = decisions.pop() as number;
        place = decisions.pop() as number;
        set = pool.without(domains[order[place]], pattern);
      }
    }
    return true;
  }

  /** Fills the whole wave, row by row. It gives up when it would have to reopen all of it. */
  *fillAll(): Search<number, boolean> {
    const { wave } = this;
    const { grid } = wave;
    const { count, across, down, problem } = grid;
    const isUpward = Boolean(problem.layout.set.sample?.ground);
    const placeOf = (square: number) => (isUpward ? count - 1 - square : square);
    const order = new Int32Array(count).map((_, place) => placeOf(place));
    let reach = FIRST_REACH;
    let furthestFailure = -1;
    for (let place = 0; place < count; ) {
      const end = Math.min(count, place + RUN);
      if (this.fill(order, place, end)) place = end;
      else {
        reach = end > furthestFailure + RUN ? FIRST_REACH : reach * REACH_GROWTH;
        furthestFailure = Math.max(furthestFailure, end);
        if (reach > Math.max(across.count, down.count)) return false;
        const region = grid.near(wave.wipedOut, Math.floor(reach));
        wave.reopen(region);
        for (const square of region) place = Math.min(place, placeOf(square));
      }
      wave.commit();
      if (wave.isYieldDue)
        yield { steps: wave.takeSteps(), progress: Math.ceil(problem.empty.length * (1 - place / count)) };
    }
    return true;
  }
}
