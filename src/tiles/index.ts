/**
 * Layouts of square tiles whose edges must match: Carcassonne, Wang tiles and sets of your own.
 *
 * ```ts
 * const result = await solve(createLayout({ width: 9, height: 8 }), { seed: 1 });
 * if (result.status === 'solved') console.log(toText(result.layout));
 * ```
 *
 * @module
 */
export * from '../core/public.ts';
export type { DrawOptions } from './diagram/options.ts';
export { type Picture, readPicture } from './diagram/picture.ts';
export { toSheetSvg } from './diagram/sheet.ts';
export { toSvg } from './diagram/svg.ts';
export { type TextOptions, toText } from './diagram/text.ts';
export { mergeTileSets } from './notation/merge.ts';
export {
  parseLayout,
  type ReadLayoutOptions,
  referencedFiles,
} from './notation/read-layout.ts';
export { parseTileSet, type ReadSetOptions } from './notation/read-set.ts';
export type { ReadOptions } from './notation/reading.ts';
export { formatLayout, formatTileSet, type WriteOptions } from './notation/write-json.ts';
export { PlayGame, type PlayOptions, type PlayState } from './play/play-game.ts';
export { baseSet } from './rules/base-set.ts';
export { type CheckResult, check } from './rules/check.ts';
export { createLayout, type LayoutOptions } from './rules/create-layout.ts';
export type { Fault } from './rules/faults.ts';
export type { Feature, FeaturePart } from './rules/features.ts';
export type { Fit } from './rules/fits.ts';
export type { Cell, Layout, Placement, Point, Rotation, Rules } from './rules/layout.ts';
export type { TilesLeft } from './rules/stock.ts';
export type { Edges, TileImage, TileOrigin, TileSet, TilesetFile, TileType } from './rules/tile-set.ts';
export type { Impossibility, SolveProgress } from './solver/model/outcome.ts';
export { createSolver, type SolveResult, type Solver, solve } from './solver/solver.ts';
