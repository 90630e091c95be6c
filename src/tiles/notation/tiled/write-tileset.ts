// The tileset that goes with a map whose tiles are not from Tiled.
import type { Atlas } from '../../diagram/atlas.ts';
import { edgeAt, SIDES } from '../../rules/sides.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { formatJson } from '../json-text.ts';
import { baseName } from '../paths.ts';
import { storedSet, type WriteOptions } from '../write-json.ts';
import { PROPERTY } from './schema.ts';

export const TILED_VERSION = '1.8';

const MOST_COLOURS = 254;
const MARKER_COLOURS = ['#c2502e', '#4f7d4a', '#e9b13c', '#3579a8', '#8a4f9e', '#2f9e95', '#d9709a', '#756a5e'];

export const textProperty = (name: string, value: string) => ({ name, type: 'string', value });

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

export function formatTileset(set: TileSet, atlas: Atlas, imageFile: string, options: WriteOptions): string {
  const tileset = {
    type: 'tileset',
    version: TILED_VERSION,
    name: set.name ?? 'tiles',
    tilewidth: atlas.tileSize,
    tileheight: atlas.tileSize,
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
