import type { Square } from './geometry.ts';
import { type Colour, chooseRuleset, type Ruleset, rulesOf, type Variant } from './variants.ts';

export type { Square } from './geometry.ts';
export type { Colour } from './variants.ts';

/** A white or black man; capitals are kings. */
export type Piece = 'w' | 'W' | 'b' | 'B';

/** A position that can be played. */
export interface Position extends Ruleset {
  readonly turn: Colour;
  /** A letter for each square from 1 on: a `Piece`, or `.` where there is none. */
  readonly board: string;
}

/** One side's whole turn. */
export interface Move {
  /** The square left, then each square landed on. */
  readonly path: readonly Square[];
  /** The squares of the pieces taken, in order. */
  readonly captures: readonly Square[];
  /** Whether a man becomes a king. */
  readonly crowns: boolean;
}

export const EMPTY = '.';

export const opponent = (colour: Colour): Colour => (colour === 'white' ? 'black' : 'white');
export const colourOf = (piece: Piece): Colour => (piece === 'w' || piece === 'W' ? 'white' : 'black');
export const isKing = (piece: Piece | undefined): boolean => piece === 'W' || piece === 'B';
export const manOf = (colour: Colour): Piece => (colour === 'white' ? 'w' : 'b');
export const kingOf = (colour: Colour): Piece => (colour === 'white' ? 'W' : 'B');
export const origin = ({ path }: Move): Square => path[0];
export const destination = ({ path }: Move): Square => path[path.length - 1];

export const positionOf = ({ variant, algebraic }: Ruleset, turn: Colour, board: string): Position =>
  algebraic ? { variant, algebraic, turn, board } : { variant, turn, board };

export function initialPosition(ruleset: Ruleset): Position {
  const { size, firstMover } = rulesOf(ruleset);
  const men = (size * (size - 2)) / 4;
  return positionOf(ruleset, firstMover, 'b'.repeat(men) + EMPTY.repeat(size) + 'w'.repeat(men));
}

/** The position that a game starts from. */
export const startPosition = (variant: Variant = 'english'): Position => initialPosition(chooseRuleset(variant));

export const isSamePosition = (first: Position, second: Position): boolean =>
  first.board === second.board && first.turn === second.turn;

export const isSameMove = ({ path }: Move, other: Pick<Move, 'path'>): boolean =>
  path.length === other.path.length && path.every((square, index) => square === other.path[index]);

/** The piece on a square, if there is one. */
export function pieceAt({ board }: Position, square: Square): Piece | undefined {
  const letter = board[square - 1];
  return letter === EMPTY ? undefined : (letter as Piece);
}

const put = (board: string, square: Square, letter: string) =>
  board.slice(0, square - 1) + letter + board.slice(square);

export const withPiece = (position: Position, square: Square, piece: Piece | undefined): Position =>
  positionOf(position, position.turn, put(position.board, square, piece ?? EMPTY));

export function isCrowningSquare(size: number, colour: Colour, square: Square): boolean {
  return colour === 'white' ? 2 * square <= size : 2 * square > size * (size - 1);
}

const EMPTY_LETTER = EMPTY.charCodeAt(0);
/** Scratch space, by the number of squares. */
const LETTERS: Record<number, number[]> = { 32: [], 50: [] };

/** The position after a move, which must come from `legalMoves` or `parseMove` for this position. */
export function play(position: Position, move: Move): Position {
  const { board, turn } = position;
  // A board that is joined from slices would be copied again when it is first read.
  const letters = LETTERS[board.length] ?? [];
  for (let index = 0; index < board.length; index++) letters[index] = board.charCodeAt(index);
  const piece = move.crowns ? kingOf(turn).charCodeAt(0) : letters[origin(move) - 1];
  letters[origin(move) - 1] = EMPTY_LETTER;
  for (let index = 0; index < move.captures.length; index++) letters[move.captures[index] - 1] = EMPTY_LETTER;
  letters[destination(move) - 1] = piece;
  return positionOf(position, opponent(turn), String.fromCharCode(...letters));
}
