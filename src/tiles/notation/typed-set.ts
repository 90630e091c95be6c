// What a set that somebody typed, as JSON or as a table, needs once its tiles are read.
import { InputError, type Place } from '../../core/errors.ts';
import { quote, withCommas } from '../../core/words.ts';
import { baseSet } from '../rules/base-set.ts';
import { MAX_TILE_TYPES } from '../rules/create-layout.ts';
import { LABEL } from '../rules/sides.ts';
import type { Edges, TileSet, TileType } from '../rules/tile-set.ts';
import { compact } from './fields.ts';

export const KNOWN_TAGS = [
  'same',
  'monastery',
  'arms',
  'river',
  'spring',
  'lake',
  'inn',
  'cathedral',
  'garden',
  'volcano',
];
const LETTERS: string[] = Object.values(LABEL);

export function checkTileCount(count: number): void {
  if (count === 0) throw new InputError('The set has no tiles. Add at least one.');
  if (count > MAX_TILE_TYPES) {
    throw new InputError(
      `The set has ${withCommas(count)} tile types; the limit is ${withCommas(MAX_TILE_TYPES)}. Leave some out.`,
    );
  }
}

export function checkNamesDiffer(tiles: readonly TileType[], placeOf: (index: number) => Place): void {
  const seen = new Set<string>();
  tiles.forEach(({ name }, index) => {
    if (seen.has(name)) {
      throw new InputError(`Two tiles are named ${quote(name)}. Rename one, or make them one tile.`, placeOf(index));
    }
    seen.add(name);
  });
}

/** Gives words that differ only in case or a final full stop one spelling: the known one, else the first met. */
export function createSpeller(known: readonly string[] = []): (word: string) => string {
  const spellings = new Map(known.map((word) => [word.toLowerCase(), word]));
  return (word) => {
    const plain = word
      .normalize('NFKC')
      .toLowerCase()
      .replace(/(?<=\p{L}{2})\.$/u, '');
    if (!spellings.has(plain)) spellings.set(plain, word);
    return spellings.get(plain) ?? word;
  };
}

export const mapEdges = ([north, east, south, west]: Edges, change: (label: string) => string): Edges => [
  change(north),
  change(east),
  change(south),
  change(west),
];

/** The tile of the base set that this one is, by name and edges. */
export const baseTwinOf = ({ name, edges }: TileType): TileType | undefined =>
  baseSet.tiles.find((twin) => twin.name === name && twin.edges.every((label, side) => label === edges[side]));

/** Mends letter case where it means nothing, and gives the base set's tiles their joins, which edges don't show. */
export function tidySet(set: TileSet): TileSet {
  const spell = createSpeller(KNOWN_TAGS);
  const isCarcassonne =
    !set.mates?.length && set.tiles.every(({ edges }) => edges.every((label) => LETTERS.includes(label.toUpperCase())));
  const tiles = set.tiles.map((typed) => {
    const tile = isCarcassonne ? { ...typed, edges: mapEdges(typed.edges, (label) => label.toUpperCase()) } : typed;
    const tags = tile.tags && [...new Set(tile.tags.map(spell))];
    return compact({ ...tile, tags, joins: tile.joins ?? baseTwinOf(tile)?.joins });
  });
  return compact({ ...set, tiles, apart: set.apart?.map(spell) });
}
