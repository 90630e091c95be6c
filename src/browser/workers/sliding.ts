import { serveCalls } from '../../core/worker/serve.ts';
import { createSolver } from '../../sliding/solver/solver.ts';
import { createBrowserStore } from '../browser-store.ts';

serveCalls(createSolver({ store: createBrowserStore() }), self);
