// Games of the engine against itself, turned into positions with a target for its evaluation. They are played on the
// kernel's own board, since a position takes only some tens of microseconds.
import { countPieces, initialPosition, type Position, withPiece } from '../../src/checkers/rules/position.ts';
import { type Rules, type Ruleset, rulesOf } from '../../src/checkers/rules/variants.ts';
import type { Engine } from '../../src/checkers/solver/engine.ts';
import { BOARD_WORDS, type Kernel } from '../../src/checkers/solver/kernel.ts';
import { expectation, isDecisive, pliesOf } from '../../src/checkers/solver/scores.ts';
import type { Random } from '../../src/core/random.ts';
import { INFINITE, MAN, UNKNOWN, WIN } from '../../src/kernels/checkers/constants.ts';

/** A sample is a board's three sets of squares, then its target times TARGET_SCALE, then its stage. */
export const SAMPLE_WORDS = 8;
export const [TARGET, STAGE] = [6, 7];
export const TARGET_SCALE = 2 ** 20;

/** How much of a position's target comes from the rest of the game, and not from its own search. */
const LAMBDA = 0.75;
/** Random moves show the network the poor positions that a search must judge too. */
const EXPLORATION = 0.04;
/** Some games start with a man less on each side, as the 11-man openings do. */
const THINNED = 0.3;
/** Shuffling kings and lopsided positions teach little, so most games soon stop there. */
const PATIENCE = 6;
const LOPSIDED = 1.3 * MAN;
const STOP_CHANCE = 0.15;
const PLAY_OUT_CHANCE = 0.1;
/** A lead that flying kings make nothing of is worth less than it looks. */
const STALLED = 0.8;
const MOST_IDLE_PLIES = 60;
const MOST_DEPTH = 20;

/** A forced result on the evaluation's own scale, where a quicker win is worth more. */
const softened = (score: number) =>
  isDecisive(score) ? Math.sign(score) * Math.max(150, 330 - 1.5 * pliesOf(score)) : score;

interface Turn {
  board: Int32Array;
  score: number;
  /** A position with a capture due is never evaluated. */
  isCapture: boolean;
  stage: number;
  isRandom: boolean;
}

class Player {
  readonly #kernel: Kernel;
  readonly #exports: Kernel['exports'];
  readonly #given: Int32Array;
  readonly #rules: Rules;
  readonly #start: Position;
  readonly #tablePieces: number;
  readonly #nodes: number;
  readonly #random: Random;

  constructor({ kernel, tables }: Engine, ruleset: Ruleset, nodes: number, random: Random) {
    this.#kernel = kernel;
    this.#exports = kernel.exports;
    this.#given = new Int32Array(kernel.exports.memory.buffer, kernel.exports.GIVEN.value, BOARD_WORDS);
    this.#rules = rulesOf(ruleset);
    this.#start = initialPosition(ruleset);
    this.#tablePieces = tables.pieces;
    this.#nodes = nodes;
    this.#random = random;
    kernel.exports.fitTable(100 * nodes);
    kernel.exports.clearTable();
    kernel.exports.clearHistory();
  }

  /** Plays a random move, drawn again up to `retries` times if it offers a piece. Returns whether it was idle. */
  #playRandomly(retries: number): boolean {
    const board = this.#given.slice();
    const isIdle = this.#exports.playGiven(this.#random.below(this.#exports.listGiven()));
    if (retries === 0 || !this.#exports.mustCapture()) return isIdle;
    this.#given.set(board);
    return this.#playRandomly(retries - 1);
  }

  #withoutMan(position: Position, letter: string): Position {
    const squares = [...position.board].flatMap((piece, index) => (piece === letter ? index + 1 : []));
    return withPiece(position, squares[this.#random.below(squares.length)], undefined);
  }

  #open(): void {
    const start = this.#start;
    const isThinned = this.#random.fraction() < THINNED;
    this.#kernel.give(isThinned ? this.#withoutMan(this.#withoutMan(start, 'w'), 'b') : start);
    const men = countPieces(start);
    for (let plies = 2 + this.#random.below(men / 2); plies > 0 && this.#exports.listGiven() > 0; plies--) {
      this.#playRandomly(3);
    }
  }

