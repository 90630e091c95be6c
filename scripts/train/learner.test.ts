import { expect, test } from 'vitest';
import { randomPosition } from '../../src/checkers/rules/games.fixture.ts';
import { Engine } from '../../src/checkers/solver/engine.ts';
import { BOARD_WORDS, Kernel } from '../../src/checkers/solver/kernel.ts';
import { scatteredPosition } from '../../src/checkers/solver/oracle.fixture.ts';
import { decodeNetworks, encodeNetworks, installWeights, loadWeights } from '../../src/checkers/solver/weights.ts';
import { createRandom } from '../../src/core/random.ts';
import { Learner, randomNetwork } from './learner.ts';
import { playSamples } from './self-play.ts';

const ENGLISH = { variant: 'english' };
const engine = new Engine(ENGLISH);
const shipped = await loadWeights('english');

function play(seed, positions) {
  installWeights(engine.kernel, ENGLISH, shipped);
  return playSamples(engine, ENGLISH, { positions, nodes: 10 }, createRandom(seed));
}

test.each(['english', 'russian', 'international', 'frisian', 'turkish'])(
  "%s: the engine's incremental evaluation is the one that was learnt in floats",
  (variant) => {
    const weights = [1, 2, 3, 4].map((seed) => randomNetwork(createRandom(seed)));
    const kernel = new Kernel({ variant });
    installWeights(kernel, { variant }, { networks: weights, scale: 1 });
    const learners = weights.map((network) => new Learner(kernel, network));
    const random = createRandom(1);
    const scores = new Set();
    for (let trial = 0; trial < 300; trial++) {
      const position =
        trial % 3 ? scatteredPosition(random, 2 + (trial % 29), variant) : randomPosition(random, { variant });
      kernel.give(trial % 2 ? position : { ...position, board: position.board.toLowerCase() });
      const board = new Int32Array(kernel.exports.memory.buffer, kernel.exports.GIVEN.value, BOARD_WORDS).slice();
      const learnt = learners[kernel.exports.stageOfGiven()].score(board, 0);
      if (Math.abs(learnt) < 1500) expect(Math.abs(kernel.exports.evaluateGiven() - learnt)).toBeLessThan(1.1);
      scores.add(Math.round(learnt));
    }
    expect(scores.size).toBeGreaterThan(100);
  },
);

test('weights come back from their file as they went in', () => {
  const weights = [randomNetwork(createRandom(1)).fill(-32768, 0, 3).fill(32767, 3, 5)];
  expect(decodeNetworks(encodeNetworks(weights))[0].join()).toBe(weights[0].join());
});

test('a seed fixes the games and the fit', () => {
  const train = (seed) => {
    const learner = new Learner(engine.kernel, randomNetwork(createRandom(seed)));
    learner.fit(play(seed, 1000), 3000, 0.01, createRandom(seed));
    return learner.network.join();
  };
  expect(train(1)).toBe(train(1));
  expect(train(1)).not.toBe(train(2));
});

test('fitting lowers the error on games that it has not seen', () => {
  const learner = new Learner(engine.kernel, randomNetwork(createRandom(1)));
  const unseen = play(2, 3000);
  const before = learner.error(unseen);
  learner.fit(play(1, 20_000), 100_000, 0.01, createRandom(1));
  expect(learner.error(unseen)).toBeLessThan(0.85 * before);
});
