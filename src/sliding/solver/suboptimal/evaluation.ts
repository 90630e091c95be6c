// The beam search's evaluation function: an estimate of how far a board is from solved, and not a lower bound. It sums
// costs for each tile, the blank, each pair of tiles that belong side by side, and each linear conflict. The weights
// were fitted by logistic regression on random boards of 5×5 to 7×7, to tell the board that led to a beam's solution
// from the others at its depth.

import { stepsBetween } from '../../rules/position.ts';
import { columnsOf, NO_CELL, neighboursOf, rowsOfCells, type Shape } from '../puzzle.ts';

const TILE = {
  misplaced: 11.4,
  step: -9.9,
  squaredOffset: 13,
  offsetsMultiplied: 3.4,
  /** For each step, from nothing in the middle of the board to this at the far end from the blank's home. */
  remoteStep: 2.8,
  homeOnRim: 23.8,
  homeInCorner: 18.1,
  stepAlongRim: 3.1,
  inHomeLine: -10.9,
  inHomeRim: -30.1,
};
const BLANK = { byDepth: [36.1, 11.4], inCorner: 17.2 };
const PAIR = {
  parted: 5.6,
  error: 2.9,
  mostError: 4,
  along: -0.6,
  aside: -2.3,
  level: 3.8,
  reversed: 11.6,
  touching: -3.2,
};
const CONFLICT = { inside: 29, onRim: 79 };

/** A cell's column and row, each with how many lie between it and the nearer rim. */
function linesOf(cell: number, { width, height }: Shape) {
  const line = (at: number, side: number) => ({ at, depth: Math.min(at, side - 1 - at) });
  return [line(cell % width, width), line(Math.floor(cell / width), height)];
}

const isCorner = (lines: { depth: number }[]) => lines.every(({ depth }) => depth === 0);

/** A misplaced tile costs the more the further it is from home, and most if its home is hard to reach. */
function tileCost(home: number, cell: number, shape: Shape): number {
  if (home === cell) return 0;
  const { width, height, blank } = shape;
  const homeLines = linesOf(home, shape);
  const lines = linesOf(cell, shape);
  const offsets = lines.map(({ at }, axis) => Math.abs(at - homeLines[axis].at));
  const remoteness = (stepsBetween(width, home, blank) + stepsBetween(width, cell, blank)) / (width + height - 2) - 1;
  let cost = TILE.misplaced + TILE.offsetsMultiplied * offsets[0] * offsets[1];
  offsets.forEach((offset, axis) => {
    const homeOnRim = Number(homeLines[axis].depth === 0);
    const onRim = Number(lines[axis].depth === 0);
    cost += offset * (TILE.step + TILE.remoteStep * remoteness + TILE.squaredOffset * offset);
    cost += TILE.homeOnRim * homeOnRim + TILE.stepAlongRim * (homeOnRim + onRim) * offsets[1 - axis];
    if (offset === 0) cost += TILE.inHomeLine + TILE.inHomeRim * onRim;
  });
  return isCorner(homeLines) ? cost + TILE.homeInCorner : cost;
}

/** The blank costs more near the rim, where it has fewer moves. */
function blankCost(cell: number, shape: Shape): number {
  const lines = linesOf(cell, shape);
  return lines.reduce((cost, { depth }) => cost + (BLANK.byDepth[depth] ?? 0), isCorner(lines) ? BLANK.inCorner : 0);
}

/** For two tiles that belong side by side, by where the second is: `along` the line between their homes, and `aside`. */
function pairCost(along: number, aside: number): number {
  const errorAlong = Math.abs(along - 1);
  if (errorAlong + aside === 0) return 0;
  const error =
    PAIR.error * Math.min(errorAlong + aside, PAIR.mostError) + PAIR.along * errorAlong + PAIR.aside * aside;
  if (along > 0) return PAIR.parted + error;
  return PAIR.parted + error + (along < 0 ? PAIR.reversed : PAIR.level) + (aside - along === 1 ? PAIR.touching : 0);
}

/** For two tiles in their home line, in the wrong order. */
const conflictCost = (onRim: boolean): number => (onRim ? CONFLICT.onRim : CONFLICT.inside);

const COLUMN_STEP = [0, -1, 1, 0];
const ROW_STEP = [-1, 0, 0, 1];

/** A spot is a cell's number on a board twice as wide, so that the difference of two spots tells their offset. */
export const SPOTS = 256;
export const MOST_CELLS = SPOTS / 2;

/** The evaluation in incremental form: tables of what each move changes, for one shape at a time. */
export class Evaluation {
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
