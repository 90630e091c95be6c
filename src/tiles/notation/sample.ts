// Learns a set from a sample: rows of words, a text grid, a layer of a Tiled map, or a picture's pixels.

import * as v from 'valibot';
import { argument, optionsOf, unlessMapIndex } from '../../core/arguments.ts';
import { InputError } from '../../core/errors.ts';
import { withCommas } from '../../core/phrases.ts';
import type { Size } from '../../core/size.ts';
import { isFields } from '../../core/stored.ts';
import { FILES, NAME, PATH, SAMPLE_SETTINGS, setArgument } from '../arguments.ts';
import { MAX_LAYOUT_SIDE } from '../rules/create-layout.ts';
import type { Cell } from '../rules/layout.ts';
import { tileFinder } from '../rules/names.ts';
import type { Sample } from '../rules/sample.ts';
import { checkSet, isColour, MAX_TILE_TYPES, type TileSet, type TileType, wordTile } from '../rules/tile-set.ts';
import { parseDocument } from './document.ts';
import { compact } from './json.ts';
import { baseName, withoutExtension } from './paths.ts';
import { type ReadOptions, reading } from './reading.ts';
import { readSampleLayer } from './tiled/read-sample.ts';
import { readWords } from './word-grid.ts';

/** How to learn from a sample. `pattern` is by default 2, and 3 for pixels. */
export type SampleOptions = Partial<Pick<Sample, 'pattern' | 'symmetry' | 'wrap' | 'ground'>>;

/** A picture's pixels, as in a canvas's `ImageData`: row by row, four bytes each for red, green, blue and alpha. */
export interface Pixels extends Size {
  readonly data: Uint8Array | Uint8ClampedArray;
}

const isPixels = (given: unknown): given is Pixels =>
  isFields(given) &&
  (given.data instanceof Uint8Array || given.data instanceof Uint8ClampedArray) &&
  [given.width, given.height].every((side) => Number.isInteger(side) && Number(side) > 0) &&
  given.data.length === 4 * Number(given.width) * Number(given.height);

const PIXELS = v.custom<Pixels>(isPixels, 'pixels, such as loadPixels or a canvas gives');
const WORD_ROWS = v.array(v.array(NAME, 'a list of words'), 'rows of words, pixels, or a set that was learned');

function checkSize({ width, height }: Size, what: string, cure: string, file?: string): void {
  if (Math.max(width, height) <= MAX_LAYOUT_SIDE) return;
  throw new InputError(`The ${what} is ${width}x${height}; the limit is ${MAX_LAYOUT_SIDE} a side. ${cure}`, { file });
}

export const checkPictureOfCells = (size: Size, file?: string): void =>
  checkSize(size, 'picture', 'Each pixel is a cell, so scale pixel art down to its own size.', file);

const CLEAR = '#00000000';

/** Each pixel as `#rrggbb`, with two more digits if it is not opaque. */
function coloursOf(picture: Pixels): string[][] {
  const { width, height, data } = picture;
  checkPictureOfCells(picture);
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const known = new Map<number, string>();
  const colourAt = (pixel: number) => {
    const value = view.getUint32(pixel * 4);
    const digits = () => value.toString(16).padStart(8, '0').replace(/ff$/, '');
    if (!known.has(value)) known.set(value, value % 256 === 0 ? CLEAR : `#${digits()}`);
    return known.get(value) as string;
  };
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => colourAt(y * width + x)));
}

/** Words with no picture are drawn this large. */
const WORD_SIZE = 24;

/** What a reader knows beside the rows. Its tiles need no edges. */
export type Learning = Omit<TileSet, 'tiles' | 'sample'> & {
  rows: string[][];
  separator?: string;
  tiles?: Omit<TileType, 'edges'>[];
};

