// An English position on bitboards, always as the side to move sees it, so no code asks for a colour.
// Boards are mutable and made once: a search keeps one for each ply, and allocates nothing.

import { legalMoves } from '../../rules/moves.ts';
import {
  type Colour,
  colourOf,
  destination,
  isKing,
  type Move,
  origin,
  type Position,
  pieceAt,
  type Square,
} from '../../rules/position.ts';
import {
  bitOfSquare,
  CROWNING_ROW,
  countSquares,
  highestBit,
  jumpsNorth,
  jumpsSouth,
  NORTH_EAST,
  NORTH_WEST,
  northEast,
  northWest,
  southEast,
  southWest,
  turned,
} from './squares.ts';

/** More than any arrangement of pieces allows. */
export const MAX_MOVES = 127;

const CAPTURE = 1024;

// A move is the bit that it starts on, plus 32 times the bit that it ends on, plus CAPTURE for a capture.
export const startOf = (move: number): number => move & 31;
export const endOf = (move: number): number => (move >> 5) & 31;
export const isCapture = (move: number): boolean => move >= CAPTURE;

function addSteps(moves: Int32Array, start: number, targets: number, rotation: number): number {
  let count = start;
  for (let rest = targets; rest !== 0; ) {
    const to = highestBit(rest);
    rest ^= 1 << to;
    moves[count++] = ((to - rotation) & 31) | (to << 5);
  }
  return count;
}

export class Board {
  own = 0;
  foe = 0;
  kings = 0;
  /** How many moves `generate` listed. */
  count = 0;
  /** The listed moves. A capture's pieces are MAX_MOVES further on. */
  readonly moves = new Int32Array(2 * MAX_MOVES);

  set(own: number, foe: number, kings: number): this {
    this.own = own;
    this.foe = foe;
    this.kings = kings;
    return this;
  }

  copy({ own, foe, kings }: Board): this {
    return this.set(own, foe, kings);
  }

  /** The pieces that a listed move takes. */
  taken(index: number): number {
    return this.moves[index] < CAPTURE ? 0 : this.moves[MAX_MOVES + index];
  }

  /** Becomes the position after one of `parent`'s listed moves. The parent may be this board. */
  follow(parent: Board, index: number): this {
    const move = parent.moves[index];
    const from = 1 << (move & 31);
    const to = 1 << ((move >> 5) & 31);
    const kept = move < CAPTURE ? ~from : ~(parent.moves[MAX_MOVES + index] | from);
    const kings = (parent.kings & kept) | ((parent.kings & from) === 0 ? to & CROWNING_ROW : to);
    const mover = (parent.own & kept) | to;
    this.own = turned(parent.foe & kept);
    this.foe = turned(mover);
    this.kings = kings === 0 ? 0 : turned(kings);
    return this;
  }

  /** The mover's pieces that can capture. */
  jumpers(): number {
    const { own, foe } = this;
    const empty = ~(own | foe);
    const kings = own & this.kings;
    return (own & jumpsNorth(foe, empty)) | (kings === 0 ? 0 : kings & jumpsSouth(foe, empty));
  }

  /** Whether the other side could capture if it were to move. */
  isThreatened(): boolean {
    const { own, foe } = this;
    const empty = ~(own | foe);
    const kings = foe & this.kings;
    return ((foe & jumpsSouth(own, empty)) | (kings === 0 ? 0 : kings & jumpsNorth(own, empty))) !== 0;
  }

  pieceCount(): number {
    return countSquares(this.own | this.foe);
  }

  /** Whether a listed move takes nothing and moves no man, and so counts toward a draw. */
  isReversible(index: number): boolean {
    const move = this.moves[index];
    return move < CAPTURE && (this.kings & (1 << (move & 31))) !== 0;
  }

  /** The number of moves, when there is no capture, without listing them. */
  countSteps(): number {
    const { own } = this;
    const empty = ~(own | this.foe);
    const kings = own & this.kings;
    const forward = countSquares(northEast(own) & empty) + countSquares(northWest(own) & empty);
    if (kings === 0) return forward;
    return forward + countSquares(southWest(kings) & empty) + countSquares(southEast(kings) & empty);
  }

