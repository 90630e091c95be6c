import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../../core/search.ts';
import { createDiskStore } from '../../../node/disk-store.ts';
import { check, createSolver, manhattanDistance, parseBoard, parseGoal, traceMoves } from '../../index.ts';
import { formatSlides } from '../../notation/moves.ts';
import { everyLooseBoard, meets, slid } from '../../rules/oracle.fixture.ts';
import { tileByTile } from '../../rules/slide.ts';
import { searchBothWays } from './bidirectional.ts';

const solver = createSolver({ store: createDiskStore() });
const board = (text: string) => parseBoard(text, { repeats: true });

/** A goal, and the tiles if it does not name them all. */
const SMALL = [
  ['1 1/2 0'],
  ['1 ?/2 ?', '1 2/3 0'],
  ['? 1/2 ?', '1 2/3 0'],
  ['? ?/0 ?', '1 2/3 0'],
  ['1 1 2/3 4 0'],
  ['1 2/2 0/3 1'],
  ['1 2 ?/4 5 ?', '1 2 3/4 5 0'],
  ['? 2 ?/4 5 1', '1 2 3/4 5 0'],
  ['1 2 3/4 ? 0', '1 2 3/4 5 0'],
  ['? 1 ?/2 ? ?', '1 1 1/2 2 0'],
  ['7 7 7 7/20 20 20 0'],
  ['1 1 1/1 0 2/2 2 2'],
];

test.each(SMALL)('every board agrees with breadth-first search for the goal %s', async (text, tiles = text) => {
  const goal = parseGoal(text);
  for (const { position, distance } of everyLooseBoard(goal, board(tiles))) {
    const result = await solver.solve(position, { goal });
    expect(check(position, { goal }).status).toBe(distance === undefined ? 'unsolvable' : 'solvable');
    expect([result.length, result.optimal]).toEqual(distance === undefined ? [undefined, undefined] : [distance, true]);
    if (distance === undefined) continue;
    expect(meets(slid(position, result.moves), goal)).toBe(true);
    expect(manhattanDistance(position, goal)).toBeLessThanOrEqual(distance);
  }
});

test.each([false, true])('every shortest solution is listed, with multi-tile moves: %s', async (isMulti) => {
  for (const [text, tiles] of [['1 1 2/2 3 0'], ['1 ? ?/? ? 2', '1 1 2/2 2 0']]) {
    const goal = parseGoal(text);
    for (const { position, distance, ways } of everyLooseBoard(goal, board(tiles ?? text), isMulti)) {
      const asked = { goal, all: true, metric: isMulti ? 'multi' : 'single' };
      const { lowerBound, optimal, solutions } = await solver.solve(position, asked);
      expect([lowerBound, optimal, new Set(solutions).size]).toEqual([distance, true, ways]);
      expect(solutions.every((moves) => meets(slid(position, moves), goal))).toBe(true);
    }
  }
});

test.each([
  ['1 1 1 1/1 2 2 2/2 2 3 0', 1001],
  ['1 1 1 1/2 2 2 2/2 2 2 2/2 2 2 0', 2001],
])('sampled boards of %s get the shortest solution', async (text, stride) => {
  const goal = parseGoal(text);
  for (const { position, distance } of everyLooseBoard(goal, goal).filter((_, index) => index % stride === 1)) {
    expect(await solver.solve(position, { goal })).toMatchObject({ length: distance, optimal: true });
  }
});

test.each(['1 1 3 4 5/6 7 7 9 0', '1 2 3 4 5/6 7 ? ? ?'])(
  'ordinary puzzles give the shortest way to %s',
  async (text) => {
    const goal = parseGoal(text);
    for (const seed of [1, 2, 3]) {
      const { position } = await solver.shuffle({ width: 5, height: 2, goal }, { seed });
      const [shortest] = finish(searchBothWays(position, goal, { isMulti: false, mostStates: 1e7, onBound() {} }));
      const result = await solver.solve(position, { goal });
      expect(result).toMatchObject({ length: shortest.length, optimal: true });
      expect(meets([...traceMoves(position, result)].at(-1).position.tiles, goal)).toBe(true);
    }
  },
);

test.each(['single', 'multi'])('ordinary puzzles give every shortest way on ten cells, in %s moves', async (metric) => {
  for (const text of ['1 1 3 4 5/6 7 7 9 0', '1 2 3 4 5/6 7 ? ? ?']) {
    const goal = parseGoal(text);
    const { position } = await solver.shuffle({ width: 5, height: 2, goal }, { seed: 4 });
    const asked = { isMulti: metric === 'multi', all: true, mostStates: 1e7, onBound() {} };
    const ways = [...finish(searchBothWays(position, goal, asked))];
    const { solutions, ...result } = await solver.solve(position, { goal, metric, all: true });
    expect(result).toMatchObject({ lowerBound: ways[0].length, optimal: true });
    expect(solutions).toEqual(ways.map((slides) => formatSlides(5, tileByTile(5, slides))).sort());
    expect(await solver.solve(position, { goal, metric })).toMatchObject({ lowerBound: ways[0].length, optimal: true });
  }
});

test('larger boards get a true solution and a true bound', async () => {
  const side = fc.integer({ min: 5, max: 6 });
  await fc.assert(
    fc.asyncProperty(
      side,
      fc.constant(6),
      fc.integer({ min: 1, max: 20 }),
      fc.nat(3),
      fc.nat(),
      async (width, height, kinds, hidden, seed) => {
        const tiles = Array.from({ length: width * height }, (_, cell) =>
          cell === 5 ? 0 : cell % 4 < hidden ? -1 : 1 + (cell % kinds),
        );
        fc.pre(hidden > 0 || kinds < 14);
        const goal = { width, height, tiles };
        const { position } = await solver.shuffle({ width, height, goal }, { seed });
        const result = await solver.solve(position, { goal, steps: 2000 });
        expect(meets(slid(position, result.moves), goal)).toBe(true);
        expect(result.lowerBound).toBeLessThanOrEqual(result.length);
        expect(check(position, { goal, moves: result }).status).toBe('solved');
      },
    ),
    { numRuns: 8, seed: 1 },
  );
});

test('a stopped search still has a solution, and a proof that is out of reach is unknown', async () => {
  const [position, goal] = [board('3 3 2 2/0 3 2 1/2 1 1 1'), parseGoal('1 1 1 1/2 2 2 2/3 3 3 0')];
  const stopped = await solver.solve(position, { goal, signal: AbortSignal.abort() });
  expect(stopped).toMatchObject({ status: 'solved', optimal: false, ended: 'stopped' });
  expect(await solver.solve(position, { goal, steps: 1, optimal: true })).toMatchObject({ status: 'unknown' });
});

test("a board must have its goal's tiles, and a number that could mean two tiles is refused", () => {
  expect(() => check('1 1 2/2 3 0')).toThrow('If tiles are meant to repeat, give a goal');
  expect(() => check(board('1 1 2/2 3 0'))).toThrow('Tiles 1 and 2 appear more than once');
  expect(() => check('1 1 2/2 3 0', { goal: '1 1 1/? ? ?' })).toThrow('3 tiles numbered 1, but the board has only 2');
  expect(() => check('2 1/1 0 goal 1 1/2 0', { moves: [1] })).toThrow('Give a direction instead: D1 or R1');
  expect(() => parseBoard('1 ?/2 0', { repeats: true })).toThrow('"?" is not a tile');
});
