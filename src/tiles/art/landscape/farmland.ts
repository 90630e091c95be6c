// What gives a field life: crops, woods, herds and flowers, wherever the tile's features leave room.
import type { Markup } from '../../../drawing/svg.ts';
import { type Canvas, fill, stroke } from '../canvas.ts';
import type { Prop } from './buildings.ts';
import { between, blend, headingAt, type Line, nearestIndex, oneOf, pathOf, type Spot, shifted } from './curves.ts';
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
import type { Site } from './site.ts';

interface Crop {
  soil: string;
  rowGap: number;
  rows(d: string): Markup[];
}

const WHEAT: Crop = {
  soil: '#e9c75f',
  rowGap: 2.8,
  rows: (d) => [stroke(d, '#c99c3c', 0.8, { dashes: '7 1.5 3 1.5' })],
};

const CROPS: readonly Crop[] = [
  WHEAT,
  WHEAT,
  {
    soil: '#c9b272',
    rowGap: 4.4,
    rows: (d) => [stroke(d, '#3f6f37', 3, { dashes: '0 2.8' }), stroke(d, '#79a948', 1.4, { dashes: '0 2.8' })],
  },
  {
    soil: '#b5b583',
    rowGap: 4,
    rows: (d) => [stroke(d, '#7d68b4', 2.8, { dashes: '0 1.9' }), stroke(d, '#ad9ad8', 1.2, { dashes: '0 1.9' })],
  },
  { soil: '#b99660', rowGap: 3, rows: (d) => [stroke(d, '#94703f', 1)] },
  { soil: '#c2d271', rowGap: 3, rows: (d) => [stroke(d, '#8db04c', 1.2)] },
];

/** A plot's four corners: it lies along the nearest road, river or wall, and is never quite square. */
function surveyPlot(site: Site, guides: readonly Line[], size: number): Spot[] {
  const { random } = site;
  const centre = site.anywhere();
  const guide = guides.length > 0 ? oneOf(random, guides) : undefined;
  const heading = guide ? headingAt(guide, nearestIndex(guide, centre)) : between(random, -0.5, 0.5);
  const [length, width] = [size * between(random, 0.9, 1.2), size * between(random, 0.5, 0.7)];
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([along, across]) =>
    site.near(shifted(shifted(centre, heading, along * length), heading + Math.PI / 2, across * width), 2.2),
  );
}

const within = ([first, second, third, fourth]: Line, along: number, across: number): Spot =>
  blend(blend(first, second, along), blend(fourth, third, along), across);

function drawStrip(plot: Line, from: number, to: number, crop: Crop): Markup[] {
  const outline = `${pathOf([within(plot, 0, from), within(plot, 1, from), within(plot, 1, to), within(plot, 0, to)])}z`;
  const width = Math.hypot(plot[0].x - plot[3].x, plot[0].y - plot[3].y) * (to - from);
  const count = Math.max(2, Math.round(width / crop.rowGap));
  const rows = Array.from({ length: count }, (_, row) => {
    const across = from + ((to - from) * (row + 0.5)) / count;
    return pathOf([within(plot, 0.04, across), within(plot, 0.97, across)]);
  });
  return [
    stroke(outline, '#5f7d38', 3, { opacity: 0.5 }),
    stroke(outline, crop.soil, 1.8),
    fill(outline, crop.soil),
    ...crop.rows(rows.join('')),
  ];
}

function sow(canvas: Canvas, site: Site, guides: readonly Line[]): void {
  const shares = [0, 0.25, 0.5, 0.75, 1];
  for (let size = 27; size > 13; size -= 0.1) {
    const plot = surveyPlot(site, guides, size);
    const spots = shares.flatMap((along) => shares.map((across) => within(plot, along, across)));
    if (!spots.every((spot) => site.roomAt(spot) > 2.5 && !site.isInCity(spot))) continue;
    const strips =
      size > 20
        ? [
            [0, 0.46],
            [0.54, 1],
          ]
        : [[0, 1]];
    for (const [from, to] of strips) canvas.add(...drawStrip(plot, from, to, oneOf(site.random, CROPS)));
    for (const spot of spots) site.reserve(spot, 3.5);
    for (const along of [0, 0.13, 0.26])
      site.tryToStand(oneOf(site.random, BUSHES), within(plot, along, -0.1), { overlap: 6 });
    return;
  }
}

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
    if (!site.isInCity(spot) && site.roomAt(spot) > prop.radius) canvas.stamp(prop, spot.x, spot.y);
  }
}

export function farm(canvas: Canvas, site: Site, guides: readonly Line[]): void {
  const { random } = site;
  const chance = (share: number) => random.fraction() < share;
  if (chance(0.55)) sow(canvas, site, guides);
  if (chance(0.07)) gather(site, [WINDMILL], 1, 8, 0);
  if (chance(0.65)) gather(site, [...TREES, ...TREES, ...TREES, AUTUMN_TREE], 3 + random.below(8), 18, 5.5);
  if (chance(0.55)) gather(site, oneOf(random, [SHEEP, SHEEP, COWS, [HAYSTACK]]), 3 + random.below(2), 13, 0);
  gather(site, oneOf(random, [TREES, FRUIT_TREES, [CYPRESS], [CYPRESS]]), 2 + random.below(2), 11, 2.5);
  gather(site, [...BUSHES, ...BUSHES, ROCKS], 2, 30, 0);
  strew(canvas, site, oneOf(random, FLOWERS), 7);
  strew(canvas, site, TUFT, 30);
}
