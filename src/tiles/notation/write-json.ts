import type { Layout } from '../rules/layout.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { formatJson } from './json-text.ts';
import { mapPaths, relativePath, resolvePath } from './paths.ts';

export const SET_VERSION = 1;
export const LAYOUT_VERSION = 1;

/** What every writer of tile files takes. */
export interface WriteOptions {
  /** Where the text will be saved, so that it names pictures and tilesets from there. */
  file?: string;
  /** The absolute path that relative names start from. Needed only if `file` leaves it, or some name is absolute. */
  workingFolder?: string;
}

/** How the written file names another. One with no name of its own can be sure only of absolute paths. */
export function pathFrom({ file, workingFolder }: WriteOptions, target: string): string {
  const absolute = (path: string) => resolvePath(workingFolder && `${workingFolder}/file`, path);
  return relativePath(file && absolute(file), absolute(target));
}

export function storedSet(set: TileSet, options: WriteOptions) {
  const { tiles, ...about } = mapPaths(set, (path) => pathFrom(options, path));
  return {
    version: SET_VERSION,
    ...about,
    tiles: tiles.map(({ name, count, weight, edges, ...rest }) => ({
      name,
      count,
      weight,
      edges: edges.every((label) => /^[a-z\d]$/i.test(label)) ? edges.join('') : edges,
      ...rest,
    })),
  };
}

export function storedLayout({ width, height, cells, set, rules }: Layout, options: WriteOptions) {
  return { version: LAYOUT_VERSION, width, height, cells, rules, set: storedSet(set, options) };
}

/** Writes a set as JSON, which `parseTileSet` reads back. */
export const formatTileSet = (set: TileSet, options: WriteOptions = {}): string =>
  `${formatJson(storedSet(set, options), ['tiles'])}\n`;

/** Writes a layout as JSON that carries its set and rules, which `parseLayout` reads back. */
export function formatLayout(layout: Layout, options: WriteOptions & { seed?: number } = {}): string {
  const { version, ...stored } = storedLayout(layout, options);
  return `${formatJson({ version, seed: options.seed, ...stored }, ['cells', 'set', 'tiles'])}\n`;
}
