// Turns a mouse, a pen or fingers on the canvas into pointing, taps, drags, pans and pinches.

import { blend, distance, type Spot } from '../../../drawing/geometry.ts';
import { preventFling } from '../../common/fling.ts';
import type { Viewport } from './viewport.ts';

/** A tool at work. */
export interface Drag {
  move(spot: Spot): void;
  /** A second finger, or the system, may take a drag away before it is done. */
  end(isDone: boolean): void;
}

export interface Gestures {
  /** With no spot when the pointer has left, or is busy. */
  point(spot?: Spot): void;
  tap(spot: Spot, event: MouseEvent): void;
  /** Without a `Drag`, the pointer pans. */
  drag(from: Spot, event: MouseEvent): Drag | undefined;
  rightClick(spot: Spot): void;
}

/** How many pixels a tap may slip. */
const SLIP = 8;
const ZOOM_A_PIXEL = 0.0022;
/** A pinch on a trackpad comes as a wheel with Ctrl, in small steps. */
const PINCH_GAIN = 5;
const PIXELS_A_LINE = 33;
const MOST_WHEEL_PIXELS = 240;

const spotOf = ({ offsetX: x, offsetY: y }: MouseEvent): Spot => ({ x, y });

/** Listens until the function that it returns is called. */
export function watchGestures(
  canvas: HTMLElement,
  viewport: Pick<Viewport, 'pan' | 'zoom'>,
  gestures: { current: Gestures },
): () => void {
  const listeners = new AbortController();
  const pointers = new Map<number, Spot>();
  let action: 'press' | 'pan' | Drag = 'pan';

  function on<Type extends keyof HTMLElementEventMap>(type: Type, handle: (event: HTMLElementEventMap[Type]) => void) {
    canvas.addEventListener(type, handle, { signal: listeners.signal, passive: false });
  }

  function finish(isDone: boolean): void {
    if (typeof action === 'object') action.end(isDone);
    action = 'pan';
  }

  function pinch(from: Spot, to: Spot, other: Spot): void {
    viewport.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    viewport.zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), blend(to, other, 0.5), false);
  }

  on('pointerdown', (event) => {
    if (event.button > 1) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, spotOf(event));
    finish(false);
    if (pointers.size === 1 && event.button === 0) action = 'press';
  });

  on('pointermove', (event) => {
    const [from, to] = [pointers.get(event.pointerId), spotOf(event)];
    if (!from) return gestures.current.point(to);
    if (action === 'press' && distance(from, to) < SLIP) return;
    if (action === 'press') action = gestures.current.drag(from, event) ?? 'pan';
    pointers.set(event.pointerId, to);
    if (action !== 'pan') return action.move(to);
    gestures.current.point();
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) pinch(from, to, other);
    else viewport.pan(to.x - from.x, to.y - from.y);
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    on(type, (event) => {
      const from = pointers.get(event.pointerId);
      pointers.delete(event.pointerId);
      if (from && type === 'pointerup' && action === 'press') gestures.current.tap(from, event);
      finish(type === 'pointerup');
    });
  }

  on('touchmove', preventFling);

  // A finger leaves whenever it lifts, and what it pointed at should stay.
  on('pointerleave', (event) => event.pointerType === 'touch' || gestures.current.point());

  on('contextmenu', (event) => {
    event.preventDefault();
    if (pointers.size === 0) gestures.current.rightClick(spotOf(event));
  });

  on('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_A_LINE : 1) * (event.ctrlKey ? PINCH_GAIN : 1);
    const bounded = Math.max(-MOST_WHEEL_PIXELS, Math.min(MOST_WHEEL_PIXELS, pixels));
    gestures.current.point();
    viewport.zoom(Math.exp(-bounded * ZOOM_A_PIXEL), spotOf(event));
  });

  return () => listeners.abort();
}
