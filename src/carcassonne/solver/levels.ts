/** The opponent's strengths, weakest first. */
export const LEVELS = ['beginner', 'easy', 'medium', 'hard', 'master'] as const;

/** One of `LEVELS`. */
export type Level = (typeof LEVELS)[number];
