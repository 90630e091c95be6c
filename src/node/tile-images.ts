import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import * as v from 'valibot';
import { optionsOf } from '../core/arguments.ts';
import { InputError } from '../core/errors.ts';
import { quote, someOf } from '../core/phrases.ts';
import { jpegFrame } from '../drawing/jpeg.ts';
import { damagedPicture } from '../drawing/picture-file.ts';
import { element, svgDocument } from '../drawing/svg.ts';
import { loosely, NAME, setArgument } from '../tiles/arguments.ts';
import { partOf, pictureNames } from '../tiles/diagram/picture.ts';
import type { TileSet, TileType } from '../tiles/index.ts';
import { type Picture, readPicture } from '../tiles/index.ts';
import { explainFileError } from './file-errors.ts';
import { type Raster, rasterise } from './raster.ts';
import { FILE, readBytes } from './read.ts';

const MOST_NAMED = 8;

/** A picture's pixels, at its own size unless a side is longer than `largest`. */
export function decodePicture(picture: Picture, largest = Infinity): Promise<Raster> {
  const size = { width: Math.min(picture.width, largest), height: Math.min(picture.height, largest) };
  const isWhole = size.width === picture.width && size.height === picture.height;
  const style = { preserveAspectRatio: 'none', 'image-rendering': isWhole && 'optimizeSpeed' };
  return rasterise(
    svgDocument({ ...size, title: 'Picture' }, element('image', { href: picture.url, ...size, ...style })),
  );
}

async function loadPicture(file: string): Promise<Picture> {
  const isInline = file.startsWith('data:');
  const name = isInline ? 'a picture inside the set' : file;
  const picture = readPicture(isInline ? bytesOf(file) : await readBytes(file), name);
  checkDecoded(picture, await decodePicture(picture, 64), name);
  return picture;
}

const bytesOf = (url: string) => Buffer.from(url.slice(url.indexOf(',') + 1), 'base64');

/** The renderer reports no errors: it leaves out what it can't decode. */
export function checkDecoded(picture: Picture, { pixels }: Raster, file?: string): void {
  if (pixels.some((byte) => byte > 0) || hasSoundChunks(picture)) return;
  const rarity = picture.url.startsWith('data:image/jpeg') && jpegFrame(bytesOf(picture.url))?.rarity;
  if (!rarity) throw damagedPicture(file);
  throw new InputError(`This JPEG has ${rarity}, which can't be drawn. Save it as a PNG or a plain RGB JPEG.`, {
    file,
  });
}

/** Whether it is a PNG whose every checksum is right, as a wholly clear tile may be. */
function hasSoundChunks({ url }: Picture): boolean {
  if (!url.startsWith('data:image/png')) return false;
  const bytes = bytesOf(url);
  for (let at = 8; at + 12 <= bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    const end = at + 8 + bytes.readUInt32BE(at);
    if (end + 4 > bytes.length || crc32(bytes.subarray(at + 4, end)) !== bytes.readUInt32BE(end)) return false;
  }
  return true;
}

/** Finds a tile's file among those that the folder has, so that no tile's name can lead out of the folder. */
export async function findPictureFiles(folder: string, tiles: readonly TileType[]): Promise<Map<string, string>> {
  const listings = new Map<string, string[]>();
  async function list(path: string): Promise<string[]> {
    try {
      const entries = listings.get(path) ?? (await readdir(path));
      listings.set(path, entries);
      return entries;
    } catch (error) {
      throw explainFileError(error, 'read', path);
    }
  }
  async function find(name: string): Promise<string | undefined> {
    const steps = name.split('/');
    let path = folder;
    for (const step of steps.slice(0, -1)) {
      if (!(await list(path)).includes(step)) return undefined;
      path = join(path, step);
    }
    const file = pictureAmong(await list(path), steps[steps.length - 1]);
    return file && join(path, file);
  }
  const found = new Map<string, string>();
  for (const { name } of tiles) {
    for (const candidate of pictureNames(name)) {
      const file = found.get(name) ?? (await find(candidate));
      if (file) found.set(name, file);
    }
  }
  const missing = tiles.filter(({ name, blank }) => !blank && !found.has(name)).map(({ name }) => name);
  if (missing.length > 0) throw missingPictures(folder, missing);
  return found;
}

function pictureAmong(files: readonly string[], name: string): string | undefined {
  return files.find((file) => file.startsWith(name) && /^\.(png|jpe?g|gif)$/i.test(file.slice(name.length)));
}

function missingPictures(folder: string, names: readonly string[]): InputError {
  const example = pictureNames(names[0]).at(-1);
  const tiles = someOf(names.map(quote), MOST_NAMED);
  return new InputError(
    `${folder} has no picture for ${tiles}. Add one for each tile, such as ${example}.jpg or ${example}.png.`,
  );
}

/** Where to find tile pictures. */
export interface ImageSource {
  /** A folder with `NAME.jpg` or `NAME.png` for each tile, unrotated. Without one, the set's own pictures are read. */
  folder?: string;
  /** The folder from which the set's own pictures are named. By default the working folder. */
  base?: string;
  /** The names of the tiles that need a picture. By default all do. */
  only?: Iterable<string>;
}

const isIterable = (value: unknown): value is Iterable<unknown> => Symbol.iterator in Object(value);

const NAMES = loosely(
  (names) => (typeof names === 'string' ? [names] : isIterable(names) ? [...names] : names),
  v.array(NAME, 'a list of names of tiles'),
);

/** Reads the pictures for the `images` option of `toSvg` and `layoutToPng`, and names any that is missing or broken. */
export async function loadTileImages(set: TileSet, source: ImageSource = {}): Promise<Map<string, Picture>> {
  const given = typeof source === 'string' ? { folder: source } : source;
  const { folder, base, only } = optionsOf(given, { folder: FILE, base: FILE, only: NAMES });
  const wanted = only && new Set(only);
  const tiles = setArgument(set).tiles.filter(({ name, blank }) => !blank && (wanted?.has(name) ?? true));
  const found = folder === undefined ? undefined : await findPictureFiles(folder, tiles);
  const files = new Map<string, Picture>();
  const images = new Map<string, Picture>();
  for (const tile of tiles) {
    const image = found ? { file: found.get(tile.name) as string } : tile.image;
    if (!image) continue;
    const isPath = base !== undefined && !found && !image.file.startsWith('data:');
    const picture = files.get(image.file) ?? (await loadPicture(isPath ? resolve(base, image.file) : image.file));
    files.set(image.file, picture);
    images.set(tile.name, partOf(picture, tile.name, image, !found && tile.origin !== undefined));
  }
  return images;
}
