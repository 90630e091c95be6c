// A layout as a Tiled map, with a tileset of our own if its tiles are not from Tiled.
import { InputError, type Warning } from '../../../core/errors.ts';
import { listed } from '../../../core/phrases.ts';
import { type Fields, isFields } from '../../../core/stored.ts';
import type { Atlas } from '../../diagram/atlas.ts';
import { isPlaced, type Layout, versionFor } from '../../rules/layout.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { formatJson } from '../json.ts';
import {
  baseName,
  fileOfTileset,
  holderOf,
  pathFrom,
  resolvePath,
  type WriteOptions,
  withoutExtension,
} from '../paths.ts';
import { addTurns, gidOf } from './flips.ts';
import type { Area, Files } from './map-parts.ts';
import { embedded, filesNamedBy, moved } from './named-files.ts';
import { isShownElsewhere, otherLayers, resizeMap, setContent, unpackLayers } from './other-layers.ts';
import type { TiledMap } from './read-map.ts';
import { PROPERTY, propertyListOf } from './schema.ts';
import { tiledToXml } from './to-xml.ts';
import { drawnTileset, TILED_VERSION, textProperty } from './write-tileset.ts';

export interface WriteMapOptions extends WriteOptions {
  /** The map that the layout was read from. Everything else in it stays, and takes the layout's size. */
  tiledMap?: TiledMap;
  /** Whether the map holds its tilesets and has no compressed layer, as Phaser needs. */
  embedTilesets?: boolean;
  /** The texts of the files that `tilesetsToRead` names. */
  files?: Files;
  /** Pictures of the tiles, for a layout that `needsAtlas`. */
  atlas?: Atlas;
  /** Told of what the map can't hold. */
  onWarning?(warning: Warning): void;
}

export interface TiledFiles {
  /** XML if its file is a .tmx, and else JSON. */
  map: string;
  /** With an atlas: the name to save its picture by, and its tileset, unless the map holds that. */
  imageFile?: string;
  tileset?: { file: string; text: string };
  /** What `tiledMap` held that a smaller size has cut off, such as '2 tiles of the layer "Trees"'. */
  lost?: string;
}

/** The side that an atlas's tiles must have, in a map where other layers are drawn to the same cells. */
export function fixedTileSize(map: TiledMap | undefined): number | undefined {
  const isShared = map && (map.kept.length > 0 || otherLayers(map, map.document).length > 0);
  const side = isShared ? map.document.tilewidth : undefined;
  return typeof side === 'number' && Number.isInteger(side) && side > 0 ? side : undefined;
}

/** The set's tilesets that the map does not have yet. */
const newTilesets = ({ set }: Layout, tiledMap?: TiledMap) =>
  (set.tilesets ?? []).filter(({ file }) => !tiledMap?.tilesets.some(({ key }) => key === file));

const sourcesOf = (map?: TiledMap): string[] =>
  ((map?.document.tilesets ?? []) as Fields[]).flatMap(({ source }) =>
    source ? resolvePath(map?.file, String(source)) : [],
  );

/** The files whose tilesets go inside the map. One that is inside another map can't be referred to, so it always does. */
export function tilesetsToRead(layout: Layout, { tiledMap, embedTilesets }: WriteMapOptions): string[] {
  const added = newTilesets(layout, tiledMap).filter(({ file }) => embedTilesets || holderOf(file));
  return [...new Set([...(embedTilesets ? sourcesOf(tiledMap) : []), ...added.map(({ file }) => fileOfTileset(file))])];
}

