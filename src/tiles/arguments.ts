// The shapes of the library's arguments. Whether their names and labels suit the set is for `createLayout` to say.
import * as v from 'valibot';
import { argument, numberThat, whole } from '../core/arguments.ts';
import { InputError } from '../core/errors.ts';
import { parseSize } from '../core/size.ts';
import { type Fields, isFields } from '../core/stored.ts';
import type { Cell, Point } from './rules/layout.ts';
import { parsePath } from './rules/rule-text.ts';
import { LARGEST_PATTERN, type Sample } from './rules/sample.ts';
import { baseSet, checkSet, type TileSet } from './rules/tile-set.ts';

/** A schema that first takes the plain meaning of a looser form. */
export const loosely = <Output>(read: (value: unknown) => unknown, schema: v.GenericSchema<unknown, Output>) =>
  v.pipe(v.unknown(), v.transform(read), schema);

const isNone = (value: unknown) => typeof value === 'string' && value.trim().toLowerCase() === 'none';

export const TEXT = v.string('text, such as readText gives for a file');
export const NAME = loosely((name) => (Number.isFinite(name) ? String(name) : name), v.string('a name in quotes'));
export const PATH = v.string("a file's name");
export const FLAG = loosely((flag) => (flag === 0 || flag === 1 ? flag === 1 : flag), v.boolean());

/** Its limits have their own messages. */
export const NUMBER = loosely(
  (value) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value),
  v.number('a whole number'),
);

/** Also `{ x, y }` and `"3,2"`. */
function pointIn(value: unknown): unknown {
  if (typeof value === 'string' && /^\d+, ?\d+$/.test(value)) return value.split(',').map(Number);
  return isFields(value) && 'x' in value ? [value.x, value.y] : value;
}

const isPoint = (value: unknown) => Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
const CELL_WANTED = 'a column and a row, such as [3, 2]';

export const POINT = loosely(pointIn, v.custom<Point>(isPoint, CELL_WANTED));
export const POINTS = v.array(POINT, 'a list of cells, such as [[3, 2]]');

function sizeIn(value: unknown): unknown {
  if (typeof value === 'string' || typeof value === 'number') return parseSize(String(value));
  return Array.isArray(value) && value.length === 2 ? { width: value[0], height: value[1] } : value;
}

export const SIZE = loosely(sizeIn, v.object({ width: NUMBER, height: NUMBER }, 'a size such as "9x8"'));

/** Also `"same, arms"` and `"none"`, as on the command line. */
const WORDS = loosely(
  (words) => (isNone(words) ? [] : typeof words === 'string' ? words.split(/[\s,;]+/).filter(Boolean) : words),
  v.array(NAME, 'a list of words'),
);

const LABEL = v.nullable(v.string('an edge label, such as "F"'));

const SIDE_LABEL = v.optional(v.string('an edge label, such as "F"'));

export const BORDERS = v.strictObject(
  { north: SIDE_LABEL, east: SIDE_LABEL, south: SIDE_LABEL, west: SIDE_LABEL },
  'labels for north, east, south or west, such as {"north": "C"}',
);

/** Also `true` for both ways, and `"none"` or `false` for neither. */
function wrapIn(value: unknown): unknown {
  if (isNone(value) || value === false) return undefined;
  const plain = typeof value === 'string' ? value.trim().toLowerCase() : value;
  return plain === true || plain === 'yx' ? 'xy' : plain;
}

export const WRAP = loosely(wrapIn, v.optional(v.picklist(['x', 'y', 'xy'], '"x", "y" or "xy"')));

const PATH_WANTED = 'paths such as [{"label": "R", "from": [0, 3], "to": [5, 1]}]';

/** Also `"R:0,3:5,1"`, as on the command line. */
export const PATHS = loosely(
  (paths) => (isNone(paths) ? [] : [paths].flat().map((path) => (typeof path === 'string' ? parsePath(path) : path))),
  v.array(v.object({ label: NAME, from: POINT, to: POINT }, PATH_WANTED), PATH_WANTED),
);

export const RULE_OPTIONS = {
  copies: NUMBER,
  start: loosely((start) => (isNone(start) || start === false ? null : start), v.nullable(POINT)),
  apart: WORDS,
  border: LABEL,
  openEdges: NUMBER,
  connected: LABEL,
  require: WORDS,
  borders: BORDERS,
  wrap: WRAP,
  paths: PATHS,
};

export const RULES = v.custom<Fields>(isFields, 'an object such as { border: "F" }');

export const ROWS = v.custom<readonly (readonly Cell[])[]>(
  (rows) => Array.isArray(rows) && Array.from(rows).every(Array.isArray),
  'a list of rows, each a list of cells',
);

const TURN = v.optional(v.picklist([0, 90, 180, 270], '0, 90, 180 or 270'));
const FLIPS = { mirror: v.optional(v.boolean()), turn: TURN };
const pixels = (least: number) =>
  v.custom<number>((value) => Number.isSafeInteger(value) && Number(value) >= least, `a whole number from ${least} up`);
const texts = (text: v.GenericSchema<string> = v.string()) => v.optional(v.array(text));

/** Which part of a file shows a tile, and how. */
const PICTURE_PART = {
  crop: v.optional(v.object({ x: pixels(0), y: pixels(0), width: pixels(1), height: pixels(1) })),
  transparent: v.optional(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i, 'a colour such as "#ff00ff"'))),
  ...FLIPS,
};

const DISTANCE = v.pipe(v.number(), v.safeInteger('a whole number'));
export const OFFSET = v.strictTuple([DISTANCE, DISTANCE], 'pixels to the right and down, such as [0, 16]');

