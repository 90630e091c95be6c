// The learning search: the problem as a formula, and a SAT solver on it. It keeps every rule and is complete. It is
// slow to start, but where the dead ends of a tight problem have common causes, it meets each cause only once.
import type { Search } from '../../../core/search.ts';
import { constraintsOf } from '../constraints/constraints.ts';
import { exhausted } from '../exact/exact-search.ts';
import { PartialBoard } from '../exact/partial-board.ts';
import type { Listing, Method, Xorshift } from '../model/method.ts';
import { type Problem, sum } from '../model/problem.ts';
import { Encoding } from './encoding.ts';
import { SatSolver } from './sat-solver.ts';

/** With more pairs of a cell and a piece, the formula would take too much memory. */
const MOST_PLACINGS = 100_000;
const STEPS_PER_PLACING = 100;

export const isTooLargeToLearn = ({ empty, turns }: Problem): boolean => empty.length * sum(turns) > MOST_PLACINGS;

function* encode(problem: Problem): Search<never, Encoding> {
  const board = new PartialBoard(problem);
  const encoding = new Encoding(problem);
  for (const cell of problem.empty) {
    encoding.addCell(cell, board.piecesFor(cell));
    yield { steps: STEPS_PER_PLACING * board.allPieces.length };
  }
  for (const constraint of constraintsOf(problem)) {
    constraint.encode?.(encoding);
    yield { steps: 10 * encoding.formula.variableCount };
  }
  return encoding;
}

export function* learningSearch(problem: Problem, random: Xorshift): Method {
  const encoding = yield* encode(problem);
  const values = yield* new SatSolver(encoding.formula, random).solve();
  return values ? encoding.decode(values) : exhausted(problem);
}

/** Each layout that it finds is ruled out by a clause, until none is left. */
export function* learningListing(problem: Problem, random: Xorshift): Listing {
  const encoding = yield* encode(problem);
  const solver = new SatSolver(encoding.formula, random);
  for (let values = yield* solver.solve(); values; values = yield* solver.solve()) {
    const board = encoding.decode(values);
    solver.add(encoding.otherThan(board));
    yield { steps: 10 * encoding.formula.variableCount, progress: board };
  }
}
