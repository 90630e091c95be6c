export * from '../core/public.ts';
export type { TableProgress, TableStore } from '../core/tables.ts';
export { type SvgOptions, toSvg } from './diagram/svg.ts';
export { type TextOptions, toText } from './diagram/text.ts';
export { TextBoard } from './diagram/text-board.ts';
export type { DiagramOptions, Theme } from './diagram/view.ts';
export type { Notation } from './notation/detect.ts';
export { formatFen, type ParseOptions, parseFen } from './notation/fen.ts';
export { type GameRecord, type LineRecord, type NodeRecord, toRecord } from './notation/json.ts';
export { type FormatMoveOptions, formatMove, parseMove } from './notation/move.ts';
export type { PdnInput } from './notation/pdn/pdn.ts';
export {
  type CheckResult,
  check,
  checkGame,
  formatPdn,
  type PdnOptions,
  parsePdn,
  readPdn,
} from './notation/pdn/pdn.ts';
export type { PdnRefusal, PdnResult, PdnSource } from './notation/pdn/replay.ts';
export { mainLine, type PdnGame, type PdnLine, type PdnNode, type PdnNotes, toPdnGame } from './notation/pdn/tree.ts';
export { formatPieces, type PositionOptions, parsePieces } from './notation/piece-list.ts';
export { parseGame, parsePosition } from './notation/position.ts';
export { type PositionEntry, type ReadPositionsOptions, readPositions } from './notation/read-positions.ts';
export { type Setup, toPosition, toSetup } from './notation/setup.ts';
export { PlayGame, type PlayOptions, type PlayState } from './play/play-game.ts';
export { currentPosition, type Game, type GameEnd, gameEnd, playMove, startGame, takeBack } from './rules/game.ts';
export type { Square } from './rules/geometry.ts';
export { legalMoves } from './rules/moves.ts';
export { type Move, type Piece, type Position, pieceAt, play, startPosition } from './rules/position.ts';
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
  PrepareOptions,
  Problem,
  SolveOptions,
  SolveProgress,
  SolveResult,
  Solver,
  SolverOptions,
} from './solver/types.ts';
