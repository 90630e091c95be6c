// What a map holds beside the layout's layer, and how it follows a change of the layout's size.
import * as v from 'valibot';
import { InputError } from '../../../core/errors.ts';
import { counted, quote } from '../../../core/phrases.ts';
import type { Size } from '../../../core/size.ts';
import { checked, type Fields, isFields } from '../../../core/stored.ts';
import { boxAround } from '../../../drawing/geometry.ts';
import { MAX_LAYOUT_SIDE } from '../../rules/create-layout.ts';
import { tileNumberOf } from './flips.ts';
import { type Area, decode, layersOf, readPainting } from './map-parts.ts';
import type { TiledMap } from './read-map.ts';
import { layerSchema, mapSchema } from './schema.ts';

const integer = (least: number, most = 2 ** 32) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const [SIDE, OFFSET] = [integer(1, MAX_LAYOUT_SIDE), integer(-(2 ** 31), 2 ** 31)];

const MAP_SHAPE = v.object({
  file: v.optional(v.string()),
  document: mapSchema,
  layerPath: v.array(v.union([v.string(), v.number()])),
  area: v.object({ x: OFFSET, y: OFFSET, width: SIDE, height: SIDE }),
  kept: v.array(v.tuple([integer(0, MAX_LAYOUT_SIDE ** 2), integer(0)])),
  tilesets: v.array(v.object({ key: v.string(), firstGid: integer(1), ids: integer(1), isDrawn: v.boolean() })),
});

const hasLayer = ({ document, layerPath }: TiledMap) =>
  [...layersOf(document)].some(({ path }) => JSON.stringify(path) === JSON.stringify(layerPath));

export const TILED_MAP = v.custom<TiledMap>(
  (map) => v.is(MAP_SHAPE, map) && hasLayer(map),
  'the "tiledMap" that openLayout gives',
);

/** The layers of `map`, which is the document of `base` or a copy of it, but for the layout's own. */
export const otherLayers = ({ layerPath }: TiledMap, map: Fields): Fields[] =>
  [...layersOf(map)].filter(({ path }) => String(path) !== String(layerPath)).map(({ fields }) => fields);

const isTileLayer = ({ type = 'tilelayer' }: Fields) => type === 'tilelayer';

const gidsOf = (layer: Fields, area: Area) => readPainting(checked(layerSchema, layer, 'A layer'), area).gids;

/** Whether anything but the layout's own tiles shows a tile of this tileset. A layer that we can't read may. */
export function isShownElsewhere({ firstGid, ids }: TiledMap['tilesets'][number], base: TiledMap): boolean {
  const isOurs = (gid: unknown) =>
    typeof gid === 'number' && tileNumberOf(gid) >= firstGid && tileNumberOf(gid) < firstGid + ids;
  const shows = (layer: Fields) => {
    if (Array.isArray(layer.objects)) return layer.objects.some((object) => isFields(object) && isOurs(object.gid));
    try {
      return isTileLayer(layer) && gidsOf(layer, base.area).some(isOurs);
    } catch (error) {
      if (error instanceof InputError) return true;
      throw error;
    }
  };
  return base.kept.some(([, gid]) => isOurs(gid)) || otherLayers(base, base.document).some(shows);
}

/** Each tile keeps its column and row. `cut` counts those that no longer have one. */
function resized(gids: readonly number[], from: Size, { width, height }: Size): { data: number[]; cut: number } {
  const data = Array<number>(width * height).fill(0);
  let cut = 0;
  gids.forEach((gid, cell) => {
    const [x, y] = [cell % from.width, Math.floor(cell / from.width)];
    if (x < width && y < height) data[y * width + x] = gid;
    else if (gid) cut++;
  });
  return { data, cut };
}

export function setContent(layer: Fields, content: Fields): void {
  for (const key of ['encoding', 'compression', 'data', 'chunks']) delete layer[key];
  Object.assign(layer, content);
}

/** Phaser skips a compressed layer, and needs to be told where the chunks of an infinite one lie. */
export function unpackLayers(map: Fields, warn: (message: string) => void): void {
  const size = { width: Number(map.width), height: Number(map.height) };
  for (const { fields } of [...layersOf(map)].filter(({ fields }) => isTileLayer(fields))) {
    try {
      const layer = checked(layerSchema, fields, 'A layer');
      const chunks = layer.chunks.map((chunk) => ({ ...chunk, data: decode(chunk.data, chunk, layer) }));
      const { x, y, width, height } = chunks.reduce<Area>(boxAround, chunks[0] ?? { x: 0, y: 0, ...size });
      const bounded = { startx: x, starty: y, width, height, chunks };
      setContent(fields, layer.data === undefined ? bounded : { data: decode(layer.data, size, layer) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`A layer is left as it was. ${error.message}`);
    }
  }
}

/**
 * Gives a copy of the map the layout's size, as Tiled's Resize Map does from the top left. Objects and images stay
 * where they are. Returns the tiles of the layout's layer that are not of its set, and what was cut off.
 */
export function resizeMap(map: Fields, base: TiledMap, { width, height }: Size): { kept: number[]; lost: string[] } {
  const { area } = base;
  const strangers = Array<number>(area.width * area.height).fill(0);
  for (const [cell, gid] of base.kept) strangers[cell] = gid;
  const { data: kept, cut } = resized(strangers, area, { width, height });
  const lost = cut > 0 ? [`${counted(cut, 'tile')} from outside the set`] : [];
  if (width === area.width && height === area.height) return { kept, lost };

  Object.assign(map, { width: Math.max(1, area.x + width), height: Math.max(1, area.y + height) });
  // The layers of an infinite map have no edge.
  for (const layer of map.infinite ? [] : otherLayers(base, map).filter(isTileLayer)) {
    const { data, cut } = resized(gidsOf(layer, area), area, { width, height });
    setContent(layer, { width, height, data });
    if (cut > 0) lost.push(`${counted(cut, 'tile')} of the layer ${quote(String(layer.name ?? ''))}`);
  }
  return { kept, lost };
}
