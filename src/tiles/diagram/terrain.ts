// Art for a Wang set with no pictures. A boundary between terrains leaves a tile square to its side, and so runs on
// smoothly into the next tile.
import { lettering } from '../../drawing/lettering.ts';
import { PALETTE } from '../../drawing/palette.ts';
import type { Markup } from '../../drawing/svg.ts';
import { STEP_X, STEP_Y } from '../rules/sides.ts';
import { backdrop, box, Canvas, fill, stroke, TILE } from './canvas.ts';
import { type LabelStyle, partsOf } from './labels.ts';
import { bezier, type Line, onSide, pathOf } from './landscape/curves.ts';

/** A stretch of the tile's rim, measured in sides, clockwise from the top left corner. */
interface Stretch {
  terrain: string;
  from: number;
  to: number;
}

/** The share of the way to a corner that makes a cubic curve a quarter circle. */
const ROUND = 0.55;

function stretchesOf(edges: readonly string[]): Stretch[] {
  const parts = edges.flatMap((label, side) =>
    partsOf(label).map((terrain, index, { length }) => ({ terrain, from: side + index / length })),
  );
  const starts = parts.filter(({ terrain }, index) => terrain !== parts.at(index - 1)?.terrain);
  return starts.map((start, index) => ({ ...start, to: starts[index + 1]?.from ?? starts[0].from + 4 }));
}

/** A terrain that touches only a side's middle is a path, which leads to the centre. Else the commonest lies there. */
function groundOf(stretches: readonly Stretch[]): string | undefined {
  const path = stretches.find(({ from, to }) => Math.floor(from) === Math.floor(to));
  const lengthOf = (wanted: string) =>
    stretches.reduce((sum, { terrain, from, to }) => sum + (terrain === wanted ? to - from : 0), 0);
  return (path ?? stretches.toSorted((one, other) => lengthOf(other.terrain) - lengthOf(one.terrain))[0])?.terrain;
}

const onRim = (place: number, depth = 0) => onSide(Math.floor(place), depth, ((place % 1) - 0.5) * TILE);

/** From a stretch's end back to its start, through the tile. */
function boundaryOf({ from, to }: Stretch): Line {
  const [start, end] = [onRim(to), onRim(from)];
  const span = (place: number) => {
    const side = Math.floor(place) & 3;
    return Math.abs((end.x - start.x) * STEP_X[side] + (end.y - start.y) * STEP_Y[side]);
  };
  const pull = (place: number) => onRim(place, span(place) > 0 ? span(place) * ROUND : TILE * 0.85);
  return bezier(start, pull(to), pull(from), end);
}

function drawRegion(stretch: Stretch, colour: string): Markup {
  const { from, to } = stretch;
  // It reaches past the tile, so that no edge of it shows.
  const corners = Array.from({ length: Math.floor(to) - Math.floor(from) }, (_, passed) =>
    onSide(Math.floor(from) + passed + 1, -2, -TILE / 2 - 2),
  );
  return fill(`${pathOf([onRim(from, -2), ...corners, onRim(to, -2), ...boundaryOf(stretch)])}z`, colour);
}

/** `edges` are the labels as the tile lies. */
export function drawTerrain(name: string, edges: readonly string[], styles: ReadonlyMap<string, LabelStyle>): Canvas {
  const colourOf = (terrain: string) => (styles.get(terrain) as LabelStyle).colour;
  const stretches = stretchesOf(edges);
  const ground = groundOf(stretches) ?? partsOf(edges[0])[0];
  const regions = stretches.filter(({ terrain }) => terrain !== ground);
  const shores = regions.map((region) => pathOf(boundaryOf(region))).join('');
  return new Canvas().add(
    backdrop(colourOf(ground)),
    ...regions.map((region) => drawRegion(region, colourOf(region.terrain))),
    ...(shores
      ? [stroke(shores, '#fff', 11, { opacity: 0.3 }), stroke(shores, PALETTE.ink, 2.4, { opacity: 0.5 })]
      : []),
    stroke(box(0, 0, TILE, TILE), PALETTE.ink, 1.4, { opacity: 0.14 }),
    lettering(name, { x: 8, y: 13, size: 11, colour: PALETTE.faintInk, anchor: 'start', maxWidth: TILE - 16 }),
  );
}
