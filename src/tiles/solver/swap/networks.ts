// Counts the connected components of the tiles with the connected label, and keeps the count as pieces change. A change
// can only split or join networks at its own cell, so breadth-first searches start from its sides in step, and stop
// when they meet or all but one have ended. The largest network is thus never walked.
import type { Xorshift } from '../model/method.ts';
import { beside, countLinks, type Problem } from '../model/problem.ts';

/** The cells of each network on a full board. */
export function findNetworks(problem: Problem, pieces: Int32Array): Int32Array[] {
  const { links } = problem;
  const offers = (cell: number) => (pieces[cell] < 0 ? 0 : links[pieces[cell]]);
  const isMet = new Uint8Array(pieces.length);
  const queue = new Int32Array(pieces.length);
  const networks: Int32Array[] = [];
  for (let first = 0, size = 0; first < pieces.length; first++) {
    if (isMet[first] || offers(first) === 0) continue;
    const start = size;
    queue[size++] = first;
    isMet[first] = 1;
    for (let next = start; next < size; next++) {
      for (let side = 0; side < 4; side++) {
        const other = beside(problem, queue[next], side);
        if (isMet[other] || !((offers(queue[next]) >> side) & (offers(other) >> (side ^ 2)) & 1)) continue;
        isMet[other] = 1;
        queue[size++] = other;
      }
    }
    networks.push(queue.subarray(start, size));
  }
  return networks;
}

export class Networks {
  count = 0;
  /** How many cells the searches for links have visited. */
  #work = 0;
  /** By cell, a bit for each side that offers a link. */
  readonly #links: Uint8Array;
  readonly #problem: Problem;
  readonly #pieces: Int32Array;
  /** By cell: `#visit` plus the side that this visit reached it from. */
  readonly #marks: Int32Array;
  #visit = 0;
  readonly #queue: Int32Array;
  /** By side of the changing cell: its group's root, and how many of that group's cells are in the queue. */
  readonly #roots = new Uint8Array(4);
  readonly #waiting = new Int32Array(4);
  /** Every network but the largest, as of the last `recount`. */
  #strays: Int32Array[] = [];

  /** By type, how many more ends a network can have with such a tile in it. */
  readonly #forks: Int8Array;
  /** How many more ends the tiles on the board have than one network of them can. */
  #spareEnds = -2;

  constructor(problem: Problem, pieces: Int32Array) {
    this.#problem = problem;
    this.#pieces = pieces;
    this.#links = Uint8Array.from(pieces, (piece) => (piece < 0 ? 0 : problem.links[piece]));
    this.#marks = new Int32Array(pieces.length);
    this.#queue = new Int32Array(pieces.length);
    this.#forks = Int8Array.from(problem.turns, (_, type) => (countLinks(problem, type) || 2) - 2);
    for (const piece of pieces) if (piece >= 0) this.#spareEnds -= this.#forks[piece >> 2];
    this.recount();
  }

  /** How many fewer spare ends there would be if a tile went back to the box for another. */
  endsSaved(type: number, other: number): number {
    return Math.max(0, this.#spareEnds) - Math.max(0, this.#spareEnds + this.#forks[type] - this.#forks[other]);
  }

  exchange(type: number, other: number): void {
    this.#spareEnds += this.#forks[type] - this.#forks[other];
  }

  get strayCount(): number {
    return this.#strays.length;
  }

  /** The work done since the last call. */
  takeSteps(): number {
    const steps = this.#work >> 1;
    this.#work = 0;
    return steps;
  }

  /** A cell in or beside a stray network. A small network is as likely as a large one. */
  strayCell(random: Xorshift): number {
    const cells = this.#strays[random.next() % this.#strays.length];
    const direction = random.next() & 7;
    const cell = cells[random.next() % cells.length];
    return direction < 4 ? beside(this.#problem, cell, direction) : cell;
  }

  /** Counts the networks from scratch, and lists the strays. */
  recount(): void {
    const networks = findNetworks(this.#problem, this.#pieces);
    const largest = networks.reduce((best, cells, place) => (cells.length > networks[best].length ? place : best), 0);
    this.count = networks.length;
    this.#strays = networks.toSpliced(largest, 1);
    this.#marks.fill(0);
    this.#visit = 0;
  }

  /** Puts a piece in a cell, and brings `count` up to date. */
  change(cell: number, piece: number): void {
    const before = this.#links[cell];
    const after = this.#problem.links[piece];
    if (before === after) return;
    let offered = 0;
    for (let side = 0; side < 4; side++)
      offered |= ((this.#links[beside(this.#problem, cell, side)] >> (side ^ 2)) & 1) << side;
    if ((before & offered) !== (after & offered)) {
      this.#links[cell] = 0;
      this.#groupSides(cell, (before | after) & offered);
      this.count += this.#groupsAmong(before & offered) - this.#groupsAmong(after & offered);
    }
    this.count += +(after !== 0) - +(before !== 0);
    this.#links[cell] = after;
  }

  /** Takes back a change, given what `count` was before it. */
  restore(cell: number, piece: number, count: number): void {
    this.#links[cell] = this.#problem.links[piece];
    this.count = count;
  }

  #linked(cell: number, side: number): number {
    const other = beside(this.#problem, cell, side);
    return (this.#links[cell] >> side) & (this.#links[other] >> (side ^ 2)) & 1 ? other : -1;
  }

  #groupsAmong(sides: number): number {
    let roots = 0;
    for (let side = 0; side < 4; side++) if ((sides >> side) & 1) roots |= 1 << this.#roots[side];
    return (roots & 1) + ((roots >> 1) & 1) + ((roots >> 2) & 1) + (roots >> 3);
  }

  /** Finds which sides are linked by another way. The searches stop when only one group is still growing. */
  #groupSides(cell: number, sides: number): void {
    const marks = this.#marks;
    const queue = this.#queue;
    const roots = this.#roots;
    const waiting = this.#waiting.fill(0);
    this.#visit += 4;
    const visit = this.#visit;
    let size = 0;
    for (let side = 0; side < 4; side++) {
      roots[side] = side;
      if (!((sides >> side) & 1)) continue;
      queue[size++] = beside(this.#problem, cell, side);
      marks[beside(this.#problem, cell, side)] = visit + side;
      waiting[side] = 1;
    }
    for (let next = 0, growing = size; growing > 1; next++) {
      const root = roots[marks[queue[next]] - visit];
      for (let side = 0; side < 4; side++) {
        const other = this.#linked(queue[next], side);
        if (other < 0) continue;
        if (marks[other] < visit) {
          marks[other] = visit + root;
          queue[size++] = other;
          waiting[root]++;
        } else if (roots[marks[other] - visit] !== root) {
          this.#merge(roots[marks[other] - visit], root);
          growing--;
        }
      }
      if (--waiting[root] === 0) growing--;
    }
    this.#work += size;
  }

  #merge(from: number, into: number): void {
    this.#waiting[into] += this.#waiting[from];
    for (let side = 0; side < 4; side++) if (this.#roots[side] === from) this.#roots[side] = into;
  }
}
