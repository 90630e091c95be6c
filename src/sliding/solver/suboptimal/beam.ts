// Beam search: breadth-first, keeping at each depth only the boards that the evaluation scores best. Its time is linear
// in the width and the depth. It may miss the shortest solution or the goal itself, so a reduction finishes its walk.
import { mix32 } from '../../../core/random.ts';
import type { Search } from '../../../core/search.ts';
import multi from '../../../kernels/built/sliding-beam.multi.ts';
import single from '../../../kernels/built/sliding-beam.single.ts';
import { instantiate } from '../../../kernels/load.ts';
import { COSTS, MOST_PLACES, REACH, SOLVED } from '../../../kernels/sliding/beam-layout.ts';
import { type Puzzle, type Shape, Walk } from '../puzzle.ts';
import { CODES, codeOf, Features, type Visit, visitDisplacement, weightIndex } from './features.ts';

export interface BeamSettings {
  weights: Int16Array;
  width: number;
  mostMoves: number;
  /** Called at each depth, while the boards in so many slots can be read. `disorder` is what they were scored by. */
  onDepth?(slots: number, disorder: number[]): void;
}

export interface BeamBoard {
  tiles: Uint16Array;
  /** Of the blank's last move. */
  direction: number;
  /** It compares only with others of its depth. */
  score: number;
}

/** The end of a board's trail: the address of its last full word of moves, and the moves since then. */
interface Trail {
  depth: number;
  record: number;
  moves: number;
}

const MOST_BYTES = 64 * 2 ** 20;
const NO_SCORE = 2 ** 31 - 1;
const MOVES_A_CHECKPOINT = 20_000;
/** A beam that has found nothing better for this many moves has stalled. */
export const MOVES_TO_STALL = 50;

const bitsAMove = (isMulti: boolean) => (isMulti ? 8 : 2);
const trailBytes = (isMulti: boolean, moves: number) => 8 * Math.ceil((moves * bitsAMove(isMulti)) / 32);
export const branchingOf = ({ width, height }: Shape, isMulti: boolean) => (isMulti ? Math.max(width, height) : 3);

/** The greatest width that keeps to the limit on memory. */
export function widestBeamFor(shape: Shape, isMulti: boolean, mostMoves: number): number {
  const boardBytes = 4 * (shape.width + REACH) * (shape.height + REACH);
  return Math.floor(
    MOST_BYTES / (boardBytes + 16 * (branchingOf(shape, isMulti) + 3) + trailBytes(isMulti, mostMoves)),
  );
}

/** A kernel with its memory, for one search at a time. */
export class Beam {
  readonly #isMulti: boolean;
  readonly #kernel: NonNullable<typeof single.exports>;
  #weights?: Int16Array;
  #features!: Features;

  /** With `isMulti`, a move slides any number of tiles in a line. */
  constructor(isMulti: boolean) {
    this.#isMulti = isMulti;
    this.#kernel = instantiate(isMulti ? multi : single);
    const { memory, KEYS } = this.#kernel;
    const keys = new Int32Array(memory.buffer, KEYS.value, MOST_PLACES);
    keys.set(keys.map((_, place) => mix32(place + 1)));
  }

