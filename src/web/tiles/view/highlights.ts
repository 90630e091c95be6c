// What is drawn over the map afresh in every frame, in CSS pixels: it follows the pointer, or must stay sharp.
import { PALETTE } from '../../../drawing/palette.ts';
import { TILE } from '../../../tiles/diagram/canvas.ts';
import type { Layout, Point } from '../../../tiles/index.ts';
import { theme } from '../../shell/theme.ts';
import { type Area, cornersOf } from '../area.ts';
import type { Art, TileRequest } from '../art/art.ts';
import type { Pen } from '../art/trace.ts';
import type { Camera } from './camera.ts';
import type { Outline } from './outline.ts';

export interface Highlights {
  readonly selection?: Area;
  /** The cell under the pointer. */
  readonly hover?: Point;
  /** The tile in hand, as it would lie. */
  readonly ghost?: { readonly cell: Point; readonly request: TileRequest; readonly fits: boolean };
  /** The cells that a brush has passed over. */
  readonly brushed?: readonly Point[];
  readonly outline?: Outline;
}

const NUMBER_COLOURS = { light: PALETTE.faintInk, dark: '#b7aa98' };
const LEAST_NUMBER_GAP = 26;
const WIDEST_NUMBER = 15;
const GLOW = '#ffe14d';

function frame(pen: Pen, { x, y, cell }: Camera, area: Area, colour: string, width: number): void {
  const [[left, top], [right, bottom]] = cornersOf(area);
  pen.beginPath();
  pen.roundRect(x + left * cell, y + top * cell, (right - left + 1) * cell, (bottom - top + 1) * cell, cell / 24);
  pen.strokeStyle = '#fffdf8';
  pen.lineWidth = width + 2.5;
  pen.stroke();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

function drawOutline(pen: Pen, { x, y, cell }: Camera, { ground, edge, way }: Outline): void {
  const pixel = TILE / cell;
  const line = (path: Path2D, colour: string, width: number) => {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(path);
  };
  pen.save();
  pen.translate(x, y);
  pen.scale(cell / TILE, cell / TILE);
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.fillStyle = `${GLOW}3c`;
  pen.fill(ground);
  for (const [path, width] of [[edge, 2.5] as const, [way, 6] as const]) {
    line(path, '#4d3526b0', width + 4.5 * pixel);
    line(path, GLOW, width + 2 * pixel);
  }
  pen.restore();
}

/** The columns' and rows' numbers, by which messages name cells. */
export function drawNumbers(pen: Pen, { x, y, cell }: Camera, { width, height }: Layout): void {
  const step = [1, 2, 5, 10, 20, 50].find((cells) => cells * cell >= LEAST_NUMBER_GAP) ?? 100;
  pen.fillStyle = NUMBER_COLOURS[theme.value];
  pen.font = '600 11px Figtree, sans-serif';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (let column = 0; y > 0 && column < width; column += step)
    pen.fillText(`${column}`, x + (column + 0.5) * cell, y - 8);
  for (let row = 0; x > 0 && row < height; row += step)
    pen.fillText(`${row}`, x - 9, y + (row + 0.5) * cell, WIDEST_NUMBER);
}

export function drawHighlights(pen: Pen, camera: Camera, art: Art, highlights: Highlights): void {
  const { selection, hover, ghost, brushed = [], outline } = highlights;
  const { x, y, cell } = camera;
  const cornerOf = ([column, row]: Point) => [x + column * cell, y + row * cell] as const;
  if (outline) drawOutline(pen, camera, outline);
  pen.fillStyle = `${PALETTE.terracotta}90`;
  for (const point of brushed) pen.fillRect(...cornerOf(point), cell, cell);
  if (ghost) {
    pen.globalAlpha = ghost.fits ? 0.95 : 0.55;
    art.draw(pen, ghost.request, ...cornerOf(ghost.cell), cell);
    pen.globalAlpha = 1;
    frame(pen, camera, [ghost.cell, ghost.cell], ghost.fits ? PALETTE.gold : PALETTE.fault, 2.5);
  } else if (hover) {
    pen.strokeStyle = '#fffdf8c0';
    pen.lineWidth = 1.5;
    pen.strokeRect(...cornerOf(hover), cell, cell);
  }
  if (!selection) return;
  frame(pen, camera, selection, PALETTE.river, 2.5);
  pen.fillStyle = `${PALETTE.river}24`;
  pen.fill();
}
