import { optionsOf, unlessMapIndex } from '../../core/arguments.ts';
import { printable } from '../../core/text.ts';
import { RESET, startStyle } from '../../drawing/terminal.ts';
import { setupArgument } from '../arguments.ts';
import type { Setup } from '../notation/setup.ts';
import type { Cell } from '../rules/geometry.ts';
import { destination, EMPTY, origin, type Position, type Square } from '../rules/position.ts';
import { rulesOf } from '../rules/variants.ts';
import {
  type Arrows,
  DIAGRAM_OPTIONS,
  type DiagramOptions,
  describeTurn,
  edgeLabels,
  heading,
  styleOf,
  turned,
  type View,
  viewedSquare,
  viewOf,
} from './view.ts';

/** How to draw a position as text. */
export interface TextOptions extends DiagramOptions {
  /** `colour` is for a terminal with 256 colours. By default `ascii`. */
  format?: 'ascii' | 'unicode' | 'colour';
}

interface Alphabet {
  pieces: Record<string, string>;
  empty: string;
  taken: string;
  /** One for each `heading`, and an arrow's end. */
  arrows: string;
  /** The corners in reading order, then the two edges. */
  box: string;
}

const ASCII: Alphabet = {
  pieces: { b: 'b', B: 'B', w: 'w', W: 'W' },
  empty: '.',
  taken: 'x',
  arrows: '\\//\\^<>v*',
  box: '++++-|',
};
const UNICODE: Alphabet = {
  pieces: { b: '●', B: '♚', w: '○', W: '♔' },
  empty: '·',
  taken: '×',
  arrows: '↖↗↙↘↑←→↓*',
  box: '┌┐└┘─│',
};

const ARROW_END = 8;

const TINTS = {
  light: 223,
  pale: 180,
  dark: 137,
  moved: 136,
  number: 230,
  black: 16,
  white: 231,
  crown: 220,
  arrow: 19,
};

/** All that is shown in one cell. */
interface Spot {
  square?: Square;
  /** Whether it is a light cell that is played on. */
  isPale: boolean;
  piece?: string;
  isMoveEnd: boolean;
  isTaken: boolean;
  /** An index into `Alphabet.arrows`. */
  arrow?: number;
}

function arrowsBySquare(view: View, arrows: Arrows = []): Map<Square | undefined, number> {
  const marks = new Map<Square | undefined, number>(arrows.map((path) => [path.at(-1) ?? 0, ARROW_END]));
  for (const path of arrows) {
    for (const [index, square] of path.slice(0, -1).entries())
      marks.set(square, heading(view, square, path[index + 1]));
  }
  return marks;
}

function spotsOf(setup: Setup, view: View, { lastMove, arrows }: DiagramOptions): Spot[][] {
  const { size, usesAllCells } = rulesOf(setup);
  const marks = arrowsBySquare(view, arrows);
  const spotAt = (cell: Cell): Spot => {
    const square = viewedSquare(view, cell);
    const { column, row } = turned(view, cell);
    const letter = setup.cells[row * size + column];
    return {
      square,
      isPale: usesAllCells && (column + row) % 2 === 0,
      piece: letter === EMPTY ? undefined : letter,
      isMoveEnd: lastMove !== undefined && (square === origin(lastMove) || square === destination(lastMove)),
      isTaken: lastMove?.captures.includes(square ?? 0) ?? false,
      arrow: marks.get(square),
    };
  };
  const indices = Array.from({ length: size }, (_, index) => index);
  return indices.map((row) => indices.map((column) => spotAt({ column, row })));
}

function plainCell({ square, piece, isMoveEnd, isTaken, arrow }: Spot, alphabet: Alphabet): string {
  const ground = square ? alphabet[isTaken ? 'taken' : 'empty'] : ' ';
  const [left, right] = isMoveEnd ? '[]' : '  ';
  return left + (piece ? alphabet.pieces[piece] : ground) + (arrow === undefined ? right : alphabet.arrows[arrow]);
}

