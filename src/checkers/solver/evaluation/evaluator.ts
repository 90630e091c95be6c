// The engine's side of the evaluation kernel. kernels/checkers/network.ts describes the network.
import kernel from '../../../kernels/built/checkers-evaluation.ts';
import { WEIGHTS } from '../../../kernels/checkers/network.ts';
import { instantiate } from '../../../kernels/load.ts';
import { hashOfWords } from '../bitboard/board.ts';

/** Whole numbers: the real weights times WEIGHT_SCALE. */
export interface Network {
  /** FIRST numbers for each input. */
  first: number[];
  /** FIRST numbers for each unit of the second layer. */
  second: number[];
  bias: number[];
  output: number[];
}

/** A network for each stage. */
export type Weights = Network[];

/** The score of a board where the mover has a piece and no capture. */
export type Evaluator = (own: number, foe: number, kings: number) => number;

const CACHE_BITS = 15;

/** A network's weights end to end, as the kernels take them. */
export const flatten = ({ first, second, bias, output }: Network): number[] => first.concat(second, bias, output);

/** A direct-mapped cache. A search meets many boards again: by another order of moves, or at the next depth. */
function cached(evaluate: Evaluator): Evaluator {
  const cache = new Int32Array(4 << CACHE_BITS);
  return (own, foe, kings) => {
    const at = (hashOfWords(own, foe, kings) >>> (32 - CACHE_BITS)) << 2;
    if (cache[at] !== own || cache[at + 1] !== foe || cache[at + 2] !== kings) {
      cache[at] = own;
      cache[at + 1] = foe;
      cache[at + 2] = kings;
      cache[at + 3] = evaluate(own, foe, kings);
    }
    return cache[at + 3];
  };
}

export function createEvaluator(weights: Weights): Evaluator {
  const { evaluate, install, INCOMING, memory } = instantiate(kernel);
  for (const [stage, network] of weights.entries()) {
    new Int32Array(memory.buffer, INCOMING.value, WEIGHTS).set(flatten(network));
    install(stage);
  }
  return cached(evaluate);
}
