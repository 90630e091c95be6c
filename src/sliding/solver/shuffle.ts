// Finds a board at an exact distance from the goal, by one of three methods. Up to 9 cells, it lists every position by
// distance and picks one. Up to 16, it climbs by random walks that are measured with the optimal solver. On larger
// boards, it walks so that a lower bound proves the distance.
import type { Random } from '../../core/random.ts';
import { drive, type Search } from '../../core/search.ts';
import { formatSize, range, stepsBetween } from '../rules/position.ts';
import type { Budget } from './budget.ts';
import { LinearConflict } from './linear-conflict.ts';
import { MOST_CELLS_PROVEN, type Planner } from './portfolio.ts';
import { goalOf, NO_CELL, neighboursOf, type Puzzle, type Shape, Walk } from './puzzle.ts';

/** 181,440 positions. */
const MOST_CELLS_LISTED = 9;

const STEPS_A_CHECKPOINT = 10_000;

/** A position is packed as a digit in base 9 for each cell. */
const PLACE_VALUES = Int32Array.from({ length: MOST_CELLS_LISTED }, (_, cell) => MOST_CELLS_LISTED ** cell);
const tileAt = (packed: number, cell: number) => Math.floor(packed / PLACE_VALUES[cell]) % MOST_CELLS_LISTED;

const unpack = (packed: number, { width, height }: Shape): Uint16Array =>
  new Uint16Array(width * height).map((_, cell) => tileAt(packed, cell));

/** Every position, by distance: a breadth-first search. By parity, a move leads only to the layer before or after. */
function* listLayers(shape: Shape): Search<never, number[][]> {
  const neighbours = neighboursOf(shape);
  const goal = PLACE_VALUES.subarray(0, shape.width * shape.height).reduce((sum, value, cell) => sum + value * cell, 0);
  const layers: number[][] = [];
  let steps = 0;
  for (let before = new Set<number>(), layer = new Set([goal]); layer.size > 0; ) {
    const after = new Set<number>();
    for (const packed of layer) {
      let blankCell = 0;
      while (tileAt(packed, blankCell) !== shape.blank) blankCell++;
      for (let direction = 0; direction < 4; direction++) {
        const cell = neighbours[blankCell * 4 + direction];
        if (cell === NO_CELL) continue;
        const moved = packed + (tileAt(packed, cell) - shape.blank) * (PLACE_VALUES[blankCell] - PLACE_VALUES[cell]);
        if (!before.has(moved)) after.add(moved);
      }
      if (++steps % STEPS_A_CHECKPOINT === 0) yield { steps: STEPS_A_CHECKPOINT };
    }
    layers.push([...layer]);
    [before, layer] = [layer, after];
  }
  return layers;
}

/** An outward walk that has got no further for this many steps is in a dead end. */
const STEPS_BEFORE_RETREAT = 300;

/** Makes moves at random, but never one that undoes the last. */
export function randomWalk(puzzle: Puzzle, moves: number, random: Random): Puzzle {
  const neighbours = neighboursOf(puzzle);
  const walk = new Walk(puzzle);
  for (let cameFrom = NO_CELL; walk.length < moves; ) {
    const cell = neighbours[walk.blankCell * 4 + random.below(4)];
    if (cell === NO_CELL || cell === cameFrom) continue;
    cameFrom = walk.blankCell;
    walk.step(cell);
  }
  return { ...puzzle, tiles: walk.tiles };
}

/**
 * A random walk from the goal in which every move raises the linear-conflict bound, with backtracking. After n such
 * moves the board is at least n from the goal, by the bound, and at most n, by the walk. Returns the board's tiles.
 */
