import { InputError } from '../../core/errors.ts';
import { capitalised, listed, someOf } from '../../core/phrases.ts';
import type { Size } from '../../core/size.ts';

/** An arrangement of tiles. It need not be solvable. */
export interface Position {
  readonly width: number;
  readonly height: number;
  /** Row by row from the top left; 0 is the blank. Equal numbers are interchangeable. In a goal, -1 is `?`. */
  readonly tiles: readonly number[];
}

export const BLANK = 0;
/** In a goal, `?`: any tile, or the blank. */
export const ANY = -1;
export const MAX_SIDE = 100;
const HIGHEST_TILE = MAX_SIDE ** 2 - 1;

// Array.from takes many times as long, which shows in a batch of small boards.
export const range = (length: number): number[] => new Array<number>(length).fill(0).map((_, index) => index);
export const formatSize = ({ width, height }: Size): string => `${width}x${height}`;
export const isSameSize = (one: Size, other: Size): boolean => one.width === other.width && one.height === other.height;
export const blankCell = ({ tiles }: Position): number => tiles.indexOf(BLANK);

export const isSamePosition = (one: Position, other: Position): boolean =>
  one.width === other.width && one.tiles.every((tile, cell) => tile === other.tiles[cell]);

export const rowsOf = ({ width, height, tiles }: Position): number[][] =>
  range(height).map((row) => tiles.slice(row * width, (row + 1) * width));

export const formatTile = (tile: number): string => (tile === ANY ? '?' : String(tile));

/** Repeated tiles may have numbers above the count of cells. */
export const highestTile = ({ tiles }: Position): number => Math.max(tiles.length - 1, ...tiles);

/** Writes a position on one line, such as `4 1 3/7 2 5/0 8 6`. */
export const formatBoard = (position: Position): string =>
  rowsOf(position)
    .map((row) => row.map(formatTile).join(' '))
    .join('/');

/** The fewest steps from one cell to another. */
export const stepsBetween = (width: number, from: number, to: number): number =>
  Math.abs((from % width) - (to % width)) + Math.abs(Math.floor(from / width) - Math.floor(to / width));

/** The cell of each tile. */
export function cellsByTile(tiles: ArrayLike<number>): Uint16Array {
  const cells = new Uint16Array(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) cells[tiles[cell]] = cell;
  return cells;
}

/** The cells of each number, in order. */
export function cellsOfEachTile({ tiles }: Position): Map<number, number[]> {
  const cells = new Map<number, number[]>();
  for (const [cell, tile] of tiles.entries()) if (!cells.get(tile)?.push(cell)) cells.set(tile, [cell]);
  return cells;
}

export function validateSize(size: Size): void {
  const isSide = (side: number) => Number.isInteger(side) && side >= 2 && side <= MAX_SIDE;
  if (isSide(size.width) && isSide(size.height)) return;
  throw new InputError(`A board can't be ${formatSize(size)}: the smallest is 2x2 and the limit is 100x100.`);
}

function nameTiles(tiles: number[], one: string, many: string): string[] {
  const MOST_NAMED = 8;
  const numbers = tiles.filter((tile) => tile !== BLANK);
  const phrases = tiles.includes(BLANK) ? [`the blank ${one}`] : [];
  if (numbers.length === 1) phrases.push(`tile ${numbers[0]} ${one}`);
  if (numbers.length > 1) phrases.push(`tiles ${someOf(numbers, MOST_NAMED)} ${many}`);
  return phrases;
}

/** Whether the tiles are 0 to n − 1 once each, as in an ordinary puzzle. */
export function isPermutation(tiles: readonly number[]): boolean {
  const seen = new Uint8Array(tiles.length);
  for (const tile of tiles) if (!Number.isInteger(tile) || seen[tile]++ !== 0) return false;
  return true;
}

/** What tiles may be: each number once; or also with repeats; or, in a goal, also with `?`. */
export type TileRule = 'distinct' | 'repeats' | 'goal';

interface TileFault {
  message: string;
  /** The first to blame. */
  cell: number;
}

const hasRepeatedTile = (tiles: readonly number[]) =>
  new Set(tiles).add(BLANK).size <= tiles.filter((tile) => tile !== BLANK).length;

function findLooseFault(tiles: readonly number[], rule: TileRule): TileFault | undefined {
  const least = rule === 'goal' ? ANY : BLANK;
  const cell = tiles.findIndex((tile) => !Number.isInteger(tile) || tile < least || tile > HIGHEST_TILE);
  if (cell >= 0) return { message: `Tile ${tiles[cell]} does not belong. Use numbers up to ${HIGHEST_TILE}.`, cell };
  const [first, last] = [tiles.indexOf(BLANK), tiles.lastIndexOf(BLANK)];
  if (first !== last) return { message: 'The blank appears more than once. Write 0 in just one cell.', cell: last };
  return first < 0 && !tiles.includes(ANY) ? { message: 'The blank is missing. Write it as 0.', cell: 0 } : undefined;
}

/** What keeps tiles from obeying the rule. Unless some repeat or are `?`, they must be 0 to n − 1. */
export function findTileFault(tiles: readonly number[], rule: TileRule = 'distinct'): TileFault | undefined {
  if (isPermutation(tiles)) return undefined;
  const hasRepeats = hasRepeatedTile(tiles);
  if (rule !== 'distinct' && (hasRepeats || (rule === 'goal' && tiles.includes(ANY))))
    return findLooseFault(tiles, rule);
  const seen = new Set<number>();
  const belongs = (tile: number) => Number.isInteger(tile) && tile >= 0 && tile < tiles.length;
  const repeated = new Set<number>();
  for (const tile of tiles) (seen.has(tile) ? repeated : seen).add(tile);
  const cell = tiles.findIndex(
    (tile, index) => !belongs(tile) || (repeated.has(tile) && tiles.indexOf(tile) !== index),
  );
  const strangers = [...seen].filter((tile) => !belongs(tile));
  const missing = range(tiles.length).filter((tile) => !seen.has(tile));
  const faults = listed([
    ...nameTiles([...repeated].filter(belongs), 'appears more than once', 'appear more than once'),
    ...nameTiles(strangers, 'does not belong', 'do not belong'),
    ...nameTiles(missing, 'is missing', 'are missing'),
  ]);
  const otherwise = hasRepeats ? ' If tiles are meant to repeat, give a goal in which they do.' : '';
  const cure = `Use each of 1 to ${tiles.length - 1} once, and 0 for the blank.${otherwise}`;
  return { message: `${capitalised(faults)}. ${cure}`, cell };
}

/** For positions that callers made themselves. */
export function validatePosition(position: Position, rule: TileRule = 'repeats'): void {
  validateSize(position);
  const { width, height, tiles } = position;
  if (tiles.length !== width * height) {
    throw new InputError(`A ${formatSize(position)} board has ${width * height} cells, not ${tiles.length}.`);
  }
  const fault = findTileFault(tiles, rule);
  if (fault) throw new InputError(fault.message);
}
