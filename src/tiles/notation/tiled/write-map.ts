// A layout as a Tiled map, with a tileset of our own if its tiles are not from Tiled.
import { InputError, type Warning } from '../../../core/errors.ts';
import { listed } from '../../../core/phrases.ts';
import { type Fields, isFields } from '../../../core/stored.ts';
import type { Atlas } from '../../diagram/atlas.ts';
import { isPlaced, type Layout, versionFor } from '../../rules/layout.ts';
import { edgeAt, SIDES } from '../../rules/sides.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { formatJson } from '../json.ts';
import { baseName, holderOf, pathFrom, resolvePath, type WriteOptions, withoutExtension } from '../paths.ts';
import { storedSet } from '../set-json.ts';
import { addTurns, gidOf } from './flips.ts';
import type { Area } from './map-parts.ts';
import { isShownElsewhere, otherLayers, resizeMap, setContent } from './other-layers.ts';
import type { TiledMap } from './read-map.ts';
import { PROPERTY } from './schema.ts';

const TILED_VERSION = '1.8';

const MOST_COLOURS = 254;
const MARKER_COLOURS = ['#c2502e', '#4f7d4a', '#e9b13c', '#3579a8', '#8a4f9e', '#2f9e95', '#d9709a', '#756a5e'];

const textProperty = (name: string, value: string) => ({ name, type: 'string', value });

/** Lets Tiled's terrain brush lay the tiles. Edges with mates have no form there. */
function wangSetsFor(set: TileSet, atlas: Atlas): object[] {
  const labels = [...new Set(set.tiles.flatMap(({ edges }) => edges))];
  if (set.mates?.length || labels.length > MOST_COLOURS) return [];
  const types = new Map(set.tiles.map((tile) => [tile.name, tile]));
  const colors = labels.map((name, index) => ({
    name,
    color: MARKER_COLOURS[index % MARKER_COLOURS.length],
    probability: 1,
    tile: -1,
  }));
  const wangtiles = atlas.tiles.flatMap(({ tile, rotation }, tileid) => {
    const type = types.get(tile);
    return type
      ? { tileid, wangid: SIDES.flatMap((side) => [labels.indexOf(edgeAt(type, rotation, side)) + 1, 0]) }
      : [];
  });
  return [{ name: 'Edges', type: 'edge', tile: -1, colors, wangtiles }];
}

function formatTileset(set: TileSet, atlas: Atlas, imageFile: string, map: Fields, options: WriteOptions): string {
  const fitsCell = map.tilewidth === atlas.tileSize && map.tileheight === atlas.tileSize;
  const tileset = {
    type: 'tileset',
    version: TILED_VERSION,
    name: set.name ?? 'tiles',
    tilewidth: atlas.tileSize,
    tileheight: atlas.tileSize,
    tilerendersize: fitsCell ? undefined : 'grid',
    tilecount: atlas.columns * (atlas.height / atlas.tileSize),
    columns: atlas.columns,
    margin: 0,
    spacing: 0,
    image: baseName(imageFile),
    imagewidth: atlas.width,
    imageheight: atlas.height,
    properties: [textProperty(PROPERTY.set, JSON.stringify(storedSet(set, options)))],
    tiles: atlas.tiles.map(({ tile, rotation }, id) => ({
      id,
      properties: [textProperty(PROPERTY.tile, tile), { name: PROPERTY.rotation, type: 'int', value: rotation }],
    })),
    wangsets: wangSetsFor(set, atlas),
  };
  return `${formatJson(tileset, ['tiles'])}\n`;
}

export interface WriteMapOptions extends WriteOptions {
  /** The map that the layout was read from. Everything else in it stays, and takes the layout's size. */
  tiledMap?: TiledMap;
  /** Pictures of the tiles, for a layout that `needsAtlas`. */
  atlas?: Atlas;
  /** Told of what the map can't hold. */
  onWarning?(warning: Warning): void;
}

export interface TiledFiles {
  /** The text of the .tmj. */
  map: string;
  /** With an atlas: the tileset to save beside the map, and the name to save the atlas's picture by. */
  tileset?: { file: string; text: string; imageFile: string };
  /** What `tiledMap` held that a smaller size has cut off, such as '2 tiles of the layer "Trees"'. */
  lost?: string;
}

const PATH_KEYS = ['source', 'image', 'template'];
const DEEPEST_COPY = 500;

