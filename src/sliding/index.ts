export * from '../core/public.ts';
export type { TableProgress, TableStore } from '../core/tables.ts';
export { type SvgOptions, toSvg } from './diagram/svg.ts';
export { toText } from './diagram/text.ts';
export { formatBoard, type ParseOptions, parseBoard } from './notation/board.ts';
export { Board } from './play/board.ts';
export { PlayGame, type PlayOptions, type PlayState } from './play/play-game.ts';
export type { Round } from './play/round.ts';
export { type CheckOptions, type CheckResult, check, type Replay, type Unsolvable } from './rules/check.ts';
export type { Goal } from './rules/goal.ts';
export type { Position } from './rules/position.ts';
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
