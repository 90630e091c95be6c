// Pieces are drawn around the origin, with no ids, so any number can share a page.
import { PALETTE } from '../../drawing/palette.ts';
import { element, geometry, type Markup } from '../../drawing/svg.ts';
import { colourOf, isKing, type Piece } from '../rules/position.ts';
import { PIECE_RADIUS, type Theme } from './layout.ts';

const WOOD = {
  white: { face: '#fdf8ec', side: '#d6c39e', edge: '#6b5640', groove: '#d3c09b', shine: '#ffffff', crown: '#b9801a' },
  black: {
    face: '#352e2b',
    side: '#171312',
    edge: '#0d0b0a',
    groove: '#62564f',
    shine: '#8b7d73',
    crown: PALETTE.gold,
  },
};

const circle = (r: number, attributes: Record<string, string | number>) => element('circle', { r, ...attributes });

function crown(colour: string): Markup {
  const pearls = [
    [-17, -8],
    [0, -15],
    [17, -8],
  ];
  return element(
    'g',
    { fill: colour },
    element('path', { d: 'M-13 8L-17 -7L-7.5 0L0 -14L7.5 0L17 -7L13 8z' }),
    element('rect', { x: -13, y: 10, width: 26, height: 4.5, rx: 1.5 }),
    pearls.map(([cx, cy]) => circle(3, { cx, cy })),
  );
}

function woodenPiece(piece: Piece): Markup[] {
  const wood = WOOD[colourOf(piece)];
  const radius = PIECE_RADIUS - 1;
  const rim = { stroke: wood.edge, 'stroke-width': 1.5 };
  const groove = { fill: 'none', stroke: wood.groove, 'stroke-width': 2 };
  const shine = radius - 3.5;
  const face = element(
    'g',
    { transform: 'translate(0 -1)' },
    circle(radius, { fill: wood.face, ...rim }),
    element('path', {
      d: geometry`M${-shine * 0.94} ${-shine * 0.34}A${shine} ${shine} 0 0 1 ${shine * 0.17} ${-shine * 0.985}`,
      fill: 'none',
      stroke: wood.shine,
      'stroke-width': 2,
      'stroke-linecap': 'round',
      opacity: 0.7,
    }),
    isKing(piece)
      ? [circle(28, { ...groove, stroke: wood.crown }), crown(wood.crown)]
      : [circle(26, groove), circle(16, groove)],
  );
  return [
    circle(radius + 1, { cx: 1.5, cy: 7, fill: '#000', opacity: 0.22 }),
    circle(radius, { cy: 4, fill: wood.side, ...rim }),
    face,
  ];
}

function printedPiece(piece: Piece): Markup[] {
  const [fill, ink] = colourOf(piece) === 'white' ? ['#fff', '#000'] : ['#000', '#fff'];
  const groove = { fill: 'none', stroke: ink, 'stroke-width': 1.8 };
  return [
    circle(PIECE_RADIUS + 2, { fill: '#fff' }),
    circle(PIECE_RADIUS - 3, { fill, stroke: '#000', 'stroke-width': 3.5 }),
    ...(isKing(piece) ? [circle(28, groove), crown(ink)] : [circle(24, groove)]),
  ];
}

export const drawPiece = (piece: Piece, theme: Theme = 'colour'): Markup =>
  element('g', {}, theme === 'print' ? printedPiece(piece) : woodenPiece(piece));
