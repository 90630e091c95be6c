// What the picture and the text diagram share: options, where a square is for the viewer, and a picture's units.

import * as v from 'valibot';
import { oneOf } from '../../core/arguments.ts';
import { InputError, type Warning } from '../../core/errors.ts';
import { capitalised } from '../../core/phrases.ts';
import { COLOUR, SWITCH } from '../arguments.ts';
import { FILES } from '../notation/square.ts';
import { type Cell, geometryOf } from '../rules/geometry.ts';
import type { Move, Square } from '../rules/position.ts';
import { type Colour, type Ruleset, rulesOf } from '../rules/variants.ts';

/** What a diagram shows beside the pieces. */
export interface DiagramOptions {
  /** The side nearest the viewer. By default White, as in books. */
  bottom?: Colour;
  /** Square numbers, or letters and ranks where the variant uses those. On by default. */
  numbers?: boolean;
  /** The move that led to the position. */
  lastMove?: Move;
  /** Each arrow is the squares that it passes, such as a move's `path`. */
  arrows?: readonly (readonly Square[])[];
  /** A line under the board. A picture can show Latin and Cyrillic letters. */
  caption?: string;
  /** Told of an option that is not known, and of letters in a picture's caption that can't be drawn. */
  onWarning?(warning: Warning): void;
}

const SQUARES = v.array(v.number("a square's number"), 'a list of squares');
const MOVE = v.object(
  { path: v.pipe(SQUARES, v.nonEmpty('a list of squares')), captures: SQUARES, crowns: v.optional(v.boolean(), false) },
  'a move',
);

/** The schemas of `DiagramOptions`. A move will do for an arrow. */
export const DIAGRAM_OPTIONS = {
  bottom: COLOUR,
  numbers: SWITCH,
  lastMove: MOVE,
  arrows: v.array(
    v.union(
      [
        SQUARES,
        v.pipe(
          MOVE,
          v.transform(({ path }) => path),
        ),
      ],
      'a list of squares',
    ),
  ),
  caption: v.pipe(v.union([v.string(), v.pipe(v.number(), v.finite('text'))], 'text'), v.transform(String)),
};

/** Either spelling of "colour" will do. */
export const styleOf = <const Choice extends string>(choices: readonly Choice[]) =>
  v.pipe(
    v.unknown(),
    v.transform((name): unknown => (name === 'color' ? 'colour' : name)),
    oneOf(choices),
  );

export type Arrows = NonNullable<DiagramOptions['arrows']>;

/** A board and the side that it is seen from. */
export interface View extends Ruleset {
  readonly bottom?: Colour;
}

/** Checks a diagram's marks where they enter. */
export function viewOf({ variant, algebraic }: Ruleset, { bottom, lastMove, arrows = [] }: DiagramOptions): View {
  const view = { variant, algebraic, bottom };
  const { squares } = geometryOf(view);
  const stray = [...arrows, lastMove?.path ?? [], lastMove?.captures ?? []]
    .flat()
    .find((square) => !squares.includes(square));
  if (stray === undefined) return view;
  throw new InputError(`There is no square ${stray} to mark. The squares run from 1 to ${squares.length}.`);
}

/** Turns a cell of the standard diagram into the viewer's, or back. */
export function turned(view: View, { column, row }: Cell): Cell {
  const last = rulesOf(view).size - 1;
  return view.bottom === 'black' ? { column: last - column, row: last - row } : { column, row };
}

const viewedCell = (view: View, square: Square): Cell => turned(view, geometryOf(view).cellOf(square));

export function viewedSquare(view: View, cell: Cell): Square | undefined {
  const { column, row } = turned(view, cell);
  return geometryOf(view).squareAt(column, row);
}

/**
 * Which way one square lies from another, for the viewer. 0 to 3 are its corners in reading order, and 4 to 7 are
 * straight up, left, right and down.
 */
export function heading(view: View, from: Square, to: Square): number {
  const [start, end] = [viewedCell(view, from), viewedCell(view, to)];
  const [isDown, isRight] = [end.row > start.row, end.column > start.column];
  if (end.column === start.column) return isDown ? 7 : 4;
  if (end.row === start.row) return isRight ? 6 : 5;
  return 2 * Number(isDown) + Number(isRight);
}

/** The letters from left to right and the ranks from top to bottom. */
export function edgeLabels(view: View): { files: string[]; ranks: string[] } {
  const { size } = rulesOf(view);
  const diagonal = Array.from({ length: size }, (_, index) => turned(view, { column: index, row: index }));
  return { files: diagonal.map(({ column }) => FILES[column]), ranks: diagonal.map(({ row }) => String(size - row)) };
}

export const describeTurn = (turn: Colour): string => `${capitalised(turn)} to move`;

// A picture's units. Every part is drawn in them, so parts can be laid over one another.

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
