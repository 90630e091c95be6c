// Constraint propagation. Edges are kept arc consistent; spacing, stock and open edges are forward checked. Only pieces
// that can be in no layout are removed, so propagating less, as is done for large domains, costs time but no answer.
import { grown } from '../../../core/arrays.ts';
import { ANY, beside, EMPTY } from '../model/problem.ts';
import type { PartialBoard } from './partial-board.ts';

/** The size of a domain that has not been made. */
export const NO_DOMAIN = -1;

/**
 * The pieces that each cell may still take, as sparse sets with a trail. The domains lie end to end in one array, and a
 * piece is removed by swapping it past its domain's end, so undoing a change only restores a size. A cell gets its
 * domain when something first constrains it, so memory grows with the search and not with cells × pieces.
 */
export class Domains {
  pieces = new Uint16Array(1 << 12);
  readonly starts: Int32Array;
  readonly sizes: Int32Array;
  /** The cells that have a domain and no tile. */
  readonly frontier: number[] = [];
  readonly #frontierPlaces: Int32Array;
  /** Pairs of a cell and the size that it had. */
  readonly #trail: number[] = [];
  #end = 0;

  constructor(area: number) {
    this.starts = new Int32Array(area);
    this.sizes = new Int32Array(area).fill(NO_DOMAIN);
    this.#frontierPlaces = new Int32Array(area).fill(-1);
  }

  /** A moment that `undoTo` can return to. */
  get mark(): number {
    return this.#trail.length;
  }

