// The user's own tile pictures. They are kept beside the map, so they serve any map whose tiles they fit.

import { InputError } from '../../../core/errors.ts';
import { damagedPicture } from '../../../drawing/picture-file.ts';
import { partOf, pictureNames } from '../../../tiles/diagram/picture.ts';
import { type Picture, readPicture, type TileSet } from '../../../tiles/index.ts';
import { baseName, withoutExtension } from '../../../tiles/notation/paths.ts';
import { withPictureSize } from '../../../tiles/notation/wave-function-collapse.ts';

/** By the names of their files. */
export type Library = ReadonlyMap<string, Picture>;

export interface SetPictures {
  /** By the names of their tiles. */
  readonly images: ReadonlyMap<string, Picture>;
  /** The part of the library that the set uses. */
  readonly used: Library;
  /** The files that the set names and the library lacks. */
  readonly missing: readonly string[];
  /** Why some pictures don't fit their tiles. */
  readonly problem?: InputError;
}

export const bytesOfUrl = (url: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(url.slice(url.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));

/** Reads a picture, and makes sure that this browser can show it. */
export async function openPicture(bytes: Uint8Array<ArrayBuffer>, file: string): Promise<Picture> {
  const picture = readPicture(bytes, file);
  const bitmap = await createImageBitmap(new Blob([bytes])).catch(() => undefined);
  if (!bitmap) throw damagedPicture(file);
  bitmap.close();
  return picture;
}

function readInline(url: string): Picture {
  const name = 'a picture inside the set';
  try {
    return readPicture(bytesOfUrl(url), name);
  } catch (error) {
    throw error instanceof InputError ? error : damagedPicture(name);
  }
}

/** Case carries meaning (`CRr` is not `CRR`), so a file in the wrong case serves only where just one tile fits it. */
function namesakeFinder(tiles: TileSet['tiles'], files: string[]): (tile: string) => string | undefined {
  const [exact, loose] = [(name: string) => name, (name: string) => name.toLowerCase()].map((read) => {
    const byStem = new Map(files.map((file) => [read(withoutExtension(file)), file]));
    const findStem = fileFinder(byStem.keys());
    return (tile: string) => byStem.get(pictureNames(read(tile)).flatMap((stem) => findStem(stem) ?? [])[0]);
  });
  const spellings = new Map<string, Set<string>>();
  for (const name of tiles.map((tile) => baseName(tile.name))) {
    spellings.set(name.toLowerCase(), (spellings.get(name.toLowerCase()) ?? new Set<string>()).add(name));
  }
  return (tile) => exact(tile) ?? (spellings.get(baseName(tile).toLowerCase())?.size === 1 ? loose(tile) : undefined);
}

/** Gives each tile the picture that its set names, or else one that is named after the tile. */
export function matchPictures({ tiles }: TileSet, library: Library): SetPictures {
  const findFile = fileFinder(library.keys());
  const findNamesake = namesakeFinder(tiles, [...library.keys()]);
  const images = new Map<string, Picture>();
  const used = new Map<string, Picture>();
  const missing = new Set<string>();
  let problem: InputError | undefined;
  const take = (file: string) => used.set(file, library.get(file) as Picture).get(file) as Picture;

  for (const { name, image, origin } of tiles) {
    const isFromTiled = origin !== undefined;
    const own = image && findFile(image.file);
    const namesake = findNamesake(name);
    try {
      if (image && own) images.set(name, partOf(take(own), name, image, isFromTiled));
      else if (namesake) images.set(name, take(namesake));
      else if (image?.file.startsWith('data:'))
        images.set(name, partOf(readInline(image.file), name, image, isFromTiled));
      else if (image) missing.add(image.file);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problem ??= error;
    }
  }
  return { images, used, missing: [...missing], problem };
}

/** A set of WaveFunctionCollapse's, with the size of its pictures once they are there. Any other set stays itself. */
export function measured(set: TileSet, library: Library): TileSet {
  if (!set.pairs || set.tileSize || set.tiles.some(({ image }) => !image || image.crop)) return set;
  const [first, ...others] = matchPictures(set, library).used.values();
  const isEven = first && others.every(({ width, height }) => width === first.width && height === first.height);
  return isEven ? withPictureSize(set, first) : set;
}

const stepsBack = (path: string) => path.split(/[/\\]/).reverse();

/**
 * Makes a function that finds a file that another names. A browser tells no file's folder, so the name alone will do;
 * among the files of an archive, the one with most of the wanted folders wins, and then the latest.
 */
export function fileFinder(files: Iterable<string>): (wanted: string) => string | undefined {
  const namesakes = new Map<string, string[]>();
  for (const file of files) namesakes.set(baseName(file), [file, ...(namesakes.get(baseName(file)) ?? [])]);
  return (wanted) => {
    const steps = stepsBack(wanted);
    const shared = (file: string) => [...stepsBack(file), ''].findIndex((step, index) => step !== steps[index]);
    return namesakes.get(steps[0])?.toSorted((first, second) => shared(second) - shared(first))[0];
  };
}
