// Art for a set with labels of its own: each side is a wedge in its label's colour, so matching sides make a diamond.
import { lettering } from '../../drawing/lettering.ts';
import { PALETTE } from '../../drawing/palette.ts';
import { element, geometry, type Markup } from '../../drawing/svg.ts';
import { LABEL, SIDES, STEP_X, STEP_Y } from '../sides.ts';
import type { TileSet } from '../tile-set.ts';
import { backdrop, box, Canvas, channelsOf, fill, stroke, TILE } from './canvas.ts';

const COLOURS = [
  '#f2b84b',
  '#6fb7d9',
  '#e9836b',
  '#8fc47c',
  '#b79bdb',
  '#f3e3a1',
  '#5cc2b0',
  '#ee9fc0',
  '#a9b4c2',
  '#c9a074',
  '#cfdd6a',
  '#8c9fe8',
];

const NATURAL_COLOURS: readonly (readonly [RegExp, string])[] = [
  [/^(grass|field|meadow|land)$/i, '#9cc267'],
  [/^(water|sea|river|lake|ocean)$/i, '#72b9e0'],
  [/^(sand|desert|beach)$/i, '#efd591'],
  [/^(forest|woods?|trees?)$/i, '#62a56b'],
  [/^(road|path)$/i, '#f6e9c3'],
  [/^(rock|stone|wall|mountain)$/i, '#aaa69d'],
  [/^(city|brick)$/i, '#dd9468'],
  [/^(dirt|earth|mud)$/i, '#bd9669'],
  [/^(snow|ice|white)$/i, '#eef4f7'],
  [/^(red|lava)$/i, '#ee7466'],
  [/^green$/i, '#79c175'],
  [/^blue$/i, '#6fa8ec'],
  [/^yellow$/i, '#f7dc5c'],
];

const MEANINGS = new Map<string, string>(Object.entries(LABEL).map(([meaning, label]) => [label, meaning]));

export interface LabelStyle {
  colour: string;
  /** The first of two mates has a point, and the second the notch that takes it. */
  shape: 'plain' | 'point' | 'notch';
}

function isAlike(first: string, second: string): boolean {
  const channels = channelsOf(second);
  return Math.hypot(...channelsOf(first).map((value, channel) => value - channels[channel])) < 45;
}

/** Every label has its own colour, except that mates share one. */
export function styleLabels({ tiles, mates = [] }: TileSet, isLandscape: boolean): Map<string, LabelStyle> {
  const labels = [...new Set(tiles.flatMap(({ edges }) => edges))];
  const naturals = new Map<string | undefined, string>(
    NATURAL_COLOURS.map(([words, colour]) => [
      labels.find((label) => words.test((isLandscape && MEANINGS.get(label)) || label)),
      colour,
    ]),
  );
  naturals.delete(undefined);
  const spare = COLOURS.filter((colour) => ![...naturals.values()].some((natural) => isAlike(colour, natural)));
  let made = 0;
  // Past the listed colours, steps of the golden angle keep hues far apart.
  const colourFor = (label: string) =>
    naturals.get(label) ?? spare.shift() ?? `hsl(${Math.round(++made * 137.5) % 360}, 55%, ${62 + (made % 3) * 8}%)`;
  const styles = new Map<string, LabelStyle>();
  for (const [first, second] of mates.filter(([one, other]) => one !== other)) {
    const colour = colourFor(first);
    styles.set(first, { colour, shape: 'point' }).set(second, { colour, shape: 'notch' });
  }
  for (const label of labels) {
    if (!styles.has(label)) styles.set(label, { colour: colourFor(label), shape: 'plain' });
  }
  return styles;
}

const MIDDLE = TILE / 2;
const WEDGE = geometry`M-2 -2H${TILE + 2}L${MIDDLE} ${MIDDLE}z`;
// The two halves of one arrow, which points from the first mate into the second.
const MATE_MARKS = { point: 'M55.5 -1v10h9v-10z', notch: 'M49 -1h22l-11 11z' };

const turned = (degrees: number, markup: Markup[]) =>
  element('g', { transform: geometry`rotate(${degrees} ${MIDDLE} ${MIDDLE})` }, markup);

function caption(label: string, side: number): Markup {
  const style = { size: 9.5, colour: PALETTE.ink, maxWidth: 66, x: MIDDLE };
  // Only a long label on the east or west side needs to be turned with its wedge.
  if (side % 2 === 0 || label.length <= 2) {
    return lettering(label, { ...style, x: MIDDLE + STEP_X[side] * 41, y: MIDDLE + STEP_Y[side] * 41 });
  }
  return turned(side * 90, [lettering(label, { ...style, y: 19 })]);
}

/** `edges` are the labels as the tile lies. */
export function drawPattern(name: string, edges: readonly string[], styles: ReadonlyMap<string, LabelStyle>): Canvas {
  const sides = SIDES.map((side) => styles.get(edges[side]) as LabelStyle);
  const seams = SIDES.filter((side) => edges[side] !== edges[(side + 3) & 3]);
  return new Canvas().add(
    backdrop(sides[0].colour),
    ...sides.map(({ colour }, side) => turned(side * 90, [fill(WEDGE, colour), stroke(WEDGE, colour, 0.6)])),
    ...seams.map((side) => turned(side * 90, [stroke(geometry`M0 0L${MIDDLE} ${MIDDLE}`, PALETTE.paper, 2)])),
    stroke(box(0, 0, TILE, TILE), PALETTE.ink, 1.4, { opacity: 0.3 }),
    ...sides.flatMap(({ shape }, side) =>
      shape === 'plain' ? [] : turned(side * 90, [fill(MATE_MARKS[shape], PALETTE.ink, 0.85)]),
    ),
    ...SIDES.map((side) => caption(edges[side], side)),
    element('rect', { x: 33, y: 48, width: 54, height: 24, rx: 12, fill: PALETTE.paper }),
    lettering(name, { x: MIDDLE, y: MIDDLE, size: 10.5, colour: PALETTE.ink, weight: 0.16, maxWidth: 44 }),
  );
}
