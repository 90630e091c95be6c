// One question to the engine, from the position to the analysis.
import type { Random } from '../../core/random.ts';
import type { Search } from '../../core/search.ts';
import { formatMove } from '../notation/format-move.ts';
import { type Position, play } from '../rules/position.ts';
import { moveAt } from './bitboard/convert.ts';
import { bestLine } from './endgame/best-line.ts';
import { TABLE_PIECES } from './endgame/indexing.ts';
import type { Handicap } from './levels.ts';
import { readProblem } from './problem.ts';
import { isDecisive, pliesOf, WIN } from './scores.ts';
import type { AlphaBeta } from './search/alpha-beta.ts';
import { deepen, nothingFound } from './search/deepen.ts';
import { chooseFallibly } from './search/fallible.ts';
import { Prover } from './search/prover.ts';
import { isDrawnByRule, type Root } from './search/root.ts';
import type { Analysis, Problem } from './types.ts';

/** A proof may take this many nodes after each depth, or half as many as the search has if that is more. */
const PROOF_NODES = 2000;

export class Inquiry {
  readonly #position: Position;
  readonly #root: Root;
  #finding = nothingFound();
  #isProven = false;
  #countNodes = () => 0;
  #start = performance.now();

  constructor(problem: Problem) {
    ({ position: this.#position, root: this.#root } = readProblem(problem));
    if (this.#root.board.generate() === 0) this.#finding.score = -WIN;
    this.#isProven = this.isOver;
  }

  get isOver(): boolean {
    return this.#root.board.count === 0 || isDrawnByRule(this.#root);
  }

  get isForced(): boolean {
    return this.#root.board.count === 1;
  }

  get isInTables(): boolean {
    const { board } = this.#root;
    return board.foe !== 0 && board.pieceCount() <= TABLE_PIECES;
  }

  lookUp(endgames: Uint8Array): void {
    this.#start = performance.now();
    this.#finding = bestLine(endgames, this.#root);
    this.#isProven = true;
  }

  /** Deepens until the result is proven or `depth` is done, and reports each depth. */
  *search(search: AlphaBeta, depth: number): Search<Analysis> {
    const prover = new Prover(search.endgames);
    this.#begin(search, prover);
    search.setRoot(this.#root);
    while (this.#finding.depth < depth && !this.#isProven) {
      yield* deepen(search, this.#finding);
      const nodes = Math.max(PROOF_NODES, search.nodes / 2);
      this.#isProven = yield* prover.confirms(this.#root.board, this.#finding.score, nodes);
      yield { steps: 0, progress: this.analysis() };
    }
  }

  *play(search: AlphaBeta, handicap: Handicap, random: Random): Search<Analysis> {
    this.#begin(search);
    yield* chooseFallibly(search, this.#root, handicap, random, this.#finding);
    yield { steps: 0, progress: this.analysis() };
  }

  #begin(search: AlphaBeta, prover?: Prover): void {
    this.#start = performance.now();
    search.nodes = 0;
    this.#countNodes = () => search.nodes + (prover?.nodes ?? 0);
  }

  analysis(): Analysis {
    const { score, depth } = this.#finding;
    let position = this.#position;
    const line = this.#finding.line.map((index) => {
      const move = moveAt(position, index);
      const written = formatMove(position, move);
      position = play(position, move);
      return written;
    });
    const within = isDecisive(score) ? pliesOf(score) : null;
    const outcome = score === 0 ? 'draw' : score > 0 ? 'win' : 'loss';
    return {
      move: line[0] ?? null,
      score,
      depth,
      nodes: this.#countNodes(),
      ms: Math.round((performance.now() - this.#start) * 100) / 100,
      line,
      outcome: this.#isProven ? outcome : null,
      plies: this.#isProven ? within : null,
      within,
    };
  }
}
