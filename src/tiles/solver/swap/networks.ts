// For the swap search: how many separate networks the tiles with the connected label make, kept up as they change.
import type { Dice } from '../model/dice.ts';
import type { Problem } from '../model/problem.ts';

/** The cells of each network on a full board. */
export function findNetworks({ links, around }: Problem, pieces: Int16Array): Int32Array[] {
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
        const other = queue[next] + around[side];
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
  readonly #pieces: Int16Array;
  /** By cell: `#visit` plus the side that this visit reached it from. */
  readonly #marks: Int32Array;
  #visit = 0;
  readonly #queue: Int32Array;
  /** By side of the changing cell: the lowest side that it is linked to by some other way, and its cells in the queue. */
  readonly #leaders = new Uint8Array(4);
  readonly #waiting = new Int32Array(4);
  /** Every network but the largest, as of the last `survey`. */
  #strays: Int32Array[] = [];

  constructor(problem: Problem, pieces: Int16Array) {
    this.#problem = problem;
    this.#pieces = pieces;
    this.#links = Uint8Array.from(pieces, (piece) => (piece < 0 ? 0 : problem.links[piece]));
    this.#marks = new Int32Array(pieces.length);
    this.#queue = new Int32Array(pieces.length);
    this.survey();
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
  strayCell(dice: Dice): number {
    const cells = this.#strays[dice.roll() % this.#strays.length];
    const direction = dice.roll() & 7;
    return cells[dice.roll() % cells.length] + (direction < 4 ? this.#problem.around[direction] : 0);
  }

  /** Finds the strays afresh. */
  survey(): void {
    const networks = findNetworks(this.#problem, this.#pieces);
    const largest = networks.reduce((best, cells, place) => (cells.length > networks[best].length ? place : best), 0);
    this.count = networks.length;
    this.#strays = networks.toSpliced(largest, 1);
    this.#marks.fill(0);
    this.#visit = 0;
  }

  /** Puts a piece in a cell, and brings `count` up to date. */
  change(cell: number, piece: number): void {
    const { around } = this.#problem;
    const before = this.#links[cell];
    const after = this.#problem.links[piece];
    if (before === after) return;
    let offered = 0;
    for (let side = 0; side < 4; side++) offered |= ((this.#links[cell + around[side]] >> (side ^ 2)) & 1) << side;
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
    const other = cell + this.#problem.around[side];
    return (this.#links[cell] >> side) & (this.#links[other] >> (side ^ 2)) & 1 ? other : -1;
  }

  #groupsAmong(sides: number): number {
    let leaders = 0;
    for (let side = 0; side < 4; side++) if ((sides >> side) & 1) leaders |= 1 << this.#leaders[side];
    return (leaders & 1) + ((leaders >> 1) & 1) + ((leaders >> 2) & 1) + (leaders >> 3);
  }

  /** Spreads from all the sides at once, and stops when just one group still grows: the largest is never walked. */
  #groupSides(cell: number, sides: number): void {
    const marks = this.#marks;
    const queue = this.#queue;
    const leaders = this.#leaders;
    const waiting = this.#waiting.fill(0);
    this.#visit += 4;
    const visit = this.#visit;
    let size = 0;
    for (let side = 0; side < 4; side++) {
      leaders[side] = side;
      if (!((sides >> side) & 1)) continue;
      queue[size++] = cell + this.#problem.around[side];
      marks[cell + this.#problem.around[side]] = visit + side;
      waiting[side] = 1;
    }
    for (let next = 0, growing = size; growing > 1; next++) {
      const leader = leaders[marks[queue[next]] - visit];
      for (let side = 0; side < 4; side++) {
        const other = this.#linked(queue[next], side);
        if (other < 0) continue;
        if (marks[other] < visit) {
          marks[other] = visit + leader;
          queue[size++] = other;
          waiting[leader]++;
        } else if (leaders[marks[other] - visit] !== leader) {
          this.#merge(leaders[marks[other] - visit], leader);
          growing--;
        }
      }
      if (--waiting[leader] === 0) growing--;
    }
    this.#work += size;
  }

  #merge(from: number, into: number): void {
    this.#waiting[into] += this.#waiting[from];
    for (let side = 0; side < 4; side++) if (this.#leaders[side] === from) this.#leaders[side] = into;
  }
}