  #search(board: Int32Array, past: Int32Array[]): { score: number; best: number } {
    const { setPast, setRoot, begin, run, bestMove, nodes } = this.#exports;
    for (const [at, earlier] of past.entries()) {
      this.#given.set(earlier);
      setPast(past.length - at);
    }
    this.#given.set(board);
    setRoot(past.length, Math.min(2 * this.#rules.idleMoves, MOST_IDLE_PLIES) - past.length, WIN, this.#tablePieces);
    let score = 0;
    let best = -1;
    for (let depth = 1, searched = 0; searched < this.#nodes && depth <= MOST_DEPTH && !isDecisive(score); depth++) {
      begin(depth, -INFINITE, INFINITE, best, 0);
      score = run(2 ** 30);
      best = bestMove();
      searched += nodes.value;
    }
    return { score: softened(score), best };
  }

  #chance(probability: number): boolean {
    return this.#random.fraction() < probability;
  }

  #judge(count: number, past: Int32Array[]): Turn & { best: number; isInTables: boolean } {
    const { mustCapture, probeGiven, stageOfGiven } = this.#exports;
    const board = this.#given.slice();
    const isCapture = mustCapture();
    const known = probeGiven();
    const isInTables = known !== UNKNOWN;
    const unsearched = { score: isInTables ? softened(known) : 0, best: 0 };
    const { score, best } = isInTables || (isCapture && count === 1) ? unsearched : this.#search(board, past);
    // In the endgame tables a game wanders on for a while, to teach the engine to do without them.
    const isRandom = isInTables || (!isCapture && this.#chance(EXPLORATION));
    return { board, score, stage: stageOfGiven(), isCapture, isRandom, best, isInTables };
  }

  /** `last` is the score for the side to move after the last turn. */
  playGame(): { turns: Turn[]; last: number } {
    const { listGiven, playGiven } = this.#exports;
    const { idleMoves, menMoveIdly, flyingKings, noMoveWins } = this.#rules;
    this.#open();
    const turns: Turn[] = [];
    const past: Int32Array[] = [];
    const playsOut = this.#chance(PLAY_OUT_CHANCE);
    for (let count = listGiven(); count > 0; count = listGiven()) {
      if (past.length >= Math.min(2 * idleMoves, MOST_IDLE_PLIES)) return { turns, last: 0 };
      const turn = this.#judge(count, past);
      const { score, isInTables } = turn;
      turns.push(turn);
      if (isInTables && (turn.isCapture || this.#chance(STOP_CHANCE))) return { turns, last: -score };
      const isStalled = past.length >= PATIENCE && !menMoveIdly;
      const isDull =
        !isInTables && !playsOut && !(turn.isCapture && count === 1) && (Math.abs(score) > LOPSIDED || isStalled);
      if (isDull && this.#chance(STOP_CHANCE))
        return { turns, last: -score * (isStalled && flyingKings ? STALLED : 1) };
      const isIdle = turn.isRandom ? this.#playRandomly(1 + 2 * Number(isInTables)) : playGiven(turn.best);
      if (isIdle) past.push(turn.board);
      else past.length = 0;
    }
    return { turns, last: softened(noMoveWins ? WIN : -WIN) };
  }
}

/** Plays until it has enough samples. Each target blends the scores from there on, as in TD(λ). */
export function playSamples(
  engine: Engine,
  ruleset: Ruleset,
  { positions, nodes }: { positions: number; nodes: number },
  random: Random,
): Int32Array {
  const player = new Player(engine, ruleset, nodes, random);
  const samples = new Int32Array(positions * SAMPLE_WORDS);
  for (let filled = 0; filled < samples.length; ) {
    const { turns, last } = player.playGame();
    let target = expectation(last);
    for (const { board, score, stage, isCapture, isRandom } of turns.reverse()) {
      target = 1 - target;
      if (isCapture || filled === samples.length) continue;
      const lambda = isRandom ? 0 : LAMBDA;
      target = lambda * target + (1 - lambda) * expectation(score);
      samples.set(board, filled);
      samples[filled + TARGET] = Math.round(target * TARGET_SCALE);
      samples[filled + STAGE] = stage;
      filled += SAMPLE_WORDS;
    }
  }
  return samples;
}
