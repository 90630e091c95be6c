// Finds the terrains of a set, such as grass and water, from its labels: which one each corner of a piece has, and
// which four of them some piece shows together.
import type { Problem } from '../model/problem.ts';

export const NO_TERRAIN = -1;

export interface Terrains {
  /** For each terrain, the share of the tiles that show nothing else. */
  readonly weights: readonly number[];
  /** By `label * 2`, the terrain at a side's clockwise start, and after it that at its end; or `NO_TERRAIN`. */
  readonly atEnds: Int16Array;
  /** By piece, a bit for each side that a path crosses, such as a fence through grass. */
  readonly paths: Uint8Array;
  /** By piece, whether such a path is a thin strip of a terrain, as in a blob set, and not a thing of its own. */
  readonly isStrip: readonly boolean[];
  /** The terrains at the corners of the pieces, clockwise from the top left, by their `patternOf`. */
  readonly patterns: ReadonlyMap<number, readonly number[]>;
}

/** With more than this, a set is a puzzle and not a landscape. */
const MOST_TERRAINS = 64;

export const patternOf = (corners: readonly number[]): number =>
  corners.reduce((pattern, terrain) => pattern * MOST_TERRAINS + terrain, 0);

/**
 * Union-find over the two ends of each label. Where two sides of a tile meet, their ends are one corner, and so are the
 * opposite ends of two mates. In most sets that leaves one class; in a corner Wang set, one for each terrain.
 */
function classifyEnds({ mates, edges, typeCount }: Problem): Int32Array {
  const parents = Int32Array.from({ length: mates.length * 2 }, (_, end) => end);
  const rootOf = (end: number): number => {
    let root = end;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  };
  const join = (first: number, second: number) => {
    parents[rootOf(first)] = rootOf(second);
  };
  for (let label = 0; label < mates.length; label++) join(label * 2, mates[label] * 2 + 1);
  for (let type = 0; type < typeCount; type++) {
    for (let side = 0; side < 4; side++) join(edges[type * 16 + side] * 2 + 1, edges[type * 16 + ((side + 1) & 3)] * 2);
  }
  return parents.map((_, end) => rootOf(end));
}

/**
 * A side of a mixed Wang set has a middle too, as in `Grass/Water/Grass`. Of the sides with one terrain at both ends, one
 * is its plain ground: the one that is named after it, or else the commonest. A path crosses each of the others.
 */
function findPaths({ labels, edges, shares }: Problem, classes: Int32Array): Uint8Array {
  const hasMiddle = labels.map((label) => label.split('/').length === 3);
  const isWithin = (label: number) => classes[label * 2] === classes[label * 2 + 1];
  const uses = labels.map((_, label) => (hasMiddle[label] ? 0 : Infinity));
  shares.forEach((share, type) => {
    for (let side = 0; side < 4; side++) uses[edges[type * 16 + side]] += share;
  });
  const grounds = new Map<number, number>();
  uses.forEach((count, label) => {
    const ground = grounds.get(classes[label * 2]);
    if (isWithin(label) && (ground === undefined || count > uses[ground])) grounds.set(classes[label * 2], label);
  });
  const paths = new Uint8Array(edges.length / 4);
  edges.forEach((label, at) => {
    if (hasMiddle[label] && isWithin(label) && grounds.get(classes[label * 2]) !== label)
      paths[at >> 2] |= 1 << (at & 3);
  });
  return paths;
}

/** Nothing, unless at least two terrains have tiles of their own and a tile on which they meet another. */
export function findTerrains(problem: Problem): Terrains | undefined {
  const { labels, edges, shares, turns } = problem;
  if (!problem.pairs.isOneToOne) return undefined;
  const classes = classifyEnds(problem);
  const paths = findPaths(problem, classes);
  const cornersOf = (piece: number) => [0, 1, 2, 3].map((side) => classes[edges[piece * 4 + side] * 2]);
  const types = [...shares.keys()].filter((type) => shares[type] > 0);
  const plainShares = new Map<number, number>();
  const mixed = new Set<number>();
  for (const type of types) {
    const corners = cornersOf(type * 4);
    if (new Set(corners).size > 1) for (const corner of corners) mixed.add(corner);
    else if (paths[type * 4] === 0) plainShares.set(corners[0], (plainShares.get(corners[0]) ?? 0) + shares[type]);
  }
  const terrains = [...plainShares.keys()].filter((terrain) => mixed.has(terrain));
  if (terrains.length < 2 || terrains.length > MOST_TERRAINS) return undefined;

  const patterns = new Map<number, number[]>();
  for (const type of types) {
    for (let piece = type * 4; piece < type * 4 + turns[type]; piece++) {
      const corners = cornersOf(piece).map((corner) => terrains.indexOf(corner));
      if (!corners.includes(NO_TERRAIN)) patterns.set(patternOf(corners), corners);
    }
  }
  const names = new Set(labels.filter((_, label) => terrains.includes(classes[label * 2])));
  const hasStrip = (piece: number, side: number) =>
    (paths[piece] >> side) & 1 && names.has(labels[edges[piece * 4 + side]].split('/')[1]);
  return {
    weights: terrains.map((terrain) => plainShares.get(terrain) as number),
    atEnds: Int16Array.from(classes, (root) => terrains.indexOf(root)),
    paths,
    isStrip: Array.from(paths, (_, piece) => [0, 1, 2, 3].some((side) => hasStrip(piece, side))),
    patterns,
  };
}
