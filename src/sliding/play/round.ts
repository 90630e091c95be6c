// A round is one board being played. A game is a history of rounds, so that undo takes back a shuffle too.
import { InputError } from '../../core/errors.ts';
import type { History } from '../../core/history.ts';
import { goalPosition, isSolvable } from '../rules/goal.ts';
import { type Position, validatePosition } from '../rules/position.ts';
import { Tray } from '../rules/slide.ts';

/** One board and the turns taken on it. */
export interface Round {
  readonly start: Position;
  readonly goal: Position;
  /** Each turn, as the change in the blank's cell. */
  readonly slides: readonly number[];
  /** How many of them are made. The rest were undone, or are a solution still to be played. */
  readonly played: number;
}

export const SAVE_VERSION = 1;

export const startRound = (start: Position, goal: Position): Round => ({ start, goal, slides: [], played: 0 });

export const withSlidesAhead = (round: Round, ahead: readonly number[]): Round => ({
  ...round,
  slides: round.slides.slice(0, round.played).concat(ahead),
});

const isIndex = (value: number, most: number) => Number.isInteger(value) && value >= 0 && value <= most;
const copyOf = (position: Position) => new Tray(position).position;

function restoreRound(round: Round): Round {
  validatePosition(round?.start);
  validatePosition(round.goal);
  const { start, slides, played } = round;
  const goal = goalPosition(round.goal, start);
  const tray = new Tray(start);
  const isLegal = (slide: number) => Number.isInteger(slide) && tray.allows(slide) && tray.slide(slide);
  if (!Array.isArray(slides) || !isIndex(played, slides.length) || !slides.every(isLegal)) {
    throw new InputError('Its moves are not legal.');
  }
  if (!isSolvable(start, goal)) throw new InputError("Its board can't be solved.");
  return { start: copyOf(start), goal: copyOf(goal), slides: [...slides], played };
}

/** The rounds of a saved state, trusting nothing in it. */
export function restoreHistory(saved: unknown): History<Round> {
  const { version, history } = (saved ?? {}) as { version?: unknown; history?: History<Round> };
  if (typeof version === 'number' && version > SAVE_VERSION) {
    throw new InputError('The game was saved by a newer Boardwright. Update Boardwright to open it.');
  }
  try {
    const isWhole = Array.isArray(history?.entries) && isIndex(history.index, history.entries.length - 1);
    if (version !== SAVE_VERSION || !isWhole) throw new InputError('It holds no board.');
    return { entries: history.entries.map(restoreRound), index: history.index };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`The saved game is damaged, so start a new one. ${error.message}`);
  }
}
