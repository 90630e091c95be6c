// What several sliding commands say alike.
import { listed, withCommas } from '../../core/phrases.ts';
import type { SolveProgress, Stage, Unsolvable } from '../../sliding/index.ts';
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

/** Adds which `--goal` to try, if any. */
export function withGoalAdvice<Result extends Unsolvable>(result: Result): Result {
  const options = result.reachableGoals.map((name) => `--goal ${name}`);
  if (options.length === 0) return result;
  return { ...result, reason: `${result.reason} It can be solved with ${listed(options, 'or')}.` };
}

/** A paragraph for each stage: its sentence, then its steps with their moves. */
export function describeStages(stages: readonly Stage[]): string {
  const paragraphs = stages.map(({ name, explanation, steps }) => [
    `\n${name}. ${explanation}`,
    ...steps.map(({ instruction, moves }) => `  ${instruction}  ${moves}`),
  ]);
  return paragraphs.flat().join('\n');
}

export const describeUnsolvable = ({ goal, reason }: Unsolvable): string =>
  `Unsolvable for the goal ${goal}. ${reason}`;
