export type { TableStore } from '../core/tables.ts';
export { createDiskStore, type DiskStoreOptions } from './disk-store.ts';
export { toGif } from './gif.ts';
export { toPng } from './raster.ts';
export { readText } from './read.ts';
export { createThreadedSolver, type ThreadedSolver, type ThreadedSolverOptions } from './threaded-solver.ts';
export { loadTileImages } from './tile-images.ts';
export { layoutToPng, type PngOptions } from './tile-png.ts';
export { layoutToTiled, type OutputFile } from './tiled-files.ts';
