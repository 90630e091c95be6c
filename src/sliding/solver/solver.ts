import { chooseSeed, createRandom } from '../../core/random.ts';
import { drive, finish } from '../../core/search.ts';
import type { TableStore } from '../../core/tables.ts';
import { explainUnsolvable } from '../check.ts';
import { goalPosition, isSolvable, nameGoal } from '../goal.ts';
import { formatMoves } from '../moves.ts';
import { formatBoard, validatePosition, validateSize } from '../position.ts';
import { randomPosition } from '../random-position.ts';
import { afterSlides, slidesOfTiles } from '../slide.ts';
import { Bounds, deepen } from './deepening.ts';
import { createLineSearch } from './line-search.ts';
import { walkOutward } from './outward-walk.ts';
import { Orientation } from './puzzle.ts';
import { reduce } from './reduction.ts';
import type { Solver } from './types.ts';

export type { Solver } from './types.ts';

export interface SolverOptions {
  /** Keeps tables between runs. Without one they last as long as the solver. */
  store?: TableStore;
}

export function createSolver(_options: SolverOptions = {}): Solver {
  return {
    async solve(position, options = {}) {
      const began = performance.now();
      validatePosition(position);
      const goal = goalPosition(options.goal, position);
      if (!isSolvable(position, goal)) return { ...explainUnsolvable(position, goal), ms: 0, ended: 'done' };
      const orientation = new Orientation(goal);
      const puzzle = orientation.puzzleOf(position);
      const bounds = new Bounds();
      const limits = { seconds: 1, ...options };
      const { ended, steps } = await drive(deepen(createLineSearch(puzzle), bounds), limits);
      const tiles = orientation.labelsOf(bounds.best ?? finish(reduce(puzzle)));
      const { length } = tiles;
      const moves = formatMoves(position, tiles, options);
      const summary = { lowerBound: bounds.lower, goal: nameGoal(goal), nodes: steps, ended };
      const optimal = length === bounds.lower;
      return { status: 'solved', length, optimal, moves, tiles, ...summary, ms: performance.now() - began };
    },
    async shuffle(request, options = {}) {
      const began = performance.now();
      validateSize(request);
      const goal = goalPosition(request.goal, request);
      const { seed = chooseSeed() } = options;
      const random = createRandom(seed);
      const orientation = new Orientation(goal);
      const summary = (ended: 'done' | 'steps') => ({
        goal: nameGoal(goal),
        seed,
        ms: performance.now() - began,
        ended,
      });
      let position = randomPosition(goal, random);
      if (request.distance !== undefined) {
        const walk = finish(walkOutward(orientation.shape, request.distance, random));
        if (!walk) return { status: 'unknown', ...summary('steps') };
        position = afterSlides(goal, slidesOfTiles(goal, orientation.labelsOf(walk)));
      }
      return { status: 'shuffled', board: formatBoard(position), position, ...summary('done') };
    },
  };
}
