// For paths between cells. A winding route is chosen for each, and the exact search lays tiles along it. Those are
// then pinned, and the land around them is solved as a problem with no paths, by whichever methods suit it.
import { mix32 } from '../../../core/random.ts';
import type { Search } from '../../../core/search.ts';
import { faultsOf } from '../../rules/check.ts';
import { constraintsOf, type Route } from '../constraints/constraints.ts';
import { Backtracker } from '../exact/backtracker.ts';
import { PartialBoard } from '../exact/partial-board.ts';
import { type Bias, WeightedOrder } from '../exact/value-order.ts';
import { type Method, quietly, within, type Xorshift } from '../model/method.ts';
import { beside, EMPTY, OUTSIDE, type Problem, pointOf, toLayout, toProblem } from '../model/problem.ts';
import { findTerrains } from '../terrain/terrain.ts';

/** By cell, a bit for each side by which a route enters or leaves it. */
type Course = Map<number, number>;

const ALL_SIDES = 15;
/** What it costs to enter a cell: up to this by chance, and as much again for each patch of cells that it lies in. */
const ROUGHNESS = 8;
const PATCH_SIDES = [3, 8];
/** For a cell of another route, which may have no tile that carries both. */
const CROSSING = 60;
/** For a cell at which tiles could not be laid on an earlier route. */
const FAILURE = 6;

/** By cell, the sides on which a piece that suits it has a link. */
function findOffers(board: PartialBoard, links: Uint8Array): Uint8Array {
  return Uint8Array.from(board.pieces, (piece, cell) => {
    if (piece !== EMPTY) return piece === OUTSIDE ? 0 : links[piece];
    return board.isConstrained(cell) ? board.piecesFor(cell).reduce((all, each) => all | links[each], 0) : ALL_SIDES;
  });
}

/** Dijkstra's method, with a bucket for each distance. */
function cheapestCourse(problem: Problem, { from, to }: Route, offers: Uint8Array, costOf: (cell: number) => number) {
  /** By cell, 1 more than the side by which it was entered. */
  const entries = new Uint8Array(offers.length);
  const buckets = [[from]];
  for (let distance = 0; distance < buckets.length && !entries[to]; distance++) {
    for (const cell of buckets[distance] ?? []) {
      for (let side = 0; side < 4; side++) {
        const next = beside(problem, cell, side);
        if (entries[next] || next === from || !((offers[cell] >> side) & (offers[next] >> (side ^ 2)) & 1)) continue;
        entries[next] = (side ^ 2) + 1;
        const further = distance + costOf(next);
        buckets[further] ??= [];
        buckets[further].push(next);
      }
    }
  }
  if (!entries[to]) return undefined;
  const course: Course = new Map([[to, 0]]);
  for (let cell = to; cell !== from; ) {
    const side = entries[cell] - 1;
    course.set(cell, (course.get(cell) as number) | (1 << side));
    cell = beside(problem, cell, side);
    course.set(cell, 1 << (side ^ 2));
  }
  return course;
}

function roughnessAt(problem: Problem, cell: number, seed: number): number {
  const [x, y] = pointOf(problem, cell);
  const inPatch = (side: number) => mix32(mix32(seed + side + Math.floor(x / side)) + Math.floor(y / side)) >>> 8;
  return PATCH_SIDES.reduce((total, side) => total + (inPatch(side) % ROUGHNESS), inPatch(1) % ROUGHNESS);
}

const FIRST_STEPS = 300_000;
const FIRST_STEPS_PER_CELL = 2000;
const BACKTRACK_LIMIT = 200;
const GROWTH = 1.15;
const STEPS_PER_CELL = 30;
/** The weight of a tile of mixed terrain on a route, so that the route is of plain tiles where it can be. */
const MIXED = 1e-6;

class RouteLayer {
  readonly #problem: Problem;
  readonly #random: Xorshift;
  readonly #routes: Route[];
  readonly #offers: Uint8Array[];
  readonly #tolls: Int32Array;
  readonly #hasTerrains: boolean;

