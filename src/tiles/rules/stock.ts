// How many of each tile a layout may and must use.
import { isPlaced, type Layout, type Rules } from './layout.ts';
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

export function tilesLeft({ cells, set, rules }: Layout): TilesLeft[] {
  const laid = new Map<string, number>();
  for (const row of cells) {
    for (const cell of row) if (isPlaced(cell)) laid.set(cell.tile, (laid.get(cell.tile) ?? 0) + 1);
  }
  return set.tiles.map((tile) => ({
    tile: tile.name,
    count: tile.count === undefined ? null : stockOf(tile, rules) - (laid.get(tile.name) ?? 0),
  }));
}
