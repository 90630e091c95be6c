// The Wang sets of a tileset, from any version of Tiled. A Wang id has eight colour numbers: top, top right, right, and on
// clockwise. A side's label is the colour's name if it has just one, so that `--border Water` means what it says, and
// else its colours with slashes between.
import { InputError } from '../../../core/errors.ts';
import { quote } from '../../../core/phrases.ts';
import type { Locator } from '../../../core/stored.ts';
import type { Edges } from '../../rules/tile-set.ts';
import type { Tileset, WangSet } from './schema.ts';

export interface WangTile {
  id: number;
  edges: Edges;
  weight: number;
}

/** The label of a place that has no colour. */
export const UNSET = 'none';

/** A tileset's Wang sets. The terrains of Tiled before 1.5 are one of the corner kind. */
export function wangSetsOf({ wangsets, terrains, tiles }: Tileset): WangSet[] {
  const wangtiles = tiles.flatMap(({ id, terrain }) => {
    if (!terrain) return [];
    const [topLeft, topRight, bottomLeft, bottomRight] = terrain.map((index) => index + 1);
    return { tileid: id, wangid: [0, topRight, 0, bottomRight, 0, bottomLeft, 0, topLeft] };
  });
  const older: WangSet = {
    name: 'Terrains',
    type: 'corner',
    colors: terrains,
    cornercolors: [],
    edgecolors: [],
    wangtiles,
  };
  return [...wangsets, older].filter((wangSet) => wangSet.wangtiles.length > 0);
}

/** Puts the edge and corner colours of Tiled before 1.5 in one list. Those that share a name are one terrain. */
function withOneColourList(wangSet: WangSet): WangSet {
  const { edgecolors, cornercolors, wangtiles } = wangSet;
  if (edgecolors.length + cornercolors.length === 0) return wangSet;
  const colors = [...cornercolors];
  const edgeNumbers = edgecolors.map(
    (colour) => cornercolors.findIndex(({ name }) => name !== '' && name === colour.name) + 1 || colors.push(colour),
  );
  const renumbered = (colour: number, place: number) =>
    place % 2 === 0 ? (edgeNumbers[colour - 1] ?? colour) : colour;
  return {
    ...wangSet,
    type: edgecolors.length === 0 ? 'corner' : cornercolors.length === 0 ? 'edge' : 'mixed',
    colors,
    wangtiles: wangtiles.map(({ tileid, wangid }) => ({ tileid, wangid: wangid.map(renumbered) })),
  };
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

/** Some designers leave a side's middle unmarked where two terrains meet, and mark no middle apart from its corners. */
function hasIdleMiddles({ wangtiles }: WangSet): boolean {
  const sides = wangtiles.flatMap(({ wangid }) =>
    [0, 2, 4, 6].map((at) => [wangid[(at + 7) & 7], wangid[at], wangid[at + 1]]),
  );
  const isIdle = ([start, middle, end]: number[]) =>
    start && end && (middle === start || middle === end || (!middle && start !== end));
  return sides.some(([, middle]) => middle === 0) && sides.every(isIdle);
}

/** Which places of a side count, as steps from its middle. */
function stepsOf(wangSet: WangSet): number[] {
  const { type, wangtiles } = wangSet;
  const uses = (parity: number) =>
    wangtiles.some(({ wangid }) => wangid.some((at, index) => at && index % 2 === parity));
  const hasCorners = type !== 'edge' && uses(1);
  const hasEdges = type !== 'corner' && uses(0);
  if (!hasCorners) return hasEdges ? [0] : [];
  return hasEdges && !hasIdleMiddles(wangSet) ? [-1, 0, 1] : [-1, 1];
}

/** The terrains in groups, so that no tile has terrains of two groups. A map can then show only one group. */
export function terrainGroups(tiles: readonly Edges[]): string[][] {
  const groups = new Map<string, Set<string>>();
  for (const edges of tiles) {
    const terrains = edges.flatMap((label) => label.split('/'));
    const joined = new Set(terrains.flatMap((terrain) => [...(groups.get(terrain) ?? [terrain])]));
    for (const terrain of joined) groups.set(terrain, joined);
  }
  return [...new Set(groups.values())].map((group) => [...group]);
}

/**
 * Each side of an edge set is drawn by itself, so a tile weighs the product of its colours' probabilities. Corners come in
 * regions, whose sizes follow the weights of their plain tiles. So there a tile weighs its colours' geometric mean, and
 * tiles that are marked alike share that out: a terrain is no commoner for having more pictures.
 */
export function readWangTiles(given: WangSet, probabilityOf: (id: number) => number, at: Locator): WangTile[] {
  const wangSet = withOneColourList(given);
  const names = colourNames(wangSet);
  const steps = stepsOf(wangSet);
  const hasCorners = steps.length > 1;
  const tiles = new Map<number, WangTile>();
  wangSet.wangtiles.forEach(({ tileid: id, wangid }, index) => {
    const stranger = wangid.find((colour) => colour >= names.length);
    if (stranger !== undefined) {
      throw new InputError(
        `Tile ${id} has colour ${stranger}, but ${quote(wangSet.name)} has only ${names.length - 1}. Mark the tile again in Tiled.`,
        at(['wangtiles', index]),
      );
    }
    const used = wangid.filter((_, place) => steps.includes(place % 2));
    if (!used.some(Boolean)) return;
    const label = (side: number) => {
      const colours = steps.map((step) => names[wangid[(2 * side + step) & 7]]);
      return new Set(colours).size === 1 ? colours[0] : colours.join('/');
    };
    const product = used.reduce((all, colour) => all * (wangSet.colors[colour - 1]?.probability ?? 1), 1);
    const weight = (hasCorners ? product ** (1 / used.length) : product) * probabilityOf(id);
    tiles.set(id, { id, edges: [label(0), label(1), label(2), label(3)], weight });
  });
  const totals = new Map<string, number>();
  for (const { id, edges } of tiles.values())
    totals.set(String(edges), (totals.get(String(edges)) ?? 0) + probabilityOf(id));
  return [...tiles.values()].map((tile) => {
    const sharers = hasCorners ? Math.max(1, totals.get(String(tile.edges)) ?? 1) : 1;
    // Engines differ in the last digits of a root, and a seed must give one map on all of them.
    return { ...tile, weight: Number((tile.weight / sharers).toPrecision(6)) };
  });
}
