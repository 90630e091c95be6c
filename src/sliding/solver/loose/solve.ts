// Which searches a loose goal gets: one with repeated tiles, or with `?`. Where the homes can be shared out in few
// ways, each is an ordinary puzzle. Where they can in many, the states are few: ways times states is at most the count
// of arrangements. So on up to 12 cells one method or the other is always quick.

import { InputError } from '../../../core/errors.ts';
import { drive, type Ending, type Search } from '../../../core/search.ts';
import { formatSlides, readMoves } from '../../notation/moves.ts';
import { singleSlides } from '../../rules/check.ts';
import { formatGoal, meetsGoal } from '../../rules/goal.ts';
import { canReach, type Homes, numberedByHomes, reachableHomes } from '../../rules/homes.ts';
import { ANY, cellsOfEachTile, type Position, range } from '../../rules/position.ts';
import { countMoves, type Metric, MutablePosition, slidesOfTiles, tileByTile } from '../../rules/slide.ts';
import { describeSlides, manhattanBound } from '../answer.ts';
import { limitsLeft } from '../budget.ts';
import { searchStages, slidesOfStage } from '../human/solve.ts';
import { MOST_SOLUTIONS, tooManySolutions } from '../ida-star.ts';
import type { SolveOptions, SolveResult, Solver } from '../types.ts';
import { type Incumbent, searchBeams } from './beam.ts';
import { searchBothWays } from './bidirectional.ts';

/** Boards of up to this many cells are always solved optimally, given time. */
const MOST_CELLS_PROVEN = 12;
/** On up to this many, the states are few whatever the goal, and tables would not pay. */
const MOST_CELLS_WITHOUT_TABLES = 9;
/** Ordinary puzzles of up to this many cells are solved optimally. */
const MOST_CELLS_TRIED_EACH_WAY = 16;
const MOST_WAYS = 48;
/** The cells that the states of a breadth-first search may hold in all: on the way to a good solution, or for a proof. */
const ROOM = { inPassing: 2 ** 22, forProof: 2 ** 27 };
/** On a larger board the ordinary search needs most of the time for its first good solution. */
const MOST_CELLS_RACED = 128;
const SECONDS_TO_IMPROVE = 1;

/** Every way to share out the homes that moves can reach, unless they are too many. */
function fewWays(position: Position, goal: Position): Homes[] | undefined {
  const cells = cellsOfEachTile(position);
  const all = range(goal.tiles.length);
  // The cells with `?` take what is left.
  const order = all.toSorted((one, other) => goal.tiles[other] - goal.tiles[one]);
  let ways = [all.map(() => ANY)];
  for (const home of order) {
    const candidates = cells.get(goal.tiles[home]) ?? all;
    if (candidates.length === 1) for (const homes of ways) homes[candidates[0]] = home;
    else ways = ways.flatMap((homes) => candidates.filter((at) => homes[at] === ANY).map((at) => homes.with(at, home)));
    if (ways.length > MOST_WAYS) return undefined;
  }
  return ways.filter((homes) => canReach(position, homes));
}

/** One call's searches, with the limits that they share and the best that they have found. */
class LooseSearch implements Incumbent {
  length = Infinity;
  lower: number;
  best?: number[];
  /** Every shortest solution, once that is known. */
  solutions?: number[][];
  nodes = 0;
  ms = 0;
  ended: Ending = 'done';
  readonly metric: Metric;
  readonly position: Position;
  readonly goal: Position;
  readonly options: SolveOptions;
  readonly #solveOrdinary: Solver['solve'];
  #defaultSeconds = Infinity;

