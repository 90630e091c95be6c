export * from '../core/public.ts';
export type { TableProgress, TableStore } from '../core/tables.ts';
export * from './checked.ts';
export { formatCaption, type SheetDiagram, type SheetOptions, toSheets } from './diagram/sheet.ts';
export { type SvgOptions, toSvg } from './diagram/svg.ts';
export { type TextOptions, toText } from './diagram/text.ts';
export { TextBoard } from './diagram/text-board.ts';
export type { DiagramOptions, Theme } from './diagram/view.ts';
export type { Notation } from './notation/detect.ts';
export type { ParseOptions } from './notation/fen.ts';
export type { GameRecord, LineRecord, NodeRecord } from './notation/json.ts';
export type { FormatMoveOptions } from './notation/move.ts';
export { type Exploration, Explorer, type Results } from './notation/pdn/explorer.ts';
export type { FindOptions, GameQuery } from './notation/pdn/find.ts';
export type { CheckResult, PdnInput, PdnOptions } from './notation/pdn/pdn.ts';
export type { PdnRefusal, PdnResult, PdnSource } from './notation/pdn/replay.ts';
export type { PdnGame, PdnLine, PdnNode, PdnNotes } from './notation/pdn/tree.ts';
export type { PositionOptions } from './notation/piece-list.ts';
export type { PositionEntry, ReadPositionsOptions } from './notation/read-positions.ts';
export type { Setup } from './notation/setup.ts';
export { type HubOptions, serveHub } from './play/hub.ts';
export { PlayGame, type PlayOptions, type PlayState } from './play/play-game.ts';
export { type Aim, toExercises } from './play/workbook/exercise.ts';
export type { Grade, WorkbookProgress, WorkbookState } from './play/workbook/state.ts';
export { Workbook, type WorkbookOptions } from './play/workbook/workbook.ts';
export type { Game, GameEnd } from './rules/game.ts';
export type { Square } from './rules/geometry.ts';
export type { KingRun, Move, Piece, Position } from './rules/position.ts';
export { type Colour, type Ruleset, VARIANTS, type Variant } from './rules/variants.ts';
export { ballots } from './solver/ballots.ts';
export { LEVELS, type Level } from './solver/levels.ts';
export { type PerftOptions, perft } from './solver/perft.ts';
export { annotate, createSolver, solve } from './solver/solver.ts';
export type {
  Analysis,
  AnnotateOptions,
  AnnotateProgress,
  AnnotateResult,
  Mistake,
  MoveAnalysis,
  PrepareOptions,
  Problem,
  SolveOptions,
  SolveProgress,
  SolveResult,
  Solver,
  SolverOptions,
} from './solver/types.ts';
