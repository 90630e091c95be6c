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
export { toSvg } from './art/diagram.ts';
export type { DrawOptions } from './art/options.ts';
export { type Picture, readPicture } from './art/picture.ts';
export { toSheetSvg } from './art/sheet.ts';
export { baseSet } from './base-set.ts';
export { type CheckResult, check } from './check.ts';
export { createLayout, type LayoutOptions } from './create-layout.ts';
export type { Fault } from './faults.ts';
export type { Feature, FeaturePart } from './features.ts';
export type { Fit } from './fits.ts';
export { mergeTileSets } from './formats/merge.ts';
export {
  parseLayout,
  type ReadLayoutOptions,
  referencedFiles,
} from './formats/read-layout.ts';
export { parseTileSet, type ReadSetOptions } from './formats/read-set.ts';
export type { ReadOptions } from './formats/reading.ts';
export { formatLayout, formatTileSet, type WriteOptions } from './formats/write-json.ts';
export type { Cell, Layout, Placement, Point, Rotation, Rules } from './layout.ts';
export { PlayGame, type PlayOptions, type PlayState } from './play-game.ts';
export type { Impossibility, SolveProgress } from './solver/outcome.ts';
export { createSolver, type SolveResult, type Solver, solve } from './solver/solve.ts';
export type { TilesLeft } from './stock.ts';
export type { Edges, TileImage, TileOrigin, TileSet, TilesetFile, TileType } from './tile-set.ts';
export { type TextOptions, toText } from './to-text.ts';
