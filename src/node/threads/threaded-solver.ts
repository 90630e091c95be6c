import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { optionsOf, whole } from '../../core/arguments.ts';
import { createQueue } from '../../core/queue.ts';
import type { Position } from '../../sliding/rules/position.ts';
import { type SolverOptions, STORE, solveArguments, solverWithTables } from '../../sliding/solver/solver.ts';
import { type SharedIteration, wantsHelp } from '../../sliding/solver/table-search.ts';
import { createTableCache, type TableSource } from '../../sliding/solver/tables.ts';
import type { SolveOptions, SolveResult, Solver } from '../../sliding/solver/types.ts';
import { Assistant } from './assistant.ts';
import { claim, type FromThread, type Task, type ToThread } from './protocol.ts';

/** A solver's options, and a limit on its threads. */
export interface ThreadedSolverOptions extends SolverOptions {
  /** The most threads to solve with. By default, one for each core. */
  threads?: number;
}

/** A sliding-puzzle solver that shares overlapping calls, and long proofs, among threads. */
export interface ThreadedSolver extends Solver {
  /** Stops what is being solved, and ends the threads. */
  close(): Promise<void>;
}

/** A board this small is solved sooner than it could be sent to a thread. */
const MOST_CELLS_KEPT = 9;

/**
 * Solves sliding puzzles, one board a thread, over one copy of the tables. Call `solve` for each board without
 * waiting for the last. A thread with no board helps with another's proof. Threads start only when enough work is
 * waiting, and the answers are those of `createSolver`.
 */
export function createThreadedSolver(options: ThreadedSolverOptions = {}): ThreadedSolver {
  const { store, threads = availableParallelism() } = optionsOf(options, { store: STORE, threads: whole(1) });
  const tableFor = createTableCache({ store, shared: true });
  const solver = solverWithTables(tableFor, threads > 1 ? (iteration) => pool.share(iteration) : undefined);
  const pool: Pool = new Pool(solver, tableFor, threads);
  const inTurn = createQueue();
  return {
    async solve(board, given) {
      const { position, options: search } = solveArguments(board, given);
      const isWorthSending = position.tiles.length > MOST_CELLS_KEPT && !search.signal?.aborted;
      return isWorthSending ? pool.solve(position, search) : inTurn(() => solver.solve(position, search));
    },
    shuffle: solver.shuffle,
    close: () => pool.close(),
  };
}

interface Job extends Pick<SolveOptions, 'signal' | 'onProgress'> {
  task: Task;
  controller: AbortController;
  resolve(result: SolveResult): void;
  reject(error: unknown): void;
}

const MS_BETWEEN_REVIEWS = 10;
/** A thread takes about this long to start and to warm up, so each must have more work than that ahead of it. */
const MS_WORTH_A_THREAD = 150;
/** A proof's task takes under a millisecond, and its next iteration will have several times as many. */
const TASKS_WORTH_A_THREAD = 20;

/** The queue of boards, and the threads that work through it. The main thread is one of them. */
class Pool {
  readonly #solver: Solver;
  readonly #tableFor: TableSource;
  readonly #workers = new Set<Worker>();
  readonly #jobs = new Map<number, Job>();
  readonly #watched = new WeakSet<AbortSignal>();
  readonly #claimed = new Int32Array(new SharedArrayBuffer(4));
  readonly #assistant = new Assistant(() => this.#isWorking || this.#jobs.size === 0);
  #mostWorkers: number;
  #nextId = 0;
  #isWorking = false;

  constructor(solver: Solver, tableFor: TableSource, threads: number) {
    this.#solver = solver;
    this.#tableFor = tableFor;
    this.#mostWorkers = threads - 1;
  }

