// A Tiled map as a layout: one of its tile layers, with the Wang sets that are painted there.

import * as v from 'valibot';
import { InputError, locate } from '../../../core/errors.ts';
import { parseJson } from '../../../core/json.ts';
import { counted, quote, someOf } from '../../../core/phrases.ts';
import { checked, type Fields, type Locator, type Path, storedFormat } from '../../../core/stored.ts';
import { checkLayoutSize, type LayoutOptions } from '../../rules/create-layout.ts';
import type { Cell } from '../../rules/layout.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { wholeFrom } from '../json.ts';
import { LAYOUT_VERSION, readRules } from '../layout-json.ts';
import { mergeTileSets } from '../merge.ts';
import { partExample, type Reading } from '../reading.ts';
import {
  type Area,
  type Files,
  findTile,
  layersOf,
  type MapTileset,
  openTilesets,
  type Painting,
  readPainting,
} from './map-parts.ts';
import { CellFinder, keyInSet } from './painted-tiles.ts';
import { describeFile, drawnSetOf, idsOf, noWangSetError, readTilesets, readWangSet } from './read-tileset.ts';
import { layerSchema, mapSchema, offset, PROPERTY, propertyOf, type Tileset, type TilesetTile } from './schema.ts';
import { wangSetsOf } from './wang-sets.ts';

