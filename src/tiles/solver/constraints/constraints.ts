// Each rule of a layout is one constraint object, and the search methods learn the rules from these. A rule about a
// cell and its neighbours also has a table in the problem, which the methods' innermost loops read directly.
import type { Propagator } from '../exact/propagator.ts';
import type { Encoding } from '../learning/encoding.ts';
import type { MethodName } from '../model/method.ts';
import type { Problem } from '../model/problem.ts';
import { borderRule, edgeRule } from './edges.ts';
import { connectedRule, pathRule } from './networks.ts';
import { SAMPLE_RULE } from './sample.ts';
import { spacingRule, stockRule } from './tiles.ts';

/** Cells to be linked, by pieces that have the bits of `links` for their linking sides. */
export interface Route {
  readonly links: Uint8Array;
  readonly from: number;
  readonly to: number;
}

export interface Constraint {
  /** What a layout that keeps it does, such as "keeps the spacing rules". Nothing if that goes without saying. */
  readonly phrase?: string;
  /** The methods that can't keep it. They step aside. */
  readonly notKeptBy: readonly MethodName[];
  /** Why it can't be kept, if counting shows that. */
  refute?(): string | undefined;
  /** Writes it as clauses, if the learning search keeps it. */
  encode?(encoding: Encoding): void;
  /** For backtracking, if propagation doesn't keep it: makes a test that the board so far can still meet it. */
  createTest?(propagator: Propagator): () => boolean;
  /** What the route search lays before any other tile. */
  readonly route?: Route;
}

/** In the order of their proofs: those about edges take it that there are tiles enough. */
export function constraintsOf(problem: Problem): Constraint[] {
  const { apart, connected, paths = [] } = problem.layout.rules;
  return [
    stockRule(problem),
    ...(apart.length > 0 ? [spacingRule(problem)] : []),
    problem.layout.set.sample ? SAMPLE_RULE : edgeRule(problem),
    ...(problem.hasBorder ? [borderRule(problem)] : []),
    ...(connected === null ? [] : [connectedRule(problem, connected)]),
    ...paths.map((path) => pathRule(problem, path)),
  ];
}

export const keepsAll = (method: MethodName, constraints: readonly Constraint[]): boolean =>
  constraints.every(({ notKeptBy }) => !notKeptBy.includes(method));

/** The first proof by counting that there is no layout. */
export function refute(constraints: readonly Constraint[]): string | undefined {
  for (const constraint of constraints) {
    const reason = constraint.refute?.();
    if (reason) return reason;
  }
  return undefined;
}
