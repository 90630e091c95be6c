// The tiles of a set that somebody typed. A row of a table is first turned into the fields of a tile in JSON.

import * as v from 'valibot';
import { InputError, type Place } from '../../core/errors.ts';
import { quote, withCommas } from '../../core/phrases.ts';
import { checked, type Fields, type Locator, shown } from '../../core/stored.ts';
import { cleanText } from '../../core/text.ts';
import { LABEL, SIDE_LETTERS } from '../rules/sides.ts';
import type { Edges, TileSet, TileType } from '../rules/tile-set.ts';
import { baseSet, MAX_TILE_TYPES } from '../rules/tile-set.ts';
import { compact, weightSchema, wholeFrom } from './json.ts';

/** Text, or a number that stands for it. */
export const textSchema = v.pipe(
  v.union([v.string(), v.number()], 'text in quotes'),
  v.transform((word) => String(word).trim()),
  v.nonEmpty('at least one character'),
);

/** Some systems save é as two characters. In a name, unlike a file's, that must make no difference. */
export const wordSchema = v.pipe(textSchema, v.normalize('NFC'));

const splitWords = (text: string): string[] => text.split(/[\s,;|]+/).filter(Boolean);

/** Takes text in place of a value: a table has nothing else, nor has JSON that was made from one. */
function orText<Input, Output>(read: (text: string) => unknown, schema: v.GenericSchema<Input, Output>) {
  const readText = (value: unknown) => (typeof value === 'string' ? read(value) : value) as Input;
  return v.pipe(v.unknown(), v.transform(readText), schema);
}

/** A list of words, or one text with commas or spaces between them. */
export const wordsSchema = orText(splitWords, v.array(wordSchema));

/** Text that is no number stays text, for the tile's reader to refuse. */
export function numberIn(text: string, isWhole: boolean): number | string {
  const digits = cleanText(text)
    .normalize('NFKC')
    .replace(/^['x×]\s?|\s?[x×%]$/gi, '');
  const isGrouped = (isWhole ? /^[1-9]\d{0,2}([ ,.']\d{3})+$/ : /^[1-9]\d{0,2}([ ']\d{3})+$/).test(digits);
  const plain = isGrouped ? digits.replace(/\D/g, '') : digits.replace(',', '.');
  return /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : text;
}

export function truthIn(text: string): boolean | string {
  if (/^(true|yes|y|1|x|✓)$/i.test(text)) return true;
  return /^(false|no|n|0)$/i.test(text) ? false : text;
}

const flips = { mirror: v.optional(v.boolean()), turn: v.optional(v.picklist([0, 90, 180, 270], '0, 90, 180 or 270')) };

const imageSchema = orText(
  (file) => ({ file }),
  v.object({
    file: textSchema,
    crop: v.optional(v.object({ x: wholeFrom(0), y: wholeFrom(0), width: wholeFrom(1), height: wholeFrom(1) })),
    transparent: v.optional(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i, 'a colour such as "#ff00ff"'))),
    ...flips,
  }),
);

export const tileSchema = v.object({
  name: wordSchema,
  count: v.optional(orText((text) => numberIn(text, true), wholeFrom(0))),
  weight: v.optional(orText((text) => numberIn(text, false), weightSchema)),
  edges: v.union([v.string(), v.array(wordSchema)], 'four letters, such as "CRFR", or a list of four labels'),
  tags: v.optional(wordsSchema),
  rotate: v.optional(orText(truthIn, v.boolean())),
  joins: v.optional(wordsSchema),
  blank: v.optional(v.boolean()),
  reflection: v.optional(v.object({ tile: wordSchema, turn: flips.turn })),
  image: v.optional(imageSchema),
  origin: v.optional(v.object({ tileset: textSchema, id: wholeFrom(0), ...flips })),
});

export const TILE_FIELDS = Object.keys(tileSchema.entries);

/** Four letters, or four labels with anything usual between them. */
export function splitEdges(text: string): string[] {
  // One space at most, since a pattern that starts with \s* takes quadratic time on a long run of them.
  const plain = text.trim().replace(/\s+/g, ' ');
  const splits = [/ ?[,;|] ?/, ' ', / ?\/ ?/, / ?- ?/].map((between) => plain.split(between));
  const labels = splits.find(({ length }) => length === 4) ?? splits.find(({ length }) => length > 1);
  return (labels ?? [...plain]).filter(Boolean);
}

