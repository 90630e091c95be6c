// An anytime search for shorter solutions: beam searches of growing width, after sweeps on boards too large for a beam.
// A beam wastes most moves near the goal, where it is also cheapest to run, so each solution's second half and last
// quarter are solved again with wider beams. A new suffix is kept only if it is shorter.
import { createRandom, type Random } from '../../../core/random.ts';
import type { Search } from '../../../core/search.ts';
import type { Bounds } from '../ida-star.ts';
import { goalOf, type Puzzle, Walk } from '../puzzle.ts';
import { searchBeam, widestBeamFor } from './beam.ts';
import { MOST_CELLS } from './evaluation.ts';
import { reduce } from './reduction.ts';
import { type SweepSettings, sweep } from './sweeps.ts';

/** The last moves of a solution, as a puzzle of their own that is small enough for a beam search. */
interface Suffix {
  puzzle: Puzzle;
  /** How many moves the solution takes over it. */
  length: number;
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
  const [column, row] = [cell % width, Math.floor(cell / width)];
  const [left, right] = [Math.min(box.left, column), Math.max(box.right, column)];
  return { left, right, top: Math.min(box.top, row), bottom: Math.max(box.bottom, row) };
}

/** Takes back up to `most` moves from the goal, while the blank stays within a small enough box. */
function suffixOf(whole: Puzzle, solution: Uint16Array, most: number): Suffix {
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

const FIRST_WIDTH = 50;
const GROWTH = 3;
/** A beam keeps four bytes for each board that it has met. */
const MOST_BOARDS = 40_000_000;

const FASTEST_SWEEPS: SweepSettings = { power: 2.5, movesAStep: 8, choices: 1, reach: 1 };

const randomSettings = (random: Random): SweepSettings => ({
  power: 2 + random.fraction() * 0.8,
  movesAStep: 3 + random.fraction() * 8,
  choices: 4,
  reach: 0.2 + random.fraction() * 0.8,
});

const shorter = (one: Uint16Array, other: Uint16Array) => (other.length < one.length ? other : one);

/** Solves a solution's last moves again, three times. Returns whether a wider beam is still possible. */
function* shortenSuffixes(puzzle: Puzzle, draft: Uint16Array, width: number, bounds: Bounds): Search<never, boolean> {
  let solution = draft;
  let most = Infinity;
  let canWiden = false;
  for (const widening of [1, 2, 4]) {
    const suffix = suffixOf(puzzle, solution, most);
    const widest = Math.min(widestBeamFor(suffix.puzzle.tiles.length), MOST_BOARDS / suffix.length);
    const walk = yield* searchBeam(suffix.puzzle, Math.floor(Math.min(width * widening, widest)), suffix.length);
    const moved = yield* reduce(suffix.puzzle, walk);
    solution = shorter(solution, suffix.replacedBy(moved));
    bounds.offer(solution);
    most = Math.ceil(Math.min(suffix.length, moved.length) / 2);
    canWiden ||= width * widening < widest;
  }
  return canWiden;
}

/** One round of narrow beams, which takes a few milliseconds on a small board. */
export function* improveOnce(puzzle: Puzzle, bounds: Bounds): Search<never> {
  if (bounds.best) yield* shortenSuffixes(puzzle, bounds.best, FIRST_WIDTH * GROWTH, bounds);
}

/** Improves on a first solution. It ends only where the widest beams have run and there is nothing else to try. */
export function* improve(puzzle: Puzzle, first: Uint16Array, bounds: Bounds): Search<never> {
  // Beams stall on long thin boards.
  const needsSweeps = puzzle.tiles.length > MOST_CELLS || puzzle.height > 12;
  const random = createRandom(0);
  let draft = first;
  for (
    let round = 0, width = FIRST_WIDTH, canWiden = true;
    canWiden || puzzle.tiles.length > MOST_CELLS;
    round++, width *= GROWTH
  ) {
    // Sweeps get about as long as the beams do.
    const tries = needsSweeps ? Math.ceil((Math.min(width, 2 ** 15) * 200) / first.length ** (4 / 3)) : 0;
    for (let left = tries; left > 0; left--) {
      const walk = yield* sweep(puzzle, round === 0 ? FASTEST_SWEEPS : randomSettings(random));
      draft = shorter(draft, yield* reduce(puzzle, walk));
      bounds.offer(draft);
    }
    canWiden = yield* shortenSuffixes(puzzle, draft, width, bounds);
  }
}
