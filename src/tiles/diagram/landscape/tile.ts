// Draws one tile of countryside from its plan.
import { createRandom } from '../../../core/random.ts';
import { distance, encloses, type Spot, shifted } from '../../../drawing/geometry.ts';
import { LABEL, SIDES } from '../../rules/sides.ts';
import { backdrop, Canvas, stroke, TILE, tenths } from '../canvas.ts';
import { COTTAGES, FOUNTAIN, PUBLIC_BUILDINGS, TOWN_HOUSES, WELL } from './buildings.ts';
import { GRASS, PAVING } from './colours.ts';
import { between, blob, CENTRE, cornerBefore, crossingIndex, distanceToLine, type Line, oneOf } from './curves.ts';
import { farm } from './farmland.ts';
import { CATHEDRAL, COAT_OF_ARMS, CORNER_TOWER, GATE, INN, MONASTERIES, SIGHTS, WALL_TOWERS } from './landmarks.ts';
import { BOAT, CYPRESS, REEDS, SPRING, TREES } from './nature.ts';
import { type Features, type Plan, planTile } from './plan.ts';
import type { Prop } from './site.ts';
import { bestSpot, Site } from './site.ts';
import type { City } from './walls.ts';
import { drawCityGround, drawWall, spansTile } from './walls.ts';
import { drawBridge, drawRoads, drawWater, RIVER_WIDTH, ROAD_WIDTH, through } from './ways.ts';
import { edgeProps, MEADOWS } from './weave.ts';

function raiseTowers(site: Site, wall: Line, gates: readonly Spot[]): void {
  const tower = oneOf(site.random, WALL_TOWERS);
  const shares = gates.length === 0 && site.random.below(3) === 0 ? [0.5] : [0.3, 0.7];
  for (const share of shares) {
    const spot = wall[Math.round(share * (wall.length - 1))];
    if (site.roomAt(spot) > (gates.length > 0 ? 14 : 7)) site.stand(tower, spot);
  }
}

/** Stands a prop where a city has most room, drawn towards the tile's middle by `pull`. */
function standIn(city: City, site: Site, prop: Prop, pull: number, [least, most]: [number, number]): void {
  const worth = (at: Spot) => site.roomAt(at, 8) - pull * distance(at, CENTRE);
  const spot = bestSpot((at) => (encloses(city.outline, at) ? worth(at) : -Infinity));
  site.stand(prop, spot, Math.max(least, Math.min(most, site.roomAt(spot, 8) / prop.radius)));
}

function cobble(canvas: Canvas, site: Site): void {
  const spots = Array.from({ length: 160 }, () => site.anywhere());
  const stones = spots.filter((spot) => site.isFree(spot, 2, { inCity: true, overlap: 30 }));
  const d = stones.map(({ x, y }) => `M${tenths(x)} ${tenths(y)}h1.2`).join('');
  if (d) canvas.add(stroke(d, PAVING.dark, 0.9, { opacity: 0.55 }));
}

function buildTown(canvas: Canvas, site: Site, cities: readonly City[], tags: readonly string[]): void {
  const { random } = site;
  // The city that the scoring gives the tags to.
  const [main] = cities.toSorted((one, other) => other.sides.length - one.sides.length);
  const fitIn = (prop: Prop, tries: number, scale = 1) =>
    Array.from({ length: tries }).some(() =>
      site.tryToStand(prop, site.anywhere(), { inCity: true, overlap: 1, scale }),
    );
  cobble(canvas, site);
  if (tags.includes('cathedral')) standIn(main, site, CATHEDRAL, 0.3, [0.6, 1.3]);
  for (const _ of tags.filter((tag) => tag === 'arms')) standIn(main, site, COAT_OF_ARMS, 0.05, [1, 1.15]);
  if (!tags.includes('cathedral')) fitIn(oneOf(random, PUBLIC_BUILDINGS), 14);
  fitIn(oneOf(random, TREES), 4);
  // Working down the tile packs the houses much closer than scattering them does.
  for (let y = 11; y < TILE - 9; y += 3) {
    for (let x = between(random, 9, 13); x < TILE - 9; x += 4) {
      site.tryToStand(oneOf(random, TOWN_HOUSES), site.near({ x, y }, 1.5), { inCity: true, overlap: 0.6 });
    }
  }
  for (const greenery of [CYPRESS, oneOf(random, TREES), oneOf(random, TREES)]) fitIn(greenery, 30, 0.75);
}

function buildVillage(site: Site, square: Spot): void {
  site.stand(WELL, square);
  const start = between(site.random, 0, 7);
  for (let tries = 0, built = 0; tries < 90 && built < 6; tries++) {
    const spot = shifted(square, start + tries * 2.4, 19 + tries / 6);
    if (site.tryToStand(oneOf(site.random, COTTAGES), spot, { overlap: 0.5 })) built++;
  }
}

/** Four tiles make a small cross where they meet, by which a player can count cells on a seamless map. */
const CORNER_MARKS = `M0 4V0h4M${TILE} 4V0h-4M0 ${TILE - 4}v4h4M${TILE} ${TILE - 4}v4h-4`;

function crossings(lines: readonly Line[], others: readonly Line[]): { line: Line; index: number; spot: Spot }[] {
  return lines.flatMap((line) =>
    others.flatMap((other) => {
      const index = crossingIndex(line, other);
      return index === undefined ? [] : [{ line, index, spot: line[index] }];
    }),
  );
}

