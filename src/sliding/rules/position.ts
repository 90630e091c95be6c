import { InputError } from '../../core/errors.ts';
import { capitalised, listed } from '../../core/phrases.ts';
import type { Size } from '../../core/size.ts';

/** An arrangement of tiles. It need not be solvable. */
export interface Position {
  readonly width: number;
  readonly height: number;
  /** Row by row from the top left; 0 is the blank. */
  readonly tiles: readonly number[];
}

export const BLANK = 0;
export const MAX_SIDE = 100;

// Array.from takes many times as long, which shows in a batch of small boards.
export const range = (length: number): number[] => new Array<number>(length).fill(0).map((_, index) => index);
export const formatSize = ({ width, height }: Size): string => `${width}x${height}`;
export const isSameSize = (one: Size, other: Size): boolean => one.width === other.width && one.height === other.height;
export const blankCell = ({ tiles }: Position): number => tiles.indexOf(BLANK);

export const isSamePosition = (one: Position, other: Position): boolean =>
  one.width === other.width && one.tiles.every((tile, cell) => tile === other.tiles[cell]);

export const rowsOf = ({ width, height, tiles }: Position): number[][] =>
  range(height).map((row) => tiles.slice(row * width, (row + 1) * width));

/** Writes a position on one line, such as `4 1 3/7 2 5/0 8 6`. */
export const formatBoard = (position: Position): string =>
  rowsOf(position)
    .map((row) => row.join(' '))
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

export function validateSize(size: Size): void {
  const isSide = (side: number) => Number.isInteger(side) && side >= 2 && side <= MAX_SIDE;
  if (isSide(size.width) && isSide(size.height)) return;
  throw new InputError(`A board can't be ${formatSize(size)}: the smallest is 2x2 and the limit is 100x100.`);
}

function nameTiles(tiles: number[], one: string, many: string): string[] {
  const MOST_NAMED = 8;
  const numbers = tiles.filter((tile) => tile !== BLANK);
  const shown = numbers.length > MOST_NAMED ? [...numbers.slice(0, MOST_NAMED), 'others'] : numbers;
  const phrases = tiles.includes(BLANK) ? [`the blank ${one}`] : [];
  if (numbers.length === 1) phrases.push(`tile ${numbers[0]} ${one}`);
  if (numbers.length > 1) phrases.push(`tiles ${listed(shown)} ${many}`);
  return phrases;
}

function isPermutation(tiles: readonly number[]): boolean {
  const seen = new Uint8Array(tiles.length);
  for (const tile of tiles) if (!Number.isInteger(tile) || seen[tile]++ !== 0) return false;
  return true;
}

/** What keeps tiles from being 0 to n − 1 once each, and the first cell to blame. */
export function findTileFault(tiles: readonly number[]): { message: string; cell: number } | undefined {
  if (isPermutation(tiles)) return undefined;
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
  const cure = `Use each of 1 to ${tiles.length - 1} once, and 0 for the blank.`;
  return { message: `${capitalised(faults)}. ${cure}`, cell };
}

/** For positions that callers made themselves. */
export function validatePosition(position: Position): void {
  validateSize(position);
  const { width, height, tiles } = position;
  if (tiles.length !== width * height) {
    throw new InputError(`A ${formatSize(position)} board has ${width * height} cells, not ${tiles.length}.`);
  }
  const fault = findTileFault(tiles);
  if (fault) throw new InputError(fault.message);
}
