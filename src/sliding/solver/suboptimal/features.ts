// What the beam's evaluation looks at. It is an n-tuple network: a sum of learned weights, one for each small pattern
// on the board. The patterns are of displacements and not of tiles, and share a weight with their turns and mirror
// images, so one set of weights serves any shape and goal. The sum ranks boards; it is no lower bound.
import * as layout from '../../../kernels/sliding/beam-layout.ts';
import { range, stepsBetween } from '../../rules/position.ts';
import type { Shape } from '../puzzle.ts';

const { BLANK, BLOCKS, COSTS, NEAR_BLANK, PLANE_COSTS, REACH, UPRIGHT_PAIRS, WALL, WINDOW } = layout;

/** Is told of a weight, and of how many times it counts. */
export type Visit = (weight: number, times: number) => void;

const sizeOf = (part: number) => Math.max(0, Math.min(Math.abs(part), 4) - 1);
export const codeOf = (right: number, down: number): number =>
  Math.sign(right) + 3 * Math.sign(down) + layout.HOME + (sizeOf(right) << 4) + (sizeOf(down) << 6);

const DISPLACEMENTS = range(81).map((index) => [(index % 9) - 4, Math.floor(index / 9) - 4]);
export const CODES = [...DISPLACEMENTS.map(([right, down]) => codeOf(right, down)), BLANK, WALL];

/** Each code's image from left to right, its image across the diagonal, and how many steps it stands for. */
const [MIRRORED, TRANSPOSED, STEPS] = [range(256), range(256), range(256).fill(0)];
for (const [right, down] of DISPLACEMENTS) {
  MIRRORED[codeOf(right, down)] = codeOf(-right, down);
  TRANSPOSED[codeOf(right, down)] = codeOf(down, right);
  STEPS[codeOf(right, down)] = Math.abs(right) + Math.abs(down);
}
STEPS[BLANK] = 9;

// The first weight is always 0, for patterns that don't count. A displacement's length, square and area come next.
export const [LENGTH, SQUARE, AREA] = [1, 2, 3];
const FARTHEST = 8;
/** By a displacement's longer and shorter part. */
const SIDES = 4;
/** For each plane, by a code's steps: what each step further from the blank's home adds. */
export const REMOTENESS = SIDES + (FARTHEST + 1) ** 2;
/** For the blank's distance from the middle, and from its home, while the board is in disorder. */
export const BLANK_ASTRAY = REMOTENESS + 20;
export const FIRST_PATTERN = BLANK_ASTRAY + 4;

function pairImages(entry: number): number[] {
  const [isUpright, first, second] = [entry >> 16, (entry >> 8) & 255, entry & 255];
  return [
    isUpright ? (1 << 16) | (MIRRORED[first] << 8) | MIRRORED[second] : (MIRRORED[second] << 8) | MIRRORED[first],
    ((1 - isUpright) << 16) | (TRANSPOSED[first] << 8) | TRANSPOSED[second],
  ];
}

const blockOf = (topLeft: number, topRight: number, bottomLeft: number, bottomRight: number) =>
  (topLeft & 15) | ((bottomLeft & 15) << 4) | ((topRight & 15) << 8) | ((bottomRight & 15) << 12);

function blockImages(entry: number): number[] {
  const [topLeft, bottomLeft, topRight, bottomRight] = [entry & 15, (entry >> 4) & 15, (entry >> 8) & 15, entry >> 12];
  return [
    blockOf(MIRRORED[topRight], MIRRORED[topLeft], MIRRORED[bottomRight], MIRRORED[bottomLeft]),
    blockOf(TRANSPOSED[topLeft], TRANSPOSED[bottomLeft], TRANSPOSED[topRight], TRANSPOSED[bottomRight]),
  ];
}

/** For a code at a place in one of up to four squares, which are for the blank's directions. */
const placeImages = (side: number, isDirected: boolean) => (entry: number) => {
  const [place, code] = [entry >> 8, entry & 255];
  const [direction, row, column] = [Math.floor(place / side ** 2), Math.floor(place / side) % side, place % side];
  const [mirrored, transposed] = isDirected ? [[0, 2, 1, 3][direction], direction ^ 1] : [0, 0];
  return [
    (((mirrored * side + row) * side + side - 1 - column) << 8) | MIRRORED[code],
    (((transposed * side + column) * side + row) << 8) | TRANSPOSED[code],
  ];
};

