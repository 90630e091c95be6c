// Strong players draw most games from the start, so tournaments ballot the first three moves.

import { formatMove } from '../notation/move.ts';
import { legalMoves } from '../rules/moves.ts';
import { type Position, play, startPosition } from '../rules/position.ts';

/** Moves that take nothing, looked at before the pieces are counted. */
const QUIET_PLIES = 4;

/** The mover's lead in pieces with best play, from a lead of `now`, held between the bounds. */
function lead(position: Position, now: number, quietPlies: number, least: number, most: number): number {
  const moves = legalMoves(position);
  const isQuiet = !moves[0]?.captures.length;
  if (isQuiet && quietPlies === 0) return now;
  let best = least;
  for (let index = 0; index < moves.length && best < most; index++) {
    const next = -now - moves[index].captures.length;
    best = Math.max(best, -lead(play(position, moves[index]), next, quietPlies - Number(isQuiet), -most, -best));
  }
  return best;
}

function findBallots(): string[][] {
  const openings = new Map<string, string[] | undefined>();
  const extend = (position: Position, now: number, moves: string[]) => {
    if (moves.length < 3) {
      for (const move of legalMoves(position)) {
        extend(play(position, move), -now - move.captures.length, [...moves, formatMove(position, move)]);
      }
    } else if (!openings.has(position.board)) {
      openings.set(position.board, lead(position, now, QUIET_PLIES, -1, 1) === 0 ? moves : undefined);
    }
  };
  extend(startPosition(), 0, []);
  return [...openings.values()].filter((moves) => moves !== undefined);
}

let found: string[][] | undefined;

/** The three-move openings, one for each position, without those that lose a man at once. */
export function ballots(): string[][] {
  found ??= findBallots();
  return structuredClone(found);
}
