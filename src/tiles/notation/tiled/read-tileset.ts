// A Wang set of a Tiled tileset as a set of tiles, with their pictures and the turns and flips that the tileset allows.
import { InputError } from '../../../core/errors.ts';
import { parseJson } from '../../../core/json.ts';
import { counted, listed, quote } from '../../../core/phrases.ts';
import type { Locator } from '../../../core/stored.ts';
import { checked } from '../../../core/stored.ts';
import type { TileImage, TileSet, TilesetFile, TileType } from '../../rules/tile-set.ts';
import { compact, wholeFrom } from '../json.ts';
import { resolvePath } from '../paths.ts';
import type { Reading } from '../reading.ts';
import { chooseSet } from '../reading.ts';
import { readSetJson } from '../set-json.ts';
import { checkTileCount } from '../tile-fields.ts';
import { type Flip, flippedEdges, flippedTile, reversed } from './flips.ts';
import type { Tileset, WangSet } from './schema.ts';
import { PROPERTY, propertyOf, type TilesetTile, tilesetSchema } from './schema.ts';
import { readWangTiles, terrainGroups, UNSET, wangSetsOf } from './wang-sets.ts';

/** A tileset, in a file of its own or inside a map. */
export interface OpenTileset {
  tileset: Tileset;
  /** Its file, or for one inside a map, the map's file and its place there. */
  key: string;
  isInMap: boolean;
  /** The cells of the map that uses it, or else those that it asks for. */
  grid: Tileset['grid'];
  context: Reading;
  at: Locator;
}

export function openTileset(value: unknown, context: Reading, at: Locator, placeInMap?: number): OpenTileset {
  const tileset = checked(tilesetSchema, value, 'The tileset', at);
  const isInMap = placeInMap !== undefined;
  const file = resolvePath(undefined, context.file ?? `${tileset.name || 'tileset'}.tsx`);
  return {
    tileset,
    key: isInMap ? `${file}#${placeInMap}` : file,
    isInMap,

    grid: tileset.grid,
    context,
    at,
  };
}

const isIsometric = ({ grid }: OpenTileset) => grid?.orientation === 'isometric';

function columnsOf({ columns, imagewidth = 0, tilewidth, margin = 0, spacing = 0 }: Tileset): number {
  return columns || Math.floor((imagewidth - margin + spacing) / (tilewidth + spacing));
}

/** One more than the highest tile id. A collection of images may have gaps. */
export function idsOf(tileset: Tileset): number {
  const { tilecount, imageheight = 0, tileheight, margin = 0, spacing = 0 } = tileset;
  const rows = Math.floor((imageheight - margin + spacing) / (tileheight + spacing));
  const marked = tileset.wangsets.flatMap(({ wangtiles }) => wangtiles.map(({ tileid }) => tileid));
  const count = tilecount ?? Math.min(columnsOf(tileset) * rows, 2 ** 28);
  return [...tileset.tiles.map(({ id }) => id), ...marked].reduce(
    (ids, id) => Math.max(ids, id + 1),
    Math.max(count, 1),
  );
}

export function imageOf(
  id: number,
  own: TilesetTile | undefined,
  { tileset, context }: OpenTileset,
): TileImage | undefined {
  const { image, transparentcolor: colour = '' } = own?.image ? own : tileset;
  if (!image) return undefined;
  const file = resolvePath(context.file, image);
  const transparent = /^#([\da-f]{2})?[\da-f]{6}$/i.test(colour) ? `#${colour.slice(-6)}` : undefined;
  if (own?.image) {
    const { x = 0, y = 0, width = own.imagewidth, height = own.imageheight } = own;
    return compact({ file, crop: width && height ? { x, y, width, height } : undefined, transparent });
  }
  const { tilewidth: width, tileheight: height, margin = 0, spacing = 0 } = tileset;
  const columns = columnsOf(tileset);
  if (columns < 1) throw new InputError('The tileset does not say how wide its image is. Save it again in Tiled.');
  const [x, y] = [margin + (id % columns) * (width + spacing), margin + Math.floor(id / columns) * (height + spacing)];
  return compact({ file, crop: { x, y, width, height }, transparent });
}

