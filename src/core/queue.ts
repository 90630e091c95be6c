type Task<T> = () => T | Promise<T>;

/** Starts tasks in order, with at most `width` of them under way. One that fails does not hold up the next. */
export function createQueue(width = 1): <T>(task: Task<T>) => Promise<T> {
  const waiting: (() => void)[] = [];
  let unfinished = 0;
  return async (task) => {
    await new Promise<void>((start) => (unfinished++ < width ? start() : waiting.push(start)));
    try {
      return await task();
    } finally {
      unfinished--;
      waiting.shift()?.();
    }
  };
}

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