/** The map that a layout was read from. Pass it to `layoutToTiled` as it is, and its other layers and objects stay. */
export interface TiledMap {
  readonly file?: string;
  /** The whole map, in the shape of Tiled's JSON. */
  readonly document: Record<string, unknown>;
  /** The keys that lead to the layout's layer. */
  readonly layerPath: readonly (string | number)[];
  readonly area: { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
  /** The cells of that layer whose tiles are not in the set: their places, row by row, and their numbers. */
  readonly kept: readonly (readonly [cell: number, gid: number])[];
  readonly tilesets: readonly {
    readonly key: string;
    readonly firstGid: number;
    readonly ids: number;
    readonly isDrawn: boolean;
  }[];
}

export interface MapChoices {
  set?: TileSet;
  layer?: string;
  files?: Files;
}

const notesSchema = v.object({
  layer: v.optional(v.string()),
  set: v.optional(v.string()),
  rules: v.optional(v.unknown(), {}),
  holes: v.optional(v.array(v.tuple([v.number(), v.number()])), []),
  /** Runs of blank cells along rows: a column, a row and a length. */
  blanks: v.optional(v.array(v.tuple([v.number(), v.number(), v.number()])), []),
  /** In an infinite map, where the layout lies. */
  area: v.optional(v.object({ x: offset, y: offset, width: wholeFrom(1), height: wholeFrom(1) })),
});

const NOTES = storedFormat({
  name: `property ${PROPERTY.layout}`,
  version: LAYOUT_VERSION,
  schema: notesSchema,
  isEditable: true,
});

/** What we noted in a map that we wrote. */
const readNotes = (stored: unknown) => NOTES.read(typeof stored === 'string' ? parseJson(stored) : {});

/** For each tileset, its Wang set that holds the most of the painted tiles, if any holds one. */
function paintedSets({ gids }: Painting, tilesets: MapTileset[], noted?: string): (() => TileSet)[] {
  const painted = new Map(tilesets.map((source) => [source, new Set<number>()]));
  for (const gid of new Set(gids)) {
    const found = findTile(gid, tilesets);
    if (found) painted.get(found.source)?.add(found.id);
  }
  return [...painted].flatMap(([source, ids]) => {
    const drawn = ids.size > 0 && drawnSetOf(source);
    if (drawn) return () => drawn;
    const [best] = wangSetsOf(source.tileset)
      .map((wangSet) => ({ wangSet, held: wangSet.wangtiles.filter(({ tileid }) => ids.has(tileid)).length }))
      .filter(({ held }) => held > 0)
      .sort(
        (one, other) =>
          other.held - one.held || Number(other.wangSet.name === noted) - Number(one.wangSet.name === noted),
      );
    return best ? () => readWangSet(best.wangSet, source) : [];
  });
}

interface Layer {
  name: string;
  path: Path;
  paint(): Painting;
}

/** From the bottom up, the hidden ones last. */
export function tileLayersOf(map: Fields, whole: Area, at: Locator): Layer[] {
  const layers = [...layersOf(map)]
    .filter(({ fields }) => (fields.type ?? 'tilelayer') === 'tilelayer')
    .map(({ fields, path }) => ({ path, ...checked(layerSchema, fields, 'A layer', (rest) => at([...path, ...rest])) }))
    .sort((one, other) => Number(other.visible) - Number(one.visible));
  if (layers.length === 0) throw new InputError('The map has no tile layer. Add one in Tiled.');
  return layers.map(({ path, ...layer }) => ({
    name: layer.name,
    path,
    paint() {
      try {
        return readPainting(layer, whole);
      } catch (error) {
        throw locate(error, at(path));
      }
    },
  }));
}

export function namedLayer(layers: Layer[], wanted: string): Layer {
  const layer =
    layers.find(({ name }) => name === wanted) ??
    layers.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (layer) return layer;
  throw new InputError(
    `There is no tile layer ${quote(wanted)}. The map has ${someOf(layers.map(({ name }) => quote(name)))}.`,
  );
}

export function warnOfOtherLayers(taken: Layer, layers: Layer[], context: Reading): void {
  const others = layers.filter((layer) => layer !== taken).map(({ name }) => name);
  if (others.length === 0) return;
  const example = partExample(context.file, others[0]);
  context.warn(
    `Took the layer ${quote(taken.name)}, not ${someOf(others.map(quote))}. Choose another like this: ${example}`,
  );
}

export function checkOrientation(orientation: string, context: Reading): void {
  if (orientation === 'oblique') {
    context.warn('The map is oblique, but our pictures show it from above. A Tiled map keeps its view.');
  } else if (orientation !== 'orthogonal' && orientation !== 'isometric') {
    throw new InputError(
      `The map is ${quote(orientation)}. Only orthogonal and isometric maps have rows of four-sided cells.`,
    );
  }
}

function chooseSetOfMap(
  painting: Painting,
  tilesets: MapTileset[],
  noted: string | undefined,
  context: Reading,
): TileSet {
  const sets = paintedSets(painting, tilesets, noted).map((read) => read());
  if (sets.length > 0) return mergeTileSets(sets);
  if (tilesets.length === 0)
    throw new InputError('The map has no tileset. Add one in Tiled, or give one as the set (--set).');
  if (!tilesets.some((source) => wangSetsOf(source.tileset).length > 0 || drawnSetOf(source)))
    throw noWangSetError(tilesets);
  return readTilesets(tilesets, undefined, { ...context, file: 'TILESET' });
}

/** Whether we drew the tileset, and nobody has added to it since, so that drawing it again loses nothing. */
function isAsDrawn({ tileset }: MapTileset): boolean {
  const hasOthers = ({ properties }: Pick<Tileset, 'properties'>) =>
    properties.some(({ name }) => !name.startsWith('boardwright.'));
  const isEdited = (tile: TilesetTile) =>
    hasOthers(tile) ||
    tile.animation.length > 0 ||
    (tile.objectgroup ?? tile.probability ?? tile.type ?? tile.class) !== undefined;
  const isDrawn = propertyOf(tileset, PROPERTY.set) !== undefined;
  return isDrawn && !hasOthers(tileset) && tileset.wangsets.length <= 1 && !tileset.tiles.some(isEdited);
}

/** Tiled has one kind of empty cell. Those that we noted as blank are settled, and the others are to be filled. */
function layBlanks(cells: Cell[][], runs: [x: number, y: number, length: number][], { tiles }: TileSet): void {
  const tile = tiles.find(({ blank }) => blank)?.name;
  if (tile === undefined) return;
  const blank: Cell = { tile, rotation: 0 };
  for (const [left, y, length] of runs) {
    const row = cells[y] ?? [];
    for (let x = Math.max(0, left); x < Math.min(left + length, row.length); x++) if (row[x] === '?') row[x] = blank;
  }
}

/** It is the map that says whether cells are diamonds, and how large, whatever a set's tilesets ask for. */
function onGridOfMap(set: TileSet, tilesets: MapTileset[]): TileSet {
  const described = set.tilesets?.map((own) => {
    const source = tilesets.find((source) => keyInSet(source, set) === own.file);
    return source ? { ...describeFile(source), file: own.file } : own;
  });
  if (!described) return set;
  return { ...set, tilesets: described, ...(described[0]?.isometric && { tileSize: described[0].cellWidth }) };
}

export function readMap(
  document: Fields,
  choices: MapChoices,
  context: Reading,
  at: Locator,
): LayoutOptions & { tiledMap: TiledMap } {
  const map = checked(mapSchema, document, 'The map', at);
  checkOrientation(map.orientation, context);
  if (!map.infinite) checkLayoutSize(map.width, map.height);
  const notes = readNotes(propertyOf(map, PROPERTY.layout));
  const tilesets = openTilesets(document, choices.files, context, at);

  const layers = tileLayersOf(
    document,
    (map.infinite && notes.area) || { x: 0, y: 0, width: map.width, height: map.height },
    at,
  );
  const holdsSet = (layer: Layer) => {
    const finder = choices.set && new CellFinder(choices.set, tilesets);
    const painting = layer.paint();
    return finder ? painting.gids.some((gid) => gid && finder.cellOf(gid)) : paintedSets(painting, tilesets).length > 0;
  };
  const noted = layers.filter(({ name }) => name === notes.layer);
  const layer =
    choices.layer === undefined ? (noted[0] ?? layers.find(holdsSet) ?? layers[0]) : namedLayer(layers, choices.layer);
  const { gids, ...area } = layer.paint();
  const set = choices.set
    ? onGridOfMap(choices.set, tilesets)
    : chooseSetOfMap({ gids, ...area }, tilesets, notes.set, context);
  if (choices.layer === undefined) warnOfOtherLayers(layer, layers, context);
  if ([...layersOf(document)].length > layers.length) {
    context.warn('Object and image layers are not in our pictures. A Tiled map keeps them.');
  }

  const finder = new CellFinder(set, tilesets);
  const flat = gids.map((gid) => finder.cellOf(gid) ?? (set.sample ? finder.addWord(gid) : null));
  const kept = gids.flatMap((gid, cell) => (flat[cell] === null ? [[cell, gid] as const] : []));
  if (kept.length > 0) {
    const first = `${kept[0][0] % area.width},${Math.floor(kept[0][0] / area.width)}`;
    context.warn(
      `Tiles that are not in the set are read as holes, and a Tiled map keeps them: ${counted(kept.length, 'cell')}, the first at ${first}.`,
    );
  }
  const cells = Array.from({ length: area.height }, (_, y) => flat.slice(y * area.width, (y + 1) * area.width));
  for (const [x, y] of notes.holes) if (cells[y]?.[x] === '?') cells[y][x] = null;
  layBlanks(cells, notes.blanks, set);

  const described = tilesets.map((source) => ({
    key: keyInSet(source, set),
    firstGid: source.firstGid,
    ids: idsOf(source.tileset),
    isDrawn: isAsDrawn(source),
  }));
  return {
    cells,
    set: { ...set, tiles: [...set.tiles, ...finder.extraTiles] },
    rules: readRules(notes.rules, context),
    tiledMap: { file: context.file, document, layerPath: layer.path, area, kept, tilesets: described },
  };
}
