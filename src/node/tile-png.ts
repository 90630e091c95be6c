import { type Atlas, planAtlas } from '../tiles/art/atlas.ts';
import { channelsOf } from '../tiles/art/draw-picture.ts';
import { chooseTileSize, type DrawOptions } from '../tiles/art/options.ts';
import { type Layer, Painter, type Scene } from '../tiles/art/painter.ts';
import { cropOf, type Picture } from '../tiles/art/picture.ts';
import { layerToSvg } from '../tiles/art/symbols.ts';
import type { Layout } from '../tiles/layout.ts';
import { clearColour, cutSquare, orient, paintOver, straighten } from './pixels.ts';
import { encodePng } from './png-stream.ts';
import { type Raster, rasterise } from './raster.ts';
import { decodePicture } from './tile-images.ts';

/** A photograph is decoded at no more than this many times the tile size, which is enough to average from. */
const OVERSAMPLING = 4;

async function remembered<Key, Value>(memory: Map<Key, Value>, key: Key, make: () => Promise<Value>): Promise<Value> {
  const value = memory.get(key) ?? (await make());
  memory.set(key, value);
  return value;
}

/** Gives the pixels of a layer, and renders each only once. */
function createRenderer(size: number): (layer: Layer) => Promise<Uint8Array> {
  const layers = new Map<Layer, Uint8Array>();
  const squares = new Map<Picture, Uint8Array>();
  const sheets = new Map<string, Raster>();

  async function decode(picture: Picture, largest?: number): Promise<Raster> {
    const raster = await decodePicture(picture, largest);
    if (picture.transparent) clearColour(raster.pixels, channelsOf(picture.transparent));
    return raster;
  }

  async function cut(picture: Picture): Promise<Uint8Array> {
    if (picture.crop)
      return cutSquare(await remembered(sheets, picture.url, () => decode(picture)), picture.crop, size);
    const raster = await decode(picture, size * OVERSAMPLING);
    return cutSquare(raster, cropOf({ ...picture, ...raster }), size);
  }

  return (layer) =>
    remembered(layers, layer, async () => {
      if (!layer.source) return (await rasterise(layerToSvg(layer, size))).pixels;
      const { picture, rotation } = layer.source;
      const square = await remembered(squares, picture, () => cut(picture));
      return orient(square, size, rotation + (picture.turn ?? 0), picture.mirror);
    });
}

async function* bandsOf(scene: Scene, columns: number, rows: number, size: number): AsyncGenerator<Uint8Array> {
  const render = createRenderer(size);
  const tileStride = size * 4;
  const stride = 1 + columns * tileStride;
  const cell = new Uint8Array(size * tileStride);
  for (let y = 0; y < rows; y++) {
    const band = new Uint8Array(size * stride);
    for (let x = 0; x < columns; x++) {
      const [bottom, ...above] = scene(x, y);
      if (!bottom) continue;
      cell.set(await render(bottom));
      for (const layer of above) paintOver(cell, await render(layer));
      straighten(cell);
      for (let line = 0; line < size; line++) {
        band.set(cell.subarray(line * tileStride, (line + 1) * tileStride), line * stride + 1 + x * tileStride);
      }
    }
    yield band;
  }
}

const sceneToPng = (scene: Scene, columns: number, rows: number, size: number) =>
  encodePng(columns * size, rows * size, bandsOf(scene, columns, rows, size));

/** A layout as a PNG, in pieces to be written in order. It needs little memory however large the picture is. */
export function layoutToPng(layout: Layout, { tileSize, faults, images }: DrawOptions = {}): AsyncIterable<Uint8Array> {
  const size = chooseTileSize(layout, tileSize);
  return sceneToPng(new Painter(layout.set, images).scene(layout, faults), layout.width, layout.height, size);
}

/** A tileset picture from which a map editor draws the same pixels as `layoutToPng` does. */
export function layoutToAtlas(layout: Layout, options?: DrawOptions): Atlas & { png: AsyncIterable<Uint8Array> } {
  const atlas = planAtlas(layout, options);
  return { ...atlas, png: sceneToPng(atlas.scene, atlas.columns, atlas.height / atlas.tileSize, atlas.tileSize) };
}
