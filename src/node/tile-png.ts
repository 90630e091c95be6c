import { createQueue } from '../core/queue.ts';
import { channelsOf } from '../drawing/palette.ts';
import { type Atlas, planAtlas } from '../tiles/diagram/atlas.ts';
import { chooseTileSize } from '../tiles/diagram/options.ts';
import { type Layer, type Scene, sceneOf } from '../tiles/diagram/painter.ts';
import { cropOf } from '../tiles/diagram/picture.ts';
import { layerToSvg } from '../tiles/diagram/svg.ts';
import type { DrawOptions, Layout, Picture } from '../tiles/index.ts';
import { clearColour, cutSquare, orient, paintOver, straighten } from './pixels.ts';
import { encodePng } from './png-stream.ts';
import { type Raster, rasteriseAside } from './raster.ts';
import { checkDecoded, decodePicture } from './tile-images.ts';

/** A photograph is decoded at no more than this many times the tile size, which is enough to average from. */
const OVERSAMPLING = 4;

function remembered<Key, Value>(memory: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = memory.get(key) ?? make();
  memory.set(key, value);
  return value;
}

/** Gives the pixels of a layer. A user's picture is decoded once, however many tiles and rotations it serves. */
function createRenderer(size: number): (layer: Layer) => Promise<Uint8Array> {
  const squares = new Map<Picture, Promise<Uint8Array>>();
  const sheets = new Map<string, Promise<Raster>>();
  // Large photographs are decoded one at a time, to spare memory.
  const inTurn = createQueue();

  async function decode(picture: Picture, largest?: number): Promise<Raster> {
    const raster = await inTurn(() => decodePicture(picture, largest));
    checkDecoded(picture, raster);
    if (picture.transparent) clearColour(raster.pixels, channelsOf(picture.transparent));
    return raster;
  }

  async function cut(picture: Picture): Promise<Uint8Array> {
    const raster = await (picture.crop
      ? remembered(sheets, picture.url, () => decode(picture))
      : decode(picture, size * OVERSAMPLING));
    return cutSquare(raster, cropOf({ ...picture, ...raster }), size);
  }

  return async (layer) => {
    if (!layer.source) return (await rasteriseAside(layerToSvg(layer, size))).pixels;
    const { picture, rotation } = layer.source;
    const square = await remembered(squares, picture, () => cut(picture));
    return orient(square, size, rotation + (picture.turn ?? 0), picture.mirror);
  };
}

/** Each row's cells as stacks of pixels. A layer is rendered when it first shows, and dropped after its last row. */
async function* stacksOf(scene: Scene, columns: number, rows: number, size: number): AsyncGenerator<Uint8Array[][]> {
  const rowAt = (y: number) => Array.from({ length: columns }, (_, x) => scene(x, y));
  const lastRows = new Map<Layer, number>();
  for (let y = 0; y < rows; y++) for (const layer of rowAt(y).flat()) lastRows.set(layer, y);
  const render = createRenderer(size);
  const rendered = new Map<Layer, Promise<Uint8Array>>();
  const pixelsOf = (layer: Layer) => remembered(rendered, layer, () => render(layer));
  for (let y = 0; y < rows; y++) {
    yield await Promise.all(rowAt(y).map((layers) => Promise.all(layers.map(pixelsOf))));
    for (const layer of rendered.keys()) if (lastRows.get(layer) === y) rendered.delete(layer);
  }
}

async function* bandsOf(scene: Scene, columns: number, rows: number, size: number): AsyncGenerator<Uint8Array> {
  const tileStride = size * 4;
  const stride = 1 + columns * tileStride;
  const cell = new Uint8Array(size * tileStride);
  for await (const stacks of stacksOf(scene, columns, rows, size)) {
    const band = new Uint8Array(size * stride);
    for (const [x, [bottom, ...above]] of stacks.entries()) {
      if (!bottom) continue;
      cell.set(bottom);
      for (const layer of above) paintOver(cell, layer);
      straighten(cell);
      for (let line = 0; line < size; line++) {
        band.set(cell.subarray(line * tileStride, (line + 1) * tileStride), line * stride + 1 + x * tileStride);
      }
    }
    yield band;
  }
}

function sceneToPng(scene: Scene, columns: number, rows: number, size: number, onProgress?: PngOptions['onProgress']) {
  async function* reported() {
    let drawn = 0;
    for await (const band of bandsOf(scene, columns, rows, size)) {
      onProgress?.(++drawn / rows);
      yield band;
    }
  }
  return encodePng(columns * size, rows * size, reported());
}

/** How to draw a layout as a PNG. */
export interface PngOptions extends DrawOptions {
  /** Told the share of the rows that is drawn, from 0 to 1. */
  onProgress?(fraction: number): void;
}

/** A layout as a PNG, in pieces to be written in order. It needs little memory however large the picture is. */
export function layoutToPng(layout: Layout, options: PngOptions = {}): AsyncIterable<Uint8Array> {
  const { tileSize, onProgress } = options;
  const size = chooseTileSize(layout, tileSize);
  const scene = sceneOf(layout, options);
  return sceneToPng(scene, layout.width, layout.height, size, onProgress);
}

/** A tileset picture from which a map editor draws the same pixels as `layoutToPng` does. */
export function layoutToAtlas(layout: Layout, options?: DrawOptions): Atlas & { png: AsyncIterable<Uint8Array> } {
  const atlas = planAtlas(layout, options);
  return { ...atlas, png: sceneToPng(atlas.scene, atlas.columns, atlas.height / atlas.tileSize, atlas.tileSize) };
}
