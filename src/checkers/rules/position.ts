import { geometryOf, rowsFromHome, type Square } from './geometry.ts';
import { type Colour, chooseRuleset, type Rules, type Ruleset, rulesOf, type Variant } from './variants.ts';

export type { Square } from './geometry.ts';
export type { Colour } from './variants.ts';

/** A white or black man; capitals are kings. */
export type Piece = 'w' | 'W' | 'b' | 'B';

/** The moves in a row that one king has just made without capturing. */
export interface KingRun {
  /** Where the king stands now. */
  readonly square: Square;
  /** From 1 to 3. */
  readonly moves: number;
}

/** A position that can be played. */
export interface Position extends Ruleset {
  readonly turn: Colour;
  /** A letter for each square from 1 on: a `Piece`, or `.` where there is none. */
  readonly board: string;
  /** In Frisian and Frysk!, which limit them: the run of each side that still has a man. Absent when there is none. */
  readonly kingRuns?: Readonly<Partial<Record<Colour, KingRun>>>;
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

const START_BOARDS = new Map<Rules, string>();

export function initialPosition(ruleset: Ruleset): Position {
  const rules = rulesOf(ruleset);
  let board = START_BOARDS.get(rules);
  if (!board) {
    const geometry = geometryOf(ruleset);
    const isHome = (colour: Colour, square: Square) => rules.startRows.includes(rowsFromHome(geometry, colour, square));
    board = geometry.squares.map((at) => (isHome('white', at) ? 'w' : isHome('black', at) ? 'b' : EMPTY)).join('');
    START_BOARDS.set(rules, board);
  }
  return positionOf(ruleset, rules.firstMover, board);
}

/** The position that a game starts from. */
export const startPosition = (variant: Variant = 'english'): Position => initialPosition(chooseRuleset(variant));

/** Whether the pieces and the turn are the same, whatever moves led to them. */
export const isSamePosition = (first: Position, second: Position): boolean =>
  first.board === second.board && first.turn === second.turn;

export const isSameMove = ({ path }: Move, other: Pick<Move, 'path'>): boolean =>
  path.length === other.path.length && path.every((square, index) => square === other.path[index]);

/** The men and kings of one side, or of both. */
export const countPieces = ({ board }: Position, side?: Colour): number =>
  side ? board.toLowerCase().split(manOf(side)).length - 1 : board.replaceAll(EMPTY, '').length;

/** The piece on a square, if there is one. */
export function pieceAt({ board }: Position, square: Square): Piece | undefined {
  const letter = board[square - 1];
  return letter === EMPTY ? undefined : (letter as Piece);
}

const put = (board: string, square: Square, letter: string) =>
  board.slice(0, square - 1) + letter + board.slice(square);

export const withPiece = (position: Position, square: Square, piece: Piece | undefined): Position =>
  positionOf(position, position.turn, put(position.board, square, piece ?? EMPTY));

export const isCrowningSquare = (ruleset: Ruleset, colour: Colour, square: Square): boolean =>
  rowsFromHome(geometryOf(ruleset), opponent(colour), square) === 0;

/** A position with those of some runs that count: the king is on its square, and its side has a man. */
export function withKingRuns(position: Position, runs: Position['kingRuns']): Position {
  const { board, turn } = position;
  const counted = (['white', 'black'] as const).flatMap((colour) => {
    const run = runs?.[colour];
    return run && board[run.square - 1] === kingOf(colour) && board.includes(manOf(colour)) ? [[colour, run]] : [];
  });
  const plain = positionOf(position, turn, board);
  return counted.length > 0 ? { ...plain, kingRuns: Object.fromEntries(counted) } : plain;
}

/** The square of the mover's king that has made all the steps in a row that it may, or 0. */
export function restingKing(position: Position): Square {
  const run = position.kingRuns?.[position.turn];
  return run && run.moves >= rulesOf(position).kingStepLimit ? run.square : 0;
}

function countKingStep(before: Position, move: Move, after: Position): Position {
  const { turn, kingRuns } = before;
  const isKingStep = move.captures.length === 0 && isKing(pieceAt(before, origin(move)));
  if (!isKingStep && !kingRuns) return after;
  const earlier = kingRuns?.[turn]?.square === origin(move) ? kingRuns[turn].moves : 0;
  const run = isKingStep ? { square: destination(move), moves: earlier + 1 } : undefined;
  return withKingRuns(after, { ...kingRuns, [turn]: run });
}

const EMPTY_LETTER = EMPTY.charCodeAt(0);
/** Scratch space, by the number of squares. */
const LETTERS: Record<number, number[]> = { 32: [], 50: [], 64: [] };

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
  const after = positionOf(position, opponent(turn), String.fromCharCode(...letters));
  return rulesOf(position).kingStepLimit === Infinity ? after : countKingStep(position, move, after);
}
