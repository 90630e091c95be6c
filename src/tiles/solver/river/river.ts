// For a network of few tiles, such as a river: the exact search lays it alone, from loose end to loose end. Swaps are
// poor at this, since a ring of river has no fault to mend and can't move a tile at a time.
import { DONE, STUCK } from '../exact/backtracker.ts';
import type { PartialBoard } from '../exact/partial-board.ts';
import { ANY, EMPTY, OUTSIDE, type Problem } from '../model/problem.ts';
import { sum } from '../proofs/counts.ts';

/** Beside the other pieces' weights: for one that ends the network too soon, or makes it grow too long. */
const UNTIMELY = 1e-4;
/** For each tile, or edge of the board, around the cell that a piece leads into. So a river keeps to open land. */
const CROWDED = 0.45;
/** For a piece that leads towards the part that is to be joined. */
const HOMING = 20;

export const linkedTypes = ({ links, typeCount }: Problem): number[] =>
  [...Array(typeCount).keys()].filter((type) => links[type * 4] !== 0);

/** The cells of the pinned tiles that have the connected label, whether or not their rotation is given. */
export const linkedPins = ({ givenType, links }: Problem): number[] =>
  [...givenType.keys()].filter((cell) => givenType[cell] !== ANY && links[givenType[cell] * 4] !== 0);

/** Guides the exact search. The network must have a pin to grow from. */
export class River {
  /** Cells looked at. */
  work = 0;
  readonly #board: PartialBoard;
  readonly #types: number[];
  readonly #pins: number[];
  /** How many tiles from the box it must have, because the others are too few, and how many would look right. */
  readonly #fewest: number;
  readonly #wished: number;
  readonly #visits: Int32Array;
  #visit = 0;
  // As of the last call of `next`.
  #looseEnds = 0;
  #wanted = 0;
  #target = 0;

  constructor(board: PartialBoard) {
    const { problem } = board;
    const { givenType, most, shares, free, layout } = problem;
    this.#board = board;
    this.#types = linkedTypes(problem);
    this.#visits = new Int32Array(givenType.length);
    this.#pins = linkedPins(problem);
    this.#fewest = free.length - sum(most) + this.#total((type) => most[type]);
    this.#wished = Math.min(this.#total((type) => shares[type]) * free.length, 2 * (layout.width + layout.height));
  }

  /** The cell to fill next. It is `STUCK` only if no way of going on could make one network. */
  next(): number {
    const { pieces, used, problem } = this.#board;
    const unturned = this.#pins.find((cell) => pieces[cell] === EMPTY);
    this.#wanted = Infinity;
    if (unturned) return unturned;
    const laid = this.#total((type) => used[type]);
    const owed = Math.max(
      this.#fewest - laid,
      this.#total((type) => Math.max(0, problem.least[type] - used[type])),
    );
    this.#wanted = Math.max(owed, this.#wished - laid);
    this.#looseEnds = 0;
    this.#target = 0;

    this.#visit++;
    const ends = this.#looseEndsFrom(this.#pins[0]);
    const others = this.#pins.filter((pin) => this.#visits[pin] !== this.#visit);
    this.#looseEnds = ends.length;
    if (ends.length === 0) return owed > 0 || others.length > 0 ? STUCK : DONE;
    const left = this.#total((type) => problem.most[type] - used[type]);
    return others.length > 0 ? this.#aim(ends, others, left) : (ends.at(-1) as number);
  }

  readonly favour = (piece: number, cell: number): number => {
    const { pieces, problem } = this.#board;
    const sides = problem.links[piece];
    let favour = 1;
    let ends = 0;
    for (let side = 0; side < 4; side++) {
      const next = cell + problem.around[side];
      if (!((sides >> side) & 1) || pieces[next] !== EMPTY) continue;
      ends++;
      for (const offset of problem.around) if (pieces[next + offset] !== EMPTY) favour *= CROWDED;
      const distance = this.#target && this.#distance(cell, this.#target);
      if (this.#wanted <= distance + 2 && this.#distance(next, this.#target) < distance) favour *= HOMING;
    }
    const isEarly = this.#target > 0 || this.#wanted > this.#looseEnds;
    return (isEarly ? ends === 0 : ends > 0) ? favour * UNTIMELY ** Math.max(1, ends) : favour;
  };

  #total(count: (type: number) => number): number {
    this.work += this.#types.length;
    return this.#types.reduce((total, type) => total + count(type), 0);
  }

  #distance(cell: number, other: number): number {
    const { stride } = this.#board.problem;
    return (
      Math.abs((cell % stride) - (other % stride)) + Math.abs(Math.floor(cell / stride) - Math.floor(other / stride))
    );
  }

  /** The empty cells that the tiles linked to `first` lead into. */
  #looseEndsFrom(first: number): number[] {
    const { pieces, problem } = this.#board;
    const ends: number[] = [];
    const cells = [first];
    this.#visits[first] = this.#visit;
    for (const cell of cells) {
      for (let side = 0; side < 4; side++) {
        const next = cell + problem.around[side];
        if (!((problem.links[pieces[cell]] >> side) & 1) || pieces[next] === OUTSIDE) continue;
        if (pieces[next] === EMPTY) ends.push(next);
        else if (this.#visits[next] !== this.#visit) cells.push(next);
        this.#visits[next] = this.#visit;
      }
    }
    this.work += 8 * cells.length;
    return ends;
  }

  /** The loose end that is nearest to one of another part's. */
  #aim(ends: number[], others: number[], left: number): number {
    let best = STUCK;
    let shortest = left;
    for (const pin of others) {
      if (this.#visits[pin] === this.#visit) continue;
      const targets = this.#looseEndsFrom(pin);
      if (targets.length === 0) return STUCK;
      this.work += 4 * ends.length * targets.length;
      for (const [end, target] of ends.flatMap((end) => targets.map((target) => [end, target]))) {
        if (this.#distance(end, target) >= shortest) continue;
        shortest = this.#distance(end, target);
        best = end;
        this.#target = target;
      }
    }
    return best;
  }
}
