// Asks the solver on a game's behalf: for the par, for a way to the goal, and for shuffles.
import { InputError } from '../../core/errors.ts';
import { present } from '../../core/history.ts';
import type { Observable } from '../../core/observable.ts';
import { drive } from '../../core/search.ts';
import { readMoves } from '../notation/moves.ts';
import { singleSlides } from '../rules/check.ts';
import { blankCell, isSamePosition, type Position } from '../rules/position.ts';
import { tilesInMove } from '../rules/slide.ts';
import type { PlannedStage } from '../solver/human/method.ts';
import { searchStages } from '../solver/human/solve.ts';
import type { Solution, SolveProgress, Solver } from '../solver/types.ts';
import { type KnownRoute, lengthOf, type Route, shortestKnown } from './routes.ts';
import type { PlayState } from './state.ts';

/** A search that the player may come to wait for. */
interface Search {
  from: Position;
  controller: AbortController;
  done: Promise<void>;
  onProgress?(progress: SolveProgress): void;
}

/**
 * Boards of up to 16 cells get five seconds, in which their shortest solution is usually found. Larger ones get the
 * solver's own second, which unlike a given limit never ends a search that has no solution yet.
 */
const secondsFor = ({ tiles }: Position) => (tiles.length <= 16 ? 5 : undefined);

/** A search can't be resumed, so each that looks for a shorter route gets this many times as long as the last. */
const PATIENCE_GROWTH = 3;
const ROUTES_KEPT = 4;

const SOLVED = 'The board is solved. Enter r to shuffle.';

const giveUp = (signal?: AbortSignal) =>
  new InputError(signal?.aborted ? 'Stopped.' : 'No solution was found in time. Try again.');

type Aim = Pick<Route, 'goal' | 'metric'>;

const isSameAim = (one: Aim, other: Aim) => one.metric === other.metric && isSamePosition(one.goal, other.goal);

function routeOf(from: Position, aim: Aim, { moves, optimal }: Solution): Route {
  return { from, ...aim, slides: [...singleSlides(from, readMoves(moves))], optimal };
}

export class Adviser {
  readonly #state: Observable<PlayState>;
  readonly #solver: Solver;
  /** The latest first. Hints follow these: if each came from a new, suboptimal solution, they could lead in a circle. */
  #routes: Route[] = [];
  #parSearch?: Search;
  #patience = { start: undefined as Position | undefined, times: 1 };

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

