// The board of the swap search: tiles that may break the rules, and a running count of each cell's faults.
//
// Each side of a cell asks for a label, or for none. `matches[type * rowLength + asked]` has three bits for each of the
// type's rotations, which hold 1 if that rotation gives what is asked. So the sum over a cell's four sides counts the
// matches of all four rotations at once, and one more look-up gives the mismatches of the best.
import type { Dice } from './dice.ts';
import { ANY, EMPTY, OUTSIDE, type Problem } from './problem.ts';

const MOST_TABLE_ENTRIES = 2 ** 24;
const FIELD_BITS = 3;
const FIELD = 7;

/** A side's columns are one for each label, after one that takes anything. */
const rowLengthFor = ({ labels }: Problem): number => 4 * (labels.length + 1);

/** With more labels than this allows, a swap would all but never fit anyway. */
export const canSwap = (problem: Problem): boolean => problem.typeCount * rowLengthFor(problem) <= MOST_TABLE_ENTRIES;

function tabulateMatches(problem: Problem): Uint16Array {
  const { typeCount, turns, edges } = problem;
  const rowLength = rowLengthFor(problem);
  const matches = new Uint16Array(typeCount * rowLength);
  for (let type = 0; type < typeCount; type++) {
    for (let turn = 0; turn < turns[type]; turn++) {
      for (let side = 0; side < 4; side++) {
        matches[type * rowLength + side] |= 1 << (turn * FIELD_BITS);
        matches[type * rowLength + (edges[(type * 4 + turn) * 4 + side] + 1) * 4 + side] |= 1 << (turn * FIELD_BITS);
      }
    }
  }
  return matches;
}

/** By a sum of matches. Block copies, since a loop over every entry would be a good part of a small search. */
function tabulateMismatches(): Uint8Array {
  const table = new Uint8Array(1 << (4 * FIELD_BITS)).fill(4);
  for (let matched = 1; matched <= 4; matched++) {
    // The sums whose fields are all below `matched` keep what they have.
    const previous = table.slice();
    table.fill(4 - matched);
    for (let high = 0; high < matched ** 3; high++) {
      const start =
        ((high % matched) + 8 * (Math.floor(high / matched) % matched) + 64 * Math.floor(high / matched ** 2)) * 8;
      for (let sum = start; sum < start + matched; sum++) table[sum] = previous[sum];
    }
  }
  return table;
}

export class SwapBoard {
  readonly problem: Problem;
  readonly pieces: Int16Array;
  /** By cell; `typeCount` where there is no tile. */
  readonly types: Uint16Array;
  /** By `cell * 4 + side`: `(label + 1) * 4 + side`, where the label may be `ANY`. */
  readonly asked: Int32Array;
  /** By cell, its mismatched sides and the neighbours that it may not touch. */
  readonly faults: Uint8Array;
  /** The first `conflictCount` are the cells that have faults and can change. */
  readonly conflicts: Int32Array;
  conflictCount = 0;
  readonly matches: Uint16Array;
  readonly rowLength: number;
  readonly fewestMismatches = tabulateMismatches();
  /** By cell, its place in `conflicts`, from 1. */
  readonly #places: Int32Array;

  constructor(problem: Problem) {
    const { given, empty, around, border } = problem;
    this.problem = problem;
    this.pieces = given.slice();
    this.types = new Uint16Array(given.length).fill(problem.typeCount);
    this.asked = new Int32Array(given.length * 4);
    this.faults = new Uint8Array(given.length);
    this.conflicts = new Int32Array(empty.length);
    this.#places = new Int32Array(given.length);
    this.matches = tabulateMatches(problem);
    this.rowLength = rowLengthFor(problem);
    for (let cell = 0; cell < given.length; cell++) {
      if (given[cell] >= 0) this.types[cell] = given[cell] >> 2;
      for (let side = 0; side < 4 && given[cell] === EMPTY; side++) {
        const beyond = given[cell + around[side]];
        let label = beyond === OUTSIDE ? border : ANY;
        if (beyond >= 0) label = problem.mates[problem.edges[beyond * 4 + (side ^ 2)]];
        this.asked[cell * 4 + side] = (label + 1) * 4 + side;
      }
    }
  }

