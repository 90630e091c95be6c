import { optionsOf, searchOptions, unlessMapIndex } from '../../core/arguments.ts';
import { counted, listed, quote, someOf } from '../../core/phrases.ts';
import { chooseSeed } from '../../core/random.ts';
import { drive, type Ending, type Search, type SearchOptions } from '../../core/search.ts';
import { faultsOf } from '../rules/check.ts';
import { createLayout, layoutArgument } from '../rules/create-layout.ts';
import { stockOf } from '../rules/fits.ts';
import { isOpen, type Layout, type Point, withStartTile } from '../rules/layout.ts';
import { LABEL } from '../rules/sides.ts';
import { type Impossibility, type SolveProgress, Xorshift } from './model/method.ts';
import { type Problem, toLayout, toProblem } from './model/problem.ts';
import { search } from './portfolio.ts';

/** A layout that the checker has passed, a proof that there is none, or neither because the search was ended. */
export type SolveResult = { readonly seed: number; readonly ended: Ending } & (
  | { readonly status: 'solved'; readonly layout: Layout }
  | { readonly status: 'impossible'; readonly reason: string; readonly cells: readonly Point[] }
  | { readonly status: 'unknown' }
);

/** The faults that the given tiles have already made, if any. */
export function impossibilityOf(layout: Layout): Impossibility | undefined {
  const cells = new Map<number, Point>();
  let [first, count] = ['', 0];
  for (const fault of faultsOf(layout)) {
    if (count++ === 0) first = fault.reason;
    for (const cell of fault.cells) cells.set(cell[1] * layout.width + cell[0], cell);
  }
  const more = count > 1 ? ` There ${count > 2 ? 'are' : 'is'} ${counted(count - 1, 'more fault')}.` : '';
  return count > 0 ? { reason: first + more, cells: [...cells.values()] } : undefined;
}

const MOST_LABELS_NAMED = 6;

/** Labels that no other tile can lie against are often two halves of a picture, whose author expects them to match. */
function hintOfMates({ set, rules }: Layout): string {
  if (set.pairs || set.sample) return '';
  const mates = new Map(set.mates?.flatMap(([one, other]) => [[one, other] as const, [other, one] as const]));
  const stocks = new Map<string, number>();
  for (const tile of set.tiles) {
    for (const label of new Set(tile.edges)) stocks.set(label, (stocks.get(label) ?? 0) + stockOf(tile, rules));
  }
  if ([...stocks.keys()].every((label) => Object.values<string>(LABEL).includes(label))) return '';
  const lonely = [...stocks].flatMap(([label, stock]) => {
    const mate = mates.get(label) ?? label;
    return stock > 0 && (stocks.get(mate) ?? 0) < (mate === label ? 2 : 1) ? quote(label) : [];
  });
  if (lonely.length === 0) return '';
  return ` No other tile has an edge that matches ${someOf(lonely, MOST_LABELS_NAMED, 'or')}. A label matches only itself, unless the set's "mates" pair it with another.`;
}

function hintOfSample({ set: { sample } }: Layout): string {
  if (!sample) return '';
  const cures = [
    sample.pattern > 2 && 'a smaller pattern (--pattern)',
    sample.wrap !== 'xy' && 'a sample that repeats both ways (--wrap-sample xy)',
    'a larger sample',
  ];
  return ` There would be more room with ${listed(
    cures.filter((cure) => cure !== false),
    'or',
  )}.`;
}

/** Whatever a search finds must pass the checker. */
export function checkedLayout(problem: Problem, board: Int32Array, seed: number): Layout {
  const solved = toLayout(problem, board);
  const [fault] = faultsOf(solved);
  if (fault) throw new Error(`With seed ${seed} the solver broke a rule. ${fault.reason}`);
  return solved;
}

function* fill(given: Layout, seed: number): Search<number, Layout | Impossibility> {
  const layout = withStartTile(given);
  const broken = impossibilityOf(layout);
  if (broken) return broken;

  const problem = toProblem(layout);
  const finding = yield* search(problem, new Xorshift(seed));
  if ('reason' in finding) return { ...finding, reason: finding.reason + hintOfMates(layout) + hintOfSample(layout) };
  return checkedLayout(problem, finding, seed);
}

/**
 * Fills a layout's `?` cells around its tiles, or proves that it can't be done. It has no time limit unless it is
 * given one. A seed gives one result on every machine, unless the clock or the signal ends the search.
 */
export async function solve(layout: Layout, options: SearchOptions<SolveProgress> = {}): Promise<SolveResult> {
  const checked = layout === undefined ? createLayout() : layoutArgument(layout);
  const {
    seed = chooseSeed(),
    onProgress: tell,
    ...limits
  } = optionsOf(unlessMapIndex(options), searchOptions<SolveProgress>());
  let cells: number | undefined;
  const onProgress = (unsettled: number) => {
    cells ??= checked.cells.flat().filter(isOpen).length;
    tell?.({ fraction: 1 - unsettled / cells, unsettled });
  };
  const { ended, value } = await drive(fill(checked, seed), {
    ...limits,
    onProgress: tell && onProgress,
  });
  if (!value) return { status: 'unknown', seed, ended };
  return 'reason' in value
    ? { status: 'impossible', ...value, seed, ended }
    : { status: 'solved', layout: value, seed, ended };
}