function readTiles(wangSet: WangSet, source: OpenTileset): TileType[] {
  const { tileset, key, at } = source;
  const details = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
  const index = tileset.wangsets.indexOf(wangSet);
  const probabilityOf = (id: number) => details.get(id)?.probability ?? 1;
  return readWangTiles(wangSet, probabilityOf, (path) => at(['wangsets', index, ...path])).map(
    ({ id, edges, weight }) => {
      const own = details.get(id);
      const count = propertyOf(own, PROPERTY.count);
      const kind = (own?.type || own?.class)?.trim();
      return compact({
        name: String(id),
        edges,
        count: count === undefined ? undefined : checked(wholeFrom(0), Number(count), `The count of tile ${id}`),
        weight,
        tags: kind ? [kind] : undefined,
        rotate: tileset.transformations?.rotate ? undefined : false,
        image: imageOf(id, own, source),
        origin: { tileset: key, id },
      });
    },
  );
}

function allowedFlips({ transformations }: Tileset): Flip[] {
  const { hflip, vflip, rotate } = transformations ?? {};
  if (rotate) return hflip || vflip ? [{ mirror: true, turn: 0 }] : [];
  const flips: (Flip | false | undefined)[] = [
    hflip && { mirror: true, turn: 0 },
    vflip && { mirror: true, turn: 180 },
    hflip && vflip && { mirror: false, turn: 180 },
  ];
  return flips.filter((flip): flip is Flip => Boolean(flip));
}

/** The flipped tiles that the tileset allows, where they bring edges that no tile has without flipping. */
function missingFlips(tiles: TileType[], tileset: Tileset): TileType[] {
  const turns = tileset.transformations?.rotate ? ([0, 90, 180, 270] as const) : ([0] as const);
  const usable = tiles.filter(({ weight }) => weight !== 0);
  const present = new Set(
    usable.flatMap(({ edges }) => turns.map((turn) => flippedEdges(edges, { mirror: false, turn }).join('\n'))),
  );
  return usable
    .filter(({ count }) => count === undefined)
    .flatMap((tile) => allowedFlips(tileset).map((flip) => flippedTile(tile, flip)))
    .filter(({ edges }) => !present.has(edges.join('\n')));
}

const TURNS = [90, 180, 270] as const;

/** With "Prefer untransformed tiles", a tile is turned only to show edges that no tile has as it stands. */
function turnedOnlyIfNeeded(tiles: TileType[]): TileType[] {
  const present = new Set(tiles.filter(({ weight }) => weight !== 0).map(({ edges }) => String(edges)));
  return tiles.flatMap((tile) => {
    const turned = TURNS.map((turn) => flippedTile({ ...tile, rotate: false }, { mirror: false, turn }));
    const others = turned.filter(({ edges }) => String(edges) !== String(tile.edges));
    const needed = others.filter(({ edges }) => !present.has(String(edges)));
    // Turned copies of a counted tile would each have its count.
    if (needed.length > 0 && (needed.length === others.length || tile.count !== undefined)) return tile;
    return [{ ...tile, rotate: false }, ...needed];
  });
}

/** Tiled's manual has designers leave the empty parts of tiles unmarked, so "nothing" is a ground with no tile. */
const BLANK: TileType = { name: 'blank', edges: [UNSET, UNSET, UNSET, UNSET], weight: 1, rotate: false, blank: true };

function warnOfUnmodelled(tiles: TileType[], source: OpenTileset): void {
  const { tileset, context } = source;
  const { tilewidth, tileheight, tileoffset, tilecount = 0 } = tileset;
  const ids = new Set(tiles.map(({ origin }) => origin?.id));
  const isOtherSize = ({ image }: TileType) =>
    image?.crop && image.crop.width * image.crop.height < tilewidth * tileheight;
  const isSquare = !isIsometric(source);
  const remarks = [
    tilecount > ids.size && `${counted(tilecount - ids.size, 'tile')} outside this Wang set will not be used.`,
    isSquare &&
      (tilewidth !== tileheight || tiles.some(isOtherSize)) &&
      'The tiles are not squares of one size, as they are drawn in our pictures. A Tiled map keeps their shape.',
    tileset.tiles.some(({ id, animation }) => ids.has(id) && animation.length > 0) && 'Animated tiles are drawn still.',
    isSquare && Boolean(tileoffset?.x || tileoffset?.y) && 'Our pictures ignore the drawing offset.',
    tiles.some(({ image }) => !image) && 'Tiles with no image file get generated art.',
  ];
  for (const remark of remarks) if (remark) context.warn(remark);
}

