// The pixels of one set's tiles, as the renderer delivers them. Until one is ready, the nearest thing stands in for it.
import { connectWorker, type WorkerSolver } from '../../../core/worker/connect.ts';
import { type Layer, Painter } from '../../../tiles/diagram/painter.ts';
import type { TileSet } from '../../../tiles/index.ts';
import { isColour } from '../../../tiles/rules/tile-set.ts';
import { describeError, notify } from '../../common/notices.ts';
import { type Library, matchPictures, type SetPictures } from './pictures.ts';
import type { Look, Renderer } from './renderer.ts';
import { createPen, type Pen, trace } from './trace.ts';

/** A look at one size, to be fetched. */
export interface TileRequest extends Look {
  readonly key: string;
  readonly size: number;
}

export const LARGEST_TILE = 512;
const MOST_PIXELS = 2 ** 25;
/** About how many looks a type has: four rotations in five phases. */
const LOOKS_OF_A_TYPE = 20;

export class Art {
  readonly painter: Painter;
  readonly pictures: SetPictures;
  readonly #set: TileSet;
  #renderer?: RemoteRenderer;
  /** Drawing costs the same at any small size, so no tile is drawn smaller than the memory allows. */
  readonly #leastSize: number;
  /** The largest of each look so far, the oldest first. */
  readonly #bitmaps = new Map<string, ImageBitmap>();
  /** For a tile and its rotation, the key of a look that may stand in for the others. */
  readonly #standIns = new Map<string, string>();
  readonly #overlays = new Map<string, ImageBitmap>();
  readonly #underWay = new Map<string, Promise<void>>();
  #pixels = 0;
  #isClosed = false;

  constructor(set: TileSet, library: Library) {
    this.pictures = matchPictures(set, library);
    this.painter = new Painter(set, this.pictures.images);
    this.#set = set;
    const fitsMemory = (size: number) => set.tiles.length * LOOKS_OF_A_TYPE * size ** 2 < MOST_PIXELS * 0.6;
    this.#leastSize = [128, 64].find(fitsMemory) ?? 32;
  }

  request({ tile, rotation, phase }: Look, size: number): TileRequest {
    const { key } = this.#isFlat(tile) ? { key: tile } : this.painter.tile(tile, rotation, phase);
    return { tile, rotation, phase, key, size: Math.max(size, this.#leastSize) };
  }

  /** Whether there is no use in waiting for it any longer. */
  has({ key, tile, size }: TileRequest): boolean {
    return this.#isClosed || this.#isFlat(tile) || (this.#bitmaps.get(key)?.width ?? 0) >= size;
  }

  isUnderWay({ key }: TileRequest): boolean {
    return this.#underWay.has(key);
  }

  async fetch(request: TileRequest): Promise<void> {
    while (this.isUnderWay(request)) await this.#underWay.get(request.key);
    if (this.has(request)) return;
    this.#renderer ??= openRenderer(this.#set, this.pictures.used);
    const delivery = this.#renderer.tile(request, request.size).then(
      (bitmap) => this.#keep(request, bitmap),
      (error) => this.#fail(error),
    );
    const done = delivery.then(() => void this.#underWay.delete(request.key));
    this.#underWay.set(request.key, done);
    await done;
  }

  /** Draws the request, or what stands in for it. Returns whether there was anything to draw. */
  draw(pen: Pen, { key, tile, rotation }: TileRequest, x: number, y: number, width: number, height = width): boolean {
    if (this.#isFlat(tile)) {
      pen.fillStyle = tile;
      pen.fillRect(x, y, width, height);
      return true;
    }
    const standIn = (degrees: number) => this.#bitmaps.get(this.#standIns.get(`${degrees} ${tile}`) ?? '');
    const bitmap = this.#bitmaps.get(key) ?? standIn(rotation);
    if (bitmap) {
      pen.drawImage(bitmap, x, y, width, height);
      return true;
    }
    const unturned = standIn(0);
    if (!unturned) return false;
    pen.save();
    pen.transform(width, 0, 0, height, x + width / 2, y + height / 2);
    pen.rotate((rotation * Math.PI) / 180);
    pen.drawImage(unturned, -0.5, -0.5, 1, 1);
    pen.restore();
    return true;
  }

  /** What lies on a tile or in its place. These are few and quick, so they are drawn here and at once. */
  overlay({ key, draw }: Pick<Layer, 'key' | 'draw'>, size: number): ImageBitmap {
    const name = `${size} ${key}`;
    const bitmap = this.#overlays.get(name) ?? trace(draw(), size);
    this.#overlays.set(name, bitmap);
    return bitmap;
  }

  close(): void {
    this.#isClosed = true;
    this.#renderer?.close();
  }

  /** A sample's colours need no renderer, so one that has just been mixed shows at once. */
  #isFlat(tile: string): boolean {
    return this.#set.sample !== undefined && isColour(tile) && !this.pictures.images.has(tile);
  }

  #keep({ key, tile, rotation }: TileRequest, bitmap: ImageBitmap): void {
    this.#replace(key, bitmap);
    this.#standIns.set(`${rotation} ${tile}`, key);
    // To make room, the oldest large ones shrink, and so stay good for a map that is seen from afar.
    for (const [oldKey, old] of this.#bitmaps) {
      if (this.#pixels <= MOST_PIXELS) break;
      if (old.width === this.#leastSize || oldKey === key) continue;
      const pen = createPen(this.#leastSize);
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(old, 0, 0, this.#leastSize, this.#leastSize);
      this.#replace(oldKey, pen.canvas.transferToImageBitmap());
    }
  }

  #replace(key: string, bitmap: ImageBitmap): void {
    const old = this.#bitmaps.get(key);
    this.#pixels += bitmap.width ** 2 - (old?.width ?? 0) ** 2;
    old?.close();
    this.#bitmaps.delete(key);
    this.#bitmaps.set(key, bitmap);
  }

  #fail(error: unknown): void {
    if (this.#isClosed) return;
    notify(`The tiles could not be drawn. ${describeError(error)} Reload the page.`, { tone: 'error' });
    this.close();
  }
}

export type RemoteRenderer = WorkerSolver<{
  [Name in keyof Renderer]: (...args: Parameters<Renderer[Name]>) => Promise<Awaited<ReturnType<Renderer[Name]>>>;
}>;

/** A renderer for one set, in a worker of its own. */
export function openRenderer(set: TileSet, library: Library): RemoteRenderer {
  const renderer: RemoteRenderer = connectWorker(
    () => new Worker(new URL('./renderer-worker.ts', import.meta.url), { type: 'module' }),
  );
  // Whatever fails here fails the calls that follow too, and they report it.
  renderer.open(set, library).catch(() => undefined);
  return renderer;
}
