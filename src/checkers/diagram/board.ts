import { PALETTE } from '../../drawing/palette.ts';
import { element, geometry, type Markup } from '../../drawing/svg.ts';
import { geometryOf } from '../rules/geometry.ts';
import { rulesOf } from '../rules/variants.ts';
import { boardSide, CELL, centreOf, FRAME, type Point, type Theme } from './layout.ts';
import type { NumberSpot } from './numbers.ts';
import type { View } from './view.ts';

const DARK_WOOD = '#a06f47';
const HATCH_GAP = 10;
const CLEARING = 50;

const cornersOf = (view: View): Point[] =>
  geometryOf(view)
    .squares.map((square) => centreOf(view, square))
    .map(({ x, y }) => ({ x: x - CELL / 2, y: y - CELL / 2 }));

const outline = (inset: number, side: number) => ({
  x: inset,
  y: inset,
  width: side - 2 * inset,
  height: side - 2 * inset,
});

function woodenBoard(view: View): Markup[] {
  const side = boardSide(view);
  const darkSquares = cornersOf(view).map(({ x, y }) => geometry`M${x} ${y}h${CELL}v${CELL}h${-CELL}z`);
  return [
    element('rect', { ...outline(0, side), rx: 16, fill: PALETTE.walnut }),
    element('rect', {
      ...outline(FRAME - 5, side),
      rx: 3,
      fill: 'none',
      stroke: PALETTE.gold,
      'stroke-width': 1.5,
      opacity: 0.6,
    }),
    element('rect', { ...outline(FRAME, side), fill: PALETTE.maple }),
    element('path', { d: darkSquares.join(''), fill: DARK_WOOD }),
  ];
}

/** Slanting lines across a square. */
function hatching({ x, y }: Point): string {
  let path = '';
  for (let reach = HATCH_GAP / 2; reach < 2 * CELL; reach += HATCH_GAP) {
    const [far, near] = [Math.min(reach, CELL), Math.max(0, reach - CELL)];
    path += geometry`M${x + near} ${y + far}l${far - near} ${near - far}`;
  }
  return path;
}

/** A white triangle for a number to stand on. */
const clearing = ({ x, y, inward }: NumberSpot) =>
  geometry`M${x} ${y}h${CLEARING * inward.x}L${x} ${y + CLEARING * inward.y}z`;

function printedBoard(view: View, numbers: NumberSpot[]): Markup[] {
  const side = boardSide(view);
  const corners = cornersOf(view);
  const pen = { fill: 'none', stroke: '#000' };
  return [
    element('rect', { ...outline(0, side), fill: '#fff' }),
    element('path', { d: corners.map(hatching).join(''), ...pen, 'stroke-width': 1.4 }),
    element('path', { d: numbers.map(clearing).join(''), fill: '#fff' }),
    element('path', {
      d: corners.map(({ x, y }) => geometry`M${x} ${y}h${CELL}v${CELL}h${-CELL}z`).join(''),
      ...pen,
      'stroke-width': 1,
    }),
    element('rect', { ...outline(FRAME, side), ...pen, 'stroke-width': 1.5 }),
    element('rect', { ...outline(FRAME - 6, side), ...pen, 'stroke-width': 4 }),
  ];
}

/** The frame and the squares. In print, the hatching leaves room for the numbers. */
export const drawBoard = (view: View, theme: Theme = 'colour', numbers: NumberSpot[] = []): Markup =>
  element(
    'g',
    {},
    theme === 'print' ? printedBoard(view, rulesOf(view).notation === 'numeric' ? numbers : []) : woodenBoard(view),
  );
