// The props on a tile, and the room that is left for more.
import type { Random } from '../../../core/random.ts';
import { distance, encloses, type Spot } from '../../../drawing/geometry.ts';
import { element, geometry, type Markup } from '../../../drawing/svg.ts';
import type { Sprite } from '../canvas.ts';
import { type Canvas, TILE } from '../canvas.ts';
import { between, distanceToLine, type Line } from './curves.ts';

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

export interface PlacedProp extends Spot {
  readonly prop: Prop;
  readonly scale?: number;
}

export const marginOf = ({ x, y }: Spot): number => Math.min(x, y, TILE - x, TILE - y);

const SURVEY_STEP = 4;
const SURVEY: readonly Spot[] = Array.from({ length: (TILE / SURVEY_STEP - 3) ** 2 }, (_, index) => ({
  x: SURVEY_STEP * (2 + (index % (TILE / SURVEY_STEP - 3))),
  y: SURVEY_STEP * (2 + Math.floor(index / (TILE / SURVEY_STEP - 3))),
}));

/** The spot of a tile with the highest score. */
export function bestSpot(score: (spot: Spot) => number): Spot {
  const scores = SURVEY.map(score);
  return SURVEY[scores.indexOf(Math.max(...scores))];
}

/** Knows what is on a tile so far, and so where there is room for more. */
export class Site {
  readonly random: Random;
  readonly #cities: readonly Line[];
  readonly #lines: { line: Line; reach: number }[] = [];
  readonly #taken: { spot: Spot; radius: number; give: number }[] = [];
  readonly #placed: PlacedProp[] = [];

  constructor(random: Random, cities: readonly Line[]) {
    this.random = random;
    this.#cities = cities;
  }

  keepClear(lines: readonly Line[], reach: number): void {
    for (const line of lines) this.#lines.push({ line, reach });
  }

  reserve(spot: Spot, radius: number): void {
    this.#taken.push({ spot, radius, give: 0 });
  }

  stand(prop: Prop, { x, y }: Spot, scale = 1): void {
    this.#placed.push({ prop, x, y, scale });
    this.#taken.push({ spot: { x, y }, radius: prop.radius * scale, give: 1 });
  }

  /** Stands a prop that nothing may overlap. */
  standAlone(prop: Prop, spot: Spot, scale: number): void {
    this.stand(prop, spot, scale);
    this.reserve(spot, prop.radius * scale - 1);
  }

  isInCity(spot: Spot): boolean {
    return this.#cities.some((outline) => encloses(outline, spot));
  }

  /** How far it is to the nearest thing. Things that stand may be overlapped by `overlap`; other things never. */
  roomAt(spot: Spot, overlap = 0): number {
    let room = marginOf(spot);
    for (const taken of this.#taken)
      room = Math.min(room, distance(taken.spot, spot) - taken.radius + taken.give * overlap);
    for (const { line, reach } of this.#lines) room = Math.min(room, distanceToLine(line, spot) - reach);
    return room;
  }

  /** Whether a circle is free, and on the wanted side of the walls. Most are not, so the cheap tests come first. */
  isFree(spot: Spot, radius: number, { inCity = false, overlap = 0 } = {}): boolean {
    if (marginOf(spot) < radius) return false;
    for (const taken of this.#taken)
      if (distance(taken.spot, spot) - taken.radius + taken.give * overlap < radius) return false;
    if (this.isInCity(spot) !== inCity) return false;
    return this.#lines.every(({ line, reach }) => distanceToLine(line, spot) - reach >= radius);
  }

  anywhere(): Spot {
    return { x: between(this.random, 0, TILE), y: between(this.random, 0, TILE) };
  }

  near({ x, y }: Spot, spread: number): Spot {
    return { x: x + between(this.random, -spread, spread), y: y + between(this.random, -spread, spread) };
  }

  /** Stands a prop on the spot if it fits, with its shadow, inside the tile and on the right side of the walls. */
  tryToStand(prop: Prop, spot: Spot, { inCity = false, overlap = 0, scale = 1 } = {}): boolean {
    const radius = prop.radius * scale;
    const isWhole = marginOf(spot) >= Math.max(radius, prop.foot * scale + 2) + 2;
    const fits = isWhole && this.isFree(spot, radius, { inCity, overlap });
    if (fits) this.stand(prop, spot, scale);
    return fits;
  }

  /** Draws all that stands, from the back to the front. */
  drawOn(canvas: Canvas): void {
    const depth = ({ prop, y, scale = 1 }: PlacedProp) => y + prop.foot * scale;
    for (const { prop, x, y, scale } of this.#placed.toSorted((first, second) => depth(first) - depth(second))) {
      canvas.stamp(prop, x, y, scale);
    }
  }
}
