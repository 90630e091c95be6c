import { printable } from '../../core/text.ts';
import { layoutToPng, layoutToTiled, loadTileImages, type OutputFile } from '../../node/index.ts';
import { chooseTileSize } from '../../tiles/diagram/options.ts';
import {
  type DrawOptions,
  formatLayout,
  type Layout,
  type OpenLayout,
  type TileSet,
  toSvg,
  toText,
} from '../../tiles/index.ts';
import { needsAtlas } from '../../tiles/notation/tiled/write-map.ts';
import { extensionOf } from '../common/options.ts';
import { warn } from '../common/output.ts';
import { createProgress } from '../common/progress.ts';
import { save } from '../common/save.ts';
import { refuseToReplace, tilesShown } from './inputs.ts';
import type { TilesOptions } from './options.ts';

export const PICTURE_FORMATS = ['.png', '.svg'];
export const LAYOUT_FORMATS = [...PICTURE_FORMATS, '.json', '.txt', '.tmj'];

export interface SaveOptions extends DrawOptions {
  /** The seed that made the layout. */
  seed?: number;
}

const isPicture = (file: string) => PICTURE_FORMATS.includes(extensionOf(file));

export async function loadImages(set: TileSet, output: string[], only?: Set<string>): Promise<DrawOptions['images']> {
  const files = set.tiles.flatMap(({ image }) => image?.file ?? []);
  if (files.length === 0) return undefined;
  refuseToReplace(files, output);
  return loadTileImages(set, { only });
}

/** Gets what the files will need, so that a picture that can't be made is refused before any long work. */
export async function prepareToSave({ layout, tiledMap }: OpenLayout, options: TilesOptions): Promise<DrawOptions> {
  const { output = [], tileSize, grid } = options;
  const hasPicture = output.some(isPicture);
  if (hasPicture) chooseTileSize(layout, tileSize);
  const hasAtlas = output.some((file) => extensionOf(file) === '.tmj') && needsAtlas(layout, tiledMap);
  if (!hasPicture && !hasAtlas) return { tileSize };
  return {
    tileSize,
    grid,
    onWarning: warn,
    images: await loadImages(layout.set, output, hasAtlas ? undefined : tilesShown(layout)),
  };
}

async function* pngWithProgress(file: string, layout: Layout, options: DrawOptions): AsyncGenerator<Uint8Array> {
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

/** `file`, after any others that it needs. `options` are those that `prepareToSave` gave. */
export async function filesFor(
  file: string,
  { layout, tiledMap }: OpenLayout,
  options: SaveOptions,
): Promise<OutputFile[]> {
  switch (extensionOf(file)) {
    case '.tmj':
      return layoutToTiled(layout, file, { ...options, tiledMap });
    case '.png':
      return [{ file, content: pngWithProgress(file, layout, options) }];
    case '.svg':
      return [{ file, content: toSvg(layout, options) }];
    case '.json':
      return [{ file, content: formatLayout(layout, { file, workingFolder: process.cwd(), seed: options.seed }) }];
    default:
      return [{ file, content: `${toText(layout)}\n` }];
  }
}

export async function saveLayout(output: string[] | undefined, open: OpenLayout, options: SaveOptions): Promise<void> {
  for (const name of output ?? []) {
    for (const { file, content } of await filesFor(name, open, options))
      await save(file, content, { loss: () => undefined });
  }
}
