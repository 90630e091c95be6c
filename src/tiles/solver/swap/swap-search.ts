// Min-conflicts local search: deal the tiles, then swap those in conflict until none is. The deal has the right tiles
// and every move keeps the counts, so only edges, spacing and networks are ever at fault. It is fast, and proves
// nothing.

import type { Search } from '../../../core/search.ts';
import { type Method, within, type Xorshift } from '../model/method.ts';
import type { Problem } from '../model/problem.ts';
import { ANY, sum } from '../model/problem.ts';
import { MinConflicts } from './moves.ts';
import { Box, SwapBoard, USUAL_WEIGHT } from './swap-board.ts';

/** How many tiles, or cells, are sampled for the best. */
const SAMPLE_SIZE = 24;
/** How far, in tiles, chance may put a type ahead of its share. */
const JITTER = 2;
const CELLS_BETWEEN_YIELDS = 4096;

class Dealer {
  readonly #board: SwapBoard;
  readonly #box: Box;
  readonly #random: Xorshift;
  /** The types that may still be in the box. */
  readonly #stock: number[] = [];
  #dealt = 0;
  /** How many of the cells to come are not needed for required tiles. */
  #slack: number;

  constructor(board: SwapBoard, box: Box, random: Xorshift) {
    const { free, least, typeCount } = board.problem;
    this.#board = board;
    this.#box = box;
    this.#random = random;
    this.#slack = free.length - sum(least);
    for (let type = 0; type < typeCount; type++) this.#stock.push(type);
  }

  take(cell: number): number {
    let type = this.#mostOverdue(cell);
    if (type === ANY) type = this.#leastFaulty(cell);
    if (!this.#box.owes(type)) this.#slack--;
    this.#box.give(type, cell);
    this.#dealt++;
    return type;
  }

  #isOnOffer(type: number): boolean {
    return this.#slack > 0 ? this.#box.has(type) : this.#box.owes(type);
  }

  /** Of the types that fit, the one furthest behind its share. Otherwise awkward tiles pile up in the last rows. */
  #mostOverdue(cell: number): number {
    const board = this.#board;
    const { shares } = board.problem;
    const { holders } = this.#box;
    const pieces = board.piecesFor(cell);
    let best = ANY;
    let longest = -Infinity;
    let place = this.#random.next() % (pieces.length || 1);
    for (let left = pieces.length, looks = SAMPLE_SIZE, last = ANY; left > 0 && looks > 0; left--) {
      const type = pieces[place] >> 2;
      if (++place === pieces.length) place = 0;
      if (type === last || !this.#isOnOffer(type)) continue;
      last = type;
      looks--;
      const lag = shares[type] * this.#dealt - holders[type].length + JITTER * this.#random.fraction();
      if (lag <= longest || board.clashesAt(type, cell) > 0) continue;
      longest = lag;
      best = type;
    }
    return best;
  }

  #leastFaulty(cell: number): number {
    const board = this.#board;
    const stock = this.#stock;
    let best = ANY;
    for (let look = 0, fewest = Infinity; look < SAMPLE_SIZE && look < stock.length && fewest > USUAL_WEIGHT; ) {
      const place = this.#random.next() % stock.length;
      const type = stock[place];
      if (!this.#isOnOffer(type)) {
        stock[place] = stock[stock.length - 1];
        stock.pop();
        continue;
      }
      look++;
      const faults = board.mismatchesAt(type, cell) + board.clashesAt(type, cell);
      if (faults >= fewest) continue;
      fewest = faults;
      best = type;
    }
    return best;
  }
}

/** The greedy first board: row by row, each cell takes a tile that fits those before it, if one is left. */
function* deal(board: SwapBoard, box: Box, random: Xorshift): Search<number> {
  const { empty, givenType } = board.problem;
  const dealer = new Dealer(board, box, random);
  for (let index = 0; index < empty.length; index++) {
    const cell = empty[index];
    board.lay(cell, board.bestPiece(givenType[cell] === ANY ? dealer.take(cell) : givenType[cell], cell, random));
    if ((index + 1) % CELLS_BETWEEN_YIELDS === 0) yield { steps: CELLS_BETWEEN_YIELDS * SAMPLE_SIZE };
  }
}

/** Starts from another method's board, and forces into it the required tiles that it lacks. */
function startFrom(board: SwapBoard, start: Int32Array, box: Box, random: Xorshift): void {
  const { empty, free, typeCount } = board.problem;
  for (const cell of empty) board.lay(cell, start[cell]);
  for (const cell of free) box.give(board.types[cell], cell);
  for (let type = 0; type < typeCount; type++) {
    while (box.owes(type)) {
      let best = ANY;
      for (let look = 0, fewest = Infinity; best === ANY || (look < SAMPLE_SIZE && fewest > 0); look++) {
        const cell = free[random.next() % free.length];
        const faults = board.mismatchesAt(type, cell) + board.clashesAt(type, cell);
        if (faults >= fewest || !box.takesBack(board.types[cell])) continue;
        fewest = faults;
        best = cell;
      }
      box.takeBack(board.types[best], best);
      box.give(type, best);
      board.lay(best, board.bestPiece(type, best, random));
    }
  }
}

const STEPS_BETWEEN_YIELDS = 20_000;
const STEPS_PER_MOVE = 25;

function work(moves: MinConflicts, budget: number): number {
  let steps = 0;
  for (; steps < budget && moves.unsettled > 0; steps += STEPS_PER_MOVE) moves.step();
  return steps;
}

/** `start` is a full board to repair, in place of a fresh deal. */
export function* swapSearch(problem: Problem, random: Xorshift, start?: Int32Array): Method {
  const board = new SwapBoard(problem);
  const box = new Box(problem);
  if (start) startFrom(board, start, box, random);
  else yield* deal(board, box, random);
  for (let index = 0; index < problem.empty.length; index++) board.recount(problem.empty[index]);

  const moves = new MinConflicts(board, box, random);
  const { networks } = moves;
  const stepsBetweenRecounts = networks ? 4 * problem.given.length : Infinity;
  for (let sinceRecount = 0, sinceYield = 0; ; ) {
    const steps = work(moves, Math.min(STEPS_BETWEEN_YIELDS, stepsBetweenRecounts));
    if (moves.unsettled === 0) return board.pieces;
    sinceRecount += steps;
    sinceYield += steps + (networks?.takeSteps() ?? 0);
    if (sinceRecount >= stepsBetweenRecounts) {
      networks?.recount();
      sinceRecount = 0;
    }
    if (sinceYield < STEPS_BETWEEN_YIELDS) continue;
    yield { steps: sinceYield, progress: moves.unsettled };
    sinceYield = 0;
  }
}

const FIRST_RUN = 3_000_000;
const FIRST_RUN_PER_CELL = 20_000;
const RUN_GROWTH = 1.2;

/** Moves that keep a network whole seldom change its shape. So if that shape leads nowhere, the tiles are dealt again. */
export function* swapWithRestarts(problem: Problem, random: Xorshift): Method {
  if (problem.layout.rules.connected === null) return yield* swapSearch(problem, random);
  for (let steps = FIRST_RUN + FIRST_RUN_PER_CELL * problem.empty.length; ; steps *= RUN_GROWTH) {
    const board = yield* within(swapSearch(problem, random), steps);
    if (board) return board;
  }
}
