import { createSolver } from '../../carcassonne/solver/on-demand.ts';
import { serveCalls } from '../../core/worker/serve.ts';

serveCalls(createSolver(), self);
