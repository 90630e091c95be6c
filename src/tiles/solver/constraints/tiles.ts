// The rules about which tiles are laid: how many of each, and which may not touch.
import type { Encoding } from '../learning/encoding.ts';
import { not } from '../learning/formula.ts';
import { beside, EMPTY, type Problem, sum, taggedGroups } from '../model/problem.ts';
import { tooCrowded, tooFewOrMany } from '../proofs/counting.ts';
import type { Constraint } from './constraints.ts';

/** When few tiles stay in the box, each gets a variable. A type that is left out then uses up one of those places. */
function encodeStock({ free, least, most }: Problem, { formula, types }: Encoding): void {
  const spare = sum(most) - free.length;
  const leftOver: number[] = [];
  for (let type = 0; type < most.length; type++) {
    const holders = [...free].flatMap((cell) => types[cell].get(type) ?? []);
    formula.atMost(most[type], holders);
    if (least[type] > 0) formula.atLeast(least[type], holders);
    if (spare * 2 > free.length || least[type] === most[type]) continue;
    const unused = Array.from({ length: Math.min(spare, most[type] - least[type]) }, () => formula.variable());
    for (let place = 1; place < unused.length; place++) formula.add(not(unused[place]), unused[place - 1]);
    formula.atLeast(most[type], [...holders, ...unused]);
    formula.atMost(most[type], [...holders, ...unused]);
    leftOver.push(...unused);
  }
  formula.atMost(spare, leftOver);
}

export function stockRule(problem: Problem): Constraint {
  const { layout, free, empty, least, most } = problem;
  // The scan takes each cell's tile from the box, and counts only what is left there.
  const isPlain = free.length === empty.length && (sum(least) === 0 || sum(most) === free.length);
  const mayRunOut = most.some((count) => count > 0 && count < free.length);
  return {
    phrase: layout.rules.require.length > 0 ? 'uses the required tiles' : undefined,
    notKeptBy: [...(isPlain ? [] : ['scan' as const]), ...(mayRunOut ? ['wave' as const] : [])],
    refute: () => tooFewOrMany(problem),
    encode: (encoding) => encodeStock(problem, encoding),
  };
}

/** East, south, and the two corners below, so that each pair of cells is met once. */
const AHEAD = [1, 2, 5, 6];

function encodeSpacing(problem: Problem, { formula, types }: Encoding): void {
  const { layout, empty, given, typeCount } = problem;
  const tagged = [...taggedGroups(layout.set, layout.rules).values()];
  const isTagged = new Set(tagged.flat());
  const alone = layout.rules.apart.includes('same') ? [...Array(typeCount).keys()] : [];
  for (const group of [...tagged, ...alone.filter((type) => !isTagged.has(type)).map((type) => [type])]) {
    const members: number[] = [];
    for (const cell of empty) members[cell] = formula.anyOf(group.flatMap((type) => types[cell].get(type) ?? []));
    for (const cell of empty) {
      for (const other of AHEAD.map((direction) => beside(problem, cell, direction))) {
        if (given[other] === EMPTY) formula.add(not(members[cell]), not(members[other]));
      }
    }
  }
}

export const spacingRule = (problem: Problem): Constraint => ({
  phrase: 'keeps the spacing rules',
  notKeptBy: ['scan'],
  refute: () => tooCrowded(problem),
  encode: (encoding) => encodeSpacing(problem, encoding),
});
