// Fits one network to samples: back-propagation of the cross-entropy, with Adam and weight decay.
import type { Kernel } from '../../src/checkers/solver/kernel.ts';
import { expectation } from '../../src/checkers/solver/scores.ts';
import type { Random } from '../../src/core/random.ts';
import learner from '../../src/kernels/built/checkers-learner.ts';
import {
  BIAS_START,
  FIRST,
  INPUTS,
  OUTPUT_START,
  PLANES,
  SECOND_START,
  WEIGHT_SCALE,
  WEIGHTS,
} from '../../src/kernels/checkers/constants.ts';
import { instantiate } from '../../src/kernels/load.ts';
import { SAMPLE_WORDS, TARGET, TARGET_SCALE } from './self-play.ts';

const BATCH = 1024;
const DECAY = 0.02;
const PLANE_WORDS = 2 * PLANES;

export function randomNetwork(random: Random): Int16Array {
  const sizeAt = (index: number) =>
    index < SECOND_START ? 0.1 : index < BIAS_START ? 0.15 : index < OUTPUT_START ? 0 : 0.3;
  return Int16Array.from({ length: WEIGHTS }, (_, index) =>
    Math.round((2 * random.fraction() - 1) * sizeAt(index) * WEIGHT_SCALE),
  );
}

export class Learner {
  readonly #learner = instantiate(learner);
  readonly #words = new Int32Array(this.#learner.memory.buffer);
  readonly #parameters = new Float32Array(this.#learner.memory.buffer, this.#learner.PARAMETERS.value, WEIGHTS);
  readonly #inputs = this.#words.subarray(this.#learner.INPUT_PLANES.value / 4);
  /** The variant's kernel, which turns a board into the network's inputs. */
  readonly #describe: () => number;
  readonly #given: Int32Array;
  readonly #planes: Int32Array;
  #updates = 0;

  constructor({ exports, words }: Kernel, network: Int16Array) {
    this.#parameters.set(Float32Array.from(network, (weight) => weight / WEIGHT_SCALE));
    this.#describe = exports.describeGiven;
    this.#given = words.subarray(exports.GIVEN.value / 4);
    this.#planes = words.subarray(exports.NEW_PLANES.value / 4);
  }

  /** An input that was never on gets no weights, so that it adds no noise, and nothing to the file. */
  get network(): Int16Array {
    const seen = this.#words.subarray(this.#learner.SEEN_PLANES.value / 4);
    const network = Int16Array.from(this.#parameters, (weight) => Math.round(weight * WEIGHT_SCALE));
    for (let input = 0; input < INPUTS; input++) {
      if (!((seen[input >> 5] >> input) & 1)) network.fill(0, input * FIRST, (input + 1) * FIRST);
    }
    return network;
  }

  /** The forward pass, in floats, for the sample that starts at some word. */
  score(samples: Int32Array, at: number): number {
    for (let word = 0; word < TARGET; word++) this.#given[word] = samples[at + word];
    const material = this.#describe();
    for (let word = 0; word < PLANE_WORDS; word++) this.#inputs[word] = this.#planes[word];
    return material + this.#learner.forward();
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
      for (let at = 0; at < batch.length; at += SAMPLE_WORDS) this.#learner.backward(this.#miss(batch, at));
      this.#update(rate * Math.min(1 - drawn / draws, (drawn + BATCH) / (50 * BATCH)));
    }
  }

  #miss(samples: Int32Array, at: number): number {
    return expectation(this.score(samples, at)) - samples[at + TARGET] / TARGET_SCALE;
  }

  #update(rate: number): void {
    this.#learner.update(rate * Math.sqrt(1 - 0.999 ** ++this.#updates), rate * DECAY);
  }
}
