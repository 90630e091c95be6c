// A layout, or a sheet of a set's tiles, as an SVG document.

import { optionsOf, unlessMapIndex } from '../../core/arguments.ts';
import { checkPictureSize, MAX_PICTURE_SIDE, smallerTiles } from '../../core/limits.ts';
import { counted } from '../../core/phrases.ts';
import type { Size } from '../../core/size.ts';
import { lettering, warnOfMissingLetters } from '../../drawing/lettering.ts';
import { PALETTE } from '../../drawing/palette.ts';
import { element, geometry, type Markup, svgDocument } from '../../drawing/svg.ts';
import { DRAW_OPTIONS, SHEET_OPTIONS, setArgument } from '../arguments.ts';
import { boardArgument } from '../rules/create-layout.ts';
import { isPlaced, type Layout } from '../rules/layout.ts';
import type { TileSet, TileType } from '../rules/tile-set.ts';
import { box, type Canvas, defineSprites, fill, hashOf, TILE } from './canvas.ts';
import { IsometricView, scaled } from './isometric.ts';
import { lookOf } from './labels.ts';
import { GRASS } from './landscape/colours.ts';
import { chooseTileSize, type DrawOptions, ownTileSize } from './options.ts';
import { type Layer, Painter, sceneOf } from './painter.ts';

/** Defines each layer of a drawing once, however many cells show it. */
export class Symbols {
  readonly #drawn = new Map<Layer, { id: string; canvas: Canvas }>();

  use(layer: Layer, x: number, y: number): Markup {
    let drawn = this.#drawn.get(layer);
    if (!drawn) {
      const canvas = layer.draw();
      // An id made from the content stays right when a page holds several of our drawings.
      const id = [layer.key, canvas.markup.map(({ xml }) => xml).join('')].map((text) => hashOf(text).toString(36));
      drawn = { id: `bw-${id.join('')}`, canvas };
      this.#drawn.set(layer, drawn);
    }
    return element('use', { href: `#${drawn.id}`, x, y, width: TILE, height: TILE });
  }

