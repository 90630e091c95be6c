import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../core/search.ts';
import { createDiskStore } from '../../node/disk-store.ts';
import { parseBoard } from '../index.ts';
import { goalPosition } from '../rules/goal.ts';
import { after, anyPosition, everyBoard } from '../rules/oracle.fixture.ts';
import { Bounds, idaStar } from './ida-star.ts';
import { SHIFT_BITS } from './pattern-database/indexing.ts';
import { partitionsOf } from './pattern-database/partitions.ts';
import { createPatternSearch } from './pattern-database/search.ts';
import { createTableCache, layOut } from './pattern-database/table.ts';
import { createPlainSearch } from './plain-search.ts';
import { Orientation } from './puzzle.ts';
import { solverWithTables } from './solver.ts';

const tableFor = createTableCache({ store: createDiskStore() });
const solver = solverWithTables(tableFor);

function shortest(puzzle, search) {
  const bounds = new Bounds(puzzle);
  finish(idaStar(search, bounds));
  return bounds.best;
}

/** The boards on which a search disagrees with breadth-first search. */
async function mistakes(goal, boards, searchFor) {
  const orientation = new Orientation(goal);
  const table = await tableFor(orientation.shape, 'small', {});
  return boards.filter(({ position, distance }) => {
    const puzzle = orientation.puzzleOf(position);
    const tiles = orientation.labelsOf(shortest(puzzle, searchFor(table, puzzle)));
    return tiles.length !== distance || after(position, tiles).some((tile, cell) => tile !== goal.tiles[cell]);
  });
}

describe('against breadth-first search', () => {
  test.each([
    [3, 3, 181_440, 31],
    [2, 4, 20_160, 36],
  ])('every %ix%i board', async (width, height, count, furthest) => {
    const goal = goalPosition('blank-last', { width, height });
    const boards = everyBoard(goal);
    expect([boards.length, boards.at(-1).distance]).toEqual([count, furthest]);
    expect(await mistakes(goal, boards, createPatternSearch)).toEqual([]);
    const some = boards.filter((_, index) => index % 400 === 0);
    expect(await mistakes(goal, some, (_, puzzle) => createPlainSearch(puzzle, false))).toEqual([]);
  });

  test('any shape and goal', async () => {
    const sizes = ['2x2', '3x2', '2x3', '4x2', '3x3', '2x5', '4x3', '3x4', '6x2'].map((size) => {
      const [width, height] = size.split('x').map(Number);
      return { width, height };
    });
    const property = fc.asyncProperty(fc.constantFrom(...sizes).chain(anyPosition), async (goal) => {
      const boards = everyBoard(goal, 13);
      const some = boards.filter((_, index) => index % Math.ceil(boards.length / 40) === 0);
      expect(await mistakes(goal, some, createPatternSearch)).toEqual([]);
      const { position, distance } = boards.at(-1);
      expect(await solver.solve(position, { goal })).toMatchObject({
        length: distance,
        lowerBound: distance,
        optimal: true,
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 30 });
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

// Boards 1, 2 and 12 of Korf (1985).
test.each([
  ['14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3', 57],
  ['13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6', 55],
  ['14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15', 45],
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

test.each([
  [2, 10],
  [2, 12],
  [3, 8],
  [4, 4],
  [5, 5],
])('a link can address all of the large tables for %ix%i', (width, height) => {
  expect(layOut({ width, height, blank: 1 }, 'large').wordCount).toBeLessThan(2 ** (31 - SHIFT_BITS));
});
