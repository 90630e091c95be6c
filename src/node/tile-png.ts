import { callback, optionsOf } from '../core/arguments.ts';
import { createQueue } from '../core/queue.ts';
import type { Size } from '../core/size.ts';
import { clearColour } from '../drawing/palette.ts';
import { DRAW_OPTIONS } from '../tiles/arguments.ts';
import { type Atlas, planAtlas } from '../tiles/diagram/atlas.ts';
import { IsometricView } from '../tiles/diagram/isometric.ts';
import { chooseTileSize } from '../tiles/diagram/options.ts';
import { type Layer, type Scene, sceneOf } from '../tiles/diagram/painter.ts';
import { cropOf } from '../tiles/diagram/picture.ts';
import { layerToSvg, stripToSvg } from '../tiles/diagram/svg.ts';
import type { DrawOptions, Layout, Picture } from '../tiles/index.ts';
import { boardArgument } from '../tiles/rules/create-layout.ts';
import { isometricBands } from './isometric-png.ts';
import { cutPart, orient, paintOver, straighten } from './pixels.ts';
import { encodePng } from './png-stream.ts';
import { type Raster, rasteriseAside } from './raster.ts';
import { checkDecoded, decodePicture } from './tile-images.ts';

/** A photograph is decoded at no more than this many times the tile size, which is enough to average from. */
const OVERSAMPLING = 4;

/** A row of tiles with more pixels is drawn in strips, which keeps memory low and Ctrl-C prompt. */
const LARGEST_ROW = 6e6;
const STRIP_PIXELS = 1e6;
/** Of the layers that are kept for later rows. */
const MOST_KEPT_PIXELS = 16e6;

function remembered<Key, Value>(memory: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = memory.get(key) ?? make();
  memory.set(key, value);
  return value;
}

/** Gives the pixels of layers. A user's picture is decoded once, however many tiles and rotations it serves. */
function createRenderer(size: number) {
  const parts = new Map<Picture, Promise<Raster>>();
  const turned = new Map<Layer, Promise<Raster>>();
  const sheets = new Map<string, Promise<Raster>>();
  // Large photographs are decoded one at a time, to spare memory.
  const inTurn = createQueue();

  async function decode(picture: Picture, largest?: number): Promise<Raster> {
    const raster = await inTurn(() => decodePicture(picture, largest));
    checkDecoded(picture, raster);
    if (picture.transparent) clearColour(raster.pixels, picture.transparent);
    return raster;
  }

  async function cut(picture: Picture, { width, height }: Size): Promise<Raster> {
    const raster = await (picture.crop
      ? remembered(sheets, picture.url, () => decode(picture))
      : decode(picture, size * OVERSAMPLING));
    return { width, height, pixels: cutPart(raster, cropOf({ ...picture, ...raster }), { width, height }) };
  }

  /** `unturned` is the same for all the layers of one picture. */
  async function pictureOf({ picture, rotation }: NonNullable<Layer['source']>, unturned: Size): Promise<Raster> {
    const part = await remembered(parts, picture, () => cut(picture, unturned));
    return orient(part, rotation + (picture.turn ?? 0), picture.mirror);
  }

  return {
    whole: async (layer: Layer): Promise<Uint8Array> =>
      (
        await (layer.source
          ? pictureOf(layer.source, { width: size, height: size })
          : rasteriseAside(layerToSvg(layer, size)))
      ).pixels,

    async strip(layer: Layer, stretched: Size, top: number, lines: number): Promise<Uint8Array> {
      const { source } = layer;
      if (!source) return (await rasteriseAside(stripToSvg(layer, stretched, top, lines))).pixels;
      // A picture is kept no larger than it is, and enlarged strip by strip.
      const [crop, longest] = [cropOf(source.picture), Math.max(stretched.width, stretched.height)];
      const kept = { width: Math.min(longest, crop.width), height: Math.min(longest, crop.height) };
      const raster = await remembered(turned, layer, () => pictureOf(source, kept));
      if (top + lines === stretched.height) for (const memory of [parts, turned]) memory.clear();
      return cutPart(raster, { x: 0, y: 0, ...raster }, stretched, top, lines);
    },
  };
}

