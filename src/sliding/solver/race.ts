// Two searches close in on the answer: a prover raises the lower bound, and an improver shortens the solution.
// When they meet, the prover is spared its last and longest pass. They take turns by steps, never by the clock.
import type { Search } from '../../core/search.ts';
import type { Bounds } from './deepening.ts';
import type { SolveProgress } from './types.ts';

export interface Pace {
  /** Steps that the prover has to itself. */
  headStart: number;
  /** How many steps the improver then gets for each of the prover's. */
  improverShare(): number;
  /** The race is left undecided after this many steps. */
  mostSteps?: number;
}

export function* race(
  prover: Search<never>,
  improver: Search<never>,
  bounds: Bounds,
  pace: Pace,
): Search<SolveProgress> {
  const { headStart, improverShare, mostSteps = Infinity } = pace;
  let owed = 0;
  let canImprove = true;
  let told: { lowerBound: number; length: number | null } = { lowerBound: -1, length: null };
  try {
    for (let total = 0; !bounds.isProven && total < mostSteps; ) {
      const improves: boolean = canImprove && owed > 0;
      const { done, value } = (improves ? improver : prover).next();
      const steps = value?.steps ?? 0;
      if (improves) canImprove = !done;
      total += steps;
      if (total > headStart) owed += improves ? -steps : steps * improverShare();
      const progress = { lowerBound: bounds.lower, length: bounds.best?.length ?? null };
      const isNews = progress.lowerBound !== told.lowerBound || progress.length !== told.length;
      told = progress;
      yield isNews ? { steps, progress } : { steps };
    }
  } finally {
    improver.return();
  }
}
