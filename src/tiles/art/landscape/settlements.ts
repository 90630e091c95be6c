import { type Canvas, stroke, TILE, tenths } from '../canvas.ts';
import {
  CATHEDRAL,
  COAT_OF_ARMS,
  COTTAGES,
  LANDMARKS,
  type Prop,
  TOWN_HOUSES,
  WALL_TOWERS,
  WELL,
} from './buildings.ts';
import { PAVING } from './colours.ts';
import { between, CENTRE, distance, type Line, oneOf, type Spot, shifted } from './curves.ts';
import { CYPRESS, TREES } from './nature.ts';
import { bestSpot, type Site } from './site.ts';

export function raiseTowers(site: Site, wall: Line, gates: readonly Spot[]): void {
  const tower = oneOf(site.random, WALL_TOWERS);
  const shares = gates.length === 0 && site.random.below(3) === 0 ? [0.5] : [0.3, 0.7];
  for (const share of shares) {
    const spot = wall[Math.round(share * (wall.length - 1))];
    if (site.roomAt(spot) > 7) site.stand(tower, spot);
  }
}

/** Stands a prop where a city has most room, drawn towards the tile's middle by `pull`. */
function standInCity(site: Site, prop: Prop, pull: number, leastScale: number): void {
  const spot = bestSpot((at) => (site.isInCity(at) ? site.roomAt(at, 8) - pull * distance(at, CENTRE) : -Infinity));
  site.stand(prop, spot, Math.max(leastScale, Math.min(1, site.roomAt(spot, 8) / prop.radius)));
}

function cobble(canvas: Canvas, site: Site): void {
  const spots = Array.from({ length: 110 }, () => site.anywhere());
  const stones = spots.filter((spot) => site.isInCity(spot) && site.roomAt(spot, 30) > 2.5);
  const d = stones.map(({ x, y }) => `M${tenths(x)} ${tenths(y)}h1.2`).join('');
  if (d) canvas.add(stroke(d, PAVING.dark, 0.9, { opacity: 0.55 }));
}

export function buildTown(canvas: Canvas, site: Site, tags: readonly string[]): void {
  const { random } = site;
  cobble(canvas, site);
  if (tags.includes('cathedral')) standInCity(site, CATHEDRAL, 0.3, 0.6);
  if (tags.includes('arms')) standInCity(site, COAT_OF_ARMS, 0.05, 1);
  const landmark = oneOf(random, LANDMARKS);
  for (let tries = 6; tries > 0; tries--) if (site.tryToStand(landmark, site.anywhere(), { inCity: true })) break;
  // Working down the tile packs the houses much closer than scattering them does.
  for (let y = 10; y < TILE - 8; y += 2.5) {
    for (let x = between(random, 8, 12); x < TILE - 8; x += 3) {
      const prop = random.below(40) === 0 ? oneOf(random, [TREES[0], TREES[5], CYPRESS]) : oneOf(random, TOWN_HOUSES);
      site.tryToStand(prop, site.near({ x, y }, 1.5), { inCity: true, overlap: 0.8 });
    }
  }
}

export function buildVillage(site: Site, square: Spot): void {
  site.stand(WELL, square);
  const start = between(site.random, 0, 7);
  for (let tries = 0, built = 0; tries < 90 && built < 6; tries++) {
    const spot = shifted(square, start + tries * 2.4, 18 + tries / 6);
    if (site.tryToStand(oneOf(site.random, COTTAGES), spot, { overlap: 0.5 })) built++;
  }
}
