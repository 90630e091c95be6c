// A height field of value noise for each terrain. The highest takes a corner, which makes lakes and fields.
import { mix32 } from '../../../core/random.ts';
import type { Xorshift } from '../model/method.ts';
import { sum } from '../model/problem.ts';

/** The corners of a board's cells, row by row. Where the board wraps, the last column or row is the first again. */
export class Corners {
  readonly width: number;
  readonly height: number;
  readonly columns: number;
  readonly rows: number;
  readonly count: number;

  constructor(width: number, height: number, wrapsAcross: boolean, wrapsDown: boolean) {
    [this.width, this.height] = [width, height];
    [this.columns, this.rows] = [wrapsAcross ? width : width + 1, wrapsDown ? height : height + 1];
    this.count = this.columns * this.rows;
  }

  /** The corner of a cell at which one of its sides starts, going clockwise. */
  before(x: number, y: number, side: number): number {
    return ((y + (side >> 1)) % this.rows) * this.columns + ((x + (((side + 1) >> 1) & 1)) % this.columns);
  }

  /** The cells that have this corner. */
  cellsAt(corner: number): [x: number, y: number][] {
    const { width, height, columns, rows } = this;
    const [x, y] = [corner % columns, Math.floor(corner / columns)];
    const across = [x, (x + columns - 1) % columns].filter((column) => column < width);
    const down = [y, (y + rows - 1) % rows].filter((row) => row < height);
    return down.flatMap((row) => across.map((column): [number, number] => [column, row]));
  }
}

/** The usual width of a region, in cells, on a small board and on a large one. */
const SMALLEST_SCALE = 3;
const LARGEST_SCALE = 20;
const SAMPLES = 1500;
const BALANCING_ROUNDS = 24;

const latticeHeight = (seed: number, column: number, row: number) =>
  (mix32(mix32(seed + column) + row) >>> 8) / 2 ** 24;
const blend = (from: number, to: number, part: number) => from + (to - from) * part * part * (3 - 2 * part);

/** Random heights from 0 to 1 at whole coordinates, and smooth between them. */
function valueNoise(seed: number, x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const upper = blend(latticeHeight(seed, left, top), latticeHeight(seed, left + 1, top), x - left);
  const lower = blend(latticeHeight(seed, left, top + 1), latticeHeight(seed, left + 1, top + 1), x - left);
  return blend(upper, lower, y - top);
}

/** For each corner, the nearest terrain that is given, and how far off that is. */
function spread(corners: Corners, given: ReadonlyMap<number, number>, reach: number) {
  const nearest = new Int16Array(corners.count).fill(-1);
  const distances = new Uint8Array(corners.count);
  for (const [corner, terrain] of given) nearest[corner] = terrain;
  const queue = [...given.keys()];
  for (const corner of queue) {
    if (distances[corner] === reach) break;
    for (const [x, y] of corners.cellsAt(corner)) {
      for (let side = 0; side < 4; side++) {
        const next = corners.before(x, y, side);
        if (nearest[next] >= 0) continue;
        nearest[next] = nearest[corner];
        distances[next] = distances[corner] + 1;
        queue.push(next);
      }
    }
  }
  return { nearest, distances };
}

export class HeightField {
  readonly #corners: Corners;
  readonly #scale: number;
  readonly #seeds: number[];
  readonly #offsets: number[];
  readonly #reach: number;
  readonly #given: ReturnType<typeof spread>;

  /** Each terrain is the highest at about its share of the corners. `given` has those that are settled already. */
  constructor(corners: Corners, weights: readonly number[], given: ReadonlyMap<number, number>, random: Xorshift) {
    this.#corners = corners;
    this.#scale = Math.min(LARGEST_SCALE, Math.max(SMALLEST_SCALE, 1.6 * Math.sqrt(Math.sqrt(corners.count))));
    this.#seeds = weights.map(() => random.next());
    this.#offsets = weights.map((weight) => (weight > 0 ? 0 : -Infinity));
    this.#reach = Math.ceil(this.#scale / 2);
    this.#given = spread(corners, given, this.#reach);
    const open = [...Array(corners.count).keys()].filter((corner) => !given.has(corner));
    const sample = () => open[random.next() % open.length];
    this.#balance(open.length <= SAMPLES ? open : Array.from({ length: SAMPLES }, sample), weights);
  }

  terrainAt(corner: number): number {
    return this.#highestOf(this.#heightsAt(corner));
  }

  /** A pinned tile or a border raises its own terrain nearby, so that the plan continues it. */
  #heightsAt(corner: number): number[] {
    const { columns, rows, height } = this.#corners;
    const [x, y] = [corner % columns, Math.floor(corner / columns)];
    const { nearest, distances } = this.#given;
    const fade = rows === height ? this.#fade(y, height) : 0;
    return this.#seeds.map((_, terrain) => {
      const here = this.#alongRow(terrain, x, y);
      const pull = nearest[corner] === terrain ? 1 - distances[corner] / this.#reach : 0;
      return (fade > 0 ? blend(here, this.#alongRow(terrain, x, y - height), fade) : here) + pull;
    });
  }

  /** Towards the end of a board that wraps, the noise fades into that which leads up to its start. */
  #fade(place: number, length: number): number {
    return 1 - (length - place) / Math.min(length, this.#scale);
  }

  #alongRow(terrain: number, x: number, y: number): number {
    const { columns, width } = this.#corners;
    const fade = columns === width ? this.#fade(x, width) : 0;
    const here = this.#noise(terrain, x, y);
    return fade > 0 ? blend(here, this.#noise(terrain, x - width, y), fade) : here;
  }

  #noise(terrain: number, column: number, row: number): number {
    // The lattice is tilted, so that no coast follows a row or a column for long.
    const x = (0.8 * column + 0.6 * row) / this.#scale;
    const y = (0.8 * row - 0.6 * column) / this.#scale;
    const seed = this.#seeds[terrain];
    return valueNoise(seed, x + terrain * 0.37, y + terrain * 0.61) + 0.35 * valueNoise(~seed, 2.3 * y, 2.3 * x);
  }

  #highestOf(heights: number[]): number {
    const offsets = this.#offsets;
    let best = 0;
    for (let terrain = 1; terrain < heights.length; terrain++) {
      if (heights[terrain] + offsets[terrain] > heights[best] + offsets[best]) best = terrain;
    }
    return best;
  }

  /** Raises and lowers the terrains, by ever smaller steps. */
  #balance(corners: number[], weights: readonly number[]): void {
    const samples = corners.map((corner) => this.#heightsAt(corner));
    const total = sum(weights);
    for (let round = 0; round < BALANCING_ROUNDS; round++) {
      const covered = weights.map(() => 0);
      for (const heights of samples) covered[this.#highestOf(heights)]++;
      const step = 0.25 * (1 - round / BALANCING_ROUNDS);
      weights.forEach((weight, terrain) => {
        const wanted = (weight / total) * samples.length;
        this.#offsets[terrain] += (step * (wanted - covered[terrain])) / (wanted + covered[terrain] + 1);
      });
    }
  }
}
