import { legalMoves } from '../rules/moves.ts';
import { destination, type Move, origin, type Position } from '../rules/position.ts';
import { rulesOf } from '../rules/variants.ts';
import { formatSquare } from './square.ts';

/** How to write a move. */
export interface FormatMoveOptions {
  /** Gives only a capture's first and last squares, unless another legal move has the same two. */
  short?: boolean;
}

function hasTwin(position: Position, move: Move): boolean {
  const sharesEnds = (other: Move) => origin(other) === origin(move) && destination(other) === destination(move);
  return legalMoves(position).filter(sharesEnds).length > 1;
}

/** Writes a move of a position as its variant's players do: `11-15`, `10x17x26`, `c3:e5`. */
export function formatMove(position: Position, move: Move, { short }: FormatMoveOptions = {}): string {
  const isCut = short && move.path.length > 2 && !hasTwin(position, move);
  const squares = isCut ? [origin(move), destination(move)] : move.path;
  const sign = move.captures.length > 0 ? rulesOf(position).captureSign : '-';
  return squares.map((square) => formatSquare(position, square)).join(sign);
}
