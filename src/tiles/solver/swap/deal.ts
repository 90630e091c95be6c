// The swap search's first board. It has the right tiles, so counts hold from then on by construction.
import type { Search } from '../../../core/search.ts';
import type { Box } from '../model/box.ts';
import type { Dice } from '../model/dice.ts';
import { ANY } from '../model/problem.ts';
import { sum } from '../proofs/counts.ts';
import { type SwapBoard, USUAL_WEIGHT } from './swap-board.ts';

/** How many tiles, or cells, are looked at for the best. */
const LOOKS = 24;
/** How far, in tiles, chance may put a type ahead of its share. */
const SCATTER = 2;
const CELLS_BETWEEN_YIELDS = 4096;

class Dealer {
  readonly #board: SwapBoard;
  readonly #box: Box;
  readonly #dice: Dice;
  /** The types that may still be in the box. */
  readonly #stock: number[] = [];
  #dealt = 0;
  /** How many of the cells to come are not needed for required tiles. */
  #slack: number;

  constructor(board: SwapBoard, box: Box, dice: Dice) {
    const { free, least, typeCount } = board.problem;
    this.#board = board;
    this.#box = box;
    this.#dice = dice;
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

  /** Of the types that fit, the one furthest behind its share. Left to chance, awkward tiles pile up in the last rows. */
  #mostOverdue(cell: number): number {
    const board = this.#board;
    const { shares } = board.problem;
    const { holders } = this.#box;
    const pieces = board.piecesFor(cell);
    let best = ANY;
    let longest = -Infinity;
    let place = this.#dice.roll() % (pieces.length || 1);
    for (let left = pieces.length, looks = LOOKS, last = ANY; left > 0 && looks > 0; left--) {
      const type = pieces[place] >> 2;
      if (++place === pieces.length) place = 0;
      if (type === last || !this.#isOnOffer(type)) continue;
      last = type;
      looks--;
      const lag = shares[type] * this.#dealt - holders[type].length + SCATTER * this.#dice.fraction();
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
    for (let look = 0, fewest = Infinity; look < LOOKS && look < stock.length && fewest > USUAL_WEIGHT; ) {
      const place = this.#dice.roll() % stock.length;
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

/** Row by row, each cell takes a tile that fits those before it, if one is left. */
export function* deal(board: SwapBoard, box: Box, dice: Dice): Search<number> {
  const { empty, givenType } = board.problem;
  const dealer = new Dealer(board, box, dice);
  for (let index = 0; index < empty.length; index++) {
    const cell = empty[index];
    board.lay(cell, board.bestPiece(givenType[cell] === ANY ? dealer.take(cell) : givenType[cell], cell, dice));
    if ((index + 1) % CELLS_BETWEEN_YIELDS === 0) yield { steps: CELLS_BETWEEN_YIELDS * LOOKS };
  }
}

/** Starts from another method's board, and forces into it the required tiles that it lacks. */
export function adopt(board: SwapBoard, start: Int16Array, box: Box, dice: Dice): void {
  const { empty, free, typeCount } = board.problem;
  for (const cell of empty) board.lay(cell, start[cell]);
  for (const cell of free) box.give(board.types[cell], cell);
  for (let type = 0; type < typeCount; type++) {
    while (box.owes(type)) {
      let best = ANY;
      for (let look = 0, fewest = Infinity; best === ANY || (look < LOOKS && fewest > 0); look++) {
        const cell = free[dice.roll() % free.length];
        const faults = board.mismatchesAt(type, cell) + board.clashesAt(type, cell);
        if (faults >= fewest || !box.takesBack(board.types[cell])) continue;
        fewest = faults;
        best = cell;
      }
      box.takeBack(board.types[best], best);
      box.give(type, best);
      board.lay(best, board.bestPiece(type, best, dice));
    }
  }
}
