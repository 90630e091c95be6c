import { createSolver } from '../../checkers/solver/solver.ts';
import { serveCalls } from '../../core/worker/serve.ts';
import { createBrowserStore } from '../browser-store.ts';

serveCalls(createSolver({ store: createBrowserStore() }), self);