  constructor(position: Position, goal: Position, options: SolveOptions, solveOrdinary: Solver['solve']) {
    [this.position, this.goal, this.options, this.#solveOrdinary] = [position, goal, options, solveOrdinary];
    this.metric = options.metric ?? 'single';
    this.lower = manhattanBound(position, goal, this.metric);
    if (meetsGoal(position, goal)) this.#settle([[]]);
  }

  get isProven(): boolean {
    return this.length <= this.lower;
  }

  /** A solution for one choice of homes may meet the goal before its end. */
  offer(runs: number[]): void {
    const slides = tileByTile(this.goal.width, runs);
    const board = new MutablePosition(this.position);
    const end = meetsGoal(board, this.goal)
      ? 0
      : slides.findIndex((slide) => meetsGoal(board.slide(slide), this.goal)) + 1;
    const length = countMoves(slides.slice(0, end), this.metric);
    if (length < this.length) [this.best, this.length] = [slides.slice(0, end), length];
    this.#report();
  }

  prove(): void {
    this.lower = this.length;
  }

  #report(): void {
    this.options.onProgress?.({ lowerBound: this.lower, length: this.best ? this.length : null });
  }

  #settle(solutions: Iterable<number[]>): void {
    this.solutions = [];
    for (const runs of solutions) {
      if (this.solutions.push(tileByTile(this.goal.width, runs)) > MOST_SOLUTIONS) throw tooManySolutions();
      if (!this.options.all) break;
    }
    this.offer(this.solutions[0]);
    this.prove();
  }

  #limits(share: number) {
    const used = { ms: this.ms, steps: this.nodes };
    return { signal: this.options.signal, ...limitsLeft(this.options, this.#defaultSeconds, used, share) };
  }

  async #run<Value>(search: Search<never, Value>, share = 1): Promise<Value | undefined> {
    const began = performance.now();
    const { value, steps, ended } = await drive(search, this.#limits(share));
    [this.ms, this.nodes, this.ended] = [this.ms + performance.now() - began, this.nodes + steps, ended];
    return value;
  }

  /** Solves the ordinary puzzle that these homes make. */
  async #solveFor(homes: Homes, asked: SolveOptions): Promise<SolveResult> {
    const { position, goal } = numberedByHomes(this.position, homes);
    const { metric, tables, signal, onProgress } = this.options;
    const result = await this.#solveOrdinary(position, {
      ...{ goal, metric, tables, signal, ...asked },
      onProgress: (progress) => 'table' in progress && onProgress?.(progress),
    });
    [this.ms, this.ended] = [this.ms + result.ms, result.ended];
    if (result.status !== 'unsolvable') this.nodes += result.nodes;
    if (result.status === 'solved') this.offer(slidesOfTiles(position, result.tiles));
    return result;
  }

  /** The nearest ways go first, so that most of the others need no search. */
  async #tryEach(ways: Homes[]): Promise<void> {
    const { all, optimal } = this.options;
    const bounded = ways.map((homes) => {
      const { position, goal } = numberedByHomes(this.position, homes);
      return { homes, bound: manhattanBound(position, goal, this.metric) };
    });
    const found: number[][] = [];
    for (const way of bounded.sort((one, other) => one.bound - other.bound)) {
      if (way.bound >= this.length + (all ? 1 : 0) || this.ended !== 'done') break;
      const result = await this.#solveFor(way.homes, { ...this.#limits(1), all, optimal: all || optimal });
      if (result.status !== 'unsolvable') way.bound = result.lowerBound;
      const listed = result.status === 'solved' ? (result.solutions ?? [result.moves]) : [];
      for (const moves of listed) found.push([...singleSlides(this.position, readMoves(moves))]);
    }
    this.lower = Math.max(this.lower, Math.min(this.length, ...bounded.map(({ bound }) => bound)));
    const shortest = found.filter((slides) => countMoves(slides, this.metric) === this.length);
    if (this.ended === 'done' && this.best) this.#settle(all ? shortest : [this.best]);
  }

  async #searchBothWays(room: number, share = 1): Promise<void> {
    const onBound = (length: number) => {
      this.lower = Math.max(this.lower, length);
      this.#report();
    };
    const options = {
      isMulti: this.metric === 'multi',
      all: this.options.all,
      mostStates: room / this.goal.tiles.length,
      onBound,
    };
    const solutions = await this.#run(searchBothWays(this.position, this.goal, options), share);
    if (solutions) this.#settle(solutions);
  }

  /** The ordinary search is better where few tiles are equal, and the beams where many are. The leader gets the rest. */
  async #race(homes: Homes): Promise<void> {
    // The human method takes only the named tiles home, and on a large board that is a good start.
    const stages = this.goal.tiles.includes(ANY) && (await this.#run(searchStages(this.position, this.goal), 0.5));
    if (stages) this.offer(stages.flatMap(slidesOfStage));
    const isRaced = this.goal.tiles.length <= MOST_CELLS_RACED;
    const { seconds, steps } = this.options;
    const isUnlimited = seconds === undefined && steps === undefined;
    await this.#solveFor(homes, isRaced || !isUnlimited ? this.#limits(isRaced ? 0.25 : 0.8) : {});
    if (!isRaced) this.#defaultSeconds = this.ms / 1000 + SECONDS_TO_IMPROVE / 2;
    const [rival, hasEnded] = [this.length, this.ended === 'done'];
    const beams = searchBeams(this.position, this.goal, this.metric === 'multi', this);
    if (!this.isProven) await this.#run(beams, 0.3);
    if (this.isProven || this.ended === 'stopped') return;
    if (this.length < rival || hasEnded || stages || !isRaced) await this.#run(beams);
    else await this.#solveFor(homes, this.#limits(1));
  }

  async search(): Promise<void> {
    if (this.solutions) return;
    const { position, goal, options } = this;
    const cells = goal.tiles.length;
    const needsProof = options.optimal || options.all;
    const isTriedEachWay = cells > MOST_CELLS_WITHOUT_TABLES && (needsProof || cells <= MOST_CELLS_TRIED_EACH_WAY);
    const ways = isTriedEachWay ? fewWays(position, goal) : undefined;
    const homes = () => reachableHomes(position, goal) as Homes;
    if (ways) await this.#tryEach(ways);
    else if (needsProof || cells <= MOST_CELLS_PROVEN) await this.#searchBothWays(ROOM.forProof);
    else {
      this.#defaultSeconds = SECONDS_TO_IMPROVE;
      await this.#searchBothWays(ROOM.inPassing, 0.25);
      if (!this.isProven) await this.#race(homes());
      return;
    }
    const { ended } = this;
    if (!this.solutions && ended === 'done') {
      throw new InputError(
        `With repeated tiles or ?, a proof is sure only up to ${MOST_CELLS_PROVEN} cells, and this board's would not fit in memory. It needs at least ${this.lower} moves. Ask for a good solution instead.`,
      );
    }
    if (!this.best && !needsProof) await this.#solveFor(homes(), { steps: 0 });
    this.ended = ended;
  }
}

/** The board must be solvable. */
export async function solveLoose(
  position: Position,
  goal: Position,
  options: SolveOptions,
  solveOrdinary: Solver['solve'],
): Promise<SolveResult> {
  const search = new LooseSearch(position, goal, options, solveOrdinary);
  await search.search();
  const { best, isProven: optimal, solutions, nodes } = search;
  const isWanting = options.all ? !solutions : options.optimal && !optimal;
  const ended = optimal && !isWanting ? 'done' : search.ended;
  const summary = {
    lowerBound: search.lower,
    goal: formatGoal(goal),
    nodes,
    ms: Math.round(search.ms * 100) / 100,
    ended,
  };
  if (!best || isWanting) return { status: 'unknown', ...summary };
  const listed = options.all && {
    solutions: solutions?.map((slides) => formatSlides(goal.width, slides, options)).sort(),
  };
  return { status: 'solved', optimal, ...describeSlides(position, best, options), ...listed, ...summary };
}
