// From the piece in each cell to a board: its numbers, its doubts, and its parity.
import type { Size } from '../../../core/size.ts';
import { isSolvable } from '../../rules/goal.ts';
import { reachableHomes } from '../../rules/homes.ts';
import { BLANK, type Position, range } from '../../rules/position.ts';
import type { Matching } from './matching.ts';

/** The board that a picture shows. */
export interface BoardReading {
  position: Position;
  /** The whole picture's tiles. Its blank is the piece that is missing. */
  goal: Position;
  /** If not, and no tile is in doubt, the puzzle itself can't be solved. */
  solvable: boolean;
  /** The tiles that may have been misread; 0 is the blank. */
  doubtful: number[];
  /** Groups of tiles that look the same, such as those of a plain sky. Each tile may be any other of its group. */
  alike: number[][];
}

/** Cells whose swap has a margin under these are in doubt, or can't be told apart at all. */
const MARGIN = { doubt: 0.7, tie: 0.1 };
/** Pieces look alike if no box of them differs by more than this many levels of a colour. */
const ALIKE_LEVELS = 8;

/** Each item joins the first group that it is like all through. Groups of one are dropped. */
function groupsOf(items: number[], areAlike: (one: number, other: number) => boolean): number[][] {
  const groups: number[][] = [];
  for (const item of items) {
    if (!groups.find((group) => group.every((other) => areAlike(item, other)))?.push(item)) groups.push([item]);
  }
  return groups.filter(({ length }) => length > 1);
}

/** The same board, with one number for each group of tiles. */
export function withGroupsMerged(position: Position, groups: readonly (readonly number[])[]): Position {
  return {
    ...position,
    tiles: position.tiles.map((tile) => groups.find((group) => group.includes(tile))?.[0] ?? tile),
  };
}

/** `poor` are the cells that match their pieces badly. */
export function boardOfMatching(
  { pieces, blank, margin }: Matching,
  whole: Float64Array[],
  poor: number[],
  { width, height }: Size,
  given?: Position,
): BoardReading {
  const cells = range(pieces.length);
  const inOrder = cells.map((piece) => (piece === pieces[blank] ? BLANK : piece < pieces[blank] ? piece + 1 : piece));
  const goal = given ?? { width, height, tiles: inOrder };
  const read = { width, height, tiles: pieces.map((piece) => goal.tiles[piece]) };
  const tilesIn = (group: number[]) => group.map((cell) => read.tiles[cell]).sort((one, other) => one - other);
  const lookAlike = (one: number, other: number) =>
    one !== blank &&
    other !== blank &&
    whole[pieces[one]].every((value, at) => Math.abs(value - whole[pieces[other]][at]) <= ALIKE_LEVELS);
  const inTileOrder = cells.toSorted((one, other) => read.tiles[one] - read.tiles[other]);
  const alike = groupsOf(inTileOrder, lookAlike);
  const areGrouped = (one: number, other: number) =>
    alike.some((group) => group.includes(one) && group.includes(other));
  const swaps = cells
    .flatMap((one) => range(one).map((other) => ({ one, other, margin: margin(one, other) })))
    .filter((swap) => swap.margin < MARGIN.doubt || areGrouped(swap.one, swap.other))
    .sort((first, second) => first.margin - second.margin);
  const doubted = swaps.flatMap(({ one, other }) => (areGrouped(one, other) ? [] : [one, other]));

  // Tiles that can't be told apart take the nearest homes that can be reached.
  const ties = groupsOf(inTileOrder, (one, other) => areGrouped(one, other) && margin(one, other) < MARGIN.tie).map(
    tilesIn,
  );
  const homes = reachableHomes(withGroupsMerged(read, ties), withGroupsMerged(goal, ties));
  // Failing that, a puzzle is far more often misread than unsolvable.
  const swapped = swaps.map(({ one, other }) => ({
    ...read,
    tiles: read.tiles.with(one, read.tiles[other]).with(other, read.tiles[one]),
  }));
  const position = homes
    ? { ...read, tiles: homes.map((home) => goal.tiles[home]) }
    : swapped.find((board) => isSolvable(board, goal));
  const doubtful = [...new Set([...doubted, ...poor])].map((cell) => (position ?? read).tiles[cell]);
  return {
    position: position ?? read,
    goal,
    solvable: position !== undefined,
    doubtful: doubtful.sort((one, other) => one - other),
    alike: alike.map(tilesIn),
  };
}
