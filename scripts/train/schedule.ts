/**
 * A round plays `batches` of so many positions, looking `depth` plies ahead. Then it learns, at `rate`,
 * from `draws` random positions of the last `window` rounds.
 */
export interface Round {
  batches: number[];
  depth: number;
  window: number;
  draws: number;
  rate: number;
}

/** While positions are few, one network learns every stage. */
export const SHARED_ROUNDS = 6;

const times = (count: number, positions: number) => new Array<number>(count).fill(positions);

export const SCHEDULE: Round[] = [
  { batches: [50_000], depth: 1, window: 1, draws: 0.5e6, rate: 0.006 },
  { batches: [100_000], depth: 2, window: 1, draws: 0.6e6, rate: 0.006 },
  { batches: [200_000], depth: 2, window: 1, draws: 1e6, rate: 0.006 },
  { batches: [300_000], depth: 2, window: 1, draws: 1.5e6, rate: 0.006 },
  { batches: [500_000], depth: 2, window: 2, draws: 3e6, rate: 0.006 },
  { batches: [800_000], depth: 2, window: 2, draws: 5e6, rate: 0.006 },
  { batches: times(3, 500_000), depth: 2, window: 2, draws: 7e6, rate: 0.004 },
  { batches: [...times(3, 600_000), ...times(3, 300_000)], depth: 2, window: 3, draws: 9e6, rate: 0.004 },
  { batches: times(6, 300_000), depth: 3, window: 3, draws: 12e6, rate: 0.004 },
  { batches: times(6, 400_000), depth: 3, window: 3, draws: 14e6, rate: 0.004 },
  { batches: times(6, 400_000), depth: 3, window: 3, draws: 16e6, rate: 0.004 },
  { batches: times(6, 400_000), depth: 3, window: 4, draws: 16e6, rate: 0.006 },
  { batches: times(6, 400_000), depth: 3, window: 5, draws: 20e6, rate: 0.006 },
  { batches: times(8, 400_000), depth: 3, window: 5, draws: 24e6, rate: 0.006 },
  { batches: times(8, 400_000), depth: 3, window: 6, draws: 50e6, rate: 0.005 },
];
