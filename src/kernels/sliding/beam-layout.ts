// What the beam's kernel, its caller and the trainer share. A tile's displacement is the way from its cell to its home.
// The evaluation sees it as a code of one byte: the signs of its two parts below, and their sizes, up to 4, above.

/** The codes of a tile that is home, of the blank, and of the cells round the board. */
export const HOME = 4;
export const BLANK = 9;
export const WALL = 10;

/** The evaluation looks at each cell within so many steps of the blank, so the walls are as thick. */
export const REACH = 3;
export const WINDOW = 2 * REACH + 1;

/** The blank's directions. Opposite ones add up to 3. */
export const UP = 0;
export const LEFT = 1;
export const RIGHT = 2;
export const DOWN = 3;

// Where each table starts among the kernel's 16-bit costs. A board is held as two planes of codes, by cell and by home.
// Each plane has tables for two codes side by side, for two one above the other, and for the signs of a 2×2 block.
export const UPRIGHT_PAIRS = 1 << 16;
export const BLOCKS = 2 << 16;
export const PLANE_COSTS = 3 << 16;
/** By the last move's direction, a place in the window round the blank, and the code there. */
export const NEAR_BLANK = 2 * PLANE_COSTS;
export const COSTS = NEAR_BLANK + ((4 * WINDOW * WINDOW) << 8);

export const MOST_CELLS = 100 * 100;
/** The most cells of a plane, with a wall after each row. */
export const MOST_PLACES = (100 + REACH) * 100;

/** A move is a byte: how many tiles slide, less one, above the blank's direction. */
export const LONGEST_RUN = 64;
/** The score of the solved board, below all others. */
export const SOLVED = -(1 << 30);
