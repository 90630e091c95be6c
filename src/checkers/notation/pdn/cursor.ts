// Walking a game's tree.
import type { Game } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import { gameOf, type PdnGame, type PdnLine, type PdnNode } from './tree.ts';

/**
 * A place in a game. `[n]` is after n nodes of the main line. `[i, v, n]` is after n nodes of variation v
 * of the main line's node i, and so on for deeper ones. In a variation, n is at least 1.
 */
export type Cursor = readonly number[];

export const START: Cursor = [0];

export const countAt = (cursor: Cursor): number => cursor[cursor.length - 1];

/** The place after some number of nodes of the cursor's own line. */
export const withCount = (cursor: Cursor, count: number): Cursor => cursor.with(-1, count);

/** The lines that lead to the cursor, from the main line to its own. */
function linesTo({ line }: PdnGame, cursor: Cursor): PdnLine[] {
  const lines = [line];
  for (let at = 0; at + 1 < cursor.length; at += 2) {
    lines.push(lines[at / 2].nodes[cursor[at]].variations[cursor[at + 1]]);
  }
  return lines;
}

export const lineAt = (game: PdnGame, cursor: Cursor): PdnLine => linesTo(game, cursor)[cursor.length >> 1];

/** The node that was last played. Undefined at the start. */
export const nodeAt = (game: PdnGame, cursor: Cursor): PdnNode | undefined =>
  lineAt(game, cursor).nodes[countAt(cursor) - 1];

export const positionAt = (game: PdnGame, cursor: Cursor): Position => nodeAt(game, cursor)?.position ?? game.start;

/** The moves that lead to the cursor, for the rules and the engine. */
export function gameAt(game: PdnGame, cursor: Cursor): Game {
  const played = linesTo(game, cursor).flatMap(({ nodes }, depth) => nodes.slice(0, cursor[2 * depth]));
  return gameOf(game.start, played);
}

/** The end of the cursor's line. */
export const lineEnd = (game: PdnGame, cursor: Cursor): Cursor => withCount(cursor, lineAt(game, cursor).nodes.length);

/** One node on. At the end of a line it stays. */
export const forward = (game: PdnGame, cursor: Cursor): Cursor =>
  withCount(cursor, Math.min(countAt(cursor) + 1, lineAt(game, cursor).nodes.length));

/** One node back, which from a variation's first move leaves the variation. At the start it stays. */
export function back(cursor: Cursor): Cursor {
  let earlier = withCount(cursor, Math.max(0, countAt(cursor) - 1));
  while (earlier.length > 1 && countAt(earlier) === 0) earlier = earlier.slice(0, -2);
  return earlier;
}

/** Every way on from the cursor: the line's own next node first, then those that could replace it. */
export function choicesAt(game: PdnGame, cursor: Cursor): { node: PdnNode; cursor: Cursor }[] {
  const node = lineAt(game, cursor).nodes[countAt(cursor)];
  if (!node) return [];
  const others = node.variations.flatMap((_, variation) => choicesAt(game, [...cursor, variation, 0]));
  return [{ node, cursor: withCount(cursor, countAt(cursor) + 1) }, ...others];
}
