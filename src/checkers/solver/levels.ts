// How hard the engine tries: its levels, and the limits of one search.
import { oneOf } from '../../core/arguments.ts';
import type { SolveOptions } from './types.ts';

export const MAX_DEPTH = 99;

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

const DEFAULT_SECONDS = 1;
const NODES_PER_SECOND = 4e6;

/** A search's options, with their defaults. */
export interface Plan {
  depth: number;
  seconds: number;
  handicap?: Handicap;
  /** Whether the result must owe nothing to earlier searches, or to which tables happen to be cached. */
  isRepeatable: boolean;
  /** A rough count, to size the transposition table. */
  expectedNodes: number;
}

export function planSearch({ depth, steps, seconds, level }: SolveOptions): Plan {
  const handicap = level && HANDICAPS[level];
  const plies = depth ?? handicap?.depth;
  if (plies === undefined && steps === undefined) {
    const limit = seconds ?? DEFAULT_SECONDS;
    return { depth: MAX_DEPTH, seconds: limit, isRepeatable: false, expectedNodes: limit * NODES_PER_SECOND };
  }
  const lastDepth = plies ?? MAX_DEPTH;
  return {
    depth: lastDepth,
    seconds: seconds ?? Infinity,
    handicap: handicap && { ...handicap, depth: lastDepth },
    isRepeatable: true,
    expectedNodes: Math.min(2 ** (8 + lastDepth / 2), steps ?? Infinity),
  };
}
