import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzzParser } from '../../core/fuzz.fixture.ts';
import { toSvg } from '../diagram/svg.ts';
import { check, goalPosition, parseBoard, parseGoal } from '../index.ts';
import { PRESET } from '../play/board.ts';
import { formatGoal, GOAL_NAMES } from './goal.ts';
import { anyProblem, anySize, haveSameParity } from './oracle.fixture.ts';
import { formatBoard } from './position.ts';

test('solvability agrees with counting inversions, for any shape and goal', () => {
  const property = fc.property(anyProblem(anySize(7)), ([position, goal]) => {
    expect(check(position, { goal }).status).toBe(haveSameParity(position, goal) ? 'solvable' : 'unsolvable');
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('an unsolvable board names the goals that it can reach', () => {
  expect(check(parseBoard('2 8 3/1 6 4/7 0 5'))).toMatchObject({ status: 'unsolvable', reachableGoals: ['snail'] });
});

test('a goal reads back from its text, which is its name if it has one', () => {
  const size = { width: 3, height: 2 };
  expect(GOAL_NAMES.map((name) => formatGoal(goalPosition(name, size)))).toEqual(GOAL_NAMES);
  for (const goal of ['snail', parseBoard('5 4 3/2 1 0')]) expect(parseGoal(formatGoal(goal))).toEqual(goal);
  expect(() => goalPosition('snail', { width: 1e5, height: 1e5 })).toThrow(/100x100/);
});

test('the snail winds clockwise to the blank', () => {
  expect(formatBoard(goalPosition('snail', { width: 4, height: 4 }))).toBe('1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7');
});

test.each([
  [{ moves: 'D2LULU' }],
  [{ moves: 'down, down, left, up, left, up' }],
  [{ moves: '7 4 1 2 5 6' }],
  [{ moves: [7, 4, 1, 2, 5, 6] }],
  [{ moves: 'u2 r d r d', blankMoves: true }],
])('%j solves the preset', (options) => {
  expect(check(PRESET, options)).toMatchObject({ status: 'solved', length: 6, multiTileLength: 5 });
});

test.each([
  ['D2L', 'unsolved', /3 tiles out of place/],
  ['', 'unsolved', /6 tiles/],
  ['D3', 'illegal', /Move 1 .* 3 tiles can't move down/],
  ['DR', 'illegal', /Move 2/],
  ['L3', 'illegal', /Move 1/],
  ['7 3', 'illegal', /tile 3 is not next to the blank/],
])('%j is %s', (moves, status, reason) => {
  expect(check(PRESET, { moves })).toMatchObject({ status, reason: expect.stringMatching(reason) });
});

test('damaged moves give a result or an InputError', () =>
  fuzzParser((moves) => check(PRESET, { moves }), ['D2LULU', '7, 4, 1 # three', 'down -> left ↑']));

test('a drawing colours the tiles that are home, and needs no font', () => {
  const plainTiles = (goal) => toSvg(PRESET, { goal }).split('fill="#f0dcb4"').length - 1;
  expect([plainTiles('blank-last'), plainTiles(PRESET)]).toEqual([6, 0]);
  expect(toSvg(PRESET)).not.toContain('<text');
});
