// The shape of the evaluation's networks, which the kernel, its caller and the trainer share.

/** The kinds of feature. Each has a network of that number. */
export const CITY = 0;
export const ROAD = 1;
export const MONASTERY = 2;
export const FIELD = 3;
/** Two features that one tile could join. */
export const MERGE = 4;
/** A player's meeples in hand, and what is there for the taking. */
export const PLAYER = 5;
export const NETWORKS = 6;

export const INPUTS = 20;
export const HIDDEN = 32;
/** Points, then three signals that are summed for each player and go into the player's network. */
export const OUTPUTS = 4;
/** Where a player's own signals start among the player's inputs. The mean of the rivals' follows. */
export const FIRST_SIGNAL = INPUTS - 2 * (OUTPUTS - 1);

/** One network is a row of `HIDDEN` weights for each input, the biases, then `OUTPUTS` weights for each hidden unit. */
export const BIAS_START = INPUTS * HIDDEN;
export const OUTPUT_START = BIAS_START + HIDDEN;
export const WEIGHTS = OUTPUT_START + HIDDEN * OUTPUTS;

/** A network's first output is in these points. */
export const POINTS_A_UNIT = 4;

/** A term of the evaluation, as it is kept for the trainer: its inputs, its network and its player. */
export const TERM_LENGTH = INPUTS + 2;
export const MOST_TERMS = 512;

export const MOST_PLAYERS = 5;

/** A cell's number is `y * SPAN + x`, with the start tile in the middle. No game reaches the rim. */
export const SPAN = 160;