  solve(position: Position, { signal, onProgress, onWarning: _, ...options }: SolveOptions): Promise<SolveResult> {
    return new Promise((resolve, reject) => {
      const task = { id: this.#nextId, position, options };
      this.#broadcast({ kind: 'solve', ...task });
      const job: Job = { task, signal, controller: new AbortController(), resolve, reject };
      // Progress may come in a thread's message, where nothing would catch an error.
      job.onProgress = (progress) => {
        try {
          onProgress?.(progress);
        } catch (error) {
          job.controller.abort();
          this.#broadcast({ kind: 'stop', id: task.id });
          this.#finish(job, () => reject(error));
        }
      };
      this.#jobs.set(this.#nextId++, job);
      for (const worker of this.#workers) worker.ref();
      if (signal) this.#watch(signal);
      if (!this.#isWorking) void this.#work();
    });
  }

  /** Offers a long iteration to every thread. Its own is busy, and so leaves it. */
  share(iteration: SharedIteration): void {
    if (!wantsHelp(iteration)) return;
    const wanted = Math.min(this.#mostWorkers, iteration.marks.length / TASKS_WORTH_A_THREAD);
    while (this.#workers.size + 1 <= wanted) this.#startWorker(Atomics.load(this.#claimed, 0));
    this.#broadcast({ kind: 'offer', iteration });
  }

  /** Stops every board, each of which resolves with the best that it has, and ends the threads. */
  async close(): Promise<void> {
    const workers = [...this.#workers];
    this.#mostWorkers = 0;
    // Off the list, a thread keeps the program alive until it has ended.
    this.#workers.clear();
    for (const worker of workers) worker.ref();
    for (const job of this.#jobs.values()) this.#stop(job);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }

  /** A batch often shares one signal, and Node warns of a leak if that gets a listener for each board. */
  #watch(signal: AbortSignal): void {
    if (this.#watched.has(signal)) return;
    this.#watched.add(signal);
    signal.addEventListener('abort', () => {
      for (const job of this.#jobs.values()) if (job.signal === signal) this.#stop(job);
    });
  }

  #stop(job: Job): void {
    job.controller.abort();
    this.#broadcast({ kind: 'stop', id: job.task.id });
    if (job.task.id >= Atomics.load(this.#claimed, 0)) void this.#solveHere(job);
  }

  #broadcast(message: ToThread): void {
    for (const worker of this.#workers) worker.postMessage(message);
  }

  #finish(job: Job, settle: () => void): void {
    this.#jobs.delete(job.task.id);
    if (this.#jobs.size === 0) for (const worker of this.#workers) worker.unref();
    settle();
  }

  async #solveHere(job: Job): Promise<void> {
    const { task, controller, onProgress } = job;
    await this.#solver.solve(task.position, { ...task.options, signal: controller.signal, onProgress }).then(
      (result) => this.#finish(job, () => job.resolve(result)),
      (error) => this.#finish(job, () => job.reject(error)),
    );
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    const began = { at: performance.now(), id: Atomics.load(this.#claimed, 0) };
    const review = setInterval(() => this.#addWorkers(began), MS_BETWEEN_REVIEWS);
    for (let id = began.id; id < this.#nextId; id = Atomics.load(this.#claimed, 0)) {
      const job = claim(this.#claimed, id) && this.#jobs.get(id);
      if (job) await this.#solveHere(job);
    }
    clearInterval(review);
    this.#isWorking = false;
    this.#assistant.resume();
  }

  /** Starts as many threads as the waiting boards are worth, if they are like those so far. */
  #addWorkers(began: { at: number; id: number }): void {
    const claimed = Atomics.load(this.#claimed, 0);
    const waiting = this.#nextId - claimed;
    const msABoard = ((performance.now() - began.at) * (this.#workers.size + 1)) / (claimed - began.id);
    const wanted = Math.min(this.#mostWorkers, this.#workers.size + waiting, (waiting * msABoard) / MS_WORTH_A_THREAD);
    while (this.#workers.size + 1 <= wanted) this.#startWorker(claimed);
  }

  #startWorker(claimed: number): void {
    // The program's own flags, such as --eval, may not suit a worker.
    const worker = new Worker(new URL('./thread.js', import.meta.url), { workerData: this.#claimed, execArgv: [] });
    this.#workers.add(worker);
    worker.on('message', (message: FromThread) => this.#receive(worker, message));
    // A thread that is lost may have had any claimed board, so they are all solved again here.
    worker.on('error', () => undefined);
    worker.on('exit', () => {
      this.#workers.delete(worker);
      this.#mostWorkers = 0;
      for (const [id, job] of this.#jobs) if (id < Atomics.load(this.#claimed, 0)) void this.#solveHere(job);
    });
    // A shuffle's proofs may start a thread when no board is waiting.
    if (this.#jobs.size === 0) worker.unref();
    // A stopped board is sent empty: this thread has missed its stop, but the count of claims must still pass it.
    for (let id = claimed; id < this.#nextId; id++) {
      const job = this.#jobs.get(id);
      worker.postMessage({ kind: 'solve', id, ...(!job?.controller.signal.aborted && job?.task) });
    }
  }

  #receive(worker: Worker, message: FromThread): void {
    const job = this.#jobs.get(message.id);
    if (message.kind === 'table') {
      const waiting = { signal: job?.controller.signal ?? AbortSignal.abort(), onProgress: job?.onProgress };
      this.#tableFor(message.name, waiting).then(
        (table) =>
          worker.postMessage({ kind: 'table', table: table && { layout: table.layout, memory: table.memory } }),
        () => worker.terminate(),
      );
    } else if (message.kind === 'offer') {
      this.share(message.iteration);
      this.#assistant.offer(message.iteration);
    } else if (!job) return;
    else if (message.kind === 'progress') job.onProgress?.(message.progress);
    else if (message.kind === 'result') this.#finish(job, () => job.resolve(message.result));
    // Solving it again here gives the caller the error itself, with its class and its place.
    else void this.#solveHere(job);
  }
}
