// A Wang id has eight colour numbers: top, top right, right, and on clockwise. A side's label is the colour's name
// if it has just one, so that `--border Water` means what it says, and else its colours with slashes between.
import { InputError } from '../../../core/errors.ts';
import type { Locator } from '../../../core/stored.ts';
import { quote } from '../../../core/words.ts';
import type { Edges } from '../../rules/tile-set.ts';
import type { Tileset, WangSet } from './schema.ts';

export interface WangTile {
  id: number;
  edges: Edges;
  /** The product of its colours' probabilities, as Tiled's terrain brush takes it. */
  weight: number;
}

export const UNSET = 'none';

/** A tileset's Wang sets. The terrains of Tiled before 1.5 are one of the corner kind. */
export function wangSetsOf({ wangsets, terrains, tiles }: Tileset): WangSet[] {
  const wangtiles = tiles.flatMap(({ id, terrain }) => {
    if (!terrain) return [];
    const [topLeft, topRight, bottomLeft, bottomRight] = terrain.map((index) => index + 1);
    return { tileid: id, wangid: [0, topRight, 0, bottomRight, 0, bottomLeft, 0, topLeft] };
  });
  const older: WangSet = { name: 'Terrains', type: 'corner', colors: terrains, wangtiles };
  return [...wangsets, older].filter((wangSet) => wangSet.wangtiles.length > 0);
}

/** Tiled lets colours go without names or share one; labels can't. */
function colourNames({ colors }: WangSet): string[] {
  const taken = new Set<string>();
  const names = colors.map(({ name }, index) => {
    let unique = name.trim().replaceAll('/', '-') || `colour${index + 1}`;
    while (taken.has(unique) || unique === UNSET) unique += index + 1;
    taken.add(unique);
    return unique;
  });
  return [UNSET, ...names];
}

/** Which places of a side count, as steps from its middle. */
function stepsOf({ type, wangtiles }: WangSet): number[] {
  const uses = (parity: number) =>
    wangtiles.some(({ wangid }) => wangid.some((at, index) => at && index % 2 === parity));
  const hasCorners = type !== 'edge' && uses(1);
  const hasEdges = type !== 'corner' && uses(0);
  if (!hasCorners) return hasEdges ? [0] : [];
  return hasEdges ? [-1, 0, 1] : [-1, 1];
}

export function readWangTiles(wangSet: WangSet, at: Locator): WangTile[] {
  const names = colourNames(wangSet);
  const steps = stepsOf(wangSet);
  const tiles = new Map<number, WangTile>();
  wangSet.wangtiles.forEach(({ tileid: id, wangid }, index) => {
    const stranger = wangid.find((colour) => colour >= names.length);
    if (stranger !== undefined) {
      throw new InputError(
        `Tile ${id} has colour ${stranger}, but ${quote(wangSet.name)} has only ${names.length - 1}. Mark the tile again in Tiled.`,
        at(['wangtiles', index]),
      );
    }
    const used = wangid.filter((colour, place) => colour > 0 && steps.includes(place % 2));
    if (used.length === 0) return;
    const label = (side: number) => {
      const colours = steps.map((step) => names[wangid[(2 * side + step) & 7]]);
      return new Set(colours).size === 1 ? colours[0] : colours.join('/');
    };
    const weight = used.reduce((product, colour) => product * wangSet.colors[colour - 1].probability, 1);
    tiles.set(id, { id, edges: [label(0), label(1), label(2), label(3)], weight });
  });
  return [...tiles.values()];
}
