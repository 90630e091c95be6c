// Fits one network to samples: back-propagation of the cross-entropy, with Adam and weight decay.
import { countSquares } from '../../src/checkers/solver/bitboard/squares.ts';
import { INPUTS, MOST_INPUTS_ON } from '../../src/checkers/solver/evaluation/inputs.ts';
import { FIRST, type Network, SECOND, WEIGHT_SCALE } from '../../src/checkers/solver/evaluation/network.ts';
import { expectation, MAN, SCORE_PER_LOGIT } from '../../src/checkers/solver/scores.ts';
import type { Random } from '../../src/core/random.ts';
import { SAMPLE_WORDS, TARGET_SCALE } from './self-play.ts';
import { createVectors, ENTRY_BYTES, ROW_BYTES } from './vectors.ts';

const BATCH = 1024;
const DECAY = 0.02;

// Where each part of the parameters starts, in floats.
const SECOND_START = INPUTS * FIRST;
const BIAS_START = SECOND_START + SECOND * FIRST;
const OUTPUT_START = BIAS_START + SECOND;
const PARAMETERS = OUTPUT_START + SECOND;

// Where each part starts in memory, in bytes, after the parameters. The values are the first layer's.
const GRADIENT = 4 * PARAMETERS;
const VALUES = 2 * GRADIENT;
const VALUES_GRADIENT = VALUES + ROW_BYTES;
const LIVE_UNITS = VALUES_GRADIENT + ROW_BYTES;
const INPUTS_ON = LIVE_UNITS + SECOND * ENTRY_BYTES;
const END = INPUTS_ON + MOST_INPUTS_ON * ENTRY_BYTES;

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
  readonly #vectors = createVectors({ gradient: GRADIENT, inputs: INPUTS_ON, end: END });
  readonly #parameters = new Float32Array(this.#vectors.memory.buffer, 0, PARAMETERS);
  readonly #gradient = new Float32Array(this.#vectors.memory.buffer, GRADIENT, PARAMETERS);
  readonly #momentum = new Float64Array(PARAMETERS);
  readonly #variance = new Float64Array(PARAMETERS);
  readonly #liveRows = new Int32Array(this.#vectors.memory.buffer, LIVE_UNITS, 2 * SECOND);
  readonly #liveScales = new Float32Array(this.#vectors.memory.buffer, LIVE_UNITS + 4, 2 * SECOND);
  readonly #second = new Float64Array(SECOND);
  #inputsEnd = 0;
  #updates = 0;

  constructor({ first, second, bias, output }: Network) {
    new Float32Array(this.#vectors.memory.buffer, INPUTS_ON, 2 * MOST_INPUTS_ON).fill(1);
    this.#parameters.set([...first, ...second, ...bias, ...output].map((weight) => weight / WEIGHT_SCALE));
  }

  get network(): Network {
    const part = (start: number, end: number) =>
      Array.from(this.#parameters.subarray(start, end), (weight) => Math.round(weight * WEIGHT_SCALE));
    return {
      first: part(0, SECOND_START),
      second: part(SECOND_START, BIAS_START),
      bias: part(BIAS_START, OUTPUT_START),
      output: part(OUTPUT_START, PARAMETERS),
    };
  }

  /** The forward pass, in floats. */
  score(own: number, foe: number, kings: number): number {
    const { dot, gather, keepWherePositive, listInputs } = this.#vectors;
    let score = MAN * (countSquares(own) - countSquares(foe));
    this.#inputsEnd = listInputs(own, foe, kings);
    gather(VALUES, INPUTS_ON, this.#inputsEnd);
    keepWherePositive(VALUES, VALUES);
    for (let unit = 0; unit < SECOND; unit++) {
      const sum = dot(VALUES, (INPUTS + unit) * ROW_BYTES) + this.#parameters[BIAS_START + unit];
      this.#second[unit] = Math.max(0, sum);
      score += this.#second[unit] * this.#parameters[OUTPUT_START + unit] * SCORE_PER_LOGIT;
    }
    return score;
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
      for (let at = 0; at < batch.length; at += SAMPLE_WORDS) this.#propagate(this.#miss(batch, at));
      this.#update(rate * Math.min(1 - drawn / draws, (drawn + BATCH) / (50 * BATCH)));
    }
  }

  #miss(samples: Int32Array, at: number): number {
    const score = this.score(samples[at], samples[at + 1], samples[at + 2]);
    return expectation(score) - samples[at + 3] / TARGET_SCALE;
  }

  #propagate(miss: number): void {
    const { gather, keepWherePositive, scatter } = this.#vectors;
    let live = 0;
    for (let unit = 0; unit < SECOND; unit++) {
      if (this.#second[unit] === 0) continue;
      const blame = miss * this.#parameters[OUTPUT_START + unit];
      this.#gradient[OUTPUT_START + unit] += miss * this.#second[unit];
      this.#gradient[BIAS_START + unit] += blame;
      this.#liveRows[2 * live] = (INPUTS + unit) * ROW_BYTES;
      this.#liveScales[2 * live++] = blame;
    }
    const liveEnd = LIVE_UNITS + live * ENTRY_BYTES;
    scatter(VALUES, LIVE_UNITS, liveEnd);
    gather(VALUES_GRADIENT, LIVE_UNITS, liveEnd);
    keepWherePositive(VALUES_GRADIENT, VALUES);
    scatter(VALUES_GRADIENT, INPUTS_ON, this.#inputsEnd);
  }

  #update(rate: number): void {
    const [parameters, gradient, momentum, variance] = [
      this.#parameters,
      this.#gradient,
      this.#momentum,
      this.#variance,
    ];
    const step = rate * Math.sqrt(1 - 0.999 ** ++this.#updates);
    for (let index = 0; index < PARAMETERS; index++) {
      // The small term keeps an unused weight's momentum clear of the slow, denormal numbers.
      const slope = gradient[index] + 1e-20;
      momentum[index] += 0.1 * (slope - momentum[index]);
      variance[index] += 0.001 * (slope * slope - variance[index]);
      parameters[index] -=
        (step * momentum[index]) / (Math.sqrt(variance[index]) + 1e-4) + rate * DECAY * parameters[index];
    }
    gradient.fill(0);
  }
}