function warnOfGroups(tiles: TileType[], context: Reading): void {
  const groups = terrainGroups(tiles.filter(({ weight }) => weight !== 0).map(({ edges }) => edges));
  if (groups.length < 2) return;
  const [smallest] = groups.toSorted((one, other) => one.length - other.length);
  context.warn(
    `No tile joins ${listed(smallest.map(quote), 'or')} to the other terrains, so they are never on one map. To choose, give the border a terrain, or paint a tile.`,
  );
}

export function describeFile(source: OpenTileset): TilesetFile {
  const { tileset, key } = source;
  const grid = isIsometric(source) ? source.grid : undefined;
  const [cellWidth, cellHeight] = [grid?.width || tileset.tilewidth, grid?.height || tileset.tileheight];
  const { x = 0, y = 0 } = tileset.tileoffset ?? {};
  const offset = grid && (x || y) ? ([Math.round(x), Math.round(y)] as const) : undefined;
  return compact({ file: key, ids: idsOf(tileset), cellWidth, cellHeight, isometric: grid && true, offset });
}

export function readWangSet(wangSet: WangSet, source: OpenTileset): TileSet {
  const plain = readTiles(wangSet, source);
  const { rotate, preferuntransformed } = source.tileset.transformations ?? {};
  const tiles = [
    ...(rotate && preferuntransformed ? turnedOnlyIfNeeded(plain) : plain),
    ...missingFlips(plain, source.tileset),
    ...(plain.some(({ edges }) => edges.includes(UNSET)) ? [BLANK] : []),
  ];
  const file = describeFile(source);
  checkTileCount(tiles.length);
  warnOfUnmodelled(plain, source);
  warnOfGroups(plain, source.context);
  const sides = tiles.flatMap(({ edges }) => edges).filter((label) => label !== reversed(label));
  const firsts = new Set(sides.map((label) => [label, reversed(label)].sort()[0]));
  return compact({
    name: wangSet.name || undefined,
    mates: firsts.size > 0 ? [...firsts].map((label) => [label, reversed(label)] as const) : undefined,
    tileSize: file.cellWidth,
    tilesets: [file],
    tiles,
  });
}

/** The set that a tileset of our own making was drawn from. */
export function drawnSetOf({ tileset, context }: OpenTileset): TileSet | undefined {
  const stored = propertyOf(tileset, PROPERTY.set);
  return typeof stored === 'string' ? readSetJson(parseJson(stored), context, () => ({})) : undefined;
}

export function noWangSetError(sources: OpenTileset[]): InputError {
  const subject = sources.length === 1 ? `The tileset ${quote(sources[0].tileset.name)} has no` : 'No tileset has a';
  return new InputError(
    `${subject} Wang set, which says what fits together. In Tiled, add one under Terrain Sets and mark its tiles.`,
  );
}

export const wangSetsIn = (sources: OpenTileset[]): { wangSet: WangSet; source: OpenTileset }[] =>
  sources.flatMap((source) => wangSetsOf(source.tileset).map((wangSet) => ({ wangSet, source })));

/** Reads the wanted Wang set, or else the first, of one tileset or of all those in a map. */
export function readTilesets(sources: OpenTileset[], wanted: string | undefined, context: Reading): TileSet {
  const drawn = wanted === undefined && sources.length > 0 && drawnSetOf(sources[0]);
  if (drawn) return drawn;
  const choices = wangSetsIn(sources);
  if (choices.length === 0) throw noWangSetError(sources);
  const names = choices.map(({ wangSet }) => wangSet.name);
  const { wangSet, source } = choices[chooseSet(names, wanted, context)];
  return readWangSet(wangSet, source);
}
