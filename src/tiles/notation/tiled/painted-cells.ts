// What the numbers in a layer mean, as tiles of a set.
import { InputError } from '../../../core/errors.ts';
import type { Cell } from '../../rules/layout.ts';
import type { TileSet, TileType } from '../../rules/tile-set.ts';
import { parseRotation } from '../grid.ts';
import { baseName, withoutExtension } from '../paths.ts';
import { addTurns, type Flip, flipOf, flippedTile } from './flips.ts';
import { findTile, type MapTileset } from './map-parts.ts';
import { idsOf } from './read-tileset.ts';
import { PROPERTY, propertyOf } from './schema.ts';

/** The name by which the set's tiles know a tileset of the map. A copy of the file, or its other format, will do. */
export function keyInSet({ key }: MapTileset, set: TileSet): string {
  const keys = [...new Set(set.tiles.flatMap(({ origin }) => origin?.tileset ?? []))];
  const stem = (file: string) => withoutExtension(baseName(file));
  if (keys.includes(key)) return key;
  return set.tilesets?.find(({ file }) => stem(file) === stem(key))?.file ?? key;
}

export class CellFinder {
  /** Painted tiles that lie in a way which the set does not allow. They stay, but the solver adds no more. */
  readonly extraTiles: TileType[] = [];
  readonly #tilesets: MapTileset[];
  readonly #keys: Map<MapTileset, string>;
  readonly #names: Set<string>;
  readonly #byOrigin = new Map<string, TileType[]>();
  readonly #known = new Map<number, Cell>([[0, '?']]);

  constructor(set: TileSet, tilesets: MapTileset[]) {
    this.#tilesets = tilesets;
    this.#keys = new Map(tilesets.map((source) => [source, keyInSet(source, set)]));
    this.#names = new Set(set.tiles.map(({ name }) => name));
    for (const tile of set.tiles) {
      const key = `${tile.origin?.id} ${tile.origin?.tileset}`;
      this.#byOrigin.set(key, [...(tile.origin ? (this.#byOrigin.get(key) ?? []) : []), tile]);
    }
  }

  /** Null for a tile that is not in the set. */
  cellOf(gid: number): Cell {
    if (!this.#known.has(gid)) this.#known.set(gid, this.#find(gid));
    return this.#known.get(gid) as Cell;
  }

  #find(gid: number): Cell {
    const found = findTile(gid, this.#tilesets);
    if (!found)
      throw new InputError(`The map has the tile number ${gid}, which is in no tileset. Paint over it in Tiled.`);
    const { source, id } = found;
    const forms = this.#byOrigin.get(`${id} ${this.#keys.get(source)}`);
    if (forms) return this.#place(forms, flipOf(gid));
    if (id >= idsOf(source.tileset)) {
      throw new InputError(`The map has tile ${id} of a tileset that ends before it. Paint over it in Tiled.`);
    }
    return this.#drawnCell(source, id, flipOf(gid));
  }

  #place(forms: TileType[], { mirror, turn }: Flip): Cell {
    for (const { name, origin, rotate } of forms) {
      const rotation = addTurns(turn, -(origin?.turn ?? 0));
      if (Boolean(origin?.mirror) === mirror && (rotation === 0 || rotate !== false)) return { tile: name, rotation };
    }
    const plain = forms.find(({ origin }) => !origin?.mirror && !origin?.turn);
    if (!plain) return null;
    const { count: _, ...extra } = flippedTile(plain, { mirror, turn: plain.rotate === false ? turn : 0 });
    forms.push(extra);
    this.extraTiles.push({ ...extra, weight: 0 });
    return this.#place(forms, { mirror, turn });
  }

  /** A tile of a tileset that we drew says what it shows. */
  #drawnCell({ tileset }: MapTileset, id: number, { mirror, turn }: Flip): Cell {
    const own = tileset.tiles[id]?.id === id ? tileset.tiles[id] : tileset.tiles.find((tile) => tile.id === id);
    const tile = propertyOf(own, PROPERTY.tile);
    if (typeof tile !== 'string' || !this.#names.has(tile) || mirror) return null;
    const rotation = parseRotation(String(propertyOf(own, PROPERTY.rotation) ?? 0));
    return { tile, rotation: rotation === '?' ? rotation : addTurns(rotation, turn) };
  }
}
