// How long each variant trains, and how that is cut into rounds.
import type { Variant } from '../../src/checkers/rules/variants.ts';

export interface Course {
  /** How many positions of self-play, in millions. */
  millions: number;
  /** The variant whose shipped weights it starts from. Without one it starts from random numbers. */
  from?: Variant;
}

/** Portuguese has Spanish's moves, and so its weights. */
export const COURSES: Partial<Record<Variant, Course>> = {
  english: { millions: 54 },
  international: { millions: 40 },
  russian: { millions: 14 },
  italian: { millions: 4, from: 'english' },
  brazilian: { millions: 4, from: 'russian' },
  pool: { millions: 2, from: 'russian' },
  spanish: { millions: 2 },
  czech: { millions: 1, from: 'spanish' },
  frisian: { millions: 1.5 },
  frysk: { millions: 0.6, from: 'frisian' },
  antidraughts: { millions: 1.5 },
  breakthrough: { millions: 1.5, from: 'international' },
  turkish: { millions: 1.5 },
};

/**
 * A round plays so many positions, searching about `nodes` nodes in each. Then it learns, at `rate`, from `draws`
 * random positions of the last `window` rounds.
 */
export interface Round {
  positions: number;
  nodes: number;
  window: number;
  draws: number;
  rate: number;
  /** While positions are few, one network learns every stage. */
  isShared: boolean;
}

const LARGEST_ROUND = 2e6;
const SHARED_POSITIONS = 2.5e6;

/** Rounds grow, and search more, as the network's play gets worth learning from. */
export function roundsOf({ millions, from }: Course): Round[] {
  const rounds: Round[] = [];
  for (let played = 0, positions = from ? 300_000 : 30_000; played < millions * 1e6; ) {
    played += positions;
    const isLast = played >= millions * 1e6;
    const window = from ? 3 : Math.min(1 + Math.floor(rounds.length / 3), 7);
    rounds.push({
      positions,
      nodes: Math.round(from ? 100 : Math.min(20 + Math.sqrt(played) / 35, 160)),
      window,
      draws: (isLast ? 3 + 2 * window : from ? 4 : 6) * positions,
      rate: from ? 0.0015 : 0.004,
      isShared: !from && played < SHARED_POSITIONS,
    });
    positions = Math.min(Math.round(1.5 * positions), LARGEST_ROUND);
  }
  return rounds;
}
