// Points go to the score one feature at a time. The game is ahead, and this is how far the page has counted.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { PlayState, Scoring } from '../../carcassonne/index.ts';

export const MS_A_SCORING = 1500;
/** A longer step through the game is a jump, whose points are not counted out. */
const MOST_TURNS_A_STEP = 5;

export const isCalm = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** The game as it is, or as it was at an earlier turn. */
export type Moment = Pick<PlayState, 'position' | 'log' | 'end'>;

export interface Count {
  /** The feature whose points are on their way. */
  scoring?: Scoring;
  /** How many have been counted, and all of them, with the final count last. */
  done: number;
  all: readonly Scoring[];
  scores: number[];
  skip(): void;
}

/** `deal` is another value for each game. */
export function useCount({ position, log, end }: Moment, deal: unknown): Count {
  const all = useMemo(() => [...log.flatMap(({ scored }) => scored), ...(end?.scored ?? [])], [log, end]);
  const [, redraw] = useState({});
  const seen = useRef({ deal, turns: log.length, done: all.length }).current;
  const step = log.length - seen.turns;
  if (deal !== seen.deal || step < 0 || step > MOST_TURNS_A_STEP || isCalm()) seen.done = all.length;
  Object.assign(seen, { deal, turns: log.length, done: Math.min(seen.done, all.length) });
  const { done } = seen;
  const scoring = all.at(done);

  function countTo(count: number): void {
    seen.done = count;
    redraw({});
  }

  useEffect(() => {
    const timer = scoring && setTimeout(() => countTo(done + 1), MS_A_SCORING);
    return () => clearTimeout(timer);
  }, [done, scoring === undefined]);

  const scores = position.scores.map((_, seat) =>
    all.slice(0, done).reduce((sum, { owners, points }) => sum + (owners.includes(seat + 1) ? points : 0), 0),
  );
  return { scoring, done, all, scores, skip: () => countTo(all.length) };
}
