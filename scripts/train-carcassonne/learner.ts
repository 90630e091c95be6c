// Fits the evaluation's networks to samples, by back-propagation and Adam.
import type { Random } from '../../src/core/random.ts';
import {
  BIAS_START,
  FIRST_SIGNAL,
  HIDDEN,
  INPUTS,
  MOST_PLAYERS,
  MOST_TERMS,
  NETWORKS,
  OUTPUT_START,
  OUTPUTS,
  PLAYER,
  TERM_LENGTH,
  WEIGHTS,
} from '../../src/kernels/carcassonne/network.ts';
import { Adam } from '../train/adam.ts';

export interface Sample {
  /** As the kernel left them: the players' own terms come last. */
  terms: Float32Array;
  /** For each player, what the terms should add up to. */
  targets: Float32Array;
}

const SIGNALS = OUTPUTS - 1;
/** A move is chosen by the lead, so an error that all players share counts for little. */
const SHARED_ERROR_FORGIVEN = 0.9;

export function randomWeights(random: Random): Float32Array {
  return Float32Array.from({ length: NETWORKS * WEIGHTS }, (_, index) => {
    const spread = index % WEIGHTS < OUTPUT_START ? 0.4 : 0.05;
    return spread * (2 * random.fraction() - 1);
  });
}

export class Learner {
  readonly weights: Float32Array;
  readonly gradient: Float32Array;
  readonly #adam: Adam;
  readonly #activations = new Float32Array(MOST_TERMS * HIDDEN);
  /** For each player, the outputs summed over the terms; and the loss's slope in each sum. */
  readonly #sums = new Float32Array(MOST_PLAYERS * OUTPUTS);
  readonly #slopes = new Float32Array(MOST_PLAYERS * OUTPUTS);

  constructor(weights: Float32Array) {
    this.weights = weights;
    this.#adam = new Adam(weights, 1e-6);
    this.gradient = this.#adam.gradient;
  }

  #forward(terms: Float32Array, term: number): void {
    const { weights } = this;
    const inputs = term * TERM_LENGTH;
    const network = terms[inputs + INPUTS] * WEIGHTS;
    const sums = terms[inputs + INPUTS + 1] * OUTPUTS;
    for (let unit = 0; unit < HIDDEN; unit++) {
      let activation = weights[network + BIAS_START + unit];
      for (let input = 0; input < INPUTS; input++)
        activation += terms[inputs + input] * weights[network + input * HIDDEN + unit];
      this.#activations[term * HIDDEN + unit] = activation;
      if (activation <= 0) continue;
      const row = network + OUTPUT_START + unit * OUTPUTS;
      for (let output = 0; output < OUTPUTS; output++) this.#sums[sums + output] += activation * weights[row + output];
    }
  }

  /** The players' terms take the others' signals as inputs, so they pass a slope back to those. */
  #backward(terms: Float32Array, term: number, players: number): void {
    const { weights, gradient } = this;
    const slopes = this.#slopes;
    const inputs = term * TERM_LENGTH;
    const [kind, player] = [terms[inputs + INPUTS], terms[inputs + INPUTS + 1]];
    const network = kind * WEIGHTS;
    const outputs = kind === PLAYER ? 1 : OUTPUTS;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const activation = this.#activations[term * HIDDEN + unit];
      if (activation <= 0) continue;
      const row = network + OUTPUT_START + unit * OUTPUTS;
      let slope = 0;
      for (let output = 0; output < outputs; output++) {
        slope += slopes[player * OUTPUTS + output] * weights[row + output];
        gradient[row + output] += slopes[player * OUTPUTS + output] * activation;
      }
      gradient[network + BIAS_START + unit] += slope;
      for (let input = 0; input < INPUTS; input++)
        gradient[network + input * HIDDEN + unit] += slope * terms[inputs + input];
      if (kind === PLAYER) this.#passToSignals(network + unit, slope, player, players);
    }
  }

  #passToSignals(column: number, slope: number, player: number, players: number): void {
    for (let signal = 0; signal < SIGNALS; signal++) {
      const own = this.weights[column + (FIRST_SIGNAL + signal) * HIDDEN];
      const rivals = this.weights[column + (FIRST_SIGNAL + SIGNALS + signal) * HIDDEN] / (players - 1);
      for (let other = 0; other < players; other++) {
        this.#slopes[other * OUTPUTS + 1 + signal] += slope * (other === player ? own : rivals);
      }
    }
  }

  /** What the terms add up to for each player. It writes the signals anew, since they change with the weights. */
  predict(terms: Float32Array, players: number): number[] {
    const sums = this.#sums.fill(0);
    const firstOwn = terms.length / TERM_LENGTH - players;
    for (let term = 0; term < firstOwn; term++) this.#forward(terms, term);
    for (let signal = 0; signal < SIGNALS; signal++) {
      let all = 0;
      for (let player = 0; player < players; player++) all += sums[player * OUTPUTS + 1 + signal];
      for (let player = 0; player < players; player++) {
        const input = (firstOwn + player) * TERM_LENGTH + FIRST_SIGNAL + signal;
        terms[input] = sums[player * OUTPUTS + 1 + signal];
        terms[input + SIGNALS] = (all - terms[input]) / (players - 1);
      }
    }
    const predictions: number[] = [];
    for (let player = 0; player < players; player++) {
      this.#forward(terms, firstOwn + player);
      predictions.push(sums[player * OUTPUTS]);
    }
    return predictions;
  }

  /** Adds a sample to the gradient, and returns its loss. */
  learn({ terms, targets }: Sample): number {
    const players = targets.length;
    const errors = this.predict(terms, players).map((prediction, player) => prediction - targets[player]);
    const forgiven = (SHARED_ERROR_FORGIVEN * errors.reduce((sum, error) => sum + error)) / players;
    this.#slopes.fill(0);
    for (let player = 0; player < players; player++) this.#slopes[player * OUTPUTS] = errors[player] - forgiven;
    for (let term = terms.length / TERM_LENGTH - 1; term >= 0; term--) this.#backward(terms, term, players);
    return errors.reduce((loss, error) => loss + (error * (error - forgiven)) / 2, 0);
  }

  /** Moves the weights down the gradient, and clears it. */
  step(rate: number): void {
    this.#adam.step(rate);
  }
}
