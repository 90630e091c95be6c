// Strong players draw most games from the start, so tournaments ballot the first three moves.

import { formatMove } from '../notation/move.ts';
import { legalMoves } from '../rules/moves.ts';
import { type Position, play, startPosition } from '../rules/position.ts';
import { type Board, createBoards, toBoard } from './bitboard/board.ts';
import { countSquares } from './bitboard/squares.ts';

/** Moves that take nothing, looked at before the pieces are counted. */
const QUIET_PLIES = 4;

/** The mover's lead in pieces with best play, held between the bounds. */
function lead(board: Board, [child, ...deeper]: Board[], quietPlies: number, least: number, most: number): number {
  const isQuiet = board.jumpers() === 0;
  if (isQuiet && quietPlies === 0) return countSquares(board.own) - countSquares(board.foe);
  let best = least;
  for (let index = board.generate() - 1; index >= 0 && best < most; index--) {
    best = Math.max(best, -lead(child.follow(board, index), deeper, quietPlies - Number(isQuiet), -most, -best));
  }
  return best;
}

/** The three-move openings, one for each position, without those that lose a man at once. */
export function ballots(): string[][] {
  const openings = new Map<string, string[]>();
  const boards = createBoards(24 + QUIET_PLIES);
  const extend = (position: Position, moves: string[]) => {
    if (moves.length < 3) {
      for (const move of legalMoves(position)) extend(play(position, move), [...moves, formatMove(position, move)]);
    } else if (!openings.has(position.board) && lead(toBoard(position), boards, QUIET_PLIES, -1, 1) === 0) {
      openings.set(position.board, moves);
    }
  };
  extend(startPosition(), []);
  return [...openings.values()];
}