/** The side that an atlas's tiles must have, in a map where other layers are drawn to the same cells. */
export function fixedTileSize(map: TiledMap | undefined): number | undefined {
  const isShared = map && (map.kept.length > 0 || otherLayers(map, map.document).length > 0);
  const side = isShared ? map.document.tilewidth : undefined;
  return typeof side === 'number' && Number.isInteger(side) && side > 0 ? side : undefined;
}

/** Whether some tile is in no Tiled tileset that a map could refer to, so that one must be drawn. */
export function needsAtlas(layout: Layout, tiledMap?: TiledMap): boolean {
  const inMap = tiledMap?.tilesets.map(({ key }) => key) ?? [];
  const known = new Set([...inMap, ...(layout.set.tilesets ?? []).flatMap(({ file }) => (holderOf(file) ? [] : file))]);
  return layout.set.tiles.some(({ origin, blank }) => !blank && !(origin && known.has(origin.tileset)));
}

function blankMap({ width, height, set }: Layout, atlas?: Atlas): TiledMap {
  const tileset = atlas ? undefined : set.tilesets?.[0];
  // Tiled draws nothing of a layer that does not say that it is visible and opaque.
  const layer = { id: 1, type: 'tilelayer', name: 'Tiles', x: 0, y: 0, width, height, opacity: 1, visible: true };
  const document = {
    type: 'map',
    version: TILED_VERSION,
    orientation: tileset?.isometric ? 'isometric' : 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: atlas?.tileSize ?? tileset?.cellWidth,
    tileheight: atlas?.tileSize ?? tileset?.cellHeight,
    nextlayerid: 2,
    nextobjectid: 1,
    tilesets: [],
    layers: [layer],
  };
  return { document, layerPath: ['layers', 0], area: { x: 0, y: 0, width, height }, kept: [], tilesets: [] };
}

