// What the kernels and their callers must agree on. TypeScript imports this file too, so it holds only whole numbers.

// Scores are for the side to move. A forced win in n plies scores WIN − n, and a forced loss n − WIN.
export const WIN = 4000;
export const INFINITE = WIN + 1;
/** Beyond this, either way, a score is a forced result and not an estimate. */
export const DECISIVE = 3000;
/** In place of a score: the search has paused, or the tables don't hold the position. */
export const UNKNOWN = 2 * INFINITE;
/** The score of a lead of one man. */
export const MAN = 100;
/** The score that multiplies the odds of winning by e. It ties the evaluation to results. */
export const SCORE_PER_LOGIT = 40;

export const MAX_PLY = 120;
/** Far more moves than any position of a real game has. */
export const MOST_MOVES = 4096;
/** The plies of a game that the search remembers, to see repetitions. */
export const MOST_PAST = 200;
/** The most pieces that one side has in an endgame table. */
export const LARGEST_ARMY = 5;

// The evaluation is the lead in material plus a small neural network:
//
//   INPUTS, each on or off  →  FIRST units  →  SECOND units  →  the logit of the mover's share of the points
//
// Both hidden layers are rectified (ReLU). Each stage of the game has a network of its own.
export const STAGES = 4;
/** The inputs are this many sets of 64 bits. inputs.ts says what each means. */
export const PLANES = 8;
export const INPUTS = 64 * PLANES;
export const FIRST = 128;
export const SECOND = 16;

// Where each part of a network's weights starts, when they are laid end to end after the first layer's.
export const SECOND_START = INPUTS * FIRST;
export const BIAS_START = SECOND_START + SECOND * FIRST;
export const OUTPUT_START = BIAS_START + SECOND;
export const WEIGHTS = OUTPUT_START + SECOND;

/** Stored weights are whole numbers: the real ones times this. */
export const WEIGHT_SCALE = 512;
