// What undo goes back to in the tiles game, and the few ways in which it changes.

import type { Size } from '../../core/size.ts';
import { checkLayoutSize, createLayout, MAX_LAYOUT_SIDE, pathsWithin } from '../rules/create-layout.ts';
import type { Placement, Rules, Wrap } from '../rules/layout.ts';
import { type Cell, isPlaced, type Layout, type Point, withStartTile, wrapsAt } from '../rules/layout.ts';
import { distinctTurns, SIDE_NAMES } from '../rules/sides.ts';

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

/** Those of some cells that don't have the same tile in two layouts, lying in a way that can't be told apart. */
export function changedCells(cells: readonly Point[], before: Layout, after: Layout): Point[] {
  const periods = new Map(after.set.tiles.map((tile) => [tile.name, 90 * distinctTurns(tile)]));
  return cells.filter(([x, y]) => {
    const [old, laid] = [before.cells[y][x], after.cells[y][x]];
    if (!isPlaced(old) || !isPlaced(laid) || old.tile !== laid.tile) return true;
    return old.rotation === '?' || (old.rotation - Number(laid.rotation)) % (periods.get(old.tile) ?? 360) !== 0;
  });
}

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

/** Lays a tile by hand, which pins it. */
export function withTile(position: Position, cell: Point, placement: Placement): Position {
  const laid = withCells(position, areaOf([cell]), () => placement);
  return withPins(laid, areaOf([...position.pinned, cell]));
}

export const withRules = ({ layout, seed, pinned }: Position, rules: Partial<Rules>): Position =>
  openPosition({ ...layout, rules: { ...layout.rules, ...rules } }, seed, pinned);

/** A side that wraps loses its own border. */
export function withWrap(position: Position, wrap?: Wrap): Position {
  const { border, borders: before, openEdges } = position.layout.rules;
  const kept = SIDE_NAMES.filter((name, side) => before?.[name] !== undefined && !wrapsAt({ wrap }, side));
  const borders = kept.length > 0 ? Object.fromEntries(kept.map((name) => [name, before?.[name]])) : undefined;
  return withRules(position, { wrap, borders, openEdges: borders || border !== null ? openEdges : 0 });
}

export function emptied({ layout: { set, rules }, seed }: Position, size: Size): Position {
  const kept = { ...rules, start: rules.start && undefined, paths: pathsWithin(rules, size) };
  return openPosition(createLayout({ set, ...size, rules: kept }), seed);
}

/** Tiles keep their cells. On a board that has only its start tile, that moves to the new middle. */
export function resized(position: Position, { width, height }: Size): Position {
  checkLayoutSize(width, height);
  const { layout, seed, pinned } = position;
  const { start } = layout.rules;
  if (cellsWhere(layout, (cell) => cell !== '?').length === (start ? 1 : 0))
    return emptied(position, { width, height });
  const cellAt = (x: number, y: number): Cell => (x < layout.width && y < layout.height ? layout.cells[y][x] : '?');
  const cells = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cellAt(x, y)));
  const rules = {
    ...layout.rules,
    start: start && start[0] < width && start[1] < height ? start : null,
    paths: pathsWithin(layout.rules, { width, height }),
  };
  return openPosition({ ...layout, width, height, cells, rules }, seed, pinned);
}

/** The start tile moves, and takes the place of whatever is in its new cell. */
export function withStart(position: Position, start: Point | null): Position {
  if (!start) return withRules(position, { start });
  const old = position.layout.rules.start;
  const { layout } = withoutTiles(position, areaOf(old ? [old] : []));
  const cells = layout.cells.with(start[1], layout.cells[start[1]].with(start[0], '?'));
  return withRules({ ...position, layout: withStartTile({ ...layout, cells }) }, { start });
}

export const isSame = (first: Position, second: Position): boolean =>
  first.layout.set === second.layout.set &&
  JSON.stringify([first.pinned, first.layout.rules, first.layout.height]) ===
    JSON.stringify([second.pinned, second.layout.rules, second.layout.height]) &&
  first.layout.cells.every(
    (row, y) => row === second.layout.cells[y] || JSON.stringify(row) === JSON.stringify(second.layout.cells[y]),
  );
