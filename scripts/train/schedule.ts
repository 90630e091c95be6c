/**
 * A round plays `batches` of `positions` each, looking `depth` plies ahead. Then it learns, at `rate`,
 * from `draws` random positions of the last `window` rounds.
 */
export interface Round {
  batches: number;
  positions: number;
  depth: number;
  window: number;
  draws: number;
  rate: number;
}

/** While positions are few, one network learns every stage. */
export const SHARED_ROUNDS = 6;

export const SCHEDULE: Round[] = [
  { batches: 1, positions: 50_000, depth: 1, window: 1, draws: 0.5e6, rate: 0.006 },
  { batches: 1, positions: 100_000, depth: 2, window: 1, draws: 0.6e6, rate: 0.006 },
  { batches: 1, positions: 200_000, depth: 2, window: 1, draws: 1e6, rate: 0.006 },
  { batches: 1, positions: 300_000, depth: 2, window: 1, draws: 1.5e6, rate: 0.006 },
  { batches: 1, positions: 500_000, depth: 2, window: 2, draws: 3e6, rate: 0.006 },
  { batches: 1, positions: 800_000, depth: 2, window: 2, draws: 5e6, rate: 0.006 },
  { batches: 3, positions: 500_000, depth: 2, window: 2, draws: 7e6, rate: 0.004 },
  { batches: 6, positions: 300_000, depth: 2, window: 3, draws: 9e6, rate: 0.004 },
  { batches: 6, positions: 300_000, depth: 3, window: 3, draws: 12e6, rate: 0.004 },
  { batches: 6, positions: 400_000, depth: 3, window: 3, draws: 14e6, rate: 0.004 },
  { batches: 6, positions: 400_000, depth: 3, window: 3, draws: 16e6, rate: 0.004 },
  { batches: 6, positions: 400_000, depth: 3, window: 4, draws: 16e6, rate: 0.006 },
  { batches: 6, positions: 400_000, depth: 3, window: 5, draws: 20e6, rate: 0.006 },
  { batches: 8, positions: 400_000, depth: 3, window: 5, draws: 24e6, rate: 0.006 },
  { batches: 8, positions: 400_000, depth: 3, window: 6, draws: 50e6, rate: 0.005 },
];
