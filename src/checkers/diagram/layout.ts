// A picture's units. Every part is drawn in them, so parts can be laid over one another.
import type { Cell } from '../rules/geometry.ts';
import type { Square } from '../rules/position.ts';
import { type Ruleset, rulesOf } from '../rules/variants.ts';
import { type View, viewedCell, viewedSquare } from './view.ts';

export const CELL = 100;
export const FRAME = 40;
export const PIECE_RADIUS = 37;

/** In colour, or in black and white with no grey, for print. */
export type Theme = 'colour' | 'print';

export interface Point {
  x: number;
  y: number;
}

/** The width and height of the board with its frame. */
export const boardSide = (ruleset: Ruleset): number => rulesOf(ruleset).size * CELL + 2 * FRAME;

export const centreOfCell = ({ column, row }: Cell): Point => ({
  x: FRAME + (column + 0.5) * CELL,
  y: FRAME + (row + 0.5) * CELL,
});

export const centreOf = (view: View, square: Square): Point => centreOfCell(viewedCell(view, square));

/** Undefined on a light cell and on the frame. */
export const squareAtPoint = (view: View, { x, y }: Point): Square | undefined =>
  viewedSquare(view, { column: Math.floor((x - FRAME) / CELL), row: Math.floor((y - FRAME) / CELL) });
