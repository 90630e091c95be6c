import { type EnterOptions, type Playable, type Reply, takeLinesInOrder } from '../../core/play.ts';
import type { OpenLayout } from '../notation/read.ts';
import type { TiledMap } from '../notation/tiled/read-map.ts';
import type { Layout } from '../rules/layout.ts';
import { COMMANDS } from './commands.ts';
import { PlayGame, type PlayOptions } from './play-game.ts';
import type { PlayState } from './state.ts';

/** Follows, through every step and undo, which Tiled map the board belongs to. A new board belongs to none. */
export class MapGame implements Playable<PlayState> {
  readonly #game: PlayGame;
  readonly #maps = new WeakMap<Layout, TiledMap | undefined>();
  /** That of the board which the step under way makes. */
  #nextMap?: TiledMap;
  #idling?: AbortController;
  readonly #enter = takeLinesInOrder((line, options) => {
    this.#nextMap = COMMANDS.startsAnother(line) ? undefined : this.tiledMap;
    return this.#game.enter(line, options);
  });

  constructor({ tiledMap, ...options }: PlayOptions & { tiledMap?: TiledMap }) {
    this.#game = new PlayGame(options);
    this.#maps.set(this.state.layout, tiledMap);
    // As the first listener, so that the others see a board with its map.
    this.#game.subscribe(({ layout }) => {
      if (!this.#maps.has(layout)) this.#maps.set(layout, this.#nextMap);
    });
  }

  get state(): PlayState {
    return this.#game.state;
  }

  get tiledMap(): TiledMap | undefined {
    return this.#maps.get(this.state.layout);
  }

  subscribe(listener: (state: PlayState) => void): () => void {
    return this.#game.subscribe(listener);
  }

  enter(line: string, options: EnterOptions = {}): Promise<Reply> {
    this.#idling?.abort();
    return this.#enter(line, options);
  }

  /** For a question that nobody is waiting on. It is stopped by `signal`, and by the next line. */
  enterWhileIdle(line: string, signal: AbortSignal): Promise<Reply> {
    this.#idling?.abort();
    this.#idling = new AbortController();
    return this.#enter(line, { signal: AbortSignal.any([signal, this.#idling.signal]) });
  }

  load({ layout, pinned, tiledMap }: OpenLayout): void {
    this.#game.load(layout, pinned);
    this.#maps.set(this.state.layout, tiledMap);
  }
}
