// A beam search: breadth-first, keeping at each depth only the boards that look best.
import type { Search } from '../../../core/search.ts';
import { neighboursOf, type Puzzle, Walk } from '../puzzle.ts';
import { type BeamLevel, createBeamLevel } from './beam-level.ts';

const BOARDS_A_CHECKPOINT = 20_000;
/** A board in a beam takes as long as this many in the optimal search, and steps are counted in those. */
const STEPS_A_BOARD = 2;
/** A beam that has found nothing better for this many moves has stalled. */
const PATIENCE = 50;

/** `history[depth][board]` is the number of the board's parent, above the blank's direction. */
function retrace(puzzle: Puzzle, history: Int32Array[], index: number): Walk {
  const directions = new Uint8Array(history.length);
  for (let depth = history.length - 1, board = index; depth >= 0; depth--) {
    directions[depth] = history[depth][board] & 3;
    board = history[depth][board] >> 2;
  }
  const neighbours = neighboursOf(puzzle);
  const walk = new Walk(puzzle);
  for (const direction of directions) walk.step(neighbours[walk.blankCell * 4 + direction]);
  return walk;
}

function* search(level: BeamLevel, puzzle: Puzzle, width: number, mostMoves: number): Search<never, Walk> {
  const history: Int32Array[] = [];
  let best = { score: 0, index: 0, isGoal: false, depth: 0 };
  level.start(puzzle, width);
  while (!best.isGoal && history.length < Math.min(mostMoves, best.depth + PATIENCE)) {
    const moves = new Int32Array(level.select());
    if (moves.length === 0) break;
    history.push(moves);
    for (let first = 0; first < moves.length; first += BOARDS_A_CHECKPOINT) {
      const end = Math.min(first + BOARDS_A_CHECKPOINT, moves.length);
      level.expand(first, end, moves);
      yield { steps: (end - first) * STEPS_A_BOARD };
    }
    const leader = level.best();
    if (leader.isGoal || leader.score < best.score) best = { ...leader, depth: history.length };
  }
  return retrace(puzzle, history.slice(0, best.depth), best.index);
}

/** Working memory. The compiler serves the first that is made much the best, so all searches use it when it is free. */
let firstLevel: BeamLevel | undefined;
let isFirstFree = true;

/** A walk to the goal, or else to the best board that was met before the beam stalled or made `mostMoves`. */
export function* searchBeam(puzzle: Puzzle, width: number, mostMoves: number): Search<never, Walk> {
  if (!isFirstFree) return yield* search(createBeamLevel(), puzzle, width, mostMoves);
  firstLevel ??= createBeamLevel();
  isFirstFree = false;
  try {
    return yield* search(firstLevel, puzzle, width, mostMoves);
  } finally {
    isFirstFree = true;
  }
}
