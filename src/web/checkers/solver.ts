import { createWorkerSolver } from '../../browser/index.ts';

export const solver = createWorkerSolver('checkers');
