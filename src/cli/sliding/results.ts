// What several sliding commands say alike.
import { counted, listed, withCommas } from '../../core/phrases.ts';
import {
  type CheckOptions,
  type CheckResult,
  check,
  type Metric,
  type Position,
  type SolveProgress,
  type Stage,
  type Unsolvable,
} from '../../sliding/index.ts';
import { MOVE_NAMES } from '../../sliding/rules/slide.ts';
import type { Progress } from '../common/progress.ts';

/** Shows a table being built, or else how near the bounds have come to each other. */
export function showProgress(bar: Progress, progress: SolveProgress, metric: Metric = 'single'): void {
  if ('table' in progress) {
    bar.show(`Building ${progress.table}`, progress.fraction);
    return;
  }
  const { lowerBound, length } = progress;
  const found = length === null ? '' : `; found ${withCommas(length)}`;
  bar.show(`At least ${counted(lowerBound, MOVE_NAMES[metric])}${found}`, length ? lowerBound / length : 0);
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

/** Adds which `--goal` to try, or that the letters seem to be meant the other way round. */
export function checkWithAdvice(position: Position, options: CheckOptions): CheckResult {
  const result = check(position, options);
  if (result.status === 'unsolvable') return withGoalAdvice(result);
  if (result.status !== 'illegal' && result.status !== 'unsolved') return result;
  const { status } = check(position, { ...options, blankMoves: !options.blankMoves });
  if (status === 'illegal' || status === result.status) return result;
  const advice = `${options.blankMoves ? 'Without' : 'With'} --blank-moves the moves ${status === 'solved' ? 'solve it' : 'are legal'}.`;
  return { ...result, reason: `${result.reason} ${advice}` };
}

export const describeUnsolvable = ({ goal, reason }: Unsolvable): string =>
  `Unsolvable for the goal ${goal}. ${reason}`;
