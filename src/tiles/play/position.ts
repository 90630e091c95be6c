// What undo goes back to in the tiles game, and the few ways in which it changes.
import { createLayout, MAX_LAYOUT_SIDE } from '../rules/create-layout.ts';
import { type Cell, isPlaced, type Layout, type Point, withStartTile } from '../rules/layout.ts';

export interface Position {
  readonly layout: Layout;
  /** The tiles that stay when the solver lays the others again. */
  readonly pinned: readonly Point[];
  readonly seed: number;
}

/** Says whether a cell is in some part of the board. */
export type Area = (x: number, y: number) => boolean;

export const EVERYWHERE: Area = () => true;

export function areaOf(cells: readonly Point[]): Area {
  const keys = new Set(cells.map(([x, y]) => y * MAX_LAYOUT_SIDE + x));
  return (x, y) => keys.has(y * MAX_LAYOUT_SIDE + x);
}

export const cellsWhere = ({ cells }: Layout, isWanted: (cell: Cell, x: number, y: number) => boolean): Point[] =>
  cells.flatMap((row, y) => row.flatMap((cell, x) => (isWanted(cell, x, y) ? [[x, y] as const] : [])));

/** Pins the tiles in an area, and the start tile, and no others. */
export function withPins(position: Position, area: Area): Position {
  const { layout } = position;
  const isStart = areaOf(layout.rules.start ? [layout.rules.start] : []);
  return { ...position, pinned: cellsWhere(layout, (cell, x, y) => isPlaced(cell) && (area(x, y) || isStart(x, y))) };
}

/** Unless `pinned` says otherwise, an unfinished layout has its tiles pinned and a finished one has none. */
export function openPosition(given: Layout, seed: number, pinned?: readonly Point[]): Position {
  const layout = withStartTile(createLayout(given));
  const isUnfinished = given.cells.some((row) => row.includes('?'));
  return withPins({ layout, pinned: [], seed }, pinned ? areaOf(pinned) : () => isUnfinished);
}

/** Changes each cell of an area. A change to the start tile lifts the rule that it must be there. */
export function withCells(
  position: Position,
  area: Area,
  change: (cell: Cell, x: number, y: number) => Cell,
): Position {
  const { layout } = position;
  // Rows that stay the same are shared, which keeps a long history small.
  const cells = layout.cells.map((row, y) => {
    const changed = row.map((cell, x) => (area(x, y) ? change(cell, x, y) : cell));
    return changed.every((cell, x) => cell === row[x]) ? row : changed;
  });
  const { start } = layout.rules;
  const atStart = start && cells[start[1]][start[0]];
  const keepsStart = isPlaced(atStart) && atStart.tile === layout.set.start && atStart.rotation === 0;
  const rules = start && area(...start) && !keepsStart ? { ...layout.rules, start: null } : layout.rules;
  return withPins({ ...position, layout: { ...layout, cells, rules } }, areaOf(position.pinned));
}

export const withoutTiles = (position: Position, area: Area): Position =>
  withCells(position, area, (cell) => (cell === null ? null : '?'));

export function withoutLooseTiles(position: Position, area: Area): Position {
  const isPinned = areaOf(position.pinned);
  return withoutTiles(position, (x, y) => area(x, y) && !isPinned(x, y));
}
