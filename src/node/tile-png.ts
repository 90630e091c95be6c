import { callback, optionsOf } from '../core/arguments.ts';
import { createQueue } from '../core/queue.ts';
import { channelsOf } from '../drawing/palette.ts';
import { DRAW_OPTIONS } from '../tiles/arguments.ts';
import { type Atlas, planAtlas } from '../tiles/diagram/atlas.ts';
import { chooseTileSize } from '../tiles/diagram/options.ts';
import { type Layer, type Scene, sceneOf } from '../tiles/diagram/painter.ts';
import { cropOf } from '../tiles/diagram/picture.ts';
import { layerToSvg, stripToSvg } from '../tiles/diagram/svg.ts';
import type { DrawOptions, Layout, Picture } from '../tiles/index.ts';
import { boardArgument } from '../tiles/rules/create-layout.ts';
import { clearColour, cutSquare, orient, paintOver, straighten } from './pixels.ts';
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
  const squares = new Map<Picture, Promise<Uint8Array>>();
  const turned = new Map<Layer, Promise<Uint8Array>>();
  const sheets = new Map<string, Promise<Raster>>();
  // Large photographs are decoded one at a time, to spare memory.
  const inTurn = createQueue();

  async function decode(picture: Picture, largest?: number): Promise<Raster> {
    const raster = await inTurn(() => decodePicture(picture, largest));
    checkDecoded(picture, raster);
    if (picture.transparent) clearColour(raster.pixels, channelsOf(picture.transparent));
    return raster;
  }

  async function cut(picture: Picture, side: number): Promise<Uint8Array> {
    const raster = await (picture.crop
      ? remembered(sheets, picture.url, () => decode(picture))
      : decode(picture, size * OVERSAMPLING));
    return cutSquare(raster, cropOf({ ...picture, ...raster }), side);
  }

  async function squareOf({ picture, rotation }: NonNullable<Layer['source']>, side: number): Promise<Uint8Array> {
    const square = await remembered(squares, picture, () => cut(picture, side));
    return orient(square, side, rotation + (picture.turn ?? 0), picture.mirror);
  }

  return {
    whole: async (layer: Layer): Promise<Uint8Array> =>
      layer.source ? squareOf(layer.source, size) : (await rasteriseAside(layerToSvg(layer, size))).pixels,

    async strip(layer: Layer, top: number, lines: number): Promise<Uint8Array> {
      const { source } = layer;
      if (!source) return (await rasteriseAside(stripToSvg(layer, size, top, lines))).pixels;
      // A picture is kept no larger than it is, and enlarged strip by strip.
      const { width, height } = cropOf(source.picture);
      const side = Math.min(size, Math.max(width, height));
      const pixels = await remembered(turned, layer, () => squareOf(source, side));
      if (top + lines === size) for (const memory of [squares, turned]) memory.clear();
      const square = { x: 0, y: 0, width: side, height: side };
      return cutSquare({ ...square, pixels }, square, size, top, lines);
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
      const pixelsOf = (layer: Layer) => remembered(rendered, layer, () => strip(layer, top, lines));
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
  return sceneToPng(sceneOf(board, given), board.width, board.height, size, given.onProgress);
}

/** A tileset picture from which a map editor draws the same pixels as `layoutToPng` does. */
export function layoutToAtlas(layout: Layout, options?: DrawOptions): Atlas & { png: AsyncIterable<Uint8Array> } {
  const atlas = planAtlas(layout, options);
  return { ...atlas, png: sceneToPng(atlas.scene, atlas.columns, atlas.height / atlas.tileSize, atlas.tileSize) };
}
