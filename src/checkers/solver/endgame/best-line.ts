import { Board } from '../bitboard/board.ts';
import { seenFrom } from '../scores.ts';
import type { Finding } from '../search/deepen.ts';
import { isDrawnByRule, type Root, rootAfter } from '../search/root.ts';
import { probe } from './probe.ts';

/** A drawn ending has no last move, so its line shows this many. */
const DRAWN_LINE_PLIES = 6;

/** The share of a board's moves that lose. */
function pitfalls(table: Uint8Array, board: Board): number {
  const reply = new Board();
  const count = board.generate();
  let losing = 0;
  for (let index = 0; index < count; index++) if (probe(table, reply.follow(board, index)) > 0) losing++;
  return count === 0 ? 1 : losing / count;
}

/** The quickest win or the slowest loss. Among equal moves, the one that leaves the most ways to go wrong. */
function bestMove(table: Uint8Array, root: Root): { index: number; score: number } {
  const options = Array.from({ length: root.board.generate() }, (_, index) => {
    const next = rootAfter(root, index);
    const score = seenFrom(1, 0 - probe(table, next.board));
    const pressure = pitfalls(table, next.board);
    // The table knows nothing of the game so far, in which a move may end it as a draw.
    const worth = next.board.count > 0 && isDrawnByRule(next) ? 0 : score;
    return { index, score, worth: worth + pressure / 2 };
  });
  const { index } = options.reduce((best, option) => (option.worth > best.worth ? option : best));
  return { index, score: Math.max(...options.map(({ score }) => score)) };
}

/** The exact score and best play of a position in the table that has a move. */
export function bestLine(table: Uint8Array, root: Root): Finding {
  const { index, score } = bestMove(table, root);
  const line = [index];
  // From here on the draw rules are left out, as they are from the score.
  for (let { board } = rootAfter(root, index); board.generate() > 0; ) {
    if (probe(table, board) === 0 && line.length >= DRAWN_LINE_PLIES) break;
    const next = bestMove(table, { board, past: [] }).index;
    line.push(next);
    board.follow(board, next);
  }
  return { score, depth: 0, line };
}
