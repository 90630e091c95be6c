// Where the map lies in its window, in CSS pixels.
import type { Size } from '../../../core/size.ts';
import type { Box, Spot } from '../../../drawing/geometry.ts';

/** The place of the map's top left corner, and a cell's side. */
export interface Camera extends Spot {
  readonly cell: number;
}

/** A window, and the map in it. */
export interface Frame {
  readonly window: Size;
  readonly map: Size;
}

const LARGEST_CELL = 360;
const LARGEST_FITTED_CELL = 150;
/** A tile of this size is easy to make out. */
const CLEAR_CELL = 38;
/** Room for the numbers of the rows and columns. */
const MARGIN = 17;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** Shows all of the map, in the middle. */
export function fitted({ window, map }: Frame): Camera {
  const room = (side: keyof Size) => Math.max(1, window[side] - 2 * MARGIN) / map[side];
  const cell = Math.min(room('width'), room('height'), LARGEST_FITTED_CELL);
  return { x: (window.width - map.width * cell) / 2, y: (window.height - map.height * cell) / 2, cell };
}

/** Any part of the map can be brought to the middle of the window, and so some of it always shows. */
export function panned({ x, y, cell }: Camera, right: number, down: number, { window, map }: Frame): Camera {
  const within = (at: number, side: keyof Size) => clamp(at, window[side] / 2 - map[side] * cell, window[side] / 2);
  return { x: within(x + right, 'width'), y: within(y + down, 'height'), cell };
}

/** What is at `anchor` stays there. Zooming out ends at the whole map. */
export function zoomed(camera: Camera, factor: number, anchor: Spot, frame: Frame): Camera {
  const whole = fitted(frame);
  const cell = Math.min(camera.cell * factor, LARGEST_CELL);
  if (cell <= whole.cell) return whole;
  const growth = 1 - cell / camera.cell;
  return panned({ ...camera, cell }, (anchor.x - camera.x) * growth, (anchor.y - camera.y) * growth, frame);
}

/** Moves no further than is needed to show a cell. */
export function showing(camera: Camera, { x, y, width = 1, height = 1 }: Spot & Partial<Size>, frame: Frame): Camera {
  const box = { x, y, width, height };
  const shift = (start: number, side: keyof Size) =>
    Math.max(MARGIN - start, Math.min(0, frame.window[side] - MARGIN - start - box[side] * camera.cell));
  const [right, down] = [
    shift(camera.x + box.x * camera.cell, 'width'),
    shift(camera.y + box.y * camera.cell, 'height'),
  ];
  return panned(camera, right, down, frame);
}

/** Puts an area in the middle, near enough to make out its tiles. A small map stays whole. */
export function framing({ x, y, width, height }: Box, frame: Frame): Camera {
  const { window } = frame;
  const cell = Math.min(CLEAR_CELL, fitted({ window, map: { width: width + 1, height: height + 1 } }).cell);
  if (cell <= fitted(frame).cell) return fitted(frame);
  return {
    x: (window.width - (2 * x + width) * cell) / 2,
    y: (window.height - (2 * y + height) * cell) / 2,
    cell,
  };
}

/** A place in the window, in cells from the map's corner. */
export const onMap = ({ x, y, cell }: Camera, spot: Spot): Spot => ({ x: (spot.x - x) / cell, y: (spot.y - y) / cell });

/** Part of the way from one camera to another, or all of it when the rest would not show. */
export function towards(from: Camera, to: Camera, share: number): Camera {
  const isThere = Math.hypot(to.x - from.x, to.y - from.y) < 1 && Math.abs(to.cell / from.cell - 1) < 0.002;
  const step = (key: keyof Camera) => from[key] + (to[key] - from[key]) * share;
  return isThere ? to : { x: step('x'), y: step('y'), cell: step('cell') };
}
