// The exact search: a proof by matching, then backtracking with constraint propagation. It keeps every rule and is
// complete, so when it finds no layout there is none.
import { listed } from '../../../core/phrases.ts';
import type { Point } from '../../rules/layout.ts';
import { cellName, labelNamer } from '../../rules/names.ts';
import type { Impossibility, Method, Xorshift } from '../model/method.ts';
import { OUTSIDE, type Problem, pointOf } from '../model/problem.ts';
import { findDeadCell, refuteByMatching } from '../proofs/matching.ts';
import { Backtracker, ValueOrder } from './backtracker.ts';
import { PartialBoard } from './partial-board.ts';
import type { Propagator } from './propagator.ts';
import { NO_DOMAIN } from './propagator.ts';

const ALL_SIDES = 15;
/** Beside a cell's four bits for the sides that may link: it is sure to be in the network. */
const MEMBER = 16;

function possibleLinks({ board, domains }: Propagator, cell: number): number {
  const { links } = board.problem;
  const piece = board.pieces[cell];
  if (piece === OUTSIDE) return 0;
  if (piece >= 0) return links[piece] && links[piece] | MEMBER;
  if (domains.sizes[cell] === NO_DOMAIN) return ALL_SIDES;
  let sides = 0;
  let member = MEMBER;
  for (let at = domains.starts[cell], end = at + domains.sizes[cell]; at < end; at++) {
    sides |= links[domains.pieces[at]];
    if (links[domains.pieces[at]] === 0) member = 0;
  }
  return sides | member;
}

/**
 * Makes a test that the tiles with the connected label can still become one network. It flood-fills from one member
 * through every link that some piece of a domain offers. That is the most that the network could become, so it fails if
 * it misses a member, or has too few empty cells for the required tiles that must join it.
 */
function createConnectivityTest(propagator: Propagator): () => boolean {
  const { board } = propagator;
  const { around, links, least, given } = board.problem;
  const offers = new Uint8Array(given.length);
  const linkedTypes = [...least.keys()].filter((type) => least[type] > 0 && links[type * 4] !== 0);
  return () => {
    let members = 0;
    let first = 0;
    for (let cell = 0; cell < offers.length; cell++) {
      offers[cell] = possibleLinks(propagator, cell);
      if (offers[cell] & MEMBER && members++ === 0) first = cell;
    }
    propagator.work += 8 * offers.length;
    if (members === 0) return true;

    let owed = linkedTypes.reduce((total, type) => total + Math.max(0, least[type] - board.used[type]), 0);
    // Each entry has a cell and its offers, which are cleared so that it is reached only once.
    const reached = [first * 32 + offers[first]];
    offers[first] = 0;
    for (const entry of reached) {
      const cell = entry >> 5;
      if (entry & MEMBER) members--;
      if (board.pieces[cell] < 0) owed--;
      for (let side = 0; side < 4; side++) {
        const other = cell + around[side];
        if (!((entry >> side) & (offers[other] >> (side ^ 2)) & 1)) continue;
        reached.push(other * 32 + offers[other]);
        offers[other] = 0;
      }
    }
    return members === 0 && owed <= 0;
  };
}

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

/** The reason that a complete search gives. */
export function exhausted(problem: Problem, cells: readonly Point[] = []): Impossibility {
  const where = cells.length > 0 ? ` It failed most often at ${listed(cells.map(cellName))}.` : '';
  return { reason: `A complete search found no layout of these tiles that ${describeRules(problem)}.${where}`, cells };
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

/** Given time, it finds a layout or proves that there is none. */
export function* exactSearch(problem: Problem, random: Xorshift): Method {
  const proof = yield* refuteByMatching(problem);
  if (proof) return proof;
  const board = new PartialBoard(problem);
  const backtracker = new Backtracker(board, new ValueOrder(board, random));
  if (problem.layout.rules.connected !== null) backtracker.isFeasible = createConnectivityTest(backtracker.propagator);
  return (yield* backtracker.fill(problem.empty)) === 'filled' ? board.pieces : explain(problem, backtracker);
}
