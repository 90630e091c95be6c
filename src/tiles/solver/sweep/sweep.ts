// The sweep counts layouts by dynamic programming. It backtracks over the cells line by line, across the board's
// shorter side. What can still be done depends only on the frontier (what the laid tiles show to the empty cells) and
// on what is left in the box. So each such state is searched once, and a table gives its count ever after.
import { mix32 } from '../../../core/random.ts';
import { exhausted } from '../exact/exact-search.ts';
import { PartialBoard } from '../exact/partial-board.ts';
import type { Listing, Method } from '../model/method.ts';
import { ANY, beside, EMPTY, OUTSIDE, openEdgesAt, type Problem, pointOf } from '../model/problem.ts';
import { addCounts, type Count, CountTable, KEY } from './count-table.ts';
import { findRelaxations, type Relaxation } from './relaxation.ts';

function sweepOrder(problem: Problem): Int32Array {
  const { empty, layout } = problem;
  if (layout.width <= layout.height) return empty;
  return empty.toSorted((first, second) => pointOf(problem, first)[0] - pointOf(problem, second)[0] || first - second);
}

const STEPS_BETWEEN_YIELDS = 50_000;
const STEPS_PER_NODE = 12;
/** With so few cells left, searching is quicker than a look in the table. */
const CELLS_NOT_KEPT = 1;
const MOST_LISTED_PIECES = 2 ** 22;
/** Beside the cells' own places in a state's hash: those for the box and the open edges. */
const BOX = -1;
const GAPS = -2;

export class Sweep {
  readonly #board: PartialBoard;
  readonly #order: Int32Array;
  #relaxations: Relaxation[] = [];
  /** By depth, the state of each of those. */
  #states = new Int32Array(0);
  readonly #table = new CountTable();
  /** By depth: the state's hash, the pieces that suit the cell, the next of them to try, and the count so far. */
  readonly #keys: Int32Array;
  readonly #choices: (readonly number[])[] = [];
  readonly #cursors: Int32Array;
  readonly #counts: Count[] = [0];
  /** By depth and the labels around the cell, the pieces that suit it. */
  readonly #known: Map<number, number[]>[] = [];
  #knownPieces = 0;
  #depth = 0;
  #steps = 0;

  constructor(problem: Problem) {
    const order = sweepOrder(problem);
    this.#board = new PartialBoard(problem);
    this.#order = order;
    this.#keys = new Int32Array((order.length + 1) * KEY);
    this.#cursors = new Int32Array(order.length);
    this.#choices[0] = this.#piecesAt(0);
  }

  /** How many layouts it has counted so far. */
  get count(): Count {
    return this.#counts.slice(0, this.#depth + 1).reduce(addCounts);
  }

