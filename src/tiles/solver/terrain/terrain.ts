// Plans which terrain, such as grass or water, each corner of the board should have. Tiles drawn by weight alone make
// speckle; drawn to this plan they make lakes and fields. Each terrain has a height field of value noise, and the
// highest takes the corner. The plan only weighs the pieces and forbids none, so it never makes a board impossible. A
// corner is numbered as the cell whose top left it is.
import { mix32 } from '../../../core/random.ts';
import type { Bias } from '../exact/backtracker.ts';
import type { Xorshift } from '../model/method.ts';
import type { Problem } from '../model/problem.ts';
import { ANY, OUTSIDE, sum } from '../model/problem.ts';

const NO_TERRAIN = -1;

export interface Terrains {
  /** For each terrain, the share of the tiles that show nothing else. */
  readonly weights: readonly number[];
  /** By `label * 2`, the terrain at a side's clockwise start, and after it that at its end; or `NO_TERRAIN`. */
  readonly atEnds: Int16Array;
  /** By two terrains, whether some tile shows both. */
  readonly meet: readonly (readonly boolean[])[];
}

/** With more than this, a set is a puzzle and not a landscape. */
const MOST_TERRAINS = 64;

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

/** Nothing, unless at least two terrains have tiles of their own and a tile on which they meet another. */
export function findTerrains(problem: Problem): Terrains | undefined {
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
  const terrains = [...plainShares.keys()].filter((terrain) => mixed.has(terrain));
  if (terrains.length < 2 || terrains.length > MOST_TERRAINS) return undefined;
  const meet = terrains.map(() => terrains.map(() => false));
  for (const corners of mixtures) {
    const present = corners.map((corner) => terrains.indexOf(corner)).filter((terrain) => terrain !== NO_TERRAIN);
    for (const first of present) for (const second of present) meet[first][second] = true;
  }
  return {
    weights: terrains.map((terrain) => plainShares.get(terrain) as number),
    atEnds: Int16Array.from(classes, (root) => terrains.indexOf(root)),
    meet,
  };
}

/** The usual width of a region, in cells, on a small board and on a large one. */
const SMALLEST_SCALE = 3;
const LARGEST_SCALE = 20;
/** A third terrain separates two that no tile joins, where their heights are closer than this many cells' rise. */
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

/** For each corner, the terrain of the nearest pinned tile or border, and how far off that is. */
function spreadGivenTerrain({ given, edges, around, border, stride }: Problem, { atEnds }: Terrains, reach: number) {
  const nearest = new Int16Array(given.length).fill(NO_TERRAIN);
  const distances = new Uint8Array(given.length);
  const queue: number[] = [];
  const claim = (corner: number, terrain: number, distance: number) => {
    if (terrain === NO_TERRAIN || nearest[corner] !== NO_TERRAIN) return;
    nearest[corner] = terrain;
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

class HeightField {
  readonly #terrains: Terrains;
  readonly #stride: number;
  readonly #scale: number;
  readonly #seeds: number[];
  readonly #offsets: number[];
  readonly #reach: number;
  readonly #given: ReturnType<typeof spreadGivenTerrain>;

  constructor(problem: Problem, terrains: Terrains, random: Xorshift) {
    const { width, height } = problem.layout;
    this.#terrains = terrains;
    this.#stride = problem.stride;
    this.#scale = Math.min(LARGEST_SCALE, Math.max(SMALLEST_SCALE, 1.6 * Math.sqrt(Math.sqrt(width * height))));
    this.#seeds = terrains.weights.map(() => random.next());
    this.#offsets = terrains.weights.map(() => 0);
    this.#reach = Math.ceil(this.#scale / 2);
    this.#given = spreadGivenTerrain(problem, terrains, this.#reach);
  }

  /** A pinned tile or a border raises its own terrain nearby, so that the plan continues it. */
  heightsAt(corner: number): number[] {
    // The grid is tilted, so that no coast follows a row or a column for long.
    const column = (corner % this.#stride) / this.#scale;
    const row = Math.floor(corner / this.#stride) / this.#scale;
    const [x, y] = [0.8 * column + 0.6 * row, 0.8 * row - 0.6 * column];
    const { nearest, distances } = this.#given;
    return this.#seeds.map((seed, terrain) => {
      const pull = nearest[corner] === terrain ? 1 - distances[corner] / this.#reach : 0;
      return (
        valueNoise(seed, x + terrain * 0.37, y + terrain * 0.61) + 0.35 * valueNoise(~seed, 2.3 * y, 2.3 * x) + pull
      );
    });
  }

  terrainFor(heights: number[]): number {
    const { meet } = this.#terrains;
    const offsets = this.#offsets;
    const best = this.#highestOf(heights);
    const shore = heights[best] + offsets[best] - MARGIN_CELLS / this.#scale;
    const rival = heights.findIndex((height, terrain) => !meet[best][terrain] && height + offsets[terrain] > shore);
    const between = rival < 0 ? -1 : meet[best].findIndex((meets, terrain) => meets && meet[rival][terrain]);
    return between < 0 ? best : between;
  }

  #highestOf(heights: number[]): number {
    const offsets = this.#offsets;
    let best = 0;
    for (let terrain = 1; terrain < heights.length; terrain++) {
      if (heights[terrain] + offsets[terrain] > heights[best] + offsets[best]) best = terrain;
    }
    return best;
  }

  /** Raises and lowers the terrains until each is the highest in about its share of some cells. */
  balance(cells: number[]): void {
    const { weights } = this.#terrains;
    const samples = cells.map((cell) => this.heightsAt(cell));
    for (let round = 0; round < BALANCING_ROUNDS; round++) {
      const covered = weights.map(() => 0);
      for (const heights of samples) covered[this.#highestOf(heights)]++;
      weights.forEach((weight, terrain) => {
        const wanted = (weight / sum(weights)) * samples.length + 1;
        this.#offsets[terrain] += (0.2 * (wanted - covered[terrain] - 1)) / (wanted + covered[terrain] + 1);
      });
    }
  }
}

/** Nothing, unless the set has terrains. */
export function planTerrain(problem: Problem, random: Xorshift): Bias | undefined {
  const terrains = findTerrains(problem);
  if (!terrains) return undefined;
  const { empty, edges, stride, given } = problem;
  const field = new HeightField(problem, terrains, random);
  const sample = () => empty[random.next() % empty.length];
  field.balance(empty.length <= SAMPLES ? [...empty] : Array.from({ length: SAMPLES }, sample));
  // Corners are planned as they are asked for, which keeps that work inside the search's short steps.
  const plan = new Int16Array(given.length).fill(NO_TERRAIN);
  const corners = [0, 1, stride + 1, stride];
  return (piece, cell) => {
    let strays = 0;
    for (let side = 0; side < 4; side++) {
      const corner = cell + corners[side];
      if (plan[corner] === NO_TERRAIN) plan[corner] = field.terrainFor(field.heightsAt(corner));
      if (plan[corner] !== terrains.atEnds[edges[piece * 4 + side] * 2]) strays++;
    }
    return BY_STRAY_CORNERS[strays];
  };
}
