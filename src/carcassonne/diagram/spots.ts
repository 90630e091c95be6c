// Where a tile's segments lie in its picture, and so where a meeple stands. Both are read from the plan of the art,
// which differs with the rotation and the cell.
import { distance, encloses, type Spot as Point } from '../../drawing/geometry.ts';
import { TILE } from '../../tiles/diagram/canvas.ts';
import { CENTRE, distanceToLine, type Line, onSide } from '../../tiles/diagram/landscape/curves.ts';
import type { Plan } from '../../tiles/diagram/landscape/plan.ts';
import { marginOf } from '../../tiles/diagram/landscape/site.ts';
import { PHASES, phaseAt } from '../../tiles/diagram/landscape/weave.ts';
import { Painter } from '../../tiles/diagram/painter.ts';
import { baseSet } from '../../tiles/index.ts';
import type { Cell, LaidTile } from '../rules/features.ts';
import { type Segment, type Spot, segmentAt, segmentsOf, sideOf } from '../rules/segments.ts';

let painter: Painter | undefined;

export function basePainter(): Painter {
  painter ??= new Painter(baseSet);
  return painter;
}

/** The scenery repeats every few cells. This is how far a coordinate is into its period. */
export const intoPeriod = (coordinate: number): number => ((coordinate % PHASES) + PHASES) % PHASES;

export const phaseOf = ({ x, y }: Cell): number => phaseAt(intoPeriod(x), intoPeriod(y));

/** A tile is surveyed in this many squares a side. */
export const GRID = 30;
const STEP = TILE / GRID;
const SQUARES = Array.from({ length: GRID * GRID }, (_, index) => ({
  x: STEP * ((index % GRID) + 0.5),
  y: STEP * (Math.floor(index / GRID) + 0.5),
}));

const ROAD_REACH = 6;
const MONASTERY_REACH = 26;
/** A meeple needs no more room than this, and then prefers the middle of the tile. */
const ENOUGH_ROOM = 32;

const squareAt = ({ x, y }: Point) => Math.floor(y / STEP) * GRID + Math.floor(x / STEP);

export interface Survey {
  /** For each square, row by row, the index of its segment in `segmentsOf`. */
  readonly squares: Int8Array;
  /** For each segment, where its meeple stands, in the art's units. */
  readonly points: readonly Point[];
}

function roadOf({ roads }: Plan, { halves }: Segment): Line {
  const start = onSide(sideOf(halves[0]));
  return roads.flat().find((line) => distanceToLine(line, start) < 1) as Line;
}

/** Cities, roads and monasteries lie where the plan has them. */
function builtOn(plan: Plan, segment: Segment): (point: Point) => boolean {
  const { cities, monastery } = plan;
  if (segment.kind === 'road') {
    const road = roadOf(plan, segment);
    return (point) => distanceToLine(road, point) < ROAD_REACH;
  }
  if (segment.kind === 'monastery' && monastery) {
    return (point) => distance(point, monastery.centre) < MONASTERY_REACH * monastery.scale;
  }
  const city = segment.kind === 'city' && cities.find(({ sides }) => sides.includes(sideOf(segment.halves[0])));
  return (point) => (city ? encloses(city.outline, point) : false);
}

/** Each field is a flood fill from its half-sides, over what is not built on. */
function floodFields(squares: Int8Array, segments: readonly Segment[]): void {
  const queue: number[] = [];
  const claim = (square: number, index: number) => {
    if (squares[square] !== -1) return;
    squares[square] = index;
    queue.push(square);
  };
  for (const [index, { kind, halves }] of segments.entries()) {
    for (const half of kind === 'field' ? halves : [])
      claim(squareAt(onSide(sideOf(half), 1, half & 1 ? 16 : -16)), index);
  }
  for (const square of queue) {
    const column = square % GRID;
    const around = [square - GRID, square + GRID, column > 0 ? square - 1 : -1, column < GRID - 1 ? square + 1 : -1];
    for (const next of around) claim(next, squares[square]);
  }
}

/** The pole of inaccessibility: the point of an area that is farthest from its bounds. */
function roomiest(squares: Int8Array, index: number): Point {
  const isOwn = (square: number) => squares[square] === index;
  const bounds = SQUARES.filter((_, at) => !isOwn(at) && [at - 1, at + 1, at - GRID, at + GRID].some(isOwn));
  const own = SQUARES.filter((_, square) => isOwn(square));
  const worth = own.map((point) => {
    const room = Math.min(ENOUGH_ROOM, marginOf(point), bounds.length > 0 ? distanceToLine(bounds, point) : Infinity);
    return room - distance(point, CENTRE) / 50;
  });
  return own[worth.indexOf(Math.max(...worth))];
}

function standingPoint(plan: Plan, segment: Segment, squares: Int8Array, index: number): Point {
  if (segment.kind === 'monastery' && plan.monastery) return plan.monastery.centre;
  // The coat of arms has the roomiest place.
  if (segment.hasArms) return onSide(sideOf(segment.halves[0]), 17);
  if (segment.kind !== 'road') return roomiest(squares, index);
  const road = roadOf(plan, segment);
  const open = road.filter((point) => marginOf(point) > 2 * STEP && squares[squareAt(point)] === index);
  return open[Math.floor(open.length * (segment.spots.length > 1 ? 0.5 : 0.35))];
}

const surveys = new Map<string, Survey>();

export function surveyOf(laid: LaidTile): Survey {
  const key = `${laid.tile}@${laid.rotation}~${phaseOf(laid)}`;
  const known = surveys.get(key);
  if (known) return known;
  const plan = basePainter().plan(laid.tile, laid.rotation, phaseOf(laid));
  const segments = segmentsOf(laid);
  const tests = segments.map((segment) => builtOn(plan, segment));
  const squares = Int8Array.from(SQUARES, (point) => {
    // A monastery covers the end of its road.
    const last = tests.findLastIndex((holds) => holds(point));
    return segments[last]?.kind === 'monastery' ? last : tests.findIndex((holds) => holds(point));
  });
  floodFields(squares, segments);
  const survey = { squares, points: segments.map((segment, index) => standingPoint(plan, segment, squares, index)) };
  surveys.set(key, survey);
  return survey;
}

/** Where a meeple stands, in the art's units from the start tile's corner. */
export function meeplePoint(laid: LaidTile, spot: Spot): Point {
  const { x, y } = surveyOf(laid).points[segmentAt(laid, spot)];
  return { x: laid.x * TILE + x, y: laid.y * TILE + y };
}
