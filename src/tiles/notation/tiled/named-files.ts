// The files that a map or a tileset names: finding them, naming them from another folder, and taking tilesets in.
import { InputError } from '../../../core/errors.ts';
import { quote } from '../../../core/phrases.ts';
import { type Fields, isFields } from '../../../core/stored.ts';
import { parseDocument } from '../document.ts';
import { fileOfTileset, holderOf, pathFrom, resolvePath, type WriteOptions } from '../paths.ts';
import { reading } from '../reading.ts';
import type { Files } from './map-parts.ts';

const PATH_KEYS = ['source', 'image', 'template'];
const DEEPEST_COPY = 500;

/** A copy of a part of a map, with the files that it names moved. */
export function moved(part: unknown, move: (path: string) => string, depth = 0): unknown {
  if (depth > DEEPEST_COPY) throw new InputError('The map is nested too deeply to be written. Flatten it.');
  if (Array.isArray(part)) return part.map((item) => moved(item, move, depth + 1));
  if (!isFields(part)) return part;
  const copyOf = (key: string, value: unknown) => {
    // The members of a custom class may have any name.
    if (key === 'value' && part.type === 'class') return moved(value, (path) => path, depth + 1);
    const isPath = PATH_KEYS.includes(key) || (key === 'value' && part.type === 'file');
    return isPath && typeof value === 'string' && value ? move(value) : moved(value, move, depth + 1);
  };
  return Object.fromEntries(Object.entries(part).map(([key, value]) => [key, copyOf(key, value)]));
}

/** The pictures, tilesets and other files that a map or a tileset names. */
export function filesNamedBy(document: Fields, file: string | undefined): string[] {
  const files: string[] = [];
  moved(document, (path) => String(files.push(resolvePath(file, path))));
  return files;
}

/** A tileset as it stands inside a map that is written with these options, but for its first number. */
export function embedded(tileset: string, options: WriteOptions & { files?: Files }): Fields {
  const file = fileOfTileset(tileset);
  const text = options.files?.get(file);
  if (text === undefined) throw new InputError(`The map is to hold the tileset ${quote(file)}. Give that file too.`);
  const fields = reading(text, { file }, (clean) => {
    const { kind, value } = { value: undefined, ...parseDocument(clean) };
    const place = holderOf(tileset)?.place;
    const found =
      kind === 'map' && place !== undefined ? Object((value as Fields).tilesets)[place] : kind === 'tileset' && value;
    if (isFields(found) && !found.source) return found;
    throw new InputError('The tileset of these tiles is no longer in this file. Give it as the set (--set).');
  });
  const ofFile = ['type', 'version', 'tiledversion', 'editorsettings', 'firstgid'];
  const own = Object.fromEntries(Object.entries(fields).filter(([key]) => !ofFile.includes(key)));
  return moved(own, (path) => pathFrom(options, resolvePath(file, path))) as Fields;
}
