import { element, geometry, type Markup } from '../../../drawing/svg.ts';
import type { Sprite } from '../canvas.ts';

/** Something that stands on a tile, drawn around its own middle. */
export interface Prop extends Sprite {
  /** How much room it takes. */
  readonly radius: number;
  /** How far below its middle it touches the ground. What stands lower hides what stands higher. */
  readonly foot: number;
}

/** `draw` draws it with its foot at the origin, and `scale` enlarges all of it. */
export function prop(id: string, radius: number, foot: number, draw: () => (Markup | Markup[])[], scale = 1): Prop {
  const transform = geometry`scale(${scale}) translate(0 ${foot})`;
  return { id, radius: radius * scale, foot: foot * scale, draw: () => [element('g', { transform }, draw())] };
}