  /** Gives a cell an empty domain, which `append` then fills with up to `room` pieces. */
  open(cell: number, room: number): void {
    if (this.#end + room > this.pieces.length) this.pieces = grown(this.pieces, 2 * (this.#end + room));
    this.#trail.push(cell, NO_DOMAIN);
    this.starts[cell] = this.#end;
    this.sizes[cell] = 0;
    this.joinFrontier(cell);
  }

  append(cell: number, piece: number): void {
    this.pieces[this.#end++] = piece;
    this.sizes[cell]++;
  }

  /** Keeps the pieces whose `keys[piece * 4 + side]` is stamped. Returns whether any was dropped. */
  keepStamped(cell: number, keys: Uint16Array, side: number, stamps: Float64Array, stamp: number): boolean {
    const { pieces } = this;
    const start = this.starts[cell];
    let end = start + this.sizes[cell];
    for (let at = end - 1; at >= start; at--) {
      const piece = pieces[at];
      if (stamps[keys[piece * 4 + side]] === stamp) continue;
      pieces[at] = pieces[--end];
      pieces[end] = piece;
    }
    return this.#shrink(cell, end - start);
  }

  /** Keeps the pieces whose `bits[piece * 4 + side]` is among `labels`. Returns whether any was dropped. */
  keepShowing(cell: number, bits: Int32Array, side: number, labels: number): boolean {
    const { pieces } = this;
    const start = this.starts[cell];
    let end = start + this.sizes[cell];
    for (let at = end - 1; at >= start; at--) {
      const piece = pieces[at];
      if (bits[piece * 4 + side] & labels) continue;
      pieces[at] = pieces[--end];
      pieces[end] = piece;
    }
    return this.#shrink(cell, end - start);
  }

  /** Returns whether any piece was dropped. */
  keep(cell: number, isKept: (piece: number, cell: number) => boolean): boolean {
    const { pieces } = this;
    const start = this.starts[cell];
    let end = start + this.sizes[cell];
    for (let at = end - 1; at >= start; at--) {
      const piece = pieces[at];
      if (isKept(piece, cell)) continue;
      pieces[at] = pieces[--end];
      pieces[end] = piece;
    }
    return this.#shrink(cell, end - start);
  }

  undoTo(mark: number): void {
    const trail = this.#trail;
    while (trail.length > mark) {
      const size = trail.pop() as number;
      const cell = trail.pop() as number;
      this.sizes[cell] = size;
      if (size !== NO_DOMAIN) continue;
      this.#end = this.starts[cell];
      this.leaveFrontier(cell);
    }
  }

  joinFrontier(cell: number): void {
    this.#frontierPlaces[cell] = this.frontier.push(cell) - 1;
  }

  leaveFrontier(cell: number): void {
    const place = this.#frontierPlaces[cell];
    if (place < 0) return;
    const last = this.frontier.pop() as number;
    if (last !== cell) this.frontier[place] = last;
    this.#frontierPlaces[last] = place;
    this.#frontierPlaces[cell] = -1;
  }

  #shrink(cell: number, size: number): boolean {
    if (size === this.sizes[cell]) return false;
    this.#trail.push(cell, this.sizes[cell]);
    this.sizes[cell] = size;
    return true;
  }
}

/** With a bit for each label: by `piece * 4 + side` those that may meet it and its own, and by side all that show. */
interface LabelBits {
  readonly wanted: Int32Array;
  readonly shown: Int32Array;
  readonly all: Int32Array;
}

function labelBitsOf({ problem: { labels, edges, mates, pairs }, allPieces }: PartialBoard): LabelBits | undefined {
  if (labels.length > 32) return undefined;
  const byDemand = pairs.suppliers.map((group) => group.reduce((bits, label) => bits | (1 << label), 0));
  const shown = new Int32Array(edges).map((label) => 1 << label);
  const all = new Int32Array(4).map((_, side) => allPieces.reduce((bits, piece) => bits | shown[piece * 4 + side], 0));
  return { wanted: new Int32Array(edges).map((label) => byDemand[mates[label]]), shown, all };
}

/** A method that returns false has met a wipe-out: some cell is left with no piece. */
export class Propagator {
  readonly board: PartialBoard;
  readonly domains: Domains;
  /** By cell, 1 if it is in the region being filled. Other empty cells constrain nothing. */
  readonly isInRegion: Uint8Array;
  /** By cell, how often it had a part in a wipe-out. */
  readonly failures: Int32Array;
  /** The cell that last ran out of pieces. */
  wipedOut = 0;
  /** A larger domain than this rules out too little to be worth propagating. */
  largestPropagated = 256;
  /** Pieces looked at. */
  work = 0;
  readonly #queue: number[] = [];
  readonly #isQueued: Uint8Array;
  /** By demand, the last `#stamp` at which it had support. The stamped labels are the first of `#wanted`. */
  readonly #stamps: Float64Array;
  readonly #wanted: Uint16Array;
  #stamp = 0;
  readonly #labelBits?: LabelBits;

  constructor(board: PartialBoard) {
    const { given, labels, pairs } = board.problem;
    this.board = board;
    this.domains = new Domains(given.length);
    this.isInRegion = new Uint8Array(given.length);
    this.failures = new Int32Array(given.length);
    this.#isQueued = new Uint8Array(given.length);
    this.#stamps = new Float64Array(pairs.suppliers.length);
    this.#wanted = new Uint16Array(labels.length);
    this.#labelBits = labelBitsOf(board);
  }

  /** Makes a cell's domain. Call `propagate` after it. */
  openDomain(cell: number): boolean {
    const source = this.board.piecesNear(cell);
    this.domains.open(cell, source.length);
    this.#appendFitting(cell, source);
    return this.#opened(cell);
  }

