// What is left in the box, and where it may be laid without making a fault.
import { argument } from '../../core/arguments.ts';
import { NAME, POINT } from '../arguments.ts';
import { Board, OUTSIDE } from './board.ts';
import { sharedGroup } from './check.ts';
import { layoutArgument } from './create-layout.ts';
import { isPlaced, type Layout, type Point, type Rotation, type Rules } from './layout.ts';
import { borderLabels } from './matching.ts';
import { tileFinder } from './names.ts';
import { distinctTurns, edgeAt, opposite, SIDES, STEP_X, STEP_Y } from './sides.ts';
import { SquareFinder } from './squares.ts';
import type { TileType } from './tile-set.ts';

/** How many there are in all the boxes. */
export const stockOf = ({ count = Infinity }: TileType, { copies }: Rules): number => count * copies;

/** How many must be laid: all of a required tile, or one if it is unlimited. */
export function requiredOf(tile: TileType, rules: Rules): number {
  if (!rules.require.some((word) => word === tile.name || tile.tags?.includes(word))) return 0;
  return tile.count === undefined ? 1 : stockOf(tile, rules);
}

/** How many of a tile are still in the box; `null` if it is unlimited, and below 0 if too many are laid. */
export interface TilesLeft {
  readonly tile: string;
  readonly count: number | null;
}

/** What is still in the box: an entry for each tile of the set, in its order. */
export function tilesLeft(layout: Layout): TilesLeft[] {
  return countLeft(layoutArgument(layout));
}

export function countLeft({ cells, set, rules }: Layout): TilesLeft[] {
  const laid = new Map<string, number>();
  for (const row of cells) {
    for (const cell of row) if (isPlaced(cell)) laid.set(cell.tile, (laid.get(cell.tile) ?? 0) + 1);
  }
  return set.tiles.map((tile) => ({
    tile: tile.name,
    count: tile.count === undefined ? null : stockOf(tile, rules) - (laid.get(tile.name) ?? 0),
  }));
}

/** A cell that a tile fits, and how it may be turned there. */
export interface Fit {
  readonly cell: Point;
  readonly rotations: readonly Rotation[];
}

/** A tile that fits a cell, and how it may be turned there. */
export interface FittingTile {
  readonly tile: string;
  readonly rotations: readonly Rotation[];
}

const ROTATIONS: readonly Rotation[] = [0, 90, 180, 270];

function countOpenEdges(board: Board, borders: (string | null)[]): number {
  let open = 0;
  for (let index = 0; index < board.tiles.length; index++) {
    for (const side of SIDES) {
      const border = borders[side];
      if (border !== null && (board.edge(index, side) ?? border) !== border && board.beside(index, side) === OUTSIDE)
        open++;
    }
  }
  return open;
}

/** Makes a function that gives the rotations at which a tile suits an empty cell's neighbours and the border. */
export function rotationFinder(layout: Layout): (tile: TileType, cell: Point) => Rotation[] {
  const board = new Board(layout);
  const { apart, openEdges } = layout.rules;
  const borders = borderLabels(layout);
  const squares = layout.set.sample && new SquareFinder(board, layout.set.sample);
  const mayOpen = openEdges && Math.max(0, openEdges - countOpenEdges(board, borders));
  const isCrowded = (tile: TileType, [x, y]: Point) =>
    [-1, 0, 1].some((down) =>
      [-1, 0, 1].some((across) => {
        const other = board.indexAt(x + across, y + down);
        // On a board that wraps after one cell, a tile is its own neighbour.
        const neighbour = (across || down) && other === board.indexAt(x, y) ? tile : board.tiles[other];
        return neighbour && sharedGroup(tile, neighbour, apart) !== undefined;
      }),
    );
  const suits = (tile: TileType, index: number, rotation: Rotation) => {
    let open = 0;
    for (const side of SIDES) {
      const mine = edgeAt(tile, rotation, side);
      const other = board.beside(index, side);
      const theirs = other === index ? edgeAt(tile, rotation, opposite(side)) : board.edge(other, opposite(side));
      if (other === OUTSIDE) open += Number(mine !== (borders[side] ?? mine));
      else if (theirs !== undefined && !board.matches(mine, theirs)) return false;
    }
    return open <= mayOpen;
  };
  return (tile, cell) => {
    if (isCrowded(tile, cell) || squares?.allows(tile, ...cell) === false) return [];
    return ROTATIONS.slice(0, distinctTurns(tile)).filter((rotation) => suits(tile, board.indexAt(...cell), rotation));
  };
}

const isInBox = ({ count }: TilesLeft): boolean => count === null || count > 0;

/**
 * The empty cells where a tile from the box may be laid, row by row: its edges match, and it keeps the border and the
 * spacing rules. A cell need not be next to a tile. There are none if no such tile is left.
 */
export function cellsThatFit(layout: Layout, name: string): Fit[] {
  return findFits(layoutArgument(layout), argument('name', NAME, name));
}

export function findFits(layout: Layout, name: string): Fit[] {
  const tile = tileFinder(layout.set)(name);
  if (!isInBox(countLeft(layout)[layout.set.tiles.indexOf(tile)])) return [];
  const rotationsAt = rotationFinder(layout);
  return layout.cells.flatMap((row, y) =>
    row.flatMap((content, x) => {
      const rotations = content === '?' ? rotationsAt(tile, [x, y]) : [];
      return rotations.length > 0 ? [{ cell: [x, y] as const, rotations }] : [];
    }),
  );
}

/**
 * The tiles in the box that may be laid in a cell, in the set's order, by the rules of `cellsThatFit`. A tile that is
 * in the cell counts as back in the box. Nothing fits a hole, or a cell off the board.
 */
export function tilesThatFit(layout: Layout, cell: Point): FittingTile[] {
  const given = layoutArgument(layout);
  const [x, y] = argument('cell', POINT, cell);
  const { cells, set } = given;
  if (!cells[y]?.[x]) return [];
  const emptied: Layout = { ...given, cells: cells.with(y, cells[y].with(x, '?')) };
  const rotationsAt = rotationFinder(emptied);
  return countLeft(emptied).flatMap((left, type) => {
    const rotations = isInBox(left) ? rotationsAt(set.tiles[type], [x, y]) : [];
    return rotations.length > 0 ? [{ tile: left.tile, rotations }] : [];
  });
}

/** Whether a cell has a tile next to it, as a player's next tile must. */
export const isBesideTile = ({ cells }: Layout, [x, y]: Point): boolean =>
  SIDES.some((side) => isPlaced(cells[y + STEP_Y[side]]?.[x + STEP_X[side]]));
