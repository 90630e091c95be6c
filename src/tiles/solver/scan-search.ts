// For edge-matching puzzles: plain backtracking in a fixed order. Where few tiles fit a cell there is little to deduce,
// and laying many times more tiles a second beats the exact search's care.
import { sum } from './counts.ts';
import type { Dice } from './dice.ts';
import { exhausted } from './exact-search.ts';
import type { Method } from './outcome.ts';
import type { Problem } from './problem.ts';
import { scanOrder } from './scan-order.ts';
import { bucketOf, ENTRY, PLAN, type ScanTables, tabulate, wordOf } from './scan-tables.ts';

const STEPS_BETWEEN_YIELDS = 100_000;
const STEPS_PER_TYPE = 2000;
const RESTART_GROWTH = 1.5;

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
  /** By `cell * 4 + side`, the label that the neighbour there last asked for. */
  readonly #asked: Uint16Array;
  /** By `piece * 4 + side`, the label that it asks for. */
  readonly #asks: Uint16Array;
  /** By depth, the entry to try next there; 0 for the bucket's first. */
  readonly #cursors: Int32Array;

  constructor(problem: Problem, order: Int32Array, dice: Dice) {
    const { given, edges, mates } = problem;
    this.pieces = given.slice();
    this.#order = order;
    this.#tables = tabulate(problem, order, dice);
    this.#stride = problem.stride;
    this.#left = problem.most.slice();
    this.#asked = new Uint16Array(given.length * 4);
    this.#asks = edges.map((label) => mates[label]);
    this.#cursors = new Int32Array(order.length + 1);
    given.forEach((piece, cell) => {
      if (piece >= 0) this.#lay(cell, piece);
    });
  }

  run(steps: number): void {
    const { plans, starts, entries, shift } = this.#tables;
    const order = this.#order;
    const left = this.#left;
    const asked = this.#asked;
    const cursors = this.#cursors;
    let { depth } = this;
    for (let step = 0; step < steps && depth >= 0 && depth < order.length; step++) {
      const cell = order[depth];
      const high = wordOf(asked[cell * 4], asked[cell * 4 + 1]) & plans[depth * PLAN];
      const low = wordOf(asked[cell * 4 + 2], asked[cell * 4 + 3]) & plans[depth * PLAN + 1];
      const bucket = plans[depth * PLAN + 2] + bucketOf(high, low, shift);
      const end = starts[bucket + 1];
      let at = cursors[depth] || starts[bucket];
      while (at < end && (left[entries[at + 2] >> 2] === 0 || entries[at] !== high || entries[at + 1] !== low))
        at += ENTRY;
      if (at < end) {
        left[entries[at + 2] >> 2]--;
        this.#lay(cell, entries[at + 2]);
        cursors[depth] = at + ENTRY;
        cursors[++depth] = 0;
        if (depth > this.deepest) this.deepest = depth;
      } else if (--depth >= 0) left[this.pieces[order[depth]] >> 2]++;
    }
    this.depth = depth;
  }

  #lay(cell: number, piece: number): void {
    const asked = this.#asked;
    const asks = this.#asks;
    this.pieces[cell] = piece;
    asked[(cell - this.#stride) * 4 + 2] = asks[piece * 4];
    asked[(cell + 1) * 4 + 3] = asks[piece * 4 + 1];
    asked[(cell + this.#stride) * 4] = asks[piece * 4 + 2];
    asked[(cell - 1) * 4 + 1] = asks[piece * 4 + 3];
  }
}

/** Starts again, with the pieces in another order, after ever longer runs. So in time it proves too. */
export function* scanSearch(problem: Problem, dice: Dice): Method {
  const order = scanOrder(problem);
  const setUp = STEPS_PER_TYPE * problem.typeCount + 20 * order.length;
  for (let steps = 4 * setUp; ; steps *= RESTART_GROWTH) {
    const scanner = new Scanner(problem, order, dice);
    for (let spent = 0; spent < steps; spent += STEPS_BETWEEN_YIELDS) {
      scanner.run(STEPS_BETWEEN_YIELDS);
      if (scanner.depth === order.length) return scanner.pieces;
      if (scanner.depth < 0) return exhausted(problem);
      yield { steps: STEPS_BETWEEN_YIELDS / 2, progress: order.length - scanner.deepest };
    }
  }
}
