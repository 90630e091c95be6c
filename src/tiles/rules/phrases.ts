// Words for cells and edges, shared by faults, proofs and play so that all speak alike.
import { quote } from '../../core/words.ts';
import type { Point } from './layout.ts';
import { LABEL } from './sides.ts';
import type { TileSet } from './tile-set.ts';

const KINDS = new Map<string, string>(Object.entries(LABEL).map(([kind, label]) => [label, kind]));

export const cellName = ([x, y]: Point): string => `${x},${y}`;

/** Makes a function that names labels: `city` for C, unless the set has labels of its own, where C may be anything. */
export function labelNamer(set: TileSet): (label: string) => string {
  let isCarcassonne: boolean | undefined;
  return (label) => {
    isCarcassonne ??= set.tiles.every((tile) => tile.edges.every((edge) => KINDS.has(edge)));
    return (isCarcassonne && KINDS.get(label)) || quote(label);
  };
}
