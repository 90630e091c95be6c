// Iterative deepening: look for a solution of each length in turn, so that the first one found is the shortest.
import type { Search } from '../../core/search.ts';

/** A depth-first search of one puzzle, with a lower bound to cut it short. */
export interface DepthSearch {
  /** The bound at the start. It has the parity of every solution. */
  readonly estimate: number;
  /** The tiles of a solution of this length, given that there is no shorter one. */
  within(length: number): Search<never, Uint16Array | undefined>;
}

/** What is known of a puzzle so far. Searches share it, and only ever narrow it. */
export class Bounds {
  lower = 0;
  best?: Uint16Array;

  get isProven(): boolean {
    return this.best !== undefined && this.best.length <= this.lower;
  }

  offer(solution: Uint16Array | undefined): void {
    if (solution && solution.length < (this.best?.length ?? Infinity)) this.best = solution;
  }
}

export function* deepen(search: DepthSearch, bounds: Bounds): Search<never> {
  bounds.lower = Math.max(bounds.lower, search.estimate);
  if (bounds.lower === 0) bounds.offer(new Uint16Array(0));
  while (!bounds.isProven) {
    const length = bounds.lower;
    const solution = yield* search.within(length);
    bounds.offer(solution);
    if (!solution) bounds.lower = length + 2;
    yield { steps: 0 };
  }
}
