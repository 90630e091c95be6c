// Games of the engine against itself, turned into positions with a target for the evaluation.
import { Board } from '../../src/checkers/bitboard/board.ts';
import { squaresWhere, turned } from '../../src/checkers/bitboard/squares.ts';
import { TABLE_PIECES } from '../../src/checkers/engine/endgame/indexing.ts';
import { probe } from '../../src/checkers/engine/endgame/probe.ts';
import { createEvaluator } from '../../src/checkers/engine/evaluation/evaluator.ts';
import type { Weights } from '../../src/checkers/engine/evaluation/network.ts';
import { expectation, MAN, WIN } from '../../src/checkers/engine/scores.ts';
import { AlphaBeta } from '../../src/checkers/engine/search/alpha-beta.ts';
import { deepen, type Finding, MAX_DEPTH, nothingFound } from '../../src/checkers/engine/search/deepen.ts';
import { isDrawnByRule, type Root, rootAfter } from '../../src/checkers/engine/search/root.ts';
import type { Random } from '../../src/core/random.ts';
import { finish } from '../../src/core/search.ts';

/** A sample is four words: the mover's pieces, the other's, the kings, and the target times TARGET_SCALE. */
export const SAMPLE_WORDS = 4;
export const TARGET_SCALE = 2 ** 20;

/** How much of a position's target comes from the rest of the game, and not from its own search. */
const HINDSIGHT = 0.75;
/** Random moves show the network the poor positions that a search must judge too. */
const STRAY_CHANCE = 0.04;
/** Shuffling kings and lopsided endings teach little, so most games stop there. */
const PATIENCE = 24;
const LOPSIDED = 2.5 * MAN;
const PLAY_OUT_CHANCE = 0.1;

const HOME = squaresWhere((row) => row < 3);

interface Turn {
  board: Board;
  /** Absent when a capture is due: such positions are never evaluated. */
  score?: number;
  hasStrayed: boolean;
}

function think(search: AlphaBeta, root: Root, nodes: number): Finding {
  const finding = nothingFound();
  search.setRoot(root);
  search.nodes = 0;
  while (search.nodes < nodes && finding.depth < MAX_DEPTH) finish(deepen(search, finding));
  return finding;
}

/** A few random moves, mostly ones that give nothing away at once. */
function randomOpening(random: Random): Root {
  let root: Root = { board: new Board().set(HOME, turned(HOME), 0), past: [] };
  for (let plies = 3 + random.below(10); plies > 0 && root.board.generate() > 0; plies--) {
    let next = rootAfter(root, random.below(root.board.count));
    for (let retries = 2; retries > 0 && next.board.jumpers() !== 0; retries--) {
      next = rootAfter(root, random.below(root.board.count));
    }
    root = next;
  }
  return root;
}

/** `result` is the expectation for the side to move after the last turn. */
function playGame(search: AlphaBeta, endgames: Uint8Array, nodes: number, random: Random) {
  const turns: Turn[] = [];
  const playsOut = random.fraction() < PLAY_OUT_CHANCE;
  for (let root = randomOpening(random); ; ) {
    const { board } = root;
    const count = board.generate();
    if (count === 0) return { turns, result: expectation(-WIN) };
    if (board.pieceCount() <= TABLE_PIECES) return { turns, result: expectation(probe(endgames, board)) };
    if (isDrawnByRule(root)) return { turns, result: expectation(0) };
    const isCapture = board.jumpers() !== 0;
    const { score, line } = isCapture && count === 1 ? { score: 0, line: [0] } : think(search, root, nodes);
    const hasStrayed = !isCapture && random.fraction() < STRAY_CHANCE;
    turns.push({ board, score: isCapture ? undefined : score, hasStrayed });
    if (!playsOut && (Math.abs(score) > LOPSIDED || root.past.length >= PATIENCE)) {
      return { turns, result: expectation(-score) };
    }
    root = rootAfter(root, hasStrayed ? random.below(count) : line[0]);
  }
}

export interface Session {
  weights: Weights;
  endgames: Uint8Array;
  positions: number;
  /** A move's search ends with the first depth that passes this many nodes. */
  nodes: number;
  random: Random;
}

/** Plays until it has enough samples. Each target blends the scores from there on, as in TD(λ). */
export function playSamples({ weights, endgames, positions, nodes, random }: Session): Int32Array {
  const search = new AlphaBeta(createEvaluator(weights));
  search.table.fit(2 ** 14);
  search.endgames = endgames;
  const samples = new Int32Array(positions * SAMPLE_WORDS);
  for (let filled = 0; filled < samples.length; ) {
    const { turns, result } = playGame(search, endgames, nodes, random);
    let target = result;
    for (const { board, score, hasStrayed } of turns.reverse()) {
      target = 1 - target;
      if (score === undefined || filled === samples.length) continue;
      const hindsight = hasStrayed ? 0 : HINDSIGHT;
      target = hindsight * target + (1 - hindsight) * expectation(score);
      samples.set([board.own, board.foe, board.kings, Math.round(target * TARGET_SCALE)], filled);
      filled += SAMPLE_WORDS;
    }
  }
  return samples;
}
