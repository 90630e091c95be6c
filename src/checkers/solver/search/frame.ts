import { Board, MAX_MOVES } from '../bitboard/board.ts';

export const MAX_PLY = 120;

/** One node of the line being searched: what a recursive search would keep in local variables. */
export class Frame {
  readonly board = new Board();
  readonly ply: number = 0;
  hash = 0;
  /** Plies since a capture or a man's move. */
  quietPlies = 0;
  /** The move that led here, as `MoveOrder` keys it. */
  arrival = 0;

  depth = 0;
  alpha = 0;
  beta = 0;
  /** Whether the window was open when the node began, so that its line is wanted. */
  isPrincipal = false;

  best = 0;
  bestIndex = 0;
  /** Whether any move has beaten alpha. */
  hasRaised = false;
  /** The move being searched, and how many were begun. */
  index = 0;
  tried = 0;
  /** How much shallower than usual the present move is being searched. */
  reduction = 0;
  /** Whether the present move was only asked if it beats alpha. */
  isScouting = false;
  /** Each move's claim to go next. */
  readonly priorities = new Int32Array(MAX_MOVES);
  isRanked = false;

  /** The best line from here, as indices of listed moves. */
  readonly line = new Uint8Array(MAX_PLY + 1);
  lineLength = 0;

  constructor(ply: number) {
    this.ply = ply;
  }

  /** Makes the best line the present move, followed by the child's. */
  adoptLine(child: Frame): void {
    this.line[0] = this.index;
    for (let ply = 0; ply < child.lineLength; ply++) this.line[ply + 1] = child.line[ply];
    this.lineLength = child.lineLength + 1;
  }
}
