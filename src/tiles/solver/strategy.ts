// Which methods suit a problem.

import type { Problem } from './model/problem.ts';
import { sum } from './proofs/counts.ts';
import { linkedTypes } from './river/river.ts';
import { canScan } from './scan/scan-search.ts';
import { canSwap } from './swap/swap-board.ts';
import { findGrounds } from './terrain/grounds.ts';

/** On a board this small most cells touch, and such cells never swap. */
export const FEW_CELLS = 12;
/** With more types than this, listing those that fit each cell is slow. */
const MANY_TYPES = 256;
/** A network with no more than this part of the tiles is laid first. */
const SPARSE = 1 / 3;

export type MethodName = 'swap' | 'scan' | 'exact' | 'paint' | 'river';

/** Each method's part of the steps, beside the others'. The first is the most likely to win. */
type Shares = Partial<Record<MethodName, number>>;

/** How many pieces there are, on average, that fit a cell with some of its sides given. */
function expectedFits({ typeCount, turns, edges, mates, shares, most }: Problem, sides: number): number {
  const frequencies = new Float64Array(mates.length);
  let pieces = 0;
  for (let type = 0; type < typeCount; type++) {
    if (most[type] > 0) pieces += turns[type];
    for (let side = 0; side < 4; side++) frequencies[edges[type * 16 + side]] += shares[type] / 4;
  }
  let chance = 0;
  for (let label = 0; label < mates.length; label++) chance += frequencies[label] * frequencies[mates[label]];
  return pieces * chance ** sides;
}

/** Swaps need tiles that differ by one edge. Where those are rare, the set is a puzzle. */
function forCountedTiles(problem: Problem): Shares {
  if (problem.empty.length <= FEW_CELLS) return { exact: 1, swap: 1 };
  if (expectedFits(problem, 3) >= 1) return { swap: 4, scan: 3, exact: 1 };
  return { scan: 16, exact: 1, swap: expectedFits(problem, 2) >= 3 ? 3 : 0.2 };
}

/** The scan pays no heed to weights, so it is the last resort. */
function forUnlimitedTiles(problem: Problem): Shares {
  const isVaried = problem.typeCount > MANY_TYPES && expectedFits(problem, 4) > 3 && !findGrounds(problem);
  return isVaried ? { swap: 3, exact: 1 } : { paint: 4, exact: 1, swap: 1, scan: 0.5 };
}

function chooseShares(problem: Problem): Shares {
  const { layout, most, shares } = problem;
  const isUnlimited = (type: number) => layout.set.tiles[type].count === undefined && most[type] > 0;
  const usual = most.some((_, type) => isUnlimited(type)) ? forUnlimitedTiles(problem) : forCountedTiles(problem);
  const linked = layout.rules.connected === null ? [] : linkedTypes(problem);
  if (linked.length === 0 || sum(linked.map((type) => shares[type])) > SPARSE || findGrounds(problem)) return usual;
  return linked.every(isUnlimited) ? { ...usual, river: 4 } : { river: 6, ...usual };
}

export function chooseMethods(problem: Problem): [name: MethodName, share: number][] {
  const shares = chooseShares(problem);
  if (!canSwap(problem)) delete shares.swap;
  if (!canScan(problem)) delete shares.scan;
  return Object.entries(shares) as [MethodName, number][];
}