  /** To list the layouts it must visit each, so then the table spares it only the states that lead to none. */
  *run(isListing: boolean): Listing {
    this.#relaxations = yield* findRelaxations(this.#board, this.#order);
    this.#states = new Int32Array((this.#order.length + 1) * this.#relaxations.length);
    for (;;) {
      const outcome = this.#advance(isListing);
      if (outcome === 'done') return;
      const steps = this.#steps;
      this.#steps = 0;
      yield { steps, progress: outcome === 'full' ? this.#board.pieces : undefined };
      if (outcome === 'full') this.#board.lift(this.#order[this.#depth]);
    }
  }

  #advance(isListing: boolean): 'full' | 'done' | 'paused' {
    const board = this.#board;
    const order = this.#order;
    const counts = this.#counts;
    const lastKept = order.length - CELLS_NOT_KEPT;
    while (this.#steps < STEPS_BETWEEN_YIELDS) {
      const depth = this.#depth;
      const piece = this.#nextPiece(depth);
      if (piece === EMPTY) {
        if (depth === 0) return 'done';
        if (depth < lastKept) this.#table.set(this.#keys, depth * KEY, counts[depth]);
        counts[depth - 1] = addCounts(counts[depth - 1], counts[depth]);
        board.lift(order[--this.#depth]);
        continue;
      }
      this.#steps += STEPS_PER_NODE;
      const isLast = depth === order.length - 1;
      const known = isLast ? 1 : depth + 1 < lastKept ? this.#lookUp(depth, piece) : undefined;
      if (known !== undefined && (known === 0 || !isListing)) {
        counts[depth] = addCounts(counts[depth], known);
        continue;
      }
      board.lay(order[depth], piece);
      if (isLast) {
        counts[depth] = addCounts(counts[depth], 1);
        return 'full';
      }
      counts[++this.#depth] = 0;
      this.#cursors[depth + 1] = 0;
      this.#choices[depth + 1] = this.#piecesAt(depth + 1);
    }
    return 'paused';
  }

  #nextPiece(depth: number): number {
    const board = this.#board;
    const choices = this.#choices[depth];
    const cell = this.#order[depth];
    while (this.#cursors[depth] < choices.length) {
      const piece = choices[this.#cursors[depth]++];
      this.#steps++;
      const isGood = board.affords(piece, cell) && this.#follows(depth, piece);
      if (isGood && (board.problem.clashRow === 0 || board.isApart(piece, cell))) return piece;
    }
    return EMPTY;
  }

  /** Moves each relaxation on by a piece. False if one of them is then stuck. */
  #follows(depth: number, piece: number): boolean {
    const states = this.#states;
    const count = this.#relaxations.length;
    for (let place = 0; place < count; place++) {
      const { next, moveCount, moveOf } = this.#relaxations[place];
      const state = next[states[depth * count + place] * moveCount + moveOf[piece]];
      if (state === 0) return false;
      states[(depth + 1) * count + place] = state;
    }
    return true;
  }

  /** The pieces whose edges suit a cell. The same labels come round again and again, so the lists are kept. */
  #piecesAt(depth: number): readonly number[] {
    const board = this.#board;
    const { problem, pieces } = board;
    const { edges, labels, givenType, openEdges } = problem;
    const cell = this.#order[depth];
    let key = 0;
    for (let side = 0; side < 4; side++) {
      const other = pieces[beside(problem, cell, side)];
      if (other !== EMPTY && other !== OUTSIDE) key = key * labels.length + edges[other * 4 + (side ^ 2)];
    }
    const known = this.#known[depth]?.get(key);
    if (known) return known;
    const source = board.piecesNear(cell);
    const fitting = source.filter(
      (piece) =>
        (givenType[cell] === ANY || givenType[cell] === piece >> 2) &&
        board.matches(piece, cell) &&
        openEdgesAt(problem, piece, cell) <= openEdges,
    );
    this.#steps += 3 * source.length + 20;
    if (this.#knownPieces < MOST_LISTED_PIECES && Number.isSafeInteger(key)) {
      this.#knownPieces += fitting.length + 16;
      this.#known[depth] = (this.#known[depth] ?? new Map()).set(key, fitting);
    }
    return fitting;
  }

  /**
   * The count of the state after a piece, if it is known. The hash is a sum, with a term for each thing that matters,
   * so laying a piece adds some terms and takes others out.
   */
  #lookUp(depth: number, piece: number): Count | undefined {
    const { problem, pieces, used } = this.#board;
    const { given, givenType, least, most, free, clashRow } = problem;
    const cell = this.#order[depth];
    const type = piece >> 2;
    const keys = this.#keys;
    for (let word = depth * KEY; word < (depth + 1) * KEY; word++) keys[word + KEY] = keys[word] + 1;
    for (let direction = 0; direction < (clashRow > 0 ? 8 : 4); direction++) {
      const other = beside(problem, cell, direction);
      if (given[other] !== EMPTY || other === cell) continue;
      if (pieces[other] === EMPTY) this.#addTerm(depth, cell * 8 + direction, this.#shown(piece, direction), 1);
      else this.#addTerm(depth, other * 8 + (direction ^ 2), this.#shown(pieces[other], direction ^ 2), -1);
    }
    const isCounted = givenType[cell] === ANY && (most[type] < free.length || used[type] < least[type]);
    if (isCounted) this.#addTerm(depth, BOX, type, 1);
    if (problem.openEdges > 0) this.#addTerm(depth, GAPS, 0, openEdgesAt(problem, piece, cell));
    return this.#table.get(keys, (depth + 1) * KEY);
  }

  /** What matters about a piece to its neighbour in one direction: its demand, and its type if some are kept apart. */
  #shown(piece: number, direction: number): number {
    const { edges, mates, clashRow } = this.#board.problem;
    const demand = direction < 4 ? mates[edges[piece * 4 + direction]] : 0;
    return clashRow > 0 ? demand | ((piece >> 2) << 16) : demand;
  }

  #addTerm(depth: number, place: number, value: number, times: number): void {
    for (let word = 0; word < KEY; word++) {
      this.#keys[(depth + 1) * KEY + word] += Math.imul(times, mix32(mix32(place * KEY + word + 0x51ed270b) ^ value));
    }
  }
}

export function* sweepSearch(problem: Problem): Method {
  for (const { steps, progress } of new Sweep(problem).run(true)) {
    if (progress instanceof Int32Array) return progress;
    yield { steps };
  }
  return exhausted(problem);
}
