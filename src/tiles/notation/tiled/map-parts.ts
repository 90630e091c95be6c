// The tilesets and tile layers of a map.
import { InputError } from '../../../core/errors.ts';
import { checked, type Fields, isFields, type Locator, type Path } from '../../../core/stored.ts';
import { quote } from '../../../core/words.ts';
import { parseDocument } from '../document.ts';
import { resolvePath } from '../paths.ts';
import { type Reading, type ReadOptions, reading } from '../reading.ts';
import { tileNumberOf } from './flips.ts';
import { type OpenTileset, openTileset } from './read-tileset.ts';
import { mapSchema } from './schema.ts';

/** The texts of the files that `referencedFiles` names. */
export type Files = ReadonlyMap<string, string>;

export interface MapTileset extends OpenTileset {
  firstGid: number;
}

const DEEPEST_GROUP = 100;

export const tilesetFilesOf = (map: Fields, { file }: Reading, at: Locator): string[] =>
  checked(mapSchema, map, 'The map', at).tilesets.flatMap(({ source }) => (source ? resolvePath(file, source) : []));

function openFile(file: string, files: Files | undefined, { warn }: Reading): OpenTileset {
  const text = files?.get(file);
  if (text === undefined) throw new InputError(`The map uses the tileset ${quote(file)}. Give that file too.`);
  const options: ReadOptions = { file, onWarning: ({ message, ...place }) => warn(message, place) };
  return reading(text, options, (clean, context) => {
    const document = parseDocument(clean);
    if (document.kind !== 'tileset') throw new InputError('The map uses this file as a tileset, but it is not one.');
    return openTileset(document.value, context, document.at);
  });
}

/** In the order of their first numbers. */
export function openTilesets(map: Fields, files: Files | undefined, context: Reading, at: Locator): MapTileset[] {
  const opened = new Map<string, OpenTileset>();
  return checked(mapSchema, map, 'The map', at)
    .tilesets.map(({ firstgid: firstGid, source }, index) => {
      const own = (map.tilesets as unknown[])[index];
      if (!source) return { firstGid, ...openTileset(own, context, (path) => at(['tilesets', index, ...path]), index) };
      const file = resolvePath(context.file, source);
      const tileset = opened.get(file) ?? openFile(file, files, context);
      opened.set(file, tileset);
      return { firstGid, ...tileset };
    })
    .sort((first, second) => first.firstGid - second.firstGid);
}

/** The tileset that a cell's number falls in, and the tile's id there. */
export function findTile(gid: number, tilesets: MapTileset[]): { source: MapTileset; id: number } | undefined {
  const source = tilesets.findLast(({ firstGid }) => firstGid <= tileNumberOf(gid));
  return source && { source, id: tileNumberOf(gid) - source.firstGid };
}

/** Every layer that is not a group, from the bottom up. */
export function* layersOf(parent: Fields, path: Path = []): Generator<{ fields: Fields; path: Path }> {
  if (path.length > 2 * DEEPEST_GROUP)
    throw new InputError(`Groups are nested over ${DEEPEST_GROUP} deep. Flatten them.`);
  for (const [index, fields] of (Array.isArray(parent.layers) ? parent.layers : []).entries()) {
    if (!isFields(fields)) continue;
    if (fields.type === 'group') yield* layersOf(fields, [...path, 'layers', index]);
    else yield { fields, path: [...path, 'layers', index] };
  }
}