/** The places of the window that are within reach of the blank, in its middle. */
const NEAR = range(WINDOW ** 2).filter((place) => {
  const steps = stepsBetween(WINDOW, place, (WINDOW ** 2) >> 1);
  return steps > 0 && steps <= REACH;
});

/** On boards larger than those trained on, distances from the blank's home are scaled down to this mean. */
const MOST_REMOTE = 16;

/** A cell's zone is, each way, one of the two outer lines on either side, or the middle. */
const ZONES = 5;
const zoneOf = (at: number, side: number) => (at * 2 < side ? Math.min(at, 2) : Math.max(ZONES - side + at, 2));

export interface WeightIndex {
  count: number;
  /** Which weight each of the kernel's costs is. */
  ofCost: Uint16Array;
  /** For each plane, by zone and code. */
  ofZone: Uint16Array[];
}

function createWeightIndex(): WeightIndex {
  const ofCost = new Uint16Array(COSTS);
  let count = FIRST_PATTERN;

  /** Gives a new weight to each entry that is one of `highs` above one of `lows`, and the same one to its images. */
  function share(table: Uint16Array, highs: number[], lows: number[], imagesOf: (entry: number) => number[]): void {
    const spread = (entry: number) => {
      if (table[entry] > 0) return;
      table[entry] = count;
      imagesOf(entry).forEach(spread);
    };
    for (const high of highs) {
      for (const low of lows) {
        if (table[(high << 8) | low] > 0) continue;
        spread((high << 8) | low);
        count++;
      }
    }
  }

  const signs = range(256).filter((column) => column >> 4 <= WALL && (column & 15) <= WALL);
  const ofZone = [0, 1].map((plane) => {
    // By cell, the blank's pairs are among the cells near it.
    const paired = CODES.filter((code) => plane === 1 || code !== BLANK);
    const zones = new Uint16Array((ZONES ** 2) << 8);
    share(ofCost.subarray(plane * PLANE_COSTS), paired, paired, pairImages);
    share(ofCost.subarray(plane * PLANE_COSTS + BLOCKS), signs, signs, blockImages);
    share(zones, range(ZONES ** 2), CODES, placeImages(ZONES, false));
    return zones;
  });
  share(ofCost.subarray(NEAR_BLANK), NEAR, CODES, placeImages(WINDOW, true));
  return { count, ofCost, ofZone };
}

let index: WeightIndex | undefined;

/** It is made on first use, since most small boards are solved without a beam. */
export function weightIndex(): WeightIndex {
  index ??= createWeightIndex();
  return index;
}

export function visitDisplacement(right: number, down: number, visit: Visit): void {
  const longer = Math.max(Math.abs(right), Math.abs(down));
  const shorter = Math.min(Math.abs(right), Math.abs(down));
  visit(LENGTH, longer + shorter);
  visit(SQUARE, longer * longer + shorter * shorter);
  visit(AREA, longer * shorter);
  visit(SIDES + Math.min(longer, FARTHEST) * (FARTHEST + 1) + Math.min(shorter, FARTHEST), 1);
}

/** The features of one shape's boards. */
export class Features {
  readonly shape: Shape;
  /** Each cell's place in a plane, whose rows have a wall between them. */
  readonly places: number[];
  readonly #index = weightIndex();
  readonly #zones: number[];
  readonly #remoteness: number[];
  /** By cell and by home, with walls above and below too. */
  readonly #planes: Uint8Array[];

  constructor(shape: Shape) {
    const { width, height, blank } = shape;
    const cells = range(width * height);
    const steps = cells.map((cell) => stepsBetween(width, cell, blank));
    const mean = Math.round(steps.reduce((sum, count) => sum + count) / cells.length);
    this.shape = shape;
    this.places = cells.map((cell) => cell + Math.floor(cell / width) * REACH);
    this.#zones = cells.map((cell) => zoneOf(Math.floor(cell / width), height) * ZONES + zoneOf(cell % width, width));
    this.#remoteness = steps.map((count) => Math.round((count - mean) * Math.min(1, MOST_REMOTE / mean)));
    this.#planes = [0, 1].map(() => new Uint8Array((width + REACH) * (height + 2 * REACH)).fill(WALL));
  }

