// Finds the city, road or monastery at a place on the map, and its shape as the art draws it.

import { distance, encloses, type Spot } from '../../../drawing/geometry.ts';
import { box, oval, TILE } from '../../../tiles/diagram/canvas.ts';
import { lookOf } from '../../../tiles/diagram/labels.ts';
import { distanceToLine, type Line, onSide, pathOf } from '../../../tiles/diagram/landscape/curves.ts';
import type { Plan } from '../../../tiles/diagram/landscape/plan.ts';
import { phaseAt } from '../../../tiles/diagram/landscape/weave.ts';
import { type Painter, shownRotation } from '../../../tiles/diagram/painter.ts';
import type { Feature, FeaturePart, Layout, Placement, Point } from '../../../tiles/index.ts';
import { findFeatures } from '../../../tiles/rules/features.ts';

/** In the art's units, from the map's corner. */
export interface Outline {
  readonly ground: Path2D;
  readonly edge: Path2D;
  readonly way: Path2D;
}

/** What one tile has of a feature. */
interface Piece {
  readonly ground: readonly Line[];
  readonly edge: readonly Line[];
  readonly way: readonly Line[];
}

/** How far from a road or a wall one may point, in the art's units. */
const REACH = 14;
const MONASTERY_RADIUS = 31;

const emptyOutline = (): Outline => ({ ground: new Path2D(), edge: new Path2D(), way: new Path2D() });

export function outlineCells(cells: readonly Point[]): Outline {
  const outline = emptyOutline();
  const squares = new Path2D(cells.map(([x, y]) => box(x * TILE, y * TILE, TILE, TILE)).join(''));
  return { ...outline, ground: squares, edge: squares };
}

function pieceOf(plan: Plan, kind: Feature['kind'], sides: readonly number[]): Piece {
  const cities = kind === 'city' ? plan.cities.filter((city) => sides.includes(city.sides[0])) : [];
  const ways = { road: plan.roads.flat(), river: plan.rivers, city: [], monastery: [] }[kind];
  return {
    ground: cities.map(({ outline }) => outline),
    edge: cities.flatMap(({ walls }) => walls),
    way: ways.filter(([start]) => sides.some((side) => distance(start, onSide(side)) < 1)),
  };
}

/** The features of one layout. They are traced when they are first wanted. */
export class FeatureMap {
  readonly #layout: Layout;
  readonly #painter: Painter;
  readonly #plans = new Map<string, Plan>();
  #features?: readonly Feature[];
  #parts?: Map<number, { feature: Feature; part: FeaturePart }[]>;

  constructor(layout: Layout, painter: Painter) {
    this.#layout = layout;
    this.#painter = painter;
  }

  /** None in a set with labels of its own, where a C is no city. */
  get features(): readonly Feature[] {
    this.#features ??= lookOf(this.#layout.set) === 'landscape' ? findFeatures(this.#layout) : [];
    return this.#features;
  }

  inCell(cell: Point): Feature[] {
    return [...new Set(this.#partsIn(cell).map(({ feature }) => feature))];
  }

  /** `place` is in cells from the map's corner. */
  at(place: Spot): Feature | undefined {
    const cell = [Math.floor(place.x), Math.floor(place.y)] as const;
    const spot = { x: (place.x - cell[0]) * TILE, y: (place.y - cell[1]) * TILE };
    const gaps = this.#partsIn(cell).map(({ feature, part }) => {
      const plan = this.#planAt(cell);
      const { ground, edge, way } = pieceOf(plan, feature.kind, part.sides);
      const building = feature.kind === 'monastery' ? plan.monastery : undefined;
      const gap = Math.min(
        ground.some((line) => encloses(line, spot)) ? 0 : Infinity,
        building ? distance(building.centre, spot) - MONASTERY_RADIUS * building.scale : Infinity,
        ...[...edge, ...way].map((line) => distanceToLine(line, spot)),
      );
      return { feature, gap };
    });
    return gaps.filter(({ gap }) => gap < REACH).sort((first, second) => first.gap - second.gap)[0]?.feature;
  }

  outline({ kind, parts, cells }: Feature): Outline {
    const outline = emptyOutline();
    for (const { cell, sides } of parts) {
      const plan = this.#planAt(cell);
      const piece = pieceOf(plan, kind, sides);
      const shift = new DOMMatrix().translate(cell[0] * TILE, cell[1] * TILE);
      for (const key of ['ground', 'edge', 'way'] as const) {
        for (const line of piece[key]) outline[key].addPath(new Path2D(pathOf(line)), shift);
      }
      if (kind !== 'monastery' || !plan.monastery) continue;
      const { centre, scale } = plan.monastery;
      outline.edge.addPath(new Path2D(oval(centre.x, centre.y, (MONASTERY_RADIUS + 5) * scale)), shift);
      outline.ground.addPath(outlineCells(cells).ground);
    }
    return outline;
  }

  #partsIn([x, y]: Point) {
    const { width } = this.#layout;
    if (!this.#parts) {
      this.#parts = new Map();
      for (const feature of this.features) {
        for (const part of feature.parts) {
          const index = part.cell[1] * width + part.cell[0];
          this.#parts.set(index, [...(this.#parts.get(index) ?? []), { feature, part }]);
        }
      }
    }
    return this.#parts.get(y * width + x) ?? [];
  }

  #planAt([x, y]: Point): Plan {
    const cell = this.#layout.cells[y][x] as Placement;
    const look = [cell.tile, shownRotation(cell), phaseAt(x, y)] as const;
    const plan = this.#plans.get(String(look)) ?? this.#painter.plan(...look);
    this.#plans.set(String(look), plan);
    return plan;
  }
}
