// What the three PlayGames have in common: lines are taken in order, and faces watch the state.
import { InputError } from './errors.ts';
import { cleanText } from './text.ts';

/** A game's answer to one line. */
export interface Reply {
  messages: string[];
  /** Whether the player asked to leave. */
  exited: boolean;
}

/** What may go with a line that is entered. */
export interface EnterOptions {
  /** Stops a search that the line started. */
  signal?: AbortSignal;
}

/** What a terminal or a page needs of a game. */
export interface Playable<State> {
  readonly state: State;
  enter(line: string, options?: EnterOptions): Promise<Reply>;
  subscribe(listener: (state: State) => void): () => void;
}

export const say = (...messages: string[]): Reply => ({ messages, exited: false });

export class Observable<State> {
  #value: State;
  readonly #listeners = new Set<(state: State) => void>();

  constructor(value: State) {
    this.#value = value;
  }

  get value(): State {
    return this.#value;
  }

  set value(value: State) {
    this.#value = value;
    for (const listener of [...this.#listeners]) listener(value);
  }

  subscribe(listener: (state: State) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

/** Runs tasks one after another. One that fails does not hold up the next. */
export function createQueue(): <T>(task: () => T | Promise<T>) => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}

/** Makes a game's `enter`: lines are cleaned and obeyed in order, and bad input becomes a message. */
export function takeLinesInOrder(
  obey: (line: string, options: EnterOptions) => Reply | Promise<Reply>,
): (line: string, options?: EnterOptions) => Promise<Reply> {
  const enqueue = createQueue();
  return (line, options = {}) =>
    enqueue(async () => {
      try {
        return await obey(cleanText(String(line)).trim(), options);
      } catch (error) {
        if (error instanceof InputError) return say(error.message);
        throw error;
      }
    });
}
