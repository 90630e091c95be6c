// For edge-matching puzzles: chronological backtracking in a static order, with restarts and no propagation. Where few
// tiles fit a cell there is little to deduce, and laying many more tiles a second wins.
//
// Since the order is fixed, so is which of a cell's sides are known when its turn comes. Cells that are alike in that
// share a hash table, keyed by the known labels, which gives a cell's pieces in one look-up.
import { SIDES } from '../../rules/sides.ts';
import { exhausted } from '../exact/exact-search.ts';
import type { Method, Xorshift } from '../model/method.ts';
import { ANY, borderAt, EMPTY, OUTSIDE, type Problem, pointOf } from '../model/problem.ts';
import { scarceLabels } from '../proofs/counting.ts';

/** Row by row along a border, which gives a row's first cell two sides. Without one, in ever larger squares. */
function byPreference(problem: Problem): number[] {
  const { layout, hasBorder, empty } = problem;
  const side = Math.max(layout.width, layout.height);
  const rankOf = (cell: number) => {
    const [x, y] = pointOf(problem, cell);
    const line = layout.width <= layout.height ? y * side + x : x * side + y;
    return hasBorder ? line : Math.max(x, y) * side * side + line;
  };
  return [...empty]
    .map((cell) => ({ cell, rank: rankOf(cell) }))
    .sort((first, second) => first.rank - second.rank)
    .map(({ cell }) => cell);
}

/** The order in which to fill the cells: always one with the most sides known, so that few tiles fit it. */
function scanOrder(problem: Problem): Int32Array {
  const { given, around, hasBorder } = problem;
  const isKnown = Uint8Array.from(given, (piece) => +(piece >= 0));
  const knownSides = (cell: number) =>
    SIDES.filter((side) => isKnown[cell + around[side]] || borderAt(problem, cell, side) !== ANY).length;
  const order: number[] = [];
  const take = (first: number) => {
    // Fail first: a cell that is all but enclosed comes at once.
    const pending = [first];
    for (const cell of pending) {
      if (isKnown[cell]) continue;
      isKnown[cell] = 1;
      order.push(cell);
      for (const step of around.subarray(0, 4)) {
        const next = cell + step;
        if (given[next] === EMPTY && knownSides(next) >= (hasBorder ? 3 : 2)) pending.push(next);
      }
    }
  };
  const cells = byPreference(problem);
  for (const cell of cells) if (knownSides(cell) >= 3) take(cell);
  for (const cell of cells) take(cell);
  return Int32Array.from(order);
}

// What lies on a side of a cell when its turn comes.
const KNOWN = 0;
const LATER = 1;
const BEYOND = 2;

/** A piece's entry: its two words with only the known labels, and the piece. */
const ENTRY = 3;
/** A cell's entry: its two masks of the known labels, and its table's first bucket. */
const PLAN = 3;

/** Four labels make two words, north with east and south with west. */
const wordOf = (first: number, second: number): number => (first << 16) | second;

const bucketOf = (high: number, low: number, shift: number): number =>
  (Math.imul(high ^ (high >>> 11), 0x9e3779b1) + Math.imul(low ^ (low >>> 13), 0x85ebca6b)) >>> shift;

export interface ScanTables {
  /** By place in the order. */
  readonly plans: Int32Array;
  /** By bucket, where its entries start, and so where the last one's end. */
  readonly starts: Int32Array;
  readonly entries: Int32Array;
  readonly shift: number;
}

/** By label, how many more edges have it than can be paired off inside the board, if every tile is used. */
function countUnpaired({ edges, mates, most, typeCount }: Problem): Int32Array {
  const counts = new Int32Array(mates.length);
  for (let type = 0; type < typeCount; type++) {
    for (let side = 0; side < 4; side++) counts[edges[type * 16 + side]] += most[type];
  }
  return counts.map((count, label) => (mates[label] === label ? count & 1 : count - counts[mates[label]]));
}

