import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, countInversions, legalMoves, manhattanDistance } from '../index.ts';
import { assign } from './assignment.ts';
import { anyProblem, anySize } from './oracle.fixture.ts';

test("Russell and Norvig's 8-puzzle has a Manhattan distance of 18", () => {
  expect(manhattanDistance('7 2 4/5 0 6/8 3 1', 'blank-first')).toBe(18);
});

test('inversions are the pairs that the goal has the other way round', () => {
  fc.assert(
    fc.property(anyProblem(anySize(5)), ([position, goal]) => {
      const places = position.tiles.filter(Boolean).map((tile) => goal.tiles.indexOf(tile));
      const pairs = places.flatMap((place, at) => places.slice(at).filter((later) => later < place));
      expect(countInversions(position, goal)).toBe(pairs.length);
    }),
    { seed: 1 },
  );
});

test('check gives the figures of the board after any moves', () => {
  const moves = [
    { tile: 7, direction: 'down' },
    { tile: 8, direction: 'left' },
  ];
  expect(legalMoves('4 1 3/7 2 5/0 8 6')).toEqual(moves);
  expect(check('4 1 3/7 2 5/0 8 6')).toMatchObject({ manhattan: 6, inversions: 8, legalMoves: moves });
  expect(check('4 1 3/7 2 5/0 8 6', { moves: 'D2' })).toMatchObject({ manhattan: 4, inversions: 4 });
  expect(check('2 1 1/2 3 0', { goal: '1 1 ?/? ? 2' })).toMatchObject({ manhattan: 4, inversions: 0 });
});

test('no assignment costs less than the one that is found', () => {
  const least = (costs: number[][], used: number[] = []): number =>
    used.length === costs.length
      ? 0
      : Math.min(
          ...costs[used.length].map((cost, column) =>
            used.includes(column) ? Infinity : cost + least(costs, [...used, column]),
          ),
        );
  const row = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(fc.array(row, { maxLength: 5 }), (costs) => {
      const columns = [...assign(costs.flat(), costs.length, 5)];
      expect(new Set(columns).size).toBe(costs.length);
      expect(columns.reduce((sum, column, at) => sum + costs[at][column], 0)).toBe(least(costs));
    }),
    { seed: 1 },
  );
});
