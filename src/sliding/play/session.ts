// Holds a game's state, and makes the changes that commands ask for. It reads no text.
import { canRedo, canUndo, type History, present, record, redo, undo } from '../../core/history.ts';
import { Observable } from '../../core/observable.ts';
import type { Random } from '../../core/random.ts';
import type { Goal } from '../rules/goal.ts';
import type { Position } from '../rules/position.ts';
import { afterSlides, countMoves, type Metric, tilesOfSlides } from '../rules/slide.ts';
import type { PlannedStage } from '../solver/human/method.ts';
import { slidesOfStage } from '../solver/human/solve.ts';
import type { Solver } from '../solver/types.ts';
import { Adviser } from './adviser.ts';
import { lessonOf } from './lesson.ts';
import { type PlayState, type Round, startRound, stateOf } from './state.ts';

const ROUNDS_KEPT = 20;

/** Any solution that the round had is dropped with the turns that were ahead. */
function withSlidesAhead({ solution, ...round }: Round, ahead: readonly number[]): Round {
  const isHelped = solution && round.played > solution.from;
  return { ...round, ...(isHelped && { helped: true }), slides: round.slides.slice(0, round.played).concat(ahead) };
}

export class Session extends Observable<PlayState> {
  readonly adviser: Adviser;
  readonly random: Random;
  #listeners = 0;

  constructor(history: History<Round>, solver: Solver, random: Random) {
    super(stateOf(history));
    this.adviser = new Adviser(this, solver);
    this.random = random;
  }

  override subscribe(listener: (state: PlayState) => void): () => void {
    const unsubscribe = super.subscribe(listener);
    this.#listeners++;
    this.seekParInBackground();
    return () => {
      unsubscribe();
      if (--this.#listeners === 0) this.adviser.stop();
    };
  }

  /** Only while someone listens, since a search keeps a program from ending. */
  seekParInBackground(): void {
    if (this.#listeners > 0) this.adviser.seekPar();
  }

  get #round(): Round {
    return present(this.value.history);
  }

  #replaceRound(round: Round, tiles?: readonly number[]): void {
    const { history, par, thinking } = this.value;
    const entries = history.entries.with(history.index, round);
    this.value = { ...stateOf({ ...history, entries }, tiles), par, thinking };
  }

  /** Goes back or forward along the round's turns. */
  seek(turns: number): void {
    this.#replaceRound({ ...this.#round, played: this.#round.played + turns }, this.value.solution?.tiles);
  }

  /** Takes a turn. If it is the one that redo would take, the turns after it are kept. */
  slide(slide: number): void {
    const round = this.#round;
    if (round.slides[round.played] === slide && (this.value.solution || !round.solution)) this.seek(1);
    else this.#replaceRound({ ...withSlidesAhead(round, [slide]), played: round.played + 1 });
  }

  /** Makes a solution the round's next turns, to be stepped through. */
  follow(slides: readonly number[], optimal: boolean): void {
    const round = withSlidesAhead(this.#round, slides);
    this.#replaceRound({ ...round, solution: { from: round.played, optimal } });
  }

  /** Likewise for the stages of the human method. */
  beginLesson(stages: PlannedStage[]): void {
    const ahead = withSlidesAhead(this.#round, stages.flatMap(slidesOfStage));
    const round = { ...ahead, solution: { from: ahead.played, optimal: false, isLesson: true } };
    // This spares planning them again.
    lessonOf(round, stages);
    this.#replaceRound(round);
  }

  /** Puts the shortest known route in the place of the solution's moves that are still to be made. */
  #shortenSolution(): boolean {
    const { solution, position, metric } = this.value;
    const route = solution && this.adviser.knownRoute();
    if (!solution || !route || this.value.stages) return false;
    const round = this.#round;
    const from = round.played - solution.step;
    const tiles = solution.tiles.slice(0, solution.step).concat(tilesOfSlides(position, route.slides));
    const whole = this.adviser.routeFrom(afterSlides(round.start, round.slides.slice(0, from)));
    const slides = round.slides.slice(0, round.played).concat(route.slides);
    const length = countMoves(slides.slice(from), metric);
    const optimal =
      solution.step === 0 ? route.optimal : Boolean(whole?.optimal && countMoves(whole.slides, metric) === length);
    const isShorter = length < countMoves(round.slides.slice(from), metric);
    if (isShorter) {
      this.#replaceRound({ ...round, slides, solution: { from, optimal } }, tiles);
    } else if (optimal && !solution.optimal) {
      this.#replaceRound({ ...round, solution: { from, optimal } }, solution.tiles);
    }
    return isShorter;
  }

  /** Looks for a shorter rest of the solution, and says whether it found one. */
  async improve(signal?: AbortSignal): Promise<boolean> {
    if (!this.value.solution || this.value.solved || this.value.stages) return false;
    if (this.#shortenSolution()) return true;
    if (this.adviser.knownRoute()?.optimal) return false;
    await this.adviser.searchLonger(signal);
    return this.#shortenSolution();
  }

  begin(start: Position, goal: Goal): void {
    // The copy tells rounds apart even when they start alike.
    const round = startRound({ ...start }, goal);
    const { metric } = this.#round;
    this.value = stateOf(record(this.value.history, metric ? { ...round, metric } : round, ROUNDS_KEPT));
  }

  /** For every round, so that undo leaves it be. A solver's solution was for the other metric, and is dropped. */
  setMetric(metric: Metric): void {
    const { history } = this.value;
    if (metric === this.value.metric) return;
    const entries = history.entries.map((round) => ({
      ...(round.solution && !round.solution.isLesson ? withSlidesAhead(round, []) : round),
      metric,
    }));
    this.adviser.stop();
    this.value = stateOf({ ...history, entries });
  }

  undo(): boolean {
    const { history } = this.value;
    if (this.#round.played > 0) this.seek(-1);
    else if (canUndo(history)) this.value = stateOf(undo(history));
    else return false;
    return true;
  }

  redo(): boolean {
    const { history } = this.value;
    if (this.#round.played < this.#round.slides.length) this.seek(1);
    else if (canRedo(history)) this.value = stateOf(redo(history));
    else return false;
    return true;
  }
}
