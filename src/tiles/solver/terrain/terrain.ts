// A plan of which ground each corner of the board should have. Tiles drawn by weight alone make speckle; drawn to this
// plan they make lakes and fields. Each ground has a smooth random height, and the highest takes the corner.
// A corner is numbered as the cell whose top left it is.
import { mix32 } from '../../../core/random.ts';
import type { Favour } from '../exact/preference.ts';
import type { Dice } from '../model/dice.ts';
import { ANY, OUTSIDE, type Problem } from '../model/problem.ts';
import { sum } from '../proofs/counts.ts';
import { findGrounds, type Grounds, NO_GROUND } from './grounds.ts';

/** The usual width of a region, in cells, on a small board and on a large one. */
const SMALLEST_SCALE = 3;
const LARGEST_SCALE = 20;
/** Two grounds that no tile joins are parted by a third, where their heights are closer than this many cells' rise. */
const MARGIN_CELLS = 1.4;
const SAMPLES = 1500;
const BALANCING_ROUNDS = 16;
/** By how many of a piece's corners differ from the plan. Steep enough to outweigh a rare tile's weight. */
const BY_STRAY_CORNERS = [1, 1e-7, 1e-14, 1e-21, 1e-28];

/** Random heights from 0 to 1 at whole coordinates, and smooth between them. */
function valueNoise(seed: number, x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const heightAt = (column: number, row: number) => (mix32(mix32(seed + column) + row) >>> 8) / 2 ** 24;
  const blend = (from: number, to: number, part: number) => from + (to - from) * part * part * (3 - 2 * part);
  const upper = blend(heightAt(left, top), heightAt(left + 1, top), x - left);
  const lower = blend(heightAt(left, top + 1), heightAt(left + 1, top + 1), x - left);
  return blend(upper, lower, y - top);
}

/** For each corner, the ground of the nearest pinned tile or border, and how far off that is. */
function spreadGivenGround({ given, edges, around, border, stride }: Problem, { atEnds }: Grounds, reach: number) {
  const nearest = new Int16Array(given.length).fill(NO_GROUND);
  const distances = new Uint8Array(given.length);
  const queue: number[] = [];
  const claim = (corner: number, ground: number, distance: number) => {
    if (ground === NO_GROUND || nearest[corner] !== NO_GROUND) return;
    nearest[corner] = ground;
    distances[corner] = distance;
    queue.push(corner);
  };
  const corners = [0, 1, stride + 1, stride];
  given.forEach((piece, cell) => {
    for (let side = 0; side < 4 && piece !== OUTSIDE; side++) {
      if (piece >= 0) claim(cell + corners[side], atEnds[edges[piece * 4 + side] * 2], 0);
      else if (border !== ANY && given[cell + around[side]] === OUTSIDE)
        claim(cell + corners[side], atEnds[border * 2], 0);
    }
  });
  for (const corner of queue) {
    const isInFrame = corner < stride || corner % stride === 0;
    for (let side = 0; side < 4 && distances[corner] < reach && !isInFrame; side++) {
      claim(corner + around[side], nearest[corner], distances[corner] + 1);
    }
  }
  return { nearest, distances };
}

class Landscape {
  readonly #grounds: Grounds;
  readonly #stride: number;
  readonly #scale: number;
  readonly #seeds: number[];
  readonly #lifts: number[];
  readonly #reach: number;
  readonly #given: ReturnType<typeof spreadGivenGround>;

  constructor(problem: Problem, grounds: Grounds, dice: Dice) {
    const { width, height } = problem.layout;
    this.#grounds = grounds;
    this.#stride = problem.stride;
    this.#scale = Math.min(LARGEST_SCALE, Math.max(SMALLEST_SCALE, 1.6 * Math.sqrt(Math.sqrt(width * height))));
    this.#seeds = grounds.weights.map(() => dice.roll());
    this.#lifts = grounds.weights.map(() => 0);
    this.#reach = Math.ceil(this.#scale / 2);
    this.#given = spreadGivenGround(problem, grounds, this.#reach);
  }

  /** What is painted already raises its own ground nearby, so that the plan carries it on. */
  heightsAt(corner: number): number[] {
    // The grid is tilted, so that no coast follows a row or a column for long.
    const column = (corner % this.#stride) / this.#scale;
    const row = Math.floor(corner / this.#stride) / this.#scale;
    const [x, y] = [0.8 * column + 0.6 * row, 0.8 * row - 0.6 * column];
    const { nearest, distances } = this.#given;
    return this.#seeds.map((seed, ground) => {
      const pull = nearest[corner] === ground ? 1 - distances[corner] / this.#reach : 0;
      return valueNoise(seed, x + ground * 0.37, y + ground * 0.61) + 0.35 * valueNoise(~seed, 2.3 * y, 2.3 * x) + pull;
    });
  }

  groundFor(heights: number[]): number {
    const { meet } = this.#grounds;
    const lifts = this.#lifts;
    const best = this.#highestOf(heights);
    const shore = heights[best] + lifts[best] - MARGIN_CELLS / this.#scale;
    const rival = heights.findIndex((height, ground) => !meet[best][ground] && height + lifts[ground] > shore);
    const between = rival < 0 ? -1 : meet[best].findIndex((meets, ground) => meets && meet[rival][ground]);
    return between < 0 ? best : between;
  }

  #highestOf(heights: number[]): number {
    const lifts = this.#lifts;
    let best = 0;
    for (let ground = 1; ground < heights.length; ground++) {
      if (heights[ground] + lifts[ground] > heights[best] + lifts[best]) best = ground;
    }
    return best;
  }

  /** Raises and lowers the grounds until each is the highest in about its share of some cells. */
  balance(cells: number[]): void {
    const { weights } = this.#grounds;
    const samples = cells.map((cell) => this.heightsAt(cell));
    for (let round = 0; round < BALANCING_ROUNDS; round++) {
      const covered = weights.map(() => 0);
      for (const heights of samples) covered[this.#highestOf(heights)]++;
      weights.forEach((weight, ground) => {
        const wanted = (weight / sum(weights)) * samples.length + 1;
        this.#lifts[ground] += (0.2 * (wanted - covered[ground] - 1)) / (wanted + covered[ground] + 1);
      });
    }
  }
}

/** Nothing, unless the set has kinds of ground. */
export function planTerrain(problem: Problem, dice: Dice): Favour | undefined {
  const grounds = findGrounds(problem);
  if (!grounds) return undefined;
  const { empty, edges, stride, given } = problem;
  const landscape = new Landscape(problem, grounds, dice);
  const sample = () => empty[dice.roll() % empty.length];
  landscape.balance(empty.length <= SAMPLES ? [...empty] : Array.from({ length: SAMPLES }, sample));
  // Corners are planned as they are asked for, which keeps that work inside the search's short steps.
  const plan = new Int16Array(given.length).fill(NO_GROUND);
  const corners = [0, 1, stride + 1, stride];
  return (piece, cell) => {
    let strays = 0;
    for (let side = 0; side < 4; side++) {
      const corner = cell + corners[side];
      if (plan[corner] === NO_GROUND) plan[corner] = landscape.groundFor(landscape.heightsAt(corner));
      if (plan[corner] !== grounds.atEnds[edges[piece * 4 + side] * 2]) strays++;
    }
    return BY_STRAY_CORNERS[strays];
  };
}
