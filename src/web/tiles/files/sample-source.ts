// Files that are opened as a sample, and telling one from a map when its user has not said which it is.

import { InputError } from '../../../core/errors.ts';
import {
  baseSet,
  learnSample,
  type Picture,
  type Pixels,
  parseSample,
  type ReadSampleOptions,
  type TileSet,
} from '../../../tiles/index.ts';
import { syntaxOf } from '../../../tiles/notation/document.ts';
import { baseName, withoutExtension } from '../../../tiles/notation/paths.ts';
import { checkPictureOfCells } from '../../../tiles/notation/sample.ts';
import { readWords } from '../../../tiles/notation/word-grid.ts';
import { matcher } from '../../../tiles/rules/names.ts';
import { describeError } from '../../common/notices.ts';
import { bytesOfUrl, type Library } from '../art/pictures.ts';
import { createPen } from '../art/trace.ts';
import { type OpenedTexts, skimTexts } from './opened-texts.ts';

/** A sample that waits for its user's choices. */
export interface SampleSource {
  readonly file: string;
  readonly content: string | Pixels;
  /** A Tiled map's layers, if it has several, and the texts of its tilesets. */
  readonly layers?: readonly string[];
  readonly tilesets?: ReadonlyMap<string, string>;
  readonly library: Library;
  /** Why it is taken for a sample, if nobody said that it is one. */
  readonly doubt?: string;
}

/** A larger picture is more likely a sheet of tiles. */
const LONGEST_USUAL_SIDE = 100;

export const isSampleSized = ({ width, height }: Picture): boolean => Math.max(width, height) <= LONGEST_USUAL_SIDE;

export async function pixelsOf(picture: Picture, file: string): Promise<Pixels> {
  checkPictureOfCells(picture, file);
  const bitmap = await createImageBitmap(new Blob([bytesOfUrl(picture.url)]), { colorSpaceConversion: 'none' });
  const pen = createPen(bitmap.width, bitmap.height);
  pen.drawImage(bitmap, 0, 0);
  bitmap.close();
  const { width, height, data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  return { width, height, data };
}

export function readSample(
  { file, content, tilesets }: Omit<SampleSource, 'library'>,
  { layer, ...options }: ReadSampleOptions,
): TileSet {
  if (typeof content === 'string') return parseSample(content, { ...options, file, layer, files: tilesets });
  return { name: withoutExtension(baseName(file)), ...learnSample(content, options) };
}

/** What a reader gives, or else its complaint. */
export function tryTo<Value>(read: () => Value): Value | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Whether a text is a grid with no cell to fill, whose words repeat and are mostly no tiles that the page knows. */
function isGridOfOtherWords(text: string, current: TileSet): boolean {
  const grid = syntaxOf(text) === 'text' && tryTo(() => readWords(text));
  if (!grid || grid instanceof InputError || Math.min(grid.rows.length, grid.rows[0].length) < 2) return false;
  const cells = grid.rows.flat();
  const words = [...new Set(cells)];
  const find = matcher([...current.tiles, ...baseSet.tiles], ({ name }) => name);
  const known = words.filter((word) => find(word.replace(/@.*/, '')).length > 0);
  return !words.includes('?') && words.length * 2 <= cells.length && known.length * 2 < words.length;
}

/** Reads the texts on trial. A grid of other words, or a Tiled map with no terrain, is offered as a sample instead. */
export function skimOrOffer(
  sorted: OpenedTexts,
  current: TileSet,
  isSample: boolean,
): ReturnType<typeof skimTexts> | Omit<SampleSource, 'library'> {
  const { file, text, parts } = sorted.layout ?? sorted.sets[0];
  const source = { file, content: text, layers: sorted.layout && parts, tilesets: sorted.tilesets };
  if (isSample) return source;
  if (sorted.sets.length > 0) return skimTexts(sorted, current);
  if (isGridOfOtherWords(text, current)) return { ...source, doubt: 'Its words are not those of your tiles.' };
  const skimmed = tryTo(() => skimTexts(sorted, current));
  if (!(skimmed instanceof InputError)) return skimmed;
  if (!text.includes('firstgid') || tryTo(() => readSample(source, {})) instanceof InputError) throw skimmed;
  return { ...source, doubt: `${describeError(skimmed)} Or use the map as a sample.` };
}
