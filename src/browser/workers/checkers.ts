import { createSolver } from '../../checkers/solver/solver.ts';
import { createBrowserStore } from '../browser-store.ts';
import { serveSolver } from '../serve.ts';

serveSolver(createSolver({ store: createBrowserStore() }), self);
