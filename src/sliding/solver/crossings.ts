// A lower bound in multi-tile moves. Count the tiles that must cross each line between two rows. A vertical move takes
// at most one tile across any such line, so the busiest line gives the fewest vertical moves; and likewise for columns.
// A shortest solution turns at every move, so it has as many of one kind as of the other, give or take one.
import { columnsOf, type Puzzle, rowsOfCells } from './puzzle.ts';

/** Rows or columns: each cell's, and the tiles that must cross the line after each. */
class Lines {
  readonly #lineOf: Uint8Array;
  readonly #crossings: Int32Array;

  constructor(lineOf: Uint8Array, { tiles, blank }: Puzzle) {
    this.#lineOf = lineOf;
    this.#crossings = new Int32Array(lineOf[lineOf.length - 1]);
    tiles.forEach((tile, cell) => {
      if (tile === blank) return;
      const last = Math.max(lineOf[tile], lineOf[cell]);
      for (let line = Math.min(lineOf[tile], lineOf[cell]); line < last; line++) this.#crossings[line]++;
    });
  }

  get busiest(): number {
    return this.#crossings.reduce((most, count) => Math.max(most, count));
  }

  move(tile: number, from: number, to: number): void {
    const lineOf = this.#lineOf;
    const change = Math.abs(lineOf[tile] - lineOf[to]) - Math.abs(lineOf[tile] - lineOf[from]);
    if (change !== 0) this.#crossings[Math.min(lineOf[from], lineOf[to])] += change;
  }
}

export class Crossings {
  readonly tiles: Uint16Array;
  blankCell: number;
  readonly #rows: Lines;
  readonly #columns: Lines;

  constructor(puzzle: Puzzle) {
    this.tiles = puzzle.tiles.slice();
    this.blankCell = puzzle.tiles.indexOf(puzzle.blank);
    this.#rows = new Lines(rowsOfCells(puzzle), puzzle);
    this.#columns = new Lines(columnsOf(puzzle), puzzle);
  }

  get value(): number {
    return Math.min(this.valueIfNext(true), this.valueIfNext(false));
  }

  valueIfNext(isVertical: boolean): number {
    const [first, second] = isVertical ? [this.#rows, this.#columns] : [this.#columns, this.#rows];
    return Math.max(2 * first.busiest - 1, 2 * second.busiest);
  }

  /** Moves the blank to a neighbouring cell. */
  step(cell: number): void {
    const tile = this.tiles[cell];
    this.#rows.move(tile, cell, this.blankCell);
    this.#columns.move(tile, cell, this.blankCell);
    this.tiles[cell] = this.tiles[this.blankCell];
    this.tiles[this.blankCell] = tile;
    this.blankCell = cell;
  }
}
