// The search of self-play: a few plies of plain alpha-beta. It is kept apart from the engine's, so that
// tuning that does not change the weights that a seed makes.
import { type Board, createBoards, hashOf, MAX_MOVES } from '../../src/checkers/solver/bitboard/board.ts';
import { probe, TABLE_PIECES } from '../../src/checkers/solver/endgame/table.ts';
import type { Evaluator } from '../../src/checkers/solver/evaluation/evaluator.ts';
import { INFINITE, pliesOf, WIN } from '../../src/checkers/solver/scores.ts';

const MAX_PLY = 48;
/** Reverse futility pruning: a quiet position that beats beta by this much for each ply left is not searched. */
const FUTILITY_MARGIN = 25;
const MOVE_KEYS = 2048;

/** A forced result on the evaluation's own scale, where a quicker win is worth more. */
const softened = (score: number) => Math.sign(score) * (330 - ((3 * pliesOf(score)) >> 1));
export const LOSS = softened(-WIN);

export class Lookahead {
  /** The index of the best move of the last search. */
  bestIndex = 0;
  readonly #evaluate: Evaluator;
  readonly #endgames: Uint8Array;
  readonly #boards = createBoards(MAX_PLY + 1);
  readonly #priorities = new Int32Array(MAX_PLY * MAX_MOVES);
  /** The history heuristic: for each side, how often a move has lately been best, as a moving average. */
  readonly #history = new Int32Array(2 * MOVE_KEYS);
  #past: readonly number[] = [];
  #side = 0;

  constructor(evaluate: Evaluator, endgames: Uint8Array) {
    this.#evaluate = evaluate;
    this.#endgames = endgames;
  }

  /** A move back to a position whose hash is in `past` scores as a draw. */
  score(board: Board, depth: number, side: number, past: readonly number[]): number {
    this.#boards[0].copy(board);
    this.#past = past;
    this.#side = side;
    return this.#search(0, depth, -INFINITE, INFINITE);
  }

  #search(ply: number, depth: number, alpha: number, beta: number): number {
    const board = this.#boards[ply];
    if (board.own === 0) return LOSS;
    if (board.pieceCount() <= TABLE_PIECES) return softened(probe(this.#endgames, board)) | 0;
    if (ply === 1 && this.#past.includes(hashOf(board))) return 0;
    const jumpers = board.jumpers();
    if (ply === MAX_PLY || (ply > 0 && jumpers === 0 && (depth < 0 || !board.isThreatened()))) {
      const staticScore = this.#evaluate(board.own, board.foe, board.kings);
      if (depth <= 0 || ply === MAX_PLY) return staticScore;
      if (staticScore - FUTILITY_MARGIN * depth >= beta) return staticScore - FUTILITY_MARGIN * depth;
    }
    return board.generate(jumpers) === 0 ? LOSS : this.#searchMoves(ply, depth, alpha, beta);
  }

  #searchMoves(ply: number, depth: number, alpha: number, beta: number): number {
    const board = this.#boards[ply];
    const child = this.#boards[ply + 1];
    const { count, moves } = board;
    if (ply === 0) this.bestIndex = 0;
    if (count === 1) {
      child.follow(board, 0);
      return 0 - this.#search(ply + 1, depth, 0 - beta, 0 - alpha);
    }
    const history = this.#history;
    const keys = ((ply + this.#side) & 1) * MOVE_KEYS;
    for (let index = 0; index < count; index++)
      this.#priorities[ply * MAX_MOVES + index] = history[keys + moves[index]];
    let best = -INFINITE;
    for (let place = 0; place < count && best < beta; place++) {
      const index = this.#takeNext(ply * MAX_MOVES, count);
      const floor = Math.max(alpha, best);
      child.follow(board, index);
      const isReduced = place > 1 && depth > 2;
      let score = isReduced ? 0 - this.#search(ply + 1, depth - 2, -1 - floor, 0 - floor) : INFINITE;
      if (score > floor) score = 0 - this.#search(ply + 1, depth - 1, 0 - beta, 0 - floor);
      const key = keys + moves[index];
      history[key] += score > floor ? (4096 - history[key]) >> 3 : -(history[key] >> 5);
      if (score <= best) continue;
      best = score;
      if (ply === 0) this.bestIndex = index;
    }
    return best;
  }

  #takeNext(start: number, count: number): number {
    const priorities = this.#priorities;
    let chosen = start;
    for (let at = start + 1; at < start + count; at++) if (priorities[at] > priorities[chosen]) chosen = at;
    priorities[chosen] = -1;
    return chosen - start;
  }
}
