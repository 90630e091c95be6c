// Between the general rules' positions and moves, and the bitboards'.
import { legalMoves } from '../../rules/moves.ts';
import {
  type Colour,
  colourOf,
  destination,
  isKing,
  type Move,
  origin,
  type Position,
  pieceAt,
  type Square,
} from '../../rules/position.ts';
import { Board, endOf, startOf } from './board.ts';
import { bitOfSquare } from './squares.ts';

const bitFor = (mover: Colour, square: Square) => bitOfSquare(mover === 'black' ? square : 33 - square);

/** The position must be English. */
export function toBoard(position: Position): Board {
  const board = new Board();
  for (let square = 1; square <= 32; square++) {
    const piece = pieceAt(position, square);
    if (!piece) continue;
    const bit = 1 << bitFor(position.turn, square);
    if (colourOf(piece) === position.turn) board.own |= bit;
    else board.foe |= bit;
    if (isKing(piece)) board.kings |= bit;
  }
  return board;
}

function isListedAs(board: Board, index: number, mover: Colour, move: Move): boolean {
  return (
    startOf(board.moves[index]) === bitFor(mover, origin(move)) &&
    endOf(board.moves[index]) === bitFor(mover, destination(move)) &&
    board.taken(index) === move.captures.reduce((taken, square) => taken | (1 << bitFor(mover, square)), 0)
  );
}

/** The move that a position's board lists at an index. */
export function moveAt(position: Position, index: number): Move {
  const board = toBoard(position);
  board.generate();
  const move = legalMoves(position).find((legal) => isListedAs(board, index, position.turn, legal));
  if (!move) throw new Error(`The bitboards list a move that the rules do not, in ${position.board}`);
  return move;
}
