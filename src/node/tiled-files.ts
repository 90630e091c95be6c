import type { DrawOptions } from '../tiles/diagram/options.ts';
import type { TiledMap } from '../tiles/notation/tiled/read-map.ts';
import { formatTiledMap, needsAtlas } from '../tiles/notation/tiled/write-map.ts';
import type { Layout } from '../tiles/rules/layout.ts';

/** A file to write. Node's `writeFile` takes either kind of content. */
export interface OutputFile {
  readonly file: string;
  readonly content: string | AsyncIterable<Uint8Array>;
}

/** Like `layoutToTiled`, but everything else in the map that the layout was read from stays. */
export async function fillTiledMap(
  tiledMap: TiledMap | undefined,
  layout: Layout,
  file: string,
  options: DrawOptions,
): Promise<OutputFile[]> {
  const atlas = needsAtlas(layout, tiledMap)
    ? (await import('./tile-png.ts')).layoutToAtlas(layout, options)
    : undefined;
  const { map, tileset } = formatTiledMap(layout, { file, workingFolder: process.cwd(), tiledMap, atlas });
  const mapFile = { file, content: map };
  if (!atlas || !tileset) return [mapFile];
  // The map comes last, so that it never names a file that is not there.
  return [{ file: tileset.imageFile, content: atlas.png }, { file: tileset.file, content: tileset.text }, mapFile];
}

/**
 * A layout as a Tiled map named `file`, a .tmj. It refers to the tilesets that its tiles were read from. Other tiles
 * get a tileset and its picture, which come first in the list of files to write.
 */
export const layoutToTiled = (
  layout: Layout,
  file: string,
  options: Pick<DrawOptions, 'tileSize' | 'images'> = {},
): Promise<OutputFile[]> => fillTiledMap(undefined, layout, file, options);
