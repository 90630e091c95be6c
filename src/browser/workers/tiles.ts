import { createSolver } from '../../tiles/solver/solver.ts';
import { serveSolver } from '../serve.ts';

serveSolver(createSolver(), self);
