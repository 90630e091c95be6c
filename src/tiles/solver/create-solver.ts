// The library's searches as one object, so that a game need not know whether they run in its thread or in a worker:
//
//   const game = new PlayGame({ solver: createWorkerSolver('tiles') });
import type { SearchOptions } from '../../core/search.ts';
import type { Layout } from '../rules/layout.ts';
import { type CountOptions, type CountResult, checkUnique, countLayouts, type Uniqueness } from './count/count.ts';
import type { SolveProgress } from './model/method.ts';
import { type SolveResult, solve } from './solver.ts';

/** What a `PlayGame` needs of a solver, which may live in a worker. */
export interface Solver {
  solve(layout: Layout, options?: SearchOptions<SolveProgress>): Promise<SolveResult>;
}

/** A solver that also counts. A `PlayGame` whose solver does not will count in its own thread. */
export interface CountingSolver extends Solver {
  countLayouts(layout: Layout, options?: CountOptions): Promise<CountResult>;
  checkUnique(layout: Layout, options?: Omit<CountOptions, 'limit'>): Promise<Uniqueness>;
}

/** A solver that runs in the caller's thread. */
export const createSolver = (): CountingSolver => ({ solve, countLayouts, checkUnique });

/** The solver itself, if it counts. */
export function counterFor(solver: Solver & Partial<CountingSolver>): CountingSolver {
  const doesCount = solver.countLayouts && solver.checkUnique;
  return doesCount ? (solver as CountingSolver) : createSolver();
}
