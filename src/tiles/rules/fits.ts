// Where a tile may be laid next without making a fault.
import { Board, OUTSIDE } from './board.ts';
import { sharedGroup } from './faults.ts';
import { isPlaced, type Layout, type Point, type Rotation } from './layout.ts';
import { distinctTurns, edgeAt, opposite, SIDES, STEP_X, STEP_Y } from './sides.ts';
import type { TileType } from './tile-set.ts';

/** A cell that a tile fits, and how it may be turned there. */
export interface Fit {
  readonly cell: Point;
  readonly rotations: readonly Rotation[];
}

const ROTATIONS: readonly Rotation[] = [0, 90, 180, 270];

function countOpenEdges(board: Board, border: string): number {
  let open = 0;
  for (let index = 0; index < board.tiles.length; index++) {
    for (const side of SIDES) {
      if ((board.edge(index, side) ?? border) !== border && board.beside(index, side) === OUTSIDE) open++;
    }
  }
  return open;
}

/** Makes a function that gives the rotations at which a tile suits an empty cell's neighbours and the border. */
export function rotationFinder(layout: Layout): (tile: TileType, cell: Point) => Rotation[] {
  const board = new Board(layout);
  const { apart, border, openEdges } = layout.rules;
  const mayOpen = border === null ? Infinity : Math.max(0, openEdges - countOpenEdges(board, border));
  const isCrowded = (tile: TileType, [x, y]: Point) =>
    [-1, 0, 1].some((down) =>
      [-1, 0, 1].some((across) => {
        const neighbour = board.tiles[board.indexAt(x + across, y + down)];
        return neighbour && sharedGroup(tile, neighbour, apart) !== undefined;
      }),
    );
  const suits = (tile: TileType, index: number, rotation: Rotation) => {
    let open = 0;
    for (const side of SIDES) {
      const mine = edgeAt(tile, rotation, side);
      const other = board.beside(index, side);
      if (other === OUTSIDE) open += Number(mine !== border);
      else if ((board.edge(other, opposite(side)) ?? board.mateOf(mine)) !== board.mateOf(mine)) return false;
    }
    return open <= mayOpen;
  };
  return (tile, cell) => {
    if (isCrowded(tile, cell)) return [];
    return ROTATIONS.slice(0, distinctTurns(tile)).filter((rotation) => suits(tile, board.indexAt(...cell), rotation));
  };
}

/** The empty cells that a tile suits, whether or not one is left in the box. */
export function findFits(layout: Layout, tile: TileType): Fit[] {
  const rotationsAt = rotationFinder(layout);
  return layout.cells.flatMap((row, y) =>
    row.flatMap((content, x) => {
      const rotations = content === '?' ? rotationsAt(tile, [x, y]) : [];
      return rotations.length > 0 ? [{ cell: [x, y] as const, rotations }] : [];
    }),
  );
}

/** Whether a cell has a tile next to it, as a player's next tile must. */
export const isBesideTile = ({ cells }: Layout, [x, y]: Point): boolean =>
  SIDES.some((side) => isPlaced(cells[y + STEP_Y[side]]?.[x + STEP_X[side]]));