/** Makes a function that shuffles the pieces for a kind of cell. Those that turn unpaired labels outward come first. */
function pieceLister(problem: Problem, random: Xorshift): (sides: number[]) => number[] {
  const { edges, borders, turns, most, typeCount } = problem;
  const unpaired = countUnpaired(problem);
  const banned = scarceLabels(problem);
  const pieces = [...Array(typeCount * 4).keys()].filter(
    (piece) => (piece & 3) < turns[piece >> 2] && most[piece >> 2],
  );
  const scoreOf = (piece: number, sides: number[]) => {
    let score = random.fraction();
    for (let side = 0; side < 4; side++) {
      const label = edges[piece * 4 + side];
      if (sides[side] === BEYOND ? borders[side] !== ANY && label !== borders[side] : banned.includes(label))
        return Infinity;
      if (sides[side] === BEYOND && unpaired[label] > 0) score--;
    }
    return score;
  };
  return (sides) =>
    pieces
      .map((piece) => ({ piece, score: scoreOf(piece, sides) }))
      .filter(({ score }) => score < Infinity)
      .sort((first, second) => first.score - second.score)
      .map(({ piece }) => piece);
}

function tabulate(problem: Problem, order: Int32Array, random: Xorshift): ScanTables {
  const { given, around, edges, typeCount } = problem;
  const listPieces = pieceLister(problem, random);
  const shift = Math.clz32(typeCount * 8);
  const starts = [0];
  const entries: number[] = [];
  const addTable = (sides: number[]) => {
    const [north, east, south, west] = sides.map((kind) => (kind === KNOWN ? 0xffff : 0));
    const plan = [wordOf(north, east), wordOf(south, west), starts.length - 1];
    const buckets: number[][] = [];
    for (const piece of listPieces(sides)) {
      const high = wordOf(edges[piece * 4], edges[piece * 4 + 1]) & plan[0];
      const low = wordOf(edges[piece * 4 + 2], edges[piece * 4 + 3]) & plan[1];
      const bucket = bucketOf(high, low, shift);
      buckets[bucket] ??= [];
      buckets[bucket].push(high, low, piece);
    }
    for (let bucket = 0; bucket < 2 ** (32 - shift); bucket++) {
      for (const value of buckets[bucket] ?? []) entries.push(value);
      starts.push(entries.length);
    }
    return plan;
  };

  const kinds = given.map((piece) => (piece === EMPTY ? LATER : piece === OUTSIDE ? BEYOND : KNOWN));
  const plans = new Int32Array(order.length * PLAN);
  const known = new Map<string, number[]>();
  order.forEach((cell, place) => {
    const sides = [0, 1, 2, 3].map((side) => kinds[cell + around[side]]);
    const plan = known.get(sides.join()) ?? addTable(sides);
    known.set(sides.join(), plan);
    plans.set(plan, place * PLAN);
    kinds[cell] = KNOWN;
  });
  return { plans, starts: Int32Array.from(starts), entries: Int32Array.from(entries), shift };
}

const STEPS_BETWEEN_YIELDS = 100_000;
const STEPS_PER_TYPE = 1000;
const RESTART_GROWTH = 1.5;

/** So that cells with no piece can be looked up too. What they ask is masked away. */
const FIRST = -OUTSIDE;

class Scanner {
  readonly pieces: Int32Array;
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

  constructor(problem: Problem, order: Int32Array, random: Xorshift) {
    const { given, edges, mates } = problem;
    this.pieces = given.slice();
    this.#order = order;
    this.#tables = tabulate(problem, order, random);
    this.#stride = problem.stride;
    this.#left = problem.most.slice();
    this.#asks = new Uint16Array(edges.length + FIRST * 4);
    this.#asks.set(
      edges.map((label) => mates[label]),
      FIRST * 4,
    );
    this.#stack = new Int32Array(2 * order.length);
  }

  /** Lays up to `steps` tiles. */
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

/** Restarts with the pieces in another order. The runs grow geometrically, so one is at last long enough to finish. */
export function* scanSearch(problem: Problem, random: Xorshift): Method {
  const order = scanOrder(problem);
  const setUp = STEPS_PER_TYPE * problem.typeCount + 10 * order.length;
  for (let steps = 4 * setUp; ; steps *= RESTART_GROWTH) {
    const scanner = new Scanner(problem, order, random);
    for (let spent = 0; spent < steps; spent += STEPS_BETWEEN_YIELDS) {
      scanner.run(STEPS_BETWEEN_YIELDS);
      if (scanner.depth === order.length) return scanner.pieces;
      if (scanner.depth < 0) return exhausted(problem);
      yield { steps: STEPS_BETWEEN_YIELDS, progress: order.length - scanner.deepest };
    }
  }
}
