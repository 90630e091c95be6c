import { counted } from '../../core/words.ts';
import { geometry, svgDocument } from '../../drawing/svg.ts';
import type { Layout } from '../layout.ts';
import { TILE } from './canvas.ts';
import { chooseTileSize, type DrawOptions } from './options.ts';
import { Painter } from './painter.ts';
import { Symbols } from './symbols.ts';

/** Draws a layout, legal or not, as an SVG document that needs no other file. Holes are left clear. */
export function toSvg(layout: Layout, { tileSize, faults = [], grid, images }: DrawOptions = {}): string {
  const { width, height, cells } = layout;
  const size = chooseTileSize(layout, tileSize);
  const scene = new Painter(layout.set, images).scene(layout, faults, grid);
  const symbols = new Symbols();
  const drawn = cells.map((row, y) =>
    row.map((_, x) => scene(x, y).map((layer) => symbols.use(layer, x * TILE, y * TILE))),
  );
  const title = `A tile layout, ${width} by ${height}${faults.length > 0 ? `, with ${counted(faults.length, 'fault')} marked` : ''}`;
  const viewBox = geometry`0 0 ${width * TILE} ${height * TILE}`;
  return svgDocument({ width: width * size, height: height * size, viewBox, title }, symbols.definitions(), drawn);
}
