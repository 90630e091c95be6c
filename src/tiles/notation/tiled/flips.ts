// A cell of a Tiled layer is a tile's number with flags in its top bits: flip on the diagonal first, then left to
// right, then top to bottom. Every mix of them is a turn, or a mirroring and then a turn.
import type { Rotation } from '../../rules/layout.ts';
import type { Edges, TileType } from '../../rules/tile-set.ts';
import { compact } from '../json.ts';

export interface Flip {
  readonly mirror: boolean;
  readonly turn: Rotation;
}

const [ACROSS, DOWN, DIAGONAL] = [4, 2, 1];
const FLAG_UNIT = 2 ** 29;

/** The flags of turns by 0, 90, 180 and 270 degrees, and of the same after mirroring. */
const FLAGS = [0, DIAGONAL | ACROSS, ACROSS | DOWN, DIAGONAL | DOWN, ACROSS, DIAGONAL | ACROSS | DOWN, DOWN, DIAGONAL];

/** Without the flags, and without the fourth, which only hexagonal maps use. */
export const tileNumberOf = (gid: number): number => gid & 0x0fffffff;

export function flipOf(gid: number): Flip {
  const index = FLAGS.indexOf(gid >>> 29);
  return { mirror: index >= 4, turn: ((index % 4) * 90) as Rotation };
}

export const gidOf = (tileNumber: number, { mirror, turn }: Flip): number =>
  tileNumber + FLAGS[(mirror ? 4 : 0) + turn / 90] * FLAG_UNIT;

export const addTurns = (first: number, second: number): Rotation => ((first + second + 360) % 360) as Rotation;

/** A side's label lists its colours clockwise, so its mate, and its mirror image, list them backwards. */
export const reversed = (label: string): string => label.split('/').reverse().join('/');

export function flippedEdges([north, east, south, west]: Edges, { mirror, turn }: Flip): Edges {
  const labels = mirror ? [north, west, south, east].map(reversed) : [north, east, south, west];
  const at = (side: number) => labels[(side - turn / 90) & 3];
  return [at(0), at(1), at(2), at(3)];
}

/** A tile of a tileset as a type of its own, named like `12m` when mirrored and `12r90` when turned. */
export function flippedTile(tile: TileType, flip: Flip): TileType {
  const fields = compact({ mirror: flip.mirror || undefined, turn: flip.turn || undefined });
  return compact({
    ...tile,
    name: `${tile.name}${flip.mirror ? 'm' : ''}${flip.turn ? `r${flip.turn}` : ''}`,
    edges: flippedEdges(tile.edges, flip),
    image: tile.image && { ...tile.image, ...fields },
    origin: tile.origin && { ...tile.origin, ...fields },
  });
}