/** Whether four letters, such as `sand`, could be one word: they mix vowels and consonants, and are no usual code. */
export const mayBeWord = (letters: string): boolean =>
  /^\p{L}{4}$/u.test(letters) &&
  !/^([a-f]+|[crfi]+)$/i.test(letters) &&
  /[aeiouаеиоуы]/i.test(letters.normalize('NFD')) &&
  new Set(letters).size > 2;

/** Warns of the first tile whose edges may be a word, and have a letter that no other edges have. */
export function warnOfWords(tiles: { name: string; edges: unknown }[], warn: (message: string, index: number) => void) {
  const uses = new Map<unknown, number>();
  for (const edges of new Set(tiles.map((tile) => tile.edges))) {
    const labels = typeof edges === 'string' ? splitEdges(edges) : (edges as unknown[]);
    for (const label of new Set(labels)) uses.set(label, (uses.get(label) ?? 0) + 1);
  }
  const index = tiles.findIndex(
    ({ edges }) => typeof edges === 'string' && mayBeWord(edges) && [...edges].some((letter) => uses.get(letter) === 1),
  );
  if (index < 0) return;
  const word = String(tiles[index].edges);
  const [apart, whole] = [[...word], Array(4).fill(word)].map((labels) => quote(labels.join(' ')));
  warn(
    `The edges of ${quote(tiles[index].name)} are read as four letters. Write ${apart} if so, and else ${whole}.`,
    index,
  );
}

function readEdges(edges: string | string[], subject: string, locate: Locator): Edges {
  const labels = typeof edges === 'string' ? splitEdges(edges.normalize()) : edges;
  if (labels.length === 4) return [labels[0], labels[1], labels[2], labels[3]];
  throw new InputError(
    `${subject} has ${shown(edges)} as its edges. Give four: north, east, south and west, such as CRFR.`,
    locate(['edges']),
  );
}

function readJoins(joins: string[], subject: string, locate: Locator): string[] {
  const groups = joins.map((group) => group.toUpperCase());
  const letters = [...groups.join('')];
  if (letters.every((letter) => SIDE_LETTERS.includes(letter)) && new Set(letters).size === letters.length) {
    return groups;
  }
  throw new InputError(
    `${subject} has ${quote(joins.join(' '))} as its joins. Use each of N, E, S and W at most once, such as "NW ES".`,
    locate(['joins']),
  );
}

/** `position` counts from 1, and names a tile that has no name. */
export function readTile(fields: Fields, position: number, locate: Locator): TileType {
  const subject = v.is(wordSchema, fields.name) ? `Tile ${quote(String(fields.name))}` : `Tile number ${position}`;
  const { edges, joins, tags, ...tile } = checked(tileSchema, fields, subject, locate);
  return compact({
    ...tile,
    edges: readEdges(edges, subject, locate),
    tags: tags?.length ? tags : undefined,
    joins: joins && readJoins(joins, subject, locate),
  });
}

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

export const mapEdges = ([north, east, south, west]: Edges, change: (label: string, side: number) => string): Edges => [
  change(north, 0),
  change(east, 1),
  change(south, 2),
  change(west, 3),
];

/** The tile of the base set that this one is, by name and edges. */
export const baseTileLike = ({ name, edges }: TileType): TileType | undefined =>
  baseSet.tiles.find((base) => base.name === name && base.edges.every((label, side) => label === edges[side]));

/** Each tag once, except that every coat of arms scores. */
export const distinctTags = (tags: string[]): string[] =>
  tags.filter((tag, index) => tag === 'arms' || tags.indexOf(tag) === index);

/** Mends letter case where it means nothing, and gives the base set's tiles their joins, which edges don't show. */
export function tidySet(set: TileSet): TileSet {
  const spell = createSpeller(KNOWN_TAGS);
  const isCarcassonne =
    !set.mates?.length &&
    !set.pairs &&
    !set.sample &&
    set.tiles.every(({ edges }) => edges.every((label) => LETTERS.includes(label.toUpperCase())));
  const tiles = set.tiles.map((typed) => {
    const tile = isCarcassonne ? { ...typed, edges: mapEdges(typed.edges, (label) => label.toUpperCase()) } : typed;
    const tags = tile.tags && distinctTags(tile.tags.map(spell));
    return compact({ ...tile, tags, joins: tile.joins ?? baseTileLike(tile)?.joins });
  });
  return compact({ ...set, tiles, apart: set.apart?.map(spell) });
}
