// What the page draws on cells that a saved picture doesn't have.
import { PALETTE } from '../../../drawing/palette.ts';
import { element } from '../../../drawing/svg.ts';
import { Canvas, fill, moved, oval, stroke, TILE } from '../../../tiles/diagram/canvas.ts';
import type { Layer } from '../../../tiles/diagram/painter.ts';

const slot = (inset: number, paint: Record<string, string | number>) =>
  element('rect', { x: inset, y: inset, width: TILE - 2 * inset, height: TILE - 2 * inset, rx: 11 - inset, ...paint });

const mark = (key: string, draw: (canvas: Canvas) => Canvas): Layer => ({ key, draw: () => draw(new Canvas()) });

/** A cell to fill, in each theme. */
export const EMPTY = {
  light: mark('empty-light', (canvas) => canvas.add(slot(2.5, { fill: '#fcf8ee', stroke: '#d5c7ac' }))),
  dark: mark('empty-dark', (canvas) => canvas.add(slot(2.5, { fill: '#342d27', stroke: '#51463c' }))),
};

/** The tile in hand fits here, beside a tile. */
export const FITS = mark('fits', (canvas) =>
  canvas.add(
    slot(4, { fill: '#ffd45e', 'fill-opacity': 0.8, stroke: '#d99a1c', 'stroke-width': 3.5 }),
    stroke('M60 48v24M48 60h24', '#8a5e08', 4.5),
  ),
);

/** It fits here only because the cell has no neighbour yet. */
export const FITS_ALONE = mark('fits-alone', (canvas) =>
  canvas.add(
    slot(2.5, { fill: PALETTE.gold, 'fill-opacity': 0.14 }),
    stroke('M60 53v14M53 60h14', PALETTE.gold, 3, { opacity: 0.7 }),
  ),
);

/** Under a fault's own mark, whose thin line is lost from afar. */
export const DISTANT_FAULT = mark('distant-fault', (canvas) =>
  canvas.add(slot(8, { fill: PALETTE.fault, 'fill-opacity': 0.35, stroke: PALETTE.fault, 'stroke-width': 16 })),
);

/** On a dark disc, which nothing in the art looks like. */
export const PIN = mark('pin', (canvas) =>
  canvas.add(
    moved(
      23,
      23,
      fill(oval(0, 0, 10.5), PALETTE.paper, 0.9),
      fill(oval(0, 0, 9.3), PALETTE.ink),
      element(
        'g',
        { transform: 'rotate(35)' },
        fill('M-3 -6.2h6v1.6h-1v3.2l2.4 2.2v1.2h-8.8v-1.2l2.4 -2.2v-3.2h-1z', PALETTE.paper),
        stroke('M0 2v4.2', PALETTE.paper, 1.3),
      ),
    ),
  ),
);
