// Turns a tile's edges, joins and tags into the lines and places of its drawing.
import type { Random } from '../../../core/random.ts';
import { blend, distance, encloses, type Spot } from '../../../drawing/geometry.ts';
import { LABEL, SIDES } from '../../rules/sides.ts';
import { between, bezier, blob, CENTRE, crossingIndex, distanceToLine, type Line, onSide } from './curves.ts';
import { MONASTERIES } from './landmarks.ts';
import { bestSpot, marginOf } from './site.ts';
import { type City, passUnder, planCity, spansTile } from './walls.ts';
import { network, RIVER_WIDTH, towards } from './ways.ts';

/** A tile as it lies: its sides are those of the picture. */
export interface Features {
  readonly edges: readonly string[];
  readonly groups: readonly (readonly number[])[];
  readonly tags: readonly string[];
}

export interface Plan {
  readonly cities: City[];
  readonly rivers: Line[];
  readonly pools: { kind: 'spring' | 'lake'; centre: Spot; shore: Line }[];
  /** Each list is one linked road, or all the roads that end on this tile. */
  readonly roads: Line[][];
  monastery?: { centre: Spot; scale: number };
  village?: Spot;
}

const groupsOf = ({ edges, groups }: Features, label: string) => groups.filter(([side]) => edges[side] === label);
const sidesOf = (features: Features, label: string) => groupsOf(features, label).flat();

/** The most open ground near the middle of the tile, and how much room there is. */
function openGround({ cities, rivers, pools, roads }: Plan): { centre: Spot; room: number } {
  const obstacles = [
    ...[...rivers, ...pools.map(({ shore }) => shore)].map((line) => ({ line, reach: RIVER_WIDTH / 2 })),
    ...[...roads.flat(), ...cities.flatMap(({ walls }) => walls)].map((line) => ({ line, reach: 4 })),
  ];
  const roomAt = (spot: Spot) =>
    Math.min(35, marginOf(spot) - 2, ...obstacles.map(({ line, reach }) => distanceToLine(line, spot) - reach));
  const isBuiltUp = (spot: Spot) => cities.some(({ outline }) => encloses(outline, spot));
  const centre = bestSpot((spot) => roomAt(spot) - distance(spot, CENTRE) / 8 - (isBuiltUp(spot) ? 14 : 0));
  return { centre, room: roomAt(centre) };
}

/** A way from a side to the nearest wall that it can reach, if there is a city. */
function wayToWall(side: number, { cities }: Plan, random: Random): Line | undefined {
  const middles = cities
    .flatMap(({ walls }) => walls)
    .map((wall) => {
      const isDiagonal = distance(wall[0], wall[wall.length - 1]) > 130;
      const nearEnd = distance(wall[0], onSide(side)) < distance(wall[wall.length - 1], onSide(side)) ? 0.36 : 0.64;
      return wall[Math.round((wall.length - 1) * (isDiagonal ? nearEnd : 0.5))];
    });
  const [gate] = middles.sort((first, second) => distance(first, onSide(side)) - distance(second, onSide(side)));
  if (!gate) return undefined;
  const isAhead = distance(gate, onSide(side, distance(gate, onSide(side)))) < 45;
  return isAhead ? towards(side, gate, random) : bezier(onSide(side), onSide(side, 35), blend(gate, CENTRE, 1.2), gate);
}

function planRivers(features: Features, plan: Plan, random: Random): void {
  const { tags } = features;
  const groups = groupsOf(features, LABEL.river);
  const hasMonastery = tags.includes('monastery');
  const roadSides = sidesOf(features, LABEL.road);
  // A monastery takes the bank across from its road, or else the north or west one.
  const bank = roadSides.length === 1 ? [roadSides[0] ^ 2] : [0, 3];
  const shunned = hasMonastery ? bank : sidesOf(features, LABEL.city);
  for (const sides of groups) {
    const kind = tags.includes('spring') ? 'spring' : 'lake';
    const intoCity = sides.length === 1 && !tags.includes(kind) && wayToWall(sides[0], plan, random);
    if (sides.length > 1) plan.rivers.push(...network(sides, shunned, random, hasMonastery ? 17 : 9));
    else if (intoCity) plan.rivers.push(intoCity);
    else {
      const hasSight = hasMonastery || tags.includes('volcano');
      const isCrowded = hasSight || groups.length > 1 || roadSides.length + plan.cities.length > 0;
      const centre = onSide(sides[0], isCrowded ? 33 : 60);
      const radius = (kind === 'spring' ? 6 : 26) * (isCrowded ? 0.5 : 1);
      plan.pools.push({ kind, centre, shore: blob(random, centre, radius, radius * 0.85, 0.2) });
      plan.rivers.push(towards(sides[0], centre, random));
    }
  }
}

/** To the monastery's gate, which faces south, or up to its wall from any other side. */
function wayToMonastery(side: number, { centre, scale }: NonNullable<Plan['monastery']>, random: Random): Line {
  if (side !== 2) return towards(side, { x: centre.x, y: centre.y + 7 * scale }, random);
  const gate = { x: centre.x, y: centre.y + (MONASTERIES[0].foot + 2) * scale };
  const reach = distance(gate, onSide(side)) * 0.45;
  return bezier(onSide(side), onSide(side, reach), { x: gate.x, y: gate.y + reach }, gate);
}

function planRoadEnds(sides: readonly number[], plan: Plan, random: Random): Line[] {
  const isClear = plan.rivers.length + plan.roads.length === 0;
  const middle = { x: CENTRE.x + between(random, -4, 4), y: CENTRE.y + between(random, -4, 4) };
  const hub = plan.monastery?.centre ?? (isClear && plan.cities.length !== 1 ? middle : openGround(plan).centre);
  const walls = plan.cities.flatMap((city) => city.walls);
  const isWalledOff = (side: number) =>
    plan.cities.some(({ outline }) => encloses(outline, CENTRE)) ||
    walls.some((wall) => crossingIndex(towards(side, hub, random), wall) !== undefined);
  const meet = sides.length > 1 && plan.cities.every((city) => city.sides.length === 1);
  return sides.map((side) => {
    if (plan.monastery && !isWalledOff(side)) return wayToMonastery(side, plan.monastery, random);
    const toGate = meet ? undefined : wayToWall(side, plan, random);
    if (toGate) return toGate;
    plan.village = hub;
    return towards(side, hub, random);
  });
}

export function planTile(features: Features, random: Random): Plan {
  const citySides = sidesOf(features, LABEL.city);
  const cities = groupsOf(features, LABEL.city).map((sides) => planCity(sides, citySides, random));
  if (cities.length === 2 && cities.every(spansTile)) cities[0] = passUnder(cities[0], cities[1]);
  const plan: Plan = { cities, rivers: [], pools: [], roads: [] };
  planRivers(features, plan, random);
  const roads = groupsOf(features, LABEL.road);
  const hasMonastery = features.tags.includes('monastery');
  const needsRoom = hasMonastery || features.tags.includes('inn');
  const shunned = SIDES.filter(
    (side) => citySides.includes(side) || (needsRoom && citySides.length === 0 && side % 3 === 0),
  );
  for (const sides of roads)
    if (sides.length > 1) plan.roads.push(network(sides, shunned, random, hasMonastery ? 15 : 7));
  if (hasMonastery) {
    const { centre, room } = openGround(plan);
    plan.monastery = { centre, scale: Math.max(0.6, Math.min(1.2, room / 28.5)) };
  }
  const ends = roads.filter((sides) => sides.length === 1).flat();
  if (ends.length > 0) plan.roads.push(planRoadEnds(ends, plan, random));
  return plan;
}
