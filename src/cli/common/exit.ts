export const EXIT = { done: 0, no: 1, badInput: 2, noAnswer: 3, bug: 70, interrupted: 130 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

const MILDEST_FIRST: number[] = [EXIT.done, EXIT.no, EXIT.noAnswer, EXIT.badInput, EXIT.bug, EXIT.interrupted];

/** Records how one input went. The program exits with the gravest code of its batch. */
export function raiseExitCode(code: ExitCode): void {
  if (MILDEST_FIRST.indexOf(code) > MILDEST_FIRST.indexOf(Number(process.exitCode ?? 0))) process.exitCode = code;
}

/**
 * Runs a task that watches a signal, which Ctrl-C aborts; a second Ctrl-C ends the program.
 * Outside such a task Ctrl-C keeps its default, since a handler would wait for synchronous work.
 */
export async function catchingInterrupt<T>(task: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const interrupt = () => (controller.signal.aborted ? process.exit(EXIT.interrupted) : controller.abort());
  process.on('SIGINT', interrupt);
  try {
    return await task(controller.signal);
  } finally {
    process.off('SIGINT', interrupt);
  }
}

/** Like `catchingInterrupt`, but once an interrupted task has wound up, the command ends with 130. */
export function interruptible<T>(task: (signal: AbortSignal) => Promise<T>): Promise<T> {
  return catchingInterrupt(async (signal) => {
    const result = await task(signal);
    signal.throwIfAborted();
    return result;
  });
}
