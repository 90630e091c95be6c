// Games of the evaluation against itself, turned into positions with a target for it.
import { Board, hashOf } from '../../src/checkers/solver/bitboard/board.ts';
import { squaresWhere, turned } from '../../src/checkers/solver/bitboard/squares.ts';
import { TABLE_PIECES } from '../../src/checkers/solver/endgame/table.ts';
import { createEvaluator, type Weights } from '../../src/checkers/solver/evaluation/evaluator.ts';
import { expectation } from '../../src/checkers/solver/scores.ts';
import { QUIET_PLIES_TO_DRAW } from '../../src/checkers/solver/search/root.ts';
import type { Random } from '../../src/core/random.ts';
import { MAN } from '../../src/kernels/checkers/network.ts';
import { LOSS, Lookahead } from './lookahead.ts';

/** A sample is four words: the mover's pieces, the other's, the kings, and the target times TARGET_SCALE. */
export const SAMPLE_WORDS = 4;
export const TARGET_SCALE = 2 ** 20;

/** How much of a position's target comes from the rest of the game, and not from its own search. */
const LAMBDA = 0.75;
/** Random moves show the network the poor positions that a search must judge too. */
const EXPLORATION = 0.05;
/** Shuffling kings and lopsided positions teach little, so most games soon stop there. */
const PATIENCE = 4;
const LOPSIDED = 1.1 * MAN;
const STOP_CHANCE = 0.15;
const PLAY_OUT_CHANCE = 0.05;

const HOME = squaresWhere((row) => row < 3);

interface Turn {
  own: number;
  foe: number;
  kings: number;
  /** NaN when a capture is due: such positions are never evaluated. */
  score: number;
  isRandom: boolean;
}

const board = new Board();
const next = new Board();

/** One of the listed moves, drawn again up to `retries` times if it offers a piece. */
function randomMove(retries: number, random: Random): number {
  const index = random.below(board.count);
  return retries > 0 && next.follow(board, index).jumpers() !== 0 ? randomMove(retries - 1, random) : index;
}

function playRandomOpening(random: Random): void {
  board.set(HOME, turned(HOME), 0);
  for (let plies = 2 + random.below(11); plies > 0 && board.generate() > 0; plies--) {
    board.follow(board, randomMove(3, random));
  }
}

function judge(lookahead: Lookahead, depth: number, side: number, past: number[]): { score: number; best: number } {
  const isForced = board.count === 1 && board.jumpers() !== 0 && board.pieceCount() > TABLE_PIECES;
  return isForced
    ? { score: 0, best: 0 }
    : { score: lookahead.score(board, depth, side, past), best: lookahead.bestIndex };
}

/** `last` is the score for the side to move after the last turn. */
function playGame(lookahead: Lookahead, depth: number, random: Random): { turns: Turn[]; last: number } {
  playRandomOpening(random);
  const turns: Turn[] = [];
  const past: number[] = [];
  const playsOut = random.fraction() < PLAY_OUT_CHANCE;
  while (board.generate() > 0) {
    if (past.length >= QUIET_PLIES_TO_DRAW) return { turns, last: 0 };
    const isCapture = board.jumpers() !== 0;
    const isInTables = board.pieceCount() <= TABLE_PIECES;
    const { score, best } = judge(lookahead, depth, turns.length & 1, past);
    // In the endgame tables a game wanders on for a while, to teach the engine to do without them.
    const isRandom = isInTables || (!isCapture && random.fraction() < EXPLORATION);
    turns.push({
      own: board.own,
      foe: board.foe,
      kings: board.kings,
      score: isCapture ? Number.NaN : score,
      isRandom,
    });
    const isDull = !playsOut && (Math.abs(score) > LOPSIDED || past.length >= PATIENCE);
    if ((isInTables && isCapture) || ((isInTables || isDull) && random.fraction() < STOP_CHANCE))
      return { turns, last: 0 - score };
    const index = isRandom ? randomMove(isInTables ? 3 : 1, random) : best;
    if (board.isReversible(index)) past.push(hashOf(board));
    else past.length = 0;
    board.follow(board, index);
  }
  return { turns, last: LOSS };
}

export interface Batch {
  weights: Weights;
  endgames: Uint8Array;
  positions: number;
  depth: number;
  random: Random;
}

/** Plays until it has enough samples. Each target blends the scores from there on, as in TD(λ). */
export function playSamples({ weights, endgames, positions, depth, random }: Batch): Int32Array {
  const lookahead = new Lookahead(createEvaluator(weights), endgames);
  const samples = new Int32Array(positions * SAMPLE_WORDS);
  for (let filled = 0; filled < samples.length; ) {
    const { turns, last } = playGame(lookahead, depth, random);
    let target = expectation(last);
    for (const { own, foe, kings, score, isRandom } of turns.reverse()) {
      target = 1 - target;
      if (Number.isNaN(score) || filled === samples.length) continue;
      const lambda = isRandom ? 0 : LAMBDA;
      target = lambda * target + (1 - lambda) * expectation(score);
      samples.set([own, foe, kings, Math.round(target * TARGET_SCALE)], filled);
      filled += SAMPLE_WORDS;
    }
  }
  return samples;
}
