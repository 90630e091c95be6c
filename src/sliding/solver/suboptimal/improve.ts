// An anytime search for shorter solutions: rounds of ever wider beam searches. Each round solves the whole board, and
// then the end of that solution again with wider beams still. Sweeps free a beam that has stalled, and stand in for it
// on the largest boards.
import { createRandom, type Random } from '../../../core/random.ts';
import type { Search } from '../../../core/search.ts';
import { stepsBetween } from '../../rules/position.ts';
import type { Bounds } from '../ida-star.ts';
import { type Puzzle, Walk } from '../puzzle.ts';
import { Beam, branchingOf, loadWeights, widestBeamFor } from './beam.ts';
import { reduce } from './reduction.ts';
import { suffixOf } from './suffix.ts';
import { type SweepSettings, sweep } from './sweeps.ts';

/** The steps of each round's first beam. The third round about fills the default second. Later ones grow by `GROWTH`. */
const EFFORTS = [60_000, 500_000, 3_000_000];
const GROWTH = 3;
/** Each beam of a round: the share of the solution that it takes on, and its share of the effort. */
const PASSES = [
  { share: 1, effort: 1 },
  { share: 0.6, effort: 0.6 },
  { share: 0.35, effort: 0.3 },
];

/**
 * For each metric: the largest board and the narrowest beam that do better than sweeps, and about how many moves a beam
 * takes for each step that the tiles are from home.
 */
const SINGLE = { mostCells: 1024, narrowest: 12, movesAStep: 1.5 };
const MULTI = { mostCells: Infinity, narrowest: 1, movesAStep: 0.6 };

const FASTEST_SWEEPS: SweepSettings = { power: 2.5, movesAStep: 8, choices: 1, reach: 1 };
/** Enough to carry the blank well away from where a beam has stalled. */
const FREEING_SWEEPS: SweepSettings = { power: 2.2, movesAStep: 8, choices: 4, reach: 0.8, most: 8 };
/** Sweeps would only scatter tiles that are on average nearer home than this. */
const STEPS_WORTH_SWEEPING = 3;

const randomSettings = (random: Random): SweepSettings => ({
  power: 2 + random.fraction() * 0.8,
  movesAStep: 3 + random.fraction() * 8,
  choices: 4,
  reach: 0.2 + random.fraction() * 0.8,
});

/** For each metric, a beam is kept for the next search, unless its memory has grown large. */
const spareBeams = new Map<boolean, Beam>();
const MOST_BYTES_KEPT = 40 * 2 ** 20;

const stepsFromHome = ({ width, tiles }: Puzzle) =>
  tiles.reduce((steps, home, cell) => steps + stepsBetween(width, cell, home), 0);

/** Offers ever shorter solutions of one puzzle to its bounds. */
export class Improver {
  readonly #puzzle: Puzzle;
  readonly #bounds: Bounds;
  readonly #weights: Int16Array;
  readonly #metric: typeof SINGLE;

  static async load(puzzle: Puzzle, bounds: Bounds): Promise<Improver> {
    return new Improver(puzzle, bounds, await loadWeights(puzzle, bounds.isMulti));
  }

  private constructor(puzzle: Puzzle, bounds: Bounds, weights: Int16Array) {
    this.#puzzle = puzzle;
    this.#bounds = bounds;
    this.#weights = weights;
    this.#metric = bounds.isMulti ? MULTI : SINGLE;
  }

