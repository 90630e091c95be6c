// Reads sets, samples and layouts from their sources, with the tilesets and pictures that they name.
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
  learnSample,
  mergeTileSets,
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
import { warn } from '../common/output.ts';
import { blameSource, noteInput, parseSource, readFileText, readSource } from '../common/source.ts';
import type { PartSource } from './inputs.ts';
import { nameToRead } from './links.ts';
import type { TilesOptions } from './options.ts';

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

/** A file's bytes, if it is a picture. Only a plain file can be looked at first and then read again. */
async function pictureIn(file: string | undefined): Promise<Uint8Array | undefined> {
  const bytes = file !== undefined && statSync(file).isFile() ? await readBytes(file) : undefined;
  return bytes && isPictureFile(bytes) ? bytes : undefined;
}

async function refusePicture({ file }: PartSource): Promise<void> {
  if (!(await pictureIn(file))) return;
  throw new InputError(
    'This is a picture, not text. Give the file that it was drawn from, or learn from it with --sample.',
    { file },
  );
}

async function readSet(source: PartSource): Promise<TileSet> {
  await refusePicture(source);
  return parseSource(source, 'set', async (text) => {
    const { reading, mend } = await fetchReferences(text, source.file);
    const set = mend(parseTileSet(text, { ...reading, name: source.part }));
    return set.pairs && parseDocument(text).kind === 'wfc' ? measurePictures(set) : set;
  });
}

/** The sets as one. No source stands for the base set, and `folders` has each one's pictures, if any. */
export async function readSets(sources: (PartSource | undefined)[], folders: string[]): Promise<TileSet> {
  const sets: TileSet[] = [];
  for (const [index, source] of sources.entries()) {
    const set = source ? await readSet(source) : baseSet;
    sets.push(folders.length > 0 ? await withImages(set, folders[index]) : set);
  }
  return sets.length > 1 ? mergeTileSets(sets, { onWarning: warn }) : sets[0];
}

/** The pixels of a source, if it is a picture. */
async function pixelsOf({ file, part }: PartSource): Promise<Pixels | undefined> {
  const bytes = await pictureIn(file);
  if (!bytes) return undefined;
  if (part !== undefined) throw new InputError('Only a Tiled map has layers to choose from.');
  checkPictureOfCells(readPicture(bytes, file));
  return loadPixels(bytes);
}

export async function readSample(
  source: PartSource,
  { pattern, symmetry, wrapSample, ground }: TilesOptions,
): Promise<TileSet> {
  const options = { pattern, symmetry, ground, wrap: wrapSample === 'none' ? undefined : wrapSample };
  try {
    const pixels = await pixelsOf(source);
    if (pixels) return { name: parse(source.argument).name, ...learnSample(pixels, options) };
    const text = await readSource(source);
    const { reading, mend } = await fetchReferences(text, source.file);
    return mend(parseSample(text, { ...reading, ...options, layer: source.part }));
  } catch (error) {
    throw blameSource(error, source, 'sample');
  }
}

/** The set with the pictures of a folder as its own, so that a saved layout remembers them. */
export async function withImages(set: TileSet, folder: string, only?: Set<string>): Promise<TileSet> {
  const wanted = set.tiles.filter(({ name }) => only?.has(name) ?? true);
  const files = folder.toLowerCase() === 'none' ? undefined : await findPictureFiles(folder, wanted);
  const tiles = set.tiles.map(({ image: _image, origin: _origin, ...tile }) => {
    const file = files?.get(tile.name);
    return file ? { ...tile, image: { file } } : tile;
  });
  return { ...set, tiles, tilesets: undefined };
}

export async function readLayout(source: PartSource, set: TileSet | undefined): Promise<LayoutParts> {
  if (!set?.sample) await refusePicture(source);
  const pixels = set?.sample && (await pixelsOf(source));
  if (set && pixels) return { set, cells: cellsOfPixels(pixels, set) };
  const text = await readSource(source);
  const { reading, mend } = await fetchReferences(text, source.file);
  const parts = readLayoutParts(text, { ...reading, set, layer: source.part });
  if (parts.tiledMap) filesNamedBy(parts.tiledMap.document, parts.tiledMap.file).forEach(noteInput);
  return { ...parts, set: parts.set && mend(parts.set) };
}
