import { PALETTE } from './palette.ts';
import { element, svgDocument } from './svg.ts';

/** The app's mark: a piece from each game, and the blank. An icon has a `ground`, and a margin that may be cropped. */
export function drawMark(size: number, ground?: string): string {
  return svgDocument(
    { width: size, height: size, viewBox: ground ? '-11 -11 50 50' : '0 0 28 28', title: 'Boardwright' },
    ground && element('rect', { x: -11, y: -11, width: 50, height: 50, fill: ground }),
    element('rect', { width: 13, height: 13, rx: 3.5, fill: PALETTE.terracotta }),
    element('rect', { x: 15, width: 13, height: 13, rx: 3.5, fill: PALETTE.moss }),
    element('path', { d: 'M21.5 0a6.5 6.5 0 0 0 6.5 6.5', fill: 'none', stroke: PALETTE.maple, 'stroke-width': 2.2 }),
    element('circle', { cx: 6.5, cy: 21.5, r: 6.5, fill: PALETTE.gold }),
    element('circle', { cx: 6.5, cy: 21.5, r: 3.4, fill: 'none', stroke: PALETTE.walnut, opacity: 0.5 }),
  );
}
