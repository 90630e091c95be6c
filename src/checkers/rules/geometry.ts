// Boards are seen with White at the bottom. The playing squares are numbered from 1, in reading order or against it.
import { type Colour, type Lines, type Rules, type Ruleset, rulesOf } from './variants.ts';

/** A playing square's standard number. Black starts on the low numbers, except in Spanish and Portuguese. */
export type Square = number;

/** Counted from 0 at the top left. */
export interface Cell {
  column: number;
  row: number;
}

/** The way from a playing square to the next on a line, in cells. White's men go up. */
export interface Direction {
  across: number;
  down: number;
}

export interface Geometry {
  size: number;
  squares: readonly Square[];
  cellOf(square: Square): Cell;
  /** Undefined on a cell that is not played on, and off the board. */
  squareAt(column: number, row: number): Square | undefined;
  /** The directions of moves that take nothing. */
  steps: readonly Direction[];
  /** The directions of captures, which include those of steps. */
  jumps: readonly Direction[];
}

// biome-ignore format: a line each
const UNIT_STEPS: Record<Lines, number[][]> = {
  diagonal: [[-1, -1], [1, -1], [-1, 1], [1, 1]],
  straight: [[0, -1], [-1, 0], [1, 0], [0, 1]],
};

function createGeometry({ size, usesAllCells, mirrored, lowNumbers, stepLines, captureLines }: Rules): Geometry {
  const isDark = ({ column, row }: Cell) => (column + row) % 2 === (mirrored ? 0 : 1);
  const grid = Array.from({ length: size * size }, (_, at) => ({ column: at % size, row: Math.floor(at / size) }));
  const cells = grid.filter((cell) => usesAllCells || isDark(cell));
  if (lowNumbers === 'white') cells.reverse();
  const numbers = grid.map((cell) => cells.indexOf(cell) + 1 || undefined);
  const directionsOf = (lines: Lines) => {
    const length = lines === 'straight' && !usesAllCells ? 2 : 1;
    return UNIT_STEPS[lines].map(([across, down]) => ({ across: length * across, down: length * down }));
  };
  return {
    size,
    squares: cells.map((_, index) => index + 1),
    cellOf: (square) => ({ ...cells[square - 1] }),
    squareAt: (column, row) => (column >= 0 && column < size ? numbers[row * size + column] : undefined),
    steps: directionsOf(stepLines),
    jumps: captureLines.flatMap(directionsOf),
  };
}

const GEOMETRIES = new Map<Rules, Geometry>();

export function geometryOf(ruleset: Ruleset): Geometry {
  const rules = rulesOf(ruleset);
  let geometry = GEOMETRIES.get(rules);
  if (!geometry) {
    geometry = createGeometry(rules);
    GEOMETRIES.set(rules, geometry);
  }
  return geometry;
}

export const isBackward = (colour: Colour, { down }: Direction): boolean => (colour === 'white' ? down > 0 : down < 0);

/** How many rows a square is from a side's own edge. */
export function rowsFromHome({ cellOf, size }: Geometry, colour: Colour, square: Square): number {
  return colour === 'white' ? size - 1 - cellOf(square).row : cellOf(square).row;
}

/** The direction from one square to another, if they share a line that pieces use. */
export function directionTo({ cellOf, jumps }: Geometry, from: Square, to: Square): Direction | undefined {
  const [across, down] = [cellOf(to).column - cellOf(from).column, cellOf(to).row - cellOf(from).row];
  return jumps.find((way) => way.across * down === way.down * across && way.across * across + way.down * down > 0);
}

/** The squares after `from` as far as `to`. Empty when the two share no line that pieces use. */
export function lineTo(geometry: Geometry, from: Square, to: Square): Square[] {
  const direction = directionTo(geometry, from, to);
  const { column, row } = geometry.cellOf(from);
  const passed: Square[] = [];
  for (let far = 1; direction && passed.at(-1) !== to; far++) {
    passed.push(geometry.squareAt(column + far * direction.across, row + far * direction.down) ?? to);
  }
  return passed;
}
