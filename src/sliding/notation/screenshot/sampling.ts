// Turns the cells of a picture into short lists of numbers: the mean colours of a few boxes each. Means over areas are
// the same at any scale, and hardly notice a JPEG's noise.
import type { Size } from '../../../core/size.ts';

/** A picture's pixels, as in a canvas's `ImageData`: row by row, four bytes each for red, green, blue and alpha. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A rectangle of a picture, in pixels from the top left. */
export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where a puzzle's cells lie. */
export interface Grid {
  /** The x and y of its corners, clockwise from the top left. */
  corners: number[];
  /** How much of a cell's side its piece of the picture takes. It is under 1 where tiles stand apart. */
  fill: number;
}

export const CHANNELS = 3;

/** The part of a piece's side that is looked at. The rest may be under a border or a shadow. */
const INNER = 0.78;
/** In a box of this many pixels a side, parts of pixels make no difference. */
const ROUGH_BOX = 10;

export function gridOf({ x, y, width, height }: Frame): Grid {
  return { corners: [x, y, x + width, y, x + width, y + height, x, y + height], fill: 1 };
}

/** A summed-area table of part of a picture, shrunk and laid on white. It gives the mean of any box in constant time. */
export class Sums {
  readonly width: number;
  readonly height: number;
  /** The picture's pixels to one of these. */
  readonly scale: number;
  readonly #sums: Float64Array;

  constructor({ width, data }: Pixels, part: Frame, longestSide: number) {
    const scale = Math.min(Math.ceil(Math.max(part.width, part.height) / longestSide), part.width, part.height);
    [this.scale, this.width, this.height] = [scale, Math.floor(part.width / scale), Math.floor(part.height / scale)];
    // A spare row and column let a box end on the very edge.
    const stride = (this.width + 2) * CHANNELS;
    const sums = new Float64Array(stride * (this.height + 2));
    const share = 1 / scale ** 2;
    for (let y = 0; y < this.height * scale; y++) {
      const row = (Math.floor(y / scale) + 1) * stride;
      for (let x = 0, from = 4 * ((part.y + y) * width + part.x); x < this.width * scale; x++, from += 4) {
        const to = row + (Math.floor(x / scale) + 1) * CHANNELS;
        const opacity = data[from + 3] / 255;
        for (let channel = 0; channel < CHANNELS; channel++)
          sums[to + channel] += (255 + (data[from + channel] - 255) * opacity) * share;
      }
    }
    for (let row = stride; row < sums.length; row += stride) {
      for (let at = row + CHANNELS; at < row + stride; at++)
        sums[at] += sums[at - CHANNELS] + sums[at - stride] - sums[at - stride - CHANNELS];
    }
    this.#sums = sums;
  }

