// For a sparse network, such as a river: the exact search grows it alone, from loose end to loose end. It is then
// pinned, and the land around it is solved as a problem with no network. Local search is poor at this, since a closed
// ring of river has no fault to repair and can't be moved a tile at a time.

import { listed } from '../../../core/phrases.ts';
import type { Search } from '../../../core/search.ts';
import { wrapsAt } from '../../rules/layout.ts';
import { labelNamer } from '../../rules/names.ts';
import { Backtracker, DONE, STUCK } from '../exact/backtracker.ts';
import { PartialBoard } from '../exact/partial-board.ts';
import { WeightedOrder } from '../exact/value-order.ts';
import { type Impossibility, type Method, quietly, within, type Xorshift } from '../model/method.ts';
import {
  ANY,
  beside,
  countLinks,
  EMPTY,
  OUTSIDE,
  type Problem,
  pointOf,
  sum,
  toLayout,
  toProblem,
} from '../model/problem.ts';

// Factors for a piece's weight.
/** For one that ends the network too soon, or makes it grow too long. */
const UNTIMELY = 1e-4;
/** For each tile, or edge of the board, around the cell that a piece leads into. So a river keeps to open land. */
const CROWDED = 0.45;
/** For a piece that leads towards the part that is to be joined. */
const HOMING = 20;

export const linkedTypes = ({ links, typeCount }: Problem): number[] =>
  [...Array(typeCount).keys()].filter((type) => links[type * 4] !== 0);

/** The cells of the pinned tiles that have the connected label, whether or not their rotation is given. */
const linkedPins = ({ givenType, links }: Problem): number[] =>
  [...givenType.keys()].filter((cell) => givenType[cell] !== ANY && links[givenType[cell] * 4] !== 0);

/** Orders the exact search's cells and weighs its pieces, to grow a network. There must be a pin to grow from. */
class RiverGrower {
  /** Cells looked at. */
  work = 0;
  readonly #board: PartialBoard;
  readonly #types: number[];
  readonly #pins: number[];
  /** How many tiles from the box it must have, because the others are too few, and how many it should have. */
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

  readonly bias = (piece: number, cell: number): number => {
    const { pieces, problem } = this.#board;
    const sides = problem.links[piece];
    let bias = 1;
    let ends = 0;
    for (let side = 0; side < 4; side++) {
      const next = beside(problem, cell, side);
      if (!((sides >> side) & 1) || pieces[next] !== EMPTY) continue;
      ends++;
      for (const offset of problem.around) if (pieces[problem.home[next + offset]] !== EMPTY) bias *= CROWDED;
      const distance = this.#target && this.#distance(cell, this.#target);
      if (this.#wanted <= distance + 2 && this.#distance(next, this.#target) < distance) bias *= HOMING;
    }
    const isEarly = this.#target > 0 || this.#wanted > this.#looseEnds;
    return (isEarly ? ends === 0 : ends > 0) ? bias * UNTIMELY ** Math.max(1, ends) : bias;
  };

  #total(count: (type: number) => number): number {
    this.work += this.#types.length;
    return this.#types.reduce((total, type) => total + count(type), 0);
  }

  #distance(cell: number, other: number): number {
    const { stride, layout } = this.#board.problem;
    const across = Math.abs((cell % stride) - (other % stride));
    const down = Math.abs(Math.floor(cell / stride) - Math.floor(other / stride));
    return (
      (wrapsAt(layout.rules, 1) ? Math.min(across, layout.width - across) : across) +
      (wrapsAt(layout.rules, 0) ? Math.min(down, layout.height - down) : down)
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
        const next = beside(problem, cell, side);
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

/** The land around the first river gets this many steps, and this many more for each cell. */
const FIRST_STEPS = 300_000;
const FIRST_STEPS_PER_CELL = 500;
const FIRST_BACKTRACK_LIMIT = 200;
const GROWTH = 1.15;

function explain(problem: Problem): Impossibility {
  const { layout, least, most, free } = problem;
  const name = labelNamer(layout.set)(layout.rules.connected as string);
  const cells = linkedPins(problem).map((cell) => pointOf(problem, cell));
  const types = linkedTypes(problem);
  const others = most.reduce((total, count, type) => (types.includes(type) ? total : total + count), 0);
  const demands = [
    cells.length > 1 ? `links the ${name} tiles that are on the board` : 'is all in one piece',
    types.some((type) => least[type] > 0) && 'uses the required tiles',
    others < free.length && 'leaves no more cells than the other tiles can fill',
    problem.hasBorder && 'keeps the border',
    layout.rules.apart.length > 0 && `keeps the spacing rules (${layout.rules.apart.join(', ')})`,
  ].filter((demand) => demand !== false);
  return { reason: `A complete search found no way to lay a ${name} that ${listed(demands)}.`, cells };
}

/** The type to start from: a required one if there is any, and an end of the network if possible. */
function chooseSource(problem: Problem): number | undefined {
  const rankOf = (type: number) => (problem.least[type] > 0 ? 0 : 4) + countLinks(problem, type);
  return linkedTypes(problem)
    .filter((type) => problem.most[type] > 0)
    .sort((first, second) => rankOf(first) - rankOf(second))[0];
}

function withSource(problem: Problem, type: number, cell: number): Problem {
  const { layout } = problem;
  const [x, y] = pointOf(problem, cell);
  const source = { tile: layout.set.tiles[type].name, rotation: '?' } as const;
  return toProblem({ ...layout, cells: layout.cells.with(y, layout.cells[y].with(x, source)) });
}

function* layRiver(
  problem: Problem,
  random: Xorshift,
  backtrackLimit: number,
): Search<number, Problem | 'exhausted' | 'gave up'> {
  const board = new PartialBoard(problem);
  const river = new RiverGrower(board);
  const backtracker = new Backtracker(board, new WeightedOrder(board, random, river.bias), river);
  const outcome = yield* quietly(backtracker.fill(problem.empty, backtrackLimit));
  yield { steps: 20 * problem.given.length };
  if (outcome !== 'filled') return outcome;
  const rules = { ...problem.layout.rules, connected: null };
  return toProblem({ ...toLayout(problem, board.pieces), rules }, linkedTypes(problem));
}

/** If `fillLand` fails or runs out of steps, it restarts with another river and a larger limit. */
export function* riverSearch(problem: Problem, random: Xorshift, fillLand: (land: Problem) => Method): Method {
  const isPinned = linkedPins(problem).length > 0;
  const source = isPinned ? undefined : chooseSource(problem);
  if (!isPinned && source === undefined) return undefined;
  /** The cells that the source may be in; a single one that stands for the pins, if there are pins. */
  const cells = isPinned ? [0] : [...problem.free];
  let steps = FIRST_STEPS + FIRST_STEPS_PER_CELL * problem.empty.length;
  for (let backtrackLimit = FIRST_BACKTRACK_LIMIT; cells.length > 0; ) {
    const place = random.next() % cells.length;
    const land = yield* layRiver(
      source === undefined ? problem : withSource(problem, source, cells[place]),
      random,
      backtrackLimit,
    );
    if (land === 'exhausted') cells.splice(place, 1);
    else if (land === 'gave up') backtrackLimit *= GROWTH;
    else {
      const finding = yield* within(fillLand(land), steps);
      if (finding instanceof Int32Array) return finding;
      if (!finding) steps *= GROWTH;
    }
  }
  return source === undefined || problem.least[source] > 0 ? explain(problem) : undefined;
}
