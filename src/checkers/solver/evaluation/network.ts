// The evaluation is the lead in pieces plus a small neural network:
//
//   inputs, each on or off  →  FIRST units  →  SECOND units  →  the logit of the mover's share of the points
//
// Both hidden layers cut negative sums to zero. Each stage of the game has a network of its own.

export const STAGES = 4;
export const FIRST = 128;
export const SECOND = 16;

/** Weights are whole numbers: the real ones times this. */
export const WEIGHT_SCALE = 1024;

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
