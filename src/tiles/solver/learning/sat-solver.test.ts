import { expect, test } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import { finish } from '../../../core/search.ts';
import { Xorshift } from '../model/method.ts';
import { Formula, not } from './formula.ts';
import { SatSolver } from './sat-solver.ts';

function countSolutions(formula, variables) {
  const solver = new SatSolver(formula, new Xorshift(1));
  for (let count = 0; ; count++) {
    const values = finish(solver.solve());
    if (!values) return count;
    solver.add(variables.map((literal) => (values[literal] > 0 ? not(literal) : literal)));
  }
}

// Nine queens take thousands of conflicts, so learned clauses are forgotten on the way.
test.each([
  [3, 0],
  [6, 4],
  [9, 352],
])('%i queens can stand in %i ways', (size, count) => {
  const formula = new Formula();
  const squares = Array.from({ length: size * size }, () => formula.variable());
  const lineOf = (test) => squares.filter((_, square) => test(square % size, Math.floor(square / size)));
  for (let line = -size; line < 2 * size; line++) {
    for (const keyOf of [(x) => x, (x, y) => x + y, (x, y) => x - y])
      formula.atMost(
        1,
        lineOf((x, y) => keyOf(x, y) === line),
      );
    if (line >= 0 && line < size) formula.add(...lineOf((_, y) => y === line));
  }
  expect(countSolutions(formula, squares)).toBe(count);
});

test('random limits have as many solutions as a truth table shows', () => {
  const { below } = createRandom(1);
  for (let run = 0; run < 40; run++) {
    const formula = new Formula();
    const variables = Array.from({ length: 10 }, () => formula.variable());
    const limits = Array.from({ length: 5 }, () => [
      2 + below(3),
      variables.filter(() => below(4)).map((literal) => literal + below(2)),
    ]);
    for (const [most, literals] of limits) formula.atMost(most, literals);
    const keepsAll = (row) =>
      limits.every(
        ([most, literals]) =>
          literals.filter((literal) => ((row >> ((literal >> 1) - 1)) ^ literal) & 1).length <= most,
      );
    expect(countSolutions(formula, variables)).toBe([...Array(1024).keys()].filter(keepsAll).length);
  }
});
