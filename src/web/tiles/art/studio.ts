// All the slow drawing, which runs in a worker: tiles for the screen, and whole pictures to save.
import { InputError } from '../../../core/errors.ts';
import { type Atlas, planAtlas } from '../../../tiles/diagram/atlas.ts';
import { chooseTileSize, type DrawOptions } from '../../../tiles/diagram/options.ts';
import { type Layer, Painter, type Scene } from '../../../tiles/diagram/painter.ts';
import { toSheetSvg } from '../../../tiles/diagram/sheet.ts';
import { toSvg } from '../../../tiles/diagram/svg.ts';
import type { Layout, Rotation } from '../../../tiles/rules/layout.ts';
import type { TileSet } from '../../../tiles/rules/tile-set.ts';
import { createPictureCutter } from './cut-picture.ts';
import { type Dressing, dress, type Library } from './pictures.ts';
import { createPen, trace } from './trace.ts';

/** One way that a tile looks: in a cell of some phase, or loose. */
export interface Look {
  readonly tile: string;
  readonly rotation: Rotation;
  readonly phase?: number;
}

/** An atlas as plain data, and its picture. */
export type DrawnAtlas = Omit<Atlas, 'scene'> & { png: Blob };

export class Studio {
  #painter!: Painter;
  #images!: Dressing['images'];
  readonly #cutPicture = createPictureCutter();

  /** Comes before any other call. */
  open(set: TileSet, library: Library): void {
    this.#images = dress(set, library).images;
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
    return this.#toPng(
      this.#painter.scene(layout, [], grid),
      layout.width,
      layout.height,
      chooseTileSize(layout, tileSize),
    );
  }

  async atlas(layout: Layout, tileSize: number): Promise<DrawnAtlas> {
    const { scene, ...atlas } = planAtlas(layout, { tileSize, images: this.#images });
    return { ...atlas, png: await this.#toPng(scene, atlas.columns, atlas.height / tileSize, tileSize) };
  }

  async #render({ source, draw }: Layer, size: number): Promise<ImageBitmap> {
    return source ? this.#cutPicture(source.picture, source.rotation, size) : trace(draw(), size);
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
    return pen.canvas.convertToBlob().catch(() => {
      const wanted = `${columns * size}x${rows * size}`;
      throw new InputError(`This browser can't make a picture of ${wanted}. Choose fewer pixels a tile.`);
    });
  }
}
