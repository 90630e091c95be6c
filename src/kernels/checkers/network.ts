// The evaluation is the lead in pieces plus a small neural network:
//
//   INPUTS, each on or off  →  FIRST units  →  SECOND units  →  the logit of the mover's share of the points
//
// Both hidden layers are rectified (ReLU). Each stage of the game has a network of its own.
// TypeScript imports this file too, so it holds only whole numbers.

export const STAGES = 4;
export const FIRST = 128;
export const SECOND = 16;

export const MOBILITIES = 10;
export const LEADS = 5;
export const PHASES = 12;

// Where each group of inputs starts. Before them are 32 each for the mover's men, the other's men, the
// mover's kings and the other's kings.
export const OWN_SAFETY = 4 * 32;
export const FOE_SAFETY = OWN_SAFETY + 32;
export const OWN_MOBILITY = FOE_SAFETY + 32;
export const FOE_MOBILITY = OWN_MOBILITY + 2 * MOBILITIES;
export const MATERIAL = FOE_MOBILITY + MOBILITIES;
export const INPUTS = MATERIAL + PHASES * LEADS * 2;

// Where each part of a network's weights starts, when they are laid end to end after the first layer's.
export const SECOND_START = INPUTS * FIRST;
export const BIAS_START = SECOND_START + SECOND * FIRST;
export const OUTPUT_START = BIAS_START + SECOND;
export const WEIGHTS = OUTPUT_START + SECOND;

/** Stored weights are whole numbers: the real ones times this. */
export const WEIGHT_SCALE = 1024;

/** The score of a lead of one piece. */
export const MAN = 100;
/** The score that multiplies the odds of winning by e. It ties the evaluation to results. */
export const SCORE_PER_LOGIT = 40;
