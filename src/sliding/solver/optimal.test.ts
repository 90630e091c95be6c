import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../core/search.ts';
import { SHIFT_BITS } from '../../kernels/sliding/layout.ts';
import { createDiskStore } from '../../node/disk-store.ts';
import { parseBoard } from '../index.ts';
import { goalPosition } from '../rules/goal.ts';
import { after, anyPosition, everyBoard, slid } from '../rules/oracle.fixture.ts';
import { Bounds, idaStar } from './ida-star.ts';
import { colouringsOf, partitionsOf } from './pattern-database/partitions.ts';
import { createPlainSearch } from './plain-search.ts';
import { goalOf, Orientation } from './puzzle.ts';
import { solverWithTables } from './solver.ts';
import { createTableSearch, help } from './table-search.ts';
import { attachTable, createTableCache, layOut } from './tables.ts';

const tableFor = createTableCache({ store: createDiskStore(), shared: true });
const solver = solverWithTables(tableFor);
const METRICS = ['single', 'multi'];

function shortest(puzzle, search, options) {
  const bounds = new Bounds(puzzle, options);
  finish(idaStar(search, bounds));
  return bounds;
}

const withoutTable = ({ layout }, puzzle) => createPlainSearch(puzzle, layout.metric === 'multi');
/** About so many, evenly spread, with the last among them. */
const sample = (boards, count) =>
  boards.filter((_, index) => (boards.length - 1 - index) % Math.ceil(boards.length / count) === 0);

/** The boards on which a search disagrees with breadth-first search, about the length or the shortest solutions. */
async function mistakes(goal, boards, searchFor, metric, all = true) {
  const orientation = new Orientation(goal);
  const table = await tableFor({ shape: orientation.shape, size: 'small', metric }, {});
  return boards.filter(({ position, distance, ways }) => {
    const puzzle = orientation.puzzleOf(position);
    const bounds = shortest(puzzle, searchFor(table, puzzle), { metric, all });
    const isRight = (names) =>
      bounds.measure(names) === distance &&
      after(position, orientation.labelsOf(names)).every((tile, cell) => tile === goal.tiles[cell]);
    if (!all) return !isRight(bounds.best);
    const count = new Set(bounds.solutions.map(String)).size;
    return bounds.solutions.length !== ways || count !== ways || !bounds.solutions.every(isRight);
  });
}

/** A usual run takes a sample of each shape. With FUZZ_RUNS=200000 it takes every board. */
const MOST_BOARDS = Number(process.env.FUZZ_RUNS ?? 7000);

describe('against breadth-first search', () => {
  test.each([
    [3, 3, 'single', 181_440, 31],
    [3, 3, 'multi', 181_440, 24],
    [2, 4, 'single', 20_160, 36],
    [2, 4, 'multi', 20_160, 25],
  ])('%ix%i boards at every distance, in %s moves', async (width, height, metric, count, furthest) => {
    const goal = goalPosition('blank-last', { width, height });
    const boards = everyBoard(goal, Infinity, metric === 'multi');
    expect([boards.length, boards.at(-1).distance]).toEqual([count, furthest]);
    expect(await mistakes(goal, sample(boards, MOST_BOARDS), createTableSearch, metric, false)).toEqual([]);
    expect(await mistakes(goal, sample(boards, 1000), createTableSearch, metric)).toEqual([]);
    const some =
      metric === 'multi'
        ? sample(
            boards.filter(({ distance }) => distance < 15),
            25,
          )
        : sample(boards, 50);
    expect(await mistakes(goal, some, withoutTable, metric)).toEqual([]);
  });

  test.each(METRICS)('every board of up to six cells, wherever the blank ends, in %s moves', async (metric) => {
    for (const [width, height] of [
      [2, 2],
      [3, 2],
      [2, 3],
    ]) {
      for (let home = 0; home < width * height; home++) {
        const tiles = Array.from({ length: width * height - 1 }, (_, index) => index + 1).toSpliced(home, 0, 0);
        const goal = { width, height, tiles };
        expect(await mistakes(goal, everyBoard(goal, Infinity, metric === 'multi'), createTableSearch, metric)).toEqual(
          [],
        );
      }
    }
  });

  test.each(METRICS)('any shape and goal, in %s moves', async (metric) => {
    const sizes = ['4x2', '3x3', '2x5', '4x3', '3x4', '6x2'].map((size) => {
      const [width, height] = size.split('x').map(Number);
      return { width, height };
    });
    const property = fc.asyncProperty(fc.constantFrom(...sizes).chain(anyPosition), async (goal) => {
      const boards = metric === 'multi' ? everyBoard(goal, 8, true) : everyBoard(goal, 13);
      for (const search of [createTableSearch, withoutTable])
        expect(await mistakes(goal, sample(boards, 20), search, metric)).toEqual([]);
      const { position, distance, ways } = boards.at(-1);
      const { solutions, ...result } = await solver.solve(position, { goal, metric, all: true });
      const length = metric === 'multi' ? 'multiTileLength' : 'length';
      expect(result).toMatchObject({ [length]: distance, lowerBound: distance, optimal: true });
      expect(solutions.map((moves) => slid(position, moves))).toEqual(new Array(ways).fill(goal.tiles));
    });
    await fc.assert(property, { seed: 1, numRuns: 16 });
  });
});

