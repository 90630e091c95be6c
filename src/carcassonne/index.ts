/**
 * Carcassonne, the game with meeples: the base set for 2 to 5 players, with an opponent and a coach.
 *
 * ```ts
 * const game = playMove(startGame(), 'RFr@0 1,0 road:E');
 * console.log((await solve(game, { tile: 'CRr' })).move);
 * ```
 *
 * @module
 */
export * from '../core/public.ts';
export {
  type CheckResult,
  check,
  currentPosition,
  type FormatOptions,
  features,
  fillChance,
  formatGame,
  formatMove,
  legalMoves,
  type ParseOptions,
  parseGame,
  parseMove,
  playMove,
  readGames,
  type StartOptions,
  startGame,
  tilesLeft,
} from './api.ts';
export type { GameInput } from './arguments.ts';
export { type SvgOptions, toSvg } from './diagram/svg.ts';
export { type TextOptions, toText } from './diagram/text.ts';
export type { GameEntry, GameRecord } from './notation/game.ts';
export type { FinalCount, Scoring, TurnReport } from './notation/report.ts';
export type { Seat } from './notation/seats.ts';
export { PlayGame } from './play/play-game.ts';
export type { PlayOptions, PlayState } from './play/state.ts';
export type { FillChance, Stock } from './rules/deck.ts';
export type { Cell, Feature, FeaturePart, LaidTile, Meeple } from './rules/features.ts';
export type { Game } from './rules/game.ts';
export type { Discard, Opening, Placing, Position, Rules, Turn } from './rules/position.ts';
export type { FeatureKind, Spot } from './rules/segments.ts';
export { LEVELS, type Level } from './solver/levels.ts';
export { annotate, createSolver, type Solver, solve } from './solver/on-demand.ts';
export type {
  Analysis,
  AnnotateOptions,
  AnnotateResult,
  Line,
  Mistake,
  SolveOptions,
  SolveResult,
} from './solver/solver.ts';
