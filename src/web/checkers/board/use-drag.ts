import { useRef, useState } from 'preact/hooks';
import { preventFling } from '../../common/fling.ts';
import { cellAt, type Grid, type Point } from './grid.ts';

export interface Drag {
  from: number;
  point: Point;
}

/** What a board's owner makes of the user's hand. */
export interface Gestures {
  canLift(cell: number): boolean;
  /** A piece is touched. Returning true makes that the whole of the tap, should it not become a drag. */
  onLift?(cell: number): boolean;
  /** `to` is undefined off the board. */
  onDrop(from: number, to: number | undefined): void;
  /** A click, a tap, or Enter or Space. */
  onTap(cell: number): void;
}

/** In cells. A hand that moves less than this meant to tap. */
const LEAST_DRAG = 0.12;

/** Tells taps from drags. `handlers` go on the element that the cells fill, and `tap` is each cell's click. */
export function useDrag(grid: Grid, gestures: Gestures) {
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<Drag & { hasMoved: boolean }>(undefined);
  const isClickSpent = useRef(false);

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    return { x: ((clientX - left) / width) * grid.size, y: ((clientY - top) / width) * grid.size };
  }

  function onPointerCancel(): void {
    press.current = undefined;
    setDrag(undefined);
  }

  function onPointerDown(event: PointerEvent): void {
    onPointerCancel();
    isClickSpent.current = false;
    const point = pointOf(event);
    const from = cellAt(grid, point);
    if (event.button !== 0 || !event.isPrimary || from === undefined || !gestures.canLift(from)) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    press.current = { from, point, hasMoved: false };
    isClickSpent.current = gestures.onLift?.(from) ?? false;
  }

  function onPointerMove(event: PointerEvent): void {
    if (!press.current) return;
    const point = pointOf(event);
    const { from, point: start } = press.current;
    press.current.hasMoved ||= Math.hypot(point.x - start.x, point.y - start.y) >= LEAST_DRAG;
    if (press.current.hasMoved) setDrag({ from, point });
  }

  function onPointerUp(event: PointerEvent): void {
    const held = press.current;
    const to = cellAt(grid, pointOf(event));
    onPointerCancel();
    if (!held?.hasMoved) return;
    isClickSpent.current = true;
    if (to !== held.from) gestures.onDrop(held.from, to);
  }

  function onTouchMove(event: TouchEvent): void {
    if (press.current?.hasMoved) preventFling(event);
  }

  function tap(cell: number, event: MouseEvent): void {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard || !isClickSpent.current) gestures.onTap(cell);
    isClickSpent.current = false;
  }

  return { drag, tap, handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onTouchMove } };
}
