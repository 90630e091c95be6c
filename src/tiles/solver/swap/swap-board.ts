import type { Xorshift } from '../model/method.ts';
import type { Problem } from '../model/problem.ts';
import { ANY, beside, borderAt, EMPTY } from '../model/problem.ts';

interface TrieNode {
  readonly pieces: readonly number[];
  /** By the next side's `demand + 1`. */
  readonly children: TrieNode[];
}

/** Finds the pieces that show given labels. It is a trie with a level for each side, built on demand. */
class PieceIndex {
  readonly #problem: Problem;
  readonly #root: TrieNode;
  readonly #empty: TrieNode = { pieces: [], children: [] };

  constructor(problem: Problem) {
    const { typeCount, turns, most } = problem;
    const pieces: number[] = [];
    for (let type = 0; type < typeCount; type++) {
      for (let turn = 0; turn < turns[type] && most[type] > 0; turn++) pieces.push(type * 4 + turn);
    }
    this.#problem = problem;
    this.#root = { pieces, children: [] };
  }

  /** The pieces that give what a cell asks on every side but `freeSide`. `asked` is as in `SwapBoard`. */
  find(asked: Int32Array, cell: number, freeSide: number): readonly number[] {
    let node = this.#root;
    for (let side = 0; side < 4 && node !== this.#empty; side++) {
      const place = side === freeSide ? 0 : asked[cell * 4 + side] >> 2;
      node = node.children[place] ?? this.#grow(node, side, place);
    }
    return node.pieces;
  }

  #grow(node: TrieNode, side: number, place: number): TrieNode {
    const { edges, pairs } = this.#problem;
    const pieces =
      place === 0 ? node.pieces : node.pieces.filter((piece) => pairs.meets(edges[piece * 4 + side], place - 1));
    node.children[place] = pieces.length > 0 ? { pieces, children: [] } : this.#empty;
    return node.children[place];
  }
}

export const USUAL_WEIGHT = 4;
/** Four of these fit in a field. */
export const MOST_WEIGHT = 31;

/** A mismatch with a pin or a closed border can be repaired from one side only, so it costs more. */
const FIXED_WEIGHT = 7;
const MOST_TABLE_ENTRIES = 2 ** 23;
const FIELD_BITS = 7;
const FIELD = 127;
const ALL_MISS = 0b1_0000001_0000001_0000001;

/** A side's columns are one for each demand, after one that takes anything. */
const rowLengthFor = ({ pairs }: Problem): number => 4 * (pairs.suppliers.length + 1);

/** With more labels than this allows, a swap would all but never fit anyway. */
export const isTooLargeToSwap = (problem: Problem): boolean =>
  problem.typeCount * rowLengthFor(problem) > MOST_TABLE_ENTRIES;

function tabulateMisses(problem: Problem): Int32Array {
  const { typeCount, turns, edges, labels, pairs } = problem;
  const demandsMet = labels.map((): number[] => []);
  for (const [demand, suppliers] of pairs.suppliers.entries())
    for (const label of suppliers) demandsMet[label].push(demand);
  const rowLength = rowLengthFor(problem);
  const misses = new Int32Array(typeCount * rowLength).fill(ALL_MISS);
  for (let type = 0; type < typeCount; type++) {
    for (let side = 0; side < 4; side++) {
      misses[type * rowLength + side] = 0;
      for (let turn = 0; turn < 4; turn++) {
        const label = edges[(type * 4 + (turn & (turns[type] - 1))) * 4 + side];
        for (const demand of demandsMet[label])
          misses[type * rowLength + (demand + 1) * 4 + side] -= 1 << (turn * FIELD_BITS);
      }
    }
  }
  return misses;
}

const leastField = (fields: number): number =>
  Math.min(
    fields & FIELD,
    (fields >> FIELD_BITS) & FIELD,
    (fields >> (2 * FIELD_BITS)) & FIELD,
    fields >> (3 * FIELD_BITS),
  );

export class SwapBoard {
  readonly problem: Problem;
  readonly pieces: Int32Array;
  /** By cell; `typeCount` where there is no tile. */
  readonly types: Uint16Array;
  /** By `cell * 4 + side`: `(demand + 1) * 4 + side`, where the demand may be `ANY`. */
  readonly asked: Int32Array;
  /** By `cell * 8 + direction`. Both cells of a pair have its weight. */
  readonly weights: Uint8Array;
  readonly costs: Int32Array;
  /** The first `conflictCount` are the cells that have faults and can change. */
  readonly conflicts: Int32Array;
  conflictCount = 0;
  readonly #misses: Int32Array;
  readonly #rowLength: number;
  /** By cell, its place in `conflicts`, from 1. */
  readonly #places: Int32Array;
  readonly #index: PieceIndex;
  readonly #keepsApart: boolean;
  readonly #wraps: boolean;

