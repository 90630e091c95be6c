import type { DrawOptions, Layout, TiledMap } from '../tiles/index.ts';
import { formatTiledMap, needsAtlas } from '../tiles/notation/tiled/write-map.ts';
import { layoutToAtlas } from './tile-png.ts';

/** A file to write. Node's `writeFile` takes either kind of content. */
export interface OutputFile {
  readonly file: string;
  readonly content: string | AsyncIterable<Uint8Array>;
}

/** How to write a layout as a Tiled map. */
export interface TiledOptions extends Pick<DrawOptions, 'tileSize' | 'images' | 'onWarning'> {
  /** The map that `openLayout` read the layout from. Everything else in it stays, unless the size has changed. */
  tiledMap?: TiledMap;
}

/**
 * A layout as a Tiled map named `file`, a .tmj. It refers to the tilesets that its tiles were read from. Other tiles
 * get a tileset and its picture, which come first in the list of files to write.
 */
export async function layoutToTiled(layout: Layout, file: string, options: TiledOptions = {}): Promise<OutputFile[]> {
  const { tiledMap } = options;
  const atlas = needsAtlas(layout, tiledMap) ? layoutToAtlas(layout, options) : undefined;
  const { map, tileset } = formatTiledMap(layout, { file, workingFolder: process.cwd(), tiledMap, atlas });
  const mapFile = { file, content: map };
  if (!atlas || !tileset) return [mapFile];
  // The map comes last, so that it never names a file that is not there.
  return [{ file: tileset.imageFile, content: atlas.png }, { file: tileset.file, content: tileset.text }, mapFile];
}
