// The main search prunes forward, so its forced win may not be the shortest and its 0 is only an estimate.
// This is a full-width AND/OR search that proves them. It asks only whether the defender can avoid losing.
import type { Search } from '../../../core/search.ts';
import { type Board, createBoards, hashOf } from '../bitboard/board.ts';
import { probe, TABLE_PIECES } from '../endgame/table.ts';
import { isDecisive, pliesOf } from '../scores.ts';
import { boundIn, depthIn, packEntry, scoreIn, TranspositionTable } from './transposition-table.ts';

/** The most that an entry of the table can hold. */
const MAX_PLIES = 126;
/** A draw is proven only from this near the tables. */
const DRAW_PLIES = 10;
const DRAW_PIECES = 10;
const NODES_PER_CHECKPOINT = 1024;
const [DEFENDING, ATTACKING] = [1, 2];

export class Prover {
  nodes = 0;
  readonly #endgames: Uint8Array | undefined;
  /** An entry's score is 1 if the defender holds for its depth, and its bound tells whose move it is. */
  readonly #table = new TranspositionTable();
  readonly #boards = createBoards(MAX_PLIES + 1);
  #limit = 0;
  /** The score being proven. For 0, the defender must reach a draw in the tables. */
  #score = Number.NaN;

  constructor(endgames: Uint8Array | undefined) {
    this.#endgames = endgames;
  }

  /** Whether a score from the main search is exact. False may mean that `nodes` more were too few. */
  *confirms(board: Board, score: number, nodes: number): Search<never, boolean> {
    const isNearTables = this.#endgames && board.pieceCount() <= DRAW_PIECES;
    const isProvable = isDecisive(score) ? pliesOf(score) <= MAX_PLIES : score === 0 && isNearTables;
    if (!isProvable) return false;
    this.#table.fit(2 ** 18);
    if (score !== this.#score) this.#table.clear();
    this.#score = score;
    this.#limit = this.nodes + nodes;
    // The main search has shown the win, so it is enough that none is shorter.
    if (score !== 0) return pliesOf(score) < 2 || (yield* this.#holds(board, pliesOf(score) - 2, score < 0)) === true;
    return (
      (yield* this.#holds(board, DRAW_PLIES, true)) === true && (yield* this.#holds(board, DRAW_PLIES, false)) === true
    );
  }

  #lookUp(board: Board, plies: number, isDefending: boolean): boolean | undefined {
    const isForever = this.#score === 0;
    if (this.#endgames && board.pieceCount() <= TABLE_PIECES) {
      const score = probe(this.#endgames, board);
      return (isDefending ? score >= 0 : score <= 0) || (!isForever && pliesOf(score) > plies);
    }
    if (board.generate() === 0) return !isDefending;
    if (plies === 0) return !isForever;
    const entry = this.#table.probe(hashOf(board), board);
    if (boundIn(entry) !== (isDefending ? DEFENDING : ATTACKING)) return undefined;
    // An answer that owes nothing to the horizon stands when the horizon is farther, and the other when it is nearer.
    const holds = scoreIn(entry) === 1;
    return (holds === isForever ? depthIn(entry) <= plies : depthIn(entry) >= plies) ? holds : undefined;
  }

  /** Undefined when the nodes ran out. */
  *#holds(board: Board, plies: number, isDefending: boolean): Search<never, boolean | undefined> {
    const known = this.#lookUp(board, plies, isDefending);
    if (known !== undefined) return known;
    const child = this.#boards[plies];
    let holds: boolean | undefined = !isDefending;
    for (let index = 0; index < board.count && holds !== isDefending; index++) {
      if (++this.nodes % NODES_PER_CHECKPOINT === 0) yield { steps: NODES_PER_CHECKPOINT };
      if (this.nodes > this.#limit) return undefined;
      holds = yield* this.#holds(child.follow(board, index), plies - 1, !isDefending);
      if (holds === undefined) return undefined;
    }
    this.#table.store(hashOf(board), board, packEntry(Number(holds), isDefending ? DEFENDING : ATTACKING, plies, -1));
    return holds;
  }
}
