export type { TableStore } from '../core/tables.ts';
export { createBrowserStore } from './browser-store.ts';
export type { WorkerSolver } from './connect.ts';
export { createWorkerSolver, type Solvers } from './worker-solver.ts';
