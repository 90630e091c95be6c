import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drive } from '../../core/search.ts';
import { findFaults } from '../rules/check.ts';
import { isPlaced, withStartTile } from '../rules/layout.ts';
import { constraintsOf, keepsAll, refute } from './constraints/constraints.ts';
import { exactSearch } from './exact/exact-search.ts';
import { learningSearch } from './learning/learning-search.ts';
import { Xorshift } from './model/method.ts';
import { toLayout, toProblem } from './model/problem.ts';
import { search } from './portfolio.ts';
import { hasSolution, isLegal, smallProblems } from './problems.fixture.ts';
import { riverSearch } from './river/river-search.ts';
import { routeSearch } from './route/route-search.ts';
import { scanSearch } from './scan/scan-search.ts';
import { solve } from './solver.ts';
import { swapSearch } from './swap/swap-search.ts';
import { sweepSearch } from './sweep/sweep.ts';

const runs = (usual) => ({ seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? usual) });

function expectFilling(solved, layout) {
  expect(isLegal(solved)).toBe(true);
  const given = layout.cells.flat();
  solved.cells.flat().forEach((cell, index) => {
    expect(cell === null || (isPlaced(cell) && cell.rotation !== '?')).toBe(true);
    if (given[index] === '?') expect(cell).not.toBeNull();
    else if (given[index]?.rotation === '?') expect(cell.tile).toBe(given[index].tile);
    else expect(cell).toEqual(given[index]);
  });
}

/** As `solve` hands it to a search, unless it would answer before that. */
function searchable(layout, method) {
  const started = withStartTile(layout);
  const problem = findFaults(started).length === 0 ? toProblem(started) : undefined;
  fc.pre(problem !== undefined && problem.empty.length > 0 && !refute(constraintsOf(problem).slice(0, 1)));
  fc.pre(keepsAll(method, constraintsOf(problem)));
  return problem;
}

test('solved and impossible agree with brute force', async () => {
  const seen = { solved: 0, impossible: 0 };
  const agrees = fc.asyncProperty(smallProblems, async (layout) => {
    const result = await solve(layout, { seed: 1 });
    seen[result.status]++;
    if (result.status === 'solved') expectFilling(result.layout, layout);
    else expect(hasSolution(layout), result.reason).toBe(false);
  });
  await fc.assert(agrees, runs(250));
  expect(Math.min(seen.solved, seen.impossible)).toBeGreaterThan(50);
});

const layRiverFirst = (problem, random) => riverSearch(problem, random, (land) => search(land, random));
const withRules = (rules) => (layout) => ({ ...layout, rules: { ...layout.rules, ...rules } });

test.each([
  ['exact', exactSearch, smallProblems],
  ['learning', learningSearch, smallProblems],
  ['sweep', sweepSearch, smallProblems],
  ['scan', scanSearch, smallProblems.map(withRules({ connected: null, apart: [], openEdges: 0, require: [] }))],
  ['river', layRiverFirst, smallProblems.filter(({ rules }) => rules.connected !== null)],
])('the %s search alone agrees with brute force', async (name, method, problems) => {
  const seen = { solved: 0, impossible: 0 };
  const agrees = fc.asyncProperty(problems, async (layout) => {
    const problem = searchable(layout, name);
    // Where it is the land that can't be filled, one river follows another for ever.
    const { value } = await drive(method(problem, new Xorshift(1)), {
      steps: method === layRiverFirst ? 5000 : Infinity,
    });
    if (!value) return;
    seen['reason' in value ? 'impossible' : 'solved']++;
    if ('reason' in value) expect(hasSolution(layout), value.reason).toBe(false);
    else expectFilling(toLayout(problem, value), layout);
  });
  await fc.assert(agrees, runs(120));
  expect(Math.min(seen.solved, seen.impossible)).toBeGreaterThan(8);
});

const layRoutesFirst = (problem, random) => routeSearch(problem, random, (land) => search(land, random));

test.each([
  ['swap', swapSearch, smallProblems],
  ['route', layRoutesFirst, smallProblems.filter(({ rules }) => rules.paths)],
])('whatever the %s search alone finds is legal', async (name, method, problems) => {
  let found = 0;
  const isSound = fc.asyncProperty(problems, async (layout) => {
    const problem = searchable(layout, name);
    const { value } = await drive(method(problem, new Xorshift(1)), { steps: 10_000 });
    if (!value) return;
    found++;
    expectFilling(toLayout(problem, value), layout);
  });
  await fc.assert(isSound, runs(150));
  expect(found).toBeGreaterThan(20);
});
