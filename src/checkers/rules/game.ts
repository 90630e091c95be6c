import { type Move, type Position, play, startPosition } from './position.ts';

/** A position with the moves that led to it, which the draw rules need. */
export interface Game {
  readonly start: Position;
  readonly moves: readonly Move[];
}

/** A game in which nobody has moved yet. */
export const startGame = (start: Position = startPosition()): Game => ({ start, moves: [] });

/** The game after a move, which must come from `legalMoves` or `parseMove` for its current position. */
export const playMove = ({ start, moves }: Game, move: Move): Game => ({ start, moves: [...moves, move] });

/** The game without its last moves. */
export const takeBack = ({ start, moves }: Game, plies = 1): Game => ({
  start,
  moves: moves.slice(0, Math.max(0, moves.length - plies)),
});

/** The position after the game's last move. */
export const currentPosition = ({ start, moves }: Game): Position => moves.reduce(play, start);

/** The start, then the position after each move. */
export function positionsOf({ start, moves }: Game): Position[] {
  const positions = [start];
  for (const [ply, move] of moves.entries()) positions.push(play(positions[ply], move));
  return positions;
}
