import { oneOf } from '../../core/arguments.ts';

/** The engine's strengths, weakest first. */
export const LEVELS = ['beginner', 'easy', 'medium', 'hard', 'expert', 'master'] as const;

/** One of `LEVELS`. */
export type Level = (typeof LEVELS)[number];

export const LEVEL = oneOf(LEVELS);

/** How a level falls short of full strength. */
export interface Handicap {
  /** The plies that it looks ahead, before following captures. Depth 1 walks into two-for-one shots. */
  depth: number;
  /** The softmax temperature: how far it misjudges a move, in hundredths of a man. */
  temperature: number;
  /** The chance that it moves without asking what can be taken in reply. */
  oversight: number;
}

export const HANDICAPS: Record<Level, Handicap | undefined> = {
  beginner: { depth: 1, temperature: 30, oversight: 0.25 },
  easy: { depth: 2, temperature: 18, oversight: 0.05 },
  medium: { depth: 3, temperature: 10, oversight: 0 },
  hard: { depth: 5, temperature: 5, oversight: 0 },
  expert: { depth: 8, temperature: 2, oversight: 0 },
  master: undefined,
};
