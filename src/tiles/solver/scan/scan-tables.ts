// For the scan: the pieces that fit a cell, in one look-up. The order of the cells is fixed, and so is which of a cell's
// sides are known when its turn comes. Cells that are alike in that share a hash table, keyed by the known labels.
// Four labels make two words, north with east and south with west.
import type { Dice } from '../model/dice.ts';
import { ANY, EMPTY, OUTSIDE, type Problem } from '../model/problem.ts';
import { isBorderScarce } from '../proofs/edge-counts.ts';

// What lies on a side of a cell when its turn comes.
const KNOWN = 0;
const LATER = 1;
const BEYOND = 2;

/** A piece's entry: its two words with only the known labels, and the piece. */
export const ENTRY = 3;
/** A cell's entry: its two masks of the known labels, and its table's first bucket. */
export const PLAN = 3;

export const wordOf = (first: number, second: number): number => (first << 16) | second;

export const bucketOf = (high: number, low: number, shift: number): number =>
  (Math.imul(high ^ (high >>> 11), 0x9e3779b1) + Math.imul(low ^ (low >>> 13), 0x85ebca6b)) >>> shift;

export interface ScanTables {
  /** By place in the order. */
  readonly plans: Int32Array;
  /** By bucket, where its entries start, and so where the last one's end. */
  readonly starts: Int32Array;
  readonly entries: Int32Array;
  readonly shift: number;
}

/** By label, how many more edges have it than can be paired off inside the board, if every tile is used. */
function countUnpaired({ edges, mates, most, typeCount }: Problem): Int32Array {
  const counts = new Int32Array(mates.length);
  for (let type = 0; type < typeCount; type++) {
    for (let side = 0; side < 4; side++) counts[edges[type * 16 + side]] += most[type];
  }
  return counts.map((count, label) => (mates[label] === label ? count & 1 : count - counts[mates[label]]));
}

/** Makes a function that lists the pieces for a kind of cell, at random but for those that turn unpaired labels outward. */
function pieceLister(problem: Problem, dice: Dice): (sides: number[]) => number[] {
  const { edges, border, turns, most, typeCount } = problem;
  const unpaired = countUnpaired(problem);
  const banned = isBorderScarce(problem) ? border : ANY;
  const pieces = [...Array(typeCount * 4).keys()].filter(
    (piece) => (piece & 3) < turns[piece >> 2] && most[piece >> 2],
  );
  const scoreOf = (piece: number, sides: number[]) => {
    let score = dice.fraction();
    for (let side = 0; side < 4; side++) {
      const label = edges[piece * 4 + side];
      if (sides[side] === BEYOND ? border !== ANY && label !== border : label === banned) return Infinity;
      if (sides[side] === BEYOND && unpaired[label] > 0) score--;
    }
    return score;
  };
  return (sides) =>
    pieces
      .map((piece) => ({ piece, score: scoreOf(piece, sides) }))
      .filter(({ score }) => score < Infinity)
      .sort((first, second) => first.score - second.score)
      .map(({ piece }) => piece);
}

export function tabulate(problem: Problem, order: Int32Array, dice: Dice): ScanTables {
  const { given, around, edges, typeCount } = problem;
  const listPieces = pieceLister(problem, dice);
  const shift = Math.clz32(typeCount * 8);
  const starts = [0];
  const entries: number[] = [];
  const addTable = (sides: number[]) => {
    const [north, east, south, west] = sides.map((kind) => (kind === KNOWN ? 0xffff : 0));
    const plan = [wordOf(north, east), wordOf(south, west), starts.length - 1];
    const buckets: number[][] = [];
    for (const piece of listPieces(sides)) {
      const high = wordOf(edges[piece * 4], edges[piece * 4 + 1]) & plan[0];
      const low = wordOf(edges[piece * 4 + 2], edges[piece * 4 + 3]) & plan[1];
      const bucket = bucketOf(high, low, shift);
      buckets[bucket] ??= [];
      buckets[bucket].push(high, low, piece);
    }
    for (let bucket = 0; bucket < 2 ** (32 - shift); bucket++) {
      for (const value of buckets[bucket] ?? []) entries.push(value);
      starts.push(entries.length);
    }
    return plan;
  };

  const kinds = given.map((piece) => (piece === EMPTY ? LATER : piece === OUTSIDE ? BEYOND : KNOWN));
  const plans = new Int32Array(order.length * PLAN);
  const known = new Map<string, number[]>();
  order.forEach((cell, place) => {
    const sides = [0, 1, 2, 3].map((side) => kinds[cell + around[side]]);
    const plan = known.get(sides.join()) ?? addTable(sides);
    known.set(sides.join(), plan);
    plans.set(plan, place * PLAN);
    kinds[cell] = KNOWN;
  });
  return { plans, starts: Int32Array.from(starts), entries: Int32Array.from(entries), shift };
}
