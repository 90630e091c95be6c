// The last moves of a solution, as a puzzle of their own that is small enough for a beam search.
import { goalOf, type Puzzle, Walk } from '../puzzle.ts';
import { MOST_CELLS } from './disorder.ts';

export interface Ending {
  puzzle: Puzzle;
  /** How many moves the solution takes over it. */
  length: number;
  /** The whole solution, with these moves in the place of its ending. */
  replacedBy(moved: Uint16Array): Uint16Array;
}

interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const cellsIn = ({ left, right, top, bottom }: Box) => (right - left + 1) * (bottom - top + 1);

function including(box: Box, width: number, cell: number): Box {
  const [column, row] = [cell % width, Math.floor(cell / width)];
  const [left, right] = [Math.min(box.left, column), Math.max(box.right, column)];
  return { left, right, top: Math.min(box.top, row), bottom: Math.max(box.bottom, row) };
}

/** Takes back up to `most` moves from the goal, while the blank stays within a small enough box. */
export function endingOf(whole: Puzzle, solution: Uint16Array, most: number): Ending {
  const { width, height, blank } = whole;
  const walk = new Walk(goalOf(whole));
  const [left, top] = [Math.min(blank % width, width - 2), Math.min(Math.floor(blank / width), height - 2)];
  let box = { left, right: left + 1, top, bottom: top + 1 };
  if (width * height <= MOST_CELLS) box = { left: 0, right: width - 1, top: 0, bottom: height - 1 };
  let kept = solution.length;
  for (; kept > Math.max(0, solution.length - most); kept--) {
    const cell = walk.cells[solution[kept - 1]];
    const wider = including(box, width, cell);
    if (cellsIn(wider) > MOST_CELLS) break;
    box = wider;
    walk.step(cell);
  }
  const size = { width: box.right - box.left + 1, height: box.bottom - box.top + 1 };
  const outer = new Uint16Array(cellsIn(box)).map(
    (_, cell) => (box.top + Math.floor(cell / size.width)) * width + box.left + (cell % size.width),
  );
  return {
    puzzle: { ...size, blank: outer.indexOf(blank), tiles: outer.map((cell) => outer.indexOf(walk.tiles[cell])) },
    length: solution.length - kept,
    replacedBy(moved) {
      const replaced = new Uint16Array(kept + moved.length);
      replaced.set(solution.subarray(0, kept));
      replaced.set(
        moved.map((tile) => outer[tile]),
        kept,
      );
      return replaced;
    },
  };
}
