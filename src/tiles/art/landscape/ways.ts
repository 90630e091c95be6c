// Roads and rivers. Both leave a tile square to the middle of a side, and so line up with the next tile's.
import type { Random } from '../../../core/random.ts';
import type { Markup } from '../../../drawing/svg.ts';
import { fill, moved, stroke } from '../canvas.ts';
import { OUTLINE, ROAD, SHADOW, STONE, WATER } from './colours.ts';
import {
  between,
  bezier,
  blend,
  CENTRE,
  distance,
  headingAt,
  type Line,
  onSide,
  pathOf,
  type Spot,
  shifted,
  wind,
} from './curves.ts';

export const ROAD_WIDTH = 8;
export const RIVER_WIDTH = 17;

/** From one side to another. A straight way bends away from `shunned`, the sides that need the room. */
export function through(from: number, to: number, shunned: readonly number[], random: Random, room = 7): Line {
  const isStraight = (from ^ to) === 2;
  const reach = isStraight ? 40 : between(random, 30, 38);
  const line = bezier(onSide(from), onSide(from, reach), onSide(to, reach), onSide(to));
  if (!isStraight) return wind(line, between(random, -3, 2), between(random, -3.4, 3.4));
  const lean = Number(shunned.includes((from + 1) & 3)) - Number(shunned.includes((from + 3) & 3));
  const sway = between(random, 2.5, 6.5) * (random.below(2) ? 1 : -1);
  return lean ? wind(line, lean * room, sway / 2) : wind(line, between(random, -6, 6), sway);
}

export function towards(side: number, end: Spot, random: Random): Line {
  const length = distance(onSide(side), end);
  const pull = onSide(side, length * 0.4);
  return wind(bezier(onSide(side), pull, blend(pull, end, 0.5), end), between(random, -0.06, 0.06) * length, 0);
}

/** The ways of one linked group of two or more sides. */
export function network(sides: readonly number[], shunned: readonly number[], random: Random, room?: number): Line[] {
  if (sides.length === 2) return [through(sides[0], sides[1], shunned, random, room)];
  return sides.map((side) => towards(side, CENTRE, random));
}

const pathsOf = (lines: readonly Line[]) => lines.map(pathOf).join('');

export function drawRoads(roads: readonly Line[], squares: readonly Line[]): Markup[] {
  if (roads.length === 0) return [];
  const [course, paved] = [pathsOf(roads), squares.map((square) => `${pathOf(square)}z`).join('')];
  return [
    stroke(course + paved, ROAD.verge, ROAD_WIDTH + 5, { opacity: 0.55 }),
    stroke(course + paved, ROAD.edge, ROAD_WIDTH + 0.6),
    stroke(course + paved, ROAD.rut, ROAD_WIDTH - 0.9),
    stroke(course + paved, ROAD.surface, ROAD_WIDTH - 2.6),
    stroke(course, ROAD.rut, 0.8, { dashes: '0 5 5 4 1 6 3 2', cap: 'butt' }),
    ...(paved ? [fill(paved, ROAD.surface)] : []),
  ];
}

const alongside = (line: Line, offset: number): Line =>
  line.map((spot, index) => shifted(spot, headingAt(line, index) + Math.PI / 2, offset));

export function drawWater(rivers: readonly Line[], pools: readonly Line[]): Markup[] {
  if (rivers.length === 0) return [];
  const surface = pools.map((pool) => `${pathOf(pool)}z`).join('');
  const course = pathsOf(rivers) + surface;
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
