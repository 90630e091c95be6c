import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { finish } from '../../core/search.ts';
import { createDiskStore } from '../../node/disk-store.ts';
import { check, parseBoard } from '../index.ts';
import { goalPosition, madeSolvable } from '../rules/goal.ts';
import { after, anyProblem, anySize, everyBoard, haveSameParity } from '../rules/oracle.fixture.ts';
import { Orientation, Walk } from './puzzle.ts';
import { createSolver, solve } from './solver.ts';
import { reduce } from './suboptimal/reduction.ts';
import { sweep } from './suboptimal/sweeps.ts';

const solver = createSolver({ store: createDiskStore() });
const HARDEST_3X3 = parseBoard('8 6 7/2 5 4/3 0 1');
const shuffled = async (width, height, seed = 1) => (await solver.shuffle({ width, height }, { seed })).position;

describe('large boards', () => {
  test('a reduction solves any shape for any goal, after sweeps or without', () => {
    const property = fc.property(anyProblem(anySize(9)), fc.boolean(), ([board, goal], sweeps) => {
      const position = madeSolvable(board, goal);
      const orientation = new Orientation(goal);
      const puzzle = orientation.puzzleOf(position);
      const walk = sweeps
        ? finish(sweep(puzzle, { power: 2.5, movesAStep: 6, choices: 4, reach: 0.5 }))
        : new Walk(puzzle);
      expect(after(position, orientation.labelsOf(finish(reduce(puzzle, walk))))).toEqual(goal.tiles);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('every answer is legal and its bound honest, for any shape and goal', async () => {
    const sizes = anySize(15).filter(({ width, height }) => width * height > 25);
    const property = fc.asyncProperty(anyProblem(sizes), async ([position, goal]) => {
      const result = await solver.solve(position, { goal, steps: 250_000 });
      expect(result.status).toBe(haveSameParity(position, goal) ? 'solved' : 'unsolvable');
      if (result.status !== 'solved') return;
      expect(after(position, result.tiles)).toEqual(goal.tiles);
      expect(check(position, { goal, moves: result.moves })).toMatchObject({ status: 'solved', length: result.length });
      expect(result.lowerBound).toBeLessThanOrEqual(result.length);
      expect(result.optimal).toBe(result.lowerBound === result.length);
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });

  // Board 1 of Korf and Felner (2002), whose shortest solution has 95 moves.
  test('the bounds hold a known optimum between them, closely', async () => {
    const position = parseBoard('14 5 9 2 18 8 23 19 12 17 15 0 10 20 4 6 11 21 1 7 24 3 16 22 13');
    const { lowerBound, length, optimal } = await solver.solve(position, { goal: 'blank-first', steps: 2e6 });
    expect([optimal, lowerBound <= 95, length >= 95, length <= 105]).toEqual([false, true, true, true]);
  });

  test('more steps give a shorter answer, and the same steps the same one', async () => {
    const position = await shuffled(30, 30);
    const [brief, again, longer] = await Promise.all(
      [2e5, 2e5, 1.5e6].map((steps) => solver.solve(position, { steps })),
    );
    expect(longer.length).toBeLessThan(brief.length * 0.7);
    expect(longer.length).toBeLessThan(longer.lowerBound * 2.4);
    expect({ ...again, ms: 0 }).toEqual({ ...brief, ms: 0, ended: 'steps' });
  });

  test('a board near its goal is proven optimal at any size', async () => {
    const { position } = await solver.shuffle({ width: 100, height: 100, distance: 60 }, { seed: 1 });
    expect(await solver.solve(position, { steps: 1e7 })).toMatchObject({ length: 60, optimal: true, ended: 'done' });
  });
});

describe('limits', () => {
  test('a limit leaves the best so far, unless only a proof will do', async () => {
    const best = await solver.solve(HARDEST_3X3, { steps: 1 });
    expect(best).toMatchObject({ status: 'solved', optimal: false, ended: 'steps' });
    expect(after(HARDEST_3X3, best.tiles)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 0]);
    expect(await solver.solve(HARDEST_3X3, { steps: 1, optimal: true })).toMatchObject({ status: 'unknown' });
  });

  test('a signal stops a search that reports its progress', async () => {
    const controller = new AbortController();
    const onProgress = ({ length, lowerBound }) => length < lowerBound * 2 && controller.abort();
    const result = await solver.solve(await shuffled(6, 6), { seconds: 100, signal: controller.signal, onProgress });
    expect(result).toMatchObject({ status: 'solved', ended: 'stopped' });
  });

  test.each([{ seconds: -1 }, { steps: Number.NaN }, { tables: 'huge' }, { goal: 'spiral' }])(
    '%o is refused',
    (options) => expect(solve(HARDEST_3X3, options)).rejects.toThrow(InputError),
  );
});

describe('tables', () => {
  function createStore() {
    const stored = new Map();
    const store = { writes: 0, stored, get: async (key) => stored.get(key) };
    return Object.assign(store, {
      async set(key, bytes) {
        store.writes++;
        stored.set(key, bytes.slice());
      },
    });
  }

  test("solve() keeps a 3x3 board's table from call to call", async () => {
    await solve(HARDEST_3X3);
    const progress = [];
    expect(await solve(HARDEST_3X3, { onProgress: (news) => progress.push(news) })).toMatchObject({ length: 31 });
    expect(progress.filter((news) => 'table' in news)).toEqual([]);
  });

  test('overlapping calls share one build, which outlives one that is stopped', async () => {
    const store = createStore();
    const own = createSolver({ store });
    const controller = new AbortController();
    const stopped = own.solve(HARDEST_3X3, { signal: controller.signal, onProgress: () => controller.abort() });
    const others = [own.solve(HARDEST_3X3), own.solve(HARDEST_3X3)];
    expect(await stopped).toMatchObject({ ended: 'stopped' });
    expect(await Promise.all(others)).toMatchObject([{ length: 31 }, { length: 31 }]);
    expect(store.writes).toBe(1);
  });

  test('a build that everyone left starts again for the next call', async () => {
    const own = createSolver();
    const controller = new AbortController();
    await own.solve(HARDEST_3X3, { signal: controller.signal, onProgress: () => controller.abort() });
    expect(await own.solve(HARDEST_3X3)).toMatchObject({ length: 31, optimal: true });
  });

  test('goals that are turns or mirror images of each other share a table', async () => {
    const store = createStore();
    for (const goal of ['blank-first', 'blank-last']) await createSolver({ store }).solve(HARDEST_3X3, { goal });
    expect(store.writes).toBe(1);
  });
});

describe('shuffles', () => {
  test('every solvable board but the goal is as likely as the next', async () => {
    const counts = new Map();
    for (let seed = 0; seed < 7180; seed++) {
      const { board } = await solver.shuffle({ width: 3, height: 2 }, { seed });
      counts.set(board, (counts.get(board) ?? 0) + 1);
    }
    expect(counts.size).toBe(359);
    // Chi-squared with 358 degrees of freedom passes 450 once in a thousand times.
    expect([...counts.values()].reduce((sum, count) => sum + (count - 20) ** 2 / 20, 0)).toBeLessThan(450);
  });

  test('a tiny board has every distance that there is, and no more', async () => {
    const size = { width: 3, height: 2 };
    const boards = everyBoard(goalPosition('snail', size));
    const furthest = boards.at(-1).distance;
    for (let distance = 0; distance <= furthest; distance++) {
      const { position } = await solver.shuffle({ ...size, goal: 'snail', distance }, { seed: distance });
      expect(boards).toContainEqual({ position, distance, ways: expect.any(Number) });
    }
    expect(await solver.shuffle({ ...size, goal: 'snail', distance: furthest + 1 })).toMatchObject({
      status: 'impossible',
    });
  });

  test.each([
    [4, 3, 0],
    [4, 3, 46],
    [5, 2, 45],
    [7, 6, 70],
    [40, 40, 1000],
  ])('%ix%i at %i moves', async (width, height, distance) => {
    const { position } = await solver.shuffle({ width, height, distance }, { seed: 1 });
    const { lowerBound, length } = await solver.solve(position, { steps: 200_000 });
    expect(width * height > 12 ? lowerBound : length).toBe(distance);
  });

  test('a distance that is too far is impossible if that is known, else unknown', async () => {
    expect(await solver.shuffle({ width: 4, height: 4, distance: 81 })).toMatchObject({ status: 'impossible' });
    expect(await solver.shuffle({ width: 5, height: 5, distance: 200 }, { steps: 1e5 })).toMatchObject({
      status: 'unknown',
      ended: 'steps',
    });
  });
});
