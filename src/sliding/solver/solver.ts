import { InputError } from '../../core/errors.ts';
import { counted, quote } from '../../core/phrases.ts';
import { chooseSeed, createRandom } from '../../core/random.ts';
import type { TableStore } from '../../core/tables.ts';
import { formatMoves } from '../notation/moves.ts';
import { explainUnsolvable } from '../rules/check.ts';
import { formatGoal, goalPosition, isSolvable, randomPosition } from '../rules/goal.ts';
import { formatBoard, formatSize, type Position, validatePosition, validateSize } from '../rules/position.ts';
import { Budget } from './budget.ts';
import { createTableCache, type TableSource } from './pattern-database/table.ts';
import { createPlanner, MOST_CELLS_PROVEN } from './portfolio.ts';
import { Orientation } from './puzzle.ts';
import { createDistanceFinder } from './shuffle.ts';
import type { SolveOptions, SolveResult, Solver } from './types.ts';

/** How a solver keeps its tables. */
export interface SolverOptions {
  /** Keeps tables between runs. Without one they last as long as the solver. */
  store?: TableStore;
}

const SECONDS_TO_IMPROVE = 1;
const SECONDS_TO_SHUFFLE = 60;

export function solverWithTables(tableFor: TableSource): Solver {
  const plan = createPlanner(tableFor);
  const findAtDistance = createDistanceFinder(plan);
  return {
    async solve(position, options = {}) {
      validatePosition(position);
      const { optimal: needsProof, tables = 'small' } = options;
      if (tables !== 'small' && tables !== 'large') {
        throw new InputError(`${quote(String(tables))} is not a size of tables. Choose small or large.`);
      }
      const isPatient = needsProof || position.tiles.length <= MOST_CELLS_PROVEN;
      const budget = new Budget(options, isPatient ? Infinity : SECONDS_TO_IMPROVE);
      const goal = goalPosition(options.goal, position);
      if (!isSolvable(position, goal)) return { ...explainUnsolvable(position, goal), ms: budget.ms, ended: 'done' };

      const orientation = new Orientation(goal);
      const { best, lower, isProven: optimal } = await plan(orientation.puzzleOf(position), budget, options);
      const found = { lowerBound: lower, goal: formatGoal(options.goal ?? 'blank-last') };
      const effort = () => ({ nodes: budget.steps, ms: budget.ms, ended: optimal ? 'done' : budget.ended }) as const;
      if (!best || (needsProof && !optimal)) return { status: 'unknown', ...found, ...effort() };
      const tiles = orientation.labelsOf(best);
      const moves = formatMoves(position, tiles, options);
      return { status: 'solved', length: tiles.length, optimal, ...found, moves, tiles, ...effort() };
    },

    async shuffle(request, options = {}) {
      validateSize(request);
      const { distance } = request;
      const { seed = chooseSeed() } = options;
      const budget = new Budget(options, SECONDS_TO_SHUFFLE);
      const goal = goalPosition(request.goal, request);
      const random = createRandom(seed);
      const summary = () => ({ goal: formatGoal(goal), seed, ms: budget.ms, ended: budget.ended });
      const shuffled = (position: Position) =>
        ({ status: 'shuffled', board: formatBoard(position), position }) as const;
      if (distance === undefined) return { ...shuffled(randomPosition(goal, random)), ...summary() };
      if (!Number.isInteger(distance) || distance < 0) {
        throw new InputError(`The distance must be a whole number of moves, such as 30, not ${distance}.`);
      }

      const orientation = new Orientation(goal);
      const found = await findAtDistance(orientation.shape, distance, random, budget);
      if (!found) return { status: 'unknown', ...summary() };
      if (!('furthest' in found))
        return { ...shuffled(orientation.positionOf(found)), distance, ...summary(), ended: 'done' };
      const reason = `No ${formatSize(goal)} board is more than ${counted(found.furthest, 'move')} from this goal.`;
      return { status: 'impossible', reason, ...summary() };
    },
  };
}

/** A solver that keeps its tables from one board to the next. */
export const createSolver = ({ store }: SolverOptions = {}): Solver => solverWithTables(createTableCache({ store }));

/** Solves one board. Its tables are built anew for each call, so for several boards use `createSolver`. */
export const solve = (position: Position, options?: SolveOptions): Promise<SolveResult> =>
  createSolver().solve(position, options);
