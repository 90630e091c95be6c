// Writers are loaded only when a file needs them.
import { resolve } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { printable } from '../../core/text.ts';
import { chooseTileSize, type DrawOptions } from '../../tiles/diagram/options.ts';
import { formatGrid } from '../../tiles/notation/grid.ts';
import type { OpenLayout } from '../../tiles/notation/read-layout.ts';
import type { Layout } from '../../tiles/rules/layout.ts';
import type { TileSet } from '../../tiles/rules/tile-set.ts';
import { extensionOf } from '../common/options.ts';
import { createProgress } from '../common/progress.ts';
import { openPart, tilesShown } from './load.ts';
import type { TilesOptions } from './options.ts';

export const PICTURE_FORMATS = ['.png', '.svg'];
export const LAYOUT_FORMATS = [...PICTURE_FORMATS, '.json', '.txt', '.tmj'];

export interface SaveOptions extends DrawOptions {
  /** The seed that made the layout. */
  seed?: number;
}

const isPicture = (file: string) => PICTURE_FORMATS.includes(extensionOf(file));

function refuseToReplace(files: string[], output: string[]): void {
  const kept = new Set(files.map((file) => resolve(file)));
  const clash = output.find((file) => kept.has(resolve(file)));
  if (clash) throw new InputError(`Writing ${clash} would replace a file of the set. Choose another name.`);
}

export function checkOutputs({ set = [], output = [] }: TilesOptions): void {
  refuseToReplace(
    set.flatMap((argument) => openPart(argument).source.file ?? []),
    output,
  );
}

export async function loadImages(set: TileSet, output: string[], only?: Set<string>): Promise<DrawOptions['images']> {
  const files = set.tiles.flatMap(({ image }) => image?.file ?? []);
  if (files.length === 0) return undefined;
  refuseToReplace(files, output);
  const { loadTileImages } = await import('../../node/tile-images.ts');
  return loadTileImages(set, { only });
}

/** Gets what the files will need, so that a picture that can't be made is refused before any long work. */
export async function prepareToSave({ layout, tiledMap }: OpenLayout, options: TilesOptions): Promise<DrawOptions> {
  const { output = [], tileSize, grid } = options;
  const hasPicture = output.some(isPicture);
  if (hasPicture) chooseTileSize(layout, tileSize);
  const hasAtlas =
    output.some((file) => extensionOf(file) === '.tmj') &&
    (await import('../../tiles/notation/tiled/write-map.ts')).needsAtlas(layout, tiledMap);
  if (!hasPicture && !hasAtlas) return { tileSize };
  return { tileSize, grid, images: await loadImages(layout.set, output, hasAtlas ? undefined : tilesShown(layout)) };
}

async function saveTiledMap(file: string, { layout, tiledMap }: OpenLayout, options: DrawOptions): Promise<void> {
  const { save } = await import('../common/save.ts');
  const { fillTiledMap } = await import('../../node/tiled-files.ts');
  for (const part of await fillTiledMap(tiledMap, layout, file, options)) await save(part.file, part.content);
}

async function* pngWithProgress(file: string, layout: Layout, options: DrawOptions): AsyncGenerator<Uint8Array> {
  const { layoutToPng } = await import('../../node/tile-png.ts');
  const progress = createProgress();
  try {
    yield* layoutToPng(layout, {
      ...options,
      onProgress: (share) => progress.show(`drawing ${printable(file)}`, share),
    });
  } finally {
    progress.clear();
  }
}

async function contentOf(file: string, layout: Layout, options: SaveOptions) {
  switch (extensionOf(file)) {
    case '.png':
      return pngWithProgress(file, layout, options);
    case '.svg':
      return (await import('../../tiles/diagram/svg.ts')).toSvg(layout, options);
    case '.json': {
      const { formatLayout } = await import('../../tiles/notation/write-json.ts');
      return formatLayout(layout, { file, workingFolder: process.cwd(), seed: options.seed });
    }
    default:
      return `${formatGrid(layout)}\n`;
  }
}

/** Writes each file in the format that its extension names. `options` are those that `prepareToSave` gave. */
export async function saveLayout(files: string[], open: OpenLayout, options: SaveOptions): Promise<void> {
  for (const file of files) {
    if (extensionOf(file) === '.tmj') await saveTiledMap(file, open, options);
    else await (await import('../common/save.ts')).save(file, await contentOf(file, open.layout, options));
  }
}
