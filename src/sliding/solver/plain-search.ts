// One iteration of IDA* with a heuristic that needs no table, so that it serves boards of any size. It goes a tile at a
// time in either metric, and keeps its own stack, so that it can pause at any depth.
import type { Search } from '../../core/search.ts';
import { Crossings } from './crossings.ts';
import type { BoundedSearch } from './ida-star.ts';
import { LinearConflict } from './linear-conflict.ts';
import { isVertical, NO_CELL, neighboursOf, type Puzzle } from './puzzle.ts';

const STEPS_A_CHECKPOINT = 10_000;
const NO_DIRECTION = 4;

function* searchWithin(
  board: LinearConflict | Crossings,
  puzzle: Puzzle,
  length: number,
  most: number,
): Search<never, Uint16Array[]> {
  const isMulti = board instanceof Crossings;
  const neighbours = neighboursOf(puzzle);
  const deepest = isMulti ? length * Math.max(puzzle.width, puzzle.height) : length;
  const moved = new Uint16Array(deepest);
  // For each depth: the way that the blank came, a bit for each way left to try, and the moves still allowed.
  const cameBy = new Uint8Array(deepest + 1).fill(NO_DIRECTION);
  const untried = new Uint8Array(deepest + 1).fill(0b1111);
  const movesLeft = new Int32Array(deepest + 1).fill(length);
  const found: Uint16Array[] = [];
  let depth = 0;

  /** The ways on from a step. A multi-tile move goes straight on at no cost, so only its turns are pruned. */
  function waysOn(direction: number, left: number): number {
    if (!isMulti) return board.value > left ? 0 : 0b1111 ^ (1 << (3 - direction));
    const turns = isVertical(direction) ? 0b0110 : 0b1001;
    return (1 << direction) | (left === 0 || board.valueIfNext(!isVertical(direction)) > left ? 0 : turns);
  }

  function advance(): number {
    let steps = 0;
    while (steps < STEPS_A_CHECKPOINT && depth >= 0 && found.length < most) {
      if (untried[depth] === 0) {
        if (depth > 0) board.step(neighbours[board.blankCell * 4 + 3 - cameBy[depth]]);
        depth--;
        continue;
      }
      const direction = 31 - Math.clz32(untried[depth] & -untried[depth]);
      untried[depth] ^= 1 << direction;
      const cell = neighbours[board.blankCell * 4 + direction];
      if (cell === NO_CELL) continue;
      steps++;
      const left = movesLeft[depth] - (isMulti && direction === cameBy[depth] ? 0 : 1);
      moved[depth++] = board.tiles[cell];
      board.step(cell);
      const isSolved = left === 0 && board.value === 0;
      if (isSolved) found.push(moved.slice(0, depth));
      cameBy[depth] = direction;
      movesLeft[depth] = left;
      untried[depth] = isSolved ? 0 : waysOn(direction, left);
    }
    return steps;
  }

  while (depth >= 0 && found.length < most) yield { steps: advance() };
  return found;
}

export function createPlainSearch(puzzle: Puzzle, isMulti: boolean): BoundedSearch {
  const start = () => (isMulti ? new Crossings(puzzle) : new LinearConflict(puzzle));
  return { estimate: start().value, within: (length, most) => searchWithin(start(), puzzle, length, most) };
}
