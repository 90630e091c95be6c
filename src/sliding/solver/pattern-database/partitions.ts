// How each shape's tiles are partitioned for additive pattern databases. A database counts only the moves of its own
// tiles, and the patterns share none, so the sum of their distances is a lower bound. The search takes the larger of
// two such sums: for the board and its reflection if the goal is symmetric, and otherwise for two partitions.
import { range } from '../../rules/position.ts';
import type { Shape } from '../puzzle.ts';
import type { Metric, TableSize } from '../types.ts';

/** A larger board's tables would not fit in memory. Masks have a bit a cell, and a line's reading has a byte. */
export const MOST_CELLS = { single: 25, multi: 16 };

/**
 * A letter for each pattern, in the cells that are its tiles' homes.
 * The first cell is the blank's home; if that is elsewhere, the two swap.
 */
const DRAWN: Record<string, string[]> = {
  '3x5 small': ['aaa bbb bbb ccc ccc', 'aaa aaa bbb bbb ccc'],
  '4x4 small': ['aabb aabb aabb accc'],
  '4x4 large': ['aaaa aaaa bbbb bbbb'],
  '5x5 small': ['aaabb aacbb dcccf ddeff deeef'],
  '5x5 large': ['aaabb aaabb ccabb ccddd ccddd'],
};

/** A second partition is smaller where two of the largest would not fit in memory. */
function largestPatterns({ width, height }: Shape, size: TableSize): [first: number, second: number] {
  const cells = width * height;
  if (cells <= 10) return [4, 4];
  if (cells <= 12) return [5, 5];
  if (size === 'small') return cells <= 16 ? [6, 6] : cells <= 20 ? [5, 5] : [4, 4];
  if (cells <= 16) return cells === 16 && width === 4 ? [8, 6] : [7, 7];
  return width === 2 && cells > 20 ? [5, 5] : [6, 6];
}

/** Boards of up to 12 cells have nothing to gain from large tables, and multi-tile moves have only one size. */
export const sizeWorthHaving = ({ width, height }: Shape, size: TableSize, metric: Metric): TableSize =>
  width * height <= 12 || metric === 'multi' ? 'small' : size;

function chunks(tiles: number[], length: number): number[][] {
  return range(Math.ceil(tiles.length / length)).map((index) => tiles.slice(index * length, (index + 1) * length));
}

function readDrawing(drawing: string, blank: number): number[][] {
  const letters = [...drawing.replaceAll(' ', '')];
  letters[0] = letters[blank];
  const tiles = range(letters.length).filter((tile) => tile !== blank);
  return [...new Set(letters)].map((letter) => tiles.filter((tile) => letters[tile] === letter));
}

/** Where each cell is reflected to, if that leaves the blank's home in place. */
export function mirrorOf({ width, height, blank }: Shape): number[] | undefined {
  const mirror = range(width * height).map((cell) => (cell % width) * width + Math.floor(cell / width));
  return width === height && mirror[blank] === blank ? mirror : undefined;
}

/** One partition if the shape has a mirror, else two. Each pattern's tiles ascend. */
export function partitionsOf(shape: Shape, size: TableSize): number[][][] {
  const { width, height, blank } = shape;
  const tiles = range(width * height).filter((tile) => tile !== blank);
  const [first, second] = largestPatterns(shape, size);
  const drawn = (DRAWN[`${width}x${height} ${size}`] ?? []).map((drawing) => readDrawing(drawing, blank));
  const byColumns = tiles.toSorted((one, other) => (one % width) - (other % width));
  const partitions = [
    drawn[0] ?? chunks(tiles.toReversed(), first),
    drawn[1] ?? chunks(width > 3 ? byColumns : tiles, second),
  ];
  return partitions
    .slice(0, mirrorOf(shape) ? 1 : 2)
    .map((partition) => partition.map((pattern) => pattern.toSorted((one, other) => one - other)));
}

/** Four colours of four tiles would take 126 MB here. The second drawing is the first's reflection. */
const COLOURED_4X4 = ['aaab aabb cbbb ccdd', 'aacc aabc abbd bbbd'];

export const COLOURS = range(4);

/**
 * For multi-tile moves: each tile's colour, in one colouring if the shape has a mirror, else in two with as many of each
 * colour. Few tiles may be alike in both views, or the search wanders among boards that look solved and are not.
 */
export function colouringsOf(shape: Shape): number[][] {
  const { width, height, blank } = shape;
  const cells = range(width * height);
  const tiles = cells.filter((tile) => tile !== blank);
  const inBands = COLOURS.map((colour) => tiles.filter((_, at) => Math.floor((at * 4) / tiles.length) === colour));
  const inTurn = COLOURS.map((colour) => tiles.filter((_, at) => at % 4 === colour));
  return (width === 4 ? COLOURED_4X4.map((drawing) => readDrawing(drawing, blank)) : [inBands, inTurn])
    .slice(0, mirrorOf(shape) && width > 2 ? 1 : 2)
    .map((groups) => groups.toSorted((one, other) => one.length - other.length))
    .map((groups) => cells.map((tile) => (tile === blank ? 0 : groups.findIndex((group) => group.includes(tile)))));
}
