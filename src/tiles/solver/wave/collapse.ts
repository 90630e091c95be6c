// Collapses a wave: the square with the fewest patterns left gets one of them, by chance.
// At a dead end the squares around are reopened, more of them each time, so a large map never starts again.
import type { Search } from '../../../core/search.ts';
import type { Pattern } from '../../rules/sample.ts';
import type { Xorshift } from '../model/method.ts';
import { NO_SQUARE } from './square-grid.ts';
import type { Wave } from './wave.ts';

/** Squares with more patterns than this are as one. */
const LARGEST_BUCKET = 254;
/** In place of a bucket, for an open square that has been taken out. */
const TAKEN = 255;

/** The open squares, in a bucket for each size of domain. One that has moved is dropped from its old bucket when met. */
class SquareQueue {
  readonly #wave: Wave;
  readonly #buckets = Array.from({ length: LARGEST_BUCKET + 1 }, (): number[] => []);
  /** By square, its bucket, or 0. */
  readonly #places: Uint8Array;
  #lowest = LARGEST_BUCKET;
  size = 0;

  constructor(wave: Wave) {
    this.#wave = wave;
    this.#places = new Uint8Array(wave.grid.count);
  }

  /** Returns whether the square was open, and has now been given its one pattern. */
  update(square: number): boolean {
    const size = this.#wave.pool.sizes[this.#wave.domains[square]];
    const bucket = size === 1 ? 0 : Math.min(size, LARGEST_BUCKET);
    if (this.#places[square] === bucket) return false;
    this.size += Math.sign(bucket) - Math.sign(this.#places[square]);
    this.#places[square] = bucket;
    if (bucket === 0) return true;
    this.#buckets[bucket].push(square);
    if (bucket < this.#lowest) this.#lowest = bucket;
    return false;
  }

  /** One of the squares with the fewest patterns, by chance. */
  take(random: Xorshift): number {
    for (; this.#lowest <= LARGEST_BUCKET; this.#lowest++) {
      const bucket = this.#buckets[this.#lowest];
      while (bucket.length > 0) {
        const place = random.next() % bucket.length;
        const square = bucket[place];
        bucket[place] = bucket[bucket.length - 1];
        bucket.pop();
        if (this.#places[square] !== this.#lowest) continue;
        this.#places[square] = TAKEN;
        return square;
      }
    }
    return NO_SQUARE;
  }
}

/** A weight grows with the square of its lag, up to this, since some patterns can never catch up. */
const MOST_LAG = 8;

/** Plain weights would drown a map in the sample's background, which always fits. So a pattern that lags is favoured. */
class Tally {
  /** By pattern, its part of the sample's squares, and how many of the wave's have been given it. */
  readonly #shares: Float64Array;
  readonly #used: Int32Array;
  readonly #weights: Float64Array;
  #usedInAll = 0;

  constructor(patterns: readonly Pattern[]) {
    const total = patterns.reduce((sum, { weight }) => sum + weight, 0);
    this.#shares = Float64Array.from(patterns, ({ weight }) => weight / total);
    this.#used = new Int32Array(patterns.length);
    this.#weights = new Float64Array(patterns.length);
  }

  add(pattern: number): void {
    this.#used[pattern]++;
    this.#usedInAll++;
  }

  /** One of the first `count` patterns of a list. */
  choose(list: Int32Array, count: number, random: Xorshift): number {
    const weights = this.#weights;
    let total = 0;
    for (let place = 0; place < count; place++) {
      const share = this.#shares[list[place]];
      const lag = Math.min(MOST_LAG, (share * this.#usedInAll + 1) / (this.#used[list[place]] + 1));
      total += share * lag * lag;
      weights[place] = total;
    }
    const drawn = random.fraction() * total;
    let place = 0;
    while (place < count - 1 && weights[place] <= drawn) place++;
    return list[place];
  }
}

/** How many squares around a dead end are reopened: so many at first, and more for each earlier one nearby. */
const FIRST_REACH = 2;
const REACH_GROWTH = 1.2;

/** Looking far ahead is most of the work and seldom pays. So only small domains are propagated, until dead ends come. */
const USUAL_PROPAGATED = 8;
const RISE = 1.2;
const DECAY = 0.999;

export class Collapser {
  readonly wave: Wave;
  readonly #random: Xorshift;
  readonly #tally: Tally;
  readonly #queue: SquareQueue;

  constructor(wave: Wave, random: Xorshift) {
    this.wave = wave;
    this.#random = random;
    this.#tally = new Tally(wave.grid.patterns);
    this.#queue = new SquareQueue(wave);
  }

  /** Fills the whole wave. It gives up when it would have to reopen all of it. */
  *fillAll(): Search<number, boolean> {
    const { wave } = this;
    const { grid } = wave;
    const queue = this.#queue;
    /** By square, how far the last dead end that reopened it reached. */
    const reaches = new Float32Array(grid.count);
    const cellsPerSquare = grid.problem.empty.length / grid.count;
    for (let square = 0; square < grid.count; square++) queue.update(square);
    wave.largestPropagated = USUAL_PROPAGATED;
    for (let square = queue.take(this.#random); square !== NO_SQUARE; square = queue.take(this.#random)) {
      if (this.#decide(square)) wave.largestPropagated = Math.max(USUAL_PROPAGATED, wave.largestPropagated * DECAY);
      else if (this.#reopenAround(wave.wipedOut, reaches)) queue.update(square);
      else return false;
      wave.commit();
      if (wave.isYieldDue) yield { steps: wave.takeSteps(), progress: Math.ceil(queue.size * cellsPerSquare) };
    }
    return true;
  }

  /** Fills the squares that were reopened. At a dead end it gives up, and the caller must undo what it did. */
  fill(squares: readonly number[]): boolean {
    const queue = this.#queue;
    for (const square of squares) queue.update(square);
    for (let square = queue.take(this.#random); square !== NO_SQUARE; square = queue.take(this.#random)) {
      if (this.#decide(square)) continue;
      while (queue.take(this.#random) !== NO_SQUARE);
      return false;
    }
    return true;
  }

  /** Gives a square a pattern, or else takes that one away from it. If neither can be done, nothing changes. */
  #decide(square: number): boolean {
    const { wave } = this;
    const { pool, mark } = wave;
    const domain = wave.domains[square];
    const pattern = this.#tally.choose(wave.list, pool.list(domain, wave.list), this.#random);
    if (!wave.tryToNarrow(square, pool.only(pattern)) && !wave.tryToNarrow(square, pool.without(domain, pattern))) {
      return false;
    }
    this.#updateQueue(mark);
    return true;
  }

  #reopenAround(square: number, reaches: Float32Array): boolean {
    const { wave } = this;
    const { grid, mark } = wave;
    wave.largestPropagated = Math.min(wave.list.length, wave.largestPropagated * RISE);
    for (let reach = Math.max(FIRST_REACH, reaches[square] * REACH_GROWTH); ; reach *= REACH_GROWTH) {
      if (reach > Math.max(grid.across.count, grid.down.count)) return false;
      const region = grid.near(square, Math.floor(reach));
      for (const other of region) reaches[other] = reach;
      if (wave.reopen(region)) break;
      wave.undoTo(mark);
    }
    this.#updateQueue(mark);
    return true;
  }

  #updateQueue(mark: number): void {
    const { wave } = this;
    const { domains, pool } = wave;
    for (let change = mark; change < wave.mark; change += 2) {
      const square = wave.changedSquare(change);
      if (this.#queue.update(square)) this.#tally.add(pool.firsts[domains[square]]);
    }
  }
}
