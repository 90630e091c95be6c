// Two searches close in on the answer: a prover raises the lower bound, and an improver shortens the solution.
// When they meet, the prover is spared its last and longest pass.
import { type Search, takeTurns } from '../../core/search.ts';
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
  if (bounds.isProven) return;
  let total = 0;
  let told: { lowerBound: number; length: number | null } = { lowerBound: -1, length: null };
  const turns = takeTurns<never, void>([
    { search: prover, charge: ({ steps }) => (total + steps > headStart ? steps * improverShare() : 0) },
    { search: improver, charge: ({ steps }) => steps },
  ]);
  for (const { steps } of turns) {
    total += steps;
    const progress = { lowerBound: bounds.lower, length: bounds.best?.length ?? null };
    const isNews = progress.lowerBound !== told.lowerBound || progress.length !== told.length;
    told = progress;
    yield isNews ? { steps, progress } : { steps };
    if (bounds.isProven || total >= mostSteps) return;
  }
}
