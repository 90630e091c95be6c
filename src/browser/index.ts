export type { TableStore } from '../core/tables.ts';
export type { WorkerSolver } from '../core/worker/connect.ts';
export { createBrowserStore } from './browser-store.ts';
export { createWorkerSolver, type Solvers } from './worker-solver.ts';