  constructor(problem: Problem) {
    const { given, empty } = problem;
    this.problem = problem;
    this.pieces = given.slice();
    this.types = new Uint16Array(given.length).fill(problem.typeCount);
    this.asked = new Int32Array(given.length * 4);
    this.weights = new Uint8Array(given.length * 8).fill(USUAL_WEIGHT);
    this.costs = new Int32Array(given.length);
    this.conflicts = new Int32Array(empty.length);
    this.#places = new Int32Array(given.length);
    this.#index = new PieceIndex(problem);
    this.#keepsApart = problem.layout.rules.apart.length > 0;
    this.#wraps = problem.layout.rules.wrap !== undefined;
    this.#misses = tabulateMisses(problem);
    this.#rowLength = rowLengthFor(problem);
    for (let cell = 0; cell < given.length; cell++) {
      if (given[cell] >= 0) this.types[cell] = given[cell] >> 2;
      for (let side = 0; side < 4 && given[cell] === EMPTY; side++) {
        const beyond = given[beside(problem, cell, side)];
        let label = borderAt(problem, cell, side);
        if (beyond >= 0 || (label !== ANY && problem.openEdges === 0)) this.weights[cell * 8 + side] = FIXED_WEIGHT;
        if (beyond >= 0) label = problem.mates[problem.edges[beyond * 4 + (side ^ 2)]];
        this.asked[cell * 4 + side] = (label + 1) * 4 + side;
      }
    }
  }

  /** The pieces from the box that match a cell, perhaps but for one side. */
  piecesFor(cell: number, freeSide = ANY): readonly number[] {
    return this.#index.find(this.asked, cell, freeSide);
  }

