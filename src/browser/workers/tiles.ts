import { createSolver } from '../../tiles/solver/solve.ts';
import { serveSolver } from '../serve.ts';

serveSolver(createSolver(), self);
