import { availableParallelism } from 'node:os';
import { InputError } from '../core/errors.ts';
import { createQueue } from '../core/queue.ts';
import { createShelf } from '../sliding/solver/shelf.ts';
import { type SolverOptions, solverWithTables } from '../sliding/solver/solver.ts';
import type { Solver } from '../sliding/solver/types.ts';
import { Pool } from './threads/pool.ts';

/** A solver's options, and a limit on its threads. */
export interface ThreadedSolverOptions extends SolverOptions {
  /** The most boards to solve at once. By default, one for each core. */
  threads?: number;
}

/** A sliding-puzzle solver that shares overlapping calls among threads. */
export interface ThreadedSolver extends Solver {
  /** Stops what is being solved, and ends the threads. */
  close(): Promise<void>;
}

/** A board this small is solved sooner than it could be sent to a thread. */
const MOST_CELLS_KEPT = 9;

/**
 * Solves sliding puzzles, one board a thread, over one copy of the tables. Call `solve` for each board without
 * waiting for the last. Threads start only when enough work is waiting, and the answers are those of `createSolver`.
 */
export function createThreadedSolver(options: ThreadedSolverOptions = {}): ThreadedSolver {
  const { store, threads = availableParallelism() } = options;
  if (!Number.isInteger(threads) || threads < 1) {
    throw new InputError(`The number of threads must be a whole number from 1 up, not ${threads}.`);
  }
  const tableFor = createShelf({ store, shared: true });
  const solver = solverWithTables(tableFor);
  const pool = new Pool(solver, tableFor, threads);
  const inTurn = createQueue();
  return {
    solve(position, search = {}) {
      const isWorthSending = position?.tiles?.length > MOST_CELLS_KEPT && !search.signal?.aborted;
      return isWorthSending ? pool.solve(position, search) : inTurn(() => solver.solve(position, search));
    },
    shuffle: solver.shuffle,
    close: () => pool.close(),
  };
}
