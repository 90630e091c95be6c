import { type Fault, findFaults } from './faults.ts';
import { type Feature, findFeatures } from './features.ts';
import type { Layout } from './layout.ts';

/** What `check` finds. */
export interface CheckResult {
  readonly status: 'legal' | 'illegal';
  readonly faults: readonly Fault[];
  /** How many cells are still to fill. They break no rule. */
  readonly unfilled: number;
  readonly features: readonly Feature[];
}

/** Lists every rule that a layout breaks, and its cities, roads, rivers and monasteries. */
export function check(layout: Layout): CheckResult {
  const faults = findFaults(layout);
  const unfilled = layout.cells.reduce((sum, row) => sum + row.filter((cell) => cell === '?').length, 0);
  return { status: faults.length > 0 ? 'illegal' : 'legal', faults, unfilled, features: findFeatures(layout) };
}