test('the tables and the search without them agree, far from any goal', async () => {
  const property = fc.asyncProperty(
    fc.constantFrom({ width: 3, height: 4 }, { width: 3, height: 3 }).chain(anyPosition),
    fc.nat(),
    async (goal, seed) => {
      const { position } = await solver.shuffle({ ...goal, goal }, { seed });
      const puzzle = new Orientation(goal).puzzleOf(position);
      const { length } = shortest(puzzle, createPlainSearch(puzzle, false));
      expect(await solver.solve(position, { goal })).toMatchObject({ length, optimal: true });
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 12 });
});

// Boards 1, 2, 12 and 88 of Korf (1985). The last is long enough for probes.
test.each([
  ['14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3', 57],
  ['13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6', 55],
  ['14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15', 45],
  ['15 2 12 11 14 13 9 5 1 3 8 7 0 10 6 4', 65],
])('%s takes %i moves', async (board, length) => {
  const position = parseBoard(board);
  const result = await solver.solve(position, { goal: 'blank-first' });
  expect(result).toMatchObject({ status: 'solved', length, optimal: true, ended: 'done' });
  expect(after(position, result.tiles)).toEqual([...Array(16).keys()]);
});

test('searches that take turns do not disturb each other', async () => {
  const boards = await Promise.all([1, 2, 3, 4].map((seed) => solver.shuffle({ width: 4, height: 4 }, { seed })));
  const solve = async ({ position }) => ({ ...(await solver.solve(position)), ms: 0 });
  const together = await Promise.all(boards.map(solve));
  for (const [index, board] of boards.entries()) expect(await solve(board)).toEqual(together[index]);
});

test('help with a proof changes nothing in its result, even if it is dropped half way', async () => {
  // Board 88 of Korf (1985).
  const position = parseBoard('15 2 12 11 14 13 9 5 1 3 8 7 0 10 6 4');
  const solve = async (each) => ({ ...(await each.solve(position, { goal: 'blank-first' })), ms: 0 });
  let helped = 0;
  const withHelp = solverWithTables(tableFor, (iteration) => {
    const turns = help(attachTable(iteration.table), iteration);
    for (let turn = 0; turn < 30 && !turns.next().done; turn++) helped++;
  });
  const alone = await solve(solver);
  expect(await solve(withHelp)).toEqual(alone);
  expect([alone.length, helped > 20]).toEqual([65, true]);
});

test('too many shortest solutions are refused, not cut short', () => {
  const puzzle = goalOf({ width: 2, height: 2, blank: 0 });
  function* within(_, most) {
    yield { steps: 1 };
    return new Array(most).fill(Uint16Array.of(1, 1));
  }
  expect(() => shortest(puzzle, { estimate: 2, within }, { all: true })).toThrow('over 100,000 shortest solutions');
});

test('every partition of every shape has each tile once', () => {
  for (let width = 2; width <= 5; width++) {
    for (let height = width; width * height <= 25; height++) {
      const cells = [...Array(width * height).keys()];
      for (const blank of cells) {
        const partitions = ['small', 'large'].flatMap((size) => partitionsOf({ width, height, blank }, size));
        for (const partition of partitions)
          expect([blank, ...partition.flat()].sort((one, other) => one - other)).toEqual(cells);
      }
    }
  }
});

test('the colourings of every shape have as many tiles of each colour as each other', () => {
  for (let width = 2; width <= 4; width++) {
    for (let height = width; width * height <= 16; height++) {
      for (let blank = 0; blank < width * height; blank++) {
        const [first, second = first] = colouringsOf({ width, height, blank });
        expect(first.toSorted()).toEqual(second.toSorted());
      }
    }
  }
});

test.each([
  [2, 10],
  [2, 12],
  [3, 8],
  [4, 4],
  [5, 5],
])('a link can address all of the large tables for %ix%i', (width, height) => {
  const { byteLength } = layOut({ shape: { width, height, blank: 1 }, size: 'large', metric: 'single' });
  expect(byteLength / 4).toBeLessThan(2 ** (31 - SHIFT_BITS));
});
