// The tileset that we write for tiles that are not from Tiled. It holds their set, and what each of its tiles shows.
import type { Fields } from '../../../core/stored.ts';
import type { Atlas } from '../../diagram/atlas.ts';
import { edgeAt, SIDES } from '../../rules/sides.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { baseName, type WriteOptions } from '../paths.ts';
import { storedSet } from '../set-json.ts';
import { PROPERTY } from './schema.ts';

export const TILED_VERSION = '1.8';

const MOST_COLOURS = 254;
const MARKER_COLOURS = ['#c2502e', '#4f7d4a', '#e9b13c', '#3579a8', '#8a4f9e', '#2f9e95', '#d9709a', '#756a5e'];

export const textProperty = (name: string, value: string) => ({ name, type: 'string', value });

/** Lets Tiled's terrain brush lay the tiles. Edges with mates have no form there. */
function wangSetsFor(set: TileSet, atlas: Atlas): object[] {
  const labels = [...new Set(set.tiles.flatMap(({ edges }) => edges))];
  if (set.mates?.length || set.pairs || set.sample || labels.length > MOST_COLOURS) return [];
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

export function drawnTileset(
  set: TileSet,
  atlas: Atlas,
  imageFile: string,
  map: Fields,
  options: WriteOptions,
): Fields {
  const fitsCell = map.tilewidth === atlas.tileSize && map.tileheight === atlas.tileSize;
  return {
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
}