  /** Adds a multiple of the sums up to a point, which may be between pixels. */
  #addUpTo(x: number, y: number, times: number, into: Float64Array, at: number): void {
    const sums = this.#sums;
    const stride = (this.width + 2) * CHANNELS;
    const column = Math.floor(x);
    const row = Math.floor(y);
    for (let channel = 0, from = row * stride + column * CHANNELS; channel < CHANNELS; channel++, from++) {
      const above = sums[from] + (sums[from + CHANNELS] - sums[from]) * (x - column);
      const below = sums[from + stride] + (sums[from + stride + CHANNELS] - sums[from + stride]) * (x - column);
      into[at + channel] += times * (above + (below - above) * (y - row));
    }
  }

  /** Like `mean`, for the whole pixels nearest the box. It takes a quarter of the time. */
  roughMean(x: number, y: number, across: number, down: number, into: Float64Array, at: number): void {
    const sums = this.#sums;
    const stride = (this.width + 2) * CHANNELS;
    const left = Math.max(0, Math.min(this.width - 1, Math.round(x - across / 2)));
    const top = Math.max(0, Math.min(this.height - 1, Math.round(y - down / 2)));
    const width = Math.max(1, Math.min(this.width, Math.round(x + across / 2)) - left);
    const height = Math.max(1, Math.min(this.height, Math.round(y + down / 2)) - top);
    const right = width * CHANNELS;
    const below = height * stride;
    for (let channel = 0, from = top * stride + left * CHANNELS; channel < CHANNELS; channel++, from++)
      into[at + channel] =
        (sums[from] - sums[from + right] - sums[from + below] + sums[from + right + below]) / (width * height);
  }

  /** Writes the mean colour of the box with this middle and size. One that is outside is moved in. */
  mean(x: number, y: number, across: number, down: number, into: Float64Array, at: number): void {
    const width = Math.min(across, this.width);
    const height = Math.min(down, this.height);
    const left = Math.max(0, Math.min(this.width - width, x - width / 2));
    const top = Math.max(0, Math.min(this.height - height, y - height / 2));
    const share = 1 / (width * height);
    for (let channel = 0; channel < CHANNELS; channel++) into[at + channel] = 0;
    this.#addUpTo(left, top, share, into, at);
    this.#addUpTo(left + width, top, -share, into, at);
    this.#addUpTo(left, top + height, -share, into, at);
    this.#addUpTo(left + width, top + height, share, into, at);
  }
}

/** The coefficients of the perspective map from the unit square to a grid's corners (Heckbert, 1989). */
function perspectiveOf({ corners: [x0, y0, x1, y1, x2, y2, x3, y3] }: Grid) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - skewY * (x3 - x2)) / area;
  const h = (skewY * (x1 - x2) - skewX * (y1 - y2)) / area;
  return { a: x1 - x0 + g * x1, b: x3 - x0 + h * x3, c: x0, d: y1 - y0 + g * y1, e: y3 - y0 + h * y3, f: y0, g, h };
}

/** The mean width and height of a grid's cells. */
export function pitchOf({ corners: [x0, y0, x1, y1, x2, y2, x3, y3] }: Grid, size: Size): [number, number] {
  return [(x1 - x0 + x2 - x3) / (2 * size.width), (y3 - y0 + y2 - y1) / (2 * size.height)];
}

/** For each cell, the colours of `side` × `side` boxes. */
export function sampleCells(sums: Sums, grid: Grid, size: Size, side: number): Float64Array[] {
  const { a, b, c, d, e, f, g, h } = perspectiveOf(grid);
  const box = (INNER * grid.fill) / side;
  const [across, down] = pitchOf(grid, size).map((pitch) => Math.max(0.1, pitch * box));
  const isRough = Math.min(across, down) >= ROUGH_BOX;
  const length = side * side * CHANNELS;
  const all = new Float64Array(size.width * size.height * length);
  const cells: Float64Array[] = [];
  for (let cell = 0, at = 0; cell < size.width * size.height; cell++) {
    cells.push(all.subarray(at, at + length));
    for (let index = 0; index < side * side; index++, at += CHANNELS) {
      const u = ((cell % size.width) + 0.5 + ((index % side) + 0.5 - side / 2) * box) / size.width;
      const v = (Math.floor(cell / size.width) + 0.5 + (Math.floor(index / side) + 0.5 - side / 2) * box) / size.height;
      const depth = g * u + h * v + 1;
      const x = (a * u + b * v + c) / depth;
      const y = (d * u + e * v + f) / depth;
      if (isRough) sums.roughMean(x, y, across, down, all, at);
      else sums.mean(x, y, across, down, all, at);
    }
  }
  return cells;
}

export function squaredDistance(one: Float64Array, other: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += (one[at] - other[at]) * (one[at] - other[at]);
  return sum;
}

export function meanOf(lists: Float64Array[]): Float64Array {
  const mean = new Float64Array(lists[0].length);
  for (const list of lists) for (let at = 0; at < mean.length; at++) mean[at] += list[at] / lists.length;
  return mean;
}
