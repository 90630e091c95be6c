// Goals, which boards can reach them, and a uniform choice among those.

import { InputError } from '../../core/errors.ts';
import { counted } from '../../core/phrases.ts';
import { type Random, shuffleInPlace } from '../../core/random.ts';
import type { Size } from '../../core/size.ts';
import { canReach, reachableHomes } from './homes.ts';
import {
  ANY,
  BLANK,
  cellsByTile,
  cellsOfEachTile,
  findTileFault,
  formatBoard,
  formatSize,
  isPermutation,
  isSamePosition,
  isSameSize,
  type Position,
  range,
} from './position.ts';

/**
 * Where the tiles should end: in order with the blank last or first, in a spiral, or as in any position. That may repeat
 * numbers, and have `?` for any tile or the blank.
 */
export type Goal = 'blank-last' | 'blank-first' | 'snail' | Position;

/** The goals that have a name. */
export const GOAL_NAMES: readonly Extract<Goal, string>[] = Object.freeze(['blank-last', 'blank-first', 'snail']);

/** Numbers wind clockwise from the top left, and the blank ends the spiral. */
function snailTiles({ width, height }: Size): number[] {
  const tiles = new Array<number>(width * height).fill(BLANK);
  let [column, row, right, down] = [0, 0, 1, 0];
  const isOpen = (x: number, y: number) => x >= 0 && x < width && tiles[y * width + x] === BLANK;
  for (let tile = 1; tile < tiles.length; tile++) {
    tiles[row * width + column] = tile;
    if (!isOpen(column + right, row + down)) [right, down] = [-down, right];
    column += right;
    row += down;
  }
  return tiles;
}

/** The solved board of a size, by default for `blank-last`. A goal that is a position must be of that size. */
export function goalPosition(goal: Goal | undefined, { width, height }: Size): Position {
  const cells = width * height;
  const size = { width, height };
  if (goal === undefined || goal === 'blank-last')
    return { width, height, tiles: range(cells).map((at) => (at + 1) % cells) };
  if (goal === 'blank-first') return { width, height, tiles: range(cells) };
  if (goal === 'snail') return { width, height, tiles: snailTiles(size) };
  if (isSameSize(goal, size)) return goal;
  throw new InputError(`The goal is ${formatSize(goal)} but the board is ${formatSize(size)}. Make them one size.`);
}

/** Writes a goal as `parseGoal` reads it: by its name if it has one, or else as a board. */
export function formatGoal(goal: Goal): string {
  if (typeof goal === 'string') return goal;
  const name = GOAL_NAMES.find((candidate) => isSamePosition(goal, goalPosition(candidate, goal)));
  return name ?? formatBoard(goal);
}

/** Whether tiles have a choice of homes: the goal repeats a number, or has `?`. */
export const isLoose = (goal: Goal | undefined): boolean => typeof goal === 'object' && !isPermutation(goal.tiles);

export const meetsGoal = ({ tiles }: Position, goal: Position): boolean =>
  goal.tiles.every((tile, cell) => tile === ANY || tile === tiles[cell]);

/** Why a board's tiles are not those that a goal of its size needs, if they are not. */
export function findMismatch(position: Position, goal: Position): string | undefined {
  if (!isLoose(goal)) return findTileFault(position.tiles)?.message;
  const held = cellsOfEachTile(position);
  for (const [tile, { length: wanted }] of cellsOfEachTile(goal)) {
    const count = held.get(tile)?.length ?? 0;
    if (tile === ANY || count >= wanted) continue;
    const has = count === 0 ? 'none' : `only ${count}`;
    return `The goal has ${counted(wanted, 'tile')} numbered ${tile}, but the board has ${has}. Give them the same tiles.`;
  }
  return undefined;
}

/** The goal as a position, refused unless it has this board's size and tiles. */
export function goalOfBoard(goal: Goal | undefined, position: Position): Position {
  const target = goalPosition(goal, position);
  const mismatch = findMismatch(position, target);
  if (mismatch) throw new InputError(mismatch);
  return target;
}

/** A board that meets the goal. Each `?` gets one of `tiles` that the goal does not use, in order, and the blank last. */
export function filledGoal(goal: Position, tiles: readonly number[] = range(goal.tiles.length)): Position {
  if (!goal.tiles.includes(ANY)) return goal;
  const named = cellsOfEachTile(goal);
  const spare = tiles.filter((tile) => named.get(tile)?.pop() === undefined).sort((one, other) => other - one);
  const blank = spare.at(-1) === BLANK ? goal.tiles.lastIndexOf(ANY) : undefined;
  if (blank !== undefined) spare.pop();
  const fill = (tile: number, cell: number) => (cell === blank ? BLANK : tile === ANY ? (spare.pop() as number) : tile);
  return { ...goal, tiles: goal.tiles.map(fill) };
}

export function isSolvable(position: Position, goal: Position): boolean {
  if (!isLoose(goal)) {
    const homes = cellsByTile(goal.tiles);
    return canReach(
      position,
      position.tiles.map((tile) => homes[tile]),
    );
  }
  // Two equal tiles can swap homes, which changes the parity.
  return new Set(position.tiles).size < position.tiles.length || reachableHomes(position, goal) !== undefined;
}

/** The position itself, or with its first two tiles swapped. That pairs solvable and unsolvable boards one to one. */
export function madeSolvable(position: Position, goal: Position): Position {
  if (isSolvable(position, goal)) return position;
  const [first, second] = [0, 1, 2].filter((cell) => position.tiles[cell] !== BLANK);
  const { tiles } = position;
  return { ...position, tiles: tiles.with(first, tiles[second]).with(second, tiles[first]) };
}

export function checkCanShuffle(goal: Position): void {
  if (goal.tiles.every((tile) => tile === ANY))
    throw new InputError('Every board meets this goal, so none is shuffled. Name a tile in the goal.');
}

/** Any solvable position that is not solved, each as likely as the next. `from` has the tiles, if `?` hides some. */
export function randomPosition(goal: Position, random: Random, from?: Position): Position {
  checkCanShuffle(goal);
  for (;;) {
    const tiles = [...filledGoal(goal, from?.tiles).tiles];
    shuffleInPlace(tiles, random);
    const position = madeSolvable({ ...goal, tiles }, goal);
    if (!meetsGoal(position, goal)) return position;
  }
}
