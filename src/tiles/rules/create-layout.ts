// Makes a layout from what a user gives, and refuses what makes no sense.
import { optionsOf } from '../../core/arguments.ts';
import { InputError, type Warning } from '../../core/errors.ts';
import { counted, quote, withCommas } from '../../core/phrases.ts';
import type { Size } from '../../core/size.ts';
import { isFields, shown } from '../../core/stored.ts';
import { NUMBER, ROWS, RULE_OPTIONS, RULES, SET, SIZE } from '../arguments.ts';
import { type Borders, type Cell, type Layout, type Path, type Point, type Rules, wrapsAt } from './layout.ts';
import { tileForLabel } from './matching.ts';
import { choices, matcher, tileFinder } from './names.ts';
import { parseBorders } from './rule-text.ts';
import { LABEL, SIDE_NAMES } from './sides.ts';
import type { TileSet } from './tile-set.ts';
import { baseSet } from './tile-set.ts';

export const MAX_COPIES = 1_000_000;

export const middleOf = ({ width, height }: Size): Point => [(width - 1) >> 1, (height - 1) >> 1];

const tagsOf = (set: TileSet): string[] => set.tiles.flatMap((tile) => tile.tags ?? []);

function wholeNumber(value: number, what: string, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new InputError(`${what} must be a whole number from ${least} to ${withCommas(most)}, not ${value}.`);
}

/** Spells each word as `known` does. `complaint` says what is wrong with one that isn't there. */
function spell(words: readonly string[], known: string[], complaint: (word: string) => string): string[] {
  const names = [...new Set(known)];
  const match = matcher(names, (name) => name);
  const spelt = words.map((word) => {
    const found = match(word);
    if (found.length === 1) return found[0];
    if (found.length > 1) throw new InputError(`${quote(word)} could be ${choices(found)}. Write it exactly.`);
    throw new InputError(`${complaint(quote(word))} Choose ${choices(names)}.`);
  });
  return [...new Set(spelt)];
}

const LETTERS = new Map<string, string>(Object.entries(LABEL));

/** `field` stands for F, and `none` for no rule, unless the set has such a label. */
export function labelIn(set: TileSet, word: string): string | null {
  const plain = word.toLowerCase();
  const has = (label: string) => set.tiles.some(({ edges }) => edges.some((edge) => edge.toLowerCase() === label));
  if (has(plain)) return word;
  if (plain === 'none' || plain === 'any') return null;
  const letter = LETTERS.get(plain);
  return letter && has(letter.toLowerCase()) ? letter : word;
}

/** The word that lifts a rule about a label. Terrain that fades to nothing has the label `none`. */
export const noLabel = (set: TileSet): string => (labelIn(set, 'none') === null ? 'none' : 'any');

function spellLabel(word: string | null | undefined, set: TileSet, purpose: string): string | null {
  const label = word === null || word === undefined ? null : labelIn(set, word);
  if (label === null || tileForLabel(set, label)) return label;
  const labels = [...(set.pairs ? set.tiles.map(({ name }) => name) : []), ...set.tiles.flatMap((tile) => tile.edges)];
  // Mixed labels such as `Grass/Water` are many, and must not stand in for `Water`.
  const known = labels.filter((other) => label.includes('/') || !other.includes('/'));
  return spell([label], known.length > 0 ? known : labels, (word) => `No tile has an edge ${word} ${purpose}.`)[0];
}

function spellApart(words: readonly string[] | undefined, set: TileSet): readonly string[] {
  if (!words || String(words) === String(set.apart)) return set.apart ?? [];
  // A set may keep apart a tag that none of its tiles has, as a part of the base set does.
  const known = ['same', ...tagsOf(set), ...(set.apart ?? [])];
  return spell(words, known, (word) => `No tile has the tag ${word} to keep apart.`);
}

function spellRequired(words: readonly string[] = [], set: TileSet): string[] {
  if (words.length === 0) return [];
  const known = [...tagsOf(set), ...set.tiles.map((tile) => tile.name)];
  return spell(words, known, (word) => `No tile has the tag or name ${word} to require.`);
}

const isOnBoard = ([x, y]: Point, { width, height }: Size): boolean => x >= 0 && y >= 0 && x < width && y < height;

function checkOnBoard([x, y]: Point, what: string, size: Size): Point {
  if (isOnBoard([x, y], size)) return [x, y];
  throw new InputError(
    `${what} ${x},${y} is off the board, whose cells run from 0,0 to ${size.width - 1},${size.height - 1}.`,
  );
}

