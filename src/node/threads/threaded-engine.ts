// The checkers engine on several threads. Each has an engine of its own, and takes one whole call at a time.
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { createSolver } from '../../checkers/solver/solver.ts';
import type { Solver } from '../../checkers/solver/types.ts';
import { optionsOf, whole } from '../../core/arguments.ts';
import type { Warning } from '../../core/errors.ts';
import { createQueue } from '../../core/queue.ts';
import { connectWorker, type WorkerSolver } from '../../core/worker/connect.ts';
import { createDiskStore } from '../disk-store.ts';
import { FILE } from '../read.ts';

/** How many threads an engine has, and where they keep their endgame tables. */
export interface ThreadedEngineOptions {
  /** The most calls to run at once. By default, one for each core. */
  threads?: number;
  /** By default that of `createDiskStore`. */
  folder?: string;
  /** Told of an unknown option, and of a table that could not be saved. */
  onWarning?(warning: Warning): void;
}

/** A checkers engine that shares overlapping calls among threads. */
export interface ThreadedEngine extends Solver {
  /** Ends the threads, which until then keep the program alive. Calls under way on them reject with an `AbortError`. */
  close(): void;
}

function startThread(folder: string | undefined): WorkerSolver<Solver> {
  return connectWorker<Solver>(() => {
    // The program's own flags, such as --eval, may not suit a worker.
    const worker = new Worker(new URL('./engine-thread.js', import.meta.url), { workerData: folder, execArgv: [] });
    return {
      postMessage: (request) => worker.postMessage(request),
      terminate: () => void worker.terminate(),
      addEventListener: (type, listener) => worker.on(type, (data) => listener({ data, message: data?.message })),
    };
  });
}

/** A batch often shares one signal, and Node warns of a leak if that gets a listener for each thread. */
const withOwnSignal = <Options extends { signal?: AbortSignal }>(options?: Options) =>
  options?.signal instanceof AbortSignal ? { ...options, signal: AbortSignal.any([options.signal]) } : options;

/**
 * Call `solve` or `annotate` for each position or game without waiting for the last. A thread starts only when all the
 * others are busy. At a fixed `depth` the answers are those of `createSolver`.
 */
export function createThreadedEngine(options?: ThreadedEngineOptions): ThreadedEngine {
  const {
    threads = availableParallelism(),
    folder,
    onWarning,
  } = optionsOf(options, { threads: whole(1), folder: FILE });
  const store = createDiskStore({ folder, onWarning: (message) => onWarning?.({ message }) });
  const idle = [createSolver({ store })];
  const started: WorkerSolver<Solver>[] = [];
  let isClosed = false;
  const inTurn = createQueue(threads);

  function addThread(): Solver {
    const thread = startThread(folder);
    started.push(thread);
    return thread;
  }

  const run = <Result>(call: (engine: Solver) => Promise<Result>) =>
    inTurn(async () => {
      if (isClosed) throw new DOMException('The engine was closed.', 'AbortError');
      const engine = idle.pop() ?? addThread();
      return call(engine).finally(() => idle.push(engine));
    });

  return {
    solve: (problem, given) => run((engine) => engine.solve(problem, withOwnSignal(given))),
    annotate: (game, given) => run((engine) => engine.annotate(game, withOwnSignal(given))),
    prepare: (given) => run((engine) => engine.prepare(withOwnSignal(given))),
    close() {
      isClosed = true;
      for (const thread of started) thread.close();
    },
  };
}
