// A synchronous loop never sees an abort, a Ctrl-C handler or a worker's message. So a search is a
// generator, and this driver owns the clock, the signal and progress. The clock stops a search and
// never steers one: a seed gives one result whenever the search ends `done` or `steps`.
import { InputError } from './errors.ts';

/** Why a search ended: it finished, ran out of `seconds` or of `steps`, or its `signal` aborted. */
export type Ending = 'done' | 'time' | 'steps' | 'stopped';

/** How to limit, stop and follow a search. */
export interface SearchOptions<Progress> {
  /** A limit on the clock. Building tables does not count against it. */
  seconds?: number;
  /** A limit on work, which gives the same result on every machine. */
  steps?: number;
  /** Fixes every random choice. */
  seed?: number;
  /** Stops the search, which then resolves with the best that it has. */
  signal?: AbortSignal;
  /** Called now and then while the search runs. */
  onProgress?(progress: Progress): void;
}

/** What a search yields, at least every 20 ms or so. Yielding more often is cheap. */
export interface Checkpoint<Progress> {
  /** Steps since the last checkpoint. */
  steps: number;
  progress?: Progress;
}

export type Search<Progress, Value = void> = Generator<Checkpoint<Progress>, Value, void>;

export type Outcome<Value> = { steps: number } & (
  | { ended: 'done'; value: Value }
  | { ended: Exclude<Ending, 'done'>; value?: undefined }
);

const MS_BETWEEN_PAUSES = 12;

let lastPause = 0;

/** Lets the event loop run. */
export async function pause(): Promise<void> {
  await new Promise<void>((resume) => {
    const { setImmediate } = globalThis as { setImmediate?(task: () => void): unknown };
    if (setImmediate) {
      setImmediate(resume);
      return;
    }
    // A timer would wait 4 ms in a browser; in Node, messages would starve the timers.
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => {
      port1.close();
      resume();
    });
    port1.start();
    port2.postMessage(undefined);
  });
  lastPause = performance.now();
}

/** The clock is shared, so that a long run of short jobs pauses too. */
export const isPauseDue = (): boolean => performance.now() - lastPause >= MS_BETWEEN_PAUSES;

function checkLimit(name: string, limit: number): void {
  if (!(limit >= 0)) throw new InputError(`The limit "${name}" must be a number from 0 up, not ${limit}.`);
}

/** Runs a search until it returns or meets a limit. It always runs to its first checkpoint. */
export async function drive<Progress, Value>(
  search: Search<Progress, Value>,
  { seconds = Infinity, steps: stepLimit = Infinity, signal, onProgress }: SearchOptions<Progress> = {},
): Promise<Outcome<Value>> {
  checkLimit('seconds', seconds);
  checkLimit('steps', stepLimit);
  const deadline = performance.now() + seconds * 1000;
  let steps = 0;
  for (;;) {
    const next = search.next();
    if (next.done) return { ended: 'done', value: next.value, steps };
    steps += next.value.steps;
    if (next.value.progress !== undefined) onProgress?.(next.value.progress);
    if (isPauseDue()) await pause();
    if (signal?.aborted) return { ended: 'stopped', steps };
    if (steps >= stepLimit) return { ended: 'steps', steps };
    if (performance.now() >= deadline) return { ended: 'time', steps };
  }
}

/** One of several searches that share a thread. */
export interface Contender<Progress, Value> {
  search: Search<Progress, Value | undefined>;
  /** What a turn costs. The lower the price of a step, the larger this search's share of the steps. */
  charge(checkpoint: Checkpoint<Progress>): number;
  /** How much it may be charged before the others start. */
  headStart?: number;
}

/**
 * Runs a portfolio of searches by stride scheduling: the turn goes to the one charged least so far, and a tie to the
 * earlier. The first value that any returns is the result; one that returns none drops out. Turns go by steps and never
 * by the clock, so that a seed gives one result on every machine.
 */
export function* takeTurns<Progress, Value>(
  contenders: readonly Contender<Progress, Value>[],
): Search<Progress, Value | undefined> {
  const running = contenders.map(({ search, charge, headStart = 0 }) => ({ search, charge, spent: -headStart }));
  try {
    while (running.length > 0) {
      const next = running.reduce((least, other) => (other.spent < least.spent ? other : least));
      const turn = next.search.next();
      if (turn.done && turn.value !== undefined) return turn.value;
      if (turn.done) running.splice(running.indexOf(next), 1);
      else next.spent += next.charge(turn.value);
      // A search that drops out may have settled the matter, so the caller gets a look then too.
      yield turn.done ? { steps: 0 } : turn.value;
    }
    return undefined;
  } finally {
    for (const { search } of running) search.return(undefined);
  }
}

/** Runs a search to its end without pausing, for work that is known to be short. */
export function finish<Value>(search: Search<unknown, Value>): Value {
  for (;;) {
    const next = search.next();
    if (next.done) return next.value;
  }
}
