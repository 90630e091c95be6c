// The page's engine, in its worker, and the endgame tables that it may build without asking.
import { createWorkerSolver } from '../../browser/index.ts';
import {
  currentPosition,
  InputError,
  type PrepareOptions,
  type Problem,
  type Solver,
  type Variant,
} from '../../checkers/index.ts';
import { isNearEndgame } from '../../checkers/play/match.ts';
import { rulesOf } from '../../checkers/rules/variants.ts';
import { bytesOf, chooseSlices, provenPieces, type Slice } from '../../checkers/solver/endgame/slices.ts';

const worker = createWorkerSolver('checkers');

/** A variant's weights are a module that the worker fetches when it first needs them. */
function explainFailure(variant: Variant, error: Error): never {
  if (error.name !== 'TypeError' || !/import/i.test(error.message)) throw error;
  // A worker remembers that a module failed, and would not fetch it again.
  worker.close();
  throw new InputError(
    `The ${rulesOf({ variant }).title} engine is not on this device yet. Go online and try again; after that it works offline.`,
  );
}

export const solver: Solver = {
  solve(problem, options) {
    const { variant } = 'moves' in problem ? problem.start : problem;
    return worker.solve(problem, options).catch((error) => explainFailure(variant, error));
  },
  annotate: (game, options) =>
    worker.annotate(game, options).catch((error) => explainFailure(game.start.variant, error)),
  prepare: (options) => worker.prepare(options),
};

/** Four pieces on 32 squares fit in this, and take a few seconds at most. */
const SHORT_BUILD_BYTES = 16e6;

export const sizeOfSlices = (slices: Slice[]): number => slices.reduce((sum, slice) => sum + bytesOf(slice), 0);

export const isShortBuild = (slices: Slice[]): boolean => sizeOfSlices(slices) <= SHORT_BUILD_BYTES;

/** All the endings of as many pieces as a short build allows. */
export function smallEndgames(variant: Variant): PrepareOptions {
  const isShort = (pieces: number) =>
    pieces <= provenPieces(variant) && isShortBuild(chooseSlices({ variant, pieces }));
  return { variant, pieces: [4, 3].find(isShort) };
}

/** Starts to build the small tables once an ending is near. A search uses them when they are there, and never waits. */
export function prepareNearEndgame(problem: Problem): void {
  const position = 'moves' in problem ? currentPosition(problem) : problem;
  if (isNearEndgame(position)) solver.prepare(smallEndgames(position.variant)).catch(() => undefined);
}