  /** What a type's mismatches would cost at a cell, at its best rotation. */
  mismatchesAt(type: number, cell: number): number {
    return leastField(this.#missesAt(type, cell));
  }

  /** What a type's clashes would cost at a cell. */
  clashesAt(type: number, cell: number): number {
    if (!this.#keepsApart) return 0;
    if (this.#wraps) return this.#clashesAcrossSeams(type, cell);
    const { clashes, clashRow, stride } = this.problem;
    const { types, weights } = this;
    const row = type * clashRow;
    const at = cell * 8;
    return (
      clashes[row + types[cell - stride]] * weights[at] +
      clashes[row + types[cell + 1]] * weights[at + 1] +
      clashes[row + types[cell + stride]] * weights[at + 2] +
      clashes[row + types[cell - 1]] * weights[at + 3] +
      clashes[row + types[cell + 1 - stride]] * weights[at + 4] +
      clashes[row + types[cell + 1 + stride]] * weights[at + 5] +
      clashes[row + types[cell - 1 + stride]] * weights[at + 6] +
      clashes[row + types[cell - 1 - stride]] * weights[at + 7]
    );
  }

  #clashesAcrossSeams(type: number, cell: number): number {
    const { problem, types, weights } = this;
    let cost = 0;
    for (let direction = 0; direction < 8; direction++) {
      const other = types[beside(problem, cell, direction)];
      cost += problem.clashes[type * problem.clashRow + other] * weights[cell * 8 + direction];
    }
    return cost;
  }

  /** Whether two cells are neighbours, even diagonally. */
  touch(cell: number, other: number): boolean {
    const { problem } = this;
    const distance = Math.abs(cell - other);
    if (!this.#wraps) return distance === 1 || Math.abs(distance - problem.stride) <= 1;
    return problem.around.some((_, direction) => beside(problem, cell, direction) === other);
  }

  /** One of the type's best rotations at a cell, at random. */
  bestPiece(type: number, cell: number, random: Xorshift): number {
    const fields = this.#missesAt(type, cell);
    const least = leastField(fields);
    let turn = random.next() & 3;
    while (((fields >> (turn * FIELD_BITS)) & FIELD) !== least) turn = (turn + 1) & 3;
    return type * 4 + (turn & (this.problem.turns[type] - 1));
  }

  /** How many faults, from 0 to 2, a cell has with the neighbour in one direction. */
  faultsTowards(cell: number, direction: number): number {
    const piece = this.pieces[cell];
    const { edges, pairs, clashes, clashRow } = this.problem;
    const clash = clashes[(piece >> 2) * clashRow + this.types[beside(this.problem, cell, direction)]];
    if (direction >= 4) return clash;
    const label = (this.asked[cell * 4 + direction] >> 2) - 1;
    return label === ANY || pairs.meets(edges[piece * 4 + direction], label) ? clash : clash + 1;
  }

  /** Lays a piece and tells its neighbours what to ask for, but leaves the costs to `recount`. */
  lay(cell: number, piece: number): void {
    const { edges, mates } = this.problem;
    this.pieces[cell] = piece;
    this.types[cell] = piece >> 2;
    for (let side = 0; side < 4; side++) {
      this.asked[beside(this.problem, cell, side) * 4 + (side ^ 2)] =
        (mates[edges[piece * 4 + side]] + 1) * 4 + (side ^ 2);
    }
  }

  recount(cell: number): void {
    const piece = this.pieces[cell];
    const mismatches = (this.#missesAt(piece >> 2, cell) >> ((piece & 3) * FIELD_BITS)) & FIELD;
    this.#setCost(cell, mismatches + this.clashesAt(piece >> 2, cell));
  }

  /** Changes one piece of a full board. */
  replace(cell: number, piece: number): void {
    const { edges, pairs, clashes, clashRow, given } = this.problem;
    const old = this.pieces[cell];
    const oldRow = (old >> 2) * clashRow;
    const newRow = (piece >> 2) * clashRow;
    for (let direction = 0, count = this.#keepsApart ? 8 : 4; direction < count; direction++) {
      const other = beside(this.problem, cell, direction);
      let added = clashes[newRow + this.types[other]] - clashes[oldRow + this.types[other]];
      if (direction < 4) {
        const label = (this.asked[cell * 4 + direction] >> 2) - 1;
        added += +pairs.meets(edges[old * 4 + direction], label) - +pairs.meets(edges[piece * 4 + direction], label);
      }
      if (added === 0 || given[other] !== EMPTY) continue;
      this.#setCost(other, this.costs[other] + added * this.weights[cell * 8 + direction]);
    }
    this.lay(cell, piece);
    this.recount(cell);
  }

  /** Changes the weight between a cell and one neighbour. */
  reweigh(cell: number, direction: number, change: number): void {
    const other = beside(this.problem, cell, direction);
    const added = change * this.faultsTowards(cell, direction);
    this.weights[cell * 8 + direction] += change;
    this.weights[other * 8 + (direction ^ 2)] += change;
    this.costs[cell] += added;
    this.costs[other] += added;
  }

  #missesAt(type: number, cell: number): number {
    const { asked, weights } = this;
    const misses = this.#misses;
    const row = type * this.#rowLength;
    const at = cell * 4;
    return (
      misses[row + asked[at]] * weights[2 * at] +
      misses[row + asked[at + 1]] * weights[2 * at + 1] +
      misses[row + asked[at + 2]] * weights[2 * at + 2] +
      misses[row + asked[at + 3]] * weights[2 * at + 3]
    );
  }

  #setCost(cell: number, cost: number): void {
    const place = this.#places[cell];
    this.costs[cell] = cost;
    if (cost > 0 && place === 0) {
      this.conflicts[this.conflictCount++] = cell;
      this.#places[cell] = this.conflictCount;
    } else if (cost === 0 && place > 0) {
      const last = this.conflicts[--this.conflictCount];
      this.conflicts[place - 1] = last;
      this.#places[last] = place;
      this.#places[cell] = 0;
    }
  }
}

/** Where the tiles of each type are: in which free cells, and so how many are still in the box. */
export class Box {
  /** By type, the free cells that have it. */
  readonly holders: number[][] = [];
  /** By cell, its place among its type's holders. */
  readonly #places: Int32Array;
  readonly #least: Int32Array;
  readonly #most: Int32Array;

  constructor({ typeCount, least, most, given }: Problem) {
    for (let type = 0; type < typeCount; type++) this.holders.push([]);
    this.#places = new Int32Array(given.length);
    this.#least = least;
    this.#most = most;
  }

  has(type: number): boolean {
    return this.holders[type].length < this.#most[type];
  }

  takesBack(type: number): boolean {
    return this.holders[type].length > this.#least[type];
  }

  /** Whether more of a type must be laid. */
  owes(type: number): boolean {
    return this.holders[type].length < this.#least[type];
  }

  give(type: number, cell: number): void {
    this.#places[cell] = this.holders[type].push(cell) - 1;
  }

  exchange(type: number, cell: number, otherType: number, other: number): void {
    const places = this.#places;
    const place = places[cell];
    this.holders[type][place] = other;
    this.holders[otherType][places[other]] = cell;
    places[cell] = places[other];
    places[other] = place;
  }

  takeBack(type: number, cell: number): void {
    const holders = this.holders[type];
    const last = holders.pop() as number;
    if (last === cell) return;
    holders[this.#places[cell]] = last;
    this.#places[last] = this.#places[cell];
  }
}
