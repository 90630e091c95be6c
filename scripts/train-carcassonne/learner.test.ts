import { expect, test } from 'vitest';
import { randomGame } from '../../src/carcassonne/games.fixture.ts';
import { Engine } from '../../src/carcassonne/solver/engine.ts';
import { createRandom } from '../../src/core/random.ts';
import { POINTS_A_UNIT, TERM_LENGTH } from '../../src/kernels/carcassonne/network.ts';
import { Learner, randomWeights } from './learner.ts';

const random = createRandom(1);
const engine = new Engine(randomWeights(random));
const learner = new Learner(engine.weights);
const game = randomGame(1, { players: 3 });
engine.setUp(game, game.turns.slice(0, 40));
const terms = engine.terms.slice(0, engine.kernel.valuePosition() * TERM_LENGTH);

test('the trainer values a position as the kernel does', () => {
  const values = engine.valuesAfter(0);
  learner.predict(terms, 3).forEach((units, player) => {
    expect(engine.kernel.finalScoreOf(player) + POINTS_A_UNIT * units).toBeCloseTo(values[player], 3);
  });
});

test("the gradient is the loss's slope", () => {
  const sample = { terms, targets: Float32Array.of(1, -2, 0.5) };
  learner.learn(sample);
  const gradient = learner.gradient.slice();
  const direction = gradient.map(() => 2e-4 * (random.fraction() - 0.5));
  const start = learner.weights.slice();
  const [ahead, behind] = [1, -1].map((sign) => {
    learner.weights.set(start.map((weight, index) => weight + sign * direction[index]));
    return learner.learn(sample);
  });
  const expected = gradient.reduce((sum, slope, index) => sum + slope * direction[index], 0);
  expect((ahead - behind) / 2 / expected).toBeCloseTo(1, 1);
});
