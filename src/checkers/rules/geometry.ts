// Boards are seen with White at the bottom. The dark squares are numbered from 1, in reading order.
import { type Ruleset, rulesOf } from './variants.ts';

/** A dark square's standard number. Black starts on the low numbers. */
export type Square = number;

/** Counted from 0 at the top left. */
export interface Cell {
  column: number;
  row: number;
}

export interface Geometry {
  size: number;
  squares: readonly Square[];
  cellOf(square: Square): Cell;
  /** Undefined on a light cell and off the board. */
  squareAt(column: number, row: number): Square | undefined;
  /** At `4 * square + direction`, the next square that way, or 0 at the edge. */
  neighbours: Uint8Array;
}

/** Directions 0 and 1 go up, as White's men do; 2 and 3 go down. Opposites add up to 3. */
const STEPS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

function createGeometry(size: number, mirrored: boolean): Geometry {
  const perRow = size / 2;
  const firstDarkColumn = (row: number) => (row + (mirrored ? 0 : 1)) % 2;
  const cellOf = (square: Square) => {
    const row = Math.floor((square - 1) / perRow);
    return { column: 2 * ((square - 1) % perRow) + firstDarkColumn(row), row };
  };
  const squareAt = (column: number, row: number) => {
    const isOnBoard = Math.min(column, row) >= 0 && Math.max(column, row) < size;
    return isOnBoard && column % 2 === firstDarkColumn(row) ? row * perRow + (column >> 1) + 1 : undefined;
  };
  const squares = Array.from({ length: size * perRow }, (_, index) => index + 1);
  const neighbours = new Uint8Array(4 * (squares.length + 1));
  for (const square of squares) {
    const { column, row } = cellOf(square);
    neighbours.set(
      STEPS.map(([across, down]) => squareAt(column + across, row + down) ?? 0),
      4 * square,
    );
  }
  return { size, squares, cellOf, squareAt, neighbours };
}

const STANDARD = createGeometry(8, false);
const MIRRORED = createGeometry(8, true);
const LARGE = createGeometry(10, false);

export function geometryOf(ruleset: Ruleset): Geometry {
  const { size, mirrored } = rulesOf(ruleset);
  if (size === 10) return LARGE;
  return mirrored ? MIRRORED : STANDARD;
}

/** The squares after `from` as far as `to`. Empty when the two share no diagonal. */
export function diagonalTo({ neighbours }: Geometry, from: Square, to: Square): Square[] {
  for (let direction = 0; direction < 4; direction++) {
    const passed: Square[] = [];
    for (let next = neighbours[4 * from + direction]; next !== 0; next = neighbours[4 * next + direction]) {
      passed.push(next);
      if (next === to) return passed;
    }
  }
  return [];
}
