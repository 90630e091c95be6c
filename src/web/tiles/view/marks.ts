// What the page draws on cells that a saved picture doesn't have. The colours suit both themes.
import { PALETTE } from '../../../drawing/palette.ts';
import { element } from '../../../drawing/svg.ts';
import { Canvas, fill, moved, oval, stroke, TILE } from '../../../tiles/art/canvas.ts';
import type { Layer } from '../../../tiles/art/painter.ts';

const slot = (inset: number, paint: Record<string, string | number>) =>
  element('rect', { x: inset, y: inset, width: TILE - 2 * inset, height: TILE - 2 * inset, rx: 11 - inset, ...paint });

const mark = (key: string, draw: (canvas: Canvas) => Canvas): Layer => ({ key, draw: () => draw(new Canvas()) });

export const EMPTY = mark('empty', (canvas) =>
  canvas.add(slot(2.5, { fill: '#a58f6c', 'fill-opacity': 0.26, stroke: '#a58f6c', 'stroke-opacity': 0.45 })),
);

const lit = (key: string, strength: number) =>
  mark(key, (canvas) =>
    canvas.add(
      slot(4, { fill: PALETTE.gold, 'fill-opacity': 0.42 * strength }),
      slot(4, { fill: 'none', stroke: PALETTE.gold, 'stroke-width': 3.5 * strength, 'stroke-opacity': strength }),
      stroke('M60 49v22M49 60h22', '#b57f12', 4, { opacity: strength ** 2 }),
    ),
  );

/** The tile in hand fits here, beside a tile. */
export const FITS = lit('fits', 1);
/** It fits here only because the cell has no neighbour yet. */
export const FITS_ALONE = lit('fits-alone', 0.4);

export const PIN = mark('pin', (canvas) =>
  canvas.add(
    moved(
      17,
      15,
      stroke('M0 0l5 11', PALETTE.ink, 4, { opacity: 0.25 }),
      stroke('M0 0v11', PALETTE.paper, 3.4),
      stroke('M0 0v11', PALETTE.ink, 1.5),
      fill(oval(0, 0, 7), PALETTE.paper),
      fill(oval(0, 0, 5.4), PALETTE.river),
      fill(oval(-1.7, -1.8, 1.6), '#fff', 0.7),
    ),
  ),
);
