// The search at the root: iterative deepening with aspiration windows, or a weaker level's choice of move.
import type { Random } from '../../../core/random.ts';
import type { Search } from '../../../core/search.ts';
import { formatMove } from '../../notation/move.ts';
import type { Game } from '../../rules/game.ts';
import { type Position, play } from '../../rules/position.ts';
import { moveAt } from '../bitboard/board.ts';
import { bestLineInGame } from '../endgame/draw-rules.ts';
import { bestLine, TABLE_PIECES } from '../endgame/table.ts';
import type { Handicap } from '../levels.ts';
import { INFINITE, isDecisive, pliesOf, seenFrom, WIN } from '../scores.ts';
import type { Analysis } from '../types.ts';
import type { AlphaBeta } from './alpha-beta.ts';
import { Prover } from './prover.ts';
import { isDrawnByRule, type Root, readProblem, rootAfter, seenTwice } from './root.ts';

export const MAX_DEPTH = 99;

const NODES_PER_CHECKPOINT = 1024;
const ASPIRATION_WINDOW = 8;
/** A proof may take this many nodes after each depth, or half as many as the search has if that is more. */
const PROOF_NODES = 2000;

/** One call of `solve`, from the position to the analysis. */
export class RootSearch {
  readonly #position: Position;
  readonly #root: Root;
  readonly #isBare: boolean;
  #best = emptyVariation();
  #isProven = false;
  #countNodes = () => 0;
  #start = performance.now();

  constructor(game: Game) {
    ({ position: this.#position, root: this.#root, isBare: this.#isBare } = readProblem(game));
    if (this.#root.board.generate() === 0) this.#best.score = -WIN;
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

  /** Whether a position could come up for the third time, of which earlier searches knew nothing. */
  get mayRepeat(): boolean {
    return seenTwice(this.#root).length > 0;
  }

  /** Whether the tables settle it. A bare position has its value in theory, and a game that under the draw rules. */
  lookUp(endgames: Uint8Array): boolean {
    this.#start = performance.now();
    const best = (this.#isBare ? bestLine : bestLineInGame)(endgames, this.#root);
    this.#best = best ?? this.#best;
    this.#isProven = best !== undefined;
    return this.#isProven;
  }

  /** Deepens until the result is proven or `depth` is done, and reports each depth. */
  *search(search: AlphaBeta, depth: number): Search<Analysis> {
    const prover = new Prover(search.endgames);
    this.#begin(search, prover);
    search.setRoot(this.#root);
    while (this.#best.depth < depth && !this.#isProven) {
      yield* deepen(search, this.#best);
      const nodes = Math.max(PROOF_NODES, search.nodes / 2);
      this.#isProven = yield* prover.confirms(this.#root.board, this.#best.score, nodes);
      yield { steps: 0, progress: this.analysis() };
    }
  }

  *play(search: AlphaBeta, handicap: Handicap, random: Random): Search<Analysis> {
    this.#begin(search);
    yield* chooseWithHandicap(search, this.#root, handicap, random, this.#best);
    yield { steps: 0, progress: this.analysis() };
  }

  #begin(search: AlphaBeta, prover?: Prover): void {
    this.#start = performance.now();
    search.nodes = 0;
    this.#countNodes = () => search.nodes + (prover?.nodes ?? 0);
  }

  analysis(): Analysis {
    const { score, depth } = this.#best;
    let position = this.#position;
    const line = this.#best.line.map((index) => {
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

/** The principal variation: the best line so far, and its score. */
export interface Variation {
  score: number;
  /** The last depth that was finished. */
  depth: number;
  /** Indices of listed moves, from the root on. */
  line: number[];
}

const emptyVariation = (): Variation => ({ score: 0, depth: 0, line: [] });

/** Takes over a root move that has raised alpha, even in a depth that is not finished. */
function adopt({ root }: AlphaBeta, best: Variation): void {
  if (!root.hasRaisedAlpha) return;
  best.score = root.best;
  best.line = Array.from(root.line.subarray(0, root.lineLength));
}

/**
 * Searches the root one ply deeper, first in an aspiration window round the last score, and updates `best`
 * as it goes. Depth 1 never pauses, so a stopped search always has a move.
 */
function* deepen(search: AlphaBeta, best: Variation): Search<never> {
  const depth = best.depth + 1;
  let window = depth < 4 || isDecisive(best.score) ? 2 * INFINITE : ASPIRATION_WINDOW;
  let alpha = Math.max(best.score - window, -INFINITE);
  let beta = Math.min(best.score + window, INFINITE);
  search.begin(depth, alpha, beta);
  for (;;) {
    const before = search.nodes;
    const score = search.run(before + NODES_PER_CHECKPOINT);
    const isInside = score !== undefined && score > alpha && score < beta;
    if (score !== undefined || search.root.bestIndex !== best.line[0]) adopt(search, best);
    if (isInside) {
      best.score = score;
      best.depth = depth;
    }
    if (depth > 1) yield { steps: search.nodes - before };
    if (isInside) return;
    if (score === undefined) continue;
    window *= 2;
    if (score <= alpha) alpha = Math.max(score - window, -INFINITE);
    else beta = Math.min(score + window, INFINITE);
    search.begin(depth, alpha, beta);
  }
}

// A weaker level plays as people do: it weighs every move, but looks only a little way ahead,
// misjudges by a little, and now and then forgets to ask what the reply could take.

function* judgeReply(
  search: AlphaBeta,
  next: Root,
  depth: number,
  overlooksCaptures: boolean,
): Search<never, Variation> {
  const { board } = next;
  const reply: Variation = { score: 0, depth: -1, line: [] };
  if (board.generate() > 0) {
    if (isDrawnByRule(next)) return reply;
    if (overlooksCaptures) return { ...reply, score: search.evaluate({ board, quietPlies: 0 }) };
  }
  search.setRoot(next);
  // Only a search of some depth sees that a side with pieces left has no move.
  while (reply.depth < (board.count === 0 ? 1 : depth)) yield* deepen(search, reply);
  return reply;
}

/** Samples a move from a softmax of the scores. `best` always holds the choice so far. */
function* chooseWithHandicap(
  search: AlphaBeta,
  root: Root,
  { depth, temperature, oversight }: Handicap,
  random: Random,
  best: Variation,
): Search<never> {
  const overlooksCaptures = random.fraction() < oversight;
  const count = root.board.generate();
  let highest = -2 * INFINITE;
  best.line = [0];
  for (let index = 0; index < count; index++) {
    const reply = yield* judgeReply(search, rootAfter(root, index), depth - 1, overlooksCaptures);
    const score = seenFrom(1, 0 - reply.score);
    // The Gumbel-max trick: a move's chance falls by a factor of e for each `temperature` that it loses.
    const noise = -Math.log(-Math.log(random.fraction() || 0.5));
    const noisyScore = isDecisive(score) ? score : score + temperature * noise;
    if (noisyScore <= highest) continue;
    highest = noisyScore;
    Object.assign(best, { score, depth, line: [index, ...reply.line] });
  }
}
