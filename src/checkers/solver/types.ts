import type { Warning } from '../../core/errors.ts';
import type { Ending, SearchOptions } from '../../core/search.ts';
import type { TableProgress, TableStore } from '../../core/tables.ts';
import type { PdnGame } from '../notation/pdn/tree.ts';
import type { Game } from '../rules/game.ts';
import type { Colour, Position } from '../rules/position.ts';
import type { Variant } from '../rules/variants.ts';
import type { Level } from './levels.ts';

/** A position of any variant. Given as a game, its repetitions and its variant's counts of moves matter too. */
export type Problem = Position | Game;

/** What the engine makes of one move. The fields mean what they do in `Analysis`, for the side that plays it. */
export interface MoveAnalysis {
  move: string;
  score: number;
  outcome: 'win' | 'draw' | 'loss' | null;
  plies: number | null;
  /** This move and the play expected after it. */
  line: string[];
}

/** What the engine makes of a position. */
export interface Analysis {
  /** The best move, a capture with its full path. Null when the game is over. */
  move: string | null;
  /** For the side to move, in hundredths of a man. Beyond 3000, either way, it is a forced result. */
  score: number;
  /** The last depth finished, in plies. 0 for an answer from the endgame tables. */
  depth: number;
  nodes: number;
  /** The time taken, without that of loading or building tables. */
  ms: number;
  /** The best move and the play expected after it. */
  line: string[];
  /** For the side to move, and only when proven. */
  outcome: 'win' | 'draw' | 'loss' | null;
  /** The exact length of a proven win or loss with best play. The draw rules count only for a game with moves. */
  plies: number | null;
  /** A forced win or loss takes at most this many plies. It is often known before the exact length is. */
  within: number | null;
  /** The best moves, best first, if `lines` asked for them. */
  lines?: MoveAnalysis[];
}

/** The analysis after each depth, or the building of the endgame tables. */
export type SolveProgress = Analysis | TableProgress;

/** With no limit and no level, a search takes one second, or builds the tables that prove it. `steps` counts nodes. */
export interface SolveOptions extends SearchOptions<SolveProgress> {
  /** Searches this many plies deep, from 1 to 99. Like `steps`, it gives one result whatever is cached. */
  depth?: number;
  /** Scores this many of the best moves, or all of them. */
  lines?: number | 'all';
  /** Plays as an opponent of this strength, and never waits for the endgame tables. `seed` fixes its slips and openings. */
  level?: Level;
  /** Told of an option that is not known. */
  onWarning?(warning: Warning): void;
}

/** The last analysis of a search, and why the search ended. */
export interface SolveResult extends Analysis {
  ended: Ending;
  /** The seed of a level that makes random choices. */
  seed?: number;
}

/** A move that gave away some of its player's chances. */
export interface Mistake {
  /** Its place in the main line, from 1. */
  ply: number;
  player: Colour;
  move: string;
  mark: '?!' | '?' | '??';
  /** The player's score after this move, and after the better one. */
  score: number;
  bestScore: number;
  /** The better move and the play expected after it. */
  line: string[];
}

/** How many of the game's moves have been judged, or the building of the endgame tables. */
export type AnnotateProgress = { ply: number; plies: number } | TableProgress;

/** The limits are those of each position's search. A suspect move is searched again, more deeply. */
export interface AnnotateOptions extends Pick<SearchOptions<AnnotateProgress>, 'seconds' | 'signal' | 'onProgress'> {
  /** 16 unless `seconds` is given. */
  depth?: number;
  /** Told of an option that is not known. */
  onWarning?(warning: Warning): void;
}

/** A game with its mistakes marked. */
export interface AnnotateResult {
  /** All that the game held, with a mark, a comment and a variation at each mistake. */
  game: PdnGame;
  mistakes: Mistake[];
  /** When `stopped`, the later moves have not been judged. */
  ended: 'done' | 'stopped';
}

/** Where a solver keeps its endgame tables. */
export interface SolverOptions {
  /** Without a store they stay in the solver's memory. */
  store?: TableStore;
  /** Told of an option that is not known. */
  onWarning?(warning: Warning): void;
}

/** Which endgame tables to make ready, and how to follow or stop their building. */
export interface PrepareOptions extends Pick<SearchOptions<TableProgress>, 'signal' | 'onProgress'> {
  /** English by default. */
  variant?: Variant;
  /** The most pieces: 4 by default, and up to 6 in English. */
  pieces?: number;
  /** Only the tables that play can reach from here. It gives the variant, and the pieces if the tables can hold it. */
  position?: Position;
}

/** The checkers engine. It keeps its tables between calls, and runs overlapping searches in turn. */
export interface Solver {
  solve(problem: Problem, options?: SolveOptions): Promise<SolveResult>;
  annotate(game: PdnGame, options?: AnnotateOptions): Promise<AnnotateResult>;
  /** Loads or builds endgame tables, without holding up searches. False if it was stopped. */
  prepare(options?: PrepareOptions): Promise<boolean>;
}
