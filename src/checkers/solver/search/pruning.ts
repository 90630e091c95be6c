// Where the search saves work on a guess. Margins are in hundredths of a man, for each ply of depth left.

/** A quiet position whose evaluation beats beta by the margin is not searched. */
export const STANDING = { depth: 6, margin: 20 } as const;
/** Nor is one that falls short by the margin. */
export const FUTILE = { depth: 3, margin: 35 } as const;
/** From this depth, a position with no remembered best move gets one ply less. */
export const UNKNOWN_DEPTH = 3;
/** Most moves that offer a piece just lose it, and the captures that follow cost no depth. */
export const OFFER_REDUCTION = 2;

const LATENESS_DIVISOR = 1.8;
const SHORTFALL_PER_PLY = 30;

/** At 32 × the depth + the move's place in the order. */
const LATENESS = Uint8Array.from({ length: 128 * 32 }, (_, at) =>
  Math.round((Math.log(at >> 5 || 1) * Math.log(at & 31 || 1)) / LATENESS_DIVISOR),
);

/** The plies to take off a move for its place in the order. */
export const lateness = (depth: number, place: number): number => LATENESS[(depth << 5) + Math.min(place, 31)];

/** The plies to take off a move whose evaluation is `gap` below alpha, from −1 to 3. */
export const shortfall = (gap: number): number =>
  Math.max(-1, Math.min((((gap + 1.5 * SHORTFALL_PER_PLY) / SHORTFALL_PER_PLY) | 0) - 1, 3));
