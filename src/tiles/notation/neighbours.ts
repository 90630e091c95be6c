// Sets whose tiles list their allowed neighbours in place of edges. Each side gets a label of its own, and the lists
// become the set's pairs. Two tiles may meet only if each that has a list for that side names the other.
import { InputError, locate, type Place } from '../../core/errors.ts';
import { counted, quote, withCommas } from '../../core/phrases.ts';
import { checked, type Fields, isFields } from '../../core/stored.ts';
import { tileFinder } from '../rules/names.ts';
import { sideNamed } from '../rules/rule-text.ts';
import { opposite, SIDE_NAMES } from '../rules/sides.ts';
import type { TileSet, TileType } from '../rules/tile-set.ts';
import type { Reading } from './reading.ts';
import { checkNamesDiffer, mapEdges, readTile, wordsSchema } from './tile-fields.ts';

/** The partner of a label that nothing may lie against, since one with no partner would match itself. */
export const NOTHING = '(nothing)';

const EAST = 1;
const SOUTH = 2;

/** The pairs grow with the square of this. */
const MOST_TILES = 512;

/** A tile as it was typed. Its `neighbours` are one list, or an object with lists by side and `all` for the others. */
export interface ListedTile {
  readonly fields: Fields;
  readonly place: () => Place;
}

/** By side, the names that it lists, if it has a list. */
function readLists(neighbours: unknown, subject: string): (string[] | undefined)[] {
  const lists = new Map<string | undefined, string[]>();
  for (const [key, list] of Object.entries(isFields(neighbours) ? neighbours : { all: neighbours })) {
    const side = sideNamed(key);
    if (!side && key !== 'all') {
      throw new InputError(`${subject} has neighbours to its ${quote(key)}. Write north, east, south, west or all.`);
    }
    if (list !== undefined && list !== null) lists.set(side, checked(wordsSchema, list, `A list of ${subject}`));
  }
  return SIDE_NAMES.map((side) => lists.get(side) ?? lists.get(undefined));
}

/** By tile and side, the tiles that it allows there. Nothing where it has no list. */
function findAllowed(listed: readonly ListedTile[], tiles: TileType[]): (Set<TileType> | undefined)[][] {
  const find = tileFinder({ tiles });
  const hasNone = tiles.some(({ name }) => name === 'none');
  return listed.map(({ fields, place }, type) => {
    try {
      const lists = readLists(fields.neighbours, `Tile ${quote(tiles[type].name)}`);
      return lists.map((names) => names && new Set(names.filter((name) => hasNone || name !== 'none').map(find)));
    } catch (error) {
      throw locate(error, place());
    }
  });
}

function readTiles(listed: readonly ListedTile[]): TileType[] {
  if (listed.length > MOST_TILES) {
    throw new InputError(
      `The set lists the neighbours of ${withCommas(listed.length)} tiles; the limit is ${MOST_TILES}. Give the tiles edges instead.`,
    );
  }
  const tiles = listed.map(({ fields, place }, index) => {
    const tile = readTile({ ...fields, edges: 'xxxx' }, index + 1, place);
    if (fields.edges === undefined) return tile;
    throw new InputError(
      `Tile ${quote(tile.name)} has edges, in a set that lists neighbours. Use one or the other.`,
      place(),
    );
  });
  checkNamesDiffer(tiles, (index) => listed[index].place());
  return tiles;
}

/** A side of a tile that names another tile, which does not name it back. */
type OneSided = [type: number, side: number, other: number];

/** Each way in which two tiles can meet, once. */
function* meetings(count: number, bySide: boolean): Generator<OneSided> {
  for (let type = 0; type < count; type++) {
    for (let other = bySide ? 0 : type; other < count; other++) {
      yield [type, EAST, other];
      if (bySide) yield [type, SOUTH, other];
    }
  }
}

function describeOneSided([[type, side, other], ...others]: OneSided[], tiles: TileType[], bySide: boolean): string {
  const [name, otherName] = [type, other].map((each) => quote(tiles[each].name));
  const [where, back] = [side, opposite(side)].map((each) => (bySide ? ` to its ${SIDE_NAMES[each]}` : ''));
  const more = others.length > 0 ? ` The same goes for ${counted(others.length, 'more pair')}.` : '';
  return `Tile ${name} lists ${otherName}${where}, but ${otherName} does not list ${name}${back}, so they may not meet.${more}`;
}

/** Where every list is for all sides, a tile's label is its name. Else they are `sea.n` and so on, and tiles don't turn. */
export function readNeighbours(listed: readonly ListedTile[], context: Reading): Pick<TileSet, 'tiles' | 'pairs'> {
  const read = readTiles(listed);
  const allowed = findAllowed(listed, read);
  const bySide = listed.some(
    ({ fields }) => isFields(fields.neighbours) && Object.keys(fields.neighbours).some(sideNamed),
  );
  const tiles = read.map((tile) => ({
    ...tile,
    edges: mapEdges(tile.edges, (_, side) => (bySide ? `${tile.name}.${SIDE_NAMES[side][0]}` : tile.name)),
    ...(bySide && { rotate: tile.rotate ?? false }),
  }));
  const pairs: [string, string][] = [];
  const oneSided: OneSided[] = [];
  for (const [type, side, other] of meetings(tiles.length, bySide)) {
    const there = allowed[type][side]?.has(read[other]);
    const back = allowed[other][opposite(side)]?.has(read[type]);
    if (there !== false && back !== false) pairs.push([tiles[type].edges[side], tiles[other].edges[opposite(side)]]);
    else if (there || back) oneSided.push(there ? [type, side, other] : [other, opposite(side), type]);
  }
  if (oneSided.length > 0) context.warn(describeOneSided(oneSided, tiles, bySide), listed[oneSided[0][2]].place());
  const paired = new Set(pairs.flat());
  for (const label of new Set(tiles.flatMap(({ edges }) => edges)))
    if (!paired.has(label)) pairs.push([label, NOTHING]);
  return { tiles, pairs };
}