const LABEL_PAIRS = v.array(v.strictTuple([v.string(), v.string()], 'a pair of labels, such as ["head", "tail"]'));

type Symmetry = NonNullable<Sample['symmetry']>;

export const SAMPLE_SETTINGS = {
  pattern: whole(2, LARGEST_PATTERN),
  symmetry: numberThat((count) => [1, 2, 4, 8].includes(count), '1, 2, 4 or 8') as v.GenericSchema<unknown, Symmetry>,
  wrap: WRAP,
  ground: FLAG,
};

/** A sample as a set holds it. */
export const SAMPLE = v.object({
  pattern: v.pipe(v.number(), SAMPLE_SETTINGS.pattern as v.GenericSchema<number>),
  symmetry: v.optional(v.picklist([1, 2, 4, 8], '1, 2, 4 or 8')),
  wrap: v.optional(v.picklist(['x', 'y', 'xy'], '"x", "y" or "xy"')),
  ground: v.optional(v.boolean()),
  separator: v.optional(v.picklist(['', ' ', '\t', ',', ';'], 'a space, a tab, a comma, a semicolon or nothing')),
  rows: v.array(v.array(v.string())),
});

const SET_SHAPE = v.object({
  name: v.optional(v.string()),
  start: v.optional(v.string()),
  apart: texts(),
  mates: v.optional(LABEL_PAIRS),
  pairs: v.optional(LABEL_PAIRS),
  sample: v.optional(SAMPLE),
  tileSize: v.optional(pixels(1)),
  tilesets: v.optional(
    v.array(
      v.object({
        file: v.string(),
        ids: pixels(1),
        cellWidth: pixels(1),
        cellHeight: pixels(1),
        offset: v.optional(OFFSET),
      }),
    ),
  ),
  pool: v.optional(v.object({ max: v.optional(v.record(v.string(), pixels(0))), remove: texts() })),
  tiles: v.array(
    v.object({
      name: v.string(),
      edges: v.array(v.string(), 'a list of four labels, or four letters'),
      count: v.optional(v.number()),
      weight: v.optional(v.number()),
      tags: texts(),
      rotate: v.optional(v.boolean()),
      blank: v.optional(v.boolean()),
      joins: texts(v.pipe(v.string(), v.regex(/^[NESW]+$/, 'letters of sides, such as "NW"'))),
      reflection: v.optional(v.object({ tile: v.string(), turn: TURN })),
      image: v.optional(v.object({ file: v.string(), ...PICTURE_PART })),
      origin: v.optional(v.object({ tileset: v.string(), id: pixels(0), ...FLIPS })),
    }),
  ),
});

const withoutNulls = (fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));

/** A set as its JSON has it: edges may be four letters, an image a file's name, and null is nothing. */
function tidied(set: Fields & { tiles: unknown[] }): Fields {
  const tidyTile = ({ edges, image, ...tile }: Fields) => ({
    ...tile,
    edges: typeof edges === 'string' ? [...edges] : edges,
    ...(image !== undefined && { image: typeof image === 'string' ? { file: image } : image }),
  });
  return {
    ...withoutNulls(set),
    tiles: set.tiles.map((tile) => (isFields(tile) ? tidyTile(withoutNulls(tile)) : tile)),
  };
}

/** A set is passed again and again, and may be large, so its shape is looked at once. */
const soundSets = new WeakSet<object>([baseSet]);

/** The same object, if it is right as it is: the faces know a set by identity. */
export function setArgument(given: unknown, name = 'set'): TileSet {
  if (given === 'base') return baseSet;
  if (!isFields(given) || !Array.isArray(given.tiles)) {
    throw new InputError(`The argument "${name}" must be a set of tiles, such as baseSet or what parseTileSet gives.`);
  }
  const set = soundSets.has(given) || v.is(SET_SHAPE, given) ? given : tidied({ ...given, tiles: given.tiles });
  if (set !== given) argument(name, SET_SHAPE, set);
  checkSet(set as unknown as TileSet);
  soundSets.add(set);
  return set as unknown as TileSet;
}

export const SET = v.pipe(
  v.unknown(),
  v.transform((set) => setArgument(set)),
);

/** A Map by names, or a plain object in its place. */
export const byName = <Value>(value: v.GenericSchema<unknown, Value>, wanted: string) =>
  loosely(
    (given) =>
      isFields(given) && Object.getPrototypeOf(given) === Object.prototype ? new Map(Object.entries(given)) : given,
    v.map(v.string(), value, wanted),
  );

export const FILES = byName(TEXT, 'a Map from the names that referencedFiles gives to their texts');

const PICTURE = v.object(
  {
    url: v.pipe(v.string(), v.startsWith('data:', 'a data: URL')),
    width: pixels(1),
    height: pixels(1),
    ...PICTURE_PART,
  },
  'a picture, such as readPicture gives',
);

const isFault = (fault: unknown) => isFields(fault) && Array.isArray(fault.cells) && fault.cells.every(isPoint);

/** Also all that `check` gives. There may be a million, so they are not copied. */
export const FAULTS = loosely(
  (faults) => (isFields(faults) && 'faults' in faults ? faults.faults : faults),
  v.custom<readonly { rule?: string; cells: readonly Point[] }[]>(
    (faults) => Array.isArray(faults) && faults.every(isFault),
    'a list such as [{ cells: [[3, 2]] }], as check gives',
  ),
);

export const SHEET_OPTIONS = {
  tileSize: NUMBER,
  images: byName(PICTURE, 'a Map of pictures, as loadTileImages gives'),
};
export const DRAW_OPTIONS = { ...SHEET_OPTIONS, faults: FAULTS, grid: FLAG };
export const WRITE_OPTIONS = { file: PATH, workingFolder: PATH };
