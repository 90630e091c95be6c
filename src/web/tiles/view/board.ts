// What each cell of the map shows: its tile, and the marks on it.
import type { Size } from '../../../core/size.ts';
import type { Box, Spot } from '../../../drawing/geometry.ts';
import { PALETTE } from '../../../drawing/palette.ts';
import { element } from '../../../drawing/svg.ts';
import { box, Canvas, fill, moved, oval, stroke, TILE } from '../../../tiles/diagram/canvas.ts';
import { IsometricView, onDiamond, scaled } from '../../../tiles/diagram/isometric.ts';
import { phaseAt } from '../../../tiles/diagram/landscape/weave.ts';
import { faultMarks } from '../../../tiles/diagram/marks.ts';
import { type Layer, type Scene, shownRotation } from '../../../tiles/diagram/painter.ts';
import { isPlaced, type Layout, type Placement, type PlayState, type Point } from '../../../tiles/index.ts';
import { isBesideTile } from '../../../tiles/rules/fits.ts';
import { wrapsAt } from '../../../tiles/rules/layout.ts';
import { theme } from '../../shell/theme.ts';
import type { Art, TileRequest } from '../art/art.ts';
import type { Pen } from '../art/trace.ts';

/** In cells smaller than this many pixels, no tower, pin or change of scenery would show. */
const LEAST_DETAILED_SIZE = 16;
/** From this size up a fault's own mark is clear, and so few tiles are in view that stand-ins would not pay. */
const LEAST_CLOSE_SIZE = 64;

// What the page draws on cells that a saved picture doesn't have.

const slot = (inset: number, paint: Record<string, string | number>) =>
  element('rect', { x: inset, y: inset, width: TILE - 2 * inset, height: TILE - 2 * inset, rx: 11 - inset, ...paint });

const mark = (key: string, draw: (canvas: Canvas) => Canvas): Layer => ({ key, draw: () => draw(new Canvas()) });

/** A cell to fill, in each theme. */
const EMPTY = {
  light: mark('empty-light', (canvas) => canvas.add(slot(2.5, { fill: '#fcf8ee', stroke: '#d5c7ac' }))),
  dark: mark('empty-dark', (canvas) => canvas.add(slot(2.5, { fill: '#342d27', stroke: '#51463c' }))),
};

/** Under a map whose tiles fade to nothing, so that its cells can be told from the table. */
const CLEAR = mark('clear', (canvas) =>
  canvas.add(fill(box(0, 0, TILE, TILE), '#fff', 0.16), fill('M0 0h60v120h60v-60H0z', '#888', 0.12)),
);

/** The tile in hand fits here, beside a tile. */
const FITS = mark('fits', (canvas) =>
  canvas.add(
    slot(4, { fill: '#ffd45e', 'fill-opacity': 0.8, stroke: '#d99a1c', 'stroke-width': 3.5 }),
    stroke('M60 48v24M48 60h24', '#8a5e08', 4.5),
  ),
);

/** It fits here only because the cell has no neighbour yet. */
const FITS_ALONE = mark('fits-alone', (canvas) =>
  canvas.add(
    slot(2.5, { fill: PALETTE.gold, 'fill-opacity': 0.14 }),
    stroke('M60 53v14M53 60h14', PALETTE.gold, 3, { opacity: 0.7 }),
  ),
);

/** Under a fault's own mark, whose thin line is lost from afar. */
const DISTANT_FAULT = mark('distant-fault', (canvas) =>
  canvas.add(slot(8, { fill: PALETTE.fault, 'fill-opacity': 0.35, stroke: PALETTE.fault, 'stroke-width': 16 })),
);

