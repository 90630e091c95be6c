// One iteration of IDA* on a table, in the kernel. A long iteration is split into tasks, which other threads may take.
//
// Its owner goes through the tasks in order. Another thread only ever reports that a task has no solution, and after
// how many steps; any other task the owner searches itself. So the solutions and the count of steps are those of one
// thread, and the owner never waits for a thread that is slow or lost.
import type { Search } from '../../core/search.ts';
import { BLANK_CELL, NODE_BYTES, PARENT, RESERVES, ROOTS } from '../../kernels/sliding/layout.ts';
import { range } from '../rules/position.ts';
import type { BoundedSearch } from './ida-star.ts';
import type { Kernel, WorkspaceUser } from './kernel.ts';
import { type Puzzle, Walk } from './puzzle.ts';
import type { Table, TableMemory } from './tables.ts';

/** All that fixes an iteration's tasks. */
interface Plan {
  roots: Int32Array;
  length: number;
  tasks: number;
  /** For each depth, the slack that a node must still have. */
  reserves: number[];
  /** Move pruning would lose all but one of the solutions that differ in a short stretch. */
  wantsAll: boolean;
}

/** What another thread needs to help with an iteration. */
export interface SharedIteration {
  table: TableMemory;
  plan: Plan;
  /** In shared memory: how many tasks have been taken, then each one's mark. */
  marks: BigInt64Array;
}

/** Offers an iteration to other threads. */
export type Share = (iteration: SharedIteration) => void;

/** Any other mark is the steps of a task that has no solution. */
const UNFINISHED = -1n;
const LEFT_TO_OWNER = -2n;

const STEPS_A_CHECKPOINT = 30_000;

class Iteration implements WorkspaceUser {
  saved?: Uint8Array;
  readonly taskCount: number;
  readonly stepsToSplit: number;
  readonly #kernel: Kernel;

  constructor(kernel: Kernel, { roots, length, tasks, wantsAll, reserves }: Plan) {
    const { words, workspace, exports } = kernel;
    this.#kernel = kernel;
    kernel.claim(this);
    kernel.bytes.fill(0, workspace + RESERVES, workspace + ROOTS).set(reserves, workspace + RESERVES);
    words.set(roots, (workspace + ROOTS) / 4);
    const rootCount = roots.byteLength / words[(workspace + NODE_BYTES) / 4];
    this.stepsToSplit = exports.split(rootCount, length, tasks, wantsAll);
    this.taskCount = exports.countTasks();
  }

  /** Searches a task in slices. A slice that ends at a solution gives the cells that the blank stops in. */
  *slices(task: number): Generator<{ steps: number; path?: number[] }> {
    const kernel = this.#kernel;
    kernel.claim(this);
    kernel.exports.beginTask(task);
    while (!kernel.exports.isTaskDone()) {
      const steps = kernel.exports.advance(STEPS_A_CHECKPOINT);
      let path: number[] | undefined;
      for (let node = kernel.exports.solution(); node !== 0; node = kernel.words[(node + PARENT) / 4]) {
        path ??= [];
        path.unshift(kernel.words[(node + BLANK_CELL) / 4]);
      }
      yield { steps, path };
      kernel.claim(this);
    }
  }

  /** Takes the next task that no thread has, if there is one. */
  take(marks: BigInt64Array): number | undefined {
    const task = Number(Atomics.add(marks, 0, 1n));
    return task < this.taskCount ? task : undefined;
  }

  /** Searches a task ahead of the owner, and marks it. Its steps count only when the owner comes to it. */
  *scout(task: number, marks: BigInt64Array): Search<never> {
    let total = 0;
    for (const { steps, path } of this.slices(task)) {
      if (path || isClosed(marks)) return void Atomics.store(marks, task + 1, LEFT_TO_OWNER);
      total += steps;
      yield { steps: 0 };
    }
    Atomics.store(marks, task + 1, BigInt(total));
  }
}

const CLOSED = 1n << 40n;
const isClosed = (marks: BigInt64Array) => Atomics.load(marks, 0) >= CLOSED;

/** Whether an iteration still has a task that no thread has taken. */
export const wantsHelp = ({ marks }: SharedIteration): boolean => Atomics.load(marks, 0) < marks.length - 1;

/** Takes tasks of another thread's iteration until there are none. It may be dropped at any point. */
export function* help({ kernel }: Table, { plan, marks }: SharedIteration): Search<never> {
  const iteration = new Iteration(kernel, plan);
  try {
    for (let task = iteration.take(marks); task !== undefined; task = iteration.take(marks)) {
      yield* iteration.scout(task, marks);
    }
  } finally {
    kernel.release(iteration);
  }
}

