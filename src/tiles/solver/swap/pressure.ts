// Faults that stay grow dearer, until it pays to trade one for two others elsewhere. That gets the swap search out of
// corners with no temperature to tune for each set. Only the latest raises count, so the weights never run away.
import type { Dice } from '../model/dice.ts';
import { MOST_WEIGHT, type SwapBoard } from './swap-board.ts';

const RAISES_KEPT = 32;

export class Pressure {
  readonly #board: SwapBoard;
  /** A ring of `cell * 8 + direction`; 0 for none. */
  readonly #raises = new Int32Array(RAISES_KEPT);
  #oldest = 0;

  constructor(board: SwapBoard) {
    this.#board = board;
  }

  /** Raises the weight of one of a cell's faults. */
  raise(cell: number, dice: Dice): void {
    const board = this.#board;
    const expired = this.#raises[this.#oldest];
    if (expired > 0) board.reweigh(expired >> 3, expired & 7, -1);
    let direction = dice.roll() & 7;
    while (board.faultsTowards(cell, direction) === 0) direction = (direction + 1) & 7;
    const canRise = board.weights[cell * 8 + direction] < MOST_WEIGHT;
    if (canRise) board.reweigh(cell, direction, 1);
    this.#raises[this.#oldest] = canRise ? cell * 8 + direction : 0;
    this.#oldest = (this.#oldest + 1) % RAISES_KEPT;
  }
}
