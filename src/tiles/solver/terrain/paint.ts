// For unlimited tiles: fills the board a block at a time by exact search, so that time grows only with the area.
// A block that can't be filled takes up more and more of the tiles around it, so there is no dead end.
import type { Search } from '../../../core/search.ts';
import { Backtracker } from '../exact/backtracker.ts';
import { PartialBoard } from '../exact/partial-board.ts';
import { Preference } from '../exact/preference.ts';
import type { Dice } from '../model/dice.ts';
import { EMPTY, type Problem, pointOf, toProblem } from '../model/problem.ts';
import { buildBridges } from './bridges.ts';
import { planTerrain } from './terrain.ts';

const BLOCK = 16;
/** Cells beyond a block are filled with it and then cleared, to be sure that what it leaves can be carried on. */
const LOOK_AHEAD = 2;
const FIRST_PATIENCE = 200;

/** The cells that were empty at first, in a square and `margin` cells around it. */
function cellsNear({ layout, given, stride }: Problem, left: number, top: number, margin: number): number[] {
  const cells: number[] = [];
  const beyond = BLOCK + LOOK_AHEAD + margin;
  for (let y = Math.max(0, top - margin); y < Math.min(layout.height, top + beyond); y++) {
    for (let x = Math.max(0, left - margin); x < Math.min(layout.width, left + beyond); x++) {
      if (given[(y + 1) * stride + x + 1] === EMPTY) cells.push((y + 1) * stride + x + 1);
    }
  }
  return cells;
}

function* paintBlock(backtracker: Backtracker, left: number, top: number): Search<number, boolean> {
  const { board } = backtracker.propagator;
  const { problem } = board;
  for (let margin = 0, patience = FIRST_PATIENCE; ; margin = Math.min(2 * margin + 2, 1024), patience *= 2) {
    const region = cellsNear(problem, left, top, margin);
    for (const cell of region) if (board.pieces[cell] !== EMPTY) board.lift(cell);
    const outcome = yield* backtracker.fill(region, patience);
    if (outcome === 'exhausted' && region.length === problem.empty.length) return false;
    if (outcome !== 'filled') continue;
    for (const cell of region) {
      const [x, y] = pointOf(problem, cell);
      if (y >= top + BLOCK || (y >= top && x >= left + BLOCK)) board.lift(cell);
    }
    return true;
  }
}

/** A full board that keeps every rule but two, which are about the whole: required tiles and, at times, one network. */
export function* paint(whole: Problem, dice: Dice): Search<number, Int16Array | undefined> {
  const problem = toProblem(whole.layout, whole.barred);
  problem.least.fill(0);
  const board = new PartialBoard(problem);
  const terrain = planTerrain(problem, dice);
  const backtracker = new Backtracker(board, new Preference(board, dice, terrain));
  for (let top = 0; top < problem.layout.height; top += BLOCK) {
    for (let left = 0; left < problem.layout.width; left += BLOCK) {
      const block = paintBlock(backtracker, left, top);
      let next = block.next();
      for (; !next.done; next = block.next()) {
        yield { steps: next.value.steps, progress: problem.free.length - board.usedInAll };
      }
      if (!next.value) return undefined;
    }
  }
  if (terrain && problem.layout.rules.connected !== null) yield* buildBridges(backtracker);
  return board.pieces;
}