/** Whether some tile is in no Tiled tileset that a map could refer to or take from `files`, so that one must be drawn. */
export function needsAtlas(layout: Layout, tiledMap?: TiledMap, files?: Files): boolean {
  const added = newTilesets(layout, tiledMap).filter(({ file }) => !holderOf(file) || files?.has(fileOfTileset(file)));
  const known = new Set([...(tiledMap?.tilesets ?? []).map(({ key }) => key), ...added.map(({ file }) => file)]);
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

const isXml = (file: string) => /\.tmx$/i.test(file);

const blankNames = ({ tiles }: TileSet) => new Set(tiles.filter(({ blank }) => blank).map(({ name }) => name));

const nextGid = (tilesets: TiledMap['tilesets']) =>
  tilesets.reduce((next, { firstGid, ids }) => Math.max(next, firstGid + ids), 1);

/** Numbers the cells by the designer's tilesets, and adds to the map those that it lacks. */
function referToTilesets(layout: Layout, base: TiledMap, map: Fields, options: WriteMapOptions): number[] {
  const { cells, set } = layout;
  const tilesets = [...base.tilesets];
  for (const { file, ids } of newTilesets(layout, base)) {
    const firstGid = nextGid(tilesets);
    tilesets.push({ key: file, firstGid, ids, isDrawn: false });
    const entry =
      options.embedTilesets || holderOf(file) ? embedded(file, options) : { source: pathFrom(options, file) };
    (map.tilesets as Fields[]).push({ firstgid: firstGid, ...entry });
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
function referToAtlas(
  set: TileSet,
  atlas: Atlas,
  base: TiledMap,
  map: Fields,
  options: WriteMapOptions & { file: string },
) {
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
  if (!fixedTileSize(base)) Object.assign(map, { tilewidth: atlas.tileSize, tileheight: atlas.tileSize });
  const imageFile = `${stem}.png`;
  const fields = drawnTileset(set, atlas, imageFile, map, options);
  const file = `${stem}${isXml(options.file) ? '.tsx' : '.tsj'}`;
  const whole = { type: 'tileset', version: TILED_VERSION, ...fields };
  const tileset = options.embedTilesets
    ? undefined
    : { file, text: isXml(options.file) ? tiledToXml('tileset', whole) : `${formatJson(whole, ['tiles'])}\n` };
  map.tilesets = [...entries, { firstgid, ...(tileset ? { source: baseName(file) } : fields) }];
  const blanks = blankNames(set);
  const numberOf = (id: number | null) => (id === null || blanks.has(atlas.tiles[id].tile) ? 0 : firstgid + id);
  return { imageFile, tileset, data: atlas.ids.flat().map(numberOf) };
}

/** Takes in the tilesets that the map referred to when it was read. */
function embedSources(map: Fields, base: TiledMap, options: WriteMapOptions): void {
  const sources = new Map(
    ((base.document.tilesets ?? []) as Fields[]).map(({ firstgid, source }) => [firstgid, source]),
  );
  map.tilesets = (map.tilesets as Fields[]).map((entry) => {
    const { firstgid, source } = entry;
    return source ? { firstgid, ...embedded(resolvePath(base.file, String(sources.get(firstgid))), options) } : entry;
  });
  // Phaser takes tiles and their properties to be as they were before Tiled 1.2, unless the version says otherwise.
  if (!(Number(map.version) > 1) && (map.tilesets as Fields[]).every(({ tiles }) => !isFields(tiles)))
    map.version = TILED_VERSION;
}

function fillLayer(map: Fields, { layerPath, area: { x, y } }: TiledMap, { width, height }: Layout, data: number[]) {
  const layer = layerPath.reduce((part, key) => part[key] as Fields, map);
  const content = map.infinite ? { startx: x, starty: y, chunks: [{ x, y, width, height, data }] } : { data };
  setContent(layer, { width, height, ...content });
  return layer;
}

/** The blank cells, as runs along the rows. */
function blankRuns({ cells, set }: Layout): number[][] | undefined {
  const names = blankNames(set);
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
  const earlier = propertyListOf(map);
  delete map.propertytypes;
  map.properties = [...earlier.filter((property) => !isFields(property) || property.name !== notes.name), notes];
}

/** Writes a layout as a Tiled map. Cells to fill and holes are empty. */
export function formatTiledMap(layout: Layout, options: WriteMapOptions = {}): TiledFiles {
  const { atlas, file = 'map.tmj' } = options;
  if (!atlas && needsAtlas(layout, options.tiledMap, options.files)) {
    throw new InputError('These tiles are not from a Tiled tileset. Give an atlas of their pictures.');
  }
  const base = options.tiledMap ?? blankMap(layout, atlas);
  const move = (path: string) => pathFrom(options, resolvePath(base.file, path));
  const map = moved({ tilesets: [], ...base.document }, move) as Fields;

  const { kept, lost } = resizeMap(map, base, layout);
  const drawn = atlas && referToAtlas(layout.set, atlas, base, map, { ...options, file });
  const data = (drawn?.data ?? referToTilesets(layout, base, map, options)).map((gid, cell) => gid || kept[cell]);
  addNotes(map, layout, base.area, fillLayer(map, base, layout, data).name, data);

  const warn = (message: string) => options.onWarning?.({ message, file });
  if (options.embedTilesets) {
    embedSources(map, base, options);
    unpackLayers(map, warn);
  }
  if (lost.length > 0) warn(`At ${layout.width}x${layout.height} the map has no room for ${listed(lost)}.`);
  if (layout.cells.some((row) => row.some((cell) => isPlaced(cell) && cell.rotation === '?'))) {
    warn('Tiled has no tile in any rotation, so those with @? are written unrotated. JSON keeps them.');
  }
  return {
    map: isXml(file) ? tiledToXml('map', map) : `${formatJson(map, ['layers', 'tilesets', 'properties'])}\n`,
    imageFile: drawn?.imageFile,
    tileset: drawn?.tileset,
    lost: lost.length > 0 ? listed(lost) : undefined,
  };
}
