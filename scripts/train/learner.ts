// Fits one network to samples: back-propagation of the cross-entropy, with Adam and weight decay.
import { flatten, type Network } from '../../src/checkers/solver/evaluation/evaluator.ts';
import { expectation } from '../../src/checkers/solver/scores.ts';
import type { Random } from '../../src/core/random.ts';
import kernel from '../../src/kernels/built/checkers-learner.ts';
import {
  BIAS_START,
  FIRST,
  OUTPUT_START,
  SECOND,
  SECOND_START,
  WEIGHT_SCALE,
  WEIGHTS,
} from '../../src/kernels/checkers/network.ts';
import { instantiate } from '../../src/kernels/load.ts';
import { SAMPLE_WORDS, TARGET_SCALE } from './self-play.ts';

const BATCH = 1024;
const DECAY = 0.02;

export const { stageOf } = instantiate(kernel);

export function randomNetwork(random: Random): Network {
  const draw = (length: number, size: number) =>
    Array.from({ length }, () => Math.round((2 * random.fraction() - 1) * size * WEIGHT_SCALE));
  return {
    first: draw(SECOND_START, 0.1),
    second: draw(SECOND * FIRST, 0.15),
    bias: draw(SECOND, 0),
    output: draw(SECOND, 0.3),
  };
}

export class Learner {
  readonly #kernel = instantiate(kernel);
  readonly #parameters = new Float32Array(this.#kernel.memory.buffer, this.#kernel.PARAMETERS.value, WEIGHTS);
  #updates = 0;

  constructor(network: Network) {
    this.#parameters.set(flatten(network).map((weight) => weight / WEIGHT_SCALE));
  }

  get network(): Network {
    const part = (start: number, end: number) =>
      Array.from(this.#parameters.subarray(start, end), (weight) => Math.round(weight * WEIGHT_SCALE));
    return {
      first: part(0, SECOND_START),
      second: part(SECOND_START, BIAS_START),
      bias: part(BIAS_START, OUTPUT_START),
      output: part(OUTPUT_START, WEIGHTS),
    };
  }

  /** The forward pass, in floats. */
  score(own: number, foe: number, kings: number): number {
    return this.#kernel.forward(own, foe, kings);
  }

  /** The root-mean-square error in the expected share of the points. */
  error(samples: Int32Array): number {
    let sum = 0;
    for (let at = 0; at < samples.length; at += SAMPLE_WORDS) sum += this.#miss(samples, at) ** 2;
    return Math.sqrt(sum / (samples.length / SAMPLE_WORDS));
  }

  /** Learns from `draws` random samples, at a rate that falls from `rate` to nothing. */
  fit(samples: Int32Array, draws: number, rate: number, random: Random): void {
    const count = samples.length / SAMPLE_WORDS;
    const batch = new Int32Array(BATCH * SAMPLE_WORDS);
    for (let drawn = 0; drawn < draws; drawn += BATCH) {
      // Gathered first, so that the waits for memory overlap.
      for (let to = 0; to < batch.length; to += SAMPLE_WORDS) {
        const from = ((random.bits() >>> 0) % count) * SAMPLE_WORDS;
        for (let word = 0; word < SAMPLE_WORDS; word++) batch[to + word] = samples[from + word];
      }
      for (let at = 0; at < batch.length; at += SAMPLE_WORDS) this.#kernel.backward(this.#miss(batch, at));
      this.#update(rate * Math.min(1 - drawn / draws, (drawn + BATCH) / (50 * BATCH)));
    }
  }

  #miss(samples: Int32Array, at: number): number {
    const score = this.score(samples[at], samples[at + 1], samples[at + 2]);
    return expectation(score) - samples[at + 3] / TARGET_SCALE;
  }

  #update(rate: number): void {
    this.#kernel.update(rate * Math.sqrt(1 - 0.999 ** ++this.#updates), rate * DECAY);
  }
}
