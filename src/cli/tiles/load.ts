// Readers are loaded only when a file needs them: loading them all takes longer than solving a board.
import { existsSync } from 'node:fs';
import { InputError, locate } from '../../core/errors.ts';
import { syntaxOf } from '../../tiles/notation/detect.ts';
import { parseGrid } from '../../tiles/notation/grid.ts';
import type { LayoutParts, OpenLayout } from '../../tiles/notation/read-layout.ts';
import { baseSet } from '../../tiles/rules/base-set.ts';
import { createLayout } from '../../tiles/rules/create-layout.ts';
import { isPlaced, type Layout } from '../../tiles/rules/layout.ts';
import type { TileSet } from '../../tiles/rules/tile-set.ts';
import { warn } from '../common/output.ts';
import { openSource, parseSource, type Source } from '../common/source.ts';
import { rulesFrom, type TilesOptions } from './options.ts';

/** Splits `FILE#NAME`, unless the whole of it is a file's name. */
export function openPart(argument: string): { source: Source; part?: string } {
  if (!argument.includes('\n') && !existsSync(argument)) {
    for (const { index } of argument.matchAll(/#/g)) {
      const source = openSource(argument.slice(0, index));
      if (source.kind !== 'text') return { source, part: argument.slice(index + 1) };
    }
  }
  return { source: openSource(argument) };
}

/** The texts of the tilesets that a map names. */
async function fetchReferences(text: string, file: string | undefined): Promise<Map<string, string>> {
  const { referencedFiles } = await import('../../tiles/notation/read-layout.ts');
  const { readText } = await import('../../node/read.ts');
  const files = new Map<string, string>();
  for (const name of referencedFiles(text, { file })) {
    if (!existsSync(name))
      throw new InputError(`The map's tileset ${name} is missing. Put it there, or find it again in Tiled.`);
    files.set(name, await readText(name));
  }
  return files;
}

async function readSet(argument: string): Promise<TileSet> {
  if (argument.trim().toLowerCase() === 'base') return baseSet;
  const { parseTileSet } = await import('../../tiles/notation/read-set.ts');
  const { source, part: name } = openPart(argument);
  return parseSource(source, 'set', async (text) => {
    const { file } = source;
    return parseTileSet(text, { file, name, files: await fetchReferences(text, file), onWarning: warn });
  });
}

/** The set with the pictures of a folder as its own, so that a saved layout remembers them. */
async function withImages(set: TileSet, folder: string, only?: Set<string>): Promise<TileSet> {
  const wanted = set.tiles.filter(({ name }) => only?.has(name) ?? true);
  const { findFiles } = await import('../../node/tile-images.ts');
  const files = folder.toLowerCase() === 'none' ? undefined : await findFiles(folder, wanted);
  const tiles = set.tiles.map(({ image: _image, origin: _origin, ...tile }) => {
    const file = files?.get(tile.name);
    return file ? { ...tile, image: { file } } : tile;
  });
  return { ...set, tiles, tilesets: undefined };
}

/** The sets of `--set` as one; undefined if there are none, since a layout may bring its own. */
export async function loadChosenSet({ set: names = [], images = [] }: TilesOptions): Promise<TileSet | undefined> {
  if (images.length > 1 && images.length !== names.length) {
    throw new InputError('Give --images once for all tiles, or once for each --set, in the same order.');
  }
  const sets: TileSet[] = [];
  for (const [index, name] of names.entries()) {
    const set = await readSet(name);
    sets.push(images.length > 1 ? await withImages(set, images[index]) : set);
  }
  if (sets.length < 2) return sets[0];
  const { mergeTileSets } = await import('../../tiles/notation/merge.ts');
  return mergeTileSets(sets, { onWarning: warn });
}

export async function loadSet(options: TilesOptions): Promise<TileSet> {
  const set = (await loadChosenSet(options)) ?? baseSet;
  return options.images?.length === 1 ? withImages(set, options.images[0]) : set;
}

function readLayout(argument: string, set: TileSet | undefined): Promise<LayoutParts> {
  const { source, part: layer } = openPart(argument);
  return parseSource(source, 'layout', async (text) => {
    if (syntaxOf(text) === 'text' && layer === undefined)
      return { set, cells: parseGrid(text, set ?? baseSet, (warning) => warn({ ...warning, file: source.file })) };
    const { readLayoutParts } = await import('../../tiles/notation/read-layout.ts');
    const { file } = source;
    return readLayoutParts(text, { file, set, layer, files: await fetchReferences(text, file), onWarning: warn });
  });
}

/** The names of the tiles that may show. Undefined for all of them, while there are cells to fill. */
export function tilesShown({ cells }: Layout): Set<string> | undefined {
  const all = cells.flat();
  return all.includes('?') ? undefined : new Set(all.filter(isPlaced).map(({ tile }) => tile));
}

/** Reads a layout and puts the options over it. With no argument it is an empty board. */
export async function loadLayout(
  argument: string | undefined,
  options: TilesOptions,
  chosen?: TileSet,
): Promise<OpenLayout> {
  const given = chosen ?? (await loadChosenSet(options));
  const {
    tiledMap,
    cells,
    set = given ?? baseSet,
    rules,
  }: LayoutParts = argument === undefined ? {} : await readLayout(argument, given);
  const { size, images } = options;
  if (cells && size && (size.width !== cells[0].length || size.height !== cells.length)) {
    const error = new InputError(
      `The layout is ${cells[0].length}x${cells.length}, not ${size.width}x${size.height}. Leave --size out.`,
    );
    throw locate(error, { file: argument && openPart(argument).source.file });
  }
  const layout = createLayout({ set, cells, ...size, rules: rulesFrom(options, set, rules) });
  if (images?.length !== 1) return { layout, tiledMap };
  return { layout: { ...layout, set: await withImages(set, images[0], tilesShown(layout)) }, tiledMap };
}
