// The moves of every variant. The engine has a faster generator for English alone.
import { geometryOf } from './geometry.ts';
import { isCrowningSquare, isKing, type Move, origin, type Position, pieceAt, type Square } from './position.ts';
import { type Colour, type Priority, type Rules, rulesOf } from './variants.ts';

const [VACANT, WHITE_MAN, WHITE_KING, BLACK_MAN, BLACK_KING] = [...'.wWbB'].map((letter) => letter.charCodeAt(0));
const NO_CAPTURES: readonly Square[] = Object.freeze([]);

class MoveFinder {
  readonly moves: Move[] = [];
  readonly #board: string;
  readonly #turn: Colour;
  readonly #rules: Rules;
  readonly #neighbours: Uint8Array;
  /** The first of the two directions in which the mover's men go. */
  readonly #forward: number;
  /** Where the capturing piece started, which is free to land on again. */
  #start = 0;
  #startsAsKing = false;

  constructor(position: Position) {
    this.#board = position.board;
    this.#turn = position.turn;
    this.#rules = rulesOf(position);
    this.#neighbours = geometryOf(position).neighbours;
    this.#forward = position.turn === 'white' ? 0 : 2;
  }

  addCaptures(from: Square, king: boolean): void {
    this.#start = from;
    this.#startsAsKing = king;
    for (let direction = 0; direction < 4; direction++) {
      const victim = this.#victim(from, direction, king);
      if (victim !== 0) this.#jump(victim, direction, king, [from], NO_CAPTURES);
    }
    this.#start = 0;
  }

  addSteps(from: Square, king: boolean): void {
    const flies = king && this.#rules.flyingKings;
    const last = king ? 3 : this.#forward + 1;
    for (let direction = king ? 0 : this.#forward; direction <= last; direction++) {
      for (let to = this.#next(from, direction); this.#isFree(to); to = flies ? this.#next(to, direction) : 0) {
        this.moves.push({ path: [from, to], captures: NO_CAPTURES, crowns: !king && this.#crownsOn(to) });
      }
    }
  }

  #next(square: Square, direction: number): Square {
    return this.#neighbours[4 * square + direction];
  }

  #isFree(square: Square): boolean {
    return square !== 0 && (this.#board.charCodeAt(square - 1) === VACANT || square === this.#start);
  }

  #crownsOn(square: Square): boolean {
    return isCrowningSquare(this.#rules.size, this.#turn, square);
  }

  /** The square of the piece that can be jumped in a direction, or 0. */
  #victim(from: Square, direction: number, king: boolean): Square {
    const rules = this.#rules;
    if (!king && !rules.menCaptureBackward && (direction & 2) !== this.#forward) return 0;
    let over = this.#next(from, direction);
    while (king && rules.flyingKings && this.#isFree(over)) over = this.#next(over, direction);
    if (over === 0) return 0;
    const piece = this.#board.charCodeAt(over - 1);
    const isWhite = this.#forward === 0;
    const isPrey =
      piece === (isWhite ? BLACK_MAN : WHITE_MAN) ||
      (piece === (isWhite ? BLACK_KING : WHITE_KING) && (king || rules.menCaptureKings));
    return isPrey && this.#isFree(this.#next(over, direction)) ? over : 0;
  }

  /** Adds every way to finish a capture that goes on over `victim`. Taken pieces stay until the end, and block. */
  #jump(victim: Square, direction: number, wasKing: boolean, path: Square[], earlier: readonly Square[]): void {
    const captures = [...earlier, victim];
    const behind = this.#next(victim, direction);
    const king = wasKing || (this.#rules.crownsInPassing && this.#crownsOn(behind));
    const flies = king && this.#rules.flyingKings;
    const found = this.moves.length;
    for (let to = behind; this.#isFree(to); to = flies ? this.#next(to, direction) : 0) {
      for (let onward = 0; onward < 4; onward++) {
        // Going straight on is one move wherever the king pauses, so it is tried from the first square alone.
        if (onward === 3 - direction || (onward === direction && to !== behind)) continue;
        const next = this.#victim(to, onward, king);
        if (next !== 0 && !captures.includes(next)) this.#jump(next, onward, king, [...path, to], captures);
      }
    }
    if (this.moves.length > found) return;
    for (let to = behind; this.#isFree(to); to = flies ? this.#next(to, direction) : 0) {
      this.moves.push({ path: [...path, to], captures, crowns: !this.#startsAsKing && (king || this.#crownsOn(to)) });
    }
  }
}

function findMoves(position: Position, kind: 'captures' | 'steps'): Move[] {
  const finder = new MoveFinder(position);
  const { board, turn } = position;
  const man = turn === 'white' ? WHITE_MAN : BLACK_MAN;
  const king = turn === 'white' ? WHITE_KING : BLACK_KING;
  for (let square = 1; square <= board.length; square++) {
    const piece = board.charCodeAt(square - 1);
    if (piece !== man && piece !== king) continue;
    if (kind === 'captures') finder.addCaptures(square, piece === king);
    else finder.addSteps(square, piece === king);
  }
  return finder.moves;
}

/** Every finished capture, before the variant says which must be taken. */
export const allCaptures = (position: Position): Move[] => findMoves(position, 'captures');

/** Every move that takes nothing, whether or not a capture rules it out. */
export const allSteps = (position: Position): Move[] => findMoves(position, 'steps');

const kingsTaken = (position: Position, move: Move) => move.captures.map((square) => isKing(pieceAt(position, square)));

/** How a capture ranks under each priority. Higher goes first. */
export const CAPTURE_RANKS: Record<Priority, (position: Position, move: Move) => number> = {
  mostPieces: (_, move) => move.captures.length,
  byKing: (position, move) => Number(isKing(pieceAt(position, origin(move)))),
  mostKings: (position, move) => kingsTaken(position, move).filter(Boolean).length,
  kingSoonest: (position, move) => kingsTaken(position, move).reduce((rank, king) => 2 * rank + Number(king), 0),
};

/** The moves of the side to move. Each path is a move of its own, even when two leave the same position. */
export function legalMoves(position: Position): Move[] {
  let captures = allCaptures(position);
  if (captures.length === 0) return allSteps(position);
  for (const priority of rulesOf(position).priorities) {
    if (captures.length === 1) break;
    const ranks = captures.map((move) => CAPTURE_RANKS[priority](position, move));
    const highest = ranks.reduce((most, rank) => Math.max(most, rank));
    captures = captures.filter((_, index) => ranks[index] === highest);
  }
  return captures;
}

const effectOf = ({ path, captures, crowns }: Move) => {
  // A piece that comes back to its square leaves the same board wherever that square is.
  const journey = path[0] === path.at(-1) && !crowns ? '' : `${path[0]} ${path.at(-1)} ${crowns}`;
  return `${journey} ${captures.toSorted()}`;
};

/** Keeps the first of the moves that leave the same position. */
export function withoutDuplicates(moves: Move[]): Move[] {
  if (moves.length < 2 || moves.every((move) => move.captures.length < 2)) return moves;
  const seen = new Set<string>();
  return moves.filter((move) => seen.size < seen.add(effectOf(move)).size);
}
