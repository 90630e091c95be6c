// How far a board looks from solved, as tables of what each move changes.
import { columnsOf, NO_CELL, neighboursOf, rowsOfCells, type Shape } from '../puzzle.ts';
import { blankCost, conflictCost, pairCost, tileCost } from './costs.ts';

const COLUMN_STEP = [0, -1, 1, 0];
const ROW_STEP = [-1, 0, 0, 1];

/** A spot is a cell's number on a board twice as wide, so that the difference of two spots tells their offset. */
export const SPOTS = 256;
export const MOST_CELLS = SPOTS / 2;

/** The tables for one shape at a time. */
export class Disorder {
  /** `tileChanges[(tile * MOST_CELLS + cell) * 4 + direction]`, as the blank moves that way into the tile's cell. */
  readonly tileChanges = new Int16Array(MOST_CELLS * MOST_CELLS * 4);
  /** `pairChanges[(direction * 4 + side) * SPOTS * 2 + SPOTS + partner's spot − tile's spot]`, before the move. */
  readonly pairChanges = new Int8Array(16 * SPOTS * 2);
  /** A byte for the tile that belongs on each side of a tile, which is itself where none does. */
  readonly partners = new Int32Array(MOST_CELLS);
  readonly neighbours = new Int16Array(MOST_CELLS * 4);
  readonly spots = new Uint8Array(MOST_CELLS);
  readonly cellsBySpot = new Uint8Array(SPOTS);
  /** Each cell's column, and then each cell's row. */
  readonly lines = new Uint8Array(MOST_CELLS * 2);
  /** The cost of a conflict in each column, and then in each row. */
  readonly conflictCosts = new Int16Array(MOST_CELLS * 2);
  #shape = '';

  prepare(shape: Shape): void {
    const { width, height, blank } = shape;
    if (this.#shape === `${width} ${height} ${blank}`) return;
    this.#shape = `${width} ${height} ${blank}`;
    const [columns, rows, neighbours] = [columnsOf(shape), rowsOfCells(shape), neighboursOf(shape)];
    const blankCosts = Int16Array.from(rows, (_, cell) => blankCost(cell, shape));
    this.neighbours.set(neighbours);
    this.lines.set(columns);
    this.lines.set(rows, MOST_CELLS);
    for (let tile = 0; tile < width * height; tile++) {
      const sides = neighbours.subarray(tile * 4, tile * 4 + 4);
      const partners = sides.map((cell) => (cell === NO_CELL || cell === blank ? tile : cell));
      this.partners[tile] = partners.reduce((all, partner, side) => all | (partner << (side * 8)), 0);
      this.spots[tile] = rows[tile] * 2 * width + columns[tile];
      this.cellsBySpot[this.spots[tile]] = tile;
      this.conflictCosts[columns[tile]] = conflictCost(columns[tile] % (width - 1) === 0);
      this.conflictCosts[MOST_CELLS + rows[tile]] = conflictCost(rows[tile] % (height - 1) === 0);
      // The blank goes where the tile was, so its cost counts the other way.
      const costs = Int16Array.from(rows, (_, cell) => Math.round(tileCost(tile, cell, shape)) - blankCosts[cell]);
      for (let at = 0; at < neighbours.length; at++) {
        const to = neighbours[at ^ 3];
        if (to !== NO_CELL) this.tileChanges[tile * MOST_CELLS * 4 + at] = costs[to] - costs[at >> 2];
      }
    }
    this.#preparePairs(shape);
  }

  #preparePairs({ width, height }: Shape): void {
    for (let index = 0; index < 16; index++) {
      const [direction, side] = [index >> 2, index & 3];
      const cost = (right: number, down: number) => {
        const along = right * COLUMN_STEP[side] + down * ROW_STEP[side];
        return Math.round(pairCost(along, Math.abs(right * ROW_STEP[side] + down * COLUMN_STEP[side])));
      };
      for (let down = 1 - height; down < height; down++) {
        for (let right = 1 - width; right < width; right++) {
          // The tile goes against the blank's direction, so its partner seems to go with it.
          const change = cost(right + COLUMN_STEP[direction], down + ROW_STEP[direction]) - cost(right, down);
          this.pairChanges[(index * 2 + 1) * SPOTS + down * 2 * width + right] = down === 0 && right === 0 ? 0 : change;
        }
      }
    }
  }
}
