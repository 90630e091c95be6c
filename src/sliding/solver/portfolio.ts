// Which searches a puzzle gets. IDA* raises the lower bound while the suboptimal searches shorten the best solution, in
// turns. When the two meet, that solution is optimal, and IDA* is spared its last and longest iteration. Turns go by
// counted steps, never by the clock or by what is cached, so a step limit gives one result on every machine.
import { finish, type Search, takeTurns } from '../../core/search.ts';
import type { Budget } from './budget.ts';
import { type BoundedSearch, Bounds, idaStar } from './ida-star.ts';
import { MOST_CELLS, sizeWorthHaving } from './pattern-database/partitions.ts';
import { createPlainSearch } from './plain-search.ts';
import type { Puzzle } from './puzzle.ts';
import { reduce } from './suboptimal/reduction.ts';
import { createTableSearch, type Share } from './table-search.ts';
import type { TableSource } from './tables.ts';
import type { SolveOptions, SolveProgress, TableSize } from './types.ts';

/** How the steps are shared between IDA*, which proves, and the suboptimal searches, which improve. */
interface Schedule {
  /** Steps that the prover has to itself. */
  headStart: number;
  /** How many steps the improver then gets for each of the prover's. */
  improverShare(): number;
  /** Both are given up after this many steps. */
  mostSteps?: number;
}

/** Runs both in turns until the bounds meet. */
function* interleave(
  prover: Search<never>,
  improver: Search<never>,
  bounds: Bounds,
  schedule: Schedule,
): Search<SolveProgress> {
  const { headStart, improverShare, mostSteps = Infinity } = schedule;
  if (bounds.isSettled) return;
  let total = 0;
  let told: { lowerBound: number; length: number | null } = { lowerBound: -1, length: null };
  const turns = takeTurns<never, void>([
    { search: prover, charge: ({ steps }) => (total + steps > headStart ? steps * improverShare() : 0) },
    { search: improver, charge: ({ steps }) => steps },
  ]);
  for (const { steps } of turns) {
    total += steps;
    const progress = { lowerBound: bounds.lower, length: bounds.best ? bounds.length : null };
    const isNews = progress.lowerBound !== told.lowerBound || progress.length !== told.length;
    told = progress;
    yield isNews ? { steps, progress } : { steps };
    if (bounds.isSettled || total >= mostSteps) return;
  }
}

/** Boards of up to this many cells are always solved optimally, given time. */
export const MOST_CELLS_PROVEN = 16;

/** A board that looks nearly solved gets this many steps before any table is loaded for it. */
const STEPS_WITHOUT_TABLES = 20_000;
/** About a second: an optimal search that needs more is worth the large tables. */
const STEPS_ON_SMALL_TABLES = 40_000_000;

/** When a proof is needed. Most boards are done within the head start, and never pay for a beam search. */
const PROVING: Schedule = { headStart: 10_000_000, improverShare: () => 1 / 60 };

/** When the best in the time will do. IDA* gets few steps, unless two more iterations would close the gap. */
function improving(bounds: Bounds, { height }: Puzzle): Schedule {
  // In multi-tile moves, a step of IDA* takes longer the larger the board.
  const share = 24 * (bounds.isMulti ? Math.ceil(height / 10) : 1);
  return {
    headStart: 100_000,
    improverShare: () => (bounds.length - bounds.lower > (bounds.isMulti ? 2 : 4) ? share : 1 / 2),
  };
}

/** Boards of up to this many cells are proven too soon for the beam search to be worth loading. */
const MOST_CELLS_WITHOUT_BEAM = 9;

const loadImprover = async (puzzle: Puzzle, bounds: Bounds) =>
  (await import('./suboptimal/improve.ts')).Improver.load(puzzle, bounds);

/** What starts the suboptimal searches, from the best solution so far or else from a reduction. */
async function prepareImprover(puzzle: Puzzle, bounds: Bounds): Promise<() => Search<never>> {
  const improver = puzzle.tiles.length > MOST_CELLS_WITHOUT_BEAM ? await loadImprover(puzzle, bounds) : undefined;
  return function* () {
    const first = bounds.best ?? (yield* reduce(puzzle));
    bounds.offer(first);
    if (improver) yield* improver.improve(first);
  };
}

export type Planner = (
  puzzle: Puzzle,
  budget: Budget,
  options: Pick<SolveOptions, 'optimal' | 'tables' | 'metric' | 'all'>,
) => Promise<Bounds>;

export function createPlanner(tableFor: TableSource, share?: Share): Planner {
  return async (puzzle, budget, options) => {
    const { tables, metric = 'single' } = options;
    const optimal = options.optimal || options.all;
    const cells = puzzle.tiles.length;
    const bounds = new Bounds(puzzle, options);
    const plainSearch = createPlainSearch(puzzle, bounds.isMulti);
    const schedule = optimal || cells <= MOST_CELLS_PROVEN ? PROVING : improving(bounds, puzzle);
    const improve = await budget.waitFor(() => prepareImprover(puzzle, bounds));
    const run = async (search: BoundedSearch | undefined, mostSteps?: number) => {
      if (!search || !improve) return;
      await budget.run(interleave(idaStar(search, bounds), improve(), bounds, { ...schedule, mostSteps }));
    };
    const tableSearch = async (size: TableSize) => {
      const { width, height, blank } = puzzle;
      const name = { shape: { width, height, blank }, size: sizeWorthHaving(puzzle, size, metric), metric };
      const table = await budget.waitFor(() => tableFor(name, budget.options));
      return table && createTableSearch(table, puzzle, share);
    };
    bounds.lower = plainSearch.estimate;

    if (cells > MOST_CELLS[metric]) {
      bounds.offer(await budget.runPastDefault(reduce(puzzle)));
      await run(plainSearch);
      return bounds;
    }
    const looksNearlySolved = plainSearch.estimate <= (bounds.isMulti ? cells - 6 : Math.max(8, 2 * cells - 12));
    if (looksNearlySolved) await run(plainSearch, STEPS_WITHOUT_TABLES);
    const mayGrow = optimal && tables === undefined && cells > MOST_CELLS_PROVEN;
    if (mayGrow && !bounds.isSettled) await run(await tableSearch('small'), STEPS_ON_SMALL_TABLES);
    if (!bounds.isSettled) await run(await tableSearch(tables ?? (mayGrow ? 'large' : 'small')));
    if (!bounds.best) bounds.offer(finish(reduce(puzzle)));
    // A limit within the prover's head start would leave a solution of twice the shortest length.
    if (!optimal && !bounds.isSettled && schedule === PROVING) {
      finish((await loadImprover(puzzle, bounds)).improveOnce());
    }
    return bounds;
  };
}
