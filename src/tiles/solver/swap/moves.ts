// The moves of the swap search. A cell in conflict turns its tile, or swaps it with another cell's or with one from the
// box, each at its best rotation. It takes the first move that lowers the cost, or else a sideways move, which leaves
// it the same.
//
// A sideways swap carries a mismatch to the partner's cell. So mismatches make a random walk over the board, until one
// swap repairs two of them, or one is turned to an open border.

import type { Xorshift } from '../model/method.ts';
import { RANDOM_RANGE } from '../model/method.ts';
import { ANY, borderAt, EMPTY } from '../model/problem.ts';
import { Networks } from './networks.ts';
import type { Box, SwapBoard } from './swap-board.ts';
import { MOST_WEIGHT, USUAL_WEIGHT } from './swap-board.ts';

/**
 * Each open edge is a gap in the border: an outward side that takes any label. A gap moves to where a tile breaks the
 * border, which repairs one fault and makes at most one.
 */
class Gaps {
  readonly #board: SwapBoard;
  /** Each is `cell * 4 + side`. */
  readonly #sides: number[] = [];

  constructor(board: SwapBoard) {
    this.#board = board;
  }

  /** Opens one outward side at which a cell breaks the border, if there is one. */
  offerTo(cell: number, random: Xorshift): boolean {
    const { problem, asked, pieces } = this.#board;
    const { edges, borders, openEdges } = problem;
    for (let side = 0; side < 4; side++) {
      const isClosed = borderAt(problem, cell, side) !== ANY && asked[cell * 4 + side] !== side;
      if (!isClosed || edges[pieces[cell] * 4 + side] === borders[side]) continue;
      const gap = this.#sides.length < openEdges ? this.#sides.length : random.next() % openEdges;
      if (gap < this.#sides.length) this.#ask(this.#sides[gap], borders[this.#sides[gap] & 3]);
      this.#sides[gap] = cell * 4 + side;
      this.#ask(cell * 4 + side, ANY);
      return true;
    }
    return false;
  }

  #ask(cellSide: number, label: number): void {
    this.#board.asked[cellSide] = (label + 1) * 4 + (cellSide & 3);
    this.#board.recount(cellSide >> 2);
  }
}

const RAISES_KEPT = 32;

/**
 * Constraint weighting, as in the breakout method. The weight of a fault that persists is raised, until a move that
 * repairs it lowers the cost even if it makes others. That escapes local minima with no temperature to tune for each
 * set. Only the latest raises are kept, so the weights stay bounded.
 */
class ConstraintWeights {
  readonly #board: SwapBoard;
  /** A ring of `cell * 8 + direction`; 0 for none. */
  readonly #raises = new Int32Array(RAISES_KEPT);
  #oldest = 0;

  constructor(board: SwapBoard) {
    this.#board = board;
  }

  /** Raises the weight of one of a cell's faults. */
  raise(cell: number, random: Xorshift): void {
    const board = this.#board;
    const expired = this.#raises[this.#oldest];
    if (expired > 0) board.reweigh(expired >> 3, expired & 7, -1);
    let direction = random.next() & 7;
    while (board.faultsTowards(cell, direction) === 0) direction = (direction + 1) & 7;
    const canRise = board.weights[cell * 8 + direction] < MOST_WEIGHT;
    if (canRise) board.reweigh(cell, direction, 1);
    this.#raises[this.#oldest] = canRise ? cell * 8 + direction : 0;
    this.#oldest = (this.#oldest + 1) % RAISES_KEPT;
  }
}

/** In one step a cell tries this many partners that are in conflict too, */
const PARTNERS = 16;
/** then this many types that fit it, */
const TYPES = 3;
/** and for each of those this many cells that have one. */
const HOLDERS = 6;
const RAISE_ODDS = 0.25 * RANDOM_RANGE;
const GAP_ODDS = 0.12 * RANDOM_RANGE;
/** A stray network has no fault for a move to repair, so a move there is allowed to make two. */
const STRAY_ALLOWANCE = 2 * USUAL_WEIGHT;
/** The cost of each network beyond the first: more than two faults, so none is split to repair those. */
const NETWORK_COST = 2 * USUAL_WEIGHT + 1;

/** The cost of each end for which the tiles on the board have no fork. No swap on the board could mend that. */
const SPARE_END_COST = MOST_WEIGHT * 4;

/** In place of a partner's cell. */
const BOX = 0;

export class MinConflicts {
  readonly board: SwapBoard;
  readonly networks?: Networks;
  readonly #box: Box;
  readonly #random: Xorshift;
  readonly #weights: ConstraintWeights;
  readonly #gaps?: Gaps;
  // The best move of this step: the type for the cell, where it comes from, and what it saves.
  #type = ANY;
  #partner = BOX;
  #gain = 0;

  constructor(board: SwapBoard, box: Box, random: Xorshift) {
    const { problem } = board;
    this.board = board;
    this.#box = box;
    this.#random = random;
    this.#weights = new ConstraintWeights(board);
    this.#gaps = problem.openEdges > 0 ? new Gaps(board) : undefined;
    this.networks = problem.layout.rules.connected === null ? undefined : new Networks(problem, board.pieces);
  }

  /** The cells in conflict, and the networks beyond the first. */
  get unsettled(): number {
    return this.board.conflictCount + (this.networks ? Math.max(0, this.networks.count - 1) : 0);
  }

