import { createSolver } from '../../checkers/solver/solver.ts';
import { createBrowserStore } from '../browser-store.ts';
import { serveCalls } from '../serve.ts';

serveCalls(createSolver({ store: createBrowserStore() }), self);
