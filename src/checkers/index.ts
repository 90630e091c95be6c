export { InputError } from '../core/errors.ts';
export { ballots } from './engine/ballots.ts';
export { LEVELS, type Level } from './engine/levels.ts';
export { annotate, createSolver, solve } from './engine/solver.ts';
export type {
  Analysis,
  AnnotateOptions,
  AnnotateProgress,
  AnnotateResult,
  Mistake,
  PrepareOptions,
  Problem,
  SolveOptions,
  SolveProgress,
  SolveResult,
  Solver,
  SolverOptions,
} from './engine/types.ts';
export { TextBoard } from './text-board.ts';