/** Some lines of a row of cells, as a stack of pixels for each cell. */
interface Strip {
  lines: number;
  stacks: Uint8Array[][];
}

const rowOf = (scene: Scene, columns: number, y: number) => Array.from({ length: columns }, (_, x) => scene(x, y));

const stacksOf = (row: Layer[][], pixelsOf: (layer: Layer) => Promise<Uint8Array>) =>
  Promise.all(row.map((layers) => Promise.all(layers.map(pixelsOf))));

/** A layer is rendered when it first shows, and dropped after its last row, or sooner if there is no room. */
async function* wholeRows(scene: Scene, columns: number, rows: number, size: number): AsyncGenerator<Strip> {
  const lastRows = new Map<Layer, number>();
  for (let y = 0; y < rows; y++) for (const layer of rowOf(scene, columns, y).flat()) lastRows.set(layer, y);
  const { whole } = createRenderer(size);
  const rendered = new Map<Layer, Promise<Uint8Array>>();
  const pixelsOf = (layer: Layer) => remembered(rendered, layer, () => whole(layer));
  for (let y = 0; y < rows; y++) {
    yield { lines: size, stacks: await stacksOf(rowOf(scene, columns, y), pixelsOf) };
    let kept = 0;
    for (const layer of rendered.keys()) {
      if (lastRows.get(layer) === y || ++kept * size * size > MOST_KEPT_PIXELS) rendered.delete(layer);
    }
  }
}

async function* rowsInStrips(scene: Scene, columns: number, rows: number, size: number): AsyncGenerator<Strip> {
  const { strip } = createRenderer(size);
  const most = Math.ceil(STRIP_PIXELS / (columns * size));
  for (let y = 0; y < rows; y++) {
    for (let top = 0; top < size; top += most) {
      const lines = Math.min(most, size - top);
      const rendered = new Map<Layer, Promise<Uint8Array>>();
      const pixelsOf = (layer: Layer) =>
        remembered(rendered, layer, () => strip(layer, { width: size, height: size }, top, lines));
      yield { lines, stacks: await stacksOf(rowOf(scene, columns, y), pixelsOf) };
    }
  }
}

function bandOf({ lines, stacks }: Strip, size: number): Uint8Array {
  const tileStride = size * 4;
  const stride = 1 + stacks.length * tileStride;
  const cell = new Uint8Array(lines * tileStride);
  const band = new Uint8Array(lines * stride);
  for (const [x, [bottom, ...above]] of stacks.entries()) {
    if (!bottom) continue;
    cell.set(bottom);
    for (const layer of above) paintOver(cell, layer);
    straighten(cell);
    for (let line = 0; line < lines; line++) {
      band.set(cell.subarray(line * tileStride, (line + 1) * tileStride), line * stride + 1 + x * tileStride);
    }
  }
  return band;
}

function sceneToPng(scene: Scene, columns: number, rows: number, size: number, onProgress?: PngOptions['onProgress']) {
  async function* reported() {
    let drawn = 0;
    const stripsOf = columns * size * size > LARGEST_ROW ? rowsInStrips : wholeRows;
    for await (const strip of stripsOf(scene, columns, rows, size)) {
      drawn += strip.lines;
      onProgress?.(drawn / (rows * size));
      yield bandOf(strip, size);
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
  const board = boardArgument(layout);
  const given = optionsOf(options, { ...DRAW_OPTIONS, onProgress: callback<(fraction: number) => void>() });
  const size = chooseTileSize(board, given.tileSize);
  const [scene, view] = [sceneOf(board, given), IsometricView.of(board, given.images)];
  if (!view) return sceneToPng(scene, board.width, board.height, size, given.onProgress);
  const { width, height } = view.sizeAt(size);
  return encodePng(width, height, isometricBands(view, scene, size, createRenderer(size).strip, given.onProgress));
}

/** A tileset picture from which a map editor draws the same pixels as `layoutToPng` does. */
export function layoutToAtlas(layout: Layout, options?: DrawOptions): Atlas & { png: AsyncIterable<Uint8Array> } {
  const atlas = planAtlas(layout, options);
  return { ...atlas, png: sceneToPng(atlas.scene, atlas.columns, atlas.height / atlas.tileSize, atlas.tileSize) };
}
