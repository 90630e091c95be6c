import { InputError } from '../../core/errors.ts';
import { counted, quote, withCommas } from '../../core/words.ts';
import { baseSet } from './base-set.ts';
import { createRules, middleOf } from './create-rules.ts';
import type { Cell, Layout, Rules } from './layout.ts';
import { tileFinder } from './names.ts';
import type { TileSet, TileType } from './tile-set.ts';

export const MAX_LAYOUT_SIDE = 500;
export const MAX_TILE_TYPES = 4096;

const USUAL_SIDE = 7;
const ROTATIONS: unknown[] = [0, 90, 180, 270, '?'];

/** What a layout is made from. Whatever is left out is as in the 7×7 challenge. */
export interface LayoutOptions {
  /** By default the base set. */
  readonly set?: TileSet;
  /** By default that of `cells`, else 7. */
  readonly width?: number;
  readonly height?: number;
  /** Rows from the top. By default every cell is to be filled, with the set's start tile in the middle. */
  readonly cells?: readonly (readonly Cell[])[];
  /** By default one box and the set's own spacing rules. */
  readonly rules?: Partial<Rules>;
}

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

function tileMistake({ edges, count = 0, weight = 1 }: TileType): string | undefined {
  if (edges?.length !== 4) return 'needs four edges: north, east, south and west';
  if (!Number.isInteger(count) || count < 0) return `has the count ${count}. Give a whole number from 0 up`;
  if (!Number.isFinite(weight) || weight < 0) return `has the weight ${weight}. Give a number from 0 up`;
  return undefined;
}

/** What the rules and the solver rely on, for sets that are made in code and pass no reader. */
export function checkSet({ tiles, start, mates = [] }: TileSet): void {
  if (tiles.length === 0) throw new InputError('The set has no tiles. Give it at least one.');
  if (tiles.length > MAX_TILE_TYPES) {
    throw new InputError(
      `The set has ${counted(tiles.length, 'tile type')}; the limit is ${withCommas(MAX_TILE_TYPES)}. Leave some out.`,
    );
  }
  const names = new Set<string>();
  for (const tile of tiles) {
    const mistake = names.has(tile.name) ? 'is in the set twice. Give each type its own name' : tileMistake(tile);
    if (mistake) throw new InputError(`Tile ${quote(tile.name)} ${mistake}.`);
    names.add(tile.name);
  }
  if (start !== undefined && !names.has(start)) {
    throw new InputError(`The start tile ${quote(start)} is not in the set. Name one of its tiles.`);
  }
  const mateOf = new Map<string, string>();
  for (const [label, mate] of mates.flatMap((pair) => [pair, pair.toReversed()])) {
    if ((mateOf.get(label) ?? mate) !== mate) {
      throw new InputError(`The edge ${quote(label)} has two mates. Put each label in just one pair.`);
    }
    mateOf.set(label, mate);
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
    if (row.length === width) return Array.from(row, (cell, x) => checkCell(cell, x, y));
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
  const { set = baseSet, cells, rules = {}, ...given } = options;
  const width = given.width ?? (cells ? (cells[0]?.length ?? 0) : USUAL_SIDE);
  const height = given.height ?? cells?.length ?? USUAL_SIDE;
  checkLayoutSize(width, height);
  checkSet(set);
  const usualStart = cells || set.start === undefined ? null : middleOf({ width, height });
  return {
    width,
    height,
    cells: cells
      ? checkCells(cells, width, height, set)
      : Array.from({ length: height }, () => Array<Cell>(width).fill('?')),
    set,
    rules: createRules(rules, set, { width, height }, usualStart),
  };
}
