// Holds a game's state, and makes every change to it. It reads no text and runs no search.
import { canRedo, canUndo, type History, present, record, redo, undo } from '../../core/history.ts';
import { Observable } from '../../core/observable.ts';
import type { Position } from '../rules/position.ts';
import { slidesOfTiles } from '../rules/slide.ts';
import { type Round, startRound, withSlidesAhead } from './round.ts';
import { type PlayState, stateOf } from './state.ts';

const ROUNDS_KEPT = 20;

export class Session extends Observable<PlayState> {
  constructor(history: History<Round>) {
    super(stateOf(history));
  }

  get #round(): Round {
    return present(this.value.history);
  }

  update(change: Partial<PlayState>): void {
    this.value = { ...this.value, ...change };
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

  /** Takes a turn. One that was lying ahead anyway keeps those after it. */
  slide(slide: number): void {
    const round = this.#round;
    if (round.slides[round.played] === slide) this.seek(1);
    else this.#replaceRound({ ...withSlidesAhead(round, [slide]), played: round.played + 1 }, null);
  }

  /** Lays a solution ahead, to be stepped through. */
  follow(tiles: readonly number[], optimal: boolean): void {
    const round = withSlidesAhead(this.#round, slidesOfTiles(this.value.position, tiles));
    this.#replaceRound(round, { tiles, step: 0, optimal });
  }

  begin(start: Position, goal: Position): void {
    // The copy tells rounds apart even when they start alike.
    this.value = stateOf(record(this.value.history, startRound({ ...start }, goal), ROUNDS_KEPT));
  }

  undo(): void {
    const { history } = this.value;
    if (this.#round.played > 0) this.seek(-1);
    else if (canUndo(history)) this.value = stateOf(undo(history));
  }

  redo(): void {
    const { history } = this.value;
    if (this.#round.played < this.#round.slides.length) this.seek(1);
    else if (canRedo(history)) this.value = stateOf(redo(history));
  }
}
