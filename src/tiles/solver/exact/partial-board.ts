// The board of the exact search: some cells are empty, and the tiles that are laid break no rule.
import { ANY, beside, borderAt, EMPTY, OUTSIDE, openEdgesAt, type Problem, sum } from '../model/problem.ts';
import { scarceLabels } from '../proofs/counting.ts';

export class PartialBoard {
  readonly problem: Problem;
  readonly pieces: Int32Array;
  /** By type, how many came from the box, and how many in all. */
  readonly used: Int32Array;
  usedInAll = 0;
  /** Every piece that may be laid somewhere. */
  readonly allPieces: number[] = [];
  /** Those pieces, by `demand * 4 + side`. */
  readonly piecesShowing: number[][];
  /** A further test of each piece, for a search that lays tiles to a plan. */
  isPlanned?: (piece: number, cell: number) => boolean = undefined;
  /** By piece, a bit for each side that no other piece could lie against. */
  readonly #unsupportedSides: Uint8Array;
  /** How many of the free cells that are still empty are not needed for required tiles. */
  #slack: number;
  #openEdges: number;

  constructor(problem: Problem) {
    const { typeCount, turns, edges, mates, pairs, most, empty, givenType } = problem;
    this.problem = problem;
    this.pieces = problem.given.slice();
    this.used = new Int32Array(typeCount);
    this.#slack = problem.free.length - sum(problem.least);
    this.#openEdges = problem.openEdges;
    this.piecesShowing = Array.from({ length: pairs.suppliers.length * 4 }, () => []);
    this.#unsupportedSides = new Uint8Array(typeCount * 4);
    const pinnedTypes = new Set(empty.map((cell) => givenType[cell]));
    for (let piece = 0; piece < typeCount * 4; piece++) {
      if ((piece & 3) >= turns[piece >> 2] || (most[piece >> 2] === 0 && !pinnedTypes.has(piece >> 2))) continue;
      this.allPieces.push(piece);
      for (let side = 0; side < 4; side++) this.piecesShowing[edges[piece * 4 + side] * 4 + side].push(piece);
    }
    for (let at = mates.length * 4; at < this.piecesShowing.length; at++) {
      this.piecesShowing[at] = pairs.suppliers[at >> 2].flatMap((label) => this.piecesShowing[label * 4 + (at & 3)]);
    }
    const outwardOnly = scarceLabels(problem);
    for (const piece of this.allPieces) {
      const isUnique = most[piece >> 2] === 1 && !pinnedTypes.has(piece >> 2);
      const isOther = (other: number) => !isUnique || other >> 2 !== piece >> 2;
      for (let side = 0; side < 4; side++) {
        const partners = this.piecesShowing[mates[edges[piece * 4 + side]] * 4 + (side ^ 2)];
        if (outwardOnly.includes(edges[piece * 4 + side]) || !partners.some(isOther))
          this.#unsupportedSides[piece] |= 1 << side;
      }
    }
  }

  /** Whether the box and the open edges that are left allow a piece. */
  affords(piece: number, cell: number): boolean {
    const { least, most, givenType, hasBorder } = this.problem;
    const type = piece >> 2;
    if (givenType[cell] === ANY && this.used[type] >= (this.#slack > 0 ? most[type] : least[type])) return false;
    return !hasBorder || openEdgesAt(this.problem, piece, cell) <= this.#openEdges;
  }

  /** Whether a piece agrees with what lies around a cell. */
  suits(piece: number, cell: number): boolean {
    return this.matches(piece, cell) && this.isApart(piece, cell) && (this.isPlanned?.(piece, cell) ?? true);
  }

  /** The same, for its edges alone. */
  matches(piece: number, cell: number): boolean {
    const { problem, pieces } = this;
    const { edges, mates, pairs } = problem;
    for (let side = 0; side < 4; side++) {
      const next = beside(problem, cell, side);
      const other = next === cell ? piece : pieces[next];
      if (other === OUTSIDE) continue;
      if (other === EMPTY) {
        if ((this.#unsupportedSides[piece] >> side) & 1) return false;
      } else if (!pairs.meets(edges[piece * 4 + side], mates[edges[other * 4 + (side ^ 2)]])) return false;
    }
    return true;
  }

  /** The same, for the spacing rules alone. */
  isApart(piece: number, cell: number): boolean {
    const { problem, pieces } = this;
    const { clashes, clashRow } = problem;
    for (let direction = 0; direction < 8 && clashRow > 0; direction++) {
      const next = beside(problem, cell, direction);
      const other = next === cell ? piece : pieces[next];
      if (other >= 0 && clashes[(piece >> 2) * clashRow + (other >> 2)]) return false;
    }
    return true;
  }

  /** A short list that has all the pieces which match a cell: those that match one of the tiles beside it. */
  piecesNear(cell: number): readonly number[] {
    const { problem } = this;
    let shortest = this.allPieces;
    for (let side = 0; side < 4; side++) {
      const other = this.pieces[beside(problem, cell, side)];
      if (other < 0) continue;
      const showing = this.piecesShowing[problem.mates[problem.edges[other * 4 + (side ^ 2)]] * 4 + side];
      if (showing.length < shortest.length) shortest = showing;
    }
    return shortest;
  }

  /** Every piece that may be laid in an empty cell, as the board is now. */
  piecesFor(cell: number): number[] {
    const type = this.problem.givenType[cell];
    return this.piecesNear(cell).filter(
      (piece) => (type === ANY || piece >> 2 === type) && this.affords(piece, cell) && this.suits(piece, cell),
    );
  }

  /** Whether a tile, a border, a pin or a plan already limits a cell. */
  isConstrained(cell: number): boolean {
    const { problem } = this;
    for (let side = 0; side < 4; side++) {
      if (this.pieces[beside(problem, cell, side)] >= 0 || borderAt(problem, cell, side) !== ANY) return true;
    }
    return problem.givenType[cell] !== ANY || this.isPlanned !== undefined;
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
