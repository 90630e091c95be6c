import { InputError, type Warning } from '../../core/errors.ts';
import { capitalised, quote } from '../../core/phrases.ts';
import { cleanText } from '../../core/text.ts';
import { geometryOf } from '../rules/geometry.ts';
import {
  colourOf,
  EMPTY,
  isCrowningSquare,
  isKing,
  kingOf,
  manOf,
  type Position,
  pieceAt,
  positionOf,
  type Square,
} from '../rules/position.ts';
import { type Colour, chooseRuleset, type Ruleset, rulesOf, type Variant } from '../rules/variants.ts';
import { formatSquare, parseSquare } from './square.ts';

/** How to read a position or a game. */
export interface ParseOptions {
  /** By default English, or for PDN the one that its tags give or its moves fit. */
  variant?: Variant;
  /** Told of what was read but may be a mistake. */
  onWarning?(warning: Warning): void;
}

const EXAMPLE = 'A FEN is the side to move, then each side\'s squares: "B:W21,K30:B1,2".';
const COLOURS = new Map<string, Colour>([
  ['W', 'white'],
  ['B', 'black'],
]);

function readSide(ruleset: Ruleset, field: string, board: string[]): void {
  const colour = COLOURS.get(field[0].toUpperCase());
  if (!colour) throw new InputError(`${quote(field)} in the FEN must start with W or B. ${EXAMPLE}`);
  for (const item of field.slice(1).split(/[,;]/).filter(Boolean)) {
    const [, crown, first, last] = /^(k?)(?:([a-j]?\d+)(?:-k?(\d+))?)$/i.exec(item) ?? [];
    if (!first) throw new InputError(`${quote(item)} in the FEN is not a square. ${EXAMPLE}`);
    const from = parseSquare(ruleset, first);
    const to = last ? parseSquare(ruleset, last) : from;
    if (to < from) throw new InputError(`The range ${item} in the FEN runs backward. Write ${last}-${first}.`);
    for (let square = from; square <= to; square++) {
      if (board[square - 1] !== EMPTY) {
        throw new InputError(`The FEN names square ${last ? square : first} twice. A square holds one piece.`);
      }
      board[square - 1] = crown ? kingOf(colour) : manOf(colour);
    }
  }
}

/** Tells of each man who stands on his own crowning row, as some published problems have. */
export function warnOfUncrownedMen(position: Position, onWarning?: ParseOptions['onWarning']): void {
  const { squares, size } = geometryOf(position);
  for (const square of squares) {
    const piece = pieceAt(position, square);
    if (!piece || isKing(piece) || !isCrowningSquare(size, colourOf(piece), square)) continue;
    const man = `${capitalised(colourOf(piece))}'s man on ${formatSquare(position, square)}`;
    onWarning?.({ message: `${man} stands on his crowning row. He is read as a man; K in a FEN marks a king.` });
  }
}

export function readFen(ruleset: Ruleset, text: string, onWarning?: ParseOptions['onWarning']): Position {
  const bare = cleanText(text)
    .trim()
    .replace(/^\[\s*FEN\s*(.*)\]$/is, '$1')
    .replace(/(\d)\s+(?=k?[a-j]?\d)/gi, '$1,')
    .replace(/[\s"']/g, '')
    .replace(/\.$/, '');
  const [mover, ...fields] = bare.split(':');
  if (!/^[WB?]$/i.test(mover) || fields.length === 0) throw new InputError(`${quote(text)} is not a FEN. ${EXAMPLE}`);
  const board = geometryOf(ruleset).squares.map(() => EMPTY);
  // Some sites add the move counters H and F, which a position doesn't hold.
  const sides = fields.filter((field) => !/^([HF]\d+)?$/i.test(field));
  for (const field of sides) readSide(ruleset, field, board);
  if (sides.length === 2 && sides[0][0].toUpperCase() === sides[1][0].toUpperCase()) {
    onWarning?.({ message: `Both sides of the FEN start with ${sides[0][0]}, so all its pieces are of one colour.` });
  }
  const position = positionOf(ruleset, COLOURS.get(mover.toUpperCase()) ?? rulesOf(ruleset).firstMover, board.join(''));
  warnOfUncrownedMen(position, onWarning);
  return position;
}

export const hasAlgebraicSquares = (fen: string): boolean => /(?:[,k]|:\s*[wb])\s*[a-h][1-8]/i.test(fen);

/** Reads a FEN, with numbers, ranges or algebraic squares. With `?` for the turn, the variant's first mover moves. */
export function parseFen(text: string, { variant, onWarning }: ParseOptions = {}): Position {
  return readFen(chooseRuleset(variant, hasAlgebraicSquares(text)), text, onWarning);
}

export function writeFen(position: Position, nameOf: (square: Square) => string): string {
  const sides = { white: [] as string[], black: [] as string[] };
  for (const square of geometryOf(position).squares) {
    const piece = pieceAt(position, square);
    if (piece) sides[colourOf(piece)].push(isKing(piece) ? `K${nameOf(square)}` : nameOf(square));
  }
  return `${position.turn === 'white' ? 'W' : 'B'}:W${sides.white}:B${sides.black}`;
}

/** Writes a FEN with its squares as ascending numbers: `B:W21,K30:B1,2`. */
export const formatFen = (position: Position): string => writeFen(position, String);
