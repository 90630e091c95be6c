// Works out what moved between two boards, so that a piece stays one element and can travel.
// Cells are counted in reading order with White at the bottom, as in a `Setup`.

import type { Piece } from '../../../checkers/index.ts';
import { colourOf, EMPTY } from '../../../checkers/rules/position.ts';

export interface Sprite {
  id: number;
  piece: Piece;
  cell: number;
  /** The cells that it lands on before `cell`, when it has just come by several hops. */
  via?: readonly number[];
  /** Set when it has left the board: the hop, from 0, that passed over it. */
  goneAtHop?: number;
}

/** Cells in the order that a piece visits them. */
export type Route = readonly number[];

let lastId = 0;

const isSameSide = (sprite: Sprite, letter: string) =>
  letter !== EMPTY && colourOf(sprite.piece) === colourOf(letter as Piece);

function distance(size: number, from: number, to: number): number {
  return Math.hypot((from % size) - (to % size), Math.floor(from / size) - Math.floor(to / size));
}

/** The piece that has gone along the rest of a route, if one has. It may have started from any stop on it. */
function findTraveller(standing: Sprite[], cells: string, route: Route) {
  const end = route[route.length - 1];
  for (const [index, cell] of route.slice(0, -1).entries()) {
    const sprite = standing.find((other) => other.cell === cell && isSameSide(other, cells[end]));
    const hasLeft = cell === end || (cells[cell] === EMPTY && !standing.some((other) => other.cell === end));
    if (sprite && hasLeft) return { sprite, route: route.slice(index) };
  }
  return undefined;
}

function hopOver(size: number, route: Route, cell: number): number {
  const isOnHop = (to: number, hop: number) =>
    distance(size, route[hop], cell) + distance(size, cell, to) - distance(size, route[hop], to) < 1e-6;
  return Math.max(0, route.slice(1).findIndex(isOnHop));
}

/** The sprites for a new board. The first of `routes` that fits is followed; other pieces take the shortest way. */
export function nextSprites(previous: readonly Sprite[], cells: string, routes: readonly Route[] = []): Sprite[] {
  const size = Math.sqrt(cells.length);
  const standing = previous.filter((sprite) => sprite.goneAtHop === undefined);
  const unplaced = new Set(standing);
  const open = new Set([...cells].flatMap((letter, cell) => (letter === EMPTY ? [] : cell)));
  const sprites: Sprite[] = [];

  function place(sprite: Sprite, cell: number, via?: Route): void {
    sprites.push({ id: sprite.id, piece: cells[cell] as Piece, cell, via });
    unplaced.delete(sprite);
    open.delete(cell);
  }

  const traveller = routes.map((route) => findTraveller(standing, cells, route)).find(Boolean);
  const route = traveller?.route ?? [];
  if (traveller) place(traveller.sprite, route[route.length - 1], route.slice(1, -1));

  const pairs = [...unplaced].flatMap((sprite) =>
    [...open]
      .filter((cell) => isSameSide(sprite, cells[cell]))
      .map((cell) => ({ sprite, cell, gap: distance(size, sprite.cell, cell) })),
  );
  for (const { sprite, cell } of pairs.sort((first, second) => first.gap - second.gap)) {
    if (unplaced.has(sprite) && open.has(cell)) place(sprite, cell);
  }

  for (const cell of open) sprites.push({ id: ++lastId, piece: cells[cell] as Piece, cell });
  for (const { id, piece, cell } of unplaced) sprites.push({ id, piece, cell, goneAtHop: hopOver(size, route, cell) });
  // Reordering elements would restart their animations.
  return sprites.sort((first, second) => first.id - second.id);
}