  constructor(problem: Problem, random: Xorshift) {
    const board = new PartialBoard(problem);
    this.#problem = problem;
    this.#random = random;
    this.#routes = constraintsOf(problem).flatMap(({ route }) => route ?? []);
    this.#offers = this.#routes.map(({ links }) => findOffers(board, links));
    this.#tolls = new Int32Array(problem.given.length);
    this.#hasTerrains = findTerrains(problem) !== undefined;
  }

  /** A course for each route. Nothing if one of them has no way at all. */
  *plan(): Search<never, Course[] | undefined> {
    const problem = this.#problem;
    const courses: Course[] = [];
    const isTaken = new Uint8Array(problem.given.length);
    for (const { from, to } of this.#routes) isTaken[from] = isTaken[to] = 1;
    for (const [place, route] of this.#routes.entries()) {
      const seed = this.#random.next();
      const costOf = (cell: number) =>
        1 + roughnessAt(problem, cell, seed) + this.#tolls[cell] + CROSSING * isTaken[cell];
      const course = cheapestCourse(problem, route, this.#offers[place], costOf);
      if (!course) return undefined;
      for (const cell of course.keys()) isTaken[cell] = 1;
      courses.push(course);
      yield { steps: STEPS_PER_CELL * isTaken.length };
    }
    return courses;
  }

  /** The cells beside the courses are filled too and then cleared, to make sure that the land can begin there. */
  *lay(courses: Course[]): Search<never, Int32Array | undefined> {
    const problem = this.#problem;
    const routes = this.#routes;
    const onCourse = new Set(courses.flatMap((course) => [...course.keys()]));
    const near = [...onCourse].flatMap((cell) => [...problem.around].map((step) => problem.home[cell + step]));
    const region = [...new Set([...onCourse, ...near])].filter((cell) => problem.given[cell] === EMPTY);
    const board = new PartialBoard(problem);
    board.isPlanned = (piece, cell) =>
      courses.every((course, place) => ((course.get(cell) ?? 0) & ~routes[place].links[piece]) === 0);
    const bias: Bias = (piece, cell) =>
      !onCourse.has(cell) || routes.some(({ links }) => links[piece] === ALL_SIDES) ? 1 : MIXED;
    const order = new WeightedOrder(board, this.#random, this.#hasTerrains ? bias : undefined);
    const backtracker = new Backtracker(board, order);
    const outcome = yield* quietly(backtracker.fill(region, BACKTRACK_LIMIT + region.length));
    yield { steps: 10 * STEPS_PER_CELL * region.length };
    if (outcome === 'filled')
      return board.pieces.map((piece, cell) => (onCourse.has(cell) ? piece : problem.given[cell]));
    for (const cell of region) {
      const hasFailed = backtracker.propagator.failures[cell] > 0;
      this.#tolls[cell] = hasFailed ? Math.min(CROSSING, this.#tolls[cell] + FAILURE) : this.#tolls[cell] >> 1;
    }
    return undefined;
  }
}

/** If `fillLand` fails or runs out of steps, it restarts with other routes and a larger limit. */
export function* routeSearch(problem: Problem, random: Xorshift, fillLand: (land: Problem) => Method): Method {
  const layer = new RouteLayer(problem, random);
  let steps = FIRST_STEPS + FIRST_STEPS_PER_CELL * problem.empty.length;
  for (let courses = yield* layer.plan(); courses; courses = yield* layer.plan()) {
    const pieces = yield* layer.lay(courses);
    if (!pieces) continue;
    const land = { ...toLayout(problem, pieces), rules: { ...problem.layout.rules, paths: undefined } };
    // The routes may have closed a network too soon.
    if (!faultsOf(land).next().done) continue;
    const finding = yield* within(fillLand(toProblem(land, problem.barred)), steps);
    if (finding instanceof Int32Array) return finding;
    if (!finding) steps *= GROWTH;
  }
  return undefined;
}
