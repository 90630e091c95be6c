import { distance, encloses, type Spot, shifted } from '../../../drawing/geometry.ts';
import { type Canvas, stroke, TILE, tenths } from '../canvas.ts';
import { COTTAGES, PUBLIC_BUILDINGS, TOWN_HOUSES, WELL } from './buildings.ts';
import { PAVING } from './colours.ts';
import { between, CENTRE, type Line, oneOf } from './curves.ts';
import { CATHEDRAL, COAT_OF_ARMS, WALL_TOWERS } from './landmarks.ts';
import { CYPRESS, TREES } from './nature.ts';
import type { Prop } from './prop.ts';
import { bestSpot, type Site } from './site.ts';
import type { City } from './walls.ts';

export function raiseTowers(site: Site, wall: Line, gates: readonly Spot[]): void {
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

export function buildTown(canvas: Canvas, site: Site, cities: readonly City[], tags: readonly string[]): void {
  const { random } = site;
  // The city that the scoring gives the tags to.
  const [main] = cities.toSorted((one, other) => other.sides.length - one.sides.length);
  const fitIn = (prop: Prop, tries: number, scale = 1) =>
    Array.from({ length: tries }).some(() =>
      site.tryToStand(prop, site.anywhere(), { inCity: true, overlap: 1, scale }),
    );
  cobble(canvas, site);
  if (tags.includes('cathedral')) standIn(main, site, CATHEDRAL, 0.3, [0.6, 1.3]);
  if (tags.includes('arms')) standIn(main, site, COAT_OF_ARMS, 0.05, [1, 1.15]);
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

export function buildVillage(site: Site, square: Spot): void {
  site.stand(WELL, square);
  const start = between(site.random, 0, 7);
  for (let tries = 0, built = 0; tries < 90 && built < 6; tries++) {
    const spot = shifted(square, start + tries * 2.4, 19 + tries / 6);
    if (site.tryToStand(oneOf(site.random, COTTAGES), spot, { overlap: 0.5 })) built++;
  }
}