function* walkOutward(shape: Shape, distance: number, random: Random): Search<never, Uint16Array> {
  const board = new LinearConflict(goalOf(shape));
  const neighbours = neighboursOf(shape);
  const trail: { from: number; firstDirection: number; tried: number }[] = [];
  let [firstDirection, tried] = [random.below(4), 0];
  let record = { length: 0, step: 0 };
  for (let step = 1; trail.length < distance; step++) {
    if (step % STEPS_A_CHECKPOINT === 0) yield { steps: STEPS_A_CHECKPOINT };
    if (trail.length > record.length) record = { length: trail.length, step };
    if (step > record.step + STEPS_BEFORE_RETREAT) {
      // A dead end may be of any size, so a retreat twice as long is made half as often.
      const retreat = Math.min(trail.length, Math.floor(8 / (1 - random.fraction())));
      for (const { from } of trail.splice(trail.length - retreat).reverse()) board.step(from);
      [firstDirection, tried, record] = [random.below(4), 0, { length: trail.length, step }];
    } else if (tried === 4) {
      const last = trail.pop();
      if (last) board.step(last.from);
      ({ firstDirection, tried } = last ?? { firstDirection, tried: 0 });
    } else {
      const from = board.blankCell;
      const cell = neighbours[from * 4 + ((firstDirection + tried++) % 4)];
      if (cell === NO_CELL) continue;
      board.step(cell);
      if (board.value <= trail.length) board.step(from);
      else {
        trail.push({ from, firstDirection, tried });
        [firstDirection, tried] = [random.bits() & 3, 0];
      }
    }
  }
  return board.tiles;
}

/** The tiles of a board; or how far away the furthest can be, if that is not far enough; or undefined at a limit. */
type Found = Uint16Array | { furthest: number } | undefined;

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

/** Added to a walk: enough to reach different boards, and too few to undo much of the distance. */
const MOST_EXTRA_MOVES = 16;
const MOST_WALKS = 20;

function furthestPossible(shape: Shape): number {
  const { width, height, blank } = shape;
  // A reduction takes fewer than this for any board.
  const reduction = 8 * width * height * (width + height);
  return (FURTHEST[formatSize(shape)] ?? reduction) + stepsBetween(width, blank, 0);
}

function furthestOfWalks(puzzle: Puzzle, moves: number, count: number, random: Random): Puzzle {
  const ends = range(count).map(() => randomWalk(puzzle, moves + random.below(MOST_EXTRA_MOVES), random));
  const estimates = ends.map((end) => new LinearConflict(end).value);
  return ends[estimates.indexOf(Math.max(...estimates))];
}

export function createDistanceFinder(plan: Planner) {
  const layersByShape = new Map<string, number[][]>();

  async function pickFromAll(shape: Shape, distance: number, random: Random, budget: Budget): Promise<Found> {
    const key = `${formatSize(shape)} ${shape.blank}`;
    // Like a table, the list is made once and is not held against the limits.
    const list = async () => (await drive(listLayers(shape), { signal: budget.options.signal })).value;
    const layers = layersByShape.get(key) ?? (await budget.waitFor(list));
    if (!layers) return undefined;
    layersByShape.set(key, layers);
    const layer = layers[distance];
    return layer ? unpack(layer[random.below(layer.length)], shape) : { furthest: layers.length - 1 };
  }

  /**
   * Hill climbing: makes random walks until a board's optimal solution is long enough, then plays that solution until
   * `distance` moves are left. The rest of an optimal solution is optimal too, so the distance is exact.
   */
  async function climb(shape: Shape, distance: number, random: Random, budget: Budget): Promise<Found> {
    let [puzzle, reached] = [goalOf(shape), 0];
    for (let failures = 0, tries = 1; !budget.isSpent; failures++, tries++) {
      // The first tries take one walk, for a typical board. Later ones take the best of several, by its lower bound.
      const next = furthestOfWalks(puzzle, distance - reached, Math.min(tries >> 2, MOST_WALKS) + 1, random);
      const { best, isProven } = await plan(next, budget, {});
      if (!best || !isProven) break;
      if (best.length >= distance) return new Walk(next).play(best.subarray(0, best.length - distance)).tiles;
      // After many failures a nearer board is accepted, to escape a local maximum.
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
