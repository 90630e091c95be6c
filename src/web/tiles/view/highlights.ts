// What is drawn over the map afresh in every frame, in CSS pixels: it follows the pointer, or must stay sharp.
import type { Spot } from '../../../drawing/geometry.ts';
import { PALETTE } from '../../../drawing/palette.ts';
import { TILE } from '../../../tiles/diagram/canvas.ts';
import { scaled } from '../../../tiles/diagram/isometric.ts';
import type { Point } from '../../../tiles/index.ts';
import { STEP_X, STEP_Y } from '../../../tiles/rules/sides.ts';
import { theme } from '../../shell/theme.ts';
import { type Area, cornersOf } from '../area.ts';
import type { TileRequest } from '../art/art.ts';
import type { Pen } from '../art/trace.ts';
import type { Board } from './board.ts';
import type { Camera } from './camera.ts';
import type { Outline } from './outline.ts';
import type { Route } from './routes.ts';

export interface Highlights {
  readonly selection?: Area;
  /** The cell under the pointer. */
  readonly hover?: Point;
  /** The tile in hand, as it would lie. */
  readonly ghost?: { readonly cell: Point; readonly request: TileRequest; readonly fits: boolean };
  /** The cells that a brush has passed over. */
  readonly brushed?: readonly Point[];
  readonly outline?: Outline;
  readonly routes?: readonly Route[];
}

const NUMBER_COLOURS = { light: PALETTE.faintInk, dark: '#b7aa98' };
const LEAST_NUMBER_GAP = 26;
const WIDEST_NUMBER = 15;
const ROUTE = '#6d3fc0';
const GLOW = '#ffe14d';

function frame(pen: Pen, cell: number, area: Area, colour: string, width: number): void {
  const [[left, top], [right, bottom]] = cornersOf(area);
  pen.beginPath();
  pen.roundRect(left * cell, top * cell, (right - left + 1) * cell, (bottom - top + 1) * cell, cell / 24);
  pen.strokeStyle = '#fffdf8';
  pen.lineWidth = width + 2.5;
  pen.stroke();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

function drawOutline(pen: Pen, cell: number, { ground, edge, way }: Outline): void {
  const pixel = TILE / cell;
  const line = (path: Path2D, colour: string, width: number) => {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(path);
  };
  pen.save();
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
export function drawNumbers(pen: Pen, { x, y, cell }: Camera, { layout: { width, height }, view }: Board): void {
  const step = [1, 2, 5, 10, 20, 50].find((cells) => cells * cell * (view ? 0.5 : 1) >= LEAST_NUMBER_GAP) ?? 100;
  pen.fillStyle = NUMBER_COLOURS[theme.value];
  pen.font = '600 11px Figtree, sans-serif';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  const write = (number: number, place: Spot, right: number, down: number) => {
    const shown = view?.toPicture(place) ?? place;
    pen.fillText(
      `${number}`,
      x + shown.x * cell + right,
      y + shown.y * cell + down,
      right < 0 ? WIDEST_NUMBER : undefined,
    );
  };
  for (let column = 0; y > 0 && column < width; column += step)
    write(column, { x: column + 0.5, y: 0 }, view ? 7 : 0, -8);
  for (let row = 0; x > 0 && row < height; row += step) write(row, { x: 0, y: row + 0.5 }, -9, view ? -8 : 0);
}

export function drawHighlights(pen: Pen, camera: Camera, board: Board, highlights: Highlights): void {
  const { view, art } = board;
  const { ghost } = highlights;
  pen.translate(camera.x, camera.y);
  if (ghost) {
    pen.globalAlpha = ghost.fits ? 0.95 : 0.55;
    const { x, y, width, height } = scaled(board.boxOf(ghost.cell, ghost.request), camera.cell);
    art.draw(pen, ghost.request, x, y, width, height);
    pen.globalAlpha = 1;
  }
  pen.save();
  if (view) {
    const top = view.toPicture({ x: 0, y: 0 });
    pen.transform(0.5, view.cellHeight / 2, -0.5, view.cellHeight / 2, top.x * camera.cell, top.y * camera.cell);
  }
  markCells(pen, camera.cell, highlights);
  pen.restore();
  for (const [place, route] of (highlights.routes ?? []).entries())
    drawRoute(pen, camera.cell, board, route, place + 1);
}

/** A path's ends, with its number. Between them runs the way that links them, or a dashed line while there is none. */
function drawRoute(pen: Pen, cell: number, { view }: Board, { from, to, steps }: Route, number: number): void {
  /** The middle of a cell, or a place that is so many half cells towards one of its sides. */
  const spotIn = ([x, y]: Point, side = 0, halves = 0): [number, number] => {
    const place = { x: x + (1 + halves * STEP_X[side]) / 2, y: y + (1 + halves * STEP_Y[side]) / 2 };
    const shown = view?.toPicture(place) ?? place;
    return [shown.x * cell, shown.y * cell];
  };
  const way = new Path2D();
  way.moveTo(...spotIn(from));
  for (const [left, side, entered] of steps) {
    way.quadraticCurveTo(...spotIn(left), ...spotIn(left, side, 1));
    way.moveTo(...spotIn(entered, side, -1));
  }
  way.lineTo(...spotIn(to));
  const width = Math.max(2, Math.min(3.5, cell / 12));
  pen.lineCap = 'round';
  pen.setLineDash(steps.length > 0 ? [] : [width, width * 3]);
  for (const [colour, extra] of [['#fffdf8', 2.5] as const, [ROUTE, 0] as const]) {
    pen.strokeStyle = colour;
    pen.lineWidth = width + extra;
    pen.stroke(way);
  }
  pen.setLineDash([]);
  pen.font = '700 12px Figtree, sans-serif';
  for (const end of [from, to]) {
    pen.beginPath();
    pen.arc(...spotIn(end), Math.max(8, Math.min(12, cell / 3)), 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: ROUTE, strokeStyle: '#fffdf8', lineWidth: 2 });
    pen.fill();
    pen.stroke();
    pen.fillStyle = '#fffdf8';
    pen.fillText(`${number}`, ...spotIn(end));
  }
}

/** As seen from above, from the map's corner. */
function markCells(pen: Pen, cell: number, { selection, hover, ghost, brushed = [], outline }: Highlights): void {
  const cornerOf = ([column, row]: Point) => [column * cell, row * cell] as const;
  if (outline) drawOutline(pen, cell, outline);
  pen.fillStyle = `${PALETTE.terracotta}90`;
  for (const point of brushed) pen.fillRect(...cornerOf(point), cell, cell);
  if (ghost) {
    frame(pen, cell, [ghost.cell, ghost.cell], ghost.fits ? PALETTE.gold : PALETTE.fault, 2.5);
  } else if (hover) {
    pen.strokeStyle = '#fffdf8c0';
    pen.lineWidth = 1.5;
    pen.strokeRect(...cornerOf(hover), cell, cell);
  }
  if (!selection) return;
  frame(pen, cell, selection, PALETTE.river, 2.5);
  pen.fillStyle = `${PALETTE.river}24`;
  pen.fill();
}
