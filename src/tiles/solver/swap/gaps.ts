// Open edges, for the swap search. Each is a gap in the border: an outward side that asks for nothing. A gap moves
// to where a tile breaks the border, which mends one fault and makes at most one.
import type { Dice } from '../model/dice.ts';
import { ANY, OUTSIDE } from '../model/problem.ts';
import type { SwapBoard } from './swap-board.ts';

export class Gaps {
  readonly #board: SwapBoard;
  /** Each is `cell * 4 + side`. */
  readonly #sides: number[] = [];

  constructor(board: SwapBoard) {
    this.#board = board;
  }

  /** Opens one outward side at which a cell breaks the border, if there is one. */
  offerTo(cell: number, dice: Dice): boolean {
    const { problem, asked, pieces } = this.#board;
    const { given, around, edges, border, openEdges } = problem;
    for (let side = 0; side < 4; side++) {
      const isClosed = given[cell + around[side]] === OUTSIDE && asked[cell * 4 + side] !== side;
      if (!isClosed || edges[pieces[cell] * 4 + side] === border) continue;
      const gap = this.#sides.length < openEdges ? this.#sides.length : dice.roll() % openEdges;
      if (gap < this.#sides.length) this.#ask(this.#sides[gap], border);
      this.#sides[gap] = cell * 4 + side;
      this.#ask(cell * 4 + side, ANY);
      return true;
    }
    return false;
  }

  #ask(cellSide: number, label: number): void {
    this.#board.asked[cellSide] = (label + 1) * 4 + (cellSide & 3);
    this.#board.recount(cellSide >> 2);
  }
}
