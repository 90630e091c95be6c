// The weights that `npm run train:sliding` made. Each set is loaded when it is first used.
import type { Shape } from '../puzzle.ts';

const FILES = {
  'single-small': () => import('./weights/single-small.ts'),
  'single-large': () => import('./weights/single-large.ts'),
  'multi-small': () => import('./weights/multi-small.ts'),
  'multi-large': () => import('./weights/multi-large.ts'),
};

export type WeightsName = keyof typeof FILES;

const MOST_CELLS_SMALL = 81;

/** A beam refills its tables whenever it is given another array, so each set has just one. */
const loaded = new Map<WeightsName, Int16Array>();

/** The weights for a size of board, and for single or multi-tile moves. */
export async function loadWeights({ width, height }: Shape, isMulti: boolean): Promise<Int16Array> {
  const name = `${isMulti ? 'multi' : 'single'}-${width * height > MOST_CELLS_SMALL ? 'large' : 'small'}` as const;
  const { default: numbers } = await FILES[name]();
  const weights = loaded.get(name) ?? Int16Array.from(numbers);
  loaded.set(name, weights);
  return weights;
}