  definitions(): Markup {
    const drawn = [...this.#drawn.values()];
    const symbols = drawn.map(({ id, canvas }) => element('symbol', { id }, canvas.markup));
    return element('defs', {}, defineSprites(drawn.map(({ canvas }) => canvas)), symbols);
  }
}

/** One layer as a picture of its own. */
export function layerToSvg(layer: Layer, size: number): string {
  const canvas = layer.draw();
  const frame = { width: size, height: size, viewBox: geometry`0 0 ${TILE} ${TILE}`, title: 'Tile' };
  return svgDocument(frame, element('defs', {}, defineSprites([canvas])), canvas.markup);
}

/** Some lines of pixels of that drawing, stretched to a size. */
export function stripToSvg(layer: Layer, { width, height }: Size, top: number, lines: number): string {
  const canvas = layer.draw();
  const frame = { width, height: lines, viewBox: `0 ${top} ${width} ${lines}`, title: 'Tile' };
  const stretched = element('g', { transform: `scale(${width / TILE} ${height / TILE})` }, canvas.markup);
  return svgDocument(frame, element('defs', {}, defineSprites([canvas])), stretched);
}

/** When a viewer scales the drawing, what lies behind shows in hairlines between the tiles. This makes it grass. */
function underlay({ cells }: Layout): Markup {
  const runs = cells.flatMap((row, y) => {
    const filled = row.map((cell) => (isPlaced(cell) ? '#' : ' ')).join('');
    return [...filled.matchAll(/#+/g)].map((run) => box(run.index * TILE, y * TILE, run[0].length * TILE, TILE));
  });
  return fill(runs.join(''), GRASS.plain);
}

/** Draws a layout, legal or not, as an SVG document that needs no other file. Holes are left clear. */
export function toSvg(layout: Layout, options: DrawOptions = {}): string {
  return drawLayout(boardArgument(layout), optionsOf(unlessMapIndex(options), DRAW_OPTIONS));
}

function drawLayout(layout: Layout, options: DrawOptions): string {
  const { tileSize, faults = [], images } = options;
  const { width, height, cells } = layout;
  const size = chooseTileSize(layout, tileSize);
  const scene = sceneOf(layout, options);
  const symbols = new Symbols();
  const title = `A tile layout, ${width} by ${height}${faults.length > 0 ? `, with ${counted(faults.length, 'fault')} marked` : ''}`;
  const view = IsometricView.of(layout, images);
  if (view) {
    const stamps = [...view.stamps(scene)].map(({ layer, ...place }) => {
      const box = scaled(place, size);
      const transform = `${geometry`translate(${box.x} ${box.y})`} scale(${(box.width / TILE).toFixed(6)} ${(box.height / TILE).toFixed(6)})`;
      return element('g', { transform }, symbols.use(layer, 0, 0));
    });
    return svgDocument({ ...view.sizeAt(size), title }, symbols.definitions(), stamps);
  }
  const drawn = cells.map((row, y) =>
    row.map((_, x) => scene(x, y).map((layer) => symbols.use(layer, x * TILE, y * TILE))),
  );
  const viewBox = geometry`0 0 ${width * TILE} ${height * TILE}`;
  const ground = lookOf(layout.set) === 'landscape' && !images?.size ? [underlay(layout)] : [];
  const frame = { width: width * size, height: height * size, viewBox, title };
  return svgDocument(frame, symbols.definitions(), ground, drawn);
}

const GAP = 24;
const COLUMN = TILE + GAP;
const ROW = TILE + 60;
/** Below this the names can't be read, so a set's own small pictures are enlarged. */
const LEAST_TILE_SIZE = 80;

function describeStock({ count, weight = 1 }: TileType): string {
  if (count !== undefined) return counted(count, 'tile');
  return weight === 1 ? 'unlimited' : `weight ${Number(weight.toPrecision(3))}`;
}

/** Draws each tile of a set, unrotated, above its name and count. */
export function toSheetSvg(set: TileSet, options: Pick<DrawOptions, 'tileSize' | 'images' | 'onWarning'> = {}): string {
  return drawSheet(setArgument(set), optionsOf(unlessMapIndex(options), SHEET_OPTIONS));
}

function drawSheet(set: TileSet, { tileSize, images, onWarning }: DrawOptions): string {
  const columns = Math.min(set.tiles.length, Math.ceil(Math.sqrt(set.tiles.length * 1.5)));
  const [width, height] = [GAP + columns * COLUMN, GAP + Math.ceil(set.tiles.length / columns) * ROW];
  const largest = Math.floor((MAX_PICTURE_SIDE * TILE) / Math.max(width, height));
  const readable = ownTileSize(set) * Math.ceil(LEAST_TILE_SIZE / ownTileSize(set));
  const scale = chooseTileSize({ width: 1, height: 1, set }, tileSize ?? Math.min(readable, largest)) / TILE;
  const frame = { width: Math.round(width * scale), height: Math.round(height * scale) };
  checkPictureSize(frame.width, frame.height, smallerTiles(largest));

  const painter = new Painter(set, images);
  const names = set.tiles.map(({ name }) => name);
  warnOfMissingLetters([...names, ...painter.writingOn(names)], onWarning);
  const symbols = new Symbols();
  const entries = set.tiles.map((tile, index) => {
    const [x, y] = [GAP + (index % columns) * COLUMN, GAP + Math.floor(index / columns) * ROW];
    const line = { x: x + TILE / 2, maxWidth: TILE + GAP / 2 };
    return [
      fill(box(x + 2, y + 2.5, TILE, TILE), PALETTE.ink, 0.18),
      symbols.use(painter.tile(tile.name, 0), x, y),
      lettering(tile.name, { ...line, y: y + TILE + 17, size: 12, colour: PALETTE.ink, weight: 0.16 }),
      lettering(describeStock(tile), { ...line, y: y + TILE + 36, size: 9, colour: PALETTE.faintInk }),
    ];
  });
  const title = `${set.name ?? 'A tile set'}: ${counted(set.tiles.length, 'type')} of tile`;
  const paper = fill(box(-GAP, -GAP, width + 2 * GAP, height + 2 * GAP), PALETTE.paper);
  return svgDocument(
    { ...frame, viewBox: geometry`0 0 ${width} ${height}`, title },
    symbols.definitions(),
    paper,
    entries,
  );
}
