// IDA* (iterative-deepening A*). A depth-first search looks for a solution of one length, and abandons a path once its
// moves plus a lower bound on the rest exceed that length. If it fails, the length goes up by two, since all solutions
// of a board have the same parity. Every shorter length has been ruled out, so the first solution found is optimal.
import type { Search } from '../../core/search.ts';
import { LinearConflict } from './linear-conflict.ts';
import { NO_CELL, neighboursOf, type Puzzle } from './puzzle.ts';

/** One iteration's depth-first search of a puzzle, with the heuristic that prunes it. */
export interface BoundedSearch {
  /** The heuristic's value at the start: a lower bound, with the parity of every solution. */
  readonly estimate: number;
  /** The tiles of a solution of this length, given that there is no shorter one. */
  within(length: number): Search<never, Uint16Array | undefined>;
}

/** The lower bound and the best solution so far. Searches share them, and only ever bring them closer. */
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

export function* idaStar(search: BoundedSearch, bounds: Bounds): Search<never> {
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

const STEPS_A_CHECKPOINT = 10_000;

/** Keeps its own stack, so that it can pause at any depth. */
function* searchWithin(puzzle: Puzzle, length: number): Search<never, Uint16Array | undefined> {
  const board = new LinearConflict(puzzle);
  const neighbours = neighboursOf(puzzle);
  const moved = new Uint16Array(length);
  const blankCells = new Uint16Array(length + 1).fill(board.blankCell);
  const directionsTried = new Uint8Array(length + 1);
  let depth = 0;
  let steps = 0;

  function advance(): void {
    for (steps = 0; steps < STEPS_A_CHECKPOINT && depth >= 0 && depth < length; ) {
      const from = blankCells[depth];
      if (directionsTried[depth] === 4) {
        if (--depth >= 0) board.step(blankCells[depth]);
        continue;
      }
      const cell = neighbours[from * 4 + directionsTried[depth]++];
      if (cell === NO_CELL || (depth > 0 && cell === blankCells[depth - 1])) continue;
      steps++;
      moved[depth] = board.tiles[cell];
      board.step(cell);
      depth++;
      blankCells[depth] = cell;
      directionsTried[depth] = board.value > length - depth ? 4 : 0;
      if (depth === length && board.value > 0) board.step(blankCells[--depth]);
    }
  }

  while (depth >= 0 && depth < length) {
    advance();
    yield { steps };
  }
  return depth === length ? moved : undefined;
}

/** Needs no table, so it serves boards of any size. */
export const createLinearConflictSearch = (puzzle: Puzzle): BoundedSearch => ({
  estimate: new LinearConflict(puzzle).value,
  within: (length) => searchWithin(puzzle, length),
});
