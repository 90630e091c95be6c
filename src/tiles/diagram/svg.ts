import { counted } from '../../core/words.ts';
import { geometry, type Markup, svgDocument } from '../../drawing/svg.ts';
import { isPlaced, type Layout } from '../rules/layout.ts';
import { box, fill, TILE } from './canvas.ts';
import { lookOf } from './labels.ts';
import { GRASS } from './landscape/colours.ts';
import { chooseTileSize, type DrawOptions } from './options.ts';
import { Painter } from './painter.ts';
import { Symbols } from './symbols.ts';

/** When a viewer scales the drawing, what lies behind shows in hairlines between the tiles. This makes it grass. */
function underlay({ cells }: Layout): Markup {
  const runs = cells.flatMap((row, y) => {
    const filled = row.map((cell) => (isPlaced(cell) ? '#' : ' ')).join('');
    return [...filled.matchAll(/#+/g)].map((run) => box(run.index * TILE, y * TILE, run[0].length * TILE, TILE));
  });
  return fill(runs.join(''), GRASS.plain);
}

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
  const ground = lookOf(layout.set) === 'landscape' && !images?.size ? [underlay(layout)] : [];
  const frame = { width: width * size, height: height * size, viewBox, title };
  return svgDocument(frame, symbols.definitions(), ground, drawn);
}
