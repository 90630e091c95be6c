import type { Search } from '../../core/search.ts';
import type { Dice } from './dice.ts';
import type { Finding, SolveProgress } from './outcome.ts';
import type { Problem } from './problem.ts';
import { swapSearch } from './swap-search.ts';

export function* search(problem: Problem, dice: Dice): Search<SolveProgress, Finding> {
  const method = swapSearch(problem, dice);
  for (;;) {
    const next = method.next();
    if (next.done) return next.value;
    const unsettled = next.value.progress ?? problem.empty.length;
    yield { steps: next.value.steps, progress: { unsettled, fraction: 1 - unsettled / problem.empty.length } };
  }
}
