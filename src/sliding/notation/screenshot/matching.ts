// Decides which piece each cell shows, once the grid is known. The pairs so far tell how the screenshot differs from the
// picture: in light, and in how noisy each box of a tile is, as under a printed number. Each difference is weighed by
// that noise, and the pairs are chosen again.
import { assign } from '../../rules/assignment.ts';
import { CHANNELS, meanOf, squaredDistance } from './sampling.ts';

/** Noise that is always allowed for, in squared levels of colour. */
const LEAST_NOISE = 1;
/** Of the weighed difference between two cells, the share for their mean colours. The rest is for their patterns. */
const MEAN_SHARE = 0.15;
/** Differences below this, where 1 is usual for a true pair, are all as good. */
const NOISE_FLOOR = 0.15;
/** How much a plain cell is favoured as the blank. */
const PLAINNESS_WEIGHT = 0.25;
const NEVER = 1e6;
const ROUNDS = 3;

export interface Matching {
  /** The piece in each cell. The blank's is the one that is missing. */
  pieces: number[];
  blank: number;
  /** How unlike its piece each cell is, where 1 is as unlike as any other piece. The blank has 0. */
  misfits: number[];
  /** How much worse the match is if two cells change places. Near 0, either way may be right. */
  margin(one: number, other: number): number;
}

/** Each channel's least-squares gain, from the pieces to the cells. Both have lost their means. */
function gainsOf(cells: Float64Array[], pieces: Float64Array[], weights: Float64Array): number[] {
  const [products, squares] = [new Float64Array(CHANNELS), new Float64Array(CHANNELS)];
  for (const [index, piece] of pieces.entries()) {
    for (let at = 0; at < piece.length; at++) {
      products[at % CHANNELS] += weights[at] * piece[at] * cells[index][at];
      squares[at % CHANNELS] += weights[at] * piece[at] ** 2;
    }
  }
  return Array.from(products, (product, channel) => Math.max(0, (product + 1) / (squares[channel] + 1)));
}

/** A cell's pattern about its mean colour, and then that colour. */
function split(cell: Float64Array, weights: Float64Array): Float64Array {
  const parts = new Float64Array(cell.length + CHANNELS);
  for (let channel = 0; channel < CHANNELS; channel++) {
    let [sum, total] = [0, 0];
    for (let at = channel; at < cell.length; at += CHANNELS) {
      sum += weights[at] * cell[at];
      total += weights[at];
    }
    for (let at = channel; at < cell.length; at += CHANNELS) parts[at] = cell[at] - sum / total;
    parts[cell.length + channel] = sum / total;
  }
  return parts;
}

/** The cells and pieces on one scale, on which a true pair is about 1 apart. `weights` is brought up to date. */
function calibrate(shown: Float64Array[], whole: Float64Array[], pairs: [number, number][], weights: Float64Array) {
  const sideOf = (lists: Float64Array[], side: 0 | 1) => pairs.map((pair) => lists[pair[side]]);
  const [centredCells, centredPieces] = [shown, whole].map((lists, side) => {
    const mean = meanOf(sideOf(lists, side as 0 | 1));
    return lists.map((list) => list.map((value, at) => value - mean[at]));
  });
  const gains = gainsOf(sideOf(centredCells, 0), sideOf(centredPieces, 1), weights);
  const lit = centredPieces.map((piece) => piece.map((value, at) => value * gains[at % CHANNELS]));
  const [cells, pieces] = [centredCells, lit].map((lists) => lists.map((list) => split(list, weights)));
  const noises = meanOf(pairs.map(([cell, piece]) => cells[cell].map((value, at) => (value - pieces[piece][at]) ** 2)));
  // A few tiles say little about each box, so no box is trusted more than the middling one.
  const middling = noises.slice(0, weights.length).sort()[weights.length >> 1];
  for (const at of weights.keys()) weights[at] = 1 / (Math.max(noises[at], middling) + LEAST_NOISE);
  const scales = noises.map((noise, at) =>
    Math.sqrt(
      at < weights.length
        ? (weights[at] * (1 - MEAN_SHARE)) / weights.length
        : MEAN_SHARE / CHANNELS / (noise + LEAST_NOISE),
    ),
  );
  const scaled = (lists: Float64Array[]) => lists.map((list) => list.map((value, at) => value * scales[at]));
  return { cells: scaled(cells), pieces: scaled(pieces) };
}

/** `first` is a first guess at each cell's piece. `reluctance` is what it costs for a piece to be the missing one. */
export function matchCells(
  shown: Float64Array[],
  whole: Float64Array[],
  first: ArrayLike<number>,
  reluctance: (piece: number) => number,
): Matching {
  const count = shown.length;
  const weights = new Float64Array(shown[0].length).fill(1);
  const even = weights.slice();
  const plainness = shown.map((cell) => {
    const pattern = split(cell, even).subarray(0, cell.length);
    return PLAINNESS_WEIGHT * Math.log(4 + pattern.reduce((sum, value) => sum + value * value, 0) / cell.length);
  });
  let chosen = Array.from(first);
  const errors = chosen.map((piece, cell) => squaredDistance(shown[cell], whole[piece]));
  let blank = errors.indexOf(Math.max(...errors));
  let differences: number[][] = [];
  // The last column stands for the blank, and the last row for the missing piece's cell.
  const cost = (cell: number, piece: number) => {
    if (cell === count) return piece === count ? NEVER : Math.min(NEVER / 2, reluctance(piece));
    return piece === count ? plainness[cell] : Math.log(differences[cell][piece] + NOISE_FLOOR);
  };
  for (let round = 0; round < ROUNDS; round++) {
    const pairs = shown.map((_, cell): [number, number] => [cell, chosen[cell]]).toSpliced(blank, 1);
    const { cells, pieces } = calibrate(shown, whole, pairs, weights);
    differences = cells.map((cell) => pieces.map((piece) => squaredDistance(cell, piece)));
    const costs = new Float64Array((count + 1) ** 2).map((_, at) =>
      cost(Math.floor(at / (count + 1)), at % (count + 1)),
    );
    chosen = Array.from(assign(costs, count + 1, count + 1));
    blank = chosen.indexOf(count);
  }
  const misfit = (row: number[], cell: number) =>
    cell === blank ? 0 : row[chosen[cell]] / (NOISE_FLOOR + row.reduce((sum, value) => sum + value, 0) / count);
  return {
    pieces: chosen.with(blank, chosen[count]).slice(0, count),
    blank,
    misfits: differences.map(misfit),
    margin: (one, other) =>
      cost(one, chosen[other]) + cost(other, chosen[one]) - cost(one, chosen[one]) - cost(other, chosen[other]),
  };
}
