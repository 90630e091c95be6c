// A layout in our own JSON, which carries its set and its rules.

import * as v from 'valibot';
import { optionsOf, SEED, unlessMapIndex } from '../../core/arguments.ts';
import { InputError, locate } from '../../core/errors.ts';
import { counted, quote } from '../../core/phrases.ts';
import { checked, type Fields, isFields, type Locator, shown, storedFormat } from '../../core/stored.ts';
import { BORDERS, PATHS, POINTS, WRAP, WRITE_OPTIONS } from '../arguments.ts';
import { checkLayoutSize, type LayoutOptions, layoutArgument, middleOf } from '../rules/create-layout.ts';
import { type Cell, isPlaced, type Layout, type Point, type Rules, versionFor } from '../rules/layout.ts';
import { cellName, tileFinder } from '../rules/names.ts';
import { baseSet, type TileSet } from '../rules/tile-set.ts';
import { cellReader, parseRotation } from './grid.ts';
import { compact, formatJson, knownFields, wholeFrom } from './json.ts';
import type { WriteOptions } from './paths.ts';
import type { Reading } from './reading.ts';
import { REMARKS, readSetJson, storedSet } from './set-json.ts';
import { wordSchema, wordsSchema } from './tile-fields.ts';

/** The newest that is read. A layout is written in the oldest that holds it. */
export const LAYOUT_VERSION = 2;

// Its parts are checked one by one below, so that a mistake is named by its row and cell.
const LAYOUT = storedFormat({ name: 'layout', version: LAYOUT_VERSION, schema: v.looseObject({}), isEditable: true });

const CELL = 'a column and a row, such as [3, 3]';

const pointSchema = v.strictTuple([wholeFrom(0), wholeFrom(0)], CELL);

const rulesSchema = v.partial(
  v.object({
    copies: wholeFrom(1),
    start: pointSchema,
    apart: wordsSchema,
    border: wordSchema,
    openEdges: wholeFrom(0),
    connected: wordSchema,
    require: wordsSchema,
    borders: BORDERS,
    wrap: WRAP,
    paths: PATHS,
  }),
);

const RULE_NAMES = Object.keys(rulesSchema.entries);

const layoutSchema = v.object({
  width: v.optional(wholeFrom(1)),
  height: v.optional(wholeFrom(1)),
  cells: v.custom<unknown[][]>(
    (rows) => Array.isArray(rows) && rows.length > 0 && rows.every(Array.isArray),
    'a list of rows, each a list of cells',
  ),
});

export function readRules(value: unknown, context: Reading, at: Locator = () => ({})): Partial<Rules> {
  if (!isFields(value)) throw new InputError(`The rules are ${shown(value)}. Write an object in { }.`, at([]));
  const { fields, unknown } = knownFields(value, RULE_NAMES);
  for (const key of unknown.slice(0, RULE_NAMES.length)) {
    context.warn(`The rule ${quote(key)} is ignored. The rules are ${RULE_NAMES.join(', ')}.`, at([key]));
  }
  return checked(rulesSchema, fields, 'The layout', at);
}

function jsonCellReader(set: TileSet): (cell: unknown) => Cell {
  const find = tileFinder(set);
  const readWord = cellReader(set);
  const isWord = (value: unknown) => typeof value === 'string' || typeof value === 'number';
  return (cell) => {
    if (cell === null) return null;
    if (isWord(cell)) return readWord(String(cell).trim());
    const { tile, rotation = 0 } = isFields(cell) ? cellFields(cell) : {};
    if (isWord(tile) && isWord(rotation)) return { tile: find(String(tile)).name, rotation: parseRotation(rotation) };
    throw new InputError(`A cell is ${shown(cell)}. Write {"tile": "RCr", "rotation": 90}, "?" or null.`);
  };
}

function cellFields(cell: Fields): Fields {
  if ('tile' in cell && 'rotation' in cell) return cell;
  const { fields, unknown } = knownFields(cell, ['tile', 'rotation']);
  if (unknown.length > 0) throw new InputError(`A cell has ${quote(unknown[0])}. It takes "tile" and "rotation".`);
  return fields;
}