/** On a dark disc, which nothing in the art looks like. */
const PIN = mark('pin', (canvas) =>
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

export class Board {
  readonly art: Art;
  readonly layout: Layout;
  /** Set if the cells are diamonds. */
  readonly view?: IsometricView;
  /** Of the map's picture, in widths of a cell, as is every place in it. Seen from above, that is a place on the map. */
  readonly size: Size;
  readonly #scene: Scene;
  readonly #hasGrid: boolean;
  readonly #hasBlank: boolean;
  readonly #empty = EMPTY[theme.value];
  readonly #faults: Map<number, number>;
  readonly #marks = new Map<number, Layer>();

  constructor(art: Art, state: Pick<PlayState, 'layout'> & Partial<PlayState>, hasGrid: boolean) {
    const { layout, pinned = [], fits = [], faults = [], impossible } = state;
    const blamed = impossible ? [...faults, impossible] : faults;
    this.art = art;
    this.layout = layout;
    this.view = IsometricView.of(layout, art.pictures.images);
    this.size = this.view ?? layout;
    this.#hasGrid = hasGrid;
    this.#hasBlank = layout.set.tiles.some(({ blank }) => blank);
    this.#scene = art.painter.scene(layout, blamed, hasGrid);
    this.#faults = faultMarks(blamed, layout.width);
    for (const [x, y] of pinned) this.#marks.set(y * layout.width + x, PIN);
    for (const { cell } of fits) {
      this.#marks.set(cell[1] * layout.width + cell[0], isBesideTile(layout, cell) ? FITS : FITS_ALONE);
    }
  }

  /** The box around a cell, or around the picture of a tile in it. */
  boxOf(point: Point, tile?: Placement): Box {
    return this.view?.boxOf(point, tile) ?? { x: point[0], y: point[1], width: 1, height: 1 };
  }

  /** How far from the map its nearest copies lie, where it wraps. */
  get repeats(): Spot[] {
    const { width, height, rules } = this.layout;
    const [columns, rows] = [1, 0].map((side) => (wrapsAt(rules, side) ? [-1, 0, 1] : [0]));
    const origin = this.boxOf([0, 0]);
    return rows
      .flatMap((row) => columns.map((column) => this.boxOf([column * width, row * height])))
      .map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }))
      .filter(({ x, y }) => x !== 0 || y !== 0);
  }

  /** Whether a square of the picture looks as on another board of this size and art. Towers depend on the cells around. */
  looksLike(other: Board, [left, top]: Point, span: number): boolean {
    if (other.#hasGrid !== this.#hasGrid || other.#empty !== this.#empty) return false;
    const { width, cells } = this.layout;
    for (const [x, y] of this.#cellsIn(left - 1, top - 1, span + 2)) {
      const index = y * width + x;
      if (cells[y][x] !== other.layout.cells[y][x] || this.#marks.get(index) !== other.#marks.get(index)) return false;
      if (this.#faults.get(index) !== other.#faults.get(index)) return false;
    }
    return true;
  }

  /** Draws a square of the picture, at `size` pixels a cell. Returns what it still waits for, the most wanted first. */
  draw(pen: Pen, [left, top]: Point, span: number, size: number): TileRequest[] {
    const { art, view } = this;
    const requests = new Map<string, TileRequest>();
    const blanks = new Set<string>();
    const overlays: [Layer, Box][] = [];
    const onPen = (box: Box) => {
      const { x, y, width, height } = view?.inPixels(box, size) ?? scaled(box, size);
      return [x - left * size, y - top * size, width, height] as const;
    };
    pen.imageSmoothingQuality = 'medium';
    const lay = (layer: Layer, box: Box) =>
      pen.drawImage(art.overlay(view ? onDiamond(layer) : layer, size), ...onPen(box));
    for (const point of this.#hasBlank ? this.#cellsIn(left, top, span) : []) {
      if (isPlaced(this.layout.cells[point[1]][point[0]])) lay(CLEAR, this.boxOf(point));
    }
    for (const point of this.#cellsIn(left, top, span)) {
      const request = this.#requestAt(...point, size);
      const isShown = request && art.draw(pen, request, ...onPen(this.boxOf(point, request)));
      if (request) requests.set(request.key, request);
      if (request && !isShown && size < LEAST_CLOSE_SIZE) blanks.add(request.tile);
      for (const layer of this.#overlaysAt(...point, size, isShown)) overlays.push([layer, this.boxOf(point)]);
    }
    // These come last, so that no tall tile hides them.
    for (const [layer, box] of overlays) lay(layer, box);
    // One unturned tile can stand in for all the looks of its type.
    const standIns = [...blanks].map((tile) => art.request({ tile, rotation: 0 }, 0));
    return [...standIns, ...requests.values()].filter((request) => !art.has(request));
  }

  #cellsIn(left: number, top: number, span: number): Iterable<Point> {
    if (this.view) return this.view.cellsIn({ x: left, y: top, width: span, height: span });
    const cells: Point[] = [];
    for (let y = Math.max(0, top); y < Math.min(top + span, this.layout.height); y++) {
      for (let x = Math.max(0, left); x < Math.min(left + span, this.layout.width); x++) cells.push([x, y]);
    }
    return cells;
  }

  #requestAt(x: number, y: number, size: number): TileRequest | undefined {
    const cell = this.layout.cells[y][x];
    if (!isPlaced(cell)) return undefined;
    const phase = size < LEAST_DETAILED_SIZE ? undefined : phaseAt(x, y);
    return this.art.request({ tile: cell.tile, rotation: shownRotation(cell), phase }, size);
  }

  #overlaysAt(x: number, y: number, size: number, isShown?: boolean): Layer[] {
    const index = y * this.layout.width + x;
    const isDetailed = size >= LEAST_DETAILED_SIZE;
    const isHole = this.layout.cells[y][x] === null;
    const mark = this.#marks.get(index);
    const layers = isShown || isHole ? [] : [this.#empty];
    if (size < LEAST_CLOSE_SIZE && this.#faults.has(index)) layers.push(DISTANT_FAULT);
    // The scene's lowest layer is the tile, or the saved picture's mark for an empty cell.
    if (isDetailed) layers.push(...this.#scene(x, y).slice(isHole ? 0 : 1));
    if (mark && (isDetailed || mark !== PIN)) layers.push(mark);
    return layers;
  }
}
