// A position as a picture: the board, then pieces, arrows and the last move.
import { LIMIT, optionsOf, unlessMapIndex } from '../../core/arguments.ts';
import { InputError } from '../../core/errors.ts';
import { checkPictureSize } from '../../core/limits.ts';
import { counted } from '../../core/phrases.ts';
import { lettering, warnOfMissingLetters } from '../../drawing/lettering.ts';
import { PALETTE } from '../../drawing/palette.ts';
import { type Child, element, geometry, type Markup, svgDocument } from '../../drawing/svg.ts';
import { setupArgument } from '../arguments.ts';
import { piecesOf, type Setup } from '../notation/setup.ts';
import {
  colourOf,
  destination,
  isKing,
  type Move,
  origin,
  type Piece,
  type Position,
  type Square,
} from '../rules/position.ts';
import { gameName } from '../rules/variants.ts';
import { drawBoard, drawNumbers, numberSpots } from './board.ts';
import {
  boardSide,
  CELL,
  centreOf,
  centreOfCell,
  DIAGRAM_OPTIONS,
  type DiagramOptions,
  describeTurn,
  FRAME,
  PIECE_RADIUS,
  type Point,
  styleOf,
  type Theme,
  turned,
  type View,
  viewOf,
} from './view.ts';

/** How to draw a picture of a position. */
export interface SvgOptions extends DiagramOptions {
  /** By default `colour`. */
  theme?: Theme;
  /** The width in pixels. By default 880, or 1,080 for a 10x10 board. */
  size?: number;
}

const CAPTION_HEIGHT = 76;

/** A disc of the mover's colour on the frame, at his end of the board. */
function drawTurn(view: View, { turn }: Setup, theme: Theme): Markup {
  const side = boardSide(view);
  const cy = turn === (view.bottom ?? 'white') ? side - FRAME - CELL / 2 : FRAME + CELL / 2;
  const [light, dark] = theme === 'print' ? ['#fff', '#000'] : [PALETTE.paper, '#171312'];
  const paint = { fill: turn === 'white' ? light : dark, stroke: theme === 'print' ? dark : PALETTE.maple };
  return element('circle', { cx: side - 17, cy, r: 9, 'stroke-width': 2, ...paint });
}

function titleOf(setup: Setup): string {
  const colours = piecesOf(setup).map(({ piece }) => colourOf(piece));
  const [white, black] = ['white', 'black'].map((side) =>
    counted(colours.filter((colour) => colour === side).length, `${side} piece`),
  );
  return `${gameName(setup)}: ${white} and ${black}, ${describeTurn(setup.turn)}`;
}

/** Draws a position or a setup as an SVG document that needs no font. */
export function toSvg(subject: Position | Setup, options?: SvgOptions): string {
  const known = { ...DIAGRAM_OPTIONS, theme: styleOf(['colour', 'print']), size: LIMIT };
  return drawSetup(setupArgument(subject), optionsOf(unlessMapIndex(options), known));
}

/** The board and all that is on it, in a picture's units. */
export function drawDiagram(setup: Setup, options: SvgOptions): Child {
  const view = viewOf(setup, options);
  const { theme = 'colour', numbers = true, lastMove, arrows = [] } = options;
  const spots = numbers ? numberSpots(view, arrows) : [];
  const pieces = piecesOf(setup).map(({ piece, ...cell }) => {
    const { x, y } = centreOfCell(turned(view, cell));
    return element('g', { transform: geometry`translate(${x} ${y})` }, drawPiece(piece, theme));
  });
  return [
    drawBoard(view, theme, spots),
    lastMove && drawLastMove(view, lastMove, theme),
    pieces,
    numbers && drawNumbers(view, theme, spots),
    arrows.map((path) => drawArrow(view, path, theme)),
    drawTurn(view, setup, theme),
  ];
}

function drawSetup(setup: Setup, options: SvgOptions): string {
  const side = boardSide(setup);
  const { theme = 'colour', caption, size: width = side } = options;
  if (!(width >= 1)) throw new InputError(`The size must be a number of pixels from 1 up, not ${width}.`);
  const depth = side + (caption ? CAPTION_HEIGHT : 0);
  const height = Math.round((width * depth) / side);
  checkPictureSize(width, height);
  if (caption) warnOfMissingLetters([caption], options.onWarning);

  const [paper, colour] = theme === 'print' ? ['#fff', '#000'] : [PALETTE.paper, PALETTE.ink];
  const captionY = side + CAPTION_HEIGHT / 2 - (theme === 'print' ? 12 : 0);
  return svgDocument(
    {
      width,
      height,
      viewBox: `0 0 ${side} ${depth}`,
      title: caption ? `${caption}. ${titleOf(setup)}` : titleOf(setup),
    },
    Boolean(caption) && element('rect', { width: side, height: depth, rx: theme === 'colour' && 16, fill: paper }),
    drawDiagram(setup, options),
    caption &&
      lettering(caption, { x: side / 2, y: captionY, size: 26, colour, weight: 0.11, maxWidth: side - 2 * FRAME }),
  );
}

// Pieces are drawn around the origin, with no ids, so any number can share a page.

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

// Arrows, and the traces of the last move.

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
function drawLastMove(view: View, move: Move, theme: Theme = 'colour'): Markup {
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
