// The parts of Tiled's JSON that we read. The rest passes through unchecked.
import * as v from 'valibot';
import { type Fields, isFields } from '../../../core/stored.ts';
import { weightSchema, wholeFrom } from '../json.ts';

const MOST_IDS = 2 ** 28 - 1;

const id = wholeFrom(0, MOST_IDS);
const pixels = v.optional(wholeFrom(0));
const name = v.optional(v.string(), '');
export const offset = wholeFrom(-(2 ** 30), 2 ** 30);
const list = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item), []);

// Before Tiled 1.2 they were an object, which holds none of ours.
const properties = v.fallback(list(v.object({ name, value: v.unknown() })), []);

const image = {
  image: v.optional(v.string()),
  imagewidth: pixels,
  imageheight: pixels,
  transparentcolor: v.optional(v.string()),
};

const colour = v.object({ name, probability: v.optional(weightSchema, 1) });

const wangSet = v.object({
  name,
  type: v.optional(v.picklist(['corner', 'edge', 'mixed'], '"corner", "edge" or "mixed"')),
  // Before Tiled 1.5 the two kinds of colour were numbered apart.
  cornercolors: list(colour),
  edgecolors: list(colour),
  colors: list(colour),
  wangtiles: list(
    v.object({ tileid: id, wangid: v.pipe(v.array(wholeFrom(0, 255)), v.length(8, 'eight colour numbers')) }),
  ),
});

const tile = v.object({
  id,
  type: v.optional(v.string()),
  class: v.optional(v.string()),
  probability: v.optional(weightSchema),
  terrain: v.optional(v.pipe(v.array(wholeFrom(-1, 254)), v.length(4, 'four terrain numbers'))),
  animation: list(v.unknown()),
  objectgroup: v.optional(v.unknown()),
  ...image,
  x: pixels,
  y: pixels,
  width: pixels,
  height: pixels,
  properties,
});

/** Before Tiled 1.2 a tileset's tiles were an object, by their ids. */
const withIds = (tiles: unknown) =>
  isFields(tiles)
    ? Object.entries(tiles).map(([id, fields]) => (isFields(fields) ? { ...fields, id } : fields))
    : tiles;

const allowed = v.optional(v.boolean(), false);

export const tilesetSchema = v.object({
  name,
  tilewidth: wholeFrom(1),
  tileheight: wholeFrom(1),
  tilecount: v.optional(id),
  columns: v.optional(id),
  margin: pixels,
  spacing: pixels,
  ...image,
  tileoffset: v.optional(v.object({ x: v.optional(v.number()), y: v.optional(v.number()) })),
  grid: v.optional(v.object({ orientation: name, width: pixels, height: pixels })),
  transformations: v.optional(
    v.object({ hflip: allowed, vflip: allowed, rotate: allowed, preferuntransformed: allowed }),
  ),
  tiles: v.pipe(v.optional(v.unknown(), []), v.transform(withIds), v.array(tile)),
  terrains: list(colour),
  wangsets: list(wangSet),
  properties,
});

// Looking at each number is left to the decoder, which knows how many there should be.
const data = v.custom<string | unknown[]>(
  (content) => typeof content === 'string' || Array.isArray(content),
  'a list of tile numbers, or base64 text',
);

export const layerSchema = v.object({
  name,
  visible: v.optional(v.boolean(), true),
  width: pixels,
  height: pixels,
  encoding: v.optional(v.picklist(['csv', 'base64'], '"csv" or "base64"')),
  compression: name,
  data: v.optional(data),
  chunks: list(v.object({ x: offset, y: offset, width: wholeFrom(1), height: wholeFrom(1), data })),
});

export const mapSchema = v.object({
  orientation: v.optional(v.string(), 'orthogonal'),
  width: wholeFrom(0),
  height: wholeFrom(0),
  tilewidth: pixels,
  tileheight: pixels,
  infinite: allowed,
  tilesets: list(v.object({ firstgid: wholeFrom(1, MOST_IDS), source: v.optional(v.string()) })),
  layers: v.array(v.unknown()),
  properties,
});

export type Tileset = v.InferOutput<typeof tilesetSchema>;
export type TilesetTile = v.InferOutput<typeof tile>;
export type WangSet = v.InferOutput<typeof wangSet>;
export type TileLayer = v.InferOutput<typeof layerSchema>;

/** The custom properties in which we keep what Tiled has no place for. */
export const PROPERTY = {
  /** On a map: its rules and holes, and the names of its Wang sets. */
  layout: 'boardwright.layout',
  /** On a tileset that we drew: the set, and on each of its tiles what it shows. */
  set: 'boardwright.set',
  tile: 'boardwright.tile',
  rotation: 'boardwright.rotation',
  /** On a tile of a designer's tileset: how many there are. */
  count: 'boardwright.count',
} as const;

/** Before Tiled 1.2 they were an object, with their types in another. */
export function propertyListOf({ properties, propertytypes }: Fields): unknown[] {
  if (!isFields(properties)) return Array.isArray(properties) ? properties : [];
  const types = isFields(propertytypes) ? propertytypes : {};
  return Object.entries(properties).map(([name, value]) => ({ name, type: types[name] ?? 'string', value }));
}

export const propertyOf = (holder: Pick<Tileset, 'properties'> | undefined, wanted: string): unknown =>
  holder?.properties.find((property) => property.name === wanted)?.value;
