// The linear-conflict heuristic (Hansson, Mayer and Yung): the tiles' Manhattan distances, plus two moves for each tile
// that must leave its home row or column to let others pass. Tiles that stay in a line keep their order, so all but an
// increasing subsequence must step out and back, and Manhattan distance counts neither step. So it is a lower bound.
// A move changes it by exactly one.
import { columnsOf, type Puzzle, rowsOfCells } from './puzzle.ts';

export class LinearConflict {
  readonly tiles: Uint16Array;
  blankCell: number;
  value = 0;
  readonly #puzzle: Puzzle;
  readonly #columns: Uint8Array;
  readonly #rows: Uint8Array;
  /** For patience sorting: the least tile that ends an increasing subsequence of each length. */
  readonly #runEnds: Uint16Array;

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
    this.tiles = puzzle.tiles.slice();
    this.blankCell = puzzle.tiles.indexOf(puzzle.blank);
    this.#columns = columnsOf(puzzle);
    this.#rows = rowsOfCells(puzzle);
    this.#runEnds = new Uint16Array(Math.max(puzzle.width, puzzle.height));
    puzzle.tiles.forEach((tile, cell) => {
      if (tile === puzzle.blank) return;
      this.value += Math.abs(this.#columns[tile] - this.#columns[cell]) + Math.abs(this.#rows[tile] - this.#rows[cell]);
    });
    for (let row = 0; row < puzzle.height; row++) this.value += this.#conflictMoves(true, row);
    for (let column = 0; column < puzzle.width; column++) this.value += this.#conflictMoves(false, column);
  }

  /** Two moves for each tile in its home line that is not in the longest increasing subsequence of those tiles. */
  #conflictMoves(isRow: boolean, line: number): number {
    const { width, height, blank } = this.#puzzle;
    const lines = isRow ? this.#rows : this.#columns;
    const runEnds = this.#runEnds;
    const stride = isRow ? 1 : width;
    let residents = 0;
    let longest = 0;
    for (let left = isRow ? width : height, cell = isRow ? line * width : line; left > 0; left--, cell += stride) {
      const tile = this.tiles[cell];
      if (lines[tile] !== line || tile === blank) continue;
      let length = longest;
      while (length > 0 && runEnds[length - 1] > tile) length--;
      runEnds[length] = tile;
      if (length === longest) longest++;
      residents++;
    }
    return 2 * (residents - longest);
  }

  /** Moves the blank to a neighbouring cell. */
  step(cell: number): void {
    const to = this.blankCell;
    const tile = this.tiles[cell];
    const changesRow = this.#rows[cell] !== this.#rows[to];
    const lines = changesRow ? this.#rows : this.#columns;
    const home = lines[tile];
    const touchesHome = home === lines[cell] || home === lines[to];
    if (touchesHome) this.value -= this.#conflictMoves(changesRow, home);
    this.tiles[to] = tile;
    this.tiles[cell] = this.#puzzle.blank;
    this.blankCell = cell;
    if (touchesHome) this.value += this.#conflictMoves(changesRow, home);
    this.value += Math.abs(home - lines[to]) - Math.abs(home - lines[cell]);
  }
}