  #routesToGoal(): Route[] {
    return this.#routes.filter((route) => isSameAim(route, this.#state.value));
  }

  /** The best route that was found from just this position. */
  routeFrom(position: Position): Route | undefined {
    return this.#routesToGoal().find(({ from }) => isSamePosition(from, position));
  }

  /** Keeps a route, unless one as good is known. The one from the start is the par, and is never dropped for room. */
  #keep(route: Route): void {
    const { start } = this.#state.value;
    const rival = this.routeFrom(route.from);
    const isNoBetter = rival && lengthOf(rival) <= lengthOf(route) && !route.optimal;
    if (isNoBetter || !isSameAim(route, this.#state.value)) return;
    const par = this.routeFrom(start);
    this.#routes = [route, ...this.#routesToGoal().filter((other) => other !== rival)].filter(
      (kept, index) => index < ROUTES_KEPT || kept === par,
    );
    this.#showPar();
  }

  #showPar(): boolean {
    const { start, par } = this.#state.value;
    const route = this.routeFrom(start);
    if (route && (lengthOf(route) !== par?.length || route.optimal !== par.optimal))
      this.#update({ par: { length: lengthOf(route), optimal: route.optimal } });
    return route !== undefined;
  }

  /** The shortest way from here that needs no search. */
  knownRoute(): KnownRoute | undefined {
    const { position, goal, metric, history, solution, stages } = this.#state.value;
    const { slides, played } = present(history);
    const routes = this.#routesToGoal();
    if (solution && !stages) {
      const isMidMove = solution.step > 0 && tilesInMove(slides, played, metric, -1) > 1;
      routes.unshift({
        from: position,
        goal,
        metric,
        slides: slides.slice(played),
        optimal: solution.optimal && !isMidMove,
      });
    }
    return shortestKnown(routes, position, slides.slice(0, played));
  }

  #startSearch(from: Position): Search {
    const { goal, metric } = this.#state.value;
    const controller = new AbortController();
    const { signal } = controller;
    const onProgress = (progress: SolveProgress) => search.onProgress?.(progress);
    const search: Search = { from, controller, done: Promise.resolve() };
    search.done = this.#solver
      .solve(from, { goal, metric, seconds: secondsFor(from), signal, onProgress })
      .then((result) => {
        // What a stopped search has may be far too long to follow.
        if (result.status === 'solved' && !signal.aborted) this.#keep(routeOf(from, { goal, metric }, result));
      });
    return search;
  }

  async #waitFor(search: Search, label: string, signal?: AbortSignal): Promise<void> {
    const stop = () => search.controller.abort();
    if (signal?.aborted) stop();
    signal?.addEventListener('abort', stop);
    try {
      await this.#thinking(label, (onProgress) => Object.assign(search, { onProgress }).done);
    } finally {
      signal?.removeEventListener('abort', stop);
      if (search === this.#parSearch) this.#parSearch = undefined;
    }
  }

  /** Starts looking for this round's par, unless it is known or that has begun. */
  seekPar(): Search | undefined {
    const { start } = this.#state.value;
    if (this.#parSearch?.from !== start) this.stop();
    if (this.#showPar()) return undefined;
    this.#parSearch ??= this.#startSearch(start);
    // A failure is reported to whoever asks for the par, and to nobody if nobody does.
    this.#parSearch.done.catch(() => undefined);
    return this.#parSearch;
  }

  async waitForPar(signal?: AbortSignal): Promise<void> {
    const search = signal?.aborted ? undefined : this.seekPar();
    if (search) await this.#waitFor(search, 'Finding the par', signal);
  }

  async findPar(signal?: AbortSignal): Promise<NonNullable<PlayState['par']>> {
    await this.waitForPar(signal);
    const { par } = this.#state.value;
    if (!par) throw giveUp(signal);
    return par;
  }

  stop(): void {
    this.#parSearch?.controller.abort();
    this.#parSearch = undefined;
  }

  /** The way from here. Off the known routes it searches, and takes the shorter of that and going back. */
  async findRoute(signal?: AbortSignal): Promise<Route> {
    const { position, start, solved } = this.#state.value;
    if (solved) throw new InputError(SOLVED);
    const known = this.knownRoute();
    if (known?.back === 0) return known;
    // Two searches of one board would each get half the time.
    const search = (isSamePosition(position, start) && this.seekPar()) || this.#startSearch(position);
    await this.#waitFor(search, 'Solving', signal);
    const route = signal?.aborted ? undefined : this.knownRoute();
    if (!route) throw giveUp(signal);
    this.#keep(route);
    return route;
  }

  /** The same, with the farthest tile of its first move shown as the hint. */
  async hint(signal?: AbortSignal): Promise<Route> {
    const route = await this.findRoute(signal);
    const hintCell = blankCell(route.from) + route.slides[0] * tilesInMove(route.slides, 0, route.metric);
    this.#update({ hint: route.from.tiles[hintCell], hintCell });
    return route;
  }

  /** Searches from here for longer than before. Stopped, it keeps the best that it has. */
  async searchLonger(signal?: AbortSignal): Promise<void> {
    const { position: from, start, goal, metric } = this.#state.value;
    const times = PATIENCE_GROWTH * (this.#patience.start === start ? this.#patience.times : 1);
    const result = await this.#solver.solve(from, { goal, metric, seconds: times * (secondsFor(from) ?? 1), signal });
    if (result.ended !== 'stopped') this.#patience = { start, times };
    // A search that was stopped at once may have only a first, long solution, which hints are not to follow.
    if (result.status === 'solved' && (result.ended !== 'stopped' || this.#state.value.solution))
      this.#keep(routeOf(from, { goal, metric }, result));
  }

  async planLesson(signal?: AbortSignal): Promise<PlannedStage[]> {
    const { position, goal, solved } = this.#state.value;
    if (solved) throw new InputError(SOLVED);
    const { value } = await drive(searchStages(position, goal), { signal });
    if (!value) throw giveUp(signal);
    return value;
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
