import * as v from 'valibot';
import { argument, callback, optionsOf, SIGNAL } from '../../core/arguments.ts';
import { type EnterOptions, type Playable, type Reply, takeLinesInOrder } from '../../core/play.ts';
import type { PdnGame } from '../notation/pdn/tree.ts';
import { COMMANDS } from './commands.ts';
import { Session } from './session.ts';
import { ENGINE_OPTIONS, type PlayOptions, type PlayState, playOptionsOf, readState } from './state.ts';

export type { PlayOptions, PlayState } from './state.ts';

const LINE = v.union([v.string(), v.number()], 'a move or a command as text');

/** A game of checkers that takes lines of text: any variant, against the engine or between two people. */
export class PlayGame implements Playable<PlayState> {
  readonly #session: Session;
  readonly #enter = takeLinesInOrder((line, options) => COMMANDS.obey(this.#session, line, options));

  /** The engine never moves unasked: if it is to open, enter `go`. */
  constructor(options: PlayOptions = {}) {
    this.#session = new Session(playOptionsOf(options));
  }

  /** Takes up a game's `state`, as it comes back from JSON. A damaged or newer one is an `InputError`. */
  static restore(state: unknown, options: Pick<PlayOptions, 'solver' | 'seconds'> = {}): PlayGame {
    return new PlayGame({ ...readState(state), ...optionsOf(options, ENGINE_OPTIONS) });
  }

  /** A new value after each change. */
  get state(): PlayState {
    return this.#session.state;
  }

  /** Takes a move or a command; `help` lists them. An abort makes the engine play its best so far. */
  async enter(line: string, options?: EnterOptions): Promise<Reply> {
    return this.#enter(String(argument('line', LINE, line)), optionsOf(options, { signal: SIGNAL }));
  }

  /** Calls a listener on each change, so a move shows before the engine replies. Returns how to stop. */
  subscribe(listener: (state: PlayState) => void): () => void {
    return this.#session.published.subscribe(argument('listener', callback<typeof listener>(), listener));
  }

  /** The game with its players and result, for `formatPdn`. The option `pdn` takes it up again. */
  toPdn(): PdnGame {
    return this.#session.toPdn();
  }
}
