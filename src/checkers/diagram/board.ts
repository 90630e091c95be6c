import { lettering } from '../../drawing/lettering.ts';
import { PALETTE } from '../../drawing/palette.ts';
import { element, geometry, type Markup } from '../../drawing/svg.ts';
import { geometryOf, type Square } from '../rules/geometry.ts';
import { rulesOf } from '../rules/variants.ts';
import { boardSide, CELL, centreOf, FRAME, type Point, type Theme } from './layout.ts';
import { edgeLabels, type View } from './view.ts';

const DARK_WOOD = '#a06f47';
const HATCH_GAP = 10;
const CLEARING = 50;
const NONE: ReadonlySet<Square> = new Set();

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
const clearing = ({ x, y }: Point, isOnRight: boolean) =>
  isOnRight
    ? geometry`M${x + CELL} ${y}h${-CLEARING}l${CLEARING} ${CLEARING}z`
    : geometry`M${x} ${y}h${CLEARING}l${-CLEARING} ${CLEARING}z`;

function printedBoard(view: View, hasNumbers: boolean, crossed: ReadonlySet<Square>): Markup[] {
  const side = boardSide(view);
  const corners = cornersOf(view);
  const clearings = hasNumbers ? corners.map((corner, index) => clearing(corner, crossed.has(index + 1))) : [];
  const pen = { fill: 'none', stroke: '#000' };
  return [
    element('rect', { ...outline(0, side), fill: '#fff' }),
    element('path', { d: corners.map(hatching).join(''), ...pen, 'stroke-width': 1.4 }),
    element('path', { d: clearings.join(''), fill: '#fff' }),
    element('path', {
      d: corners.map(({ x, y }) => geometry`M${x} ${y}h${CELL}v${CELL}h${-CELL}z`).join(''),
      ...pen,
      'stroke-width': 1,
    }),
    element('rect', { ...outline(FRAME, side), ...pen, 'stroke-width': 1.5 }),
    element('rect', { ...outline(FRAME - 6, side), ...pen, 'stroke-width': 4 }),
  ];
}

/** The frame and the squares. */
export const drawBoard = (view: View, theme: Theme = 'colour', numbers = true, crossed = NONE): Markup =>
  element(
    'g',
    {},
    theme === 'print'
      ? printedBoard(view, numbers && rulesOf(view).notation === 'numeric', crossed)
      : woodenBoard(view),
  );

/** A number in each square's top left corner, or its top right if it is `crossed`; or letters and ranks on the frame. */
export function drawNumbers(view: View, theme: Theme = 'colour', crossed = NONE): Markup {
  const colour = theme === 'print' ? '#000' : PALETTE.paper;
  if (rulesOf(view).notation === 'numeric') {
    const style = { size: 14, colour, weight: 0.14 };
    const numbers = cornersOf(view).map(({ x, y }, index) =>
      crossed.has(index + 1)
        ? lettering(`${index + 1}`, { ...style, anchor: 'end', x: x + CELL - 4.5, y: y + 12.5 })
        : lettering(`${index + 1}`, { ...style, anchor: 'start', x: x + 4.5, y: y + 12.5 }),
    );
    return element('g', {}, numbers);
  }
  const { files, ranks } = edgeLabels(view);
  const along = (index: number) => FRAME + (index + 0.5) * CELL;
  return element(
    'g',
    {},
    files.map((file, index) => lettering(file, { x: along(index), y: boardSide(view) - 20, size: 18, colour })),
    ranks.map((rank, index) => lettering(rank, { x: 17, y: along(index), size: 17, colour })),
  );
}
