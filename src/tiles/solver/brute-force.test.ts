import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drive } from '../../core/search.ts';
import { findFaults } from '../faults.ts';
import { isPlaced, withStartTile } from '../layout.ts';
import { hasSolution, isLegal, smallProblems } from '../problems.fixture.ts';
import { countLaid, refuteByTiles } from './counts.ts';
import { Dice } from './dice.ts';
import { exactSearch } from './exact-search.ts';
import { toLayout, toProblem } from './problem.ts';
import { solve } from './solve.ts';
import { swapSearch } from './swap-search.ts';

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
function searchable(layout) {
  const started = withStartTile(layout);
  const problem = findFaults(started).length === 0 ? toProblem(started) : undefined;
  fc.pre(problem !== undefined && problem.empty.length > 0 && !refuteByTiles(problem, countLaid(problem)));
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
  await fc.assert(agrees, runs(500));
  expect(Math.min(seen.solved, seen.impossible)).toBeGreaterThan(100);
});

test('the exact search alone agrees with brute force', async () => {
  const agrees = fc.asyncProperty(smallProblems, async (layout) => {
    const problem = searchable(layout);
    const { value } = await drive(exactSearch(problem, new Dice(1)));
    if ('reason' in value) expect(hasSolution(layout), value.reason).toBe(false);
    else expectFilling(toLayout(problem, value), layout);
  });
  await fc.assert(agrees, runs(400));
});

test('whatever the swap search alone finds is legal', async () => {
  let found = 0;
  const isSound = fc.asyncProperty(smallProblems, async (layout) => {
    const problem = searchable(layout);
    const { value } = await drive(swapSearch(problem, new Dice(1)), { steps: 1 });
    if (!value) return;
    found++;
    expectFilling(toLayout(problem, value), layout);
  });
  await fc.assert(isSound, runs(300));
  expect(found).toBeGreaterThan(75);
});
