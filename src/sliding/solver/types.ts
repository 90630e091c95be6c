import type { Warning } from '../../core/errors.ts';
import type { Ending, SearchOptions } from '../../core/search.ts';
import type { TableProgress } from '../../core/tables.ts';
import type { Unsolvable } from '../rules/check.ts';
import type { Goal } from '../rules/goal.ts';
import type { Position } from '../rules/position.ts';
import type { Metric } from '../rules/slide.ts';
import type { Stage } from './human/solve.ts';

/** A table being built, or the bounds so far: `length` is null until there is a solution. */
export type SolveProgress = TableProgress | { lowerBound: number; length: number | null };

/** `large` tables are hundreds of megabytes and take up to a minute to build, for a much faster search. */
export type TableSize = 'small' | 'large';

/** `search` finds few moves. `human` takes many more, in stages that a person can follow and learn from. */
export type Method = 'search' | 'human';

export type { Metric };

/** Boards over 16 cells get one second, unless `seconds`, `steps`, `optimal` or `all` is given. Others have no limit. */
export interface SolveOptions extends SearchOptions<SolveProgress> {
  /** By default `blank-last`. */
  goal?: Goal;
  /** Accepts only a solution that is proven shortest. */
  optimal?: boolean;
  /** The moves to keep few, by default `single`. `optimal`, `lowerBound` and progress are in this metric. */
  metric?: Metric;
  /** Lists every shortest solution. If there are over 100,000, it throws an `InputError`. */
  all?: boolean;
  /** By default `small`; `large` for an `optimal` search of 17 to 25 cells, when the small ones don't suffice. */
  tables?: TableSize;
  /** By default `search`. */
  method?: Method;
  /** Writes `moves` in the blank's direction, not the tile's. */
  blankMoves?: boolean;
  /** Told of an unknown option. */
  onWarning?(warning: Warning): void;
}

/** What any search of a board reports. */
export interface SearchSummary {
  /** No solution is shorter, in the metric that was asked for. */
  lowerBound: number;
  /** The goal's name, or its tiles. */
  goal: string;
  /** The steps taken: about one for each position that was looked at. */
  nodes: number;
  /** The time taken, without that for tables. */
  ms: number;
  ended: Ending;
}

/** A way to the goal. */
export interface Solution extends SearchSummary {
  status: 'solved';
  /** In single-tile moves, whatever the metric. */
  length: number;
  /** In multi-tile moves: each run in one direction is one. */
  multiTileLength: number;
  /** Whether it is proven that no solution is shorter. */
  optimal: boolean;
  /** Directions, such as `R2DL`. */
  moves: string;
  /** The tiles to move, in order. */
  tiles: number[];
  /** Where tiles repeat, the cell that each of them moves from. Cells count from 0, row by row. */
  cells?: number[];
  /** With `all`: the directions of every shortest solution, in alphabetical order. */
  solutions?: string[];
  /** With the method `human`. Together they are `moves`. */
  stages?: Stage[];
}

/** A solution; or why there is none; or `unknown`, when a limit came first. */
export type SolveResult =
  Solution | (Unsolvable & { ms: number; ended: Ending }) | ({ status: 'unknown' } & SearchSummary);

/** The board that is wanted. */
export interface ShuffleRequest {
  width: number;
  height: number;
  /** By default `blank-last`. */
  goal?: Goal;
  /** The exact length of the shortest solution. Without it, every solvable board is as likely as the next. */
  distance?: number;
  /** Fixes the board, as it does among the options. */
  seed?: number;
  /** Told of an unknown option. */
  onWarning?(warning: Warning): void;
}

/** A board; or why none is at that distance; or `unknown`, when a limit came first. */
export type ShuffleResult = { goal: string; seed: number; ms: number; ended: Ending } & (
  | { status: 'shuffled'; board: string; position: Position; distance?: number }
  | { status: 'impossible'; reason: string }
  | { status: 'unknown' }
);

/** Solves and shuffles, keeping its tables from one call to the next. Calls may overlap. */
export interface Solver {
  /** Finds the shortest solution, or the best within the limits. An unsolvable board is an answer, not an error. */
  solve(position: Position, options?: SolveOptions): Promise<SolveResult>;
  /** A search for an exact distance gets a minute, unless `seconds` or `steps` is given. */
  shuffle(request: ShuffleRequest, options?: SearchOptions<SolveProgress>): Promise<ShuffleResult>;
}
