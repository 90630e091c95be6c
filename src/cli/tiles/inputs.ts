// The layouts and sets that a command names, with its options put over them.

import { existsSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { isPictureFile } from '../../drawing/picture-file.ts';
import { loadPixels } from '../../node/puzzle-pictures.ts';
import { readBytes } from '../../node/read.ts';
import { findPictureFiles } from '../../node/tile-images.ts';
import {
  baseSet,
  cellsOfPixels,
  createLayout,
  isPlaced,
  type Layout,
  learnSample,
  mergeTileSets,
  type OpenLayout,
  type Pixels,
  parseSample,
  parseTileSet,
  readPicture,
  referencedFiles,
  type TileSet,
} from '../../tiles/index.ts';
import { parseDocument } from '../../tiles/notation/document.ts';
import { filesOfSet, mapPaths } from '../../tiles/notation/paths.ts';
import { type LayoutParts, namedFiles, readLayoutParts } from '../../tiles/notation/read.ts';
import { checkPictureOfCells } from '../../tiles/notation/sample.ts';
import { filesNamedBy } from '../../tiles/notation/tiled/named-files.ts';
import { withPictureSize } from '../../tiles/notation/wave-function-collapse.ts';
import type { Work } from '../common/batch.ts';
import { settings } from '../common/command.ts';
import { warn } from '../common/output.ts';
import {
  blameSource,
  noteInput,
  openSource,
  parseSource,
  readFileText,
  readSource,
  type Source,
} from '../common/source.ts';
import { isSameFile, nameToRead } from './links.ts';
import { rulesFrom, type TilesOptions } from './options.ts';

interface PartSource extends Source {
  /** Which of its sets or layers is meant. */
  part?: string;
}

/** Splits `FILE#NAME`, unless the whole of it is a file's name. */
export function openPart(argument: string): PartSource {
  if (!argument.includes('\n') && !existsSync(argument)) {
    for (const { index } of argument.matchAll(/#/g)) {
      const source = openSource(argument.slice(0, index));
      if (source.kind !== 'text') return { ...source, part: argument.slice(index + 1) };
    }
  }
  return openSource(argument);
}

/** What a reader needs beside a text, and how to mend the set that it gives if a tileset is in a linked folder. */
async function fetchReferences(text: string, given: string | undefined) {
  const file = given && nameToRead(given, (name) => namedFiles(text, name));
  const files = new Map<string, string>();
  const moves = new Map<string, string>();
  for (const name of referencedFiles(text, { file })) {
    if (!existsSync(name))
      throw new InputError(`The map's tileset ${name} is missing. Put it there, or find it again in Tiled.`);
    const tileset = await readFileText(name);
    files.set(name, tileset);
    const home = nameToRead(name, (other) => namedFiles(tileset, other));
    const pictures = namedFiles(tileset, home);
    pictures.forEach(noteInput);
    if (home !== name)
      for (const [index, path] of namedFiles(tileset, name).entries()) moves.set(path, pictures[index]);
  }
  const mend = (set: TileSet) => (moves.size > 0 ? mapPaths(set, (path) => moves.get(path) ?? path) : set);
  return { reading: { file, files, onWarning: warn }, mend };
}

/** WaveFunctionCollapse's XML tells neither whether it has pictures nor their size. */
async function measurePictures(set: TileSet): Promise<TileSet> {
  const first = filesOfSet(set).find((file) => existsSync(file));
  return first ? withPictureSize(set, readPicture(await readBytes(first), first)) : withImages(set, 'none');
}

async function readSet(argument: string): Promise<TileSet> {
  if (argument.trim().toLowerCase() === 'base') return baseSet;
  const source = openPart(argument);
  return parseSource(source, 'set', async (text) => {
    const { reading, mend } = await fetchReferences(text, source.file);
    const set = mend(parseTileSet(text, { ...reading, name: source.part }));
    return set.pairs && parseDocument(text).kind === 'wfc' ? measurePictures(set) : set;
  });
}

/** The pixels of a source, if it is a picture. Only a plain file can be looked at first and then read again. */
async function pixelsOf({ file, part }: PartSource): Promise<Pixels | undefined> {
  const bytes = file !== undefined && statSync(file).isFile() ? await readBytes(file) : undefined;
  if (!bytes || !isPictureFile(bytes)) return undefined;
  if (part !== undefined) throw new InputError('Only a Tiled map has layers to choose from.');
  checkPictureOfCells(readPicture(bytes, file));
  return loadPixels(bytes);
}

async function readSample(argument: string, { pattern, symmetry, wrapSample, ground }: TilesOptions): Promise<TileSet> {
  const source = openPart(argument);
  const options = { pattern, symmetry, ground, wrap: wrapSample === 'none' ? undefined : wrapSample };
  try {
    const pixels = await pixelsOf(source);
    if (pixels) return { name: parse(argument).name, ...learnSample(pixels, options) };
    const text = await readSource(source);
    const { reading, mend } = await fetchReferences(text, source.file);
    return mend(parseSample(text, { ...reading, ...options, layer: source.part }));
  } catch (error) {
    throw blameSource(error, source, 'sample');
  }
}

/** The set with the pictures of a folder as its own, so that a saved layout remembers them. */
async function withImages(set: TileSet, folder: string, only?: Set<string>): Promise<TileSet> {
  const wanted = set.tiles.filter(({ name }) => only?.has(name) ?? true);
  const files = folder.toLowerCase() === 'none' ? undefined : await findPictureFiles(folder, wanted);
  const tiles = set.tiles.map(({ image: _image, origin: _origin, ...tile }) => {
    const file = files?.get(tile.name);
    return file ? { ...tile, image: { file } } : tile;
  });
  return { ...set, tiles, tilesets: undefined };
}

/** The files that a layout needs, even where this run does not read them. */
export const filesOfLayout = ({ layout, tiledMap }: OpenLayout): string[] => [
  ...filesOfSet(layout.set),
  ...(tiledMap ? filesNamedBy(tiledMap.document, tiledMap.file) : []),
];

/** The sets of `--set` as one, or that of `--sample`. Undefined if there are none, since a layout may bring its own. */
export async function loadChosenSet(options: TilesOptions): Promise<TileSet | undefined> {
  const { set: names = [], images = [], sample, pattern, symmetry, wrapSample, ground } = options;
  if (images.length > 1 && images.length !== names.length) {
    throw new InputError('Give --images once for all tiles, or once for each --set, in the same order.');
  }
  if (sample !== undefined) return readSample(sample, options);
  if (pattern ?? symmetry ?? wrapSample ?? ground) {
    throw new InputError('--pattern, --symmetry, --wrap-sample and --ground are for a sample. Add --sample FILE.');
  }
  const sets: TileSet[] = [];
  for (const [index, name] of names.entries()) {
    const set = await readSet(name);
    sets.push(images.length > 1 ? await withImages(set, images[index]) : set);
  }
  if (sets.length < 2) return sets[0];
  return mergeTileSets(sets, { onWarning: warn });
}

export async function loadSet(options: TilesOptions): Promise<TileSet> {
  const set = (await loadChosenSet(options)) ?? baseSet;
  const pictured = options.images?.length === 1 ? await withImages(set, options.images[0]) : set;
  filesOfSet(pictured).forEach(noteInput);
  return pictured;
}

/** The names of the tiles that may show. Undefined for all of them, while there are cells to fill. */
export function tilesShown({ cells }: Layout): Set<string> | undefined {
  const all = cells.flat();
  return all.includes('?') ? undefined : new Set(all.filter(isPlaced).map(({ tile }) => tile));
}

/** Stands in where a command is given no layout. */
const EMPTY_BOARD: Source = { kind: 'text', argument: '' };

async function readParts(source: PartSource, set: TileSet | undefined): Promise<LayoutParts> {
  if (source === EMPTY_BOARD) return { set };
  const pixels = set?.sample && (await pixelsOf(source));
  if (set && pixels) return { set, cells: cellsOfPixels(pixels, set) };
  const text = await readSource(source);
  const { reading, mend } = await fetchReferences(text, source.file);
  const parts = readLayoutParts(text, { ...reading, set, layer: source.part });
  return { ...parts, set: parts.set && mend(parts.set) };
}

const SIZE_FROM_SAMPLE = { width: 32, height: 32 };

/** Puts the options over what a source says. */
export async function applyOptions(parts: LayoutParts, source: Source, options: TilesOptions): Promise<OpenLayout> {
  const { tiledMap, pinned, seed, cells, set = baseSet, rules } = parts;
  const { size = set.sample && !cells ? SIZE_FROM_SAMPLE : undefined, images } = options;
  if (cells && size && (size.width !== cells[0].length || size.height !== cells.length)) {
    throw new InputError(
      `The layout is ${cells[0].length}x${cells.length}, not ${size.width}x${size.height}. Leave --size out.`,
      { file: source.file },
    );
  }
  const layout = createLayout({ set, cells, ...size, rules: rulesFrom(options, set, rules) });
  const pictured = images?.length === 1 ? await withImages(set, images[0], tilesShown(layout)) : set;
  const open = { layout: { ...layout, set: pictured }, tiledMap, pinned, seed };
  filesOfLayout(open).forEach(noteInput);
  return open;
}

/** One layout, outside a batch. With no argument it is an empty board. */
export async function loadLayout(
  argument: string | undefined,
  options: TilesOptions,
  set?: TileSet,
): Promise<OpenLayout> {
  const source = argument === undefined ? EMPTY_BOARD : openPart(argument);
  const parts = await readParts(source, set).catch((error) => {
    throw blameSource(error, source, 'layout');
  });
  return applyOptions(parts, source, options);
}

/** With no argument there is one, an empty board. */
export const layoutSources = (args: string[]): Source[] => (args.length > 0 ? args.map(openPart) : [EMPTY_BOARD]);

/** How a batch reads layouts. A mistake in the options is not the source's, so `applyOptions` is left to its `run`. */
export async function readingLayouts(options: TilesOptions): Promise<Omit<Work<LayoutParts, never>, 'run'>> {
  refuseToReplaceSets(options);
  const set = await loadChosenSet(options);
  return {
    noun: 'layout',
    single: options.output && '-o',
    labelsTyped: true,
    async *read(source) {
      yield await readParts(source, set);
    },
  };
}

export function refuseToReplaceSets({ set = [], sample, output = [] }: TilesOptions): void {
  const sets = (sample === undefined ? set : [sample]).flatMap((argument) => openPart(argument).file ?? []);
  const clash = output.find((file) => sets.some((other) => isSameFile(file, other)));
  if (!clash || settings.force) return;
  const what = sample === undefined ? 'a file of the set' : 'the sample';
  throw new InputError(`Writing ${clash} would replace ${what}. Choose another name, or add --force.`);
}
