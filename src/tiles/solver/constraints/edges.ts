// The rules about edges: those that meet must match, across the seams of a board that wraps too, and those that face
// outward must keep the border.
import { labelNamer } from '../../rules/names.ts';
import { SIDES } from '../../rules/sides.ts';
import type { Encoding } from '../learning/encoding.ts';
import { FALSE, not } from '../learning/formula.ts';
import type { MethodName } from '../model/method.ts';
import { ANY, beside, borderAt, EMPTY, type Problem, sum } from '../model/problem.ts';
import { edgesOf, tooFewForBorder, unpairedEdges } from '../proofs/counting.ts';
import type { Constraint } from './constraints.ts';

/** Where each label has one mate, the two sides of an edge share their variables. */
function encodeEdges(problem: Problem, encoding: Encoding): void {
  const { empty, given, mates, pairs } = problem;
  const { formula } = encoding;
  for (const cell of empty) {
    for (const side of [1, 2]) {
      const other = beside(problem, cell, side);
      if (given[other] !== EMPTY || other === cell) continue;
      const mine = encoding.labelsAt(cell, side);
      const shared = pairs.isOneToOne
        ? new Map([...mine].map(([label, literal]) => [mates[label], literal]))
        : undefined;
      const theirs = encoding.labelsAt(other, side ^ 2, shared);
      for (const [near, far] of shared
        ? []
        : [
            [mine, theirs],
            [theirs, mine],
          ]) {
        for (const [label, literal] of near) {
          formula.add(not(literal), ...pairs.suppliers[mates[label]].map((partner) => far.get(partner) ?? FALSE));
        }
      }
    }
  }
}

/** On a board that wraps after one or two cells, a cell has one neighbour on two of its sides. */
function wrapsTightly({ layout: { rules, width, height } }: Problem): boolean {
  return Boolean((rules.wrap?.includes('x') && width < 3) || (rules.wrap?.includes('y') && height < 3));
}

export function edgeRule(problem: Problem): Constraint {
  const { wrap } = problem.layout.rules;
  const { isOneToOne } = problem.pairs;
  const notKeptBy: MethodName[] = [];
  if (wrap || !isOneToOne) notKeptBy.push('scan');
  if (wrapsTightly(problem) || !isOneToOne) notKeptBy.push('river');
  if (wrapsTightly(problem)) notKeptBy.push('swap');
  return {
    phrase: wrap ? 'matches every edge as the board wraps' : 'matches every edge',
    notKeptBy,
    refute: () => unpairedEdges(problem),
    encode: (encoding) => encodeEdges(problem, encoding),
  };
}

/** This follows from the stock, but clause learning would take very long to count it out. */
function limitHolders(problem: Problem, { formula, types }: Encoding, label: number): void {
  const { free, most } = problem;
  const holds = (type: number) => edgesOf(problem, type, label) > 0;
  const stock = sum(most.filter((_, type) => holds(type)));
  if (stock >= free.length) return;
  const holders = [...free].map((cell) => {
    const literals = (wanted: boolean) =>
      [...types[cell]].flatMap(([type, literal]) => (holds(type) === wanted ? literal : []));
    const holder = formula.anyOf(literals(true));
    formula.add(holder, ...literals(false));
    for (const other of literals(false)) formula.add(not(holder), not(other));
    return holder;
  });
  formula.atMost(stock, holders);
}

/** A closed border has already narrowed the pieces of its cells. */
function encodeBorder(problem: Problem, encoding: Encoding): void {
  const { empty, borders, openEdges } = problem;
  for (const label of new Set(borders)) if (label !== ANY) limitHolders(problem, encoding, label);
  if (openEdges === 0) return;
  const kept = [...empty].flatMap((cell) =>
    SIDES.filter((side) => borderAt(problem, cell, side) !== ANY).map(
      (side) => encoding.labelsAt(cell, side).get(borders[side]) ?? FALSE,
    ),
  );
  encoding.formula.atMost(openEdges, kept.map(not));
}

export function borderRule(problem: Problem): Constraint {
  const { rules, set } = problem.layout;
  return {
    phrase: rules.borders ? 'keeps the borders' : `has a border of ${labelNamer(set)(rules.border as string)}`,
    notKeptBy: problem.openEdges > 0 ? ['scan'] : [],
    refute: () => tooFewForBorder(problem),
    encode: (encoding) => encodeBorder(problem, encoding),
  };
}