  /** Lists the legal moves, and returns their number. A caller that has `jumpers` already passes it. */
  generate(jumpers = this.jumpers()): number {
    if (jumpers === 0) return this.listSteps();
    this.count = 0;
    for (let rest = jumpers; rest !== 0; ) {
      const from = highestBit(rest);
      rest ^= 1 << from;
      this.listJumps(from, 1 << from, 0);
    }
    return this.count;
  }

  private listSteps(): number {
    const { own, moves } = this;
    const empty = ~(own | this.foe);
    const kings = own & this.kings;
    let count = addSteps(moves, 0, northEast(own) & empty, NORTH_EAST);
    count = addSteps(moves, count, northWest(own) & empty, NORTH_WEST);
    if (kings !== 0) {
      count = addSteps(moves, count, southWest(kings) & empty, -NORTH_EAST);
      count = addSteps(moves, count, southEast(kings) & empty, -NORTH_WEST);
    }
    this.count = count;
    return count;
  }

  /** Taken pieces stay on the board until the move ends; the start square is free at once. */
  private listJumps(from: number, at: number, taken: number): void {
    const before = this.count;
    const prey = this.foe & ~taken;
    const empty = ~(this.own | this.foe) | (1 << from);
    let over = northEast(at) & prey;
    if (northEast(over) & empty) this.listJumps(from, northEast(over), taken | over);
    over = northWest(at) & prey;
    if (northWest(over) & empty) this.listJumps(from, northWest(over), taken | over);
    if (this.kings & (1 << from)) {
      over = southWest(at) & prey;
      if (southWest(over) & empty) this.listJumps(from, southWest(over), taken | over);
      over = southEast(at) & prey;
      if (southEast(over) & empty) this.listJumps(from, southEast(over), taken | over);
    }
    if (this.count > before) return;
    this.moves[before] = from | (highestBit(at) << 5) | CAPTURE;
    this.moves[MAX_MOVES + before] = taken;
    this.count++;
  }
}

export const createBoards = (count: number): Board[] => Array.from({ length: count }, () => new Board());

/** The high bits are the best mixed. */
export function hashOfWords(own: number, foe: number, kings: number): number {
  const first = Math.imul(own ^ (own >>> 15), 0x9e3779b1) ^ foe;
  const second = Math.imul(first ^ (first >>> 15), 0x85ebca6b) ^ kings;
  return Math.imul(second ^ (second >>> 15), 0xc2b2ae35);
}

export const hashOf = ({ own, foe, kings }: Board): number => hashOfWords(own, foe, kings);

// Between the general rules' positions and moves, and the bitboards'.

const bitFor = (mover: Colour, square: Square) => bitOfSquare(mover === 'black' ? square : 33 - square);

/** The position must be English. */
export function toBoard(position: Position): Board {
  const board = new Board();
  for (let square = 1; square <= 32; square++) {
    const piece = pieceAt(position, square);
    if (!piece) continue;
    const bit = 1 << bitFor(position.turn, square);
    if (colourOf(piece) === position.turn) board.own |= bit;
    else board.foe |= bit;
    if (isKing(piece)) board.kings |= bit;
  }
  return board;
}

function isListedAs(board: Board, index: number, mover: Colour, move: Move): boolean {
  return (
    startOf(board.moves[index]) === bitFor(mover, origin(move)) &&
    endOf(board.moves[index]) === bitFor(mover, destination(move)) &&
    board.taken(index) === move.captures.reduce((taken, square) => taken | (1 << bitFor(mover, square)), 0)
  );
}

/** The move that a position's board lists at an index. */
export function moveAt(position: Position, index: number): Move {
  const board = toBoard(position);
  board.generate();
  const move = legalMoves(position).find((legal) => isListedAs(board, index, position.turn, legal));
  if (!move) throw new Error(`The bitboards list a move that the rules do not, in ${position.board}`);
  return move;
}
