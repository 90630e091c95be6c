// The tilesets and tile layers of a map, and the cells of a layer in each of Tiled's encodings.
import { Decompress, gzipSync, zlibSync } from 'fflate';
import { InputError } from '../../../core/errors.ts';
import { counted, quote } from '../../../core/phrases.ts';
import type { Size } from '../../../core/size.ts';
import { checked, type Fields, isFields, type Locator, type Path, shown } from '../../../core/stored.ts';
import { boxAround } from '../../../drawing/geometry.ts';
import { checkLayoutSize, MAX_LAYOUT_SIDE } from '../../rules/create-layout.ts';
import { parseDocument } from '../document.ts';
import { resolvePath } from '../paths.ts';
import { type Reading, type ReadOptions, reading } from '../reading.ts';
import { tileNumberOf } from './flips.ts';
import { type OpenTileset, openTileset } from './read-tileset.ts';
import type { TileLayer } from './schema.ts';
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
  const { tilesets, orientation, tilewidth: width, tileheight: height } = checked(mapSchema, map, 'The map', at);
  const grid = { orientation, width, height };
  return tilesets
    .map(({ firstgid: firstGid, source }, index) => {
      const own = (map.tilesets as unknown[])[index];
      if (!source)
        return { firstGid, ...openTileset(own, context, (path) => at(['tilesets', index, ...path]), index), grid };
      const file = resolvePath(context.file, source);
      const tileset = opened.get(file) ?? openFile(file, files, context);
      opened.set(file, tileset);
      return { firstGid, ...tileset, grid };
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

/** A rectangle of cells. In an infinite map it may start anywhere. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Painting extends Area {
  /** Row by row; 0 is an empty cell. */
  gids: number[];
}

const BYTES_A_CELL = 4;
const GZIP_START = 0x1f;

/** A slice grows about a thousandfold at most, so a small file can't fill the memory before it is refused. */
const SLICE_BYTES = 1024;

/** Stops soon after `most` bytes. */
function inflate(packed: Uint8Array, most: number): Uint8Array {
  const bytes = new Uint8Array(most);
  let filled = 0;
  const stream = new Decompress((piece) => {
    bytes.set(piece.subarray(0, most - filled), filled);
    filled = Math.min(most, filled + piece.length);
  });
  for (let start = 0; start < packed.length && filled < most; start += SLICE_BYTES) {
    stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length);
  }
  if (filled < most) checkSum(bytes.subarray(0, filled), packed);
  return bytes.subarray(0, filled);
}

/** fflate writes checksums but reads none, so the bytes are packed again, and the two endings compared. */
function checkSum(bytes: Uint8Array, packed: Uint8Array): void {
  const [pack, length] = packed[0] === GZIP_START ? [gzipSync, 8] : [zlibSync, 4];
  const ending = (stream: Uint8Array) => String(stream.subarray(-length));
  if (ending(pack(bytes, { level: 0 })) !== ending(packed)) throw new RangeError('Wrong checksum');
}

/** Gives at most one more number than `count`, which is enough to show that there are too many. */
function unpack(text: string, count: number, { name, compression }: TileLayer): number[] {
  const cure = "In Tiled, set the map's Tile Layer Format to CSV and save it again.";
  if (!['', 'zlib', 'gzip'].includes(compression)) {
    throw new InputError(`Layer ${quote(name)} is compressed with ${quote(compression)}, not zlib or gzip. ${cure}`);
  }
  const most = (count + 1) * BYTES_A_CELL;
  try {
    const packed = Uint8Array.from(atob(text).slice(0, 2 * most + SLICE_BYTES), (character) => character.charCodeAt(0));
    const bytes = compression ? inflate(packed, most) : packed.subarray(0, most);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return Array.from({ length: Math.ceil(bytes.length / BYTES_A_CELL) }, (_, cell) =>
      view.getUint32(cell * BYTES_A_CELL, true),
    );
  } catch {
    throw new InputError(`The data of layer ${quote(name)} is damaged. ${cure}`);
  }
}

export function decode(data: string | unknown[], { width, height }: Size, layer: TileLayer): number[] {
  checkLayoutSize(width, height);
  const count = width * height;
  const gids = typeof data === 'string' ? unpack(data, count, layer) : data;
  if (gids.length !== count) {
    const found = gids.length > count ? 'more cells' : counted(gids.length, 'cell');
    throw new InputError(
      `Layer ${quote(layer.name)} has ${found}, but ${width}x${height} needs ${count}. Save it again in Tiled.`,
    );
  }
  const wrong = gids.findIndex((gid) => typeof gid !== 'number' || gid >>> 0 !== gid);
  if (wrong < 0) return gids as number[];
  throw new InputError(
    `Layer ${quote(layer.name)} has ${shown(gids[wrong])} at ${wrong % width},${Math.floor(wrong / width)}. Write a tile's number, or 0.`,
  );
}

/** An infinite map's own size says little. It counts only if what is painted touches it, and both fit in a layout. */
function areaOf(whole: Area, painted: Area | undefined): Area {
  if (!painted) return whole;
  const both = boxAround(whole, painted);
  const touches = both.width <= whole.width + painted.width && both.height <= whole.height + painted.height;
  return touches && Math.max(both.width, both.height) <= MAX_LAYOUT_SIDE ? both : painted;
}

/** The layer within `whole`, which is the map's own size. In an infinite map it holds whatever is painted. */
export function readPainting(layer: TileLayer, whole: Area): Painting {
  if (layer.data !== undefined) return { ...whole, gids: decode(layer.data, whole, layer) };

  let bounds: Area | undefined;
  const painted = new Map<string, [x: number, y: number, gid: number]>();
  for (const chunk of layer.chunks) {
    decode(chunk.data, chunk, layer).forEach((gid, cell) => {
      if (gid === 0) return;
      const one = {
        x: chunk.x + (cell % chunk.width),
        y: chunk.y + Math.floor(cell / chunk.width),
        width: 1,
        height: 1,
      };
      bounds = boxAround(bounds ?? one, one);
      checkLayoutSize(bounds.width, bounds.height);
      painted.set(`${one.x},${one.y}`, [one.x, one.y, gid]);
    });
  }
  const area = areaOf(whole, bounds);
  checkLayoutSize(area.width, area.height);
  const gids = Array<number>(area.width * area.height).fill(0);
  for (const [x, y, gid] of painted.values()) gids[(y - area.y) * area.width + x - area.x] = gid;
  return { ...area, gids };
}
