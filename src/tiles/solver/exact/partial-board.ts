// The board of the exact search: some cells are empty, and the tiles that are laid break no rule.
import { ANY, EMPTY, OUTSIDE, openEdgesAt, type Problem, sum } from '../model/problem.ts';
import { isBorderScarce } from '../proofs/counting.ts';

export class PartialBoard {
  readonly problem: Problem;
  readonly pieces: Int16Array;
  /** By type, how many came from the box, and how many in all. */
  readonly used: Int32Array;
  usedInAll = 0;
  /** Every piece that may be laid somewhere. */
  readonly allPieces: number[] = [];
  /** Those pieces, by `label * 4 + side`. */
  readonly piecesShowing: number[][];
  /** By cell, a bit for each side that must have the connected label. */
  readonly neededLinks: Uint8Array;
  /** By piece, a bit for each side that no other piece could lie against. */
  readonly #unsupportedSides: Uint8Array;
  /** How many of the free cells that are still empty are not needed for required tiles. */
  #slack: number;
  #openEdges: number;

  constructor(problem: Problem) {
    const { typeCount, turns, edges, mates, most, empty, givenType } = problem;
    this.problem = problem;
    this.pieces = problem.given.slice();
    this.used = new Int32Array(typeCount);
    this.neededLinks = new Uint8Array(this.pieces.length);
    this.#slack = problem.free.length - sum(problem.least);
    this.#openEdges = problem.openEdges;
    this.piecesShowing = Array.from({ length: mates.length * 4 }, () => []);
    this.#unsupportedSides = new Uint8Array(typeCount * 4);
    const pinnedTypes = new Set(empty.map((cell) => givenType[cell]));
    for (let piece = 0; piece < typeCount * 4; piece++) {
      if ((piece & 3) >= turns[piece >> 2] || (most[piece >> 2] === 0 && !pinnedTypes.has(piece >> 2))) continue;
      this.allPieces.push(piece);
      for (let side = 0; side < 4; side++) this.piecesShowing[edges[piece * 4 + side] * 4 + side].push(piece);
    }
    const outwardOnly = isBorderScarce(problem) ? problem.border : ANY;
    for (const piece of this.allPieces) {
      const isUnique = most[piece >> 2] === 1 && !pinnedTypes.has(piece >> 2);
      const isOther = (other: number) => !isUnique || other >> 2 !== piece >> 2;
      for (let side = 0; side < 4; side++) {
        const partners = this.piecesShowing[mates[edges[piece * 4 + side]] * 4 + (side ^ 2)];
        if (edges[piece * 4 + side] === outwardOnly || !partners.some(isOther))
          this.#unsupportedSides[piece] |= 1 << side;
      }
    }
  }

  /** Whether the box and the open edges that are left allow a piece. */
  affords(piece: number, cell: number): boolean {
    const { least, most, givenType, border } = this.problem;
    const type = piece >> 2;
    if (givenType[cell] === ANY && this.used[type] >= (this.#slack > 0 ? most[type] : least[type])) return false;
    return border === ANY || openEdgesAt(this.problem, piece, cell) <= this.#openEdges;
  }

  /** Whether a piece agrees with what lies around a cell. */
  suits(piece: number, cell: number): boolean {
    const { around, edges, mates, clashes, typeCount, links } = this.problem;
    if (this.neededLinks[cell] & ~links[piece]) return false;
    for (let side = 0; side < 4; side++) {
      const other = this.pieces[cell + around[side]];
      if (other === OUTSIDE) continue;
      if (other === EMPTY) {
        if ((this.#unsupportedSides[piece] >> side) & 1) return false;
      } else if (edges[other * 4 + (side ^ 2)] !== mates[edges[piece * 4 + side]]) return false;
    }
    for (let direction = 0; direction < 8; direction++) {
      const other = this.pieces[cell + around[direction]];
      if (other >= 0 && clashes[(piece >> 2) * (typeCount + 1) + (other >> 2)]) return false;
    }
    return true;
  }

  /** Returns whether this may have made other pieces unaffordable. */
  lay(cell: number, piece: number): boolean {
    const { most, givenType } = this.problem;
    const open = openEdgesAt(this.problem, piece, cell);
    this.pieces[cell] = piece;
    this.#openEdges -= open;
    if (givenType[cell] !== ANY) return open > 0;
    if (this.used[piece >> 2]++ >= this.problem.least[piece >> 2]) this.#slack--;
    this.usedInAll++;
    return open > 0 || this.used[piece >> 2] === most[piece >> 2] || this.#slack === 0;
  }

  lift(cell: number): void {
    const piece = this.pieces[cell];
    this.pieces[cell] = EMPTY;
    this.#openEdges += openEdgesAt(this.problem, piece, cell);
    if (this.problem.givenType[cell] !== ANY) return;
    if (--this.used[piece >> 2] >= this.problem.least[piece >> 2]) this.#slack++;
    this.usedInAll--;
  }
}
