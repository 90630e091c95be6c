// Fits the beam's evaluation by logistic regression on pairs of boards. At each depth of a beam, the board that led to
// the solution should have scored better than a rival drawn from the others.
import type { Random } from '../../src/core/random.ts';
import { finish } from '../../src/core/search.ts';
import { range } from '../../src/sliding/rules/position.ts';
import { type Puzzle, Walk } from '../../src/sliding/solver/puzzle.ts';
import { Beam, type BeamBoard, MOVES_TO_STALL } from '../../src/sliding/solver/suboptimal/beam.ts';
import { AREA, Features, FIRST_PATTERN, REMOTENESS, SQUARE } from '../../src/sliding/solver/suboptimal/features.ts';
import { Adam } from '../train/adam.ts';

type Board = Omit<BeamBoard, 'score'>;

interface Pair {
  /** For each weight that counts more for one board: its number, above the rival's count less the winner's. */
  terms: Int32Array;
  /** How many pairs this one stands for. */
  worth: number;
}

/** The kernel's whole weights are in these parts of the log-odds. */
const UNIT = 1 / 256;
const BATCH = 256;
const PAIRS_KEPT = 120_000;
/** How often each pair is learned from, on average. */
const REPLAYS = 6;
/** A pair that is less doubtful than this teaches little, so only some of those are kept. */
const EASY = 0.1;
const DECAY = 0.002;
/** These weights count many times over, so they take smaller steps. */
const SENSITIVE = [SQUARE, AREA, ...range(FIRST_PATTERN).slice(REMOTENESS)];

export class Learner {
  readonly #weights: Float32Array;
  readonly #adam: Adam;
  readonly #beam: Beam;
  readonly #isMulti: boolean;
  readonly #random: Random;
  readonly #pairs: Pair[] = [];
  readonly #counts: Int32Array;
  readonly #touched = new Int32Array(1 << 16);
  #pairsMade = 0;
  #drawsDue = 0;

  constructor(weights: Int16Array, isMulti: boolean, random: Random) {
    this.#weights = Float32Array.from(weights, (weight) => weight * UNIT);
    this.#adam = new Adam(this.#weights, 0.3);
    this.#counts = new Int32Array(weights.length);
    this.#beam = new Beam(isMulti);
    this.#isMulti = isMulti;
    this.#random = random;
  }

  get weights(): Int16Array {
    return new Int16Array(this.#weights.map((weight) => Math.round(weight / UNIT)));
  }

  /** The chance, by today's weights, that the rival is the better board. */
  #doubt(terms: Int32Array): number {
    const weights = this.#weights;
    let margin = 0;
    for (let at = 0; at < terms.length; at++) margin += weights[terms[at] >> 16] * ((terms[at] << 16) >> 16);
    return 1 / (1 + Math.exp(margin));
  }

  #addPair(features: Features, winner: Board, rival: Board, disorder: number[]): void {
    const [counts, touched] = [this.#counts, this.#touched];
    let [visits, length, sign] = [0, 0, 1];
    const add = (weight: number, times: number) => {
      touched[visits++] = weight;
      counts[weight] += sign * times;
    };
    features.visitBoard(rival.tiles, rival.direction, disorder, add);
    sign = -1;
    features.visitBoard(winner.tiles, winner.direction, disorder, add);
    counts[0] = 0;
    for (let at = 0; at < visits; at++) {
      const weight = touched[at];
      if (counts[weight] !== 0) touched[length++] = (weight << 16) | (counts[weight] & 0xffff);
      counts[weight] = 0;
    }
    const chance = Math.min(1, Math.max(this.#doubt(touched.subarray(0, length)) / EASY, 0.05));
    if (this.#random.fraction() >= chance) return;
    this.#pairs[this.#pairsMade++ % PAIRS_KEPT] = { terms: touched.slice(0, length), worth: 1 / chance };
    this.#drawsDue += REPLAYS;
  }

  /** The board after each of a walk's moves, in the metric. */
  *#boardsOn(puzzle: Puzzle, moved: Uint16Array): Generator<Board> {
    const walk = new Walk(puzzle);
    const stepTo = (tile: number) => walk.cells[tile] - walk.blankCell;
    for (const [at, tile] of moved.entries()) {
      const step = stepTo(tile);
      walk.step(walk.cells[tile]);
      if (this.#isMulti && stepTo(moved[at + 1]) === step) continue;
      yield { tiles: walk.tiles, direction: [-puzzle.width, -1, 1, puzzle.width].indexOf(step) };
    }
  }

  /** Runs a beam, and keeps pairs from it: on average `rivals` at each depth. Returns the beam's walk. */
  play(puzzle: Puzzle, width: number, rivals: number): Walk {
    const depths: { boards: (BeamBoard | undefined)[]; disorder: number[] }[] = [];
    const onDepth = (slots: number, disorder: number[]) => {
      const count = slots * 2 < width ? 0 : Math.floor(rivals + this.#random.fraction());
      depths.push({ boards: range(count).map(() => this.#beam.boardIn(this.#random.below(slots))), disorder });
    };
    const mostMoves = 4 * puzzle.tiles.length * puzzle.height;
    const walk = finish(this.#beam.search(puzzle, { weights: this.weights, width, mostMoves, onDepth }));
    // The moves that led into a stall are no example to follow.
    if (walk.tiles.some((tile, cell) => tile !== cell)) depths.splice(-2 * MOVES_TO_STALL);
    const features = new Features(puzzle);
    let depth = 0;
    for (const winner of this.#boardsOn(puzzle, walk.moved)) {
      if (depth === depths.length) break;
      const { boards, disorder } = depths[depth++];
      for (const rival of boards) if (rival) this.#addPair(features, winner, rival, disorder);
    }
    return walk;
  }

  /** Learns from random pairs of those kept, in proportion to how many are new. */
  learn(rate: number): void {
    const [weights, { gradient }] = [this.#weights, this.#adam];
    for (; this.#drawsDue >= BATCH; this.#drawsDue -= BATCH) {
      for (let drawn = 0; drawn < BATCH; drawn++) {
        const { terms, worth } = this.#pairs[(this.#random.bits() >>> 1) % this.#pairs.length];
        const slope = worth * this.#doubt(terms);
        for (let at = 0; at < terms.length; at++) gradient[terms[at] >> 16] -= slope * ((terms[at] << 16) >> 16);
      }
      // The small term keeps an unused weight's averages clear of the slow, denormal numbers.
      for (let weight = 1; weight < weights.length; weight++) gradient[weight] += DECAY * weights[weight] + 1e-9;
      const before = weights.slice(0, FIRST_PATTERN);
      this.#adam.step(rate);
      for (const weight of SENSITIVE) weights[weight] = before[weight] + (weights[weight] - before[weight]) / 5;
    }
  }
}
