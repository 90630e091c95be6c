import { callback, LIMIT, optionsOf, SIGNAL, searchOptions, whole, withMethods } from '../../core/arguments.ts';
import { createQueue, createStoppableQueue } from '../../core/queue.ts';
import { chooseSeed, createRandom } from '../../core/random.ts';
import { drive } from '../../core/search.ts';
import { loadTable, readTable, type TableProgress, type TableStore } from '../../core/tables.ts';
import { gameArgument, pdnArgument } from '../arguments.ts';
import type { PdnGame } from '../notation/pdn/tree.ts';
import type { Game } from '../rules/game.ts';
import { annotateWith } from './annotate.ts';
import { ENDGAME_TABLE } from './endgame/build.ts';
import { HANDICAPS, type Handicap, LEVEL } from './levels.ts';
import { AlphaBeta } from './search/alpha-beta.ts';
import { MAX_DEPTH, RootSearch } from './search/root-search.ts';
import type {
  AnnotateOptions,
  AnnotateProgress,
  AnnotateResult,
  PrepareOptions,
  Problem,
  SolveOptions,
  SolveProgress,
  SolveResult,
  Solver,
  SolverOptions,
} from './types.ts';

/** An opponent that has one move looks only far enough to give a score. */
const FORCED_DEPTH = 8;

const STORE = withMethods<TableStore>('a store of tables, such as createDiskStore makes', 'get', 'set');
const DEPTH = whole(1, MAX_DEPTH);
const SOLVE_OPTIONS = { ...searchOptions<SolveProgress>(), depth: DEPTH, level: LEVEL };
const ANNOTATE_OPTIONS = {
  seconds: LIMIT,
  depth: DEPTH,
  signal: SIGNAL,
  onProgress: callback<(progress: AnnotateProgress) => void>(),
};
const PREPARE_OPTIONS = { signal: SIGNAL, onProgress: callback<(progress: TableProgress) => void>() };

/** The weights are read on first use: a game between two people never needs them. */
async function createSearch(): Promise<AlphaBeta> {
  const { createStandardEvaluator } = await import('./evaluation/standard.ts');
  return new AlphaBeta(createStandardEvaluator());
}

/** Searches that take turns on one set of tables. */
interface Lane {
  search?: AlphaBeta;
}

/** Makes an engine for English checkers. */
export function createSolver(options?: SolverOptions): Solver {
  const { store } = optionsOf(options, { store: STORE });
  const [searchInTurn, loadInTurn] = [createStoppableQueue(), createStoppableQueue()];
  const stoppedInTurn = createQueue();
  // A search that is stopped while it waits still owes a move, and must not disturb the running one to find it.
  const [mainLane, stoppedLane]: Lane[] = [{}, {}];
  let endgames: Uint8Array | undefined;

  async function prepare({ signal, onProgress }: PrepareOptions = {}): Promise<boolean> {
    async function load(): Promise<void> {
      endgames ??= await loadTable(ENDGAME_TABLE, { store, signal, onProgress });
    }
    await loadInTurn(load, signal, () => undefined);
    return endgames !== undefined;
  }

  /** The endgame tables, if this search is to use them. */
  async function tablesFor({ isInTables }: RootSearch, plan: Plan, options: SolveOptions) {
    if (isInTables && !options.level) await prepare(options);
    else if (plan.isRepeatable) return undefined;
    else if (!endgames) endgames = (await readTable(ENDGAME_TABLE, { store })) ?? endgames;
    return endgames;
  }

  async function answer(lane: Lane, rootSearch: RootSearch, plan: Plan, options: SolveOptions): Promise<SolveResult> {
    const tables = await tablesFor(rootSearch, plan, options);
    if (tables && rootSearch.isInTables && rootSearch.lookUp(tables))
      return { ...rootSearch.analysis(), ended: 'done' };
    lane.search ??= await createSearch();
    const { search } = lane;
    // Where the draw rules overrule the tables, the search has to do without them.
    search.endgames = rootSearch.isInTables ? undefined : tables;
    search.table.fit(lane === stoppedLane ? 1 : plan.expectedNodes);
    if (plan.isRepeatable || rootSearch.mayRepeat) search.clear();
    const limits = { ...options, seconds: plan.seconds };
    if (plan.handicap) {
      const seed = options.seed ?? chooseSeed();
      const { ended } = await drive(rootSearch.play(search, plan.handicap, createRandom(seed)), limits);
      return { ...rootSearch.analysis(), ended, seed };
    }
    const depth = options.level && rootSearch.isForced ? Math.min(plan.depth, FORCED_DEPTH) : plan.depth;
    const { ended } = await drive(rootSearch.search(search, depth), limits);
    return { ...rootSearch.analysis(), ended };
  }

  async function solve(game: Game, options: SolveOptions): Promise<SolveResult> {
    const plan = planSearch(options);
    const rootSearch = new RootSearch(game);
    if (rootSearch.isOver) return { ...rootSearch.analysis(), ended: 'done' };
    const answerIn = (lane: Lane) => () => answer(lane, rootSearch, plan, options);
    return searchInTurn(answerIn(mainLane), options.signal, () => stoppedInTurn(answerIn(stoppedLane)));
  }

  return {
    solve: async (problem, given) => solve(gameArgument(problem, 'problem').game, optionsOf(given, SOLVE_OPTIONS)),
    prepare: async (given) => prepare(optionsOf(given, PREPARE_OPTIONS)),
    annotate: async (game, given) => annotateWith(solve, pdnArgument(game), optionsOf(given, ANNOTATE_OPTIONS)),
  };
}

/** The best move of a position of English checkers. For many positions, one `createSolver` keeps its tables. */
export const solve = (problem: Problem, options?: SolveOptions): Promise<SolveResult> =>
  createSolver().solve(problem, options);

/** Marks the mistakes in a game of English checkers, and adds the better lines. */
export const annotate = (game: PdnGame, options?: AnnotateOptions): Promise<AnnotateResult> =>
  createSolver().annotate(game, options);

const DEFAULT_SECONDS = 1;
const NODES_PER_SECOND = 2e6;

/** A search's options, with their defaults. */
export interface Plan {
  depth: number;
  seconds: number;
  handicap?: Handicap;
  /** Whether the result must owe nothing to earlier searches, or to which tables happen to be cached. */
  isRepeatable: boolean;
  /** A rough count, to size the transposition table. */
  expectedNodes: number;
}

export function planSearch({ depth, steps, seconds, level }: SolveOptions): Plan {
  const handicap = level && HANDICAPS[level];
  const plies = depth ?? handicap?.depth;
  if (plies === undefined && steps === undefined) {
    const limit = seconds ?? DEFAULT_SECONDS;
    return { depth: MAX_DEPTH, seconds: limit, isRepeatable: false, expectedNodes: limit * NODES_PER_SECOND };
  }
  const lastDepth = plies ?? MAX_DEPTH;
  return {
    depth: lastDepth,
    seconds: seconds ?? Infinity,
    handicap: handicap && { ...handicap, depth: lastDepth },
    isRepeatable: true,
    expectedNodes: Math.min(2 ** (8 + lastDepth / 2), steps ?? Infinity),
  };
}
