import { existsSync } from 'node:fs';
import { argument, optionsOf } from '../core/arguments.ts';
import { FLAG, SHEET_OPTIONS } from '../tiles/arguments.ts';
import type { DrawOptions, Layout, TiledMap } from '../tiles/index.ts';
import { TILED_MAP } from '../tiles/notation/tiled/other-layers.ts';
import { fixedTileSize, formatTiledMap, needsAtlas, tilesetsToRead } from '../tiles/notation/tiled/write-map.ts';
import { layoutArgument } from '../tiles/rules/create-layout.ts';
import { FILE, readText } from './read.ts';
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
  /** Whether the map holds its tilesets and has no compressed layer, as Phaser needs. Their files are read for it. */
  embedTilesets?: boolean;
}

/**
 * A layout as a Tiled map named `file`, a .tmj or a .tmx. It refers to the tilesets that its tiles were read from. Other
 * tiles get a tileset and its picture, which come first in the list of files to write.
 */
export async function layoutToTiled(layout: Layout, file: string, options: TiledOptions = {}): Promise<OutputFile[]> {
  const given = optionsOf(options, { ...SHEET_OPTIONS, tiledMap: TILED_MAP, embedTilesets: FLAG });
  return (await planTiledFiles(layoutArgument(layout), argument('file', FILE, file), given)).files;
}

/** The texts of the tilesets that go inside the map. Tiles whose own map is gone can still be drawn anew. */
export async function readTilesets(layout: Layout, options: TiledOptions): Promise<Map<string, string>> {
  const holders = tilesetsToRead(layout, { tiledMap: options.tiledMap });
  const texts = new Map<string, string>();
  for (const file of tilesetsToRead(layout, options)) {
    if (!holders.includes(file) || existsSync(file)) texts.set(file, await readText(file));
  }
  return texts;
}

/** Also says what of `tiledMap` the files don't hold. */
export async function planTiledFiles(layout: Layout, file: string, options: TiledOptions) {
  const { tiledMap, embedTilesets, images, onWarning } = options;
  const texts = await readTilesets(layout, options);
  const tileSize = fixedTileSize(tiledMap) ?? options.tileSize;
  const atlas = needsAtlas(layout, tiledMap, texts)
    ? layoutToAtlas(layout, { tileSize, images, onWarning })
    : undefined;
  if (atlas && tileSize !== (options.tileSize ?? tileSize)) {
    onWarning?.({ message: `The tiles keep the ${tileSize} pixels of the map's other layers.`, file });
  }
  const writing = { file, workingFolder: process.cwd(), tiledMap, embedTilesets, files: texts, atlas, onWarning };
  const { map, imageFile, tileset, lost } = formatTiledMap(layout, writing);
  // The map comes last, so that it never names a file that is not there.
  const files: OutputFile[] = [{ file, content: map }];
  if (tileset) files.unshift({ file: tileset.file, content: tileset.text });
  if (atlas && imageFile) files.unshift({ file: imageFile, content: atlas.png });
  return { files, lost };
}
