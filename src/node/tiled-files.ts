import { argument, optionsOf } from '../core/arguments.ts';
import { SHEET_OPTIONS } from '../tiles/arguments.ts';
import type { DrawOptions, Layout, TiledMap } from '../tiles/index.ts';
import { TILED_MAP } from '../tiles/notation/tiled/other-layers.ts';
import { fixedTileSize, formatTiledMap, needsAtlas } from '../tiles/notation/tiled/write-map.ts';
import { layoutArgument } from '../tiles/rules/create-layout.ts';
import { FILE } from './read.ts';
import { layoutToAtlas } from './tile-png.ts';

/** A file to write. Node's `writeFile` takes either kind of content. */
export interface OutputFile {
  readonly file: string;
  readonly content: string | AsyncIterable<Uint8Array>;
}

/** How to write a layout as a Tiled map. */
export interface TiledOptions extends Pick<DrawOptions, 'tileSize' | 'images' | 'onWarning'> {
  /** The map that `openLayout` read the layout from. Everything else in it stays, and takes the layout's size. */
  tiledMap?: TiledMap;
}

/**
 * A layout as a Tiled map named `file`, a .tmj. It refers to the tilesets that its tiles were read from. Other tiles
 * get a tileset and its picture, which come first in the list of files to write.
 */
export async function layoutToTiled(layout: Layout, file: string, options: TiledOptions = {}): Promise<OutputFile[]> {
  const given = optionsOf(options, { ...SHEET_OPTIONS, tiledMap: TILED_MAP });
  return (await planTiledFiles(layoutArgument(layout), argument('file', FILE, file), given)).files;
}

/** Also says what of `tiledMap` the files don't hold. */
export async function planTiledFiles(layout: Layout, file: string, options: TiledOptions) {
  const { tiledMap, images, onWarning } = options;
  const tileSize = fixedTileSize(tiledMap) ?? options.tileSize;
  const atlas = needsAtlas(layout, tiledMap) ? layoutToAtlas(layout, { tileSize, images, onWarning }) : undefined;
  if (atlas && tileSize !== (options.tileSize ?? tileSize)) {
    onWarning?.({ message: `The tiles keep the ${tileSize} pixels of the map's other layers.`, file });
  }
  const writing = { file, workingFolder: process.cwd(), tiledMap, atlas, onWarning };
  const { map, tileset, lost } = formatTiledMap(layout, writing);
  // The map comes last, so that it never names a file that is not there.
  const files: OutputFile[] = [{ file, content: map }];
  if (atlas && tileset) {
    files.unshift({ file: tileset.imageFile, content: atlas.png }, { file: tileset.file, content: tileset.text });
  }
  return { files, lost };
}
