// Guesses where a puzzle lies in a screenshot. Shuffled tiles meet in straight seams at even spaces, so the edges are
// summed along each column and each row, and a comb with a tooth for each seam is slid over those sums.
import type { Size } from '../../../core/size.ts';
import { likelyFrames } from './lattice.ts';
import { CHANNELS, type Grid, gridOf, type Sums } from './sampling.ts';

/** Edges are found in a picture of about this many dots a side. */
const DOTS = 360;
/** A strong edge counts no more than this, so that a long one outweighs a short. */
const STRONGEST_EDGE = 60;
/** The tilts that are tried, in dots across for each dot along: up to about five degrees. */
const SLOPES = [0, ...[1, 2, 3, 4, 5, 6].flatMap((step) => [step * 0.014, -step * 0.014])];
/** A puzzle takes at least this share of the picture's shorter side. */
const SMALLEST_SHARE = 0.2;
const SPANS_KEPT = 24;
/** Plain margins, for a puzzle whose seams don't show. */
const MARGINS = [0, 0.03, 0.06, 0.1, 0.14];

/** The strength of the edge before each dot, as `[line][dot]`. `isAcross` finds upright edges. */
function edgesOf(sums: Sums, dot: number, isAcross: boolean): Float32Array[] {
  const [length, lines] = (isAcross ? [sums.width, sums.height] : [sums.height, sums.width]).map((side) =>
    Math.floor(side / dot),
  );
  const colours = new Float64Array(length * CHANNELS);
  return Array.from({ length: lines }, (_, line) => {
    const edges = new Float32Array(length + 1);
    for (let at = 0; at < length; at++) {
      const along = (at + 0.5) * dot;
      const aside = (line + 0.5) * dot;
      sums.roughMean(isAcross ? along : aside, isAcross ? aside : along, dot, dot, colours, at * CHANNELS);
      let change = 0;
      for (let to = at * CHANNELS; at > 0 && to < (at + 1) * CHANNELS; to++)
        change += Math.abs(colours[to] - colours[to - CHANNELS]);
      edges[at] = Math.sqrt(Math.min(change, STRONGEST_EDGE));
    }
    return edges;
  });
}

/** How far the edges along each tilted line stand out from those beside it. */
function profileOf(edges: Float32Array[], slope: number): Float32Array {
  const sums = new Float32Array(edges[0].length);
  for (const [line, strengths] of edges.entries()) {
    const shift = Math.round((line - edges.length / 2) * slope);
    for (let at = Math.max(0, -shift); at < Math.min(sums.length, sums.length - shift); at++)
      sums[at] += strengths[at + shift];
  }
  return sums.map((sum, at) => {
    const around = sums.slice(Math.max(0, at - 7), at + 8).sort();
    return Math.max(0, sum - around[Math.floor(around.length / 3)]);
  });
}

type Span = [start: number, end: number];

/** The likeliest places for `count` cells in a line, each unlike the others. */
function spansOf(profile: Float32Array, count: number, shortest: number): Span[] {
  const last = profile.length - 1;
  const heights = profile.map((height, at) =>
    Math.sqrt(Math.max(height, 0.8 * (profile[at - 1] ?? 0), 0.8 * (profile[at + 1] ?? 0))),
  );
  // The puzzle may end where the picture does.
  heights[0] = heights[last] = 0.7 * Math.max(...heights);
  const scores = new Float32Array(profile.length ** 2);
  for (let start = 0; start < last; start++) {
    for (let end = start + shortest; end <= last; end++) {
      let score = (heights[start] + heights[end]) / 2;
      for (let seam = 1; seam < count; seam++) score += heights[Math.round(start + ((end - start) * seam) / count)];
      scores[start * profile.length + end] = score;
    }
  }
  const spans: Span[] = [];
  while (spans.length < SPANS_KEPT) {
    let best = 0;
    for (let at = 0; at < scores.length; at++) if (scores[at] > scores[best]) best = at;
    if (scores[best] === 0) break;
    const [start, end] = [Math.floor(best / profile.length), best % profile.length];
    spans.push([start, end]);
    const near = Math.floor((0.12 * (end - start)) / count);
    for (let other = Math.max(0, start - near); other <= start + near; other++)
      scores.fill(0, other * profile.length + end - near, other * profile.length + Math.min(last, end + near) + 1);
  }
  return [...spans, ...MARGINS.map((margin): Span => [margin * last, (1 - margin) * last])];
}

/** Grids that are worth comparing with the whole picture. `aspects` are the likely shapes of a cell. */
export function* guessGrids(sums: Sums, size: Size, aspects: number[]): Generator<Grid> {
  const [shorter, longer] = [sums.width, sums.height].sort((one, other) => one - other);
  const dot = Math.min(shorter, Math.max(1, Math.sqrt(shorter * longer) / DOTS, longer / (2 * DOTS)));
  const edges = [true, false].map((isAcross) => edgesOf(sums, dot, isAcross));
  const leastPitch = Math.max(3, (SMALLEST_SHARE * shorter) / Math.max(size.width, size.height) / dot);
  const [columns, rows] = [size.width, size.height].map((count, axis) => {
    const tilts = SLOPES.map((slope) => {
      const profile = profileOf(edges[axis], slope);
      return { slope, profile, sharpness: profile.reduce((sum, height) => sum + height * height, 0) };
    });
    const { slope, profile } = tilts.reduce((best, tilt) => (tilt.sharpness > best.sharpness ? tilt : best));
    return { slope, spans: spansOf(profile, count, Math.ceil(leastPitch * count)) };
  });
  const corner = (x: number, y: number) => [
    x * dot + columns.slope * (y * dot - sums.height / 2),
    y * dot + rows.slope * (x * dot - sums.width / 2),
  ];
  for (const [left, right] of columns.spans) {
    for (const [top, bottom] of rows.spans)
      yield {
        corners: [corner(left, top), corner(right, top), corner(right, bottom), corner(left, bottom)].flat(),
        fill: 1,
      };
  }
  for (const frame of likelyFrames(edges, size, aspects, Math.ceil(leastPitch * size.width)))
    yield { corners: gridOf(frame).corners.map((at) => at * dot), fill: 1 };
}
