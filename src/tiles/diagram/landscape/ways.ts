// Roads and rivers. Both leave a tile square to the middle of a side, and so line up with the next tile's.
import type { Random } from '../../../core/random.ts';
import { blend, distance, type Spot, shifted } from '../../../drawing/geometry.ts';
import type { Markup } from '../../../drawing/svg.ts';
import { fill, moved, stroke, tenths } from '../canvas.ts';
import { GRASS, OUTLINE, ROAD, SHADOW, STONE, WATER } from './colours.ts';
import { alongside, between, bezier, CENTRE, headingAt, type Line, onSide, pathOf, wind } from './curves.ts';
import { marginOf } from './site.ts';

export const ROAD_WIDTH = 8;
export const RIVER_WIDTH = 17;

/** From one side to another. A straight way bends away from `shunned`, the sides that need the room. */
export function through(from: number, to: number, shunned: readonly number[], random: Random, room = 7): Line {
  const isStraight = (from ^ to) === 2;
  const reach = isStraight ? 40 : between(random, 30, 38);
  const line = bezier(onSide(from), onSide(from, reach), onSide(to, reach), onSide(to));
  if (!isStraight) return wind(line, between(random, -3, 2), between(random, -4, 4));
  const lean = Number(shunned.includes((from + 1) & 3)) - Number(shunned.includes((from + 3) & 3));
  const sway = between(random, 4, 8.5) * (random.below(2) ? 1 : -1);
  return lean ? wind(line, lean * room, sway / 2) : wind(line, between(random, -6, 6), sway);
}

export function towards(side: number, end: Spot, random: Random): Line {
  const length = distance(onSide(side), end);
  const pull = onSide(side, length * 0.4);
  return wind(bezier(onSide(side), pull, blend(pull, end, 0.5), end), between(random, -0.06, 0.06) * length, 0);
}

/** The ways of one linked group of two or more sides. Three make a fork, and four a cross. */
export function network(sides: readonly number[], shunned: readonly number[], random: Random, room?: number): Line[] {
  if (sides.length === 2) return [through(sides[0], sides[1], shunned, random, room)];
  if (sides.length === 4) return sides.map((side) => towards(side, CENTRE, random));
  const stem = sides.find((side) => !sides.includes(side ^ 2)) as number;
  return [stem + 1, stem + 3].map((side) => through(stem, side & 3, shunned, random));
}

const pathsOf = (lines: readonly Line[]) => lines.map(pathOf).join('');

/** Grass that grows over a road's edges and stones that lie on it, so that it doesn't look ruled. */
function wear(road: Line, random: Random): Markup[] {
  const dots = (count: number, offset: () => number) =>
    Array.from({ length: count }, () => {
      const index = 1 + random.below(road.length - 2);
      const { x, y } = shifted(road[index], headingAt(road, index) + Math.PI / 2, offset());
      return marginOf({ x, y }) > 2 ? `M${tenths(x)} ${tenths(y)}h.4` : '';
    }).join('');
  const count = Math.ceil(distance(road[0], road[road.length - 1]) / 7);
  const verge = () => (random.below(2) ? 1 : -1) * between(random, 4.2, 5);
  return [
    stroke(
      dots(count, () => between(random, -2.6, 2.6)),
      ROAD.edge,
      0.7,
      { opacity: 0.5 },
    ),
    stroke(dots(count, verge), GRASS.tuft, 1.5, { opacity: 0.8 }),
  ];
}

export function drawRoads(roads: readonly Line[], squares: readonly Line[], random: Random): Markup[] {
  const paved = squares.map((square) => `${pathOf(square)}z`).join('');
  const course = pathsOf(roads) + paved;
  const ruts = pathsOf(roads.flatMap((road) => [alongside(road, -1.5), alongside(road, 1.5)]));
  return [
    stroke(course, ROAD.verge, ROAD_WIDTH + 7, { opacity: 0.4 }),
    stroke(course, ROAD.edge, ROAD_WIDTH + 0.6),
    stroke(course, ROAD.surface, ROAD_WIDTH - 0.8),
    stroke(ruts, ROAD.rut, 1.1, { opacity: 0.75, dashes: '17 3 9 5 24 4' }),
    ...roads.flatMap((road) => wear(road, random)),
    ...(paved ? [stroke(paved, ROAD.surface, ROAD_WIDTH - 0.8), fill(paved, ROAD.surface)] : []),
  ];
}

/** A pool darkens towards its middle, and ripples follow its shore. */
function depths(pool: Line): Markup[] {
  const middle = blend(pool[0], pool[pool.length / 2], 0.5);
  const ring = (share: number) => `${pathOf(pool.map((spot) => blend(middle, spot, share)))}z`;
  return [
    fill(ring(0.82), WATER.edge, 0.14),
    fill(ring(0.55), WATER.edge, 0.14),
    stroke(ring(0.95), WATER.foam, 0.7, { opacity: 0.7, dashes: '7 13 3 9' }),
  ];
}

export function drawWater(rivers: readonly Line[], pools: readonly Line[]): Markup[] {
  if (rivers.length === 0) return [];
  // Widening a river first to one bank and then to the other keeps it from looking like a canal.
  const widened = rivers.map((river) => wind(river, 0, 3.4));
  const surface = pools.map((pool) => `${pathOf(pool)}z`).join('');
  const course = pathsOf([...rivers, ...widened]) + surface;
  const ripples = (offset: number, dashes: string) =>
    stroke(pathsOf(rivers.map((river) => alongside(river.slice(1, -1), offset))), WATER.foam, 0.7, {
      opacity: 0.75,
      dashes,
      cap: 'butt',
    });
  return [
    stroke(course, WATER.bank, RIVER_WIDTH + 6),
    stroke(course, WATER.edge, RIVER_WIDTH + 1),
    stroke(course, WATER.shallow, RIVER_WIDTH - 0.6),
    stroke(course, WATER.deep, RIVER_WIDTH - 6),
    ...(surface ? [fill(surface, WATER.deep)] : []),
    ...pools.flatMap(depths),
    ripples(-3, '0 4 7 15 4 9'),
    ripples(2.6, '0 14 6 11 3 3'),
  ];
}

/** A stone bridge that carries `road` over whatever it meets at `index`. */
export function drawBridge(road: Line, index: number, reach: number): Markup[] {
  const span = road.filter((spot) => distance(spot, road[index]) <= reach);
  const deck = pathOf(span);
  const parapets = pathsOf([-5, 5].map((offset) => alongside(span, offset)));
  return [
    moved(2.2, 3, stroke(deck, SHADOW, 12, { opacity: 0.3, cap: 'butt' })),
    stroke(deck, STONE.lit, 10, { cap: 'butt' }),
    stroke(deck, STONE.shaded, 7, { opacity: 0.6, dashes: '0.5 2.6', cap: 'butt' }),
    moved(0, 0.7, stroke(parapets, OUTLINE, 3.8), stroke(parapets, STONE.shaded, 2.8)),
    stroke(parapets, STONE.top, 1.8),
  ];
}
