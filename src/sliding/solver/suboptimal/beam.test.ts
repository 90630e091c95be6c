import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import { finish } from '../../../core/search.ts';
import { goalPosition, madeSolvable, randomPosition } from '../../rules/goal.ts';
import { anyProblem, anySize, everyBoard } from '../../rules/oracle.fixture.ts';
import { range } from '../../rules/position.ts';
import { goalOf, Orientation, Walk } from '../puzzle.ts';
import { solve } from '../solver.ts';
import { Beam, loadWeights } from './beam.ts';
import { Features, weightIndex } from './features.ts';

const random = createRandom(1);
const anyWeights = new Int16Array(weightIndex().count).map((_, weight) => weight && random.below(201) - 100);

function scoreOf(features: Features, tiles: Uint16Array, direction: number, disorder: number[]): number {
  let score = 0;
  features.visitBoard(tiles, direction, disorder, (weight, times) => {
    score += anyWeights[weight] * times;
  });
  return score;
}

test('a board scores as its mirror image and its transpose do', () => {
  const shape = { width: 5, height: 7, blank: 6 };
  const { tiles } = randomPosition({ ...shape, tiles: range(35) }, random);
  const images = [
    { size: shape, turn: (cell) => cell, direction: 1 },
    { size: shape, turn: (cell) => cell + 4 - 2 * (cell % 5), direction: 2 },
    { size: { width: 7, height: 5 }, turn: (cell) => (cell % 5) * 7 + Math.floor(cell / 5), direction: 0 },
  ];
  const scores = images.map(({ size, turn, direction }) => {
    const turned = new Uint16Array(35);
    for (const [cell, home] of tiles.entries()) turned[turn(cell)] = turn(home);
    const features = new Features({ ...size, blank: turn(shape.blank) });
    return scoreOf(features, turned, direction, features.disorderOf(turned));
  });
  expect(scores).toEqual([scores[0], scores[0], scores[0]]);
});

describe.each(['single', 'multi'] as const)('in %s moves', (metric) => {
  const isMulti = metric === 'multi';
  const beam = new Beam(isMulti);

  test("the kernel's scores differ as the plain sums do, for any shape and goal", () => {
    const property = fc.property(anyProblem(anySize(11)), ([position, goal]) => {
      const puzzle = new Orientation(goal).puzzleOf(position);
      const features = new Features(puzzle);
      const onDepth = (slots: number, disorder: number[]) => {
        const boards = range(slots).flatMap((slot) => beam.boardIn(slot) ?? []);
        const offsets = boards
          .filter(({ tiles }) => tiles.some((home, cell) => home !== cell))
          .map(({ tiles, direction, score }) => score - scoreOf(features, tiles, direction, disorder));
        expect(new Set(offsets).size).toBeLessThanOrEqual(1);
      };
      finish(beam.search(puzzle, { weights: anyWeights, width: 12, mostMoves: 30, onDepth }));
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('a beam walks to the goal by legal moves', async () => {
    const weights = await loadWeights({ width: 6, height: 6 }, isMulti);
    const property = fc.property(anyProblem(anySize(6)), ([position, goal]) => {
      const puzzle = new Orientation(goal).puzzleOf(madeSolvable(position, goal));
      const { moved } = finish(beam.search(puzzle, { weights, width: 500, mostMoves: 500 }));
      expect(new Walk(puzzle).play(moved).tiles).toEqual(goalOf(puzzle).tiles);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });
});

test('a beam that is wide enough to keep every board finds a shortest solution', () => {
  const goal = goalPosition('blank-last', { width: 3, height: 2 });
  const beam = new Beam(false);
  for (const { position, distance } of everyBoard(goal).slice(1)) {
    const puzzle = new Orientation(goal).puzzleOf(position);
    expect(finish(beam.search(puzzle, { weights: anyWeights, width: 400, mostMoves: 50 })).length).toBe(distance);
  }
});

test('each metric gets the solution that is shorter in it', async () => {
  const position = randomPosition(goalPosition('blank-last', { width: 12, height: 12 }), createRandom(1));
  const [single, multi] = await Promise.all(
    ['single', 'multi'].map((metric) => solve(position, { metric, steps: 1_500_000 })),
  );
  expect(single.length).toBeLessThan(single.lowerBound * 1.55);
  expect(multi.multiTileLength).toBeLessThan(single.multiTileLength * 0.7);
  expect(single.length).toBeLessThan(multi.length * 0.8);
});
