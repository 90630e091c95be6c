// Finds the grid whose cells are most like the pieces of the whole picture. Many guesses get a quick look, and the best
// few are fitted: in turns, cells are paired with pieces, and the corners are nudged to suit those pairs.
import type { Search } from '../../../core/search.ts';
import type { Size } from '../../../core/size.ts';
import { assign } from '../../rules/assignment.ts';
import { CHANNELS, type Grid, meanOf, pitchOf, type Sums, sampleCells, squaredDistance } from './sampling.ts';
import { guessGrids } from './seams.ts';

/** The pieces of the whole picture, cut in one way, with so many boxes a side. */
export interface Cut {
  pieces(side: number): Float64Array[];
  /** A cell's width over its height may be any of these, or between them. */
  aspects: number[];
}

export interface Fit {
  grid: Grid;
  cut: Cut;
  /** 0 is a perfect match. */
  error: number;
}

const BOXES = { look: 3, fit: 4 };
const ASPECT_SLACK = 1.2;
/** The first nudge and the last, as shares of a cell. */
const NUDGES = [0.1, 0.05, 0.025, 0.012, 0.006];
const FILLS = { least: 0.75, most: 1.08 };
/** How much of a cell's mean colour is left out. Uneven light changes that more than the pattern in it. */
const MEAN_DISCOUNT = 0.5;

/**
 * Shuffling leaves the set of cells as it was. So taking away their mean, and dividing by their spread, makes both
 * pictures alike whatever the light, and drops any border that all tiles have. The oddest may be the blank.
 */
function normalised(cells: Float64Array[]): Float64Array[] {
  const roughMean = meanOf(cells);
  const oddness = cells.map((cell) => squaredDistance(cell, roughMean));
  const usual = cells.toSpliced(oddness.indexOf(Math.max(...oddness)), 1);
  const mean = meanOf(usual);
  const spread = 1 + Math.sqrt(usual.reduce((sum, cell) => sum + squaredDistance(cell, mean), 0) / usual.length);
  for (const cell of cells) {
    for (let channel = 0; channel < CHANNELS; channel++) {
      let sum = 0;
      for (let at = channel; at < cell.length; at += CHANNELS) sum += cell[at] - mean[at];
      const discount = (MEAN_DISCOUNT * sum * CHANNELS) / cell.length;
      for (let at = channel; at < cell.length; at += CHANNELS) cell[at] = (cell[at] - mean[at] - discount) / spread;
    }
  }
  return cells;
}

const distance = (one: Float64Array, other: Float64Array) => Math.sqrt(squaredDistance(one, other));

/** The mean of all but the greatest, which is the blank's. */
const meanButWorst = (errors: number[]) =>
  (errors.reduce((sum, error) => sum + error, 0) - Math.max(...errors)) / (errors.length - 1);

/** How far each cell is from the piece most like it, and each piece from the cell. It needs no assignment. */
function roughError(cells: Float64Array[], pieces: Float64Array[]): number {
  const ofCells = cells.map(() => Infinity);
  const ofPieces = pieces.map(() => Infinity);
  for (let cell = 0; cell < cells.length; cell++) {
    for (let piece = 0; piece < pieces.length; piece++) {
      const squared = squaredDistance(cells[cell], pieces[piece]);
      if (squared < ofCells[cell]) ofCells[cell] = squared;
      if (squared < ofPieces[piece]) ofPieces[piece] = squared;
    }
  }
  return meanButWorst(ofCells.map(Math.sqrt)) + meanButWorst(ofPieces.map(Math.sqrt));
}

/** The piece for each cell. */
function pair(cells: Float64Array[], pieces: Float64Array[]): Int32Array {
  const costs = cells.flatMap((cell) => pieces.map((piece) => Math.sqrt(distance(cell, piece))));
  return assign(costs, cells.length, pieces.length);
}

/** Ways to nudge a grid, each as the corners' x and y that it moves: all, a side, then a corner. None moves the fill. */
const NUDGED = [[0, 2, 4, 6], [1, 3, 5, 7], [0, 6], [2, 4], [1, 3], [5, 7], [], [0], [1], [2], [3], [4], [5], [6], [7]];

/** A pattern search. It also returns the piece for each cell. */
export function fitGrid(sums: Sums, size: Size, { grid, cut }: Fit, side: number, nudges = NUDGES) {
  const pieces = normalised(cut.pieces(side));
  const cellsOf = (tried: Grid) => normalised(sampleCells(sums, tried, size, side));
  const pitch = pitchOf(grid, size);
  let best = { grid, cut, error: Infinity, pairs: new Int32Array() as Int32Array };
  for (const nudge of nudges) {
    const pairs = pair(cellsOf(best.grid), pieces);
    const errorOf = (tried: Grid) => meanButWorst(cellsOf(tried).map((cell, at) => distance(cell, pieces[pairs[at]])));
    const tryNudge = (moved: number[], by: number) => {
      const corners = best.grid.corners.map((value, at) => (moved.includes(at) ? value + by * pitch[at % 2] : value));
      const fill = moved.length > 0 ? best.grid.fill : Math.min(FILLS.most, Math.max(FILLS.least, best.grid.fill + by));
      const error = errorOf({ corners, fill });
      if (error < best.error) best = { grid: { corners, fill }, cut, error, pairs };
      return best.grid.corners === corners;
    };
    best = { ...best, error: errorOf(best.grid), pairs };
    for (let round = 0, before = Infinity; round < 3 && best.error < before; round++) {
      before = best.error;
      for (const moved of NUDGED) if (!tryNudge(moved, nudge)) tryNudge(moved, -nudge);
    }
  }
  return best;
}

/** The guesses, with the likeliest first. */
export function* rankGuesses(sums: Sums, size: Size, cuts: Cut[]): Search<never, Fit[]> {
  const looks = cuts.map((cut) => ({ cut, pieces: normalised(cut.pieces(BOXES.look)) }));
  const fits: Fit[] = [];
  for (const grid of guessGrids(sums, size, [...new Set(cuts.flatMap(({ aspects }) => aspects))])) {
    const [across, down] = pitchOf(grid, size);
    let cells: Float64Array[] | undefined;
    for (const { cut, pieces } of looks) {
      const aspect = across / down;
      if (aspect * ASPECT_SLACK < Math.min(...cut.aspects) || aspect > Math.max(...cut.aspects) * ASPECT_SLACK)
        continue;
      cells ??= normalised(sampleCells(sums, grid, size, BOXES.look));
      fits.push({ grid, cut, error: roughError(cells, pieces) });
    }
    yield { steps: 1 };
  }
  return fits.sort((one, other) => one.error - other.error);
}

/** The best of these guesses, once each is fitted. */
export function* bestFit(sums: Sums, size: Size, guesses: Fit[]): Search<never, Fit> {
  const fits: Fit[] = [];
  for (const guess of guesses) {
    fits.push(fitGrid(sums, size, guess, BOXES.fit, NUDGES.slice(0, 3)));
    yield { steps: 1 };
  }
  return fits.reduce((best, fit) => (fit.error < best.error ? fit : best));
}
