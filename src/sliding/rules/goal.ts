// Goals, which boards can reach them, and a uniform choice among those.

import { InputError } from '../../core/errors.ts';
import { type Random, shuffleInPlace } from '../../core/random.ts';
import type { Size } from '../../core/size.ts';
import {
  BLANK,
  blankCell,
  cellsByTile,
  formatBoard,
  formatSize,
  isSamePosition,
  isSameSize,
  type Position,
  range,
  stepsBetween,
} from './position.ts';

/** Where the tiles should end: in order with the blank last or first, in a spiral, or as in any position. */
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

/** The fewest swaps of two cells' contents, the blank's included, that make the goal. */
export function swapsFromGoal({ tiles }: Position, goal: Position): number {
  const homes = cellsByTile(goal.tiles);
  const visited = new Uint8Array(tiles.length);
  let cycles = 0;
  for (let first = 0; first < tiles.length; first++) {
    if (!visited[first]) cycles++;
    for (let cell = first; !visited[cell]; cell = homes[tiles[cell]]) visited[cell] = 1;
  }
  return tiles.length - cycles;
}

export const blankStepsFromGoal = (position: Position, goal: Position): number =>
  stepsBetween(goal.width, blankCell(position), blankCell(goal));

// A move is one swap and one step of the blank, so the sum of the two keeps its parity, and is 0 at the goal.
// That every board with an even sum can be solved is Johnson and Story's theorem (1879).
export const isSolvable = (position: Position, goal: Position): boolean =>
  (swapsFromGoal(position, goal) + blankStepsFromGoal(position, goal)) % 2 === 0;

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
