// The random order in which the backtracker tries a cell's pieces, so that each seed gives another layout and the
// tiles come as often as their counts or weights ask.
import type { Xorshift } from '../model/method.ts';
import { openEdgesAt } from '../model/problem.ts';
import type { ValueOrder } from './backtracker.ts';
import type { PartialBoard } from './partial-board.ts';
import type { Domains } from './propagator.ts';

/** By how many of its edges break the border. Open edges are saved for where they are needed. */
const BY_OPEN_EDGES = [1, 1e-3, 1e-6, 1e-9, 1e-12];

/** A factor for a piece's weight at a cell. */
export type Bias = (piece: number, cell: number) => number;

export class WeightedOrder implements ValueOrder {
  readonly #board: PartialBoard;
  readonly #random: Xorshift;
  readonly #bias?: Bias;

  constructor(board: PartialBoard, random: Xorshift, bias?: Bias) {
    this.#board = board;
    this.#random = random;
    this.#bias = bias;
  }

  choose(cell: number, { pieces, starts, sizes }: Domains): number {
    let chosen = pieces[starts[cell]];
    let total = 0;
    for (let at = starts[cell], end = at + sizes[cell]; at < end; at++) {
      const weight = this.#weigh(pieces[at], cell);
      total += weight;
      if (this.#random.fraction() * total < weight) chosen = pieces[at];
    }
    return chosen;
  }

  #weigh(piece: number, cell: number): number {
    const { problem, used, usedInAll } = this.#board;
    const type = piece >> 2;
    const share = problem.shares[type];
    const weight = (share / problem.turns[type]) * BY_OPEN_EDGES[openEdgesAt(problem, piece, cell)];
    if (this.#bias) return weight * this.#bias(piece, cell);
    // Some tiles fit less often than others, so those that are behind their share get more weight.
    const lag = (share * usedInAll + 1) / (used[type] + 1);
    const squared = lag * lag;
    return weight * (squared * squared) ** 2;
  }
}
