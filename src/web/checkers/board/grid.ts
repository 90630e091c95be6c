/** A place on the screen's board, in cells from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

export interface Grid {
  size: number;
  /** Whether Black is at the bottom. */
  flipped: boolean;
}

/** Turns a cell into its place in the screen's reading order, or back. */
export const turned = ({ size, flipped }: Grid, index: number): number => (flipped ? size * size - 1 - index : index);

export function cornerOf(grid: Grid, cell: number): Point {
  const place = turned(grid, cell);
  return { x: place % grid.size, y: Math.floor(place / grid.size) };
}

export function cellAt(grid: Grid, { x, y }: Point): number | undefined {
  const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < grid.size;
  return isInside ? turned(grid, Math.floor(y) * grid.size + Math.floor(x)) : undefined;
}
