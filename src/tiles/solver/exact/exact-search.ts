// The exact search: a proof by matching, then backtracking with constraint propagation. It keeps every rule and is
// complete, so when it finds no layout there is none.
import { listed } from '../../../core/phrases.ts';
import type { Point } from '../../rules/layout.ts';
import { cellName } from '../../rules/names.ts';
import { constraintsOf } from '../constraints/constraints.ts';
import type { Impossibility, Listing, Method, Xorshift } from '../model/method.ts';
import { type Problem, pointOf } from '../model/problem.ts';
import { findDeadCell, refuteByMatching } from '../proofs/matching.ts';
import { Backtracker, type ValueOrder } from './backtracker.ts';
import { PartialBoard } from './partial-board.ts';
import { WeightedOrder } from './value-order.ts';

const MOST_CELLS_BLAMED = 6;

/** The reason that a complete search gives. */
export function exhausted(problem: Problem, cells: readonly Point[] = []): Impossibility {
  const where = cells.length > 0 ? ` It failed most often at ${listed(cells.map(cellName))}.` : '';
  const rules = listed(constraintsOf(problem).flatMap(({ phrase }) => phrase ?? []));
  return { reason: `A complete search found no layout of these tiles that ${rules}.${where}`, cells };
}

function explain(problem: Problem, { guesses, propagator: { failures, wipedOut } }: Backtracker): Impossibility {
  if (guesses === 0 && wipedOut > 0) {
    const cell = pointOf(problem, wipedOut);
    const reason = `Whichever tiles go in the cells around it, none is left that fits cell ${cellName(cell)}.`;
    return findDeadCell(problem, 4) ?? { reason, cells: [cell] };
  }
  const worst = [...problem.empty]
    .sort((first, second) => failures[second] - failures[first])
    .slice(0, MOST_CELLS_BLAMED);
  const cells = worst.filter((cell) => failures[cell] * 2 > failures[worst[0]]).map((cell) => pointOf(problem, cell));
  return exhausted(problem, cells);
}

function createBacktracker(board: PartialBoard, valueOrder?: ValueOrder): Backtracker {
  const backtracker = new Backtracker(board, valueOrder);
  backtracker.tests = constraintsOf(board.problem).flatMap((rule) => rule.createTest?.(backtracker.propagator) ?? []);
  return backtracker;
}

export function* exactListing(problem: Problem): Listing {
  if (!(yield* refuteByMatching(problem))) yield* createBacktracker(new PartialBoard(problem)).list();
}

/** Given time, it finds a layout or proves that there is none. */
export function* exactSearch(problem: Problem, random: Xorshift): Method {
  const proof = yield* refuteByMatching(problem);
  if (proof) return proof;
  const board = new PartialBoard(problem);
  const backtracker = createBacktracker(board, new WeightedOrder(board, random));
  return (yield* backtracker.fill(problem.empty)) === 'filled' ? board.pieces : explain(problem, backtracker);
}
