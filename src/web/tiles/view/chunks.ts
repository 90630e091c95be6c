// The map as pictures of squares of cells, at sizes that double, so that a frame copies a few dozen pictures
// however many cells show. A frame spends only a few milliseconds on making more; a coarser one stands in meanwhile.
import type { Size } from '../../../core/size.ts';
import { LARGEST_TILE, type TileRequest } from '../art/art.ts';
import { createPen, type Pen } from '../art/trace.ts';
import type { Board } from './board.ts';
import type { Camera } from './camera.ts';

/** A square of the map at one level. A level is the side of a cell there, in pixels. */
interface Square {
  readonly level: number;
  readonly left: number;
  readonly top: number;
}

interface Chunk extends Square {
  readonly bitmap: ImageBitmap;
  /** The latest board that it is known to show. */
  board: Board;
  readonly madeAt: number;
  /** The tiles that had stand-ins. */
  readonly waiting: readonly TileRequest[];
  seenAt: number;
}

const CHUNK_PIXELS = 256;
const LEAST_LEVEL = 4;
const MOST_CELLS_A_SIDE = 32;
const SPARE_CHUNKS = 120;
const MS_BETWEEN_REMAKES = 200;
/** Of the copies that show how a map that wraps goes on. */
const REPEAT_OPACITY = 0.3;

const levelFor = (pixels: number) => Math.max(LEAST_LEVEL, Math.min(LARGEST_TILE, 2 ** Math.ceil(Math.log2(pixels))));
const spanOf = (level: number) => Math.max(1, Math.min(MOST_CELLS_A_SIDE, CHUNK_PIXELS / level));
const keyOf = ({ level, left, top }: Square) => `${level} ${left} ${top}`;

function squareAt(level: number, x: number, y: number): Square {
  const span = spanOf(level);
  return { level, left: x - (x % span), top: y - (y % span) };
}

function squaresInView({ x, y, cell }: Camera, window: Size, map: Size): Square[] {
  const level = levelFor(cell);
  const span = spanOf(level);
  const first = squareAt(level, Math.max(0, Math.floor(-x / cell)), Math.max(0, Math.floor(-y / cell)));
  const squares: Square[] = [];
  for (let top = first.top; top < map.height && y + top * cell < window.height; top += span) {
    for (let left = first.left; left < map.width && x + left * cell < window.width; left += span) {
      squares.push({ level, left, top });
    }
  }
  return squares;
}

export class Chunks {
  readonly #chunks = new Map<string, Chunk>();
  readonly #pen = createPen(CHUNK_PIXELS, CHUNK_PIXELS, false);
  #inView: Chunk[] = [];

  /**
   * Draws the map through `camera`, and keeps the view of `whole` ready for zooming out. Both are in device pixels.
   * Returns whether it ran out of time.
   */
  draw(pen: Pen, board: Board, camera: Camera, whole: Camera, ms: number): boolean {
    const now = performance.now();
    const [squares, overview] = [camera, whole].map((view) => squaresInView(view, pen.canvas, board.size));
    const due = [
      ...squares.filter((square) => this.#isStale(square, board)),
      ...squares.filter((square) => this.#canImprove(square, now)),
      ...overview.filter((square) => this.#isStale(square, board) || this.#canImprove(square, now - 2000)),
    ];
    const isLate = due.some((square, index) => {
      if (index > 0 && performance.now() > now + ms) return true;
      if ((this.#chunks.get(keyOf(square))?.madeAt ?? -1) < now) this.#make(square, board);
      return false;
    });
    pen.globalAlpha = REPEAT_OPACITY;
    for (const { x, y } of board.repeats) {
      const shifted = { ...camera, x: camera.x + x * camera.cell, y: camera.y + y * camera.cell };
      for (const square of squaresInView(shifted, pen.canvas, board.size)) this.#copy(pen, square, shifted);
    }
    pen.globalAlpha = 1;
    for (const square of squares) this.#copy(pen, square, camera);
    const chunksOf = (list: Square[]) => list.flatMap((square) => this.#chunks.get(keyOf(square)) ?? []);
    this.#inView = chunksOf(squares);
    for (const chunk of [...this.#inView, ...chunksOf(overview)]) chunk.seenAt = now;
    this.#trim(squares.length + overview.length + SPARE_CHUNKS);
    return isLate;
  }

  /** The tiles in view that stand-ins showed, when the map was last drawn. */
  *waiting(): Generator<TileRequest> {
    for (const { waiting } of this.#inView) yield* waiting;
  }

  clear(): void {
    this.#trim(0);
    this.#inView = [];
  }

  #isStale(square: Square, board: Board): boolean {
    const chunk = this.#chunks.get(keyOf(square));
    if (!chunk || chunk.board === board) return !chunk;
    if (board.looksLike(chunk.board, [square.left, square.top], spanOf(square.level))) chunk.board = board;
    return chunk.board !== board;
  }

  #canImprove(square: Square, now: number): boolean {
    const chunk = this.#chunks.get(keyOf(square));
    if (!chunk || chunk.waiting.length === 0 || chunk.madeAt > now) return false;
    const hasCome = (request: TileRequest) => chunk.board.art.has(request);
    return now - chunk.madeAt > MS_BETWEEN_REMAKES ? chunk.waiting.some(hasCome) : chunk.waiting.every(hasCome);
  }

  #make(square: Square, board: Board): void {
    const { level, left, top } = square;
    const { canvas } = this.#pen;
    const side = spanOf(level) * level;
    if (canvas.width !== side) Object.assign(canvas, { width: side, height: side });
    const waiting = board.draw(this.#pen, [left, top], spanOf(level), level);
    const madeAt = performance.now();
    const chunk = { ...square, bitmap: canvas.transferToImageBitmap(), board, waiting, madeAt, seenAt: madeAt };
    this.#chunks.get(keyOf(square))?.bitmap.close();
    this.#chunks.set(keyOf(square), chunk);
  }

  #copy(pen: Pen, { level, left, top }: Square, { x, y, cell }: Camera): void {
    let chunk: Chunk | undefined;
    for (let coarser = level; !chunk && coarser >= LEAST_LEVEL; coarser /= 2) {
      chunk = this.#chunks.get(keyOf(squareAt(coarser, left, top)));
    }
    if (!chunk) return;
    const span = spanOf(level);
    const part = [(left - chunk.left) * chunk.level, (top - chunk.top) * chunk.level] as const;
    // Edges on whole pixels leave no seams.
    const [west, east] = [left, left + span].map((cells) => Math.round(x + cells * cell));
    const [north, south] = [top, top + span].map((cells) => Math.round(y + cells * cell));
    pen.drawImage(
      chunk.bitmap,
      ...part,
      span * chunk.level,
      span * chunk.level,
      west,
      north,
      east - west,
      south - north,
    );
  }

  #trim(most: number): void {
    if (this.#chunks.size <= most) return;
    const byAge = [...this.#chunks.values()].sort((first, second) => second.seenAt - first.seenAt);
    for (const chunk of byAge.slice(most)) {
      chunk.bitmap.close();
      this.#chunks.delete(keyOf(chunk));
    }
  }
}
