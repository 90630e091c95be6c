// The search keeps its own stack of frames in place of recursion, so that it can pause after any node.
import { Board, Move, moveAt } from './board';
import { DECISIVE, MAX_PLY } from './constants';

const FRAME_BYTES = 512;
/** Where a frame's best line starts: the indices of listed moves, 16 bits each. */
export const LINE = 256;
export const FRAMES = memory.data(FRAME_BYTES * (MAX_PLY + 1), 16);

/** One node of the line being searched: its board, and what a recursive search would keep in local variables. */
@unmanaged
export class Frame extends Board {
  key: u64;
  /** Not zero if the mover must capture. */
  jumpers: u64;
  ply: i32;
  /** Plies since a capture or a man's move. */
  idlePlies: i32;
  /** The ply at which a limit on the length of this ending draws the game. */
  lastPly: i32;
  /** The move that led here, as the move order keys it. */
  lastMove: i32;

  depth: i32;
  alpha: i32;
  beta: i32;

  moves: usize;
  count: i32;
  /** How many of the moves are to be searched: all, except at the root. */
  wanted: i32;
  best: i32;
  bestIndex: i32;
  /** The move being searched, and how many were begun. */
  index: i32;
  tried: i32;
  /** How much shallower than usual the present move is being searched. */
  reduction: i32;
  lineLength: i32;

  /** Whether the window was open when the node began, so that its line is wanted. */
  isPvNode: bool;
  hasRaisedAlpha: bool;
  /** Whether the present move is being searched with a null window. */
  isNullWindow: bool;
  isRanked: bool;

  get child(): Frame {
    return changetype<Frame>(changetype<usize>(this) + FRAME_BYTES);
  }

  get parent(): Frame {
    return changetype<Frame>(changetype<usize>(this) - FRAME_BYTES);
  }

  move(index: i32): Move {
    return moveAt(this.moves, index);
  }

  /** Makes the best line the present move, followed by the child's. */
  updateLine(): void {
    const line = changetype<usize>(this) + LINE;
    store<u16>(line, this.index);
    memory.copy(line + 2, line + FRAME_BYTES, 2 * this.child.lineLength);
    this.lineLength = this.child.lineLength + 1;
  }
}

export function rootFrame(): Frame {
  return changetype<Frame>(FRAMES);
}

export function isDecisive(score: i32): bool {
  return abs(score) > DECISIVE;
}

/** A score as it looks from `plies` earlier in the line, for the same side. */
export function seenFrom(plies: i32, score: i32): i32 {
  if (score > DECISIVE) return score - plies;
  return score < -DECISIVE ? score + plies : score;
}
