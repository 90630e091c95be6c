// What the numbers in a Tiled layer stand for: tiles of a set, or the words of a sample.

import { InputError } from '../../../core/errors.ts';
import type { Cell } from '../../rules/layout.ts';
import { type TileSet, type TileType, wordTile } from '../../rules/tile-set.ts';
import { parseRotation } from '../grid.ts';
import { compact } from '../json.ts';
import { baseName, holderOf, withoutExtension } from '../paths.ts';
import { mapEdges } from '../tile-fields.ts';
import { addTurns, type Flip, flipOf, flippedTile } from './flips.ts';
import { findTile, type MapTileset } from './map-parts.ts';
import { idsOf, imageOf } from './read-tileset.ts';
import { PROPERTY, propertyOf } from './schema.ts';

/** The name by which the set's tiles know a tileset of the map. A copy of the file, or its other format, will do. */
export function keyInSet({ key, isInMap, tileset }: MapTileset, set: TileSet): string {
  const keys = [...new Set(set.tiles.flatMap(({ origin }) => origin?.tileset ?? []))];
  const stem = (file: string) => withoutExtension(baseName(file));
  if (keys.includes(key)) return key;
  if (!isInMap) return set.tilesets?.find(({ file }) => !holderOf(file) && stem(file) === stem(key))?.file ?? key;
  // A copy inside a map has no name of a file, but has the same picture.
  const sheet = tileset.image && baseName(tileset.image);
  return set.tiles.find(({ image }) => image && baseName(image.file) === sheet)?.origin?.tileset ?? key;
}

/** The tile that a cell's number stands for. It refuses a number that no tileset has. */
function paintedTile(gid: number, tilesets: MapTileset[]): { source: MapTileset; id: number } {
  const found = findTile(gid, tilesets);
  if (found && found.id < idsOf(found.source.tileset)) return found;
  const tile = found
    ? `tile ${found.id} of a tileset that ends before it`
    : `the tile number ${gid}, which is in no tileset`;
  throw new InputError(`The map has ${tile}. Paint over it in Tiled.`);
}

/** A tile is named by its id. Those of a later tileset have its name in front, as in `trees/12`. */
function prefixesOf(tilesets: MapTileset[]): Map<MapTileset, string> {
  const names = tilesets.map(({ tileset }) =>
    tileset.name
      .trim()
      .normalize()
      .replace(/[\s,;|@"]+/g, '-'),
  );
  const nameAt = (place: number) =>
    names[place] && names.indexOf(names[place]) === place ? names[place] : `tileset${place + 1}`;
  return new Map(tilesets.map((source, place) => [source, place === 0 ? '' : `${nameAt(place)}/`]));
}

/** Makes a function that gives a cell's number as a word of a sample, which has no edges yet. */
export function sampleTiles(tilesets: MapTileset[]): (gid: number) => TileType {
  const prefixes = prefixesOf(tilesets);
  return (gid) => {
    const { source, id } = paintedTile(gid, tilesets);
    const own = source.tileset.tiles.find((tile) => tile.id === id);
    const kind = (own?.type || own?.class)?.trim();
    const tile: TileType = compact({
      name: `${prefixes.get(source)}${id}`,
      edges: ['', '', '', ''],
      tags: kind ? [kind] : undefined,
      image: imageOf(id, own, source),
      origin: { tileset: source.key, id },
    });
    return flippedTile(tile, flipOf(gid));
  };
}

/** Says what the numbers in a layer mean, as tiles of a set. */
export class CellFinder {
  /** Painted tiles that lie in a way which the set does not allow. They stay, but the solver adds no more. */
  readonly extraTiles: TileType[] = [];
  readonly #tilesets: MapTileset[];
  readonly #keys: Map<MapTileset, string>;
  readonly #names: Set<string>;
  readonly #isLearned: boolean;
  readonly #byOrigin = new Map<string, TileType[]>();
  readonly #known = new Map<number, Cell>([[0, '?']]);

  constructor(set: TileSet, tilesets: MapTileset[]) {
    this.#tilesets = tilesets;
    this.#isLearned = set.sample !== undefined;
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

  /** Makes a word of a tile that a learned set lacks. No square of the sample has it, so `check` finds the fault. */
  addWord(gid: number): Cell {
    const tile = sampleTiles(this.#tilesets)(gid);
    const tileset = this.#keys.get(paintedTile(gid, this.#tilesets).source) as string;
    let { name } = tile;
    while (this.#names.has(name) || this.extraTiles.some((other) => other.name === name)) name += '_';
    const origin = tile.origin && { ...tile.origin, tileset };
    this.extraTiles.push({ ...tile, ...wordTile(name), origin, weight: 0 });
    this.#known.set(gid, { tile: name, rotation: 0 });
    return this.cellOf(gid);
  }

  #find(gid: number): Cell {
    const found = findTile(gid, this.#tilesets);
    const forms = found && this.#byOrigin.get(`${found.id} ${this.#keys.get(found.source)}`);
    if (forms) return this.#place(forms, flipOf(gid));
    const { source, id } = paintedTile(gid, this.#tilesets);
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
    const ownEdges = this.#isLearned && { edges: mapEdges(extra.edges, () => extra.name) };
    this.extraTiles.push({ ...extra, ...ownEdges, weight: 0 });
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
