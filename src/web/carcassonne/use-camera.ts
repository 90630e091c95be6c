// The map's camera over a table that grows. It shows the whole table until someone moves it.
import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { boundsOf } from '../../carcassonne/diagram/view.ts';
import type { Cell } from '../../carcassonne/index.ts';
import type { Spot } from '../../drawing/geometry.ts';
import { type Camera, fitted, panned, showing, zoomed } from '../tiles/view/camera.ts';

/** A finger can tell the spots apart on a tile of this size. A mouse needs less. */
const CLOSE_CELL = { coarse: 124, fine: 84 };

interface Sights {
  /** The whole table. */
  cells: readonly Cell[];
  /** The tile laid last, which is brought into view. */
  newest: Cell;
  /** The camera closes in on this, and goes back afterwards. */
  focus?: Cell;
  /** Another value for each game. */
  deal: unknown;
}

/** Its `camera` has the place of the start tile's corner. */
export function useCamera(surface: RefObject<HTMLElement | null>, { cells, newest, focus, deal }: Sights) {
  const [window, setWindow] = useState({ width: 0, height: 0 });
  const [moved, setMoved] = useState<{ far?: Camera; close?: Camera; isEased: boolean }>({ isEased: false });

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      setWindow({ width: contentRect.width, height: contentRect.height });
      setMoved({ isEased: false });
    });
    if (surface.current) observer.observe(surface.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => setMoved({ isEased: false }), [deal]);
  useLayoutEffect(() => setMoved(({ far }) => ({ far, isEased: true })), [focus?.x, focus?.y]);

  const bounds = boundsOf(cells);
  const frame = { window, map: bounds };
  const shifted = ({ x, y, cell }: Camera, way: 1 | -1) => ({
    x: x + way * bounds.x * cell,
    y: y + way * bounds.y * cell,
    cell,
  });

  useLayoutEffect(() => {
    const reveal = (from: Camera) =>
      showing(shifted(from, 1), { x: newest.x - bounds.x, y: newest.y - bounds.y }, frame);
    setMoved(({ far }) => ({ far: far && shifted(reveal(far), -1), isEased: true }));
  }, [newest.x, newest.y]);

  function closeTo({ x, y }: Cell, from: Camera): Camera {
    const cell = CLOSE_CELL[matchMedia('(pointer: coarse)').matches ? 'coarse' : 'fine'];
    const [column, row] = [x - bounds.x, y - bounds.y];
    if (from.cell >= cell) return showing(from, { x: column, y: row }, frame);
    // The place stays under the pointer, unless its neighbours would then be out of sight.
    const kept = (corner: number, index: number, room: number) => {
      const margin = Math.min(1.2 * cell, room / 2);
      return Math.max(margin, Math.min(room - margin, corner + (index + 0.5) * from.cell)) - (index + 0.5) * cell;
    };
    return { x: kept(from.x, column, window.width), y: kept(from.y, row, window.height), cell };
  }

  const far = moved.far ? shifted(moved.far, 1) : fitted(frame);
  const close = focus && (moved.close ? shifted(moved.close, 1) : closeTo(focus, far));

  function move(change: (camera: Camera) => Camera, isEased: boolean): void {
    const key = focus ? 'close' : 'far';
    setMoved((old) => {
      const next = change(old[key] ? shifted(old[key], 1) : (close ?? far));
      const isWhole = !focus && JSON.stringify(next) === JSON.stringify(fitted(frame));
      return { ...old, [key]: isWhole ? undefined : shifted(next, -1), isEased };
    });
  }

  return {
    camera: shifted(close ?? far, -1),
    isMeasured: window.width > 0,
    isMoved: moved.far !== undefined,
    isEased: moved.isEased,
    pan: (right: number, down: number) => move((camera) => panned(camera, right, down, frame), false),
    zoom: (factor: number, anchor: Spot = { x: window.width / 2, y: window.height / 2 }, isEased = true) =>
      move((camera) => zoomed(camera, factor, anchor, frame), isEased),
    fit: () => move(() => fitted(frame), true),
  };
}
