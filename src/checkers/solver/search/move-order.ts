// Move ordering: the hash move, then the history heuristic. A move has a history anywhere in the tree, and a
// continuation history after the move just played. Each is a moving average of how often it was best.
import { isCapture } from '../bitboard/board.ts';
import { countSquares } from '../bitboard/squares.ts';
import type { Frame } from './alpha-beta.ts';

const KEYS = 128;
const MAX_HISTORY = 4096;
const TRIED = -1;

/** A step's start and direction in 7 bits. The four rotations 1, 7, 25 and 31 differ in bits 1 and 4. */
export function keyOf(move: number): number {
  const rotation = (move >> 5) - move;
  return (move & 31) | ((rotation & 2) << 4) | ((rotation & 16) << 2);
}

export class MoveOrder {
  private readonly history = new Int16Array(2 * KEYS);
  private readonly continuationHistory = new Int16Array(KEYS * KEYS);

  constructor() {
    this.clear();
  }

  clear(): void {
    this.history.fill(MAX_HISTORY / 4);
    this.continuationHistory.fill(MAX_HISTORY / 4);
  }

  /** Takes the most promising move that is left. The hash move goes first, and often saves the ranking. */
  next(frame: Frame): number {
    const { count } = frame.board;
    if (count === 1) return 0;
    if (frame.tried === 0 && frame.bestIndex >= 0) return frame.bestIndex;
    if (!frame.isRanked) this.rank(frame);
    const { priorities } = frame;
    let chosen = 0;
    let highest = TRIED;
    for (let index = 0; index < count; index++) {
      if (priorities[index] <= highest) continue;
      highest = priorities[index];
      chosen = index;
    }
    priorities[chosen] = TRIED;
    return chosen;
  }

  private rank(frame: Frame): void {
    const { board, priorities } = frame;
    const side = (frame.ply & 1) * KEYS;
    const lastMove = frame.lastMove * KEYS;
    for (let index = 0; index < board.count; index++) {
      const move = board.moves[index];
      const key = keyOf(move);
      const record = this.history[side + key] + this.continuationHistory[lastMove + key];
      priorities[index] = isCapture(move) ? record + 2 * MAX_HISTORY * countSquares(board.taken(index)) : record;
    }
    if (frame.tried > 0) priorities[frame.index] = TRIED;
    frame.isRanked = true;
  }

  /** Raises the history of a node's best move, and lowers that of the others that were tried. */
  learn(frame: Frame): void {
    const { board, priorities, bestIndex } = frame;
    this.record(frame, bestIndex, MAX_HISTORY);
    if (frame.tried === 1) return;
    for (let index = 0; index < board.count; index++) {
      if (priorities[index] === TRIED && index !== bestIndex) this.record(frame, index, 0);
    }
  }

  private record(frame: Frame, index: number, result: number): void {
    const key = keyOf(frame.board.moves[index]);
    const side = (frame.ply & 1) * KEYS + key;
    const answer = frame.lastMove * KEYS + key;
    this.history[side] += (result - this.history[side]) >> 4;
    this.continuationHistory[answer] += (result - this.continuationHistory[answer]) >> 3;
  }
}
