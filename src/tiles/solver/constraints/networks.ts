// The rules about the whole board: one network of the tiles with a label, and a path between two cells. A search tests
// both by a flood fill through every link that is still possible, since that is the most that a network can become.
import type { Path } from '../../rules/layout.ts';
import { linkLabels } from '../../rules/matching.ts';
import { cellName, labelNamer } from '../../rules/names.ts';
import { NO_DOMAIN, type Propagator } from '../exact/propagator.ts';
import type { Encoding } from '../learning/encoding.ts';
import { FALSE, not, TRUE } from '../learning/formula.ts';
import { beside, cellAt, EMPTY, OUTSIDE, type Problem, sidesWith } from '../model/problem.ts';
import { tooManyEnds } from '../proofs/counting.ts';
import type { Constraint } from './constraints.ts';

const ALL_SIDES = 15;
/** Beside a cell's four bits for the sides that may link: it is sure to be in the network. */
const MEMBER = 16;

function possibleLinks({ board, domains }: Propagator, links: Uint8Array, cell: number): number {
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

/** The cells that can be reached from one, by the sides that each cell `offers`. They get 1 in `isReached`. */
function flood(problem: Problem, offers: Uint8Array, first: number, isReached: Uint8Array): number[] {
  const reached = [first];
  isReached.fill(0)[first] = 1;
  for (const cell of reached) {
    for (let side = 0; side < 4; side++) {
      const other = beside(problem, cell, side);
      if (isReached[other] || !((offers[cell] >> side) & (offers[other] >> (side ^ 2)) & 1)) continue;
      isReached[other] = 1;
      reached.push(other);
    }
  }
  return reached;
}

/**
 * The test fails if the flood from one member misses another, or has too few empty cells for the required tiles that
 * must join it. With `ends`, those are the only members.
 */
function createTest(propagator: Propagator, links: Uint8Array, ends?: number[]): () => boolean {
  const { board } = propagator;
  const { problem } = board;
  const { least, given } = problem;
  const offers = new Uint8Array(given.length);
  const isReached = new Uint8Array(given.length);
  const required = ends ? [] : [...least.keys()].filter((type) => least[type] > 0 && links[type * 4] !== 0);
  return () => {
    const members = ends ?? [];
    for (let cell = 0; cell < offers.length; cell++) {
      offers[cell] = possibleLinks(propagator, links, cell);
      if (!ends && offers[cell] & MEMBER) members.push(cell);
    }
    propagator.work += 8 * offers.length;
    if (members.length === 0) return true;
    let owed = required.reduce((total, type) => total + Math.max(0, least[type] - board.used[type]), 0);
    for (const cell of flood(problem, offers, members[0], isReached)) if (board.pieces[cell] === EMPTY) owed--;
    return owed <= 0 && members.every((cell) => isReached[cell]);
  };
}

/** By `cell * 4 + side`, the literal that says that the cell offers a link there. */
function encodeLinks(problem: Problem, encoding: Encoding, names: Set<string>): Int32Array {
  const { given, labels, edges } = problem;
  return Int32Array.from({ length: given.length * 4 }, (_, at) => {
    const [cell, side] = [at >> 2, at & 3];
    if (given[cell] === OUTSIDE) return FALSE;
    if (given[cell] !== EMPTY) return names.has(labels[edges[given[cell] * 4 + side]]) ? TRUE : FALSE;
    const literals = [...encoding.labelsAt(cell, side)].filter(([label]) => names.has(labels[label]));
    return encoding.formula.anyOf(literals.map(([, literal]) => literal));
  });
}

/**
 * There are far too many cuts to write out, so each is added when it is first broken: if the flood from one member
 * misses another, then one of them is no member after all, or some link out of the flood is open.
 */
function encodeCuts(problem: Problem, { formula }: Encoding, links: Int32Array, members: Map<number, number>): void {
  const offers = new Uint8Array(problem.given.length);
  const isReached = new Uint8Array(offers.length);
  const candidates = [...members].filter(([, literal]) => literal !== FALSE);
  const cutAround = (first: number, values: Int8Array) => {
    const cut = new Set<number>();
    for (const cell of flood(problem, offers, first, isReached)) {
      for (let side = 0; side < 4; side++) {
        const other = beside(problem, cell, side);
        const [near, far] = [links[cell * 4 + side], links[other * 4 + (side ^ 2)]];
        if (!isReached[other]) cut.add(far === FALSE || values[near] >= 0 ? far : near);
      }
    }
    return cut;
  };
  formula.addCheck(offers.length * 2, (values) => {
    const sure = candidates.filter(([, literal]) => values[literal] > 0);
    if (sure.length < 2) return undefined;
    offers.fill(0);
    for (let at = 0; at < links.length; at++) if (values[links[at]] >= 0) offers[at >> 2] |= 1 << (at & 3);
    flood(problem, offers, sure[0][0], isReached);
    const missed = sure.find(([cell]) => !isReached[cell]);
    if (!missed) return undefined;
    const [one, other] = [sure[0], missed].map(([cell]) => cutAround(cell, values));
    return [...(one.size < other.size ? one : other), not(sure[0][1]), not(missed[1])];
  });
}

export function connectedRule(problem: Problem, label: string): Constraint {
  const { set } = problem.layout;
  return {
    phrase: `links all the ${labelNamer(set)(label)} tiles`,
    notKeptBy: ['scan', 'sweep'],
    refute: () => tooManyEnds(problem, label),
    createTest: (propagator) => createTest(propagator, problem.links),
    encode(encoding) {
      const links = encodeLinks(problem, encoding, linkLabels(set, label));
      const memberAt = (cell: number) => encoding.formula.anyOf([...links.subarray(cell * 4, cell * 4 + 4)]);
      encodeCuts(problem, encoding, links, new Map([...problem.given.keys()].map((cell) => [cell, memberAt(cell)])));
    },
  };
}

export function pathRule(problem: Problem, path: Path): Constraint {
  const { set } = problem.layout;
  const names = linkLabels(set, path.label);
  const [from, to] = [cellAt(problem, path.from), cellAt(problem, path.to)];
  const links = sidesWith(problem, names);
  return {
    phrase: `has a ${labelNamer(set)(path.label)} path from ${cellName(path.from)} to ${cellName(path.to)}`,
    notKeptBy: ['swap', 'scan', 'sweep', 'paint', 'river'],
    route: { links, from, to },
    createTest: (propagator) => createTest(propagator, links, [from, to]),
    encode: (encoding) =>
      encodeCuts(
        problem,
        encoding,
        encodeLinks(problem, encoding, names),
        new Map([from, to].map((end) => [end, TRUE])),
      ),
  };
}
