/**
 * A `source` is under src/kernels. With `variants` it is compiled once for each, and sees that variant's
 * whole numbers as constants: `variants: { english: { SIZE: 8 }, international: { SIZE: 10 } }`.
 * One that `isGivenMemory` must have no data of its own. It is also compiled as NAME.shared.ts, for shared memory.
 * @typedef {{ source: string, variants?: Record<string, Record<string, number>>, isGivenMemory?: boolean }} Row
 */

/**
 * Every kernel. Each becomes src/kernels/built/NAME.ts, or NAME.VARIANT.ts.
 * @type {Record<string, Row>}
 */
export const KERNELS = {
  checkers: {
    source: 'checkers/engine.ts',
    variants: {
      short: { SIZE: 8, FLYING: 0, DIAGONAL: 1, STRAIGHT: 0 },
      flying: { SIZE: 8, FLYING: 1, DIAGONAL: 1, STRAIGHT: 0 },
      large: { SIZE: 10, FLYING: 1, DIAGONAL: 1, STRAIGHT: 0 },
      frisian: { SIZE: 10, FLYING: 1, DIAGONAL: 1, STRAIGHT: 1 },
      turkish: { SIZE: 8, FLYING: 1, DIAGONAL: 0, STRAIGHT: 1 },
    },
  },
  'checkers-learner': { source: 'checkers/learner.ts' },
  sliding: { source: 'sliding/optimal.ts', isGivenMemory: true },
  carcassonne: { source: 'carcassonne/engine.ts' },
  'sliding-beam': { source: 'sliding/beam.ts', variants: { single: { MULTI: 0 }, multi: { MULTI: 1 } } },
};
