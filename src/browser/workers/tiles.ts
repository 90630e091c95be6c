import { serveCalls } from '../../core/worker/serve.ts';
import { createSolver } from '../../tiles/solver/solver.ts';

serveCalls(createSolver(), self);
