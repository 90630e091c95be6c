/** Runs tasks one after another. One that fails does not hold up the next. */
export function createQueue(): <T>(task: () => T | Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}

type Task<T> = () => T | Promise<T>;

/** Like `createQueue`, but a task that is stopped before its turn gives way at once to `instead`. */
export function createStoppableQueue(): <T>(
  task: Task<T>,
  signal: AbortSignal | undefined,
  instead: Task<T>,
) => Promise<T> {
  const enqueue = createQueue();
  // A batch often shares one signal, and Node warns of a leak if that gets a listener for each task.
  const waiting = new WeakMap<AbortSignal, Set<() => void>>();
  let length = 0;

  function watch(signal: AbortSignal): Set<() => void> {
    const leavers = new Set<() => void>();
    waiting.set(signal, leavers);
    signal.addEventListener('abort', () => {
      for (const leave of leavers) leave();
      leavers.clear();
    });
    return leavers;
  }

  return async (task, signal, instead) => {
    if (length > 0 && signal?.aborted) return instead();
    const leavers = length++ > 0 && signal ? (waiting.get(signal) ?? watch(signal)) : undefined;
    return new Promise((resolve, reject) => {
      const leave = () => resolve(Promise.resolve().then(instead));
      leavers?.add(leave);
      void enqueue(async () => {
        try {
          if (!leavers || leavers.delete(leave)) resolve(await task());
        } catch (error) {
          reject(error);
        }
        length--;
      });
    });
  };
}
