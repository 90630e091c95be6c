// The ways to the goal that a game has found, and the shortest that they give from wherever the player stands.
import { isSamePosition, type Position } from '../rules/position.ts';
import { afterSlides, countMoves, type Metric, MutablePosition, tileByTile } from '../rules/slide.ts';

export interface Route {
  from: Position;
  goal: Position;
  /** Of one tile each. */
  slides: readonly number[];
  metric: Metric;
  optimal: boolean;
}

export const lengthOf = ({ slides, metric }: Route): number => countMoves(slides, metric);

/** `back` is how many of its first moves only take the player's moves back. */
export type KnownRoute = Route & { back: number };

/** A player who has strayed further is better served by a new search. */
const LONGEST_RETREAT = 1000;

/** The single moves that take these turns back, the last first. */
function retreatOf({ width }: Position, turns: readonly number[]): number[] {
  return tileByTile(width, turns.slice(-LONGEST_RETREAT).reverse()).map((slide) => -slide);
}

/** A Zobrist key, computed and not looked up. */
function keyOf(tile: number, cell: number): number {
  const mixed = Math.imul(tile * 10_007 + cell, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 2;
}

/** A board with a hash that follows its moves, since a route may have millions of them. */
class HashedBoard extends MutablePosition {
  hash = this.tiles.reduce((hash, tile, cell) => (tile ? hash ^ keyOf(tile, cell) : hash), 0);

  /** Only for a slide of one tile. */
  override slide(slide: number): this {
    const tile = this.tiles[this.blank + slide];
    this.hash ^= keyOf(tile, this.blank) ^ keyOf(tile, this.blank + slide);
    return super.slide(slide);
  }
}

/** A place where a retreat meets a route: after `back` of the one's slides, and `step` of the other's. */
interface Join {
  route: Route;
  back: number;
  step: number;
  length: number;
  optimal: boolean;
}

/** `backs` has how far along the retreat each board of it is, by its hash. */
function* joinsOf(route: Route, from: Position, retreat: number[], backs: Map<number, number>): Generator<Join> {
  const { slides, metric } = route;
  const board = new HashedBoard(route.from);
  let left = lengthOf(route) + 1;
  for (let step = 0, end = slides.length; step < end; board.slide(slides[step++])) {
    // From the middle of a multi-tile move, another way may be shorter than the rest of this one.
    const startsMove = metric === 'single' || slides[step] !== slides[step - 1];
    if (startsMove) left--;
    const back = backs.get(board.hash);
    if (back === undefined || !isSamePosition(board, afterSlides(from, retreat.slice(0, back)))) continue;
    const length = countMoves(retreat.slice(0, back), metric) + left;
    yield { route, back, step, length, optimal: route.optimal && back === 0 && startsMove };
    // A route does not come back after so long, and the rest of it may take a second to play through.
    if (back === 0) end = Math.min(end, step + LONGEST_RETREAT);
  }
}

const isBetter = (join: Join, best: Join) =>
  join.length < best.length || (join.length === best.length && (join.optimal || join.back < best.back));

/** The shortest way that joins one of the routes, here or after taking back some of the `turns` that led here. */
export function shortestKnown(routes: Route[], from: Position, turns: readonly number[]): KnownRoute | undefined {
  const retreat = retreatOf(from, turns);
  const walker = new HashedBoard(from);
  const backs = new Map([[walker.hash, 0]]);
  for (const [index, slide] of retreat.entries()) {
    if (!backs.has(walker.slide(slide).hash)) backs.set(walker.hash, index + 1);
  }
  const joins = routes.flatMap((route) => [...joinsOf(route, from, retreat, backs)]);
  if (joins.length === 0) return undefined;
  const { route, back, step, optimal } = joins.reduce((best, join) => (isBetter(join, best) ? join : best));
  return { ...route, from, slides: retreat.slice(0, back).concat(route.slides.slice(step)), optimal, back };
}
