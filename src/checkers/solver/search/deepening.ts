// Iterative deepening with aspiration windows, for the best move or the best few, and the proofs of what it finds.
import type { Search } from '../../../core/search.ts';
import { INFINITE, MAX_PLY, MOST_PAST, UNKNOWN } from '../../../kernels/checkers/constants.ts';
import { pliesLeft } from '../../rules/draws.ts';
import { gameEnd, startGame } from '../../rules/game.ts';
import { countPieces, type Move, type Position, play } from '../../rules/position.ts';
import type { Kernel } from '../kernel.ts';
import { isDecisive, pliesOf } from '../scores.ts';
import type { Root, Variation } from './root.ts';

const NODES_PER_CHECKPOINT = 2048;
const ASPIRATION_WINDOW = 8;
/** For the kernel, in place of Infinity. */
const NEVER = 100_000;

/** A proof may take this many nodes after each depth, or a share of those that the search has had if that is more. */
const PROOF_NODES = 2000;
const PROOF_SHARE = 0.5;
/** A proof starts again after each pause, so it pauses less often. */
const PROOF_NODES_PER_CHECKPOINT = 100_000;
/** A draw is proven only from this near the tables. */
const DRAW_PLIES = 10;
const DRAW_PIECES_BEYOND_TABLES = 6;

/** A variation, and the kernel's index for its first move. */
export interface Candidate extends Variation {
  index: number;
}

export class Deepening {
  /** The last depth that was finished. */
  depth = 0;
  nodes = 0;
  /** Best first. */
  candidates: Candidate[] = [];
  /** In the order of the kernel's indices. */
  readonly moves: Move[];
  readonly #kernel: Kernel;
  readonly #position: Position;
  readonly #tablePieces: number;
  #proofNodes = 0;

  /** Takes the kernel over until its search is left. It looks up positions of up to `tablePieces` pieces. */
  constructor(kernel: Kernel, { position, counts, past }: Root, tablePieces: number) {
    this.#kernel = kernel;
    this.#position = position;
    this.#tablePieces = tablePieces;
    this.moves = kernel.moves(position);
    for (const [at, earlier] of past.slice(-MOST_PAST).reverse().entries()) {
      kernel.give(earlier);
      kernel.exports.setPast(at + 1);
    }
    const { idle, ending } = pliesLeft(counts, position);
    kernel.give(position);
    kernel.exports.setRoot(past.length, Math.min(idle, NEVER), Math.min(ending, NEVER), tablePieces);
  }

  /** Searches one ply deeper for the best `count` moves. Depth 1 never pauses, so a stopped search has a move. */
  *deepen(count: number): Search<never> {
    const depth = this.depth + 1;
    const all = this.moves.map((_, index) => index);
    const found: Candidate[] = [];
    while (found.length < Math.min(count, all.length)) {
      const left = all.filter((index) => found.every((candidate) => candidate.index !== index));
      const guess = this.candidates.find(({ index }) => left.includes(index));
      // When every move is wanted, none need be searched twice.
      const among = count >= all.length ? [guess?.index ?? left[0]] : left;
      found.push(yield* this.#searchAmong(among, depth, guess, count === 1));
    }
    this.candidates = found.sort((one, other) => other.score - one.score);
    this.depth = depth;
    this.#kernel.checkRoom();
  }

  /** The best of some root moves. If `isHasty`, a better move is taken over at once, in case the search is stopped. */
  *#searchAmong(
    among: number[],
    depth: number,
    guess: Candidate | undefined,
    isHasty: boolean,
  ): Search<never, Candidate> {
    const { begin, run, nodes, bestMove, memory, EXCLUDED } = this.#kernel.exports;
    const excluded = new Uint8Array(memory.buffer, EXCLUDED.value, this.moves.length).fill(1);
    for (const index of among) excluded[index] = 0;
    let first = guess?.index ?? -1;
    let score = guess?.score ?? 0;
    let window = !guess || depth < 4 || isDecisive(score) ? 2 * INFINITE : ASPIRATION_WINDOW;
    let alpha = Math.max(score - window, -INFINITE);
    let beta = Math.min(score + window, INFINITE);
    for (;;) {
      begin(depth, alpha, beta, first, this.moves.length - among.length);
      do {
        score = run(NODES_PER_CHECKPOINT);
        this.nodes += nodes.value;
        const isNew = bestMove() >= 0 && bestMove() !== first;
        if (isNew) first = bestMove();
        if (isNew && isHasty) this.candidates = [this.#best()];
        if (depth > 1) yield { steps: nodes.value };
      } while (score === UNKNOWN);
      if (score > alpha && score < beta) return this.#best();
      window *= 2;
      if (score <= alpha) alpha = Math.max(score - window, -INFINITE);
      else beta = Math.min(score + window, INFINITE);
    }
  }

  #best(): Candidate {
    const { memory, BEST_LINE, lineLength, bestScore } = this.#kernel.exports;
    const indices = new Uint16Array(memory.buffer, BEST_LINE.value, lineLength());
    return { index: indices[0], score: bestScore(), line: this.#kernel.line(this.#position, indices), isProven: false };
  }

  /** Tries to prove the candidates' scores exact, with a limited effort. */
  *prove(): Search<never> {
    const budget = Math.max(PROOF_NODES, PROOF_SHARE * (this.nodes - this.#proofNodes));
    for (const [place, candidate] of this.candidates.entries()) {
      candidate.isProven = yield* this.#confirms(candidate, place === 0, budget / this.candidates.length);
    }
  }

  /** The search has shown a forced result, so it is enough that none is shorter. For the best move, by any move. */
  *#confirms({ score, line }: Variation, isBest: boolean, budget: number): Search<never, boolean> {
    const pieces = countPieces(this.#position);
    const isNearTables = this.#tablePieces > 0 && pieces <= this.#tablePieces + DRAW_PIECES_BEYOND_TABLES;
    if (isDecisive(score) ? pliesOf(score) >= MAX_PLY : score !== 0 || !isNearTables) return false;
    const next = play(this.#position, line[0]);
    const plies = score === 0 ? DRAW_PLIES : pliesOf(score) - 2;
    const holds = (position: Position, pliesToGo: number, isDefending: boolean) =>
      this.#holds(position, pliesToGo, isDefending, score === 0, budget);
    if (score <= 0 && !(yield* holds(next, plies - 1, false))) return false;
    return score < 0 || (yield* isBest ? holds(this.#position, plies, false) : holds(next, plies - 1, true));
  }

  *#holds(
    position: Position,
    plies: number,
    isDefending: boolean,
    isForever: boolean,
    budget: number,
  ): Search<never, boolean> {
    const { prove, proofNodesLeft } = this.#kernel.exports;
    let answer = plies < 0 ? 1 : UNKNOWN;
    for (let left = Math.ceil(budget); answer === UNKNOWN && left > 0; ) {
      const given = Math.min(left, PROOF_NODES_PER_CHECKPOINT);
      this.#kernel.give(position);
      answer = prove(plies, isDefending, isForever, this.#tablePieces, given);
      const steps = given - proofNodesLeft.value;
      left -= steps;
      this.nodes += steps;
      this.#proofNodes += steps;
      yield { steps };
    }
    return answer === 1;
  }

  /** What a move seems worth to someone who does not ask what can be taken in reply. */
  glance({ line: [move], score }: Variation): number {
    const next = play(this.#position, move);
    if (gameEnd(startGame(next))) return score;
    this.#kernel.give(next);
    return 0 - this.#kernel.exports.evaluateGiven();
  }
}