/** A task's slices for its owner: from a search of it, or in one from its mark, as soon as it has one. */
function* resultsOf(iteration: Iteration, task: number, marks: BigInt64Array): ReturnType<Iteration['slices']> {
  while (Atomics.load(marks, task + 1) === UNFINISHED) {
    const taken = iteration.take(marks);
    if (taken === undefined || taken === task) break;
    yield* iteration.scout(taken, marks);
  }
  let searched = 0;
  for (const slices = iteration.slices(task); Atomics.load(marks, task + 1) < 0; ) {
    const { done, value } = slices.next();
    if (done) return;
    searched += value.steps;
    yield value;
  }
  yield { steps: Number(Atomics.load(marks, task + 1)) - searched };
}

function tilesOf(puzzle: Puzzle, path: number[]): Uint16Array {
  const walk = new Walk(puzzle);
  for (const cell of path) {
    const stride = Math.abs(cell - walk.blankCell) < puzzle.width ? 1 : puzzle.width;
    while (walk.blankCell !== cell) walk.step(walk.blankCell + Math.sign(cell - walk.blankCell) * stride);
  }
  return walk.moved;
}

/** Goes through the tasks in order, and gives the paths of the first solutions with the steps that it took. */
function* collect(iteration: Iteration, most: number, marks?: BigInt64Array) {
  const paths: number[][] = [];
  let [total, told] = [iteration.stepsToSplit, 0];
  for (let task = 0; task < iteration.taskCount && paths.length < most; task++) {
    for (const { steps, path } of marks ? resultsOf(iteration, task, marks) : iteration.slices(task)) {
      total += steps;
      // Steps are told in equal lots, so that they fall the same way whoever took them.
      for (; told + STEPS_A_CHECKPOINT <= total; told += STEPS_A_CHECKPOINT) yield { steps: STEPS_A_CHECKPOINT };
      if (path && paths.push(path) === most) break;
      if (marks) yield { steps: 0 };
    }
  }
  yield { steps: total - told };
  return { paths, steps: total };
}

/** About how much an iteration grows with each move of its length. */
const GROWTH = 2.5;
const STEPS_A_TASK = 25_000;
const MOST_TASKS = 4096;
/** A thread that has yet to start would be too late for a shorter iteration. */
const STEPS_WORTH_SHARING = 500_000;

const STEPS_WORTH_PROBING = 100_000;
/** No further probe starts once they have taken this share of the steps that the whole iteration would. */
const PROBE_SHARE = 0.03;
const MOVES_A_RESERVE = 9;

export function createTableSearch(table: Table, puzzle: Puzzle, share?: Share): BoundedSearch {
  const { estimate, rootsFor } = table.lookUp(puzzle);
  let last = { length: estimate, steps: 100 };

  function* search(length: number, most: number, expected: number, reserves: number[] = []) {
    const tasks = Math.min(Math.ceil(expected / STEPS_A_TASK), MOST_TASKS);
    const plan = { roots: rootsFor(length, most > 1), length, tasks, reserves, wantsAll: most > 1 };
    const iteration = new Iteration(table.kernel, plan);
    let marks: BigInt64Array | undefined;
    if (share && expected >= STEPS_WORTH_SHARING) {
      marks = new BigInt64Array(new SharedArrayBuffer(8 * (iteration.taskCount + 1))).fill(UNFINISHED, 1);
      share({ table: { layout: table.layout, memory: table.memory }, plan, marks });
    }
    try {
      return yield* collect(iteration, most, marks);
    } finally {
      table.kernel.release(iteration);
      if (marks) Atomics.store(marks, 0, CLOSED);
    }
  }

  /**
   * Most of an iteration goes on paths that use up their slack in the first moves, but a solution tends to use it up
   * evenly. A probe makes paths keep some in reserve until they are deep, and so often finds one in a small part of the
   * steps. Each probe asks for less than the last.
   */
  function* probe(length: number, allowance: number): Search<never, number[][]> {
    const slack = (length - estimate) / 2;
    for (let part = 0.7, steps = 0; part > 0.2 && steps < allowance; part -= 0.06) {
      const until = Math.round(part * length);
      const reserves = range(until).map((depth) => Math.min(slack - 1, Math.ceil((until - depth) / MOVES_A_RESERVE)));
      const outcome = yield* search(length, 1, 3 * steps, reserves);
      if (outcome.paths.length > 0) return outcome.paths;
      steps += outcome.steps;
    }
    return [];
  }

  function* within(length: number, most: number): Search<never, Uint16Array[]> {
    const expected = last.steps * GROWTH ** (length - last.length);
    const isProbed =
      most === 1 && table.layout.metric === 'single' && expected >= STEPS_WORTH_PROBING && length - estimate >= 4;
    let paths = isProbed ? yield* probe(length, expected * PROBE_SHARE) : [];
    if (paths.length === 0) {
      const outcome = yield* search(length, most, expected);
      [paths, last] = [outcome.paths, { length, steps: outcome.steps }];
    }
    return paths.map((path) => tilesOf(puzzle, path));
  }
  return { estimate, within };
}