  /** A reduction finishes the solution if the beam stalls near the goal, or makes `mostMoves`. */
  *#solveByBeam(puzzle: Puzzle, width: number, mostMoves: number): Search<never, Uint16Array> {
    const { isMulti } = this.#bounds;
    const beam = spareBeams.get(isMulti) ?? new Beam(isMulti);
    const walk = new Walk(puzzle);
    const rest = { ...puzzle, tiles: walk.tiles };
    spareBeams.delete(isMulti);
    try {
      for (let left = mostMoves, stalls = 0; left > 0 && stalls <= 2 * puzzle.height; stalls++) {
        if (stalls > 0) walk.play((yield* sweep(rest, FREEING_SWEEPS)).moved);
        const start = { ...puzzle, tiles: walk.tiles.slice() };
        const { moved } = yield* beam.search(start, { weights: this.#weights, width, mostMoves: left });
        walk.play(moved);
        if (stepsFromHome(rest) < STEPS_WORTH_SWEEPING * puzzle.tiles.length) break;
        left -= this.#bounds.measure(moved, start);
      }
    } finally {
      if (beam.bytes <= MOST_BYTES_KEPT) spareBeams.set(isMulti, beam);
    }
    return yield* reduce(puzzle, walk);
  }

  /** Solves a draft again, and then its last moves. Returns whether wider beams are still possible. */
  *#runRound(draft: Uint16Array, effort: number): Search<never, boolean> {
    const bounds = this.#bounds;
    const { mostCells, narrowest, movesAStep } = this.#metric;
    let solution = draft;
    // In single moves, the first rounds on a large board can afford only the end of it.
    let whole = bounds.isMulti ? Infinity : effort / narrowest;
    let canWiden = whole < draft.length;
    for (const pass of PASSES) {
      const suffix = suffixOf(this.#puzzle, solution, Math.ceil(whole * pass.share), mostCells);
      const { puzzle } = suffix;
      const length = bounds.measure(suffix.moved, puzzle);
      const mostMoves = Math.min(length, 2 * bounds.length);
      const expected = Math.min(length, bounds.length, stepsFromHome(puzzle) * movesAStep + puzzle.tiles.length);
      const affordable = Math.floor((effort * pass.effort) / expected / branchingOf(puzzle, bounds.isMulti));
      const widest = widestBeamFor(puzzle, bounds.isMulti, mostMoves);
      // On the largest boards, each pass over a solution is long enough to need a checkpoint.
      yield { steps: 0 };
      const moved = yield* this.#solveByBeam(puzzle, Math.min(Math.max(affordable, narrowest), widest), mostMoves);
      const isShorter = bounds.measure(moved, puzzle) < length;
      if (isShorter) solution = suffix.replacedBy(moved);
      if (pass.share === 1) whole = (isShorter ? moved : suffix.moved).length;
      bounds.offer(solution);
      canWiden ||= affordable < widest;
    }
    return canWiden;
  }

  /** One round of narrow beams, which takes a few milliseconds on a small board. */
  *improveOnce(): Search<never> {
    if (this.#bounds.best) yield* this.#runRound(this.#bounds.best, EFFORTS[0]);
  }

  /** Improves on a first solution. It ends only where the widest beams have run and there is nothing else to try. */
  *improve(first: Uint16Array): Search<never> {
    const [puzzle, bounds] = [this.#puzzle, this.#bounds];
    const isTooLarge = puzzle.tiles.length > this.#metric.mostCells;
    const stepsToSweep = first.length ** (4 / 3) / 4;
    const random = createRandom(0);
    let draft = first;
    for (let round = 0, effort = 0, canWiden = true; canWiden || isTooLarge; round++) {
      effort = EFFORTS[round] ?? Math.min(effort * GROWTH, 1e10);
      // Until the beams do much better than sweeps, the two share the effort.
      const isSweeping = isTooLarge || bounds.length > 0.85 * bounds.measure(draft);
      const tries = round === 0 ? 1 : isSweeping ? Math.min(Math.ceil(effort / stepsToSweep), 200) : 0;
      for (let left = tries; left > 0; left--) {
        const walk = yield* sweep(puzzle, round === 0 ? FASTEST_SWEEPS : randomSettings(random));
        const swept = yield* reduce(puzzle, walk);
        if (bounds.measure(swept) < bounds.measure(draft)) draft = swept;
        bounds.offer(draft);
      }
      canWiden = yield* this.#runRound(draft, effort);
    }
  }
}
