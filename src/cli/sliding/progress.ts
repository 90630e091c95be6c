import { withCommas } from '../../core/words.ts';
import type { SolveProgress } from '../../sliding/index.ts';
import type { Progress } from '../common/progress.ts';

/** Shows a table being built, or else how near the bounds have come to each other. */
export function showProgress(bar: Progress, progress: SolveProgress): void {
  if ('table' in progress) {
    bar.show(`Building ${progress.table}`, progress.fraction);
    return;
  }
  const { lowerBound, length } = progress;
  const found = length === null ? '' : `; found ${withCommas(length)}`;
  bar.show(`At least ${withCommas(lowerBound)} moves${found}`, length ? lowerBound / length : 0);
}
