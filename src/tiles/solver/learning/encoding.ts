// A problem's variables. Each empty cell has one for each piece that suits it, one for each type, and one for each
// label on each side. They are tied both ways, so that unit propagation keeps the edges arc consistent, and a learned
// clause can speak of a label or a type where it would otherwise need many pieces. The constraints add the rules.
import type { Problem } from '../model/problem.ts';
import { FALSE, Formula, not } from './formula.ts';

/** By piece, type or label, the literal that says that a cell has it. */
type Literals = Map<number, number>;

export class Encoding {
  readonly formula = new Formula();
  /** By cell. */
  readonly pieces: Literals[] = [];
  readonly types: Literals[] = [];
  /** By `cell * 4 + side`. */
  readonly #labels = new Map<number, Literals>();
  readonly #problem: Problem;

  constructor(problem: Problem) {
    this.#problem = problem;
  }

  /** The cell takes exactly one of these pieces. */
  addCell(cell: number, pieces: readonly number[]): void {
    const { formula } = this;
    this.pieces[cell] = new Map(pieces.map((piece) => [piece, formula.variable()]));
    const byType = this.#group(cell, (piece) => piece >> 2);
    for (const turns of byType.values()) formula.atMost(1, turns);
    this.types[cell] = this.#exactlyOne(byType);
  }

  /** The labels that a side may have. They are made when first asked for, or taken from the `shared` ones. */
  labelsAt(cell: number, side: number, shared?: Literals): Literals {
    const known = this.#labels.get(cell * 4 + side);
    if (known) return known;
    const byLabel = this.#group(cell, (piece) => this.#problem.edges[piece * 4 + side]);
    for (const label of shared ? new Set([...shared.keys(), ...byLabel.keys()]) : []) {
      this.formula.define(shared?.get(label) ?? FALSE, byLabel.get(label) ?? []);
    }
    const labels = shared ?? this.#exactlyOne(byLabel);
    this.#labels.set(cell * 4 + side, labels);
    return labels;
  }

  /** The board that the values of a solution stand for. */
  decode(values: Int8Array): Int32Array {
    const board = this.#problem.given.slice();
    for (const cell of this.#problem.empty) {
      for (const [piece, literal] of this.pieces[cell]) if (values[literal] > 0) board[cell] = piece;
    }
    return board;
  }

  /** The clause that every board but this one keeps. */
  otherThan(board: Int32Array): number[] {
    return Array.from(this.#problem.empty, (cell) => not(this.pieces[cell].get(board[cell]) ?? FALSE));
  }

  #group(cell: number, keyOf: (piece: number) => number): Map<number, number[]> {
    const groups = new Map<number, number[]>();
    for (const [piece, literal] of this.pieces[cell]) {
      if (!groups.get(keyOf(piece))?.push(literal)) groups.set(keyOf(piece), [literal]);
    }
    return groups;
  }

  #exactlyOne(groups: Map<number, number[]>): Literals {
    const literals: Literals = new Map([...groups].map(([key, parts]) => [key, this.formula.anyOf(parts)]));
    this.formula.add(...literals.values());
    this.formula.atMost(1, [...literals.values()]);
    return literals;
  }
}
