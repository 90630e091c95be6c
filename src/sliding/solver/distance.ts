// Finds a board at an exact distance from the goal.
import type { Random } from '../../core/random.ts';
import { drive } from '../../core/search.ts';
import { formatSize, range, stepsBetween } from '../rules/position.ts';
import type { Budget } from './budget.ts';
import { listLayers, MOST_CELLS_LISTED, unpack } from './layers.ts';
import { LineEstimate } from './line-estimate.ts';
import { MOST_CELLS_PROVEN, type Planner } from './plan.ts';
import { goalOf, type Puzzle, type Shape, Walk } from './puzzle.ts';
import { walkOutward, wander } from './walks.ts';

/** The tiles of a board; or how far away the furthest can be, if that is not far enough; or undefined at a limit. */
export type Found = Uint16Array | { furthest: number } | undefined;

/** With the blank's home in a corner, as found by exhaustive searches (OEIS A151944). */
const FURTHEST: Record<string, number> = {
  '2x5': 55,
  '2x6': 80,
  '2x7': 108,
  '2x8': 140,
  '3x4': 53,
  '3x5': 84,
  '4x4': 80,
};

/** Enough to reach a new neighbourhood, and few enough to stay far from the goal. */
const MOST_MOVES_ASIDE = 16;
const MOST_WANDERS = 20;

function furthestPossible(shape: Shape): number {
  const { width, height, blank } = shape;
  // A reduction takes fewer than this for any board.
  const reduction = 8 * width * height * (width + height);
  return (FURTHEST[formatSize(shape)] ?? reduction) + stepsBetween(width, blank, 0);
}

function furthestOfWanders(puzzle: Puzzle, moves: number, count: number, random: Random): Puzzle {
  const ends = range(count).map(() => wander(puzzle, moves + random.below(MOST_MOVES_ASIDE), random));
  const estimates = ends.map((end) => new LineEstimate(end).value);
  return ends[estimates.indexOf(Math.max(...estimates))];
}

export function createDistanceFinder(plan: Planner) {
  const layersByShape = new Map<string, number[][]>();

  async function pickFromAll(shape: Shape, distance: number, random: Random, budget: Budget): Promise<Found> {
    const key = `${formatSize(shape)} ${shape.blank}`;
    const layers = layersByShape.get(key) ?? (await budget.waitFor(() => listed(shape, budget)));
    if (!layers) return undefined;
    layersByShape.set(key, layers);
    const layer = layers[distance];
    return layer ? unpack(layer[random.below(layer.length)], shape) : { furthest: layers.length - 1 };
  }

  /** Wanders until an optimal solution is long enough, then follows that to the distance. */
  async function climb(shape: Shape, distance: number, random: Random, budget: Budget): Promise<Found> {
    let [puzzle, reached] = [goalOf(shape), 0];
    for (let failures = 0, tries = 1; !budget.isSpent; failures++, tries++) {
      // The first tries give typical boards. A distance that they miss needs boards that look far.
      const next = furthestOfWanders(puzzle, distance - reached, Math.min(tries >> 2, MOST_WANDERS) + 1, random);
      const { best, isProven } = await plan(next, budget, {});
      if (!best || !isProven) break;
      if (best.length >= distance) return new Walk(next).play(best.subarray(0, best.length - distance)).tiles;
      // A step down now and then leads off a peak that is too low.
      if (best.length >= reached - Math.floor(failures / 16)) [puzzle, reached, failures] = [next, best.length, 0];
    }
    return undefined;
  }

  return async (shape: Shape, distance: number, random: Random, budget: Budget): Promise<Found> => {
    const cells = shape.width * shape.height;
    if (cells <= MOST_CELLS_LISTED) return pickFromAll(shape, distance, random, budget);
    if (distance > furthestPossible(shape)) return { furthest: furthestPossible(shape) };
    if (cells <= MOST_CELLS_PROVEN) return climb(shape, distance, random, budget);
    return budget.run(walkOutward(shape, distance, random));
  };
}

// Like a table, the list is made once and is not held against the limits.
const listed = async (shape: Shape, { options: { signal } }: Budget) =>
  (await drive(listLayers(shape), { signal })).value;
