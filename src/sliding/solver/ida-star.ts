// IDA* (iterative-deepening A*). A depth-first search looks for a solution of one length, and abandons a path once its
// moves plus a lower bound on the rest exceed that length. If it fails, the length goes up: by two in single moves,
// since all solutions of a board have the same parity. Every shorter length has been ruled out, so the first solution
// found is optimal.
import { InputError } from '../../core/errors.ts';
import { withCommas } from '../../core/phrases.ts';
import type { Search } from '../../core/search.ts';
import { cellsByTile } from '../rules/position.ts';
import type { Puzzle } from './puzzle.ts';
import type { SolveOptions } from './types.ts';

/** One iteration's depth-first search of a puzzle, with the heuristic that prunes it. */
export interface BoundedSearch {
  /** The heuristic's value at the start: a lower bound. In single moves it has the parity of every solution. */
  readonly estimate: number;
  /** The tiles of up to `most` solutions of this length, given that there is no shorter one. */
  within(length: number, most: number): Search<never, Uint16Array[]>;
}

export const MOST_SOLUTIONS = 100_000;

export const tooManySolutions = (): InputError =>
  new InputError(`There are over ${withCommas(MOST_SOLUTIONS)} shortest solutions. Ask for just one.`);

/** The lower bound and the best solution so far, in one metric. Searches share them, and only ever bring them closer. */
export class Bounds {
  lower = 0;
  best?: Uint16Array;
  /** The best solution's length. */
  length = Infinity;
  /** Every shortest solution, if that was asked for and is known. */
  solutions?: Uint16Array[];
  readonly isMulti: boolean;
  readonly wantsAll: boolean;
  readonly #puzzle: Puzzle;

  constructor(puzzle: Puzzle, { metric, all = false }: Pick<SolveOptions, 'metric' | 'all'> = {}) {
    this.#puzzle = puzzle;
    this.isMulti = metric === 'multi';
    this.wantsAll = all;
  }

  get isProven(): boolean {
    return this.length <= this.lower;
  }

  /** Whether there is nothing left to look for. */
  get isSettled(): boolean {
    return this.wantsAll ? this.solutions !== undefined : this.isProven;
  }

  /** How many moves these tiles make in the metric, from the start of a puzzle. */
  measure(moved: Uint16Array, { tiles, blank }: Puzzle = this.#puzzle): number {
    if (!this.isMulti) return moved.length;
    const cells = cellsByTile(tiles);
    let [blankCell, lastSlide, runs] = [cells[blank], 0, 0];
    for (const tile of moved) {
      const slide = cells[tile] - blankCell;
      if (slide !== lastSlide) runs++;
      cells[tile] = blankCell;
      blankCell += slide;
      lastSlide = slide;
    }
    return runs;
  }

  offer(solution: Uint16Array | undefined): void {
    const length = solution ? this.measure(solution) : Infinity;
    if (length < this.length) [this.best, this.length] = [solution, length];
  }
}

export function* idaStar(search: BoundedSearch, bounds: Bounds): Search<never> {
  bounds.lower = Math.max(bounds.lower, search.estimate);
  while (!bounds.isSettled) {
    const length = bounds.lower;
    const most = bounds.wantsAll ? MOST_SOLUTIONS + 1 : 1;
    const found = length === 0 ? [new Uint16Array(0)] : yield* search.within(length, most);
    if (found.length > MOST_SOLUTIONS) throw tooManySolutions();
    bounds.offer(found[0]);
    if (found.length === 0) bounds.lower = length + (bounds.isMulti ? 1 : 2);
    else if (bounds.wantsAll) bounds.solutions = found;
    yield { steps: 0 };
  }
}
