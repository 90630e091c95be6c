// What each cell of the map shows: its tile, and the marks on it.
import { phaseAt } from '../../../tiles/art/landscape/weave.ts';
import { type Layer, type Scene, shownRotation } from '../../../tiles/art/painter.ts';
import { isPlaced, type Layout, type Point } from '../../../tiles/layout.ts';
import type { PlayState } from '../../../tiles/play-game.ts';
import { SIDES, STEP_X, STEP_Y } from '../../../tiles/sides.ts';
import { theme } from '../../shell/theme.ts';
import type { Art, Order } from '../art/art.ts';
import type { Pen } from '../art/trace.ts';
import { EMPTY, FITS, FITS_ALONE, PIN } from './marks.ts';

/** In cells smaller than this many pixels, only faults are worth marking. */
const LEAST_DETAILED_SIZE = 16;
/** From this size up, so few tiles are in view that drawing stand-ins first would not pay. */
const LEAST_CLOSE_SIZE = 64;

export const isBesideTile = ({ cells }: Layout, [x, y]: Point): boolean =>
  SIDES.some((side) => isPlaced(cells[y + STEP_Y[side]]?.[x + STEP_X[side]]));

export class Board {
  readonly art: Art;
  readonly layout: Layout;
  readonly #scene: Scene;
  readonly #marks = new Map<number, Layer>();

  constructor(art: Art, state: Pick<PlayState, 'layout'> & Partial<PlayState>, hasGrid: boolean) {
    const { layout, pinned = [], fits = [], faults = [], impossible } = state;
    this.art = art;
    this.layout = layout;
    this.#scene = art.painter.scene(layout, impossible ? [...faults, impossible] : faults, hasGrid);
    for (const [x, y] of pinned) this.#marks.set(y * layout.width + x, PIN);
    for (const { cell } of fits) {
      this.#marks.set(cell[1] * layout.width + cell[0], isBesideTile(layout, cell) ? FITS : FITS_ALONE);
    }
  }

  /** Draws a square of cells, each `size` pixels a side. Returns what it still waits for, the most wanted first. */
  draw(pen: Pen, [left, top]: Point, span: number, size: number): Order[] {
    const { width, height } = this.layout;
    const waiting = { blank: new Map<string, Order>(), rough: new Map<string, Order>() };
    pen.imageSmoothingQuality = 'medium';
    for (let y = top; y < Math.min(top + span, height); y++) {
      for (let x = left; x < Math.min(left + span, width); x++) {
        const corner = [(x - left) * size, (y - top) * size] as const;
        const order = this.#orderAt(x, y, size);
        const isShown = order && this.art.draw(pen, order, ...corner, size);
        if (order && !this.art.has(order)) waiting.rough.set(order.key, order);
        // One unturned tile can stand in for all the looks of its type.
        if (order && !isShown) waiting.blank.set(order.tile, this.art.order({ tile: order.tile, rotation: 0 }, 0));
        for (const layer of this.#overlaysAt(x, y, size, isShown))
          pen.drawImage(this.art.overlay(layer, size), ...corner);
      }
    }
    const orders = [...(size < LEAST_CLOSE_SIZE ? waiting.blank.values() : []), ...waiting.rough.values()];
    return orders.filter((order) => !this.art.has(order));
  }

  #orderAt(x: number, y: number, size: number): Order | undefined {
    const cell = this.layout.cells[y][x];
    if (!isPlaced(cell)) return undefined;
    return this.art.order({ tile: cell.tile, rotation: shownRotation(cell), phase: phaseAt(x, y) }, size);
  }

  #overlaysAt(x: number, y: number, size: number, isShown?: boolean): Layer[] {
    const cell = this.layout.cells[y][x];
    const isDetailed = size >= LEAST_DETAILED_SIZE;
    const above = this.#scene(x, y).slice(cell === null ? 0 : 1);
    const layers = isDetailed && isShown ? above : above.filter(({ key }) => key.startsWith('fault'));
    const mark = this.#marks.get(y * this.layout.width + x);
    if (mark && (isDetailed || mark !== PIN)) layers.push(mark);
    return cell === null || isShown ? layers : [EMPTY[theme.value], ...layers];
  }
}