function boxed(rows: string[], { box }: Alphabet): string[] {
  const edge = box[4].repeat(rows[0].length);
  return [box[0] + edge + box[1], ...rows.map((row) => box[5] + row + box[5]), box[2] + edge + box[3]];
}

/** A row a line, with the numbers on a second board beside it. */
function plainBoard(spots: Spot[][], alphabet: Alphabet, hasNumbers: boolean): string[] {
  const draw = (cell: (spot: Spot) => string) =>
    boxed(
      spots.map((row) => row.map(cell).join('')),
      alphabet,
    );
  const board = draw((spot) => plainCell(spot, alphabet));
  const key = draw(({ square }) => `${square ?? ''} `.padStart(3));
  return hasNumbers ? board.map((line, index) => `${line}  ${key[index]}`) : board;
}

const paint = (ground: number, ink: number, text: string, bold = false) => startStyle({ ground, ink, bold }) + text;

/** A cell's two lines: its number in the corner, and its piece below. A king is a solid chip, to stand out. */
function colouredCell(
  { square, isPale, piece, isMoveEnd, isTaken, arrow }: Spot,
  hasNumbers: boolean,
): [string, string] {
  const ground = TINTS[square ? (isMoveEnd ? 'moved' : isPale ? 'pale' : 'dark') : 'light'];
  const upper =
    paint(ground, TINTS.number, `${(hasNumbers && square) || ''}`.padEnd(4)) +
    paint(ground, TINTS.arrow, UNICODE.arrows[arrow ?? -1] ?? ' ');
  if (!piece) return [upper, paint(ground, TINTS.number, `  ${isTaken ? UNICODE.taken : ' '}  `)];
  const [face, ink] = /w/i.test(piece) ? [TINTS.white, TINTS.black] : [TINTS.black, TINTS.crown];
  if (/[wb]/.test(piece)) return [upper, paint(ground, face, ` (${UNICODE.pieces.b}) `, true)];
  return [upper, paint(ground, face, ' ') + paint(face, ink, ` ${UNICODE.pieces[piece]} `) + paint(ground, face, ' ')];
}

function colouredBoard(spots: Spot[][], hasNumbers: boolean): string[] {
  return spots.flatMap((row) => {
    const cells = row.map((spot) => colouredCell(spot, hasNumbers));
    return [0, 1].map((half) => cells.map((cell) => cell[half]).join('') + RESET);
  });
}

/** Draws a position or a setup for a terminal or a text file, with kings, square numbers and the side to move. */
export function toText(subject: Position | Setup, options?: TextOptions): string {
  const known = { ...DIAGRAM_OPTIONS, format: styleOf(['ascii', 'unicode', 'colour']) };
  return drawSetup(setupArgument(subject), optionsOf(unlessMapIndex(options), known));
}

function drawSetup(setup: Setup, options: TextOptions): string {
  const { format = 'ascii', numbers = true } = options;
  const view = viewOf(setup, options);
  const spots = spotsOf(setup, view, options);
  const isColoured = format === 'colour';
  const alphabet = format === 'ascii' ? ASCII : UNICODE;
  const hasNumbers = numbers && rulesOf(setup).notation === 'numeric';
  let lines = isColoured ? colouredBoard(spots, hasNumbers) : plainBoard(spots, alphabet, hasNumbers);
  if (numbers && !hasNumbers) {
    const { files, ranks } = edgeLabels(view);
    const rankOf = (line: number) => ranks[isColoured ? (line - 1) / 2 : line - 1] ?? ' ';
    lines = [
      ...lines.map((line, index) => `${rankOf(index)} ${line}`),
      `    ${files.join(isColoured ? '    ' : '  ')}`,
    ];
  }
  const { b, B, w, W } = alphabet.pieces;
  const legend = isColoured ? '' : ` Black ${b}, king ${B}; White ${w}, king ${W}.`;
  return [...lines, printable(options.caption ?? `${describeTurn(setup.turn)}.`) + legend].join('\n');
}
