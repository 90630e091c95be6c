import { serveCalls } from '../../core/worker/serve.ts';
import { createSolver } from '../../tiles/solver/create-solver.ts';

serveCalls(createSolver(), self);
