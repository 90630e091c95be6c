// Roads, rivers and walls are lines of closely spaced points, which are easy to measure, cut and keep clear of.
import type { Random } from '../../../core/random.ts';
import { blend, distance, type Spot, shifted } from '../../../drawing/geometry.ts';
import { STEP_X, STEP_Y } from '../../rules/sides.ts';
import { TILE, tenths } from '../canvas.ts';

export type Line = readonly Spot[];

const POINTS_PER_CURVE = 28;

export const CENTRE: Spot = { x: TILE / 2, y: TILE / 2 };

export const between = (random: Random, low: number, high: number): number => low + random.fraction() * (high - low);
export const oneOf = <T>(random: Random, items: readonly T[]): T => items[random.below(items.length)];

/** The spot `depth` inside a side, `along` it from its middle, clockwise. */
export const onSide = (side: number, depth = 0, along = 0): Spot => ({
  x: CENTRE.x + STEP_X[side & 3] * (TILE / 2 - depth) - STEP_Y[side & 3] * along,
  y: CENTRE.y + STEP_Y[side & 3] * (TILE / 2 - depth) + STEP_X[side & 3] * along,
});

/** The corner at which a side starts, going clockwise. */
export const cornerBefore = (side: number): Spot => onSide(side, 0, -TILE / 2);

export function bezier(start: Spot, pull: Spot, push: Spot, end: Spot): Line {
  return Array.from({ length: POINTS_PER_CURVE + 1 }, (_, index) => {
    const share = index / POINTS_PER_CURVE;
    const middle = blend(pull, push, share);
    const early = blend(blend(start, pull, share), middle, share);
    return blend(early, blend(middle, blend(push, end, share), share), share);
  });
}

export function headingAt(line: Line, index: number): number {
  const [from, to] = [line[Math.max(index - 1, 0)], line[Math.min(index + 1, line.length - 1)]];
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/**
 * Pushes a line to its right by `bulge` and into an S by `sway`. Both fade out at the ends, which keep their place
 * and direction and so still meet the next tile's.
 */
export function wind(line: Line, bulge: number, sway: number): Line {
  return line.map((spot, index) => {
    const turn = (Math.PI * index) / (line.length - 1);
    const offset = Math.sin(turn) ** 2 * (bulge + 2.6 * sway * Math.cos(turn));
    return shifted(spot, headingAt(line, index) + Math.PI / 2, offset);
  });
}

/** The line that runs `offset` to the right of another. */
export const alongside = (line: Line, offset: number): Line =>
  line.map((spot, index) => shifted(spot, headingAt(line, index) + Math.PI / 2, offset));

export function nearestIndex(line: Line, spot: Spot): number {
  let [nearest, least] = [0, Infinity];
  for (let index = 0; index < line.length; index++) {
    const squared = (line[index].x - spot.x) ** 2 + (line[index].y - spot.y) ** 2;
    if (squared < least) {
      nearest = index;
      least = squared;
    }
  }
  return nearest;
}

export const distanceToLine = (line: Line, spot: Spot): number => distance(line[nearestIndex(line, spot)], spot);

/** The index of the point of `line` at which it crosses `other`, if it does. */
export function crossingIndex(line: Line, other: Line): number | undefined {
  const gaps = line.map((spot) => distanceToLine(other, spot));
  const least = Math.min(...gaps);
  return least < 4 ? gaps.indexOf(least) : undefined;
}

export const pathOf = (line: Line): string => `M${line.map(({ x, y }) => `${tenths(x)} ${tenths(y)}`).join(' ')}`;

/** A smooth, uneven oval. */
export function blob(random: Random, centre: Spot, radiusX: number, radiusY: number, roughness = 0.16): Line {
  const waves = [2, 3, 5].map((lobes) => ({ lobes, start: between(random, 0, 7), height: (roughness * 2) / lobes }));
  return Array.from({ length: 32 }, (_, index) => {
    const angle = (index * Math.PI) / 16;
    const swell = waves.reduce((sum, { lobes, start, height }) => sum + height * Math.sin(lobes * angle + start), 1);
    return { x: centre.x + Math.cos(angle) * radiusX * swell, y: centre.y + Math.sin(angle) * radiusY * swell };
  });
}
