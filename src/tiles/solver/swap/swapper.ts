// The moves of the swap search. A cell in conflict turns its tile, or swaps it with another cell's or with a spare one,
// each at its best rotation. It takes the first move that lowers the cost, or else one that leaves it the same.
//
// Most swaps only carry a mismatch to the partner's cell. So mismatches wander over the board, until two of them meet
// in one swap, or one is turned to an open border.
import type { Box } from '../model/box.ts';
import { type Dice, ROLLS } from '../model/dice.ts';
import { ANY, EMPTY } from '../model/problem.ts';
import { Gaps } from './gaps.ts';
import { Networks } from './networks.ts';
import { Pressure } from './pressure.ts';
import { type SwapBoard, USUAL_WEIGHT } from './swap-board.ts';

/** In one visit a cell tries so many partners that are in conflict too, */
const RIVALS = 16;
/** then so many types that suit it, */
const TYPES = 3;
/** and for each of those so many cells that have one. */
const HOLDERS = 6;
const RAISE_ODDS = 0.25 * ROLLS;
const GAP_ODDS = 0.12 * ROLLS;
/** A stray network has no fault to mend, so a move there may make two. */
const STRAY_ALLOWANCE = 2 * USUAL_WEIGHT;
/** More than mending two faults saves, so that no network is split for that. */
const NETWORK_COST = 2 * USUAL_WEIGHT + 1;

/** In place of a partner's cell. */
const BOX = 0;

export class Swapper {
  readonly board: SwapBoard;
  readonly networks?: Networks;
  readonly #box: Box;
  readonly #dice: Dice;
  readonly #pressure: Pressure;
  readonly #gaps?: Gaps;
  // The best move of this visit: the type for the cell, where it comes from, and what it saves.
  #type = ANY;
  #partner = BOX;
  #gain = 0;

  constructor(board: SwapBoard, box: Box, dice: Dice) {
    const { problem } = board;
    this.board = board;
    this.#box = box;
    this.#dice = dice;
    this.#pressure = new Pressure(board);
    this.#gaps = problem.openEdges > 0 ? new Gaps(board) : undefined;
    this.networks = problem.layout.rules.connected === null ? undefined : new Networks(problem, board.pieces);
  }

  /** The cells in conflict, and the networks beyond the first. */
  get unsettled(): number {
    return this.board.conflictCount + (this.networks ? Math.max(0, this.networks.count - 1) : 0);
  }

  /** Works on one cell that is in trouble. */
  visit(): void {
    const { board } = this;
    const dice = this.#dice;
    const strays = this.networks?.strayCount ?? 0;
    const pick = dice.roll() % (board.conflictCount + strays || 1);
    if (pick < board.conflictCount) {
      const cell = board.conflicts[pick];
      if (dice.roll() < RAISE_ODDS) this.#pressure.raise(cell, dice);
      if (!(this.#gaps && dice.roll() < GAP_ODDS && this.#gaps.offerTo(cell, dice))) this.#mend(cell, 0);
    } else if (strays > 0) {
      const cell = (this.networks as Networks).strayCell(dice);
      if (board.problem.given[cell] === EMPTY) this.#mend(cell, STRAY_ALLOWANCE);
    }
  }

  /** A move may cost `allowance` more than it saves. */
  #mend(cell: number, allowance: number): void {
    const { board } = this;
    const worth = board.costs[cell] + allowance;
    const turned = board.bestPiece(board.types[cell], cell, this.#dice);
    if (turned !== board.pieces[cell] && this.#turn(cell, turned, worth)) return;
    if (board.problem.givenType[cell] !== ANY) return;

    this.#gain = -1;
    this.#weighRivals(cell, worth);
    if (this.#gain <= 0) this.#weighPieces(cell, board.piecesFor(cell), worth);
    if (this.#gain < 0 || allowance > 0) this.#weighPieces(cell, board.piecesFor(cell, this.#dice.roll() & 3), worth);
    if (this.#gain >= 0) this.#move(cell, this.#type, this.#partner);
  }

  #weighRivals(cell: number, worth: number): void {
    const { board } = this;
    const { conflicts, conflictCount, types } = board;
    let place = this.#dice.roll() % (conflictCount || 1);
    for (let left = Math.min(conflictCount, RIVALS); left > 0 && this.#gain <= 0; left--) {
      const rival = conflicts[place];
      if (++place === conflictCount) place = 0;
      const type = types[rival];
      const gain = worth - board.mismatchesAt(type, cell);
      // A swap that helps only the rival is found on a visit to the rival.
      if (gain <= 0 || type === types[cell] || board.problem.givenType[rival] !== ANY) continue;
      this.#weighSwap(cell, rival, gain - board.clashesAt(type, cell));
    }
  }

  #weighPieces(cell: number, pieces: readonly number[], worth: number): void {
    const { board } = this;
    const box = this.#box;
    const own = board.types[cell];
    let last = own;
    for (let left = Math.min(pieces.length, TYPES); left > 0 && this.#gain <= 0; left--) {
      const type = pieces[this.#dice.roll() % pieces.length] >> 2;
      if (type === own || type === last) continue;
      last = type;
      const gain = worth - board.mismatchesAt(type, cell) - board.clashesAt(type, cell);
      if (gain <= this.#gain) continue;
      if (box.has(type) && box.takesBack(own)) this.#prefer(type, BOX, gain);
      else this.#weighHolders(cell, box.holders[type], gain);
    }
  }

  #weighHolders(cell: number, holders: readonly number[], gain: number): void {
    let place = this.#dice.roll() % (holders.length || 1);
    for (let left = Math.min(holders.length, HOLDERS); left > 0 && this.#gain <= 0; left--) {
      this.#weighSwap(cell, holders[place], gain);
      if (++place === holders.length) place = 0;
    }
  }

  /** `gainHere` is what the cell saves by the partner's tile. */
  #weighSwap(cell: number, partner: number, gainHere: number): void {
    const { board } = this;
    const type = board.types[cell];
    let gain = gainHere + board.costs[partner] - board.mismatchesAt(type, partner);
    if (gain <= this.#gain) return;
    // The sums hold only for cells that don't affect each other.
    const distance = Math.abs(cell - partner);
    if (distance === 1 || Math.abs(distance - board.problem.stride) <= 1) return;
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
    const piece = board.bestPiece(type, cell, this.#dice);
    if (partner === BOX) {
      if (!this.#keepsLinks(cell, piece, cell, piece, this.#gain)) return;
      this.#box.takeBack(own, cell);
      this.#box.give(type, cell);
    } else {
      const partnerPiece = board.bestPiece(own, partner, this.#dice);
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