/** The paths that a board of another size can keep. */
export const pathsWithin = ({ paths }: Rules, size: Size): Path[] | undefined =>
  paths?.filter(({ from, to }) => isOnBoard(from, size) && isOnBoard(to, size));

const MAX_PATHS = 100;

function checkPaths(paths: readonly Path[], set: TileSet, size: Size): Path[] {
  if (paths.length > MAX_PATHS) throw new InputError(`There are ${paths.length} paths; the limit is ${MAX_PATHS}.`);
  return paths.map((path) => {
    const label = spellLabel(path.label, set, 'for the path');
    const [from, to] = [path.from, path.to].map((end) => checkOnBoard(end, "The path's end", size));
    if (label === null) throw new InputError(`A path needs an edge's label, not ${quote(path.label)}.`);
    if (String(from) === String(to)) throw new InputError(`A path from ${from} ends there too. Give it two cells.`);
    return { label, from, to };
  });
}

/** Four sides with one label are written as that label, which every version reads. */
function spellBorders(rules: Partial<Rules>, set: TileSet): { border: string | null; borders?: Borders } {
  const text = rules.border;
  const isBySide = text?.includes('=') && !set.tiles.some(({ edges }) => edges.includes(text));
  const given = text && isBySide ? parseBorders(text) : rules;
  const spelt = (word: string | null | undefined) => spellLabel(word, set, 'for the border');
  const others = spelt(given.border);
  const words = SIDE_NAMES.map((name) => given.borders?.[name] ?? rules.borders?.[name]);
  const labels = words.map((word) => (word === undefined ? others : spelt(word)));
  if (labels.every((label) => label === labels[0])) return { border: labels[0] };
  const wrapped = SIDE_NAMES.find((_, side) => words[side] && labels[side] !== null && wrapsAt(rules, side));
  if (wrapped) {
    throw new InputError(`The ${wrapped} side wraps, so it has no border. Leave out its border, or the wrapping.`);
  }
  const border = labels.includes(null) ? null : others;
  const own = SIDE_NAMES.flatMap((name, side) =>
    labels[side] === border || (border === null && wrapsAt(rules, side)) ? [] : [[name, labels[side]]],
  );
  return own.length > 0 ? { border, borders: Object.fromEntries(own) } : { border };
}

/** Some rules with others over them. A new border takes the place of the old one on all sides. */
export function overridden(own: Partial<Rules> = {}, given: Partial<Rules>): Partial<Rules> {
  const changes = Object.entries(given).filter(([, value]) => value !== undefined);
  return { ...own, ...(given.border !== undefined && { borders: undefined }), ...Object.fromEntries(changes) };
}

function checkStart(start: Point | null, set: TileSet, size: Size): Point | null {
  if (!start) return null;
  if (set.start === undefined) {
    throw new InputError('The set has no start tile. Name one with "start" in the set, or leave the start out.');
  }
  return checkOnBoard(start, 'The start', size);
}

/** Fills in the defaults, and spells every word as the set has it. */
function createRules(rules: Partial<Rules>, set: TileSet, size: Size, usualStart: Point | null): Rules {
  const { border, borders } = spellBorders(rules, set);
  const openEdges = wholeNumber(rules.openEdges ?? 0, 'The number of open edges', 0, 1e9);
  if (openEdges > 0 && border === null && !borders) {
    throw new InputError('Open edges are gaps in a border, and there is none. Give the border a label too, such as F.');
  }
  return {
    copies: wholeNumber(rules.copies ?? 1, 'The number of copies', 1, MAX_COPIES),
    start: checkStart(rules.start === undefined ? usualStart : rules.start, set, size),
    apart: spellApart(rules.apart, set),
    border,
    openEdges,
    connected: spellLabel(rules.connected, set, 'to connect'),
    require: spellRequired(rules.require, set),
    ...(borders && { borders }),
    ...(rules.wrap && { wrap: rules.wrap }),
    ...(rules.paths?.length && { paths: checkPaths(rules.paths, set, size) }),
  };
}

export const MAX_LAYOUT_SIDE = 500;

const USUAL_SIDE = 7;
export const ROTATIONS: unknown[] = [0, 90, 180, 270, '?'];

/** What a layout is made from. Whatever is left out is as in the 7×7 challenge. */
export interface LayoutOptions {
  /** By default the base set. */
  readonly set?: TileSet;
  /** By default that of `cells`, else 7. */
  readonly width?: number;
  readonly height?: number;
  /** Both at once, such as `'9x8'`. */
  readonly size?: string | Size;
  /** Rows from the top. By default every cell is to be filled, with the set's start tile in the middle. */
  readonly cells?: readonly (readonly Cell[])[];
  /** By default one box and the set's own spacing rules. */
  readonly rules?: Partial<Rules>;
  /** Told of an option or a rule that is not known. */
  onWarning?(warning: Warning): void;
}

