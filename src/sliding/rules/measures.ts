// The figures that a course on search asks for.
import { leastManhattan } from './homes.ts';
import { BLANK, cellsByTile, cellsOfEachTile, isPermutation, type Position, stepsBetween } from './position.ts';

/** The sum of each tile's steps from its home. The blank is left out. */
export function manhattanDistance(position: Position, goal: Position): number {
  if (!isPermutation(goal.tiles)) return leastManhattan(position, goal);
  const homes = cellsByTile(goal.tiles);
  const steps = (tile: number, cell: number) => (tile === BLANK ? 0 : stepsBetween(goal.width, cell, homes[tile]));
  return position.tiles.reduce((sum, tile, cell) => sum + steps(tile, cell), 0);
}

/**
 * The pairs of tiles that are the other way round in the goal, reading row by row. Equal tiles take their homes in
 * order, and a tile with none is left out.
 */
export function countInversions({ tiles }: Position, goal: Position): number {
  const homes = cellsOfEachTile(goal);
  // A Fenwick tree counts the homes seen so far, from the last tile back.
  const seen = new Int32Array(tiles.length + 1);
  let inversions = 0;
  for (const tile of tiles.toReversed()) {
    const home = tile === BLANK ? undefined : homes.get(tile)?.pop();
    if (home === undefined) continue;
    for (let at = home; at > 0; at -= at & -at) inversions += seen[at];
    for (let at = home + 1; at < seen.length; at += at & -at) seen[at]++;
  }
  return inversions;
}