function layWays(canvas: Canvas, site: Site, { cities, rivers, pools, roads, village }: Plan): void {
  const shores = pools.map(({ shore }) => shore);
  canvas.add(...drawWater(rivers, shores));
  site.keepClear([...rivers, ...shores], RIVER_WIDTH / 2 + 2.5);
  for (const { sides } of cities.filter(spansTile)) {
    const street = through(sides[0], sides[1], [], site.random);
    for (const { index } of crossings([street], rivers)) {
      canvas.add(...drawBridge(street, index, 18));
      site.keepClear([street.slice(Math.max(0, index - 4), index + 5)], 6);
    }
  }
  for (const [order, lines] of roads.entries()) {
    const squares = village && order === roads.length - 1 ? [blob(site.random, village, 7, 6.5, 0.08)] : [];
    canvas.add(...drawRoads(lines, squares, site.random));
    site.keepClear([...lines, ...squares], ROAD_WIDTH / 2 + 0.5);
    for (const { line, index } of crossings(lines, rivers)) canvas.add(...drawBridge(line, index, 17));
    for (const { line, index } of crossings(lines, roads.slice(0, order).flat()))
      canvas.add(...drawBridge(line, index, 14));
  }
}

function fortify(canvas: Canvas, site: Site, { cities, roads, rivers }: Plan): void {
  const walls = cities.flatMap((city) => city.walls);
  for (const wall of walls) {
    canvas.add(...drawWall(wall));
    const gates = crossings([wall], [...roads.flat(), ...rivers]).map(({ spot }) => spot);
    for (const gate of gates) site.stand(GATE, gate);
    raiseTowers(site, wall, gates);
  }
  site.keepClear(walls, 3.6);
}

/** Stands a prop, as large as there is room for, outside the walls and where `cost` is low. */
function standInField(site: Site, prop: Prop, cost = (at: Spot) => distance(at, CENTRE) / 20): void {
  const spot = bestSpot((at) => (site.isInCity(at) ? -100 : Math.min(site.roomAt(at), prop.radius * 1.3) - cost(at)));
  site.standAlone(prop, spot, Math.max(0.65, Math.min(1.25, site.roomAt(spot) / prop.radius)));
}

function addLandmarks(site: Site, { pools, monastery, village, roads }: Plan, tags: readonly string[]): void {
  for (const { kind, centre, shore } of pools) {
    site.reserve(centre, distanceToLine(shore, centre));
    site.stand(
      kind === 'spring' ? SPRING : BOAT,
      kind === 'spring' ? { x: centre.x, y: centre.y - 5 } : centre,
      Math.min(1.3, Math.max(1, distanceToLine(shore, centre) / 12)),
    );
  }
  if (monastery) site.standAlone(oneOf(site.random, MONASTERIES), monastery.centre, monastery.scale);
  if (tags.includes('inn')) {
    const toRoad = (spot: Spot) => Math.min(60, ...roads.flat().map((road) => distanceToLine(road, spot)));
    standInField(site, INN, (at) => toRoad(at) / 5);
  }
  for (const [tag, sight] of SIGHTS) if (tags.includes(tag)) standInField(site, sight);
  if (village) buildVillage(site, village);
}

function addEdgeProps(site: Site, { edges, groups }: Features, phase?: number): void {
  for (const side of SIDES) {
    const isCity = edges[side] === LABEL.city;
    const isTownCorner = isCity && groups.some((group) => group.includes(side) && group.includes((side + 3) & 3));
    // A tower may come to stand on any corner, and then hides the fountain.
    if (isTownCorner && phase !== undefined) site.stand(FOUNTAIN, cornerBefore(side));
    if (!isTownCorner) site.reserve(cornerBefore(side), 12);
    if (phase === undefined || !(isCity || edges[side] === LABEL.field)) continue;
    for (const { prop, scale, ...spot } of edgeProps(phase, side, isCity)) site.stand(prop, spot, scale);
  }
}

/**
 * Draws a tile as countryside. With a `phase` (see weave.ts) its scenery runs on into the cells around it; without
 * one it is a loose tile, complete in itself.
 */
export function drawLandscape(features: Features, seed: number, phase?: number): Canvas {
  const random = createRandom(seed);
  const plan = planTile(features, random);
  const site = new Site(
    random,
    plan.cities.map(({ outline }) => outline),
  );
  const canvas = new Canvas().add(backdrop(GRASS.plain));
  canvas.stamp(MEADOWS[phase ?? seed % MEADOWS.length], 0, 0);
  canvas.add(stroke(CORNER_MARKS, GRASS.tuft, 1.4, { opacity: 0.6 }), ...plan.cities.flatMap(drawCityGround));
  layWays(canvas, site, plan);
  fortify(canvas, site, plan);
  addEdgeProps(site, features, phase);
  addLandmarks(site, plan, features.tags);
  if (plan.cities.length > 0) buildTown(canvas, site, plan.cities, features.tags);
  for (const river of plan.rivers) {
    for (let tries = 0; tries < 10; tries++) site.tryToStand(REEDS, site.near(oneOf(random, river), 14));
  }
  farm(canvas, site, [...plan.roads.flat(), ...plan.rivers, ...plan.cities.flatMap(({ walls }) => walls)]);
  site.drawOn(canvas);
  return canvas;
}

/** This tile's share of what stands on its corners. Bit `n` of `towers` is the corner before side `n`. */
export function drawCorners(towers: number): Canvas {
  const canvas = new Canvas();
  for (const side of SIDES) {
    const { x, y } = cornerBefore(side);
    if (towers & (1 << side)) canvas.stamp(CORNER_TOWER, x, y);
  }
  return canvas;
}
