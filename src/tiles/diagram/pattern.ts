// Art for a set with labels of its own: each side is a wedge in its label's colour, so matching sides make a diamond.
import { lettering } from '../../drawing/lettering.ts';
import { PALETTE } from '../../drawing/palette.ts';
import { element, geometry, type Markup } from '../../drawing/svg.ts';
import { SIDES, STEP_X, STEP_Y } from '../rules/sides.ts';
import { isColour } from '../rules/tile-set.ts';
import { backdrop, box, Canvas, fill, stroke, TILE } from './canvas.ts';
import type { LabelStyle } from './labels.ts';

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

/** `edges` are the labels as the tile lies. Each is written once, unless it only repeats the tile's name. */
export function drawPattern(name: string, edges: readonly string[], styles: ReadonlyMap<string, LabelStyle>): Canvas {
  const sides = SIDES.map((side) => styles.get(edges[side]) as LabelStyle);
  const seams = SIDES.filter((side) => edges[side] !== edges[(side + 3) & 3]);
  const isOwn = (label: string) => label.replace(/\.[nesw]$/, '') === name;
  return new Canvas().add(
    backdrop(sides[0].colour),
    ...sides.map(({ colour }, side) => turned(side * 90, [fill(WEDGE, colour), stroke(WEDGE, colour, 0.6)])),
    ...seams.map((side) => turned(side * 90, [stroke(geometry`M0 0L${MIDDLE} ${MIDDLE}`, PALETTE.paper, 2)])),
    stroke(box(0, 0, TILE, TILE), PALETTE.ink, 1.4, { opacity: 0.3 }),
    ...sides.flatMap(({ shape }, side) =>
      shape === 'plain' ? [] : turned(side * 90, [fill(MATE_MARKS[shape], PALETTE.ink, 0.85)]),
    ),
    ...SIDES.filter((side) => edges.indexOf(edges[side]) === side && !isOwn(edges[side])).map((side) =>
      caption(edges[side], side),
    ),
    element('rect', { x: 33, y: 48, width: 54, height: 24, rx: 12, fill: PALETTE.paper }),
    lettering(name, { x: MIDDLE, y: MIDDLE, size: 10.5, colour: PALETTE.ink, weight: 0.16, maxWidth: 44 }),
  );
}

/** A sample's word: its colour if it is one, and else a colour of its own with the word on it. */
export function drawWord(name: string, [label]: readonly string[], styles: ReadonlyMap<string, LabelStyle>): Canvas {
  const { colour } = styles.get(label) as LabelStyle;
  if (isColour(name) && name.length > colour.length) {
    return new Canvas().add(fill(box(0, 0, TILE, TILE), colour, Number.parseInt(name.slice(-2), 16) / 255));
  }
  const style = {
    x: MIDDLE,
    y: MIDDLE,
    size: name.length > 2 ? 26 : 44,
    colour: PALETTE.faintInk,
    maxWidth: TILE - 16,
  };
  return new Canvas().add(backdrop(colour), ...(isColour(name) ? [] : [lettering(name, style)]));
}
