// For edge-matching puzzles: plain backtracking in a fixed order. Where few tiles fit a cell there is little to deduce,
// and laying many times more tiles a second beats the exact search's care.

import { exhausted } from '../exact/exact-search.ts';
import type { Dice } from '../model/dice.ts';
import type { Method } from '../model/outcome.ts';
import { OUTSIDE, type Problem } from '../model/problem.ts';
import { sum } from '../proofs/counts.ts';
import { scanOrder } from './scan-order.ts';
import { bucketOf, ENTRY, PLAN, type ScanTables, tabulate, wordOf } from './scan-tables.ts';

const STEPS_BETWEEN_YIELDS = 100_000;
const STEPS_PER_TYPE = 1000;
const RESTART_GROWTH = 1.5;

/** So that cells with no piece can be looked up too. What they ask is masked away. */
const FIRST = -OUTSIDE;

/** It knows of edges, a closed border and the stock, and no other rule. */
export function canScan({ layout: { rules }, free, empty, least, most, openEdges }: Problem): boolean {
  const needsCare = rules.connected !== null || rules.apart.length > 0 || openEdges > 0 || free.length < empty.length;
  return !needsCare && (sum(least) === 0 || sum(most) === free.length);
}

class Scanner {
  readonly pieces: Int16Array;
  /** How many cells are filled: −1 once every way is tried. */
  depth = 0;
  deepest = 0;
  readonly #order: Int32Array;
  readonly #tables: ScanTables;
  readonly #stride: number;
  readonly #left: Int32Array;
  /** By `(piece + FIRST) * 4 + side`, the label that it asks for. */
  readonly #asks: Uint16Array;
  /** By depth, the entry that is laid and the end of its bucket. */
  readonly #stack: Int32Array;

  constructor(problem: Problem, order: Int32Array, dice: Dice) {
    const { given, edges, mates } = problem;
    this.pieces = given.slice();
    this.#order = order;
    this.#tables = tabulate(problem, order, dice);
    this.#stride = problem.stride;
    this.#left = problem.most.slice();
    this.#asks = new Uint16Array(edges.length + FIRST * 4);
    this.#asks.set(
      edges.map((label) => mates[label]),
      FIRST * 4,
    );
    this.#stack = new Int32Array(2 * order.length);
  }

  /** Lays up to so many tiles. */
  run(steps: number): void {
    const { plans, starts, entries, shift } = this.#tables;
    const { pieces } = this;
    const order = this.#order;
    const left = this.#left;
    const asks = this.#asks;
    const stride = this.#stride;
    const stack = this.#stack;
    let { depth, deepest } = this;
    for (let step = 0; step < steps && depth < order.length; step++) {
      const cell = order[depth];
      let high = wordOf(asks[(pieces[cell - stride] + FIRST) * 4 + 2], asks[(pieces[cell + 1] + FIRST) * 4 + 3]);
      let low = wordOf(asks[(pieces[cell + stride] + FIRST) * 4], asks[(pieces[cell - 1] + FIRST) * 4 + 1]);
      high &= plans[depth * PLAN];
      low &= plans[depth * PLAN + 1];
      const bucket = plans[depth * PLAN + 2] + bucketOf(high, low, shift);
      let end = starts[bucket + 1];
      let at = starts[bucket];
      while (at === end || left[entries[at + 2] >> 2] === 0 || entries[at] !== high || entries[at + 1] !== low) {
        if (at < end) at += ENTRY;
        else if (--depth < 0) {
          this.depth = depth;
          return;
        } else {
          at = stack[2 * depth];
          end = stack[2 * depth + 1];
          high = entries[at];
          low = entries[at + 1];
          left[entries[at + 2] >> 2]++;
          at += ENTRY;
        }
      }
      pieces[order[depth]] = entries[at + 2];
      left[entries[at + 2] >> 2]--;
      stack[2 * depth] = at;
      stack[2 * depth + 1] = end;
      if (++depth > deepest) deepest = depth;
    }
    this.depth = depth;
    this.deepest = deepest;
  }
}

/** Starts again, with the pieces in another order, after ever longer runs. So in time it proves too. */
export function* scanSearch(problem: Problem, dice: Dice): Method {
  const order = scanOrder(problem);
  const setUp = STEPS_PER_TYPE * problem.typeCount + 10 * order.length;
  for (let steps = 4 * setUp; ; steps *= RESTART_GROWTH) {
    const scanner = new Scanner(problem, order, dice);
    for (let spent = 0; spent < steps; spent += STEPS_BETWEEN_YIELDS) {
      scanner.run(STEPS_BETWEEN_YIELDS);
      if (scanner.depth === order.length) return scanner.pieces;
      if (scanner.depth < 0) return exhausted(problem);
      yield { steps: STEPS_BETWEEN_YIELDS, progress: order.length - scanner.deepest };
    }
  }
}
