import { createSolver } from '../../carcassonne/solver/on-demand.ts';
import { serveCalls } from '../serve.ts';

serveCalls(createSolver(), self);
