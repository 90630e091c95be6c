// Sides are numbered clockwise: north 0, east 1, south 2, west 3.
import type { TileType } from './tile-set.ts';

export const SIDE_LETTERS = 'NESW';
export const SIDE_NAMES = ['north', 'east', 'south', 'west'] as const;
export const SIDES = [0, 1, 2, 3] as const;
export const STEP_X = [0, 1, 0, -1] as const;
export const STEP_Y = [-1, 0, 1, 0] as const;

/** The labels that the built-in art and the scoring know. */
export const LABEL = { city: 'C', road: 'R', field: 'F', river: 'I' } as const;

export const opposite = (side: number): number => side ^ 2;

/** The label that faces `side` once the tile is turned clockwise by `rotation` degrees. */
export const edgeAt = (tile: TileType, rotation: number, side: number): string =>
  tile.edges[(side - rotation / 90) & 3];

/** An unrotated tile's sides, in the groups that are linked inside it. Every side is in one group. */
export function linkedSides({ edges, joins }: TileType): number[][] {
  const groups = joins
    ? joins.map((letters) => [...letters].map((letter) => SIDE_LETTERS.indexOf(letter)).sort())
    : [...new Set(edges)]
        .map((label) => SIDES.filter((side) => edges[side] === label) as number[])
        .filter((sides) => edges[sides[0]] !== LABEL.road || sides.length < 3);
  const alone = SIDES.filter((side) => !groups.some((group) => group.includes(side)));
  return [...groups, ...alone.map((side) => [side])].sort((first, second) => first[0] - second[0]);
}

/** How many quarter turns give a tile a new face: 1, 2 or 4. Symmetry depends on its joins, not only on its edges. */
export function distinctTurns(tile: TileType): number {
  const { edges, joins } = tile;
  if (tile.rotate === false) return 1;
  if (edges[0] !== edges[2] || edges[1] !== edges[3]) return 4;
  const groups = joins ? linkedSides(tile).map((sides) => sides.reduce((bits, side) => bits | (1 << side), 0)) : [];
  const repeatsAfter = (turns: number) =>
    groups.every((bits) => groups.includes(((bits << turns) | (bits >> (4 - turns))) & 15));
  if (edges[0] === edges[1] && repeatsAfter(1)) return 1;
  return repeatsAfter(2) ? 2 : 4;
}
