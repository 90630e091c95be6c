// Moves are tried in the order of how often they have lately been best: anywhere in the tree, and
// in answer to the move just played. Each record is a moving average between 0 and CERTAIN.
import { isCapture } from '../bitboard/board.ts';
import { countSquares } from '../bitboard/squares.ts';
import type { Frame } from './alpha-beta.ts';

const KEYS = 128;
const CERTAIN = 4096;
const TRIED = -1;

/** A step's start and direction in 7 bits. The four rotations 1, 7, 25 and 31 differ in bits 1 and 4. */
export function keyOf(move: number): number {
  const rotation = (move >> 5) - move;
  return (move & 31) | ((rotation & 2) << 4) | ((rotation & 16) << 2);
}

export class MoveOrder {
  private readonly bySide = new Int16Array(2 * KEYS);
  private readonly byArrival = new Int16Array(KEYS * KEYS);

  constructor() {
    this.clear();
  }

  clear(): void {
    this.bySide.fill(CERTAIN / 4);
    this.byArrival.fill(CERTAIN / 4);
  }

  /** Takes the most promising move that is left. A remembered best move goes first, and often saves the ranking. */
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
    const arrival = frame.arrival * KEYS;
    for (let index = 0; index < board.count; index++) {
      const move = board.moves[index];
      const key = keyOf(move);
      const record = this.bySide[side + key] + this.byArrival[arrival + key];
      priorities[index] = isCapture(move) ? record + 2 * CERTAIN * countSquares(board.taken(index)) : record;
    }
    if (frame.tried > 0) priorities[frame.index] = TRIED;
    frame.isRanked = true;
  }

  /** Credits a node's best move, and debits the others that were tried. */
  learn(frame: Frame): void {
    const { board, priorities, bestIndex } = frame;
    this.record(frame, bestIndex, CERTAIN);
    if (frame.tried === 1) return;
    for (let index = 0; index < board.count; index++) {
      if (priorities[index] === TRIED && index !== bestIndex) this.record(frame, index, 0);
    }
  }

  private record(frame: Frame, index: number, result: number): void {
    const key = keyOf(frame.board.moves[index]);
    const side = (frame.ply & 1) * KEYS + key;
    const answer = frame.arrival * KEYS + key;
    this.bySide[side] += (result - this.bySide[side]) >> 4;
    this.byArrival[answer] += (result - this.byArrival[answer]) >> 3;
  }
}