  /** The matches of each of a type's rotations at a cell, three bits each. */
  matchesAt(type: number, cell: number): number {
    const { matches, asked } = this;
    const row = type * this.rowLength;
    const at = cell * 4;
    return (
      matches[row + asked[at]] +
      matches[row + asked[at + 1]] +
      matches[row + asked[at + 2]] +
      matches[row + asked[at + 3]]
    );
  }

  /** At the type's best rotation. */
  mismatchesAt(type: number, cell: number): number {
    return this.fewestMismatches[this.matchesAt(type, cell)];
  }

  clashesAt(type: number, cell: number): number {
    const { clashes, typeCount, stride } = this.problem;
    const { types } = this;
    const row = type * (typeCount + 1);
    const above = cell - stride;
    const below = cell + stride;
    return (
      clashes[row + types[above - 1]] +
      clashes[row + types[above]] +
      clashes[row + types[above + 1]] +
      clashes[row + types[cell - 1]] +
      clashes[row + types[cell + 1]] +
      clashes[row + types[below - 1]] +
      clashes[row + types[below]] +
      clashes[row + types[below + 1]]
    );
  }

  /** One of the type's best rotations at a cell, at random. */
  bestPiece(type: number, cell: number, dice: Dice): number {
    const sum = this.matchesAt(type, cell);
    const best = 4 - this.fewestMismatches[sum];
    const lastTurn = this.problem.turns[type] - 1;
    let turn = dice.roll() & lastTurn;
    while (((sum >> (turn * FIELD_BITS)) & FIELD) !== best) turn = (turn + 1) & lastTurn;
    return type * 4 + turn;
  }

  /** Lays a piece and tells its neighbours what to ask for, but leaves the faults to `recount`. */
  lay(cell: number, piece: number): void {
    const { around, edges, mates } = this.problem;
    this.pieces[cell] = piece;
    this.types[cell] = piece >> 2;
    for (let side = 0; side < 4; side++) {
      this.asked[(cell + around[side]) * 4 + (side ^ 2)] = (mates[edges[piece * 4 + side]] + 1) * 4 + (side ^ 2);
    }
  }

  recount(cell: number): void {
    const piece = this.pieces[cell];
    const matched = (this.matchesAt(piece >> 2, cell) >> ((piece & 3) * FIELD_BITS)) & FIELD;
    this.#setFaults(cell, 4 - matched + this.clashesAt(piece >> 2, cell));
  }

  /** Changes one piece of a full board. */
  replace(cell: number, piece: number): void {
    const { around, edges, clashes, typeCount, given } = this.problem;
    const old = this.pieces[cell];
    const oldRow = (old >> 2) * (typeCount + 1);
    const newRow = (piece >> 2) * (typeCount + 1);
    for (let direction = 0; direction < 8; direction++) {
      const other = cell + around[direction];
      let added = clashes[newRow + this.types[other]] - clashes[oldRow + this.types[other]];
      if (direction < 4) {
        const label = (this.asked[cell * 4 + direction] >> 2) - 1;
        added += +(edges[old * 4 + direction] === label) - +(edges[piece * 4 + direction] === label);
      }
      if (added !== 0 && given[other] === EMPTY) this.#setFaults(other, this.faults[other] + added);
    }
    this.lay(cell, piece);
    this.recount(cell);
  }

  #setFaults(cell: number, faults: number): void {
    const place = this.#places[cell];
    this.faults[cell] = faults;
    if (faults > 0 && place === 0) {
      this.conflicts[this.conflictCount++] = cell;
      this.#places[cell] = this.conflictCount;
    } else if (faults === 0 && place > 0) {
      const last = this.conflicts[--this.conflictCount];
      this.conflicts[place - 1] = last;
      this.#places[last] = place;
      this.#places[cell] = 0;
    }
  }
}
