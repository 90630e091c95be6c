// Which of the pieces that fit a cell the exact search tries first: a random one, by weight.
import type { Dice } from '../model/dice.ts';
import { openEdgesAt } from '../model/problem.ts';
import type { Domains } from './domains.ts';
import type { PartialBoard } from './partial-board.ts';

/** By how many of its edges break the border. Open edges are saved for where they are needed. */
const BY_OPEN_EDGES = [1, 1e-3, 1e-6, 1e-9, 1e-12];

/** A factor for a piece's weight at a cell. */
export type Favour = (piece: number, cell: number) => number;

export class Preference {
  readonly #board: PartialBoard;
  readonly #dice: Dice;
  readonly #favour?: Favour;

  constructor(board: PartialBoard, dice: Dice, favour?: Favour) {
    this.#board = board;
    this.#dice = dice;
    this.#favour = favour;
  }

  choose(cell: number, { pieces, starts, sizes }: Domains): number {
    let chosen = pieces[starts[cell]];
    let total = 0;
    for (let at = starts[cell], end = at + sizes[cell]; at < end; at++) {
      const weight = this.#weigh(pieces[at], cell);
      total += weight;
      if (this.#dice.fraction() * total < weight) chosen = pieces[at];
    }
    return chosen;
  }

  #weigh(piece: number, cell: number): number {
    const { problem, used, usedInAll } = this.#board;
    const type = piece >> 2;
    const share = problem.shares[type];
    const weight = (share / problem.turns[type]) * BY_OPEN_EDGES[openEdgesAt(problem, piece, cell)];
    if (this.#favour) return weight * this.#favour(piece, cell);
    // Some tiles fit less often than others, so those that are behind their share are pushed.
    const lag = (share * usedInAll + 1) / (used[type] + 1);
    const squared = lag * lag;
    return weight * (squared * squared) ** 2;
  }
}
