import { diagonalTo, geometryOf } from '../rules/geometry.ts';
import { destination, type Move, origin, type Position, type Square } from '../rules/position.ts';

/** The moves that some written squares may stand for. */
export interface Readings {
  /** Those whose every landing was written. */
  full: Move[];
  /** Those with landings left out, as in a short capture. */
  partial: Move[];
}

/** Whether a move lands on some squares in order. A flying king may be said to pause anywhere on its way. */
function visits(position: Position, { path, captures }: Move, stops: readonly Square[]): boolean {
  const geometry = geometryOf(position);
  const way = path.slice(1).flatMap((to, index) => diagonalTo(geometry, path[index], to));
  let reached = 0;
  for (const square of way.slice(0, -1)) if (square === stops[reached] && !captures.includes(square)) reached++;
  return reached === stops.length;
}

export function readingsOf(position: Position, moves: readonly Move[], squares: readonly Square[]): Readings {
  const readings: Readings = { full: [], partial: [] };
  for (const move of moves) {
    if (origin(move) !== squares[0] || destination(move) !== squares[squares.length - 1]) continue;
    if (move.path.length === squares.length && move.path.every((square, index) => square === squares[index])) {
      return { full: [move], partial: squares.length > 2 ? [] : moves.filter((other) => isLonger(other, move)) };
    }
    if (squares.length > 2 && (squares.length > move.path.length || !visits(position, move, squares.slice(1, -1)))) {
      continue;
    }
    readings[move.path.length === squares.length ? 'full' : 'partial'].push(move);
  }
  return readings;
}

const isLonger = (move: Move, direct: Move) =>
  move.path.length > 2 && origin(move) === origin(direct) && destination(move) === destination(direct);
