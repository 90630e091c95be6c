export * from '../core/public.ts';
export type { TableProgress, TableStore } from '../core/tables.ts';
export {
  check,
  countInversions,
  formatBoard,
  formatGoal,
  goalPosition,
  legalMoves,
  manhattanDistance,
  movableTiles,
  parseBoard,
  parseBoards,
  parseGoal,
  parseProblems,
  traceMoves,
} from './api.ts';
export { type SvgOptions, toSvg } from './diagram/svg.ts';
export { toText } from './diagram/text.ts';
export type { ParseOptions, Problem } from './notation/boards.ts';
export { readScreenshot, type ScreenshotOptions, type ScreenshotReading } from './notation/screenshot/read.ts';
export type { Frame, Pixels } from './notation/screenshot/sampling.ts';
export { Board } from './play/board.ts';
export { PlayGame, type PlayOptions } from './play/play-game.ts';
export type { PlayState, Round } from './play/state.ts';
export type { CheckOptions, CheckResult, Measures, Replay, Unsolvable } from './rules/check.ts';
export { GOAL_NAMES, type Goal } from './rules/goal.ts';
export type { Position } from './rules/position.ts';
export type { LegalMove, TracedMove } from './rules/slide.ts';
export type { Stage, StageStep } from './solver/human/solve.ts';
export { createSolver, type SolverOptions, solve } from './solver/solver.ts';
export type {
  Method,
  Metric,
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
