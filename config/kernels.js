/**
 * A `source` is under src/kernels. With `variants` it is compiled once for each, and sees that variant's
 * whole numbers as constants: `variants: { english: { SIZE: 8 }, international: { SIZE: 10 } }`.
 * @typedef {{ source: string, variants?: Record<string, Record<string, number>> }} Row
 */

/**
 * Every kernel. Each becomes src/kernels/built/NAME.ts.
 * @type {Record<string, Row>}
 */
export const KERNELS = {
  'checkers-evaluation': { source: 'checkers/evaluation.ts' },
  'checkers-learner': { source: 'checkers/learner.ts' },
  carcassonne: { source: 'carcassonne/engine.ts' },
};
