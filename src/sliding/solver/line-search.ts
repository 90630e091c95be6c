// The optimal search for boards that are too large for tables.
import type { Search } from '../../core/search.ts';
import type { DepthSearch } from './deepening.ts';
import { LineEstimate } from './line-estimate.ts';
import { NO_CELL, neighboursOf, type Puzzle } from './puzzle.ts';

const STEPS_A_CHECKPOINT = 10_000;

function* searchWithin(puzzle: Puzzle, length: number): Search<never, Uint16Array | undefined> {
  const board = new LineEstimate(puzzle);
  const neighbours = neighboursOf(puzzle);
  const moved = new Uint16Array(length);
  const blankCells = new Uint16Array(length + 1).fill(board.blankCell);
  const directionsTried = new Uint8Array(length + 1);
  let depth = 0;
  let steps = 0;

  function advance(): void {
    for (steps = 0; steps < STEPS_A_CHECKPOINT && depth >= 0 && depth < length; ) {
      const from = blankCells[depth];
      if (directionsTried[depth] === 4) {
        if (--depth >= 0) board.step(blankCells[depth]);
        continue;
      }
      const cell = neighbours[from * 4 + directionsTried[depth]++];
      if (cell === NO_CELL || (depth > 0 && cell === blankCells[depth - 1])) continue;
      steps++;
      moved[depth] = board.tiles[cell];
      board.step(cell);
      depth++;
      blankCells[depth] = cell;
      directionsTried[depth] = board.value > length - depth ? 4 : 0;
      if (depth === length && board.value > 0) board.step(blankCells[--depth]);
    }
  }

  while (depth >= 0 && depth < length) {
    advance();
    yield { steps };
  }
  return depth === length ? moved : undefined;
}

export const createLineSearch = (puzzle: Puzzle): DepthSearch => ({
  estimate: new LineEstimate(puzzle).value,
  within: (length) => searchWithin(puzzle, length),
});
