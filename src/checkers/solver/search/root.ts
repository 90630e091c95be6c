import { Board } from '../bitboard/board.ts';
import { hashOf } from '../bitboard/hash.ts';

/** Forty moves each with no capture and no man moved draw the game. */
export const QUIET_PLIES_TO_DRAW = 80;

/** A position to search, with what the draw rules need of the game before it. */
export interface Root {
  board: Board;
  /** The hashes of the positions since the last capture or man's move, oldest first, without this one. */
  past: number[];
}

export function rootAfter({ board, past }: Root, index: number): Root {
  board.generate();
  return { board: new Board().follow(board, index), past: board.isReversible(index) ? [...past, hashOf(board)] : [] };
}

/** Whether the game ends here by a third repetition or by the forty-move rule. */
export function isDrawnByRule({ board, past }: Root): boolean {
  const hash = hashOf(board);
  const repeats = past.filter((earlier, at) => earlier === hash && (past.length - at) % 2 === 0);
  return repeats.length >= 2 || past.length >= QUIET_PLIES_TO_DRAW;
}
