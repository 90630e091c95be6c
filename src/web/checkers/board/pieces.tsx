import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { isKing } from '../../../checkers/rules/position.ts';
import { PieceArt } from './art.tsx';
import { cornerOf, type Grid, type Point } from './grid.ts';
import { isMotionWanted, MS_PER_HOP } from './motion.ts';
import { nextSprites, type Route, type Sprite } from './sprites.ts';
import type { Drag } from './use-drag.ts';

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
