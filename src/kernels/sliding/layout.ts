// Where things are in the optimal search's memory, in bytes. The solver reads this file too.
//
// The memory holds one table, then a workspace for each thread. The kernel has no data of its own, so any number of
// instances can share it.

/** A table's body comes after its header. */
export const TABLE = 32;

// A node of the search is whole in itself, so that nodes can be expanded in any order.
export const PARENT = 0;
export const BLANK_CELL = 4;
/** Single moves: the word where its moves are listed. Multi-tile moves: where its turn is described. */
export const MOVES = 8;
/** Single moves: for each sum, in 16 bits, how many more moves may raise it before the bound is passed. */
export const SLACK = 12;
/** A byte for each cell's tile. With single moves, the indexes into the databases follow. */
export const BOARD = 16;
export const LINE_NODE_BYTES = 32;

// Pattern databases, for single moves.

/** A listed move holds the blank's direction, above it the blank's new cell, and above that where the next list starts. */
export const CELL_SHIFT = 2;
export const CELL_MASK = 31;
export const LIST_SHIFT = 7;
/** A link holds the next slot's address above this many bits, which tell how far the tile's place shifts. */
export const SHIFT_BITS = 4;
/** An index is two words: the slot's address, and the order above the two low bits of the distance. */
export const INDEX_BYTES = 8;
export const ORDER_SHIFT = 2;
/** A tile's key, in one sum, is where its rows start, above this many bits that tell where its index is in a node. */
export const KEY_SHIFT = 8;

// The table of lines, for multi-tile moves. A turn is a cell of the blank, with the axis of the next move.

/** A turn's description: how many moves it has, the moves, and a view for each database that is consulted. */
export const MOVE_COUNT = 0;
/** 1 if the views are of the line after the turn's only move. */
export const IS_FORCED = 4;
export const FIRST_MOVE = 16;
/** A move: the cell that each cell's new tile comes from, then the blank's new cell and the next turn. */
export const MOVE_BYTES = 32;
export const FIRST_VIEW = FIRST_MOVE + 7 * MOVE_BYTES;
/** A view: each tile's colour, the cells in the order of reading, and where the line's entries start. */
export const VIEW_BYTES = 48;
export const VIEWS = 2;
export const TURN_BYTES = FIRST_VIEW + VIEWS * VIEW_BYTES;
/** A reading's rank is the sum of a word for its first half, and of 16 bits for its second. */
export const FIRST_RANKS = TABLE + 32 * TURN_BYTES;
export const SECOND_RANKS = FIRST_RANKS + 4 * 65536;
export const FIRST_ENTRY = SECOND_RANKS + 2 * 16384;

// A workspace starts with what the solver tells the kernel about the table.
export const NODE_BYTES = 0;
/** From one order's rows to the next's. It is 0 for multi-tile moves. */
export const ORDER_STRIDE = 4;
/** XORed with a direction, gives it for the second sum. */
export const REFLECTION = 8;
/** Two for each tile. */
export const KEYS = 16;
/** Move lists that refuse only to undo a move, in the same form as the table's. */
export const PLAIN_LISTS = 512;
export const SCRATCH = 4096;
/** The most nodes that are expanded together. */
export const BATCH = 256;
/** From here on is all that one search must keep between its turns. */
export const SEARCH = SCRATCH + 65536;
/** More than the shortest solution of any board that has tables. */
export const MOST_MOVES = 512;
export const LEVELS = SEARCH + 32;
/** A byte for each depth: the slack that a node there must still have. */
export const RESERVES = LEVELS + 16 * MOST_MOVES;
export const ROOTS = RESERVES + MOST_MOVES;
/** While a pattern database is built, the workspace has the shifts of its orders here. */
export const SHIFTS = SCRATCH;
export const WORKSPACE_BYTES = 8 << 20;
