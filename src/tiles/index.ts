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
export { toSheetSvg, toSvg } from './diagram/svg.ts';
export { type TextOptions, toText } from './diagram/text.ts';
export { formatCell } from './notation/grid.ts';
export { formatLayout } from './notation/layout-json.ts';
export { mergeTileSets } from './notation/merge.ts';
export type { WriteOptions } from './notation/paths.ts';
export {
  kindOfFile,
  layerNames,
  type OpenLayout,
  openLayout,
  parseLayout,
  parseTileSet,
  type ReadLayoutOptions,
  type ReadSetOptions,
  referencedFiles,
  tileSetNames,
} from './notation/read.ts';
export type { ReadOptions } from './notation/reading.ts';
export {
  cellsOfPixels,
  learnSample,
  type Pixels,
  parseSample,
  type ReadSampleOptions,
  type SampleOptions,
} from './notation/sample.ts';
export { formatTileSet } from './notation/set-json.ts';
export type { TiledMap } from './notation/tiled/read-map.ts';
export { PlayGame, type PlayOptions } from './play/play-game.ts';
export type { PlayState, Solutions } from './play/state.ts';
export { type CheckResult, check, type Fault } from './rules/check.ts';
export { createLayout, type LayoutOptions } from './rules/create-layout.ts';
export type { Feature, FeaturePart } from './rules/features.ts';
export { cellsThatFit, type Fit, type FittingTile, type TilesLeft, tilesLeft, tilesThatFit } from './rules/fits.ts';
export {
  type Borders,
  type Cell,
  isPlaced,
  type Layout,
  type Path,
  type Placement,
  type Point,
  type Rotation,
  type Rules,
  type Wrap,
} from './rules/layout.ts';
export type { Sample } from './rules/sample.ts';
export {
  baseSet,
  type Edges,
  type TileImage,
  type TileOrigin,
  type TileSet,
  type TilesetFile,
  type TileType,
} from './rules/tile-set.ts';
export {
  type CountOptions,
  type CountProgress,
  type CountResult,
  checkUnique,
  countLayouts,
  listLayouts,
  type Uniqueness,
} from './solver/count/count.ts';
export { type CountingSolver, createSolver, type Solver } from './solver/create-solver.ts';
export type { Impossibility, SolveProgress } from './solver/model/method.ts';
export { type SolveResult, solve } from './solver/solver.ts';
