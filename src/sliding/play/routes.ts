// The ways to the goal that a game has found, and the shortest that they give from wherever the player stands.
import { isSamePosition, type Position } from '../rules/position.ts';
import { afterSlides, MutablePosition, slideLength } from '../rules/slide.ts';

export interface Route {
  from: Position;
  goal: Position;
  tiles: readonly number[];
  optimal: boolean;
}

/** `back` is how many of its first moves only take the player's moves back. */
export type KnownRoute = Route & { back: number };

/** A player who has strayed further is better served by a new search. */
const LONGEST_RETREAT = 1000;

/** The single moves that take these turns back, the last first. */
function retreatOf({ width }: Position, turns: readonly number[]): number[] {
  return turns
    .slice(-LONGEST_RETREAT)
    .reverse()
    .flatMap((slide) => new Array<number>(slideLength(width, slide)).fill(-slide / slideLength(width, slide)));
}

/** A Zobrist key, computed and not looked up. */
function keyOf(tile: number, cell: number): number {
  const mixed = Math.imul(tile * 10_007 + cell, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 2;
}

/** A board with a hash that follows its moves, since a route may have millions of them. */
class HashedBoard extends MutablePosition {
  hash = this.tiles.reduce((hash, tile, cell) => (tile ? hash ^ keyOf(tile, cell) : hash), 0);

  override move(tile: number): number {
    const to = this.blank;
    const slide = super.move(tile);
    this.hash ^= keyOf(tile, to) ^ keyOf(tile, this.blank);
    return slide;
  }
}

/** The shortest way that joins one of the routes, here or after taking back some of the `turns` that led here. */
export function shortestKnown(routes: Route[], from: Position, turns: readonly number[]): KnownRoute | undefined {
  const retreat = retreatOf(from, turns);
  const walker = new HashedBoard(from);
  const backs = new Map([[walker.hash, 0]]);
  const undone = retreat.map((slide, index) => {
    const tile = walker.tiles[walker.blank + slide];
    walker.move(tile);
    if (!backs.has(walker.hash)) backs.set(walker.hash, index + 1);
    return tile;
  });

  let best: { route: Route; back: number; step: number; length: number; optimal: boolean } | undefined;
  for (const route of routes) {
    const board = new HashedBoard(route.from);
    for (let step = 0, end = route.tiles.length; step < end; board.move(route.tiles[step++])) {
      const back = backs.get(board.hash);
      if (back === undefined) continue;
      const [length, optimal] = [back + route.tiles.length - step, route.optimal && back === 0];
      const isBetter = !best || length < best.length || (length === best.length && (optimal || back < best.back));
      if (!isSamePosition(board, afterSlides(from, retreat.slice(0, back)))) continue;
      if (isBetter) best = { route, back, step, length, optimal };
      // A route does not come back after so long, and the rest of it may take a second to play through.
      if (back === 0) end = Math.min(end, step + LONGEST_RETREAT);
    }
  }
  if (!best) return undefined;
  const { route, back, step, optimal } = best;
  return { from, goal: route.goal, tiles: undone.slice(0, back).concat(route.tiles.slice(step)), optimal, back };
}
