// Makes the Carcassonne evaluation's weights from nothing, by TD(λ) on self-play:
//   npm run train:carcassonne -- [--seed N] [--games N] [--out FILE]
import { parseArgs } from 'node:util';
import { Engine } from '../../src/carcassonne/solver/engine.ts';
import { createRandom, shuffleInPlace } from '../../src/core/random.ts';
import { POINTS_A_UNIT, TERM_LENGTH } from '../../src/kernels/carcassonne/network.ts';
import { writeWhole } from '../../src/node/write.ts';
import { Learner, randomWeights, type Sample } from './learner.ts';

const { values: flags } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    games: { type: 'string', default: '40000' },
    out: { type: 'string', default: 'src/carcassonne/solver/weights.json' },
  },
});

/** λ and the learning rate each fall from the first to the second: a good evaluation is a better target than luck. */
const LAMBDAS = [0.85, 0.55];
const RATES = [3e-3, 5e-5];
/** How often one of the next best moves is tried, so that the evaluation meets what it would turn down. */
const EXPLORING = 0.08;
const MOVES_EXPLORED = 10;
const SAMPLES_KEPT = 60_000;
const BATCH = 128;
const GAMES_A_REPORT = 2000;

const random = createRandom(Number(flags.seed));
const engine = new Engine(randomWeights(random));
const learner = new Learner(engine.weights);
const { kernel } = engine;

/** Most games are for two. */
const chooseRules = () => ({ players: random.below(8) > 0 ? 2 : 3 + random.below(3), farmers: random.below(16) > 0 });

function exploredMove(count: number): number {
  const mover = kernel.mover();
  const order = Array.from({ length: count }, (_, index) => index);
  order.sort((first, second) => engine.leadAfter(second, mover) - engine.leadAfter(first, mover));
  return order[random.below(Math.min(count, MOVES_EXPLORED))];
}

/** Plays a game greedily, and gives each position its λ-return. A move that was only tried cuts the trace. */
function selfPlay(lambda: number): { samples: Sample[]; points: number } {
  const rules = chooseRules();
  const scores = () => Float32Array.from({ length: rules.players }, (_, player) => kernel.finalScoreOf(player));
  engine.setUp(rules);
  const deck = engine.deck();
  shuffleInPlace(deck, random);
  const steps = deck.flatMap((type) => {
    const terms = engine.terms.slice(0, kernel.valuePosition() * TERM_LENGTH);
    const settled = scores();
    kernel.draw(type);
    const count = kernel.valueMoves(type);
    if (count === 0) return [];
    const best = engine.bestOf(count);
    const chosen = random.fraction() < EXPLORING ? exploredMove(count) : best;
    kernel.play(engine.moves[chosen]);
    return [{ terms, settled, next: engine.valuesAfter(best), trace: chosen === best ? lambda : 0 }];
  });
  let returns = scores();
  const points = returns[0];
  const samples = steps.reverse().map(({ terms, settled, next, trace }) => {
    returns = returns.map((later, player) => trace * later + (1 - trace) * next[player]);
    return { terms, targets: returns.map((value, player) => (value - settled[player]) / POINTS_A_UNIT) };
  });
  return { samples, points };
}

const games = Number(flags.games);
const kept: Sample[] = [];
let [made, loss, points] = [0, 0, 0];
for (let game = 1; game <= games; game++) {
  const share = game / games;
  const played = selfPlay(LAMBDAS[0] + (LAMBDAS[1] - LAMBDAS[0]) * share);
  for (const sample of played.samples) kept[made++ % SAMPLES_KEPT] = sample;
  for (let drawn = 0; drawn < BATCH; drawn++) loss += learner.learn(kept[random.below(kept.length)]) / BATCH;
  learner.step(RATES[0] * (RATES[1] / RATES[0]) ** (share * share));
  points += played.points;
  if (game % GAMES_A_REPORT !== 0 && game !== games) continue;
  console.log(
    `${game} games: loss ${(loss / GAMES_A_REPORT).toFixed(3)}, ${(points / GAMES_A_REPORT).toFixed(1)} points`,
  );
  [loss, points] = [0, 0];
  await writeWhole(flags.out, `${JSON.stringify(Array.from(engine.weights, (weight) => Number(weight.toFixed(4))))}\n`);
}
