// A Tiled tileset's Wang sets, as sets of tiles. A Wang id has eight colour numbers: top, top right, right, and on
// clockwise. A side's label is the colour's name if it has just one, so that `--border Water` means what it says, and
// else its colours with slashes between.
import { InputError } from '../../../core/errors.ts';
import { parseJson } from '../../../core/json.ts';
import { counted, quote } from '../../../core/phrases.ts';
import type { Locator } from '../../../core/stored.ts';
import { checked } from '../../../core/stored.ts';
import type { Edges, TileImage, TileSet, TilesetFile, TileType } from '../../rules/tile-set.ts';
import { compact, wholeFrom } from '../json.ts';
import { resolvePath } from '../paths.ts';
import type { Reading } from '../reading.ts';
import { chooseSet } from '../reading.ts';
import { readSetJson } from '../set-json.ts';
import { checkTileCount } from '../tile-fields.ts';
import { type Flip, flippedEdges, flippedTile, reversed } from './flips.ts';
import type { Tileset, WangSet } from './schema.ts';
import { PROPERTY, propertyOf, type TilesetTile, tilesetSchema } from './schema.ts';

export interface WangTile {
  id: number;
  edges: Edges;
  /** The product of its colours' probabilities, as Tiled's terrain brush takes it. */
  weight: number;
}

const UNSET = 'none';

/** A tileset's Wang sets. The terrains of Tiled before 1.5 are one of the corner kind. */
export function wangSetsOf({ wangsets, terrains, tiles }: Tileset): WangSet[] {
  const wangtiles = tiles.flatMap(({ id, terrain }) => {
    if (!terrain) return [];
    const [topLeft, topRight, bottomLeft, bottomRight] = terrain.map((index) => index + 1);
    return { tileid: id, wangid: [0, topRight, 0, bottomRight, 0, bottomLeft, 0, topLeft] };
  });
  const older: WangSet = { name: 'Terrains', type: 'corner', colors: terrains, wangtiles };
  return [...wangsets, older].filter((wangSet) => wangSet.wangtiles.length > 0);
}

/** Tiled lets colours go without names or share one; labels can't. */
function colourNames({ colors }: WangSet): string[] {
  const taken = new Set<string>();
  const names = colors.map(({ name }, index) => {
    let unique = name.trim().replaceAll('/', '-') || `colour${index + 1}`;
    while (taken.has(unique) || unique === UNSET) unique += index + 1;
    taken.add(unique);
    return unique;
  });
  return [UNSET, ...names];
}

/** Which places of a side count, as steps from its middle. */
function stepsOf({ type, wangtiles }: WangSet): number[] {
  const uses = (parity: number) =>
    wangtiles.some(({ wangid }) => wangid.some((at, index) => at && index % 2 === parity));
  const hasCorners = type !== 'edge' && uses(1);
  const hasEdges = type !== 'corner' && uses(0);
  if (!hasCorners) return hasEdges ? [0] : [];
  return hasEdges ? [-1, 0, 1] : [-1, 1];
}

function readWangTiles(wangSet: WangSet, at: Locator): WangTile[] {
  const names = colourNames(wangSet);
  const steps = stepsOf(wangSet);
  const tiles = new Map<number, WangTile>();
  wangSet.wangtiles.forEach(({ tileid: id, wangid }, index) => {
    const stranger = wangid.find((colour) => colour >= names.length);
    if (stranger !== undefined) {
      throw new InputError(
        `Tile ${id} has colour ${stranger}, but ${quote(wangSet.name)} has only ${names.length - 1}. Mark the tile again in Tiled.`,
        at(['wangtiles', index]),
      );
    }
    const used = wangid.filter((colour, place) => colour > 0 && steps.includes(place % 2));
    if (used.length === 0) return;
    const label = (side: number) => {
      const colours = steps.map((step) => names[wangid[(2 * side + step) & 7]]);
      return new Set(colours).size === 1 ? colours[0] : colours.join('/');
    };
    const weight = used.reduce((product, colour) => product * wangSet.colors[colour - 1].probability, 1);
    tiles.set(id, { id, edges: [label(0), label(1), label(2), label(3)], weight });
  });
  return [...tiles.values()];
}

/** A tileset, in a file of its own or inside a map. */
export interface OpenTileset {
  tileset: Tileset;
  /** Its file, or for one inside a map, the map's file and its place there. */
  key: string;
  isInMap: boolean;
  context: Reading;
  at: Locator;
}

