// Ever shorter solutions, from beams of growing width. A beam loses most near the goal, where it is also cheapest to
// run, so each solution's second half and last quarter are solved again with wider ones.
import { createRandom, type Random } from '../../../core/random.ts';
import type { Search } from '../../../core/search.ts';
import type { Bounds } from '../deepening.ts';
import type { Puzzle } from '../puzzle.ts';
import { searchBeam } from './beam.ts';
import { widestBeamFor } from './beam-level.ts';
import { MOST_CELLS } from './disorder.ts';
import { endingOf } from './ending.ts';
import { reduce } from './reduction.ts';
import { type SweepStyle, sweep } from './sweeps.ts';

const FIRST_WIDTH = 50;
const GROWTH = 3;
/** A beam keeps four bytes for each board that it has met. */
const MOST_BOARDS = 40_000_000;

const QUICKEST_STYLE: SweepStyle = { power: 2.5, movesAStep: 8, choices: 1, reach: 1 };

const randomStyle = (random: Random): SweepStyle => ({
  power: 2 + random.fraction() * 0.8,
  movesAStep: 3 + random.fraction() * 8,
  choices: 4,
  reach: 0.2 + random.fraction() * 0.8,
});

const shorter = (one: Uint16Array, other: Uint16Array) => (other.length < one.length ? other : one);

/** Solves ever shorter endings of a solution again. Returns whether a wider beam is still possible. */
function* polish(puzzle: Puzzle, draft: Uint16Array, width: number, bounds: Bounds): Search<never, boolean> {
  let solution = draft;
  let most = Infinity;
  let canWiden = false;
  for (const widening of [1, 2, 4]) {
    const ending = endingOf(puzzle, solution, most);
    const widest = Math.min(widestBeamFor(ending.puzzle.tiles.length), MOST_BOARDS / ending.length);
    const walk = yield* searchBeam(ending.puzzle, Math.floor(Math.min(width * widening, widest)), ending.length);
    const moved = yield* reduce(ending.puzzle, walk);
    solution = shorter(solution, ending.replacedBy(moved));
    bounds.offer(solution);
    most = Math.ceil(Math.min(ending.length, moved.length) / 2);
    canWiden ||= width * widening < widest;
  }
  return canWiden;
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
      const walk = yield* sweep(puzzle, round === 0 ? QUICKEST_STYLE : randomStyle(random));
      draft = shorter(draft, yield* reduce(puzzle, walk));
      bounds.offer(draft);
    }
    canWiden = yield* polish(puzzle, draft, width, bounds);
  }
}
