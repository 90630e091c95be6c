import { createRandom } from '../../../core/random.ts';
import { distance, type Spot } from '../../../drawing/geometry.ts';
import { LABEL, SIDES } from '../../rules/sides.ts';
import { backdrop, Canvas, stroke, TILE } from '../canvas.ts';
import { FOUNTAIN } from './buildings.ts';
import { GRASS } from './colours.ts';
import { blob, CENTRE, cornerBefore, crossingIndex, distanceToLine, type Line, oneOf } from './curves.ts';
import { farm } from './farmland.ts';
import { CORNER_TOWER, GATE, MONASTERIES } from './landmarks.ts';
import { BOAT, REEDS, SPRING } from './nature.ts';
import { type Features, type Plan, planTile } from './plan.ts';
import type { Prop } from './prop.ts';
import { buildTown, buildVillage, raiseTowers } from './settlements.ts';
import { INN, SIGHTS } from './sights.ts';
import { bestSpot, Site } from './site.ts';
import { drawCityGround, drawWall, spansTile } from './walls.ts';
import { drawBridge, drawRoads, drawWater, RIVER_WIDTH, ROAD_WIDTH, through } from './ways.ts';
import { MEADOWS, straddlers } from './weave.ts';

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

function dressEdges(site: Site, { edges, groups }: Features, phase?: number): void {
  for (const side of SIDES) {
    const isCity = edges[side] === LABEL.city;
    const isTownCorner = isCity && groups.some((group) => group.includes(side) && group.includes((side + 3) & 3));
    // A tower may come to stand on any corner, and then hides the fountain.
    if (isTownCorner && phase !== undefined) site.stand(FOUNTAIN, cornerBefore(side));
    if (!isTownCorner) site.reserve(cornerBefore(side), 12);
    if (phase === undefined || !(isCity || edges[side] === LABEL.field)) continue;
    for (const { prop, scale, ...spot } of straddlers(phase, side, isCity)) site.stand(prop, spot, scale);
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
  dressEdges(site, features, phase);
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
