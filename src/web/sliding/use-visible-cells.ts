import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Size } from '../../core/size.ts';

/** Columns and rows, the last of each excluded. */
export interface CellRange {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Enough for the frame's width, and for a tile that glides in from outside. */
const SPARE_CELLS = 2;

const NONE: CellRange = { left: 0, right: 0, top: 0, bottom: 0 };

function span(scrolled: number, shown: number, whole: number, cells: number): [number, number] {
  const first = Math.floor((scrolled / whole) * cells) - SPARE_CELLS;
  const last = Math.ceil(((scrolled + shown) / whole) * cells) + SPARE_CELLS;
  return [Math.max(0, first), Math.min(cells, last)];
}

/** The part of a board that is in sight in the element that scrolls it. Undefined while `isScrolling` is off. */
export function useVisibleCells(scroller: RefObject<HTMLElement | null>, size: Size, isScrolling: boolean) {
  const [visible, setVisible] = useState(NONE);
  useLayoutEffect(() => {
    const view = scroller.current;
    if (!view || !isScrolling) return undefined;
    const measure = () => {
      const [left, right] = span(view.scrollLeft, view.clientWidth, view.scrollWidth, size.width);
      const [top, bottom] = span(view.scrollTop, view.clientHeight, view.scrollHeight, size.height);
      setVisible({ left, right, top, bottom });
    };
    const resizes = new ResizeObserver(measure);
    resizes.observe(view);
    view.addEventListener('scroll', measure);
    return () => {
      resizes.disconnect();
      view.removeEventListener('scroll', measure);
    };
  }, [isScrolling, size.width, size.height]);
  return isScrolling ? visible : undefined;
}
