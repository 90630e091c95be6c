// The short way to name a turn in play: the number of a place, a letter for the rotation, and the number of a spot.
import type { Rotation } from '../../tiles/index.ts';
import { freeSpots, isDiscard, type Opening, type Position, type Turn } from '../rules/position.ts';

const ROTATION_LETTERS = 'abcd';

export const letterOf = (rotation: Rotation): string => ROTATION_LETTERS[rotation / 90];

/** What to type for one of the legal turns, such as `3b 1`. */
export function choiceOf(turn: Turn, position: Position, openings: readonly Opening[]): string {
  if (isDiscard(turn)) return '';
  const place = openings.findIndex(({ x, y }) => x === turn.x && y === turn.y) + 1;
  const spot = turn.meeple ? freeSpots(position, turn).indexOf(turn.meeple) + 1 : 0;
  return `${place}${letterOf(turn.rotation)} ${spot}`;
}
