import { listed } from '../../../core/words.ts';
import type { Point } from '../../rules/layout.ts';
import { cellName, labelNamer } from '../../rules/names.ts';
import type { Dice } from '../model/dice.ts';
import type { Impossibility, Method } from '../model/outcome.ts';
import { type Problem, pointOf } from '../model/problem.ts';
import { findDeadCell } from '../proofs/dead-cell.ts';
import { findShortage } from '../proofs/shortage.ts';
import { Backtracker } from './backtracker.ts';
import { PartialBoard } from './partial-board.ts';
import { Preference } from './preference.ts';
import { createReachTest } from './reach.ts';

const MOST_CELLS_BLAMED = 6;

function describeRules({ layout: { rules, set } }: Problem): string {
  const name = labelNamer(set);
  const kept = [
    'matches every edge',
    rules.border !== null && `has a border of ${name(rules.border)}`,
    rules.apart.length > 0 && 'keeps the spacing rules',
    rules.require.length > 0 && 'uses the required tiles',
    rules.connected !== null && `links all the ${name(rules.connected)} tiles`,
  ];
  return listed(kept.filter((rule) => rule !== false));
}

/** What a search that has tried everything can say. */
export function exhausted(problem: Problem, cells: readonly Point[] = []): Impossibility {
  const where = cells.length > 0 ? ` It failed most often at ${listed(cells.map(cellName))}.` : '';
  return { reason: `A complete search found no layout of these tiles that ${describeRules(problem)}.${where}`, cells };
}

function explain(problem: Problem, { guesses, propagator: { blame, deadCell } }: Backtracker): Impossibility {
  if (guesses === 0 && deadCell > 0) {
    const cell = pointOf(problem, deadCell);
    const reason = `Whichever tiles go in the cells around it, none is left that fits cell ${cellName(cell)}.`;
    return findDeadCell(problem, 4) ?? { reason, cells: [cell] };
  }
  const worst = [...problem.empty].sort((first, second) => blame[second] - blame[first]).slice(0, MOST_CELLS_BLAMED);
  const cells = worst.filter((cell) => blame[cell] * 2 > blame[worst[0]]).map((cell) => pointOf(problem, cell));
  return exhausted(problem, cells);
}

/** Given time, it finds a layout or proves that there is none. */
export function* exactSearch(problem: Problem, dice: Dice): Method {
  const shortage = yield* findShortage(problem);
  if (shortage) return shortage;
  const board = new PartialBoard(problem);
  const backtracker = new Backtracker(board, new Preference(board, dice));
  if (problem.layout.rules.connected !== null) backtracker.isHopeful = createReachTest(backtracker.propagator);
  return (yield* backtracker.fill(problem.empty)) === 'filled' ? board.pieces : explain(problem, backtracker);
}
