// Every thread is told of every board, in order, and they share a count of the boards that have been claimed.
// So a thread that is free takes the next board without waiting for the main one, which is solving too.
import type { Position } from '../../sliding/rules/position.ts';
import type { SharedIteration } from '../../sliding/solver/table-search.ts';
import type { TableMemory, TableName } from '../../sliding/solver/tables.ts';
import type { SolveOptions, SolveProgress, SolveResult } from '../../sliding/solver/types.ts';

export interface Task {
  id: number;
  position: Position;
  options: Omit<SolveOptions, 'signal' | 'onProgress' | 'onWarning'>;
}

/** A long iteration of one board's proof, for any thread that has no board. */
type Offer = { kind: 'offer'; iteration: SharedIteration };

export type ToThread =
  ({ kind: 'solve' } & Task) | { kind: 'stop'; id: number } | { kind: 'table'; table: TableMemory | undefined } | Offer;

export type FromThread = { id: number } & (
  | { kind: 'result'; result: SolveResult }
  | { kind: 'progress'; progress: SolveProgress }
  | { kind: 'table'; name: TableName }
  | Offer
  | { kind: 'failure' }
);

/** Whether this thread is the one that gets a board. Each must ask for the boards in order. */
export const claim = (claimed: Int32Array, id: number): boolean =>
  Atomics.compareExchange(claimed, 0, id, id + 1) === id;
