import { element, geometry, type Markup, svgDocument } from '../../drawing/svg.ts';
import { type Canvas, defineSprites, TILE } from './canvas.ts';
import { hashOf } from './hash.ts';
import type { Layer } from './painter.ts';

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
