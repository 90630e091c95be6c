// The library's calls that count a problem's layouts, list them, and tell whether one is the only one.
import * as v from 'valibot';
import { argument, callback, optionsOf, searchOptions, unlessMapIndex } from '../../../core/arguments.ts';
import { drive, type Ending, type Search, type SearchOptions } from '../../../core/search.ts';
import { FLAG, NUMBER } from '../../arguments.ts';
import { layoutArgument } from '../../rules/create-layout.ts';
import { type Layout, type Point, withStartTile } from '../../rules/layout.ts';
import { type Impossibility, Xorshift } from '../model/method.ts';
import { toProblem } from '../model/problem.ts';
import { checkedLayout, impossibilityOf } from '../solver.ts';
import { Census } from './census.ts';

/** How far a count has come. */
export interface CountProgress {
  /** How many layouts there are at least. */
  readonly count: number;
}

/** How to count or list layouts. The `seed`, by default 1, changes only the order in which they are found. */
export interface CountOptions extends SearchOptions<CountProgress> {
  /** Whether layouts that are the same when the whole board is turned or mirrored count as one. */
  distinct?: boolean;
  /** Stops when it has this many. */
  limit?: number;
}

/** How many layouts there are. */
export interface CountResult {
  readonly status: 'counted';
  readonly count: number;
  /** False if the search was ended, by `limit` or as `ended` says. There are then at least `count`. */
  readonly exact: boolean;
  /** All the digits of a count that is too large for a number to hold exactly. */
  readonly digits?: string;
  readonly ended: Ending;
  /** Why there is none, if that is so. */
  readonly impossible?: Impossibility;
}

const countOptions = () => ({
  ...searchOptions<CountProgress>(),
  distinct: FLAG,
  limit: v.pipe(
    NUMBER,
    v.check((limit) => limit >= 1 && Math.floor(limit) === limit, 'a whole number from 1 up'),
  ),
});

const asNumber = (count: number | bigint): number => Math.min(Number(count), Number.MAX_VALUE);

const CHECKPOINTS_BETWEEN_REPORTS = 16;

async function survey(
  given: Layout,
  options: CountOptions,
  onLayout?: (layout: Layout) => unknown,
): Promise<CountResult> {
  const { seed = 1, distinct = false, limit = Infinity, seconds = Infinity, signal, onProgress } = options;
  const layout = withStartTile(given);
  const broken = impossibilityOf(layout);
  if (broken) return { status: 'counted', count: 0, exact: true, ended: 'done', impossible: broken };

  const problem = toProblem(layout);
  const census = new Census(problem, new Xorshift(seed), distinct);
  const search = census.run(onLayout !== undefined);
  let steps = 0;
  let checkpoints = 0;
  /** Runs to the next layout that is to be told. Its first yield gives the driver a look at the clock. */
  function* untilNext(): Search<CountProgress, { board: Int32Array } | { exact: boolean; impossible?: Impossibility }> {
    while (limit === Infinity || census.count < limit) {
      const isDue = onProgress && checkpoints++ % CHECKPOINTS_BETWEEN_REPORTS === 0;
      if (steps > 0) yield { steps, progress: isDue ? { count: asNumber(census.count) } : undefined };
      const next = search.next();
      if (next.done) return { exact: true, impossible: next.value };
      steps = next.value.steps + 1;
      if (onLayout && next.value.progress) return { board: next.value.progress };
    }
    return { exact: false };
  }

  const deadline = performance.now() + seconds * 1000;
  for (let stepsLeft = options.steps ?? Infinity; ; ) {
    const limits = {
      seconds: Math.max(0, (deadline - performance.now()) / 1000),
      steps: stepsLeft,
      signal,
      onProgress,
    };
    const { ended, value = { exact: false }, steps: spent } = await drive(untilNext(), limits);
    stepsLeft -= spent;
    if ('board' in value) {
      await onLayout?.(checkedLayout(problem, value.board, seed));
      continue;
    }
    const isPastLimit = census.count > limit;
    const count = isPastLimit ? limit : census.count;
    return {
      status: 'counted',
      count: asNumber(count),
      exact: value.exact && !isPastLimit,
      ...(typeof count === 'bigint' && { digits: String(count) }),
      ended,
      ...(value.impossible && { impossible: value.impossible }),
    };
  }
}

/**
 * Counts the ways to fill a layout. Two differ if some cell has another type, or a rotation with other edges or joins.
 * It has no time limit unless it is given one.
 */
export async function countLayouts(layout: Layout, options: CountOptions = {}): Promise<CountResult> {
  return survey(layoutArgument(layout), optionsOf(unlessMapIndex(options), countOptions()));
}

/** Gives `onLayout` each way to fill a layout as it is found, and waits if that returns a promise. */
export async function listLayouts(
  layout: Layout,
  onLayout: (layout: Layout) => unknown,
  options: CountOptions = {},
): Promise<CountResult> {
  const listener = argument('onLayout', callback<typeof onLayout>(), onLayout);
  return survey(layoutArgument(layout), optionsOf(options, countOptions()), listener);
}

/** Whether a puzzle has one solution, several or none. If that is unknown, `layout` is the one that was found, if any. */
export type Uniqueness = { readonly ended: Ending } & (
  | { readonly status: 'unique'; readonly layout: Layout }
  | { readonly status: 'several'; readonly layout: Layout; readonly other: Layout }
  | { readonly status: 'impossible'; readonly reason: string; readonly cells: readonly Point[] }
  | { readonly status: 'unknown'; readonly layout?: Layout }
);

/** Tells whether a puzzle's solution is the only one, and shows a second if it is not. */
export async function checkUnique(layout: Layout, options: Omit<CountOptions, 'limit'> = {}): Promise<Uniqueness> {
  const found: Layout[] = [];
  const limits = { ...optionsOf(unlessMapIndex(options), countOptions()), limit: 2 };
  const { exact, ended, impossible } = await survey(layoutArgument(layout), limits, (each) => found.push(each));
  if (impossible) return { status: 'impossible', ...impossible, ended };
  if (found.length > 1) return { status: 'several', layout: found[0], other: found[1], ended };
  return { status: exact ? 'unique' : 'unknown', layout: found[0], ended };
}
