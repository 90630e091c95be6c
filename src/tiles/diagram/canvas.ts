// What every tile drawing is made of. A tile is TILE units a side, with y pointing down.
import { mix32 } from '../../core/random.ts';
import { element, geometry, type Markup } from '../../drawing/svg.ts';

export const TILE = 120;

/** A small drawing that is defined once in a picture and used many times. One id always means one drawing. */
export interface Sprite {
  readonly id: string;
  draw(): readonly Markup[];
}

/** A tile-sized drawing, with the sprites that it refers to. */
export class Canvas {
  readonly markup: Markup[] = [];
  readonly sprites = new Map<string, Sprite>();

  add(...markup: Markup[]): this {
    this.markup.push(...markup);
    return this;
  }

  /** Makes a sprite available to this drawing, and gives the reference to it. */
  refer(sprite: Sprite): string {
    this.sprites.set(sprite.id, sprite);
    return `#bw-${sprite.id}`;
  }

  stamp(sprite: Sprite, x: number, y: number, scale = 1): this {
    const size = scale === 1 ? '' : geometry` scale(${tenths(scale * 10) / 10})`;
    const transform = geometry`translate(${tenths(x)} ${tenths(y)})${size}`;
    return this.add(element('use', { href: this.refer(sprite), transform }));
  }
}

export const tenths = (value: number): number => Math.round(value * 10) / 10;

const definitions = new WeakMap<Sprite, Markup>();

function define(sprite: Sprite): Markup {
  const definition = definitions.get(sprite) ?? element('g', { id: `bw-${sprite.id}` }, sprite.draw());
  definitions.set(sprite, definition);
  return definition;
}

export function defineSprites(canvases: Iterable<Canvas>): Markup[] {
  return [...new Map([...canvases].flatMap((canvas) => [...canvas.sprites])).values()].map(define);
}

export const fill = (d: string, colour: string, opacity?: number): Markup =>
  element('path', { d, fill: colour, 'fill-opacity': opacity });

interface StrokeStyle {
  opacity?: number;
  dashes?: string;
  cap?: 'round' | 'butt';
}

export function stroke(d: string, colour: string, width: number, style: StrokeStyle = {}): Markup {
  return element('path', {
    d,
    fill: 'none',
    stroke: colour,
    'stroke-width': width,
    'stroke-opacity': style.opacity,
    'stroke-dasharray': style.dashes,
    'stroke-linecap': style.cap ?? 'round',
    'stroke-linejoin': 'round',
  });
}

export const oval = (x: number, y: number, radiusX: number, radiusY = radiusX): string =>
  geometry`M${x - radiusX} ${y}a${radiusX} ${radiusY} 0 1 0 ${2 * radiusX} 0a${radiusX} ${radiusY} 0 1 0 ${-2 * radiusX} 0z`;

export const box = (x: number, y: number, width: number, height: number): string =>
  geometry`M${x} ${y}h${width}v${height}h${-width}z`;

/** A flat colour under a whole tile. It runs past the edges so that they stay opaque at any scale. */
export const backdrop = (colour: string): Markup => fill(box(-2, -2, TILE + 4, TILE + 4), colour);

export const moved = (x: number, y: number, ...markup: (Markup | readonly Markup[])[]): Markup =>
  element('g', { transform: geometry`translate(${x} ${y})` }, markup);

/** The same unsigned 32-bit number for the same text, on every machine. */
export function hashOf(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return mix32(hash) >>> 0;
}
