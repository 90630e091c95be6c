// Which searches a puzzle gets, and in what order. Nothing here depends on the clock or on what is cached.
import { finish, type Search } from '../../core/search.ts';
import type { Budget } from './budget.ts';
import { Bounds, type DepthSearch, deepen } from './deepening.ts';
import { createLineSearch } from './line-search.ts';
import { createPatternSearch } from './patterns/pattern-search.ts';
import { MOST_CELLS, sizeWorthHaving } from './patterns/splits.ts';
import type { PatternTable } from './patterns/table.ts';
import { Viewer } from './patterns/views.ts';
import type { Puzzle } from './puzzle.ts';
import { improve } from './quick/improve.ts';
import { reduce } from './quick/reduction.ts';
import { type Pace, race } from './race.ts';
import type { TableSource } from './shelf.ts';
import type { SolveOptions, TableSize } from './types.ts';

/** Boards of up to this many cells are always solved optimally, given time. */
export const MOST_CELLS_PROVEN = 16;

/** A board that looks nearly solved gets this many steps before any table is loaded for it. */
const STEPS_WITHOUT_TABLES = 20_000;
/** About two seconds: an optimal search that needs more is worth the large tables. */
const STEPS_ON_SMALL_TABLES = 40_000_000;

/** A beam pays for itself only on boards that take a while. */
const PROVING: Pace = { headStart: 3_000_000, improverShare: () => 1 / 12 };

/** A proof is worth more than a glance only when two more passes would finish it. */
const improving = (bounds: Bounds): Pace => ({
  headStart: 100_000,
  improverShare: () => ((bounds.best?.length ?? Infinity) - bounds.lower > 4 ? 24 : 1 / 2),
});

function* improveFromScratch(puzzle: Puzzle, bounds: Bounds): Search<never> {
  const first = bounds.best ?? (yield* reduce(puzzle));
  bounds.offer(first);
  yield* improve(puzzle, first, bounds);
}

export type Planner = (
  puzzle: Puzzle,
  budget: Budget,
  options: Pick<SolveOptions, 'optimal' | 'tables'>,
) => Promise<Bounds>;

export function createPlanner(tableFor: TableSource): Planner {
  const viewers = new WeakMap<PatternTable, Viewer>();

  async function patternSearch(puzzle: Puzzle, size: TableSize, budget: Budget): Promise<DepthSearch | undefined> {
    const { width, height, blank } = puzzle;
    const table = await budget.waitFor(() =>
      tableFor({ width, height, blank }, sizeWorthHaving(puzzle, size), budget.options),
    );
    if (!table) return undefined;
    const viewer = viewers.get(table) ?? new Viewer(table);
    viewers.set(table, viewer);
    return createPatternSearch(viewer, puzzle);
  }

  return async (puzzle, budget, { optimal, tables }) => {
    const cells = puzzle.tiles.length;
    const bounds = new Bounds();
    const lineSearch = createLineSearch(puzzle);
    const pace = optimal || cells <= MOST_CELLS_PROVEN ? PROVING : improving(bounds);
    const run = async (search: DepthSearch | undefined, mostSteps?: number) => {
      if (!search) return;
      await budget.run(
        race(deepen(search, bounds), improveFromScratch(puzzle, bounds), bounds, { ...pace, mostSteps }),
      );
    };
    bounds.lower = lineSearch.estimate;

    if (cells > MOST_CELLS) {
      bounds.offer(await budget.runPastDefault(reduce(puzzle)));
      await run(lineSearch);
      return bounds;
    }
    const looksNearlySolved = lineSearch.estimate <= Math.max(8, 2 * cells - 12);
    if (looksNearlySolved) await run(lineSearch, STEPS_WITHOUT_TABLES);
    const mayGrow = optimal && tables === undefined && cells > MOST_CELLS_PROVEN;
    if (mayGrow && !bounds.isProven) await run(await patternSearch(puzzle, 'small', budget), STEPS_ON_SMALL_TABLES);
    if (!bounds.isProven) await run(await patternSearch(puzzle, tables ?? (mayGrow ? 'large' : 'small'), budget));
    if (!bounds.best) bounds.offer(finish(reduce(puzzle)));
    return bounds;
  };
}
