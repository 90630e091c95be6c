// Holds a game's state, and makes the changes that commands ask for. It reads no text.
import { canRedo, canUndo, type History, present, record, redo, undo } from '../../core/history.ts';
import { Observable } from '../../core/observable.ts';
import type { Random } from '../../core/random.ts';
import type { Goal } from '../rules/goal.ts';
import type { Position } from '../rules/position.ts';
import { slidesOfTiles } from '../rules/slide.ts';
import type { Solver } from '../solver/types.ts';
import { Adviser } from './adviser.ts';
import { type PlayState, type Round, startRound, stateOf } from './state.ts';

const ROUNDS_KEPT = 20;

const withSlidesAhead = (round: Round, ahead: readonly number[]): Round => ({
  ...round,
  slides: round.slides.slice(0, round.played).concat(ahead),
});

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
    if (this.#listeners > 0) void this.adviser.seekPar();
  }

  get #round(): Round {
    return present(this.value.history);
  }

  #replaceRound(round: Round, solution: PlayState['solution']): void {
    const { history, par } = this.value;
    const entries = history.entries.with(history.index, round);
    this.value = { ...stateOf({ ...history, entries }), par, solution };
  }

  /** Goes back or forward along the round's turns. */
  seek(turns: number): void {
    const { solution } = this.value;
    const stepped = solution && { ...solution, step: solution.step + turns };
    const round = { ...this.#round, played: this.#round.played + turns };
    this.#replaceRound(round, stepped && stepped.step >= 0 ? stepped : null);
  }

  /** Takes a turn. If it is the one that redo would take, the turns after it are kept. */
  slide(slide: number): void {
    const round = this.#round;
    if (round.slides[round.played] === slide) this.seek(1);
    else this.#replaceRound({ ...withSlidesAhead(round, [slide]), played: round.played + 1 }, null);
  }

  /** Makes a solution the round's next turns, to be stepped through. */
  follow(tiles: readonly number[], optimal: boolean): void {
    const round = withSlidesAhead(this.#round, slidesOfTiles(this.value.position, tiles));
    this.#replaceRound(round, { tiles, step: 0, optimal });
  }

  begin(start: Position, goal: Goal): void {
    // The copy tells rounds apart even when they start alike.
    this.value = stateOf(record(this.value.history, startRound({ ...start }, goal), ROUNDS_KEPT));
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
