// What every PlayGame offers: it takes lines of text in order, and the faces watch its state.
import { InputError } from './errors.ts';
import { createQueue } from './queue.ts';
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
