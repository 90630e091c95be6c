// Choosing one of the legal moves a square at a time. `path` is the squares chosen so far.

import type { Move, Square } from '../../../checkers/index.ts';
import { destination, origin } from '../../../checkers/rules/position.ts';

type Path = readonly Square[];

export const movesAlong = (moves: readonly Move[], path: Path): Move[] =>
  moves.filter((move) => path.every((square, index) => move.path[index] === square));

export const nextLandings = (moves: readonly Move[], path: Path): Square[] =>
  movesAlong(moves, path).flatMap((move) => move.path[path.length] ?? []);

/** The last squares that name one capture beyond doubt, so that its other landings need not be chosen. */
export function shortcuts(moves: readonly Move[], path: Path): Square[] {
  const ends = movesAlong(moves, path).map(destination);
  const unfit = [path[path.length - 1], ...nextLandings(moves, path)];
  return ends.filter((end) => ends.indexOf(end) === ends.lastIndexOf(end) && !unfit.includes(end));
}

/** The path once a square is chosen, or undefined if no move goes on that way. */
export function extend(moves: readonly Move[], path: Path, square: Square): Path | undefined {
  if (nextLandings(moves, path).includes(square)) return [...path, square];
  if (!shortcuts(moves, path).includes(square)) return undefined;
  return movesAlong(moves, path).find((move) => destination(move) === square)?.path;
}

export const canStart = (moves: readonly Move[], square: Square | undefined): boolean =>
  moves.some((move) => origin(move) === square);

export const finishedMove = (moves: readonly Move[], path: Path): Move | undefined =>
  movesAlong(moves, path).find((move) => move.path.length === path.length);
