// All the slow drawing, which runs in a worker: tiles for the screen, and whole pictures to save.

import { InputError } from '../../../core/errors.ts';
import type { Size } from '../../../core/size.ts';
import { clearColour } from '../../../drawing/palette.ts';
import { type Atlas, planAtlas } from '../../../tiles/diagram/atlas.ts';
import { IsometricView } from '../../../tiles/diagram/isometric.ts';
import { chooseTileSize } from '../../../tiles/diagram/options.ts';
import { type Layer, Painter, type Scene } from '../../../tiles/diagram/painter.ts';
import { cropOf } from '../../../tiles/diagram/picture.ts';
import {
  type DrawOptions,
  type Layout,
  type Picture,
  type Rotation,
  type TileSet,
  toSheetSvg,
  toSvg,
} from '../../../tiles/index.ts';
import { bytesOfUrl, type Library, matchPictures, type SetPictures } from './pictures.ts';
import { createPen, trace } from './trace.ts';

/** One way that a tile looks: in a cell of some phase, or loose. */
export interface Look {
  readonly tile: string;
  readonly rotation: Rotation;
  readonly phase?: number;
}

/** An atlas as plain data, and its picture. */
export type DrawnAtlas = Omit<Atlas, 'scene'> & { png: Blob };

export class Renderer {
  #painter!: Painter;
  #images!: SetPictures['images'];
  readonly #cutPicture = createPictureCutter();

  /** Comes before any other call. */
  open(set: TileSet, library: Library): void {
    this.#images = matchPictures(set, library).images;
    this.#painter = new Painter(set, this.#images);
  }

  tile({ tile, rotation, phase }: Look, size: number): Promise<ImageBitmap> {
    return this.#render(this.#painter.tile(tile, rotation, phase), size);
  }

  svg(layout: Layout, options: DrawOptions): string {
    return toSvg(layout, { ...options, images: this.#images });
  }

  sheet(set: TileSet): string {
    return toSheetSvg(set, { images: this.#images });
  }

  png(layout: Layout, { tileSize, grid }: DrawOptions): Promise<Blob> {
    const [scene, size] = [this.#painter.scene(layout, [], grid), chooseTileSize(layout, tileSize)];
    const view = IsometricView.of(layout, this.#images);
    return view ? this.#isometricPng(view, scene, size) : this.#toPng(scene, layout.width, layout.height, size);
  }

  async atlas(layout: Layout, tileSize: number): Promise<DrawnAtlas> {
    const { scene, ...atlas } = planAtlas(layout, { tileSize, images: this.#images });
    return { ...atlas, png: await this.#toPng(scene, atlas.columns, atlas.height / tileSize, tileSize) };
  }

  async #render({ source, draw }: Layer, width: number, height = width): Promise<ImageBitmap> {
    return source ? this.#cutPicture(source.picture, source.rotation, { width, height }) : trace(draw(), width);
  }

  async #isometricPng(view: IsometricView, scene: Scene, size: number): Promise<Blob> {
    const whole = view.sizeAt(size);
    const pen = createPen(whole.width, whole.height);
    const bitmaps = new Map<Layer, ImageBitmap>();
    for (const { layer, ...place } of view.stamps(scene)) {
      const { x, y, width, height } = view.inPixels(place, size);
      const bitmap = bitmaps.get(layer) ?? (await this.#render(layer, width, height));
      bitmaps.set(layer, bitmap);
      pen.drawImage(bitmap, x, y, width, height);
    }
    for (const bitmap of bitmaps.values()) bitmap.close();
    return pngOf(pen.canvas);
  }

  /** Each layer is rendered once, and laid wherever it shows before the next one is. */
  async #toPng(scene: Scene, columns: number, rows: number, size: number): Promise<Blob> {
    const storeys: Map<Layer, number[]>[] = [];
    for (let cell = 0; cell < columns * rows; cell++) {
      for (const [depth, layer] of scene(cell % columns, Math.floor(cell / columns)).entries()) {
        storeys[depth] ??= new Map();
        if (!storeys[depth].get(layer)?.push(cell)) storeys[depth].set(layer, [cell]);
      }
    }
    const pen = createPen(columns * size, rows * size);
    for (const [layer, cells] of storeys.flatMap((storey) => [...storey])) {
      const bitmap = await this.#render(layer, size);
      for (const cell of cells) pen.drawImage(bitmap, (cell % columns) * size, Math.floor(cell / columns) * size);
      bitmap.close();
    }
    return pngOf(pen.canvas);
  }
}

const pngOf = (canvas: OffscreenCanvas): Promise<Blob> =>
  canvas.convertToBlob().catch(() => {
    const wanted = `${canvas.width}x${canvas.height}`;
    throw new InputError(`This browser can't make a picture of ${wanted}. Choose fewer pixels a tile.`);
  });

const decode = (url: string) => createImageBitmap(new Blob([bytesOfUrl(url)]));

/** Makes a function that draws a user's picture as a tile. A sheet is decoded once for all the tiles on it. */
function createPictureCutter(): (picture: Picture, rotation: number, size: Size) => Promise<ImageBitmap> {
  const sheets = new Map<string, Promise<ImageBitmap>>();
  return async (picture, rotation, size) => {
    const decoding = sheets.get(picture.url) ?? decode(picture.url);
    if (picture.crop) sheets.set(picture.url, decoding);
    const whole = await decoding;
    // Cutting comes first, or smoothing would bleed one tile of a sheet into the next.
    const { x, y, width, height } = cropOf({ ...picture, width: whole.width, height: whole.height });
    const part = createPen(width, height);
    part.drawImage(whole, -x, -y);
    if (!picture.crop) whole.close();
    if (picture.transparent) {
      const image = part.getImageData(0, 0, width, height);
      clearColour(image.data, picture.transparent);
      part.putImageData(image, 0, 0);
    }

    const pen = createPen(size.width, size.height);
    const degrees = rotation + (picture.turn ?? 0);
    const [across, down] = degrees % 180 ? [size.height, size.width] : [size.width, size.height];
    pen.imageSmoothingEnabled = !picture.crop || across < width;
    pen.imageSmoothingQuality = 'high';
    pen.translate(size.width / 2, size.height / 2);
    pen.rotate((degrees * Math.PI) / 180);
    pen.scale(picture.mirror ? -1 : 1, 1);
    pen.drawImage(part.canvas, -across / 2, -down / 2, across, down);
    return pen.canvas.transferToImageBitmap();
  };
}
