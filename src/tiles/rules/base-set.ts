import data from './base-set.json' with { type: 'json' };
import type { TileSet } from './tile-set.ts';

/** The 72 tiles of Carcassonne's base game, with the challenge's three spacing rules. */
export const baseSet: TileSet = {
  name: data.name,
  start: data.start,
  apart: data.apart,
  tiles: data.tiles.map(({ edges, ...tile }) => ({ ...tile, edges: [edges[0], edges[1], edges[2], edges[3]] })),
};
