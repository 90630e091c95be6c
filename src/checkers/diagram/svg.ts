import { InputError } from '../../core/errors.ts';
import { checkPictureSize } from '../../core/limits.ts';
import { counted } from '../../core/words.ts';
import { lettering } from '../../drawing/lettering.ts';
import { PALETTE } from '../../drawing/palette.ts';
import { element, geometry, type Markup, svgDocument } from '../../drawing/svg.ts';
import { piecesOf, type Setup, toSetup } from '../notation/setup.ts';
import { colourOf, type Position } from '../rules/position.ts';
import { rulesOf } from '../rules/variants.ts';
import { drawBoard } from './board.ts';
import { boardSide, CELL, centreOfCell, FRAME, type Theme } from './layout.ts';
import { drawArrow, drawLastMove } from './marks.ts';
import { drawNumbers, numberSpots } from './numbers.ts';
import { drawPiece } from './piece.ts';
import { type DiagramOptions, describeTurn, turned, type View, viewOf } from './view.ts';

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
  return `${rulesOf(setup).title} checkers: ${white} and ${black}, ${describeTurn(setup.turn)}`;
}

/** Draws a position or a setup as an SVG document that needs no font. */
export function toSvg(subject: Position | Setup, options: SvgOptions = {}): string {
  const setup = toSetup(subject);
  const view = viewOf(setup, options);
  const side = boardSide(view);
  const { theme = 'colour', numbers = true, lastMove, arrows = [], caption, size: width = side } = options;
  if (!(width >= 1)) throw new InputError(`The size must be a number of pixels from 1 up, not ${width}.`);
  const depth = side + (caption ? CAPTION_HEIGHT : 0);
  const height = Math.round((width * depth) / side);
  checkPictureSize(width, height);

  const spots = numbers ? numberSpots(view, arrows) : [];
  const pieces = piecesOf(setup).map(({ piece, ...cell }) => {
    const { x, y } = centreOfCell(turned(view, cell));
    return element('g', { transform: geometry`translate(${x} ${y})` }, drawPiece(piece, theme));
  });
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
    drawBoard(view, theme, spots),
    lastMove && drawLastMove(view, lastMove, theme),
    pieces,
    numbers && drawNumbers(view, theme, spots),
    arrows.map((path) => drawArrow(view, path, theme)),
    drawTurn(view, setup, theme),
    caption &&
      lettering(caption, { x: side / 2, y: captionY, size: 26, colour, weight: 0.11, maxWidth: side - 2 * FRAME }),
  );
}
