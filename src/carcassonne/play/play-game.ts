import { argument, callback, optionsOf, SIGNAL } from '../../core/arguments.ts';
import { type EnterOptions, type Playable, type Reply, takeLinesInOrder } from '../../core/play.ts';
import { COMMANDS } from './commands.ts';
import { Session } from './session.ts';
import { engineOptions, type PlayOptions, type PlayState, playOptions, readState } from './state.ts';

/** A game of Carcassonne that takes lines of text, for any mix of people and computer players. */
export class PlayGame implements Playable<PlayState> {
  readonly #session: Session;
  readonly #enter = takeLinesInOrder((line, options) => COMMANDS.obey(this.#session, line, options));

  /** The computer never plays unasked: if it is to open, enter `go`. */
  constructor(options?: PlayOptions) {
    this.#session = new Session(playOptions(options));
  }

  /** Takes up a game's `state`, as it comes back from JSON. A damaged or newer one is an `InputError`. */
  static restore(state: unknown, options?: Pick<PlayOptions, 'solver' | 'seconds' | 'pace' | 'onWarning'>): PlayGame {
    const { game, taken } = readState(state);
    const restored = new PlayGame({ ...engineOptions(options), game });
    restored.#session.goBackTo(taken);
    return restored;
  }

  /** A new value after each change. */
  get state(): PlayState {
    return this.#session.state;
  }

  /** Takes a choice, a turn or a command; `help` lists them. An abort stops the computer's turns, and `go` resumes them. */
  async enter(line: string, options?: EnterOptions): Promise<Reply> {
    return this.#enter(line, optionsOf(options, { signal: SIGNAL }));
  }

  /** Calls a listener on each change, so that every turn shows before the next. Returns how to stop. */
  subscribe(listener: (state: PlayState) => void): () => void {
    return this.#session.published.subscribe(argument('listener', callback<typeof listener>(), listener));
  }
}
