import { isPauseDue, pause } from '../../core/search.ts';

export const EXIT = { done: 0, no: 1, badInput: 2, noAnswer: 3, bug: 70, interrupted: 130 } as const;

export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

const MILDEST_FIRST: number[] = [EXIT.done, EXIT.no, EXIT.noAnswer, EXIT.badInput, EXIT.bug, EXIT.interrupted];

/** Records how one input went. The program exits with the gravest code of its batch. */
export function raiseExitCode(code: ExitCode): void {
  if (MILDEST_FIRST.indexOf(code) > MILDEST_FIRST.indexOf(Number(process.exitCode ?? 0))) process.exitCode = code;
}

/** A result whose status is not here, or that has none, is a success. */
const EXIT_OF_STATUS = new Map<unknown, ExitCode>([
  ['illegal', EXIT.no],
  ['impossible', EXIT.no],
  ['unsolvable', EXIT.no],
  ['unsolved', EXIT.no],
  ['unknown', EXIT.noAnswer],
  ['invalid', EXIT.badInput],
  ['unsupported', EXIT.badInput],
]);

export const raiseExitCodeFor = (result: object): void =>
  raiseExitCode(EXIT_OF_STATUS.get('status' in result && result.status) ?? EXIT.done);

let tasksRunning = 0;
/** Tasks that overlap share one, since a batch may have many thousands and a signal is slow to make. */
let controller: AbortController | undefined;

function interrupt(): void {
  if (controller?.signal.aborted) process.exit(EXIT.interrupted);
  controller?.abort();
}

/**
 * Runs a task that watches a signal, which Ctrl-C aborts; a second Ctrl-C ends the program.
 * Outside such a task Ctrl-C keeps its default, since a handler would wait for synchronous work.
 */
export async function catchingInterrupt<T>(task: (signal: AbortSignal) => T | Promise<T>): Promise<T> {
  if (!controller) process.on('SIGINT', interrupt);
  controller ??= new AbortController();
  tasksRunning++;
  try {
    return await task(controller.signal);
  } finally {
    // A Ctrl-C that came as the last task ended is still in the event loop's queue, and would go with the handler.
    // The first pause may end in this turn of the loop; the second follows a poll for signals.
    if (--tasksRunning === 0) await pause().then(pause);
    else if (isPauseDue()) await pause();
    if (tasksRunning === 0) {
      process.off('SIGINT', interrupt);
      controller = undefined;
    }
  }
}

/** Like `catchingInterrupt`, but once an interrupted task has wound up, the command ends with 130. */
export async function interruptible<T>(task: (signal: AbortSignal) => T | Promise<T>): Promise<T> {
  const { result, signal } = await catchingInterrupt(async (signal) => ({ result: await task(signal), signal }));
  signal.throwIfAborted();
  return result;
}