export function openTileset(value: unknown, context: Reading, at: Locator, placeInMap?: number): OpenTileset {
  const tileset = checked(tilesetSchema, value, 'The tileset', at);
  const isInMap = placeInMap !== undefined;
  const file = resolvePath(undefined, context.file ?? `${tileset.name || 'tileset'}.tsx`);
  return { tileset, key: isInMap ? `${file}#${placeInMap}` : file, isInMap, context, at };
}

const isIsometric = ({ grid }: Tileset) => grid?.orientation === 'isometric';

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

function imageOf(id: number, own: TilesetTile | undefined, { tileset, context }: OpenTileset): TileImage | undefined {
  const { image, transparentcolor: colour = '' } = own?.image ? own : tileset;
  // Diamonds don't fill square cells.
  if (!image || isIsometric(tileset)) return undefined;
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
  return readWangTiles(wangSet, (path) => at(['wangsets', index, ...path])).map(({ id, edges, weight }) => {
    const own = details.get(id);
    const count = propertyOf(own, PROPERTY.count);
    const kind = (own?.type || own?.class)?.trim();
    return compact({
      name: String(id),
      edges,
      count: count === undefined ? undefined : checked(wholeFrom(0), Number(count), `The count of tile ${id}`),
      weight: weight * (own?.probability ?? 1),
      tags: kind ? [kind] : undefined,
      rotate: tileset.transformations?.rotate ? undefined : false,
      image: imageOf(id, own, source),
      origin: { tileset: key, id },
    });
  });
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

const ISOMETRIC_REMARK =
  'The tiles are isometric, so our pictures show plain terrains instead. A .tmj keeps their look.';

function warnOfUnmodelled(tiles: TileType[], { tileset, context }: OpenTileset): void {
  const { tilewidth, tileheight, tileoffset, tilecount = 0 } = tileset;
  const ids = new Set(tiles.map(({ origin }) => origin?.id));
  const isOtherSize = ({ image }: TileType) =>
    image?.crop && image.crop.width * image.crop.height < tilewidth * tileheight;
  const aboutPictures = [
    (tilewidth !== tileheight || tiles.some(isOtherSize)) &&
      'The tiles are not squares of one size, as they are drawn in our pictures. A .tmj keeps their shape.',
    tileset.tiles.some(({ id, animation }) => ids.has(id) && animation.length > 0) && 'Animated tiles are drawn still.',
    Boolean(tileoffset?.x || tileoffset?.y) && 'Our pictures ignore the drawing offset.',
    tiles.some(({ image }) => !image) && 'Tiles with no image file get generated art.',
  ];
  const remarks = [
    tilecount > ids.size && `${counted(tilecount - ids.size, 'tile')} outside this Wang set will not be used.`,
    tiles.some(({ edges }) => edges.some((label) => label.split('/').includes(UNSET))) &&
      `Where a tile has no colour, it is read as the colour "${UNSET}", which matches only itself.`,
    ...(isIsometric(tileset) ? [ISOMETRIC_REMARK] : aboutPictures),
  ];
  for (const remark of remarks) if (remark) context.warn(remark);
}

function describeFile({ tileset, key }: OpenTileset): TilesetFile {
  const grid = isIsometric(tileset) ? tileset.grid : undefined;
  const [cellWidth, cellHeight] = [grid?.width || tileset.tilewidth, grid?.height || tileset.tileheight];
  return compact({ file: key, ids: idsOf(tileset), cellWidth, cellHeight, isometric: grid && true });
}

export function readWangSet(wangSet: WangSet, source: OpenTileset): TileSet {
  const plain = readTiles(wangSet, source);
  const tiles = [...plain, ...missingFlips(plain, source.tileset)];
  checkTileCount(tiles.length);
  warnOfUnmodelled(plain, source);
  const sides = tiles.flatMap(({ edges }) => edges).filter((label) => label !== reversed(label));
  const firsts = new Set(sides.map((label) => [label, reversed(label)].sort()[0]));
  return compact({
    name: wangSet.name || undefined,
    mates: firsts.size > 0 ? [...firsts].map((label) => [label, reversed(label)] as const) : undefined,
    tileSize: source.tileset.tilewidth,
    tilesets: source.isInMap ? undefined : [describeFile(source)],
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
