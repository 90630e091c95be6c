import { createSolver } from '../../tiles/solver/solver.ts';
import { serveCalls } from '../serve.ts';

serveCalls(createSolver(), self);
