// The picture of an empty board, with its square numbers.
import { lettering } from '../../drawing/lettering.ts';
import { PALETTE } from '../../drawing/palette.ts';
import { element, geometry, type Markup } from '../../drawing/svg.ts';
import { geometryOf, lineTo, type Square } from '../rules/geometry.ts';
import { rulesOf } from '../rules/variants.ts';
import {
  type Arrows,
  boardSide,
  CELL,
  centreOf,
  edgeLabels,
  FRAME,
  heading,
  type Point,
  type Theme,
  type View,
} from './view.ts';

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
  // A board that is played on everywhere is of one colour by tradition, with lines between its squares.
  const gap = rulesOf(view).usesAllCells ? 1 : 0;
  const width = CELL - 2 * gap;
  const darkSquares = cornersOf(view).map(({ x, y }) => geometry`M${x + gap} ${y + gap}h${width}v${width}h${-width}z`);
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
    element('path', {
      d: rulesOf(view).usesAllCells ? '' : corners.map(hatching).join(''),
      ...pen,
      'stroke-width': 1.4,
    }),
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

/** The corner that holds a square's number, and the way from it to the square's middle: 1 or -1 on each axis. */
export interface NumberSpot extends Point {
  inward: Point;
}

/** Each square's number goes in the first of its corners, in reading order, that no arrow crosses. */
export function numberSpots(view: View, arrows: Arrows = []): NumberSpot[] {
  const board = geometryOf(view);
  const crossed = new Set<number>();
  const cross = (from: Square, to: Square) => crossed.add(8 * from + heading(view, from, to));
  for (const path of arrows) {
    const way = path.flatMap((to, index) => (index === 0 ? to : lineTo(board, path[index - 1], to)));
    for (const [index, square] of way.slice(1).entries()) {
      cross(way[index], square);
      cross(square, way[index]);
    }
  }
  return board.squares.map((square) => {
    const corner = [0, 1, 2, 3].find((candidate) => !crossed.has(8 * square + candidate)) ?? 0;
    const inward = { x: corner & 1 ? -1 : 1, y: corner & 2 ? -1 : 1 };
    const { x, y } = centreOf(view, square);
    return { x: x - (inward.x * CELL) / 2, y: y - (inward.y * CELL) / 2, inward };
  });
}

/** A number in a corner of each square, or letters and ranks on the frame. */
export function drawNumbers(view: View, theme: Theme = 'colour', spots = numberSpots(view)): Markup {
  const colour = theme === 'print' ? '#000' : PALETTE.paper;
  if (rulesOf(view).notation === 'numeric') {
    const numbers = spots.map(({ x, y, inward }, index) => {
      const place = { x: x + 4.5 * inward.x, y: y + 12.5 * inward.y, anchor: inward.x > 0 ? 'start' : 'end' } as const;
      return lettering(`${index + 1}`, { ...place, size: 14, colour, weight: 0.14 });
    });
    return element('g', {}, numbers);
  }
  const { files, ranks } = edgeLabels(view);
  const along = (index: number) => FRAME + (index + 0.5) * CELL;
  return element(
    'g',
    {},
    files.map((file, index) => lettering(file, { x: along(index), y: boardSide(view) - 18, size: 17, colour })),
    ranks.map((rank, index) => lettering(rank, { x: 17, y: along(index), size: 17, colour })),
  );
}