  /** Tries to repair one random cell, in conflict or at a stray network. */
  step(): void {
    const { board } = this;
    const random = this.#random;
    const strays = this.networks?.strayCount ?? 0;
    const pick = random.next() % (board.conflictCount + strays || 1);
    if (pick < board.conflictCount) {
      const cell = board.conflicts[pick];
      if (random.next() < RAISE_ODDS) this.#weights.raise(cell, random);
      if (!(this.#gaps && random.next() < GAP_ODDS && this.#gaps.offerTo(cell, random))) this.#repair(cell, 0);
    } else if (strays > 0) {
      const cell = (this.networks as Networks).strayCell(random);
      if (board.problem.given[cell] === EMPTY) this.#repair(cell, STRAY_ALLOWANCE);
    }
  }

  /** A move may cost `allowance` more than it saves. */
  #repair(cell: number, allowance: number): void {
    const { board } = this;
    const worth = board.costs[cell] + allowance;
    const turned = board.bestPiece(board.types[cell], cell, this.#random);
    if (turned !== board.pieces[cell] && this.#turn(cell, turned, worth)) return;
    if (board.problem.givenType[cell] !== ANY) return;

    this.#gain = -1;
    this.#tryConflicts(cell, worth);
    if (this.#gain <= 0) this.#tryPieces(cell, board.piecesFor(cell), worth);
    if (this.#gain < 0 || allowance > 0) this.#tryPieces(cell, board.piecesFor(cell, this.#random.next() & 3), worth);
    if (this.#gain >= 0) this.#move(cell, this.#type, this.#partner);
  }

  #tryConflicts(cell: number, worth: number): void {
    const { board } = this;
    const { conflicts, conflictCount, types } = board;
    let place = this.#random.next() % (conflictCount || 1);
    for (let left = Math.min(conflictCount, PARTNERS); left > 0 && this.#gain <= 0; left--) {
      const partner = conflicts[place];
      if (++place === conflictCount) place = 0;
      const type = types[partner];
      const gain = worth - board.mismatchesAt(type, cell);
      // A swap that helps only the partner is found in the partner's own step.
      if (gain <= 0 || type === types[cell] || board.problem.givenType[partner] !== ANY) continue;
      this.#trySwap(cell, partner, gain - board.clashesAt(type, cell));
    }
  }

  #tryPieces(cell: number, pieces: readonly number[], worth: number): void {
    const { board } = this;
    const box = this.#box;
    const own = board.types[cell];
    let last = own;
    for (let left = Math.min(pieces.length, TYPES); left > 0 && this.#gain <= 0; left--) {
      const type = pieces[this.#random.next() % pieces.length] >> 2;
      if (type === own || type === last) continue;
      last = type;
      const gain = worth - board.mismatchesAt(type, cell) - board.clashesAt(type, cell);
      const isInBox = box.has(type) && box.takesBack(own);
      const relief = isInBox && this.networks ? SPARE_END_COST * this.networks.endsSaved(own, type) : 0;
      if (isInBox && gain + relief > this.#gain) this.#prefer(type, BOX, gain + relief);
      else if (gain > this.#gain) this.#tryHolders(cell, box.holders[type], gain);
    }
  }

  #tryHolders(cell: number, holders: readonly number[], gain: number): void {
    let place = this.#random.next() % (holders.length || 1);
    for (let left = Math.min(holders.length, HOLDERS); left > 0 && this.#gain <= 0; left--) {
      this.#trySwap(cell, holders[place], gain);
      if (++place === holders.length) place = 0;
    }
  }

  /** `gainHere` is what the cell saves by the partner's tile. */
  #trySwap(cell: number, partner: number, gainHere: number): void {
    const { board } = this;
    const type = board.types[cell];
    let gain = gainHere + board.costs[partner] - board.mismatchesAt(type, partner);
    if (gain <= this.#gain) return;
    // The two gains add up only if the cells are not neighbours.
    if (board.touch(cell, partner)) return;
    gain -= board.clashesAt(type, partner);
    if (gain > this.#gain) this.#prefer(board.types[partner], partner, gain);
  }

  #prefer(type: number, partner: number, gain: number): void {
    this.#type = type;
    this.#partner = partner;
    this.#gain = gain;
  }

  #turn(cell: number, piece: number, worth: number): boolean {
    const { board } = this;
    if (this.networks) {
      const gain = worth - board.mismatchesAt(piece >> 2, cell) - board.clashesAt(piece >> 2, cell);
      if (!this.#keepsLinks(cell, piece, cell, piece, gain)) return false;
    }
    board.replace(cell, piece);
    return true;
  }

  #move(cell: number, type: number, partner: number): void {
    const { board } = this;
    const own = board.types[cell];
    const piece = board.bestPiece(type, cell, this.#random);
    if (partner === BOX) {
      if (!this.#keepsLinks(cell, piece, cell, piece, this.#gain)) return;
      this.networks?.exchange(own, type);
      this.#box.takeBack(own, cell);
      this.#box.give(type, cell);
    } else {
      const partnerPiece = board.bestPiece(own, partner, this.#random);
      if (!this.#keepsLinks(cell, piece, partner, partnerPiece, this.#gain)) return;
      this.#box.exchange(own, cell, type, partner);
      board.replace(partner, partnerPiece);
    }
    board.replace(cell, piece);
  }

  /** Whether a move's gain pays for the networks that it splits off. If so they are changed. */
  #keepsLinks(cell: number, piece: number, partner: number, partnerPiece: number, gain: number): boolean {
    const { networks, board } = this;
    if (!networks) return true;
    const before = networks.count;
    networks.change(cell, piece);
    networks.change(partner, partnerPiece);
    if ((networks.count - before) * NETWORK_COST <= gain) return true;
    networks.restore(cell, board.pieces[cell], before);
    networks.restore(partner, board.pieces[partner], before);
    return false;
  }
}
