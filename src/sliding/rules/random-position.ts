import { type Random, shuffleInPlace } from '../../core/random.ts';
import { isSolvable } from './goal.ts';
import { BLANK, isSamePosition, type Position } from './position.ts';

/** The position itself, or with its first two tiles swapped. That pairs solvable and unsolvable boards one to one. */
export function madeSolvable(position: Position, goal: Position): Position {
  if (isSolvable(position, goal)) return position;
  const [first, second] = [0, 1, 2].filter((cell) => position.tiles[cell] !== BLANK);
  const { tiles } = position;
  return { ...position, tiles: tiles.with(first, tiles[second]).with(second, tiles[first]) };
}

/** Any solvable position but the goal, each as likely as the next. */
export function randomPosition(goal: Position, random: Random): Position {
  for (;;) {
    const tiles = [...goal.tiles];
    shuffleInPlace(tiles, random);
    const position = madeSolvable({ ...goal, tiles }, goal);
    if (!isSamePosition(position, goal)) return position;
  }
}
