// The map's canvas: it owns the camera, and draws a frame only when something has changed.
import { Observable } from '../../../core/observable.ts';
import { boxAround, type Spot } from '../../../drawing/geometry.ts';
import type { Point } from '../../../tiles/index.ts';
import type { TileRequest } from '../art/art.ts';
import type { Board } from './board.ts';
import { type Camera, type Frame, fitted, framing, onMap, panned, showing, towards, zoomed } from './camera.ts';
import { Chunks } from './chunks.ts';
import { drawHighlights, drawNumbers, type Highlights } from './highlights.ts';

const MS_OF_WORK_A_FRAME = 4;
/** A change to the map may hold up one frame, so that it shows all at once. */
const MS_OF_WORK_FOR_A_CHANGE = 40;
const MS_BETWEEN_DELIVERIES = 50;
const MS_TO_EASE = 55;
/** With two requests under way, the renderer never waits for the page. */
const REQUESTS_AT_ONCE = 2;
/** More device pixels than this add nothing that the eye sees, and cost frames. */
const MOST_PIXEL_RATIO = 2;

export class Viewport {
  /** Whether the camera has been moved off the whole map. */
  readonly isMoved = new Observable(false);
  readonly #chunks = new Chunks();
  #canvas?: HTMLCanvasElement;
  #board?: Board;
  #highlights: Highlights = {};
  #frame: Frame = { window: { width: 1, height: 1 }, map: { width: 1, height: 1 } };
  #camera: Camera = fitted(this.#frame);
  #target = this.#camera;
  #hasChanged = false;
  #isFrameDue = false;
  #lastFrameAt = 0;
  #requests = 0;
  #delivery?: ReturnType<typeof setTimeout>;

  /** Draws on a canvas, until the function that it returns is called. */
  attach(canvas: HTMLCanvasElement): () => void {
    this.#canvas = canvas;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.#reframe({ ...this.#frame, window: { width: contentRect.width, height: contentRect.height } });
      this.#draw();
    });
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      this.#chunks.clear();
      this.#canvas = undefined;
    };
  }

  show(board: Board): void {
    const { width, height } = board.size;
    const isResized = width !== this.#frame.map.width || height !== this.#frame.map.height;
    if (isResized || board.layout.width !== this.#board?.layout.width || board.art !== this.#board.art)
      this.#chunks.clear();
    this.#board = board;
    this.#hasChanged = true;
    if (isResized) this.#reframe({ ...this.#frame, map: { width, height } }, true);
    this.#redraw();
  }

  highlight(highlights: Highlights): void {
    this.#highlights = highlights;
    this.#redraw();
  }

  /** A place on the canvas, in cells from the map's corner. */
  placeOf(spot: Spot): Spot {
    const place = onMap(this.#camera, spot);
    return this.#board?.view?.toMap(place) ?? place;
  }

  /** Where on the canvas a place of the map is, once the camera has come to rest. */
  spotOf(place: Spot): Spot {
    const { x, y, cell } = this.#target;
    const shown = this.#board?.view?.toPicture(place) ?? place;
    return { x: x + shown.x * cell, y: y + shown.y * cell };
  }

  pan(right: number, down: number): void {
    this.#aim(panned(this.#camera, right, down, this.#frame), false);
  }

  /** About `anchor`, or else the middle. A pinch must not be eased, or it would lag behind the fingers. */
  zoom(factor: number, anchor?: Spot, isEased = true): void {
    const { width, height } = this.#frame.window;
    this.#aim(zoomed(this.#target, factor, anchor ?? { x: width / 2, y: height / 2 }, this.#frame), isEased);
  }

  /** Gives the map the keyboard, with a cell in view. */
  focus(cell?: Point): void {
    this.#canvas?.focus();
    if (cell && this.#board) this.#aim(showing(this.#target, this.#board.boxOf(cell), this.#frame), true);
  }

  reveal(cells: readonly Point[]): void {
    this.#canvas?.scrollIntoView({ block: 'nearest' });
    const boxes = cells.flatMap((cell) => this.#board?.boxOf(cell) ?? []);
    if (boxes.length > 0) this.#aim(framing(boxes.reduce(boxAround), this.#frame), true);
  }

  #reframe(frame: Frame, mustFit = false): void {
    this.#frame = frame;
    this.#aim(this.isMoved.value && !mustFit ? panned(this.#target, 0, 0, frame) : fitted(frame), false);
  }

  #aim(target: Camera, isEased: boolean): void {
    if (this.#camera === this.#target) this.#lastFrameAt = performance.now();
    this.#target = target;
    if (!isEased || matchMedia('(prefers-reduced-motion: reduce)').matches) this.#camera = target;
    const whole = fitted(this.#frame);
    const isMoved = towards(target, whole, 0) !== whole;
    if (isMoved !== this.isMoved.value) this.isMoved.value = isMoved;
    this.#redraw();
  }

  #redraw(): void {
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    this.#canvas?.setAttribute('aria-busy', 'true');
    requestAnimationFrame(() => {
      this.#isFrameDue = false;
      this.#draw();
    });
  }

  #draw(): void {
    const [canvas, board, pen] = [this.#canvas, this.#board, this.#canvas?.getContext('2d')];
    if (!canvas || !board || !pen) return;
    const now = performance.now();
    const camera = towards(this.#camera, this.#target, 1 - Math.exp((this.#lastFrameAt - now) / MS_TO_EASE));
    this.#camera = camera;
    this.#lastFrameAt = now;

    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const [width, height] = [this.#frame.window.width, this.#frame.window.height].map((side) =>
      Math.round(side * ratio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const inPixels = ({ x, y, cell }: Camera) => ({ x: x * ratio, y: y * ratio, cell: cell * ratio });
    const ms = this.#hasChanged ? MS_OF_WORK_FOR_A_CHANGE : MS_OF_WORK_A_FRAME;
    this.#hasChanged = false;
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    const isLate = this.#chunks.draw(pen, board, inPixels(camera), inPixels(fitted(this.#frame)), ms);
    pen.scale(ratio, ratio);
    drawNumbers(pen, camera, board);
    drawHighlights(pen, camera, board, this.#highlights);

    // Whoever drives the page from outside can't look into a canvas, so it says where its cells are.
    canvas.dataset.camera = `${camera.x} ${camera.y} ${camera.cell}`;
    const isWaiting = !this.#chunks.waiting().next().done;
    if (isLate || camera !== this.#target) this.#redraw();
    else if (isWaiting) this.#expectDelivery();
    else canvas.removeAttribute('aria-busy');
    this.#fetchTiles();
  }

  #nextRequest({ art }: Board): TileRequest | undefined {
    const isWanted = (request: TileRequest) => !art.has(request) && !art.isUnderWay(request);
    const { ghost } = this.#highlights;
    if (ghost && isWanted(ghost.request)) return ghost.request;
    for (const request of this.#chunks.waiting()) if (isWanted(request)) return request;
    return undefined;
  }

  #fetchTiles(): void {
    const board = this.#board;
    while (board && this.#canvas && this.#requests < REQUESTS_AT_ONCE) {
      const request = this.#nextRequest(board);
      if (!request) return;
      this.#requests++;
      void board.art.fetch(request).then(() => {
        this.#requests--;
        this.#expectDelivery();
        this.#fetchTiles();
      });
    }
  }

  #expectDelivery(): void {
    this.#delivery ??= setTimeout(() => {
      this.#delivery = undefined;
      this.#redraw();
    }, MS_BETWEEN_DELIVERIES);
  }
}
