import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Piece } from '../../../checkers/index.ts';
import { colourOf, EMPTY, isKing } from '../../../checkers/rules/position.ts';
import { PieceArt } from './art.tsx';
import { cornerOf, type Drag, type Grid, type Point } from './cells.tsx';

const MS_TO_SETTLE = 110;

const translation = ({ x, y }: Point) => `translate(${100 * x}%, ${100 * y}%)`;

function travel(element: HTMLElement, stops: Point[], duration: number): void {
  for (const running of element.getAnimations()) if (running.id === 'travel') running.cancel();
  const frames = stops.map((stop) => ({ transform: translation(stop), zIndex: 2, easing: 'cubic-bezier(.4,0,.3,1)' }));
  element.animate(frames, { id: 'travel', duration });
}

interface PieceProps {
  sprite: Sprite;
  grid: Grid;
  /** Where the pointer holds it. */
  heldAt?: Point;
  isFaint: boolean;
}

function PieceView({ sprite, grid, heldAt, isFaint }: PieceProps) {
  const element = useRef<HTMLDivElement>(null);
  const corner = heldAt ? { x: heldAt.x - 0.5, y: heldAt.y - 0.5 } : cornerOf(grid, sprite.cell);
  const shown = useRef({ corner, sprite, wasHeld: false });
  const beganAsMan = useRef(!isKing(sprite.piece)).current;

  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = { corner, sprite, wasHeld: Boolean(heldAt) };
    const via = sprite === before.sprite || before.wasHeld ? [] : (sprite.via ?? []);
    const hasMoved = via.length > 0 || translation(corner) !== translation(before.corner);
    if (!element.current || heldAt || !hasMoved || !isMotionWanted()) return;
    const stops = [before.corner, ...via.map((cell) => cornerOf(grid, cell)), corner];
    travel(element.current, stops, before.wasHeld ? MS_TO_SETTLE : MS_PER_HOP * (via.length + 1));
  });

  const isGone = sprite.goneAtHop !== undefined;
  return (
    <div
      ref={element}
      class="checkers-piece"
      data-piece={sprite.piece}
      data-state={(isGone && 'gone') || (heldAt && 'held') || (isFaint && 'faint') || undefined}
      data-crowned={(beganAsMan && isKing(sprite.piece)) || undefined}
      style={{ transform: translation(corner), '--wait': `${MS_PER_HOP * ((sprite.goneAtHop ?? 0) + 0.5)}ms` }}
    >
      <PieceArt piece={sprite.piece} />
    </div>
  );
}

interface PiecesProps {
  cells: string;
  grid: Grid;
  route: Route;
  drag?: Drag;
  isFaint(cell: number): boolean;
}

/** The pieces, which travel, fade and appear as `cells` changes. */
export function Pieces({ cells, grid, route, drag, isFaint }: PiecesProps) {
  const shown = useRef({ sprites: [] as Sprite[], route });
  const sprites = useMemo(
    () => nextSprites(shown.current.sprites, cells, [route, shown.current.route.toReversed()]),
    [cells],
  );
  shown.current = { sprites, route };
  return (
    <div class="checkers-pieces" aria-hidden="true">
      {sprites.map((sprite) => (
        <PieceView
          key={sprite.id}
          sprite={sprite}
          grid={grid}
          heldAt={drag?.from === sprite.cell && sprite.goneAtHop === undefined ? drag.point : undefined}
          isFaint={isFaint(sprite.cell)}
        />
      ))}
    </div>
  );
}

export const MS_PER_HOP = 230;

export const isMotionWanted = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches;

// Works out what moved between two boards, so that a piece stays one element and can travel.
// Cells are counted in reading order with White at the bottom, as in a `Setup`.

interface Sprite {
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
