import type { Search } from '../../../core/search.ts';
import type { Point } from '../../rules/layout.ts';

/** How far a search has come. */
export interface SolveProgress {
  /** The part of the cells that was settled at the best moment so far, from 0 to 1. */
  readonly fraction: number;
  /** How many cells were then empty or in conflict. */
  readonly unsettled: number;
}

/** Why there is no layout, and the cells that are to blame, if any are. */
export interface Impossibility {
  readonly reason: string;
  readonly cells: readonly Point[];
}

/** The piece in each cell, or a proof; nothing if the method gives up. */
export type Finding = Int16Array | Impossibility | undefined;

/** One way to search. Its progress is the number of cells that are unsettled. */
export type Method = Search<number, Finding>;
