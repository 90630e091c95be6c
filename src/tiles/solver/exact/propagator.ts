// Draws the consequences of each step of the exact search. Each method returns false when a cell is left with no piece.

import { ANY, EMPTY, OUTSIDE } from '../model/problem.ts';
import { Domains, UNLISTED } from './domains.ts';
import type { PartialBoard } from './partial-board.ts';

export class Propagator {
  readonly board: PartialBoard;
  readonly domains: Domains;
  /** By cell, 1 if it is in the region being filled. Other empty cells ask nothing of it. */
  readonly isInRegion: Uint8Array;
  /** By cell, how often it had a part in a dead end. */
  readonly blame: Int32Array;
  /** The cell that last ran out of pieces. */
  deadCell = 0;
  /** A choice among more pieces than this says too little about its neighbours to be worth following. */
  widestFollowed = 256;
  /** Pieces looked at. */
  work = 0;
  readonly #queue: number[] = [];
  readonly #isQueued: Uint8Array;
  /** By label, the last `#stamp` at which a neighbour could meet it. Those are the first of `#wanted`. */
  readonly #stamps: Float64Array;
  readonly #wanted: Uint16Array;
  #stamp = 0;

  constructor(board: PartialBoard) {
    const { given, labels } = board.problem;
    this.board = board;
    this.domains = new Domains(given.length);
    this.isInRegion = new Uint8Array(given.length);
    this.blame = new Int32Array(given.length);
    this.#isQueued = new Uint8Array(given.length);
    this.#stamps = new Float64Array(labels.length);
    this.#wanted = new Uint16Array(labels.length);
  }

  /** Whether a tile, a border or a pin already limits a cell. */
  isConstrained(cell: number): boolean {
    const { around, border, givenType } = this.board.problem;
    for (let side = 0; side < 4; side++) {
      const other = this.board.pieces[cell + around[side]];
      if (other >= 0 || (other === OUTSIDE && border !== ANY)) return true;
    }
    return givenType[cell] !== ANY;
  }

  /** Lists the pieces that a cell may take. Call `settle` after it. */
  list(cell: number): boolean {
    const { pieces, piecesShowing, allPieces, problem } = this.board;
    let source = allPieces;
    for (let side = 0; side < 4; side++) {
      const other = pieces[cell + problem.around[side]];
      if (other < 0) continue;
      const showing = piecesShowing[problem.mates[problem.edges[other * 4 + (side ^ 2)]] * 4 + side];
      if (showing.length < source.length) source = showing;
    }
    this.domains.open(cell, source.length);
    this.#appendFitting(cell, source);
    return this.#opened(cell);
  }

  lay(cell: number, piece: number): boolean {
    const { board, domains } = this;
    const { around, clashes, typeCount, layout } = board.problem;
    domains.keep(cell, (other) => other === piece);
    domains.leaveFrontier(cell);
    const isScarcer = board.lay(cell, piece);
    this.#enqueue(cell);
    const row = (piece >> 2) * (typeCount + 1);
    const isApart = (other: number) => clashes[row + (other >> 2)] === 0;
    for (let direction = 0; direction < 8 && layout.rules.apart.length > 0; direction++) {
      const other = cell + around[direction];
      if (board.pieces[other] === EMPTY && domains.sizes[other] > 0 && !this.#keep(other, isApart)) return false;
    }
    if (isScarcer && !domains.frontier.every((other) => this.#keep(other, this.#isAffordable))) return false;
    return this.settle();
  }

  /** Takes back `lay`, given the domains' mark from before it. */
  lift(cell: number, mark: number): void {
    this.board.lift(cell);
    this.domains.joinFrontier(cell);
    this.domains.undoTo(mark);
  }

  forbid(cell: number, piece: number): boolean {
    return this.#keep(cell, (other) => other !== piece) && this.settle();
  }

  /** Drops the pieces whose edges no piece of a neighbour could meet, until none is left to drop. */
  settle(): boolean {
    const { pieces, problem } = this.board;
    for (const cell of this.#queue) {
      this.#isQueued[cell] = 0;
      for (let side = 0; side < 4 && this.domains.sizes[cell] <= this.widestFollowed; side++) {
        const other = cell + problem.around[side];
        if (pieces[other] !== EMPTY || !this.isInRegion[other] || this.#narrowBeside(cell, side)) continue;
        this.blame[cell]++;
        return false;
      }
    }
    this.#queue.length = 0;
    return true;
  }

  readonly #isAffordable = (piece: number, cell: number): boolean => this.board.affords(piece, cell);

  #narrowBeside(cell: number, side: number): boolean {
    const { piecesShowing, allPieces, problem } = this.board;
    const { edges, mates } = problem;
    const { pieces, starts, sizes } = this.domains;
    const stamps = this.#stamps;
    const stamp = ++this.#stamp;
    let labelCount = 0;
    let offered = 0;
    for (let at = starts[cell], end = at + sizes[cell]; at < end; at++) {
      const label = mates[edges[pieces[at] * 4 + side]];
      if (stamps[label] === stamp) continue;
      stamps[label] = stamp;
      this.#wanted[labelCount++] = label;
      offered += piecesShowing[label * 4 + (side ^ 2)].length;
    }
    this.work += sizes[cell];
    if (offered === allPieces.length) return true;

    const other = cell + problem.around[side];
    if (sizes[other] !== UNLISTED) {
      this.work += sizes[other];
      return !this.domains.keepStamped(other, edges, side ^ 2, stamps, stamp) || this.#narrowed(other);
    }
    if (offered > this.widestFollowed && this.board.pieces[cell] === EMPTY) return true;
    this.domains.open(other, offered);
    for (let index = 0; index < labelCount; index++) {
      this.#appendFitting(other, piecesShowing[this.#wanted[index] * 4 + (side ^ 2)]);
    }
    return this.#opened(other);
  }

  #appendFitting(cell: number, source: readonly number[]): void {
    const { board } = this;
    const type = board.problem.givenType[cell];
    for (const piece of source) {
      if (type !== ANY && piece >> 2 !== type) continue;
      if (board.affords(piece, cell) && board.suits(piece, cell)) this.domains.append(cell, piece);
    }
    this.work += 4 * source.length;
  }

  /** A new list has yet to hear from the lists beside it. */
  #opened(cell: number): boolean {
    for (let side = 0; side < 4; side++) {
      const other = cell + this.board.problem.around[side];
      if (this.domains.sizes[other] > 0 && this.board.pieces[other] === EMPTY) this.#enqueue(other);
    }
    return this.#narrowed(cell);
  }

  #keep(cell: number, isKept: (piece: number, cell: number) => boolean): boolean {
    this.work += 2 * this.domains.sizes[cell];
    return !this.domains.keep(cell, isKept) || this.#narrowed(cell);
  }

  #narrowed(cell: number): boolean {
    if (this.domains.sizes[cell] > 0) {
      this.#enqueue(cell);
      return true;
    }
    this.deadCell = cell;
    this.blame[cell]++;
    for (const queued of this.#queue) this.#isQueued[queued] = 0;
    this.#queue.length = 0;
    return false;
  }

  #enqueue(cell: number): void {
    if (this.#isQueued[cell]) return;
    this.#isQueued[cell] = 1;
    this.#queue.push(cell);
  }
}
