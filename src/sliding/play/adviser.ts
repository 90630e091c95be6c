// Asks the solver on a game's behalf: for the par, for a way to the goal, and for shuffles.
import { InputError } from '../../core/errors.ts';
import type { Observable } from '../../core/observable.ts';
import { isSamePosition, type Position } from '../rules/position.ts';
import { MutablePosition } from '../rules/slide.ts';
import type { SolveProgress, Solver } from '../solver/types.ts';
import type { PlayState } from './state.ts';

export interface Route {
  from: Position;
  goal: Position;
  tiles: readonly number[];
  optimal: boolean;
}

/** Boards of up to 16 cells get longer, since their shortest solution is usually found in that time. */
const secondsFor = ({ tiles }: Position) => (tiles.length <= 16 ? 5 : 1);

/** What is left of a route, if the position lies on it. */
function restOf(route: Route, position: Position, goal: Position): Route | undefined {
  if (route.goal !== goal) return undefined;
  const board = new MutablePosition(route.from);
  for (const [step, tile] of route.tiles.entries()) {
    if (isSamePosition(board, position)) return { ...route, from: position, tiles: route.tiles.slice(step) };
    board.move(tile);
  }
  return undefined;
}

export class Adviser {
  readonly #state: Observable<PlayState>;
  readonly #solver: Solver;
  /** Hints follow one route: if each came from a new, suboptimal solution, they could lead in a circle. */
  #route?: Route;
  #parSearch?: { start: Position; controller: AbortController; done: Promise<void> };

  constructor(state: Observable<PlayState>, solver: Solver) {
    this.#state = state;
    this.#solver = solver;
  }

  #update(change: Partial<PlayState>): void {
    this.#state.value = { ...this.#state.value, ...change };
  }

  async #thinking<T>(label: string, work: (onProgress: (progress: SolveProgress) => void) => Promise<T>): Promise<T> {
    const show = (thinking: { label: string; fraction: number | null }) => {
      const shown = this.#state.value.thinking;
      if (shown?.label !== thinking.label || shown.fraction !== thinking.fraction) this.#update({ thinking });
    };
    show({ label, fraction: null });
    try {
      return await work((progress) => {
        if (!('table' in progress)) show({ label, fraction: null });
        else show({ label: `Building ${progress.table}`, fraction: Math.round(progress.fraction * 50) / 50 });
      });
    } finally {
      this.#update({ thinking: null });
    }
  }

  /** Starts looking for this round's par, unless that has begun. */
  seekPar(): Promise<void> {
    const { start, goal } = this.#state.value;
    if (this.#parSearch?.start === start) return this.#parSearch.done;
    this.stop();
    const controller = new AbortController();
    const { signal } = controller;
    const done = this.#solver.solve(start, { goal, seconds: secondsFor(start), signal }).then((result) => {
      if (result.status !== 'solved' || signal.aborted || this.#state.value.start !== start) return;
      this.#route ??= { from: start, goal, tiles: result.tiles, optimal: result.optimal };
      this.#update({ par: { length: result.length, optimal: result.optimal } });
    });
    // A failure is reported to whoever asks for the par, and to nobody if nobody does.
    done.catch(() => undefined);
    this.#parSearch = { start, controller, done };
    return done;
  }

  async waitForPar(signal?: AbortSignal): Promise<void> {
    if (this.#state.value.par || signal?.aborted) return;
    const stop = () => this.stop();
    signal?.addEventListener('abort', stop);
    await this.#thinking('Finding the par', () => this.seekPar()).finally(() => {
      signal?.removeEventListener('abort', stop);
    });
  }

  stop(): void {
    this.#parSearch?.controller.abort();
    this.#parSearch = undefined;
  }

  /** The tiles to move from here. */
  async findRoute(signal?: AbortSignal): Promise<Route> {
    const { position, goal, solved } = this.#state.value;
    if (solved) throw new InputError('The board is solved. Enter r to shuffle.');
    const known = this.#route && restOf(this.#route, position, goal);
    this.#route = known ?? (await this.#solveFrom(position, goal, signal));
    return this.#route;
  }

  /** The same, with its first tile shown as the hint. */
  async hint(signal?: AbortSignal): Promise<Route> {
    const route = await this.findRoute(signal);
    this.#update({ hint: route.tiles[0] });
    return route;
  }

  async #solveFrom(from: Position, goal: Position, signal?: AbortSignal): Promise<Route> {
    const result = await this.#thinking('Solving', (onProgress) =>
      this.#solver.solve(from, { goal, seconds: secondsFor(from), signal, onProgress }),
    );
    if (result.status !== 'solved' || result.ended === 'stopped') throw new InputError('Stopped.');
    return { from, goal, tiles: result.tiles, optimal: result.optimal };
  }

  async shuffleTo(distance: number, goal: Position, seed: number, signal?: AbortSignal): Promise<Position> {
    const result = await this.#thinking('Shuffling', (onProgress) =>
      this.#solver.shuffle({ width: goal.width, height: goal.height, goal, distance }, { seed, signal, onProgress }),
    );
    if (result.status === 'shuffled') return result.position;
    if (result.status === 'impossible') throw new InputError(result.reason);
    throw new InputError(signal?.aborted ? 'Stopped.' : 'No board so far from the goal was found. Try fewer moves.');
  }
}
