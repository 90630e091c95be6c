export * from '../core/public.ts';
export type { TableProgress, TableStore } from '../core/tables.ts';
export { type SvgOptions, toSvg } from './diagram/svg.ts';
export { toText } from './diagram/text.ts';
export { type ParseBoardsOptions, type ParseOptions, parseBoard, parseBoards, parseGoal } from './notation/board.ts';
export { Board } from './play/board.ts';
export { PlayGame, type PlayOptions } from './play/play-game.ts';
export type { PlayState, Round } from './play/state.ts';
export { type CheckOptions, type CheckResult, check, type Replay, type Unsolvable } from './rules/check.ts';
export { formatGoal, GOAL_NAMES, type Goal, goalPosition } from './rules/goal.ts';
export { formatBoard, type Position } from './rules/position.ts';
export { movableTiles, type TracedMove, traceMoves } from './rules/slide.ts';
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
