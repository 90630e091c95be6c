// Finds the kinds of ground in a terrain set, such as grass and water, from its labels alone. Each label has two ends.
// Where two sides of a tile meet, their ends are one corner, and so are the opposite ends of two mates. In most sets
// that makes all corners alike; in a corner Wang set it leaves one class for each kind of ground.
import type { Problem } from '../model/problem.ts';

export const NO_GROUND = -1;

export interface Grounds {
  /** For each ground, the share of the tiles that show nothing else. */
  readonly weights: readonly number[];
  /** By `label * 2`, the ground at a side's clockwise start, and after it that at its end; or `NO_GROUND`. */
  readonly atEnds: Int16Array;
  /** By two grounds, whether some tile shows both. */
  readonly meet: readonly (readonly boolean[])[];
}

/** With more than this, a set is a puzzle and not a landscape. */
const MOST_GROUNDS = 64;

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

/** Nothing, unless at least two grounds have tiles of their own and a tile on which they meet another. */
export function findGrounds(problem: Problem): Grounds | undefined {
  const classes = classifyEnds(problem);
  const cornersOf = (type: number) => [0, 1, 2, 3].map((side) => classes[problem.edges[type * 16 + side] * 2]);
  const plainShares = new Map<number, number>();
  const mixtures: number[][] = [];
  problem.shares.forEach((share, type) => {
    const corners = [...new Set(cornersOf(type))];
    if (share === 0) return;
    if (corners.length > 1) mixtures.push(corners);
    else plainShares.set(corners[0], (plainShares.get(corners[0]) ?? 0) + share);
  });
  const mixed = new Set(mixtures.flat());
  const grounds = [...plainShares.keys()].filter((ground) => mixed.has(ground));
  if (grounds.length < 2 || grounds.length > MOST_GROUNDS) return undefined;
  const meet = grounds.map(() => grounds.map(() => false));
  for (const corners of mixtures) {
    const present = corners.map((corner) => grounds.indexOf(corner)).filter((ground) => ground !== NO_GROUND);
    for (const first of present) for (const second of present) meet[first][second] = true;
  }
  return {
    weights: grounds.map((ground) => plainShares.get(ground) as number),
    atEnds: Int16Array.from(classes, (root) => grounds.indexOf(root)),
    meet,
  };
}
