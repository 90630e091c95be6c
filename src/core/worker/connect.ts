// The caller's side: an object whose every method runs in a worker.
import { callback, optionsOf, SIGNAL } from '../arguments.ts';
import { InputError, type Warning } from '../errors.ts';
import { isFields } from '../stored.ts';
import { type Answer, toError, type WorkerEvent, type WorkerHandle } from './protocol.ts';

/** A solver that lives in a worker. */
export type WorkerSolver<Solver> = Solver & {
  /** Ends the worker and frees its tables. Calls under way reject with an `AbortError`; a later call starts anew. */
  close(): void;
};

interface Call {
  resolve(result: unknown): void;
  reject(error: Error): void;
  onProgress?(progress: unknown): void;
  onWarning?(warning: Warning): void;
}

/** A search looks at its signal every 20 ms or so. A worker that takes this long to stop is stuck. */
const MS_TO_STOP = 10_000;

// What `await` and `JSON.stringify` look for on any object.
const NOT_METHODS = ['then', 'toJSON'];

const stopped = (reason: string) => new DOMException(reason, 'AbortError');

interface Parted extends Pick<Call, 'onProgress' | 'onWarning'> {
  plain: { args: unknown[]; options?: object };
  signal?: AbortSignal;
}

/** Parts the arguments that can cross to a worker from the options that can't. */
function takeOptions(args: unknown[]): Parted {
  const last = args.at(-1);
  if (!isFields(last) || !('signal' in last || 'onProgress' in last || 'onWarning' in last)) return { plain: { args } };
  const { signal, onProgress, onWarning, ...options } = last;
  const kept = optionsOf(
    { signal, onProgress, onWarning },
    { signal: SIGNAL, onProgress: callback<Call['onProgress']>() },
  );
  return { plain: { args: args.slice(0, -1), options }, ...kept };
}

/** The worker starts with the first call, and again with the first call after a crash. */
export function connectWorker<Solver>(spawn: () => WorkerHandle): WorkerSolver<Solver> {
  const calls = new Map<number, Call>();
  let worker: WorkerHandle | undefined;
  let lastId = 0;

  function end(error: Error): void {
    worker?.terminate();
    worker = undefined;
    for (const call of calls.values()) call.reject(error);
  }

  function receive({ data }: WorkerEvent): void {
    const answer = data as Answer;
    const call = calls.get(answer.id);
    try {
      if (answer.kind === 'progress') call?.onProgress?.(answer.progress);
      else if (answer.kind === 'warning') call?.onWarning?.(answer.warning);
      else if (answer.kind === 'result') call?.resolve(answer.result);
      else call?.reject(toError(answer.failure));
    } catch (error) {
      // A callback that throws ends its call, as it would with no worker.
      worker?.postMessage({ kind: 'stop', id: answer.id });
      call?.reject(error as Error);
    }
  }

  function start(): WorkerHandle {
    const started = spawn();
    const crash = (event: WorkerEvent) => {
      event.preventDefault?.();
      const cause = event.message || 'its code could not be loaded';
      if (worker === started) end(new Error(`The solver stopped unexpectedly (${cause}). Try again.`));
    };
    started.addEventListener('message', receive);
    started.addEventListener('messageerror', crash);
    started.addEventListener('error', crash);
    return started;
  }

  async function run(method: string, given: unknown[]): Promise<unknown> {
    const { signal, onProgress, onWarning, plain } = takeOptions(given);
    const id = ++lastId;
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    const stop = () => {
      worker?.postMessage({ kind: 'stop', id });
      watchdog = setTimeout(() => end(stopped('The solver did not stop, so its worker was ended.')), MS_TO_STOP);
    };
    try {
      return await new Promise((resolve, reject) => {
        calls.set(id, { resolve, reject, onProgress, onWarning });
        worker ??= start();
        worker.postMessage({ kind: 'call', id, method, ...plain });
        if (signal?.aborted) stop();
        else signal?.addEventListener('abort', stop);
      });
    } catch (error) {
      if (!(error instanceof DOMException) || error.name !== 'DataCloneError') throw error;
      throw new InputError(`The arguments of "${method}" must be plain data, to cross to a worker. ${error.message}`);
    } finally {
      calls.delete(id);
      clearTimeout(watchdog);
      signal?.removeEventListener('abort', stop);
    }
  }

  const own = { close: () => end(stopped('The solver was closed.')) };
  return new Proxy(own, {
    get(target, name) {
      if (typeof name === 'symbol' || name in target || NOT_METHODS.includes(name)) return Reflect.get(target, name);
      return (...args: unknown[]) => run(name, args);
    },
  }) as WorkerSolver<Solver>;
}