/** Those that `createLayout` made. Every call is passed them again, and their shape need not be looked at. */
const soundRules = new WeakSet<object>();

const LAYOUT_OPTIONS = { set: SET, width: NUMBER, height: NUMBER, size: SIZE, cells: ROWS, rules: RULES };

export function checkLayoutSize(width: number, height: number): void {
  if (width > MAX_LAYOUT_SIDE || height > MAX_LAYOUT_SIDE) {
    throw new InputError(
      `A layout of ${width}x${height} is over the limit of ${MAX_LAYOUT_SIDE}x${MAX_LAYOUT_SIDE} cells. Choose a smaller size.`,
    );
  }
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    throw new InputError(`A layout can't be ${width}x${height}. Its sides are whole numbers from 1 up, such as 9x8.`);
  }
}

function checkCells(rows: readonly (readonly Cell[])[], width: number, height: number, set: TileSet): Cell[][] {
  if (rows.length !== height) {
    throw new InputError(`The layout has ${counted(rows.length, 'row')}, but its size is given as ${width}x${height}.`);
  }
  const find = tileFinder(set);
  const checkCell = (cell: Cell, x: number, y: number): Cell => {
    if (cell === '?' || cell === null) return cell;
    if (typeof cell?.tile !== 'string' || !ROTATIONS.includes(cell.rotation)) {
      throw new InputError(`Cell ${x},${y} must be "?", null, or a tile with a rotation of 0, 90, 180, 270 or "?".`);
    }
    const { name } = find(cell.tile);
    return name === cell.tile ? cell : { tile: name, rotation: cell.rotation };
  };
  return rows.map((row, y) => {
    if (row.length === width) return [...row].map((cell, x) => checkCell(cell, x, y));
    throw new InputError(`Row ${y} has ${counted(row.length, 'cell')}, but the layout is ${width} wide.`);
  });
}

/**
 * Makes a layout, with defaults for whatever is left out. Throws an `InputError` if a name, a label or a size
 * makes no sense; a board that merely breaks the rules is for `check` to judge.
 */
export function createLayout(options: LayoutOptions = {}): Layout {
  // Text or a bare grid has none of the options, and would pass for the default board.
  if (typeof options !== 'object' || Array.isArray(options)) {
    throw new InputError('A layout is { width, height, cells, set, rules }. parseLayout makes one from text.');
  }
  const { set = baseSet, cells, size, onWarning, ...given } = optionsOf(options, LAYOUT_OPTIONS);
  if (size && ((given.width ?? size.width) !== size.width || (given.height ?? size.height) !== size.height)) {
    throw new InputError('The argument "size" differs from "width" or "height". Give one or the other.');
  }
  const isSound = given.rules && soundRules.has(given.rules);
  const rules = isSound ? (given.rules as Partial<Rules>) : optionsOf({ ...given.rules, onWarning }, RULE_OPTIONS);
  const width = given.width ?? size?.width ?? (cells ? (cells[0]?.length ?? 0) : USUAL_SIDE);
  const height = given.height ?? size?.height ?? cells?.length ?? USUAL_SIDE;
  checkLayoutSize(width, height);
  const usualStart = cells || set.start === undefined ? null : middleOf({ width, height });
  const layout = {
    width,
    height,
    cells: cells
      ? checkCells(cells, width, height, set)
      : Array.from({ length: height }, () => Array<Cell>(width).fill('?')),
    set,
    rules: createRules(rules, set, { width, height }, usualStart),
  };
  soundRules.add(layout.rules);
  return layout;
}

/** A layout that is passed to the library. It may leave out whatever `createLayout` has a default for. */
export function layoutArgument(given: unknown): Layout {
  const fields = isFields(given) ? Object.keys(given) : [];
  const isBare = isFields(given) && Object.getPrototypeOf(given) === Object.prototype && fields.length === 0;
  if (isBare || fields.some((field) => Object.hasOwn(LAYOUT_OPTIONS, field)))
    return createLayout(given as LayoutOptions);
  const cure = fields.includes('layout') ? ' Pass its field "layout".' : '';
  throw new InputError(
    `The argument "layout" must be what createLayout or parseLayout gives, not ${shown(given)}.${cure}`,
  );
}

/** The same, where the rules play no part and so need not suit the set. */
export const boardArgument = (given: unknown): Layout =>
  layoutArgument(isFields(given) && 'cells' in given ? { ...given, rules: undefined } : given);
