import { InputError } from '../../core/errors.ts';
import { listed, quote } from '../../core/phrases.ts';
import { createQueue, createStoppableQueue } from '../../core/queue.ts';
import { chooseSeed, createRandom } from '../../core/random.ts';
import { drive } from '../../core/search.ts';
import { loadTable, readTable } from '../../core/tables.ts';
import type { PdnGame } from '../notation/pdn/tree.ts';
import { annotateWith } from './annotate.ts';
import { ENDGAME_TABLE } from './endgame/build.ts';
import { HANDICAPS, type Handicap, LEVELS } from './levels.ts';
import { AlphaBeta } from './search/alpha-beta.ts';
import { MAX_DEPTH, RootSearch } from './search/root-search.ts';
import type {
  AnnotateOptions,
  AnnotateResult,
  PrepareOptions,
  Problem,
  SolveOptions,
  SolveResult,
  Solver,
  SolverOptions,
} from './types.ts';

/** An opponent that has one move looks only far enough to give a score. */
const FORCED_DEPTH = 8;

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
export function createSolver({ store }: SolverOptions = {}): Solver {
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

  async function solve(problem: Problem, options: SolveOptions = {}): Promise<SolveResult> {
    const plan = planSearch(options);
    const rootSearch = new RootSearch(problem);
    if (rootSearch.isOver) return { ...rootSearch.analysis(), ended: 'done' };
    const answerIn = (lane: Lane) => () => answer(lane, rootSearch, plan, options);
    return searchInTurn(answerIn(mainLane), options.signal, () => stoppedInTurn(answerIn(stoppedLane)));
  }

  return { solve, prepare, annotate: (game, options) => annotateWith(solve, game, options) };
}

/** The best move of a position of English checkers. For many positions, one `createSolver` keeps its tables. */
export const solve = (problem: Problem, options?: SolveOptions): Promise<SolveResult> =>
  createSolver().solve(problem, options);

/** Marks the mistakes in a game of English checkers, and adds the better lines. */
export const annotate = (game: PdnGame, options?: AnnotateOptions): Promise<AnnotateResult> =>
  createSolver().annotate(game, options);

const DEFAULT_SECONDS = 1;
const NODES_PER_SECOND = 2e6;

/** A search's options, checked and with their defaults. */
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
  if (depth !== undefined && !(Number.isInteger(depth) && depth >= 1 && depth <= MAX_DEPTH)) {
    throw new InputError(`The depth must be a whole number from 1 to ${MAX_DEPTH}, not ${depth}.`);
  }
  if (level !== undefined && !LEVELS.includes(level)) {
    throw new InputError(`${quote(String(level))} is not a level. Choose ${listed(LEVELS, 'or')}.`);
  }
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
