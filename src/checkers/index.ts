export * from '../core/public.ts';
export type { TableProgress, TableStore } from '../core/tables.ts';
export type { Theme } from './diagram/layout.ts';
export { type SvgOptions, toSvg } from './diagram/svg.ts';
export { type TextOptions, toText } from './diagram/text.ts';
export type { DiagramOptions } from './diagram/view.ts';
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
export { formatFen, type ParseOptions, parseFen } from './notation/fen.ts';
export { type FormatMoveOptions, formatMove, parseMove } from './notation/move.ts';
export { formatPieces, type PositionOptions, parsePieces } from './notation/piece-list.ts';
export { parseGame, parsePosition } from './notation/position.ts';
export { type Setup, toPosition } from './notation/setup.ts';
export { type CheckResult, check } from './pdn/check.ts';
export type { PdnInput } from './pdn/input.ts';
export type { PdnRefusal, PdnResult, PdnSource } from './pdn/interpret.ts';
export { type PdnOptions, parsePdn, readPdn } from './pdn/read.ts';
export { mainLine, type PdnGame, type PdnLine, type PdnNode, type PdnNotes, toPdnGame } from './pdn/tree.ts';
export { formatPdn } from './pdn/write.ts';
export { type PerftOptions, perft } from './perft.ts';
export { PlayGame, type PlayOptions, type PlayState } from './play-game.ts';
export { type GameEnd, gameEnd } from './rules/ending.ts';
export { currentPosition, type Game, playMove, startGame, takeBack } from './rules/game.ts';
export type { Square } from './rules/geometry.ts';
export { legalMoves } from './rules/moves.ts';
export { type Move, type Piece, type Position, pieceAt, play, startPosition } from './rules/position.ts';
export { type Colour, type Ruleset, VARIANTS, type Variant } from './rules/variants.ts';
export { TextBoard } from './text-board.ts';