  /** Displacements are numbered row by row, on a board twice the size each way. */
  #numberOf(right: number, down: number): number {
    const { width, height } = this.#features.shape;
    return (down + height) * 2 * width + right + width;
  }

  /** Fills the kernel's tables, unless they are for these weights and this shape already. */
  #install(weights: Int16Array, { width, height, blank }: Shape): void {
    const { memory, COST_TABLES, PLACE_COSTS, DISPLACEMENTS } = this.#kernel;
    if (weights === this.#weights) {
      const { shape } = this.#features;
      if (shape.width === width && shape.height === height && shape.blank === blank) return;
    } else {
      const costs = new Int16Array(memory.buffer, COST_TABLES.value, COSTS);
      const { ofCost } = weightIndex();
      for (let entry = 0; entry < COSTS; entry++) costs[entry] = weights[ofCost[entry]];
    }
    const features = new Features({ width, height, blank });
    [this.#weights, this.#features] = [weights, features];
    let cost = 0;
    const add: Visit = (weight, times) => {
      cost += weights[weight] * times;
    };
    const placeCosts = new Int16Array(memory.buffer, PLACE_COSTS.value);
    for (const plane of [0, 1]) {
      features.places.forEach((place, cell) => {
        for (const code of CODES) {
          cost = 0;
          features.visitPlace(plane, cell, code, add);
          placeCosts[((plane * MOST_PLACES + place) << 8) + code] = cost;
        }
      });
    }
    const displacements = new Int32Array(memory.buffer, DISPLACEMENTS.value);
    for (let down = 1 - height; down < height; down++) {
      for (let right = 1 - width; right < width; right++) {
        cost = 0;
        visitDisplacement(right, down, add);
        const placesToHome = (down * (width + REACH) + right) & 0xffff;
        displacements.set([cost, (codeOf(right, down) << 16) | placesToHome], 2 * this.#numberOf(right, down));
      }
    }
  }

  /** Sets what the blank costs in each cell, for as much disorder as some board has. */
  #priceBlank(weights: Int16Array, tiles: Uint16Array): number[] {
    const features = this.#features;
    const disorder = features.disorderOf(tiles);
    const costs = new Int32Array(this.#kernel.memory.buffer, this.#kernel.BLANK_COSTS.value, MOST_PLACES).fill(0);
    features.places.forEach((place, cell) => {
      features.visitBlank(cell, disorder, (weight, times) => {
        costs[place] += weights[weight] * times;
      });
    });
    return disorder;
  }

  #start(puzzle: Puzzle, { width: beamWidth, mostMoves }: BeamSettings): void {
    const { width, height, blank, tiles } = puzzle;
    const { places } = this.#features;
    this.#kernel.prepare(width, height, beamWidth, beamWidth * trailBytes(this.#isMulti, mostMoves));
    tiles.forEach((home, cell) => {
      const right = (home % width) - (cell % width);
      if (home !== blank) this.#kernel.setTile(places[cell], this.#numberOf(right, (home - cell - right) / width));
    });
    this.#kernel.start(places[tiles.indexOf(blank)], places[blank]);
  }

  #retrace(puzzle: Puzzle, trail: Trail): Walk {
    const words = new Int32Array(this.#kernel.memory.buffer);
    const bits = bitsAMove(this.#isMulti);
    const path = new Uint8Array(trail.depth);
    for (let { depth, record, moves } = trail; depth > 0; depth--, moves >>= bits) {
      if (depth % (32 / bits) === 0) [record, moves] = words.subarray(record / 4, record / 4 + 2);
      path[depth - 1] = moves & ((1 << bits) - 1);
    }
    const steps = [-puzzle.width, -1, 1, puzzle.width];
    const walk = new Walk(puzzle);
    for (const move of path) {
      for (let left = move >> 2; left >= 0; left--) walk.step(walk.blankCell + steps[move & 3]);
    }
    return walk;
  }

  #tilesIn(slot: number): Uint16Array {
    const { places, shape } = this.#features;
    return new Uint16Array(places.length).map((_, cell) => {
      const home = this.#kernel.homeAt(slot, places[cell]);
      return home < 0 ? shape.blank : home - Math.floor(home / (shape.width + REACH)) * REACH;
    });
  }

  /** The board in a slot, if there is one. */
  boardIn(slot: number): BeamBoard | undefined {
    const score = this.#kernel.scoreOf(slot);
    if (score === NO_SCORE) return undefined;
    return { tiles: this.#tilesIn(slot), direction: this.#kernel.lastMovesOf(slot) & 3, score };
  }

  get bytes(): number {
    return this.#kernel.memory.buffer.byteLength;
  }

  /** A walk to the goal, or else to the best board that was met before the beam stalled or made its most moves. */
  *search(puzzle: Puzzle, settings: BeamSettings): Search<never, Walk> {
    const { select, expand, bestSlot, lowestScore, scoreOf, lastRecordOf, lastMovesOf } = this.#kernel;
    const { weights, mostMoves, onDepth } = settings;
    const slice = Math.ceil(MOVES_A_CHECKPOINT / branchingOf(puzzle, this.#isMulti));
    let best = { score: Infinity, depth: 0, record: 0, moves: 0 };
    let [steps, baseline] = [0, 0];
    const period = Math.ceil(puzzle.tiles.length / 8);
    this.#install(weights, puzzle);
    let disorder = this.#priceBlank(weights, puzzle.tiles);
    let scoredBy = disorder;
    this.#start(puzzle, settings);
    for (let depth = 1; depth <= Math.min(mostMoves, best.depth + MOVES_TO_STALL); depth++) {
      const slots = select();
      if (slots === 0) break;
      for (let first = 0; first < slots; first += slice) {
        steps += expand(first, Math.min(first + slice, slots));
        if (steps < MOVES_A_CHECKPOINT / 2) continue;
        yield { steps };
        steps = 0;
      }
      onDepth?.(slots, scoredBy);
      scoredBy = disorder;
      const slot = bestSlot();
      const score = scoreOf(slot) === SOLVED ? -Infinity : baseline + scoreOf(slot);
      if (score < best.score) best = { score, depth, record: lastRecordOf(slot), moves: lastMovesOf(slot) };
      if (score === -Infinity) break;
      baseline += lowestScore();
      if (depth % period === 0) disorder = this.#priceBlank(weights, this.#tilesIn(slot));
    }
    yield { steps };
    return this.#retrace(puzzle, best);
  }
}

/** The weights that `npm run train:sliding` made. Each set is loaded when it is first used. */
const WEIGHT_FILES = {
  'single-small': () => import('./weights/single-small.ts'),
  'single-large': () => import('./weights/single-large.ts'),
  'multi-small': () => import('./weights/multi-small.ts'),
  'multi-large': () => import('./weights/multi-large.ts'),
};

export type WeightsName = keyof typeof WEIGHT_FILES;

const MOST_CELLS_SMALL = 81;

/** A beam refills its tables whenever it is given another array, so each set has just one. */
const loaded = new Map<WeightsName, Int16Array>();

/** The weights for a size of board, and for single or multi-tile moves. */
export async function loadWeights({ width, height }: Shape, isMulti: boolean): Promise<Int16Array> {
  const name = `${isMulti ? 'multi' : 'single'}-${width * height > MOST_CELLS_SMALL ? 'large' : 'small'}` as const;
  const { default: numbers } = await WEIGHT_FILES[name]();
  const weights = loaded.get(name) ?? Int16Array.from(numbers);
  loaded.set(name, weights);
  return weights;
}
