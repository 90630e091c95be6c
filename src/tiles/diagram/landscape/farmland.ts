import { distance, type Spot, shifted } from '../../../drawing/geometry.ts';
import type { Markup } from '../../../drawing/svg.ts';
import { type Canvas, fill, stroke } from '../canvas.ts';
import { between, headingAt, type Line, nearestIndex, oneOf, pathOf } from './curves.ts';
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
import type { Prop, Site } from './site.ts';

interface Crop {
  soil: string;
  rowGap: number;
  rows(d: string): Markup[];
}

const WHEAT: Crop = {
  soil: '#e6cb6c',
  rowGap: 2.8,
  rows: (d) => [stroke(d, '#cba548', 0.8, { dashes: '7 1.5 3 1.5' })],
};

const CROPS: readonly Crop[] = [
  WHEAT,
  WHEAT,
  { ...WHEAT, soil: '#eedc93' },
  {
    soil: '#c9b272',
    rowGap: 4.4,
    rows: (d) => [stroke(d, '#3f6f37', 3, { dashes: '0 2.8' }), stroke(d, '#79a948', 1.4, { dashes: '0 2.8' })],
  },
  {
    soil: '#b5b583',
    rowGap: 4,
    rows: (d) => [stroke(d, '#8676b6', 2.8, { dashes: '0 1.9' }), stroke(d, '#ad9ad8', 1.2, { dashes: '0 1.9' })],
  },
  { soil: '#c2a46e', rowGap: 3, rows: (d) => [stroke(d, '#a2824f', 1)] },
  { soil: '#c2d271', rowGap: 3, rows: (d) => [stroke(d, '#8db04c', 1.2)] },
];

/** A bent, tapering piece of land. Both `along` and `across` it run from 0 to 1. */
type Plot = (along: number, across: number) => Spot;

const STEPS = [0, 1, 0.5, 0.17, 0.33, 0.67, 0.83];
const ORDERED_STEPS = STEPS.toSorted();

/** A plot lies along a road, river or wall, if the tile has one. */
function surveyPlot(site: Site, guides: readonly Line[], size: number): Plot {
  const { random } = site;
  const centre = site.near({ x: 60, y: 60 }, 58 - size * 0.6);
  const guide = guides.length > 0 ? oneOf(random, guides) : undefined;
  const heading = guide ? headingAt(guide, nearestIndex(guide, centre)) : between(random, -0.6, 0.6);
  const [length, width] = [size * between(random, 1.7, 2.2), size * between(random, 0.95, 1.35)];
  const [bow, taper, skew] = [0.2, 0.45, 0.3].map((most) => between(random, -most, most));
  return (along, across) => {
    const [ahead, aside] = [along - 0.5, across - 0.5];
    const onAxis = shifted(centre, heading, ahead * length * (1 + aside * bow * -2) + aside * width * skew);
    return shifted(
      onAxis,
      heading + Math.PI / 2,
      aside * width * (1 + ahead * taper) + bow * length * (2 * ahead * ahead - 0.25),
    );
  };
}

const part =
  (plot: Plot, from: number, to: number): Plot =>
  (along, across) =>
    plot(from + (to - from) * along, across);
const crosswise =
  (plot: Plot): Plot =>
  (along, across) =>
    plot(across, along);

function drawField(plot: Plot, crop: Crop): Markup[] {
  const row = (across: number) => ORDERED_STEPS.map((along) => plot(0.02 + along * 0.96, across));
  const outline = `${pathOf([...row(0.02), ...row(0.98).reverse()])}z`;
  const count = Math.max(2, Math.round(distance(plot(0.5, 0), plot(0.5, 1)) / crop.rowGap));
  const rows = Array.from({ length: count }, (_, index) => pathOf(row((index + 0.5) / count)));
  return [
    stroke(outline, '#6c8c42', 4.4, { opacity: 0.55 }),
    stroke(outline, crop.soil, 2.4),
    fill(outline, crop.soil),
    ...crop.rows(rows.join('')),
  ];
}

function plantHedge(site: Site, plot: Plot): void {
  const { random } = site;
  const [across, start] = [oneOf(random, [-0.06, 1.06]), between(random, 0, 0.4)];
  const step = 5 / distance(plot(0, across), plot(1, across));
  for (let along = start; along < start + 0.62; along += step) {
    site.tryToStand(oneOf(random, random.below(6) === 0 ? TREES : BUSHES), plot(along, across), {
      overlap: 7,
      scale: between(random, 0.75, 1),
    });
  }
}

/** Sows the largest plot that it can find room for. */
function sow(canvas: Canvas, site: Site, guides: readonly Line[]): void {
  const { random } = site;
  for (let size = 36; size > 15; size -= 0.1) {
    const plot = surveyPlot(site, guides, size);
    if (!STEPS.every((along) => STEPS.every((across) => site.isFree(plot(along, across), 2.6)))) continue;
    const cut = between(random, 0.36, 0.6);
    const fields = size > 20 ? [crosswise(part(plot, 0, cut - 0.03)), part(plot, cut + 0.03, 1)] : [plot];
    for (const field of fields) canvas.add(...drawField(field, oneOf(random, CROPS)));
    plantHedge(site, plot);
    for (const along of STEPS) for (const across of [0, 0.33, 0.67, 1]) site.reserve(plot(along, across), 3.5);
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
