// A set of tiles in our own JSON.

import * as v from 'valibot';
import { optionsOf, unlessMapIndex } from '../../core/arguments.ts';
import { InputError, locate } from '../../core/errors.ts';
import { quote } from '../../core/phrases.ts';
import { type Fields, isFields, type Locator, shown, storedFormat } from '../../core/stored.ts';
import { OFFSET, SAMPLE, setArgument, WRITE_OPTIONS } from '../arguments.ts';
import { tileFinder } from '../rules/names.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { compact, formatJson, knownFields, wholeFrom } from './json.ts';
import { readNeighbours } from './neighbours.ts';
import { mapPaths, pathFrom, resolvePath, type WriteOptions } from './paths.ts';
import type { Reading } from './reading.ts';
import {
  checkNamesDiffer,
  checkTileCount,
  KNOWN_TAGS,
  mayBeWord,
  readTile,
  TILE_FIELDS,
  textSchema,
  tidySet,
  warnOfWords,
  wordSchema,
  wordsSchema,
} from './tile-fields.ts';

/** The newest that is read. It added `pairs` and `sample`, and a set with neither is written as version 1. */
const SET_VERSION = 2;

export const tilesetSchema = v.object({
  file: textSchema,
  ids: wholeFrom(1),
  cellWidth: wholeFrom(1),
  cellHeight: wholeFrom(1),
  isometric: v.optional(v.boolean()),
  offset: v.optional(OFFSET),
});

export const poolSchema = v.object({
  max: v.optional(v.record(v.string(), wholeFrom(0))),
  remove: v.optional(v.array(v.string())),
});

const PAIR = 'pairs of labels, such as [["head", "tail"]]';

const setSchema = v.object({
  name: v.optional(v.string()),
  start: v.optional(wordSchema),
  apart: v.optional(wordsSchema),
  mates: v.optional(v.array(v.strictTuple([wordSchema, wordSchema], PAIR), PAIR)),
  pairs: v.optional(v.array(v.strictTuple([wordSchema, wordSchema], PAIR), PAIR)),
  sample: v.optional(SAMPLE),
  tileSize: v.optional(wholeFrom(1)),
  tilesets: v.optional(v.array(tilesetSchema)),
  pool: v.optional(poolSchema),
  tiles: v.array(v.unknown()),
});

const SET = storedFormat({ name: 'set', version: SET_VERSION, schema: setSchema, isEditable: true });

const SET_FIELDS = Object.keys(setSchema.entries);
export const REMARKS = ['description', 'comment', 'notes', '$schema'];

function readTiles(entries: unknown[], context: Reading, at: Locator): Pick<TileSet, 'tiles' | 'pairs'> {
  checkTileCount(entries.length);
  const strangers = new Map<string, number>();
  const typed = entries.map((entry, index): Fields => {
    if (!isFields(entry)) {
      const example = '{"name": "a", "edges": "CRFR"}';
      throw new InputError(`Tile number ${index + 1} is ${shown(entry)}. Write it like ${example}.`, at([index]));
    }
    const { fields, unknown } = knownFields(entry, [...TILE_FIELDS, 'quantity', 'neighbours', 'neighbors', ...REMARKS]);
    for (const key of unknown) if (!strangers.has(key)) strangers.set(key, index);
    return { count: fields.quantity, neighbours: fields.neighbors, ...fields };
  });
  const set = typed.some(({ neighbours }) => neighbours !== undefined)
    ? readNeighbours(
        typed.map((fields, index) => ({ fields, place: () => at([index]) })),
        context,
      )
    : { tiles: typed.map((fields, index) => readTile(fields, index + 1, (path) => at([index, ...path]))) };
  const { tiles } = set;
  for (const [key, index] of [...strangers].slice(0, TILE_FIELDS.length)) {
    context.warn(
      `Tile ${quote(tiles[index].name)} has a field ${quote(key)}, which is ignored. Tiles have ${TILE_FIELDS.join(', ')}.`,
      at([index, key]),
    );
  }
  warnOfWords(
    tiles.map(({ name, edges }, index) => ({ name, edges: typed[index].edges ?? edges })),
    (message, index) => context.warn(message, at([index, 'edges'])),
  );
  checkNamesDiffer(tiles, (index) => at([index]));
  return set;
}

function findStart(set: TileSet, at: Locator): string | undefined {
  try {
    return set.start && tileFinder(set)(set.start).name;
  } catch (error) {
    throw locate(error, at(['start']));
  }
}

/** Reads a set in our own JSON, or a bare list of tiles. */
export function readSetJson(value: unknown, context: Reading, at: Locator): TileSet {
  if (Array.isArray(value)) return readSetJson({ tiles: value }, context, (path) => at(path.slice(1)));
  if (!isFields(value)) throw new InputError(`A set is an object with "tiles", not ${shown(value)}.`, at([]));
  const { fields, unknown } = knownFields(value, ['version', ...SET_FIELDS, ...REMARKS]);
  const { tiles, ...about } = SET.read(fields, { locate: at });
  for (const key of unknown.slice(0, SET_FIELDS.length)) {
    context.warn(`The field ${quote(key)} is ignored. A set has ${SET_FIELDS.join(', ')}.`, at([key]));
  }
  const set = tidySet({ ...about, ...readTiles(tiles, context, (path) => at(['tiles', ...path])) });
  const tags = new Set([...KNOWN_TAGS, ...set.tiles.flatMap((tile) => tile.tags ?? [])]);
  const idle = set.apart?.find((tag) => !tags.has(tag));
  if (idle) context.warn(`No tile has the tag ${quote(idle)} that the set keeps apart.`, at(['apart']));
  return mapPaths(compact({ ...set, start: findStart(set, at) }), (path) => resolvePath(context.file, path));
}

export function storedSet(set: TileSet, options: WriteOptions) {
  const { tiles, ...about } = mapPaths(set, (path) => pathFrom(options, path));
  return {
    version: set.pairs || set.sample ? SET_VERSION : 1,
    ...about,
    tiles: tiles.map(({ name, count, weight, edges, ...rest }) => ({
      name,
      count,
      weight,
      edges: edges.every((label) => /^[a-z\d]$/i.test(label)) && !mayBeWord(edges.join('')) ? edges.join('') : edges,
      ...rest,
    })),
  };
}

/** Writes a set as JSON, which `parseTileSet` reads back. */
export const formatTileSet = (set: TileSet, options: WriteOptions = {}): string =>
  `${formatJson(storedSet(setArgument(set), optionsOf(unlessMapIndex(options), WRITE_OPTIONS)), ['tiles'])}\n`;
