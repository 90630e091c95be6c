// What each cell of the map shows: its tile, and the marks on it.
import { phaseAt } from '../../../tiles/diagram/landscape/weave.ts';
import { faultMarks } from '../../../tiles/diagram/marks.ts';
import { type Layer, type Scene, shownRotation } from '../../../tiles/diagram/painter.ts';
import type { PlayState } from '../../../tiles/play/play-game.ts';
import { isBesideTile } from '../../../tiles/rules/fits.ts';
import { isPlaced, type Layout, type Point } from '../../../tiles/rules/layout.ts';
import { theme } from '../../shell/theme.ts';
import type { Art, Order } from '../art/art.ts';
import type { Pen } from '../art/trace.ts';
import { DISTANT_FAULT, EMPTY, FITS, FITS_ALONE, PIN } from './marks.ts';

/** In cells smaller than this many pixels, no tower, pin or change of scenery would show. */
const LEAST_DETAILED_SIZE = 16;
/** From this size up a fault's own mark is clear, and so few tiles are in view that stand-ins would not pay. */
const LEAST_CLOSE_SIZE = 64;

export class Board {
  readonly art: Art;
  readonly layout: Layout;
  readonly #scene: Scene;
  readonly #hasGrid: boolean;
  readonly #empty = EMPTY[theme.value];
  readonly #faults: Map<number, number>;
  readonly #marks = new Map<number, Layer>();

  constructor(art: Art, state: Pick<PlayState, 'layout'> & Partial<PlayState>, hasGrid: boolean) {
    const { layout, pinned = [], fits = [], faults = [], impossible } = state;
    const blamed = impossible ? [...faults, impossible] : faults;
    this.art = art;
    this.layout = layout;
    this.#hasGrid = hasGrid;
    this.#scene = art.painter.scene(layout, blamed, hasGrid);
    this.#faults = faultMarks(blamed, layout.width);
    for (const [x, y] of pinned) this.#marks.set(y * layout.width + x, PIN);
    for (const { cell } of fits) {
      this.#marks.set(cell[1] * layout.width + cell[0], isBesideTile(layout, cell) ? FITS : FITS_ALONE);
    }
  }

  /** Whether a square of cells looks as on another board of this size and art. Towers depend on the cells around. */
  looksLike(other: Board, [left, top]: Point, span: number): boolean {
    if (other.#hasGrid !== this.#hasGrid || other.#empty !== this.#empty) return false;
    const { width, height, cells } = this.layout;
    for (let y = Math.max(0, top - 1); y < Math.min(top + span + 1, height); y++) {
      for (let x = Math.max(0, left - 1); x < Math.min(left + span + 1, width); x++) {
        const index = y * width + x;
        if (cells[y][x] !== other.layout.cells[y][x] || this.#marks.get(index) !== other.#marks.get(index))
          return false;
        if (this.#faults.get(index) !== other.#faults.get(index)) return false;
      }
    }
    return true;
  }

  /** Draws a square of cells, each `size` pixels a side. Returns what it still waits for, the most wanted first. */
  draw(pen: Pen, [left, top]: Point, span: number, size: number): Order[] {
    const { art } = this;
    const { width, height } = this.layout;
    const orders = new Map<string, Order>();
    const blanks = new Set<string>();
    pen.imageSmoothingQuality = 'medium';
    for (let y = top; y < Math.min(top + span, height); y++) {
      for (let x = left; x < Math.min(left + span, width); x++) {
        const corner = [(x - left) * size, (y - top) * size] as const;
        const order = this.#orderAt(x, y, size);
        const isShown = order && art.draw(pen, order, ...corner, size);
        if (order) orders.set(order.key, order);
        if (order && !isShown && size < LEAST_CLOSE_SIZE) blanks.add(order.tile);
        for (const layer of this.#overlaysAt(x, y, size, isShown)) pen.drawImage(art.overlay(layer, size), ...corner);
      }
    }
    // One unturned tile can stand in for all the looks of its type.
    const standIns = [...blanks].map((tile) => art.order({ tile, rotation: 0 }, 0));
    return [...standIns, ...orders.values()].filter((order) => !art.has(order));
  }

  #orderAt(x: number, y: number, size: number): Order | undefined {
    const cell = this.layout.cells[y][x];
    if (!isPlaced(cell)) return undefined;
    const phase = size < LEAST_DETAILED_SIZE ? undefined : phaseAt(x, y);
    return this.art.order({ tile: cell.tile, rotation: shownRotation(cell), phase }, size);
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