/** A copy of a part of a map, with the files that it names moved. */
function moved(part: unknown, move: (path: string) => string, depth = 0): unknown {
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

const nextGid = (tilesets: TiledMap['tilesets']) =>
  tilesets.reduce((next, { firstGid, ids }) => Math.max(next, firstGid + ids), 1);

/** Numbers the cells by the designer's tilesets, and adds to the map those that it lacks. */
function referToTilesets({ cells, set }: Layout, base: TiledMap, map: Fields, options: WriteOptions): number[] {
  const tilesets = [...base.tilesets];
  for (const { file, ids } of set.tilesets ?? []) {
    if (tilesets.some(({ key }) => key === file)) continue;
    const firstGid = nextGid(tilesets);
    tilesets.push({ key: file, firstGid, ids, isDrawn: false });
    (map.tilesets as Fields[]).push({ firstgid: firstGid, source: pathFrom(options, file) });
  }
  const firstGids = new Map(tilesets.map(({ key, firstGid }) => [key, firstGid]));
  const origins = new Map(set.tiles.map(({ name, origin }) => [name, origin]));
  return cells.flat().map((cell) => {
    const origin = isPlaced(cell) && origins.get(cell.tile);
    if (!origin) return 0;
    const turn = addTurns(origin.turn ?? 0, cell.rotation === '?' ? 0 : cell.rotation);
    return gidOf((firstGids.get(origin.tileset) ?? 1) + origin.id, { mirror: Boolean(origin.mirror), turn });
  });
}

/**
 * Numbers the cells by a tileset of our own. It takes the place of one that we drew for this map before, unless
 * something else shows that one's tiles. Its files take no name that the map, or the one that it came from, still needs.
 */
function referToAtlas(atlas: Atlas, base: TiledMap, map: Fields, options: WriteOptions & { file: string }) {
  const staying = base.tilesets.filter((tileset) => !tileset.isDrawn || isShownElsewhere(tileset, base));
  const entries = (map.tilesets as Fields[]).filter(({ firstgid }) =>
    staying.some(({ firstGid }) => firstGid === Number(firstgid)),
  );
  const isInPlace = base.file === undefined || pathFrom(options, base.file) === baseName(options.file);
  const needed = new Set(
    filesNamedBy(isInPlace ? { ...map, tilesets: entries } : map, undefined).map(withoutExtension),
  );
  const usual = `${withoutExtension(options.file)}.tiles`;
  let stem = usual;
  for (let copy = 2; needed.has(baseName(stem)); copy++) stem = `${usual}-${copy}`;

  const firstgid = nextGid(staying);
  map.tilesets = [...entries, { firstgid, source: baseName(`${stem}.tsj`) }];
  if (!fixedTileSize(base)) Object.assign(map, { tilewidth: atlas.tileSize, tileheight: atlas.tileSize });
  return { stem, data: atlas.ids.flat().map((id) => (id === null ? 0 : firstgid + id)) };
}

function fillLayer(map: Fields, { layerPath, area: { x, y } }: TiledMap, { width, height }: Layout, data: number[]) {
  const layer = layerPath.reduce((part, key) => part[key] as Fields, map);
  const content = map.infinite ? { startx: x, starty: y, chunks: [{ x, y, width, height, data }] } : { data };
  setContent(layer, { width, height, ...content });
  return layer;
}

/** Before Tiled 1.2 they were an object, with their types in another. */
function takeProperties(map: Fields): unknown[] {
  const { properties, propertytypes } = map;
  if (!isFields(properties)) return Array.isArray(properties) ? properties : [];
  const types = isFields(propertytypes) ? propertytypes : {};
  delete map.propertytypes;
  return Object.entries(properties).map(([name, value]) => ({ name, type: types[name] ?? 'string', value }));
}

/** The blank cells, as runs along the rows. */
function blankRuns({ cells, set }: Layout): number[][] | undefined {
  const names = new Set(set.tiles.filter(({ blank }) => blank).map(({ name }) => name));
  if (names.size === 0) return undefined;
  return cells.flatMap((row, y) => {
    const marks = row.map((cell) => (isPlaced(cell) && names.has(cell.tile) ? '#' : ' ')).join('');
    return [...marks.matchAll(/#+/g)].map((run) => [run.index, y, run[0].length]);
  });
}

/** Keeps what Tiled has no place for, so that the map reads back as the same layout. */
function addNotes(map: Fields, layout: Layout, { x, y }: Area, layer: unknown, data: number[]): void {
  const { cells, rules, set, width, height } = layout;
  const area = map.infinite ? { x, y, width, height } : undefined;
  const holes = cells.flatMap((row, y) =>
    row.flatMap((cell, x) => (cell === null && !data[y * width + x] ? [[x, y]] : [])),
  );
  const notes = textProperty(
    PROPERTY.layout,
    JSON.stringify({
      version: versionFor(layout),
      layer,
      set: set.name,
      rules,
      holes,
      blanks: blankRuns(layout),
      area,
    }),
  );
  const earlier = takeProperties(map);
  map.properties = [...earlier.filter((property) => !isFields(property) || property.name !== notes.name), notes];
}

/** Writes a layout as a Tiled map in JSON. Cells to fill and holes are empty. */
export function formatTiledMap(layout: Layout, options: WriteMapOptions = {}): TiledFiles {
  const { atlas, file = 'map.tmj' } = options;
  if (!atlas && needsAtlas(layout, options.tiledMap)) {
    throw new InputError('These tiles are not from a Tiled tileset. Give an atlas of their pictures.');
  }
  const base = options.tiledMap ?? blankMap(layout, atlas);
  const move = (path: string) => pathFrom(options, resolvePath(base.file, path));
  const map = moved({ tilesets: [], ...base.document }, move) as Fields;

  const { kept, lost } = resizeMap(map, base, layout);
  const drawn = atlas && referToAtlas(atlas, base, map, { ...options, file });
  const data = (drawn?.data ?? referToTilesets(layout, base, map, options)).map((gid, cell) => gid || kept[cell]);
  addNotes(map, layout, base.area, fillLayer(map, base, layout, data).name, data);

  const warn = (message: string) => options.onWarning?.({ message, file });
  if (lost.length > 0) warn(`At ${layout.width}x${layout.height} the map has no room for ${listed(lost)}.`);
  if (layout.cells.some((row) => row.some((cell) => isPlaced(cell) && cell.rotation === '?'))) {
    warn('Tiled has no tile in any rotation, so those with @? are written unrotated. JSON keeps them.');
  }
  const imageFile = `${drawn?.stem}.png`;
  return {
    map: `${formatJson(map, ['layers', 'tilesets', 'properties'])}\n`,
    tileset: drawn && {
      file: `${drawn.stem}.tsj`,
      imageFile,
      text: formatTileset(layout.set, atlas, imageFile, map, options),
    },
    lost: lost.length > 0 ? listed(lost) : undefined,
  };
}
