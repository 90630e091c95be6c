// One call of the solver may run several searches, and load tables between them. The searches share the call's limits
// of time and steps, and the clock is stopped while a table loads.
import { drive, type Ending, type Search, type SearchOptions } from '../../core/search.ts';
import type { SolveProgress } from './types.ts';

/** A share of what is left of a call's limits. The default time applies only if the caller set no limit. */
export function limitsLeft(
  { seconds, steps }: SearchOptions<SolveProgress>,
  defaultSeconds: number,
  used: { ms: number; steps: number },
  share = 1,
): { seconds: number; steps: number } {
  const left = (limit: number, spent: number) => Math.max(0, limit - spent) * share;
  const time = seconds ?? (steps === undefined ? defaultSeconds : Infinity);
  return { seconds: left(time, used.ms / 1000), steps: left(steps ?? Infinity, used.steps) };
}

export class Budget {
  readonly options: SearchOptions<SolveProgress>;
  steps = 0;
  ended: Ending = 'done';
  readonly #defaultSeconds: number;
  #began = performance.now();

  constructor(options: SearchOptions<SolveProgress>, defaultSeconds: number) {
    this.options = options;
    this.#defaultSeconds = defaultSeconds;
  }

  get isSpent(): boolean {
    return this.ended !== 'done';
  }

  get ms(): number {
    return Math.round((performance.now() - this.#began) * 100) / 100;
  }

  /** The search's value, or undefined if a limit has been met. */
  run<Value>(search: Search<SolveProgress, Value>): Promise<Value | undefined> {
    return this.#run(search, this.#defaultSeconds);
  }

  /** For work without which there is no answer: only the caller's own limits stop it. */
  runPastDefault<Value>(search: Search<SolveProgress, Value>): Promise<Value | undefined> {
    return this.#run(search, Infinity);
  }

  async #run<Value>(search: Search<SolveProgress, Value>, defaultSeconds: number): Promise<Value | undefined> {
    if (this.isSpent) return undefined;
    const limits = limitsLeft(this.options, defaultSeconds, this);
    const outcome = await drive(search, { ...this.options, ...limits }).finally(() =>
      search.return(undefined as Value),
    );
    this.steps += outcome.steps;
    this.ended = outcome.ended;
    return outcome.value;
  }

  /** Waits with the clock stopped, for work that gives undefined if it is aborted. */
  async waitFor<Value>(work: () => Promise<Value | undefined>): Promise<Value | undefined> {
    if (this.isSpent) return undefined;
    const paused = performance.now();
    const value = await work();
    this.#began += performance.now() - paused;
    if (value === undefined) this.ended = 'stopped';
    return value;
  }
}
