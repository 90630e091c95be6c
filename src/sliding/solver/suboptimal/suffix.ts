// Cuts the end off a solution, so that it can be solved again. Its moves may all lie in a small part of the board.
import { goalOf, type Puzzle, Walk } from '../puzzle.ts';

/** The last moves of a solution, as a puzzle of their own. */
export interface Suffix {
  puzzle: Puzzle;
  moved: Uint16Array;
  /** The whole solution, with these moves in the place of its suffix. */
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
  const column = cell % width;
  const row = Math.floor(cell / width);
  if (column >= box.left && column <= box.right && row >= box.top && row <= box.bottom) return box;
  const [left, right] = [Math.min(box.left, column), Math.max(box.right, column)];
  return { left, right, top: Math.min(box.top, row), bottom: Math.max(box.bottom, row) };
}

/** Takes back up to `most` moves from the goal, while the blank stays within a box of `mostCells`. */
export function suffixOf(whole: Puzzle, solution: Uint16Array, most: number, mostCells: number): Suffix {
  const { width, height, blank } = whole;
  if (most >= solution.length && width * height <= mostCells) {
    return { puzzle: whole, moved: solution, replacedBy: (moved) => moved };
  }
  const walk = new Walk(goalOf(whole));
  const [left, top] = [Math.min(blank % width, width - 2), Math.min(Math.floor(blank / width), height - 2)];
  let box = { left, right: left + 1, top, bottom: top + 1 };
  if (width * height <= mostCells) box = { left: 0, right: width - 1, top: 0, bottom: height - 1 };
  let kept = solution.length;
  for (; kept > Math.max(0, solution.length - most); kept--) {
    const cell = walk.cells[solution[kept - 1]];
    const wider = including(box, width, cell);
    if (cellsIn(wider) > mostCells) break;
    box = wider;
    walk.step(cell);
  }
  const size = { width: box.right - box.left + 1, height: box.bottom - box.top + 1 };
  const outer = new Uint16Array(cellsIn(box)).map(
    (_, cell) => (box.top + Math.floor(cell / size.width)) * width + box.left + (cell % size.width),
  );
  const inner = (cell: number) => (Math.floor(cell / width) - box.top) * size.width + (cell % width) - box.left;
  return {
    puzzle: { ...size, blank: inner(blank), tiles: outer.map((cell) => inner(walk.tiles[cell])) },
    moved: solution.subarray(kept).map(inner),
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
