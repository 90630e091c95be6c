// The public solver. It checks its arguments, and loads the kernel and the weights with the first search, so that a
// program that only plays, checks or draws never has them.
import { oneOf, optionsOf, searchOptions, whole } from '../../core/arguments.ts';
import { type GameInput, gameArgument, TILE } from '../arguments.ts';
import { LEVELS } from './levels.ts';
import type { Analysis, AnnotateOptions, AnnotateResult, SolveOptions, SolveResult } from './solver.ts';

/** An engine that keeps its kernel between calls. It is given the turns so far, and never the order of the deck. */
export interface Solver {
  /** The best turn with the tile in hand. */
  solve(game: GameInput, options?: SolveOptions): Promise<SolveResult>;
  /** Marks the turns that gave points away, each with the better one. */
  annotate(game: GameInput, options?: AnnotateOptions): Promise<AnnotateResult>;
}

const SOLVE_OPTIONS = { ...searchOptions<Analysis>(), tile: TILE, level: oneOf(LEVELS), lines: whole(1) };
const ANNOTATE_OPTIONS = searchOptions<{ turn: number; turns: number }>();

/** A saved game's seed would tell the order of the deck. */
function withoutSeed(game: GameInput) {
  const { players, farmers, turns, tile } = gameArgument(game);
  return { players, farmers, turns, tile };
}

/** Makes an engine for the base game. */
export function createSolver(): Solver {
  let solver: ReturnType<typeof import('./solver.ts').createSolver> | undefined;
  async function load() {
    const module = await import('./solver.ts');
    solver ??= module.createSolver();
    return solver;
  }
  return {
    async solve(game, options) {
      const checked = [withoutSeed(game), optionsOf(options, SOLVE_OPTIONS)] as const;
      return (await load()).solve(...checked);
    },
    async annotate(game, options) {
      const checked = [withoutSeed(game), optionsOf(options, ANNOTATE_OPTIONS)] as const;
      return (await load()).annotate(...checked);
    },
  };
}

/** The best turn with the tile in hand. For many positions, one `createSolver` is quicker. */
export async function solve(game: GameInput, options?: SolveOptions): Promise<SolveResult> {
  return createSolver().solve(game, options);
}

/** Marks the turns that gave points away, each with the better one. */
export async function annotate(game: GameInput, options?: AnnotateOptions): Promise<AnnotateResult> {
  return createSolver().annotate(game, options);
}
