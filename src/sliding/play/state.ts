import { canRedo, canUndo, type History, present } from '../../core/history.ts';
import { isSamePosition, type Position } from '../rules/position.ts';
import { afterSlides, slideLength } from '../rules/slide.ts';
import { type Round, SAVE_VERSION } from './round.ts';

/** A game of sliding tiles, as plain data. `version` and `history` are enough to restore it. */
export interface PlayState {
  readonly version: number;
  readonly history: History<Round>;
  readonly position: Position;
  /** The board as this round began. */
  readonly start: Position;
  readonly goal: Position;
  /** Moves since the start, counting each tile. */
  readonly moves: number;
  readonly solved: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The shortest solution known from the start, once it has been found. */
  readonly par: { length: number; optimal: boolean } | null;
  /** The tile that a hint named. */
  readonly hint: number | null;
  /** A solution that is being stepped through: `step` of its tiles have moved. */
  readonly solution: { tiles: readonly number[]; step: number; optimal: boolean } | null;
  /** What a line is waiting for. */
  readonly thinking: { label: string; fraction: number | null } | null;
}

/** The state of a history, with no advice yet. */
export function stateOf(history: History<Round>): PlayState {
  const { start, goal, slides, played } = present(history);
  const made = slides.slice(0, played);
  const position = afterSlides(start, made);
  return {
    version: SAVE_VERSION,
    history,
    position,
    start,
    goal,
    moves: made.reduce((sum, slide) => sum + slideLength(start.width, slide), 0),
    solved: isSamePosition(position, goal),
    canUndo: played > 0 || canUndo(history),
    canRedo: played < slides.length || canRedo(history),
    par: null,
    hint: null,
    solution: null,
    thinking: null,
  };
}
