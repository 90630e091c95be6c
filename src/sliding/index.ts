export * from '../core/public.ts';
export type { TableProgress, TableStore } from '../core/tables.ts';
export { Board } from './board.ts';
export { type CheckOptions, type CheckResult, check, type Replay, type Unsolvable } from './check.ts';
export { type SvgOptions, toSvg } from './diagram.ts';
export type { Goal } from './goal.ts';
export { formatBoard, type ParseOptions, parseBoard } from './notation.ts';
export type { Round } from './play/round.ts';
export { PlayGame, type PlayOptions, type PlayState } from './play-game.ts';
export type { Position } from './position.ts';
export { createSolver, type SolverOptions, solve } from './solver/solver.ts';
export type {
  SearchSummary,
  ShuffleRequest,
  ShuffleResult,
  Solution,
  SolveOptions,
  SolveProgress,
  SolveResult,
  Solver,
  TableSize,
} from './solver/types.ts';
export { toText } from './text.ts';