function learn({ rows: given, separator, tiles: own, ...about }: Learning, options: SampleOptions): TileSet {
  checkSize({ width: given[0]?.length ?? 0, height: given.length }, 'sample', 'Use a part of it.');
  const words = new Set(given.flat());
  if (words.size > MAX_TILE_TYPES) {
    throw new InputError(
      `The sample has ${withCommas(words.size)} different colours or words; the limit is ${withCommas(MAX_TILE_TYPES)}. No pattern fits so many: use pixel art with few colours, not a photograph.`,
    );
  }
  let blank = 'blank';
  while (words.has(blank)) blank += '_';
  const rows = words.has('') ? given.map((row) => row.map((word) => word || blank)) : given;
  const described = new Map(own?.map((tile) => [tile.name, tile]));
  const tiles = [...words].map(
    (word): TileType => ({ ...described.get(word), ...wordTile(word || blank), ...(!word && { blank: true }) }),
  );
  const isPicture = [...words].every(isColour);
  const { pattern = isPicture ? 3 : 2, symmetry, wrap, ground } = options;
  const sample = compact({ pattern, symmetry, wrap, ground: ground || undefined, separator, rows });
  const set = compact({ tileSize: isPicture ? 1 : WORD_SIZE, ...about, sample, tiles });
  checkSet(set);
  return set;
}

function learnAgain(given: unknown, options: SampleOptions): TileSet {
  const set = setArgument(given, 'sample');
  if (!set.sample) throw new InputError('The argument "sample" is a set that was not learned from a sample.');
  const again = { ...set, sample: compact({ ...set.sample, ...options }) };
  checkSet(again);
  return again;
}

/**
 * Learns a set whose layouts look like a sample: each of their squares stands in it. The sample is rows of words, with
 * `''` for an empty cell, or pixels, whose words are colours such as `#ff8800`. A set that was learned before keeps its
 * sample and takes the new options.
 */
export function learnSample(
  sample: readonly (readonly string[])[] | Pixels | TileSet,
  options: SampleOptions = {},
): TileSet {
  const { onWarning: _, ...settings } = optionsOf(unlessMapIndex(options), SAMPLE_SETTINGS);
  if (isFields(sample) && 'tiles' in sample) return learnAgain(sample, settings);
  if (isFields(sample)) return learn({ rows: coloursOf(argument('sample', PIXELS, sample)) }, settings);
  const rows = argument('sample', WORD_ROWS, sample).map((row) => row.map((word) => word.trim().normalize()));
  return learn({ rows }, settings);
}

/** How to read a sample. */
export interface ReadSampleOptions extends ReadOptions, SampleOptions {
  /** Which tile layer of a Tiled map to take. By default the lowest that has tiles. */
  layer?: string;
  /** The texts of the files that `referencedFiles` names. */
  files?: ReadonlyMap<string, string>;
}

/** Like `learnSample`, from a text grid of any words or characters, or from a Tiled map. */
export function parseSample(text: string, options: ReadSampleOptions = {}): TileSet {
  const given = optionsOf(unlessMapIndex(options), { ...SAMPLE_SETTINGS, file: PATH, layer: NAME, files: FILES });
  return reading(text, given, (clean, context) => {
    const name = given.file && withoutExtension(baseName(given.file));
    const document = parseDocument(clean);
    if (document.kind === 'map') {
      return learn({ name, ...readSampleLayer(document.value, given, context, document.at) }, given);
    }
    if (given.layer !== undefined) throw new InputError('Only a Tiled map has layers to choose from.');
    if (document.kind === 'text') {
      const { rows, separator } = readWords(clean, context);
      return learn({ name, rows, separator: separator === ' ' ? undefined : separator }, given);
    }
    if (document.kind === 'layout' && Array.isArray(document.value)) {
      const { pattern, symmetry, wrap, ground } = given;
      return compact({ name, ...learnSample(document.value, { pattern, symmetry, wrap, ground }) });
    }
    throw new InputError(
      'A sample is a grid of words, a Tiled map or a picture. Give this as a set of tiles instead (--set).',
    );
  });
}

/**
 * A picture's pixels as cells for `createLayout`, with a set that was learned from pixels. A clear pixel is a cell to
 * fill, unless the sample has clear pixels too.
 */
export function cellsOfPixels(pixels: Pixels, set: TileSet): Cell[][] {
  const learned = setArgument(set);
  const find = tileFinder(learned);
  const cells = new Map<string, Cell>([[CLEAR, '?']]);
  for (const { name } of learned.tiles) cells.set(name, { tile: name, rotation: 0 });
  return coloursOf(argument('pixels', PIXELS, pixels)).map((row) =>
    row.map((colour) => cells.get(colour) ?? { tile: find(colour).name, rotation: 0 }),
  );
}