function readCells(fields: Fields, set: TileSet, at: Locator): Cell[][] {
  const { cells, width = cells[0].length, height = cells.length } = checked(layoutSchema, fields, 'The layout', at);
  checkLayoutSize(width, height);
  if (cells.length !== height) {
    throw new InputError(
      `The layout has ${counted(cells.length, 'row')}, but its height is ${height}.`,
      at(['height']),
    );
  }
  const readCell = jsonCellReader(set);
  return cells.map((row, y) => {
    if (row.length !== width) {
      throw new InputError(`Row ${y} has ${counted(row.length, 'cell')}, but the width is ${width}.`, at(['cells', y]));
    }
    return row.map((cell, x) => {
      try {
        return readCell(cell);
      } catch (error) {
        const named = error instanceof InputError ? new InputError(`Cell ${x},${y}: ${error.message}`) : error;
        throw locate(named, at(['cells', y, x]));
      }
    });
  });
}

/** With no rules of its own, a layout gets the start tile in its middle, if that is still to fill. */
function usualRules(cells: Cell[][], set: TileSet): Partial<Rules> {
  const [x, y] = middleOf({ width: cells[0].length, height: cells.length });
  return set.start !== undefined && cells[y][x] === '?' ? { start: [x, y] } : {};
}

/** What a saved layout may say beside its board. */
export interface LayoutExtras {
  /** The tiles that stay when the solver lays the others again, as `PlayGame` takes them. */
  readonly pinned?: readonly Point[];
  /** The seed that made the layout. */
  readonly seed?: number;
}

const pinsSchema = v.object({ pinned: v.optional(v.array(pointSchema, 'a list of cells, such as [[3, 3]]')) });

function readExtras(fields: Fields, cells: Cell[][], context: Reading, at: Locator): LayoutExtras {
  const { pinned } = checked(pinsSchema, fields, 'The layout', at);
  const hasTile = ([x, y]: Point) => isPlaced(cells[y]?.[x]);
  const idle = pinned?.find((cell) => !hasTile(cell));
  if (idle) context.warn(`There is no tile to pin at ${cellName(idle)}.`, at(['pinned']));
  const seed = Number.isSafeInteger(fields.seed) ? (fields.seed as number) : undefined;
  return compact({ pinned: pinned?.filter(hasTile), seed });
}

const FIELDS = ['width', 'height', 'cells', 'set', 'rules', 'pinned'];
/** A line of `solve --json` reads as a layout, and has these too. */
export const ANSWER_FIELDS = ['status', 'ended', 'ms', 'file'];

/** Reads a saved layout, or a bare list of rows. A `chosen` set takes the place of the layout's own. */
export function readLayoutJson(
  value: unknown,
  context: Reading,
  at: Locator,
  chosen?: TileSet,
): LayoutOptions & LayoutExtras & { set: TileSet } {
  const whole = isFields(value) ? value : { cells: value };
  const found = knownFields(whole, ['version', 'seed', ...FIELDS, ...ANSWER_FIELDS, ...REMARKS]);
  const fields = LAYOUT.read(found.fields);
  if (fields.cells === undefined && typeof fields.status === 'string') {
    throw new InputError(`This is the answer ${quote(fields.status)}, which holds no layout.`);
  }
  const isBase = fields.set === undefined || fields.set === 'base';
  const set = chosen ?? (isBase ? baseSet : readSetJson(fields.set, context, (path) => at(['set', ...path])));
  const cells = readCells(fields, set, at);
  for (const key of found.unknown.slice(0, FIELDS.length)) {
    context.warn(`The field ${quote(key)} is ignored. A layout has ${FIELDS.join(', ')}.`, at([key]));
  }
  const rules =
    fields.rules === undefined
      ? usualRules(cells, set)
      : readRules(fields.rules, context, (path) => at(['rules', ...path]));
  return { set, cells, rules, ...readExtras(fields, cells, context, at) };
}

export function storedLayout({ width, height, cells, set, rules }: Layout, options: WriteOptions) {
  return { version: versionFor({ rules, set }), width, height, cells, rules, set: storedSet(set, options) };
}

/** Writes a layout as JSON that carries its set, its rules and any pins, which `openLayout` reads back. */
export function formatLayout(
  layout: Layout,
  options: WriteOptions & { seed?: number; pinned?: readonly Point[] } = {},
): string {
  const { seed, pinned, ...writing } = optionsOf(unlessMapIndex(options), {
    ...WRITE_OPTIONS,
    seed: SEED,
    pinned: POINTS,
  });
  const { version, set, ...stored } = storedLayout(layoutArgument(layout), writing);
  return `${formatJson({ version, seed, ...stored, pinned, set }, ['cells', 'set', 'tiles'])}\n`;
}
