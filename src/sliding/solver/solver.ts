import * as v from 'valibot';
import { oneOf, optionsOf, searchOptions, whole, withMethods } from '../../core/arguments.ts';
import { InputError, type Warning } from '../../core/errors.ts';
import { counted } from '../../core/phrases.ts';
import { chooseSeed, createRandom } from '../../core/random.ts';
import { isFields } from '../../core/stored.ts';
import type { TableStore } from '../../core/tables.ts';
import { FLAG, goalArgument, LATER, problemAndOptions, SIZE_OPTIONS, sizeArgument, sizeOption } from '../arguments.ts';
import { formatSlides } from '../notation/moves.ts';
import { explainUnsolvable } from '../rules/check.ts';
import { formatGoal, goalPosition, isLoose, isSolvable, randomPosition } from '../rules/goal.ts';
import { formatBoard, formatSize, type Position } from '../rules/position.ts';
import { METRICS, slidesOfTiles } from '../rules/slide.ts';
import { describeSlides } from './answer.ts';
import { Budget } from './budget.ts';
import { solveByHand } from './human/solve.ts';
import { solveLoose } from './loose/solve.ts';
import { createPlanner, MOST_CELLS_PROVEN } from './portfolio.ts';
import { Orientation } from './puzzle.ts';
import { createDistanceFinder } from './shuffle.ts';
import type { Share } from './table-search.ts';
import { createTableCache, type TableSource } from './tables.ts';
import type { SolveOptions, SolveProgress, SolveResult, Solver } from './types.ts';

/** How a solver keeps its tables. */
export interface SolverOptions {
  /** Keeps tables between runs. Without one they last as long as the solver. */
  store?: TableStore;
  /** Told of an unknown option. */
  onWarning?(warning: Warning): void;
}

const SECONDS_TO_IMPROVE = 1;
const SECONDS_TO_SHUFFLE = 60;

export const STORE = withMethods<TableStore>('a store, { get, set }', 'get', 'set');

const SOLVE_OPTIONS = {
  ...searchOptions<SolveProgress>(),
  // This search makes no random choice, so any seed will do.
  seed: v.any(),
  optimal: FLAG,
  metric: oneOf(METRICS),
  all: FLAG,
  tables: oneOf(['small', 'large']),
  method: oneOf(['search', 'human']),
  blankMoves: FLAG,
};
const SHUFFLE_OPTIONS = { ...SIZE_OPTIONS, goal: LATER, distance: whole(0), ...searchOptions<SolveProgress>() };

export const solveArguments = (position: unknown, options: unknown): { position: Position; options: SolveOptions } =>
  problemAndOptions(position, options, SOLVE_OPTIONS);

/** The request and the options are read as one, since it is easy to put a seed in the one or a goal in the other. */
function shuffleArguments(request: unknown, given: unknown) {
  const asked = isFields(request) ? request : sizeArgument(request, 'request');
  const { onWarning } = optionsOf(isFields(given) ? { onWarning: given.onWarning } : given, {});
  const options = { ...optionsOf({ onWarning, ...asked }, SHUFFLE_OPTIONS), ...optionsOf(given, SHUFFLE_OPTIONS) };
  const size = sizeOption(options) ?? sizeArgument(asked, 'request');
  return { ...options, goal: goalPosition(goalArgument(options.goal, size), size) };
}

/** Its `solve` trusts its arguments. */
export function solverWithTables(tableFor: TableSource, share?: Share): Solver {
  const plan = createPlanner(tableFor, share);
  const findAtDistance = createDistanceFinder(plan);
  const solver: Solver = {
    async solve(position, options = {}) {
      const needsProof = options.optimal || options.all;
      const isPatient = needsProof || position.tiles.length <= MOST_CELLS_PROVEN;
      const budget = new Budget(options, isPatient ? Infinity : SECONDS_TO_IMPROVE);
      const goal = goalPosition(options.goal, position);
      if (!isSolvable(position, goal)) return { ...explainUnsolvable(position, goal), ms: budget.ms, ended: 'done' };
      if (options.method === 'human') return solveByHand(position, goal, options);
      if (isLoose(goal)) return solveLoose(position, goal, options, solver.solve);

      const orientation = new Orientation(goal);
      const bounds = await plan(orientation.puzzleOf(position), budget, options);
      const { best, solutions, isProven: optimal, isSettled } = bounds;
      const found = { lowerBound: bounds.lower, goal: formatGoal(options.goal ?? 'blank-last') };
      const effort = () => ({ nodes: budget.steps, ms: budget.ms, ended: isSettled ? 'done' : budget.ended }) as const;
      if (!best || (needsProof && !isSettled)) return { status: 'unknown', ...found, ...effort() };
      const slidesOf = (names: Uint16Array) => slidesOfTiles(position, orientation.labelsOf(names));
      const { moves, tiles, ...lengths } = describeSlides(position, slidesOf(best), options);
      const listed = solutions && {
        solutions: solutions.map((names) => formatSlides(position.width, slidesOf(names), options)).sort(),
      };
      return { status: 'solved', ...lengths, optimal, ...found, moves, tiles, ...listed, ...effort() };
    },

    async shuffle(request, given) {
      const { goal, distance, seed = chooseSeed(), ...options } = shuffleArguments(request, given);
      const budget = new Budget(options, SECONDS_TO_SHUFFLE);
      const random = createRandom(seed);
      const summary = () => ({ goal: formatGoal(goal), seed, ms: budget.ms, ended: budget.ended });
      const shuffled = (position: Position) =>
        ({ status: 'shuffled', board: formatBoard(position), position }) as const;
      if (distance === undefined) return { ...shuffled(randomPosition(goal, random)), ...summary() };
      if (isLoose(goal)) throw new InputError('An exact distance needs a goal with no repeated tile and no ?.');

      const orientation = new Orientation(goal);
      const found = await findAtDistance(orientation.shape, distance, random, budget);
      if (!found) return { status: 'unknown', ...summary() };
      if (!('furthest' in found))
        return { ...shuffled(orientation.positionOf(found)), distance, ...summary(), ended: 'done' };
      const reason = `No ${formatSize(goal)} board is more than ${counted(found.furthest, 'move')} from this goal.`;
      return { status: 'impossible', reason, ...summary() };
    },
  };
  return solver;
}

function checkedSolver(tableFor: TableSource): Solver {
  const { solve, shuffle } = solverWithTables(tableFor);
  return {
    async solve(position, search) {
      const known = solveArguments(position, search);
      return solve(known.position, known.options);
    },
    shuffle,
  };
}

/** A solver that keeps its tables from one board to the next. */
export const createSolver = (options?: SolverOptions): Solver =>
  checkedSolver(createTableCache({ store: optionsOf(options, { store: STORE }).store }));

/** Such a table takes little memory, and far longer to make than to search. */
const MOST_CELLS_SHARED = 9;
let sharedTables: TableSource | undefined;

/** Solves one board. Beyond 9 cells its tables are built anew for each call, so for several boards use `createSolver`. */
export const solve = (position: Position, options?: SolveOptions): Promise<SolveResult> => {
  sharedTables ??= createTableCache({});
  const [shared, own] = [sharedTables, createTableCache({})];
  const tableFor: TableSource = (name, waiter) =>
    (name.shape.width * name.shape.height <= MOST_CELLS_SHARED ? shared : own)(name, waiter);
  return checkedSolver(tableFor).solve(position, options);
};
