// How hard a shuffle is: easy, medium, hard, or a number of moves.
import { InputError } from '../../core/errors.ts';
import type { Random } from '../../core/random.ts';
import { quote } from '../../core/words.ts';
import { BLANK, isSamePosition, type Position } from '../rules/position.ts';
import { randomPosition } from '../rules/random-position.ts';
import { wander } from '../solver/walks.ts';

/** On a larger board, an exact distance could keep the player waiting. */
const MOST_CELLS_EXACT = 16;

/** Undefined is any distance: a uniform shuffle. */
function movesOf(level: string, { tiles }: Position): number | undefined {
  if (level === '' || level === 'hard') return undefined;
  if (level === 'easy') return Math.ceil(tiles.length * 0.7);
  if (level === 'medium') return Math.round(tiles.length * (tiles.length > 4 ? 1.6 : 1));
  throw new InputError(`${quote(level)} is not a level. Choose easy, medium, hard or a number of moves.`);
}

/** How far from the goal a level must be, or undefined if a rough shuffle will do. */
export function exactDistanceOf(level: string, goal: Position): number | undefined {
  if (/^\d{1,9}$/.test(level)) return Number(level);
  return goal.tiles.length <= MOST_CELLS_EXACT ? movesOf(level, goal) : undefined;
}

export function roughShuffle(level: string, goal: Position, random: Random): Position {
  const moves = movesOf(level, goal);
  if (moves === undefined) return randomPosition(goal, random);
  const { tiles } = wander({ ...goal, blank: BLANK, tiles: Uint16Array.from(goal.tiles) }, moves, random);
  const position = { ...goal, tiles: [...tiles] };
  return isSamePosition(position, goal) ? roughShuffle(level, goal, random) : position;
}
