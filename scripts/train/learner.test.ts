import { expect, test } from 'vitest';
import { toBoard } from '../../src/checkers/solver/bitboard/board.ts';
import { TABLE_BYTES } from '../../src/checkers/solver/endgame/table.ts';
import { createEvaluator } from '../../src/checkers/solver/evaluation/evaluator.ts';
import weights from '../../src/checkers/solver/evaluation/weights.json' with { type: 'json' };
import { scatteredPosition } from '../../src/checkers/solver/oracle.fixture.ts';
import { createRandom } from '../../src/core/random.ts';
import { Learner, randomNetwork, stageOf } from './learner.ts';
import { playSamples } from './self-play.ts';

/** Every small ending counts as a draw here, which saves building the tables. */
const play = (seed, positions) =>
  playSamples({ weights, endgames: new Uint8Array(TABLE_BYTES), positions, depth: 1, random: createRandom(seed) });

test("the engine's whole-number evaluation is the one that was learnt in floats", () => {
  const evaluate = createEvaluator(weights);
  const learners = weights.map((network) => new Learner(network));
  const random = createRandom(1);
  const stages = new Set();
  for (let trial = 0; trial < 2000; trial++) {
    const { own, foe, kings } = toBoard(scatteredPosition(random, 2 + (trial % 23)));
    const words = [own, foe, trial % 2 === 0 ? kings : 0];
    stages.add(stageOf(...words));
    expect(Math.abs(evaluate(...words) - learners[stageOf(...words)].score(...words))).toBeLessThan(1.1);
  }
  expect(stages.size).toBe(weights.length);
});

test('a seed fixes the games and the fit', () => {
  const train = (seed) => {
    const learner = new Learner(randomNetwork(createRandom(seed)));
    learner.fit(play(seed, 1000), 3000, 0.01, createRandom(seed));
    return learner.network.output;
  };
  expect(train(1)).toEqual(train(1));
  expect(train(1)).not.toEqual(train(2));
});

test('fitting lowers the error on games that it has not seen', () => {
  const learner = new Learner(randomNetwork(createRandom(1)));
  const unseen = play(2, 3000);
  const before = learner.error(unseen);
  learner.fit(play(1, 20_000), 100_000, 0.01, createRandom(1));
  expect(learner.error(unseen)).toBeLessThan(0.85 * before);
});