  lay(cell: number, piece: number): boolean {
    const { board, domains } = this;
    const { clashes, clashRow } = board.problem;
    domains.keep(cell, (other) => other === piece);
    domains.leaveFrontier(cell);
    const isScarcer = board.lay(cell, piece);
    this.#enqueue(cell);
    const row = (piece >> 2) * clashRow;
    const isApart = (other: number) => clashes[row + (other >> 2)] === 0;
    for (let direction = 0; direction < 8 && clashRow > 0; direction++) {
      const other = beside(board.problem, cell, direction);
      if (board.pieces[other] === EMPTY && domains.sizes[other] > 0 && !this.#keep(other, isApart)) return false;
    }
    if (isScarcer && !domains.frontier.every((other) => this.#keep(other, this.#isAffordable))) return false;
    return this.propagate();
  }

  /** Takes back `lay`, given the domains' mark from before it. */
  lift(cell: number, mark: number): void {
    this.board.lift(cell);
    this.domains.joinFrontier(cell);
    this.domains.undoTo(mark);
  }

  forbid(cell: number, piece: number): boolean {
    return this.#keep(cell, (other) => other !== piece) && this.propagate();
  }

  /** AC-3: removes each piece that no piece of a neighbour's domain matches, until there is none to remove. */
  propagate(): boolean {
    const { pieces, problem } = this.board;
    for (const cell of this.#queue) {
      this.#isQueued[cell] = 0;
      for (let side = 0; side < 4 && this.domains.sizes[cell] <= this.largestPropagated; side++) {
        const other = beside(problem, cell, side);
        if (pieces[other] !== EMPTY || !this.isInRegion[other] || this.#revise(cell, side)) continue;
        this.failures[cell]++;
        return false;
      }
    }
    this.#queue.length = 0;
    return true;
  }

  readonly #isAffordable = (piece: number, cell: number): boolean => this.board.affords(piece, cell);

  /** Removes from the domain on one side of a cell the pieces that have no support in the cell's. */
  #revise(cell: number, side: number): boolean {
    const { piecesShowing, allPieces, problem } = this.board;
    const { edges, mates, pairs } = problem;
    const { pieces, starts, sizes } = this.domains;
    const other = beside(problem, cell, side);
    if (this.#labelBits && sizes[other] !== NO_DOMAIN) return this.#reviseByBits(cell, side, other, this.#labelBits);
    const stamps = this.#stamps;
    const stamp = ++this.#stamp;
    let labelCount = 0;
    let offered = 0;
    for (let at = starts[cell], end = at + sizes[cell]; at < end; at++) {
      const demand = mates[edges[pieces[at] * 4 + side]];
      if (stamps[demand] === stamp) continue;
      for (const label of pairs.suppliers[demand]) {
        if (stamps[label] === stamp) continue;
        stamps[label] = stamp;
        this.#wanted[labelCount++] = label;
        offered += piecesShowing[label * 4 + (side ^ 2)].length;
      }
      stamps[demand] = stamp;
    }
    this.work += sizes[cell];
    if (offered === allPieces.length) return true;

    if (sizes[other] !== NO_DOMAIN) {
      this.work += sizes[other];
      return !this.domains.keepStamped(other, edges, side ^ 2, stamps, stamp) || this.#narrowed(other);
    }
    if (offered > this.largestPropagated && this.board.pieces[cell] === EMPTY) return true;
    this.domains.open(other, offered);
    for (let index = 0; index < labelCount; index++) {
      this.#appendFitting(other, piecesShowing[this.#wanted[index] * 4 + (side ^ 2)]);
    }
    return this.#opened(other);
  }

  /** The same, for the usual case of few labels and a neighbour that has its domain. */
  #reviseByBits(cell: number, side: number, other: number, { wanted, shown, all }: LabelBits): boolean {
    const { pieces, starts, sizes } = this.domains;
    let labels = 0;
    for (let at = starts[cell], end = at + sizes[cell]; at < end; at++) labels |= wanted[pieces[at] * 4 + side];
    this.work += sizes[cell];
    if ((all[side ^ 2] & ~labels) === 0) return true;
    this.work += sizes[other];
    return !this.domains.keepShowing(other, shown, side ^ 2, labels) || this.#narrowed(other);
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

  /** A new domain must be revised against its neighbours', so they are queued. */
  #opened(cell: number): boolean {
    for (let side = 0; side < 4; side++) {
      const other = beside(this.board.problem, cell, side);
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
    this.wipedOut = cell;
    this.failures[cell]++;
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
