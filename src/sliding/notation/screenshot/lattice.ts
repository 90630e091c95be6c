// On a busy screen, other lines drown a puzzle's seams in the sums of whole rows and columns. So upright grids of each
// size are also tried at each place, counting only the edges along their own seams.
import type { Size } from '../../../core/size.ts';
import type { Frame } from './sampling.ts';

/** Places and sizes are this many dots apart. */
const STRIDE = 2;
const KEPT_OF_A_SIZE = 2;
/** What a seam counts for when it does not show. The outer ones often don't. */
const FLOOR = { inner: 1, outer: 3 };
/** Takes the edges beside a line from those on it, so that a busy texture sums to nothing. */
const RIDGE = [-0.5, -0.5, -0.5, 0, 1, 1, 1, 0, -0.5, -0.5, -0.5];

/** For each dot across the lines, the running sum of its ridge from line to line. */
function runningRidges(edges: Float32Array[]): Float32Array[] {
  const reach = RIDGE.length >> 1;
  const sums = [new Float32Array(edges[0].length)];
  for (const strengths of edges) {
    const next = sums[sums.length - 1].slice();
    for (let at = reach; at < next.length - reach; at++)
      for (let tap = 0; tap < RIDGE.length; tap++) next[at] += RIDGE[tap] * strengths[at + tap - reach];
    sums.push(next);
  }
  return sums;
}

/** The product of the seams' strengths, so that all must show, for each place of a comb between two lines. */
function combProducts(
  from: Float32Array,
  to: Float32Array,
  lines: number,
  length: number,
  count: number,
): Float64Array {
  const products = new Float64Array(Math.ceil((from.length - length) / STRIDE)).fill(1);
  // Noise grows as the root of a seam's length.
  const scale = 1 / Math.sqrt(lines);
  for (let seam = 0; seam <= count; seam++) {
    const floor = seam % count === 0 ? FLOOR.outer : FLOOR.inner;
    for (let place = 0, at = Math.round((seam * length) / count); place < products.length; place++, at += STRIDE)
      products[place] *= floor + Math.max(0, (to[at] - from[at]) * scale);
  }
  return products;
}

/** The combs across each band of `lines` lines. */
function combsOf(ridges: Float32Array[], lines: number, length: number, count: number): Float64Array[] {
  return Array.from({ length: Math.ceil((ridges.length - lines) / STRIDE) }, (_, band) =>
    combProducts(ridges[band * STRIDE], ridges[band * STRIDE + lines], lines, length, count),
  );
}

/** The best place for a frame of this size, but not near one that is taken. */
function bestPlace(across: Float64Array[], down: Float64Array[], size: Size, near: number, taken: Frame[]): Frame {
  const best = { x: 0, y: 0, width: size.width, height: size.height };
  let most = 0;
  for (let row = 0; row < across.length; row++) {
    for (let column = 0; column < down.length; column++) {
      const score = across[row][column] * down[column][row];
      if (score <= most) continue;
      const [x, y] = [column * STRIDE, row * STRIDE];
      if (taken.some((frame) => Math.abs(frame.x - x) + Math.abs(frame.y - y) < near)) continue;
      [most, best.x, best.y] = [score, x, y];
    }
  }
  return best;
}

/** The likeliest frames of each width, in dots, for cells of these shapes. `edges` are the upright and the level ones. */
export function* likelyFrames(
  edges: Float32Array[][],
  size: Size,
  aspects: number[],
  narrowest: number,
): Generator<Frame> {
  const [upright, level] = edges.map(runningRidges);
  for (const aspect of aspects) {
    for (let width = narrowest; width < level.length; width += STRIDE) {
      const height = Math.round((width * size.height) / size.width / aspect);
      if (height >= upright.length) break;
      if (height < size.height) continue;
      const [across, down] = [combsOf(upright, height, width, size.width), combsOf(level, width, height, size.height)];
      const taken: Frame[] = [];
      while (taken.length < KEPT_OF_A_SIZE)
        taken.push(bestPlace(across, down, { width, height }, width / size.width / 3, taken));
      yield* taken;
    }
  }
}
