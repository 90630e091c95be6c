/** The engine's strengths, weakest first. */
export const LEVELS = ['beginner', 'easy', 'medium', 'hard', 'expert', 'master'] as const;

/** One of `LEVELS`. */
export type Level = (typeof LEVELS)[number];

/** How a level falls short of full strength. */
export interface Handicap {
  /** The plies that it looks ahead, before following captures. Depth 1 walks into two-for-one shots. */
  depth: number;
  /** How far it misjudges a move, in hundredths of a man. */
  doubt: number;
  /** The chance that it moves without asking what can be taken in reply. */
  oversight: number;
}

export const HANDICAPS: Record<Level, Handicap | undefined> = {
  beginner: { depth: 1, doubt: 30, oversight: 0.25 },
  easy: { depth: 2, doubt: 18, oversight: 0.05 },
  medium: { depth: 3, doubt: 10, oversight: 0 },
  hard: { depth: 5, doubt: 5, oversight: 0 },
  expert: { depth: 8, doubt: 2, oversight: 0 },
  master: undefined,
};
