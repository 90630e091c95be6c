// What every drawing of a game shows: a position, its players and their points.
import type { GameRecord } from '../notation/game.ts';
import { type Seat, seatsOf } from '../notation/seats.ts';
import type { Cell } from '../rules/features.ts';
import { currentPosition } from '../rules/game.ts';
import { finalScore, isOver, type Position } from '../rules/position.ts';

export interface View {
  readonly position: Position;
  readonly seats: readonly Seat[];
  /** With final scoring, once the game is over. */
  readonly points: readonly number[];
}

export const viewOf = (position: Position, seats: readonly Seat[]): View => ({
  position,
  seats,
  points: isOver(position) ? finalScore(position).final : position.scores,
});

export const viewOfGame = (game: GameRecord): View => viewOf(currentPosition(game), seatsOf(game));

export interface Bounds extends Cell {
  readonly width: number;
  readonly height: number;
}

export function boundsOf(cells: readonly Cell[]): Bounds {
  const [columns, rows] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  return { x, y, width: Math.max(...columns) - x + 1, height: Math.max(...rows) - y + 1 };
}
