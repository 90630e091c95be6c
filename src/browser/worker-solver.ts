import type { Solver as CarcassonneSolver } from '../carcassonne/index.ts';
import type { Solver as CheckersSolver } from '../checkers/solver/types.ts';
import { argument, oneOf } from '../core/arguments.ts';
import { connectWorker, type WorkerSolver } from '../core/worker/connect.ts';
import type { Solver as SlidingSolver } from '../sliding/solver/types.ts';
import type { CountingSolver as TilesSolver } from '../tiles/solver/create-solver.ts';

/** Each game's solver, by the game's name. */
export interface Solvers {
  checkers: CheckersSolver;
  sliding: SlidingSolver;
  tiles: TilesSolver;
  carcassonne: CarcassonneSolver;
}

// Bundlers find a worker only when it is written out in just this form. The compiler does not rewrite
// these names, so they are those of the built files, which Vite maps back to the sources.
const SPAWN: Record<keyof Solvers, () => Worker> = {
  carcassonne: () => new Worker(new URL('./workers/carcassonne.js', import.meta.url), { type: 'module' }),
  checkers: () => new Worker(new URL('./workers/checkers.js', import.meta.url), { type: 'module' }),
  sliding: () => new Worker(new URL('./workers/sliding.js', import.meta.url), { type: 'module' }),
  tiles: () => new Worker(new URL('./workers/tiles.js', import.meta.url), { type: 'module' }),
};

/**
 * A game's solver in a worker of its own, so that the page never freezes. Its code is fetched at the first
 * call, and its tables are kept in the browser's storage. `signal` and `onProgress` work as they do anywhere.
 */
export function createWorkerSolver<Game extends keyof Solvers>(game: Game): WorkerSolver<Solvers[Game]> {
  return connectWorker(SPAWN[argument('game', oneOf(Object.keys(SPAWN) as Game[]), game)]);
}
