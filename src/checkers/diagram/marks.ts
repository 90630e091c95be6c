// Arrows, and the traces of the last move.
import { PALETTE } from '../../drawing/palette.ts';
import { element, geometry, type Markup } from '../../drawing/svg.ts';
import { destination, type Move, origin, type Square } from '../rules/position.ts';
import { CELL, centreOf, PIECE_RADIUS, type Point, type Theme } from './layout.ts';
import type { View } from './view.ts';

const HEAD_LENGTH = 34;
const HEAD_HALF_WIDTH = 19;
/** An arrow keeps clear of the middle of its end squares, so that a crown there can be seen. */
const TAIL_GAP = 22;
const TIP_GAP = 8;

const polyline = (points: Point[]) => points.map(({ x, y }, index) => geometry`${index ? 'L' : 'M'}${x} ${y}`).join('');

/** The point some way from one towards another, and then some way to the side. */
function towards(from: Point, to: Point, along: number, aside = 0): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + x * along - y * aside, y: from.y + y * along + x * aside };
}

/** An arrow through some squares. `colour` replaces the theme's own. */
export function drawArrow(view: View, path: readonly Square[], theme: Theme = 'colour', colour?: string): Markup {
  const points = path.filter((square, index) => square !== path[index - 1]).map((square) => centreOf(view, square));
  if (points.length < 2) return element('g');
  const [previous, end] = points.slice(-2);
  const tipGap = path[0] === path.at(-1) ? TAIL_GAP + TIP_GAP : TIP_GAP;
  const fromEnd = (along: number, aside = 0) => towards(end, previous, tipGap + along, aside);
  const shaft = polyline([towards(points[0], points[1], TAIL_GAP), ...points.slice(1, -1), fromEnd(HEAD_LENGTH - 4)]);
  const head = `${polyline([fromEnd(0), fromEnd(HEAD_LENGTH, HEAD_HALF_WIDTH), fromEnd(HEAD_LENGTH, -HEAD_HALF_WIDTH)])}z`;
  const width = theme === 'print' ? 8 : 12;
  const layer = (paint: string, spread: number) =>
    element(
      'g',
      { stroke: paint },
      element('path', { d: shaft, fill: 'none', 'stroke-width': width + spread }),
      element('path', { d: head, fill: paint, 'stroke-width': 2 + spread }),
    );
  const [casing, ink] = theme === 'print' ? [layer('#fff', 8), '#000'] : [layer(PALETTE.paper, 4), PALETTE.river];
  return element('g', { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }, casing, layer(colour ?? ink, 0));
}

/** Goes under the pieces: the two end squares, a ring where the piece stood, and a cross for each piece taken. */
export function drawLastMove(view: View, move: Move, theme: Theme = 'colour'): Markup {
  const isPrint = theme === 'print';
  const ink = isPrint ? '#000' : PALETTE.paper;
  const inset = isPrint ? 1.5 : 0;
  const highlight = isPrint ? { fill: 'none', stroke: ink, 'stroke-width': 4 } : { fill: PALETTE.gold, opacity: 0.6 };
  const ends = [...new Set([origin(move), destination(move)])].map((square) => {
    const { x, y } = centreOf(view, square);
    const side = CELL - 2 * inset;
    return element('rect', { x: x - side / 2, y: y - side / 2, width: side, height: side, ...highlight });
  });
  const pen = { stroke: ink, 'stroke-linecap': 'round', fill: isPrint ? '#fff' : 'none' };
  const { x: cx, y: cy } = centreOf(view, origin(move));
  const ring = { cx, cy, r: PIECE_RADIUS - 6, 'stroke-width': 3, 'stroke-dasharray': '5 7.17', ...pen };
  const crosses = move.captures.map((square) => {
    const { x, y } = centreOf(view, square);
    return [
      isPrint && element('circle', { cx: x, cy: y, r: 26, fill: '#fff' }),
      element('path', { d: geometry`M${x - 13} ${y - 13}l26 26m0 -26l-26 26`, 'stroke-width': 6, ...pen }),
    ];
  });
  return element('g', {}, ends, element('circle', ring), crosses);
}