  /** For a code at a cell of one plane. */
  visitPlace(plane: number, cell: number, code: number, visit: Visit): void {
    visit(this.#index.ofZone[plane][(this.#zones[cell] << 8) | code], 1);
    visit(REMOTENESS + plane * 10 + STEPS[code], this.#remoteness[cell]);
  }

  /** How far a board is from solved along each axis: 1 if it is shuffled, and 0 if each tile is in its line. */
  disorderOf(tiles: Uint16Array): number[] {
    const { width, height } = this.shape;
    let [across, along] = [0, 0];
    for (let cell = 0; cell < tiles.length; cell++) {
      const right = (tiles[cell] % width) - (cell % width);
      across += right ** 2;
      along += ((tiles[cell] - cell - right) / width) ** 2;
    }
    return [across / (width ** 2 - 1), along / (height ** 2 - 1)].map((share) => (6 * share) / tiles.length);
  }

  /**
   * On a shuffled board the blank gains by going outward, since that moves tiles inward. It must come back, so it is
   * charged for its distance from the middle. Otherwise a narrow beam would never leave a corner.
   */
  visitBlank(cell: number, [across, along]: number[], visit: Visit): void {
    const { width, height } = this.shape;
    const [right, down] = [(cell % width) - (width - 1) / 2, Math.floor(cell / width) - (height - 1) / 2];
    const root = Math.sqrt((across + along) / 2);
    this.visitPlace(0, cell, BLANK, visit);
    visit(BLANK_ASTRAY, Math.round(across * right * right + along * down * down));
    visit(BLANK_ASTRAY + 1, Math.round(root * (right * right + down * down)));
    visit(BLANK_ASTRAY + 2, Math.round(root * this.#remoteness[cell] * 4));
    visit(BLANK_ASTRAY + 3, Math.round(Math.sqrt(root) * this.#remoteness[cell] * 4));
  }

  /** Every feature of a board whose blank has just moved in some direction. The kernel keeps the same sum move by move. */
  visitBoard(tiles: Uint16Array, direction: number, disorder: number[], visit: Visit): void {
    const { width, height, blank } = this.shape;
    const { ofCost } = this.#index;
    const stride = width + REACH;
    const first = REACH * stride;
    const [byCell, byHome] = this.#planes;
    for (let cell = 0; cell < tiles.length; cell++) {
      const home = tiles[cell];
      const right = (home % width) - (cell % width);
      const down = (home - cell - right) / width;
      const code = home === blank ? BLANK : codeOf(right, down);
      byCell[first + this.places[cell]] = code;
      byHome[first + this.places[home]] = code;
      if (home === blank) continue;
      this.visitPlace(0, cell, code, visit);
      this.visitPlace(1, home, code, visit);
      visitDisplacement(right, down, visit);
    }
    this.#planes.forEach((codes, plane) => {
      const costs = plane * PLANE_COSTS;
      for (let row = -1; row < height; row++) {
        for (let at = first + row * stride - 1, left = width; left >= 0; at++, left--) {
          const below = at + stride;
          visit(ofCost[costs + codes[at] + (codes[at + 1] << 8)], 1);
          visit(ofCost[costs + UPRIGHT_PAIRS + codes[at] + (codes[below] << 8)], 1);
          visit(ofCost[costs + BLOCKS + blockOf(codes[at], codes[at + 1], codes[below], codes[below + 1])], 1);
        }
      }
    });
    this.visitBlank(tiles.indexOf(blank), disorder, visit);
    const corner = this.places[tiles.indexOf(blank)] - REACH;
    for (const place of NEAR) {
      const code = byCell[corner + Math.floor(place / WINDOW) * stride + (place % WINDOW)];
      visit(ofCost[NEAR_BLANK + ((direction * WINDOW ** 2 + place) << 8) + code], 1);
    }
  }
}
