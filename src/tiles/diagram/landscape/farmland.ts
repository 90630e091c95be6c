import type { Canvas } from '../canvas.ts';
import { sow } from './crops.ts';
import { between, type Line, oneOf } from './curves.ts';
import {
  AUTUMN_TREE,
  BUSHES,
  COWS,
  CYPRESS,
  FLOWERS,
  FRUIT_TREES,
  HAYSTACK,
  ROCKS,
  SHEEP,
  TREES,
  TUFT,
  WINDMILL,
} from './nature.ts';
import type { Prop } from './prop.ts';
import type { Site } from './site.ts';

/** Up to `count` props around one open spot. */
function gather(site: Site, props: readonly Prop[], count: number, spread: number, overlap: number): void {
  const spots = Array.from({ length: 8 }, () => site.anywhere()).filter((spot) => !site.isInCity(spot));
  const [centre] = spots.sort((first, second) => site.roomAt(second) - site.roomAt(first));
  for (let tries = 0, stood = 0; centre && tries < count * 6 && stood < count; tries++) {
    const scale = overlap > 0 ? between(site.random, 0.8, 1.2) : 1;
    if (site.tryToStand(oneOf(site.random, props), site.near(centre, spread), { overlap, scale })) stood++;
  }
}

function strew(canvas: Canvas, site: Site, prop: Prop, tries: number): void {
  for (let left = tries; left > 0; left--) {
    const spot = site.anywhere();
    if (site.isFree(spot, prop.radius)) canvas.stamp(prop, spot.x, spot.y);
  }
}

export function farm(canvas: Canvas, site: Site, guides: readonly Line[]): void {
  const { random } = site;
  const chance = (share: number) => random.fraction() < share;
  if (chance(0.5)) sow(canvas, site, guides);
  if (chance(0.05)) gather(site, [WINDMILL], 1, 8, 0);
  if (chance(0.65)) gather(site, [...TREES, ...TREES, ...TREES, AUTUMN_TREE], 4 + random.below(12), 22, 6);
  if (chance(0.55)) gather(site, oneOf(random, [SHEEP, SHEEP, COWS, [HAYSTACK]]), 3 + random.below(2), 13, 0);
  gather(site, oneOf(random, [TREES, FRUIT_TREES, [CYPRESS], [CYPRESS]]), 2 + random.below(2), 11, 2.5);
  gather(site, [...BUSHES, ...BUSHES, ROCKS], 2, 30, 0);
  strew(canvas, site, oneOf(random, FLOWERS), 7);
  strew(canvas, site, TUFT, 24);
}
