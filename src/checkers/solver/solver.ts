import * as v from 'valibot';
import { callback, LIMIT, optionsOf, SIGNAL, searchOptions, whole, withMethods } from '../../core/arguments.ts';
import { createQueue, createStoppableQueue } from '../../core/queue.ts';
import type { TableProgress, TableStore } from '../../core/tables.ts';
import { gameArgument, pdnArgument, positionArgument, VARIANT } from '../arguments.ts';
import type { PdnGame } from '../notation/pdn/tree.ts';
import type { Game } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import type { Variant } from '../rules/variants.ts';
import { annotateWith } from './annotate.ts';
import { chooseSlices } from './endgame/slices.ts';
import type { Engine } from './engine.ts';
import { LEVEL, MAX_DEPTH } from './levels.ts';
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

const STORE = withMethods<TableStore>('a store of tables, such as createDiskStore makes', 'get', 'set');
const DEPTH = whole(1, MAX_DEPTH);
const LINES = v.union([whole(1), v.literal('all')], 'a whole number from 1 up, or "all"');
const SOLVE_OPTIONS = { ...searchOptions<SolveProgress>(), depth: DEPTH, level: LEVEL, lines: LINES };
const ANNOTATE_OPTIONS = {
  seconds: LIMIT,
  depth: DEPTH,
  signal: SIGNAL,
  onProgress: callback<(progress: AnnotateProgress) => void>(),
};
const PREPARE_OPTIONS = {
  variant: VARIANT,
  pieces: whole(2),
  position: v.pipe(
    v.unknown(),
    v.transform((given): Position => positionArgument(given)),
  ),
  signal: SIGNAL,
  onProgress: callback<(progress: TableProgress) => void>(),
};

/** Gives each variant's engine, made when it is first used: a game between two people never needs one. */
function createEngines(store: TableStore | undefined): (variant: Variant) => Promise<Engine> {
  const engines: Partial<Record<Variant, Engine>> = {};
  return async (variant) => {
    const { Engine } = await import('./engine.ts');
    engines[variant] ??= new Engine({ variant }, store);
    return engines[variant];
  };
}

/** Makes an engine for every variant. */
export function createSolver(options?: SolverOptions): Solver {
  const { store } = optionsOf(options, { store: STORE });
  const searchInTurn = createStoppableQueue();
  const stoppedInTurn = createQueue();
  const engineOf = createEngines(store);
  // A search that is stopped while it waits still owes a move, and must not disturb the running one to find it.
  const spareEngineOf = createEngines(undefined);

  function solve(game: Game, given: SolveOptions): Promise<SolveResult> {
    const solveWith = (choose: typeof engineOf) => async () => (await choose(game.start.variant)).solve(game, given);
    return searchInTurn(solveWith(engineOf), given.signal, () => stoppedInTurn(solveWith(spareEngineOf)));
  }

  async function prepare(given: PrepareOptions): Promise<boolean> {
    const slices = chooseSlices(given);
    return slices.length === 0 || (await engineOf(slices[0].variant)).tables.prepare(slices, given);
  }

  return {
    solve: async (problem, given) => solve(gameArgument(problem, 'problem').game, optionsOf(given, SOLVE_OPTIONS)),
    prepare: async (given) => prepare(optionsOf(given, PREPARE_OPTIONS)),
    annotate: async (game, given) => annotateWith(solve, pdnArgument(game), optionsOf(given, ANNOTATE_OPTIONS)),
  };
}

/** The best move of a position. For many positions, one `createSolver` keeps its tables. */
export const solve = (problem: Problem, options?: SolveOptions): Promise<SolveResult> =>
  createSolver().solve(problem, options);

/** Marks the mistakes in a game, and adds the better lines. */
export const annotate = (game: PdnGame, options?: AnnotateOptions): Promise<AnnotateResult> =>
  createSolver().annotate(game, options);
