// The engine's kernel, set to one variant's rules, and the way between its bitboards and plain positions and moves.
import { InputError } from '../../core/errors.ts';
import flying from '../../kernels/built/checkers.flying.ts';
import frisian from '../../kernels/built/checkers.frisian.ts';
import large from '../../kernels/built/checkers.large.ts';
import short, { type Exports } from '../../kernels/built/checkers.short.ts';
import turkish from '../../kernels/built/checkers.turkish.ts';
import { MOST_MOVES } from '../../kernels/checkers/constants.ts';
import { instantiate } from '../../kernels/load.ts';
import { geometryOf } from '../rules/geometry.ts';
import { legalMoves } from '../rules/moves.ts';
import {
  colourOf,
  destination,
  EMPTY,
  isKing,
  type Move,
  opponent,
  origin,
  type Piece,
  type Position,
  play,
} from '../rules/position.ts';
import { type Colour, type Priority, type Rules, type Ruleset, rulesOf } from '../rules/variants.ts';

/** The kernel is compiled once for each shape of board and of move. */
function moduleOf({ size, usesAllCells, captureLines, flyingKings }: Rules) {
  if (usesAllCells) return turkish;
  if (captureLines.includes('straight')) return frisian;
  if (size === 10) return large;
  return flyingKings ? flying : short;
}

/** Each priority as weights on the pieces taken, the kings taken, being a king, and the order; and a bound on its sum. */
const PRIORITIES: Record<Priority, { weights: number[]; bound: number }> = {
  mostPieces: { weights: [1, 0, 0, 0], bound: 64 },
  mostValue: { weights: [100, 99, 0, 0], bound: 64 * 199 },
  mostKings: { weights: [0, 1, 0, 0], bound: 64 },
  byKing: { weights: [0, 0, 1, 0], bound: 2 },
  // Only the 18 inner squares of the Italian board can be jumped.
  kingSoonest: { weights: [0, 0, 0, 1], bound: 2 ** 18 },
};

/** One set of weights in which each priority outweighs all the later ones. */
const weightsOf = (priorities: readonly Priority[]) =>
  priorities.reduce(
    (sum, name) => sum.map((weight, at) => weight * PRIORITIES[name].bound + PRIORITIES[name].weights[at]),
    [0, 0, 0, 0],
  );

/** Each square's bit, as each side sees the board. A board with a light corner on the left is seen in a mirror. */
function bitsOf(ruleset: Ruleset): Record<Colour, number[]> {
  const { squares, cellOf, size } = geometryOf(ruleset);
  const { mirrored, usesAllCells } = rulesOf(ruleset);
  const black = squares.map(cellOf).map(({ column, row }) => {
    if (usesAllCells) return size * row + column;
    return ((size + 1) * row + (mirrored ? size - 1 - column : column)) >> 1;
  });
  const last = Math.max(...black);
  return { black, white: black.map((bit) => last - bit) };
}

/** A board is this many 32-bit words in the kernel's memory, and a listed move is four. */
export const BOARD_WORDS = 8;
export const [OWN, FOE, KINGS, OWN_RUN, FOE_RUN] = [0, 2, 4, 6, 7];
const MOVE_WORDS = 4;

export class Kernel {
  readonly exports: typeof Exports;
  readonly #bits: Record<Colour, number[]>;
  readonly #given: number;
  #words: Int32Array = new Int32Array();

  constructor(ruleset: Ruleset) {
    const rules = rulesOf(ruleset);
    this.exports = instantiate(moduleOf(rules));
    this.#bits = bitsOf(ruleset);
    this.#given = this.exports.GIVEN.value / 4;
    const { setRules, setPriorities, setGoal, setDraws } = this.exports;
    const [perPiece, perKing, forKing, forOrder] = weightsOf(rules.priorities);
    setRules(rules.menCaptureBackward, rules.menCaptureKings, rules.crownsInPassing, Math.min(rules.kingStepLimit, 99));
    setPriorities(perPiece, perKing, forKing, forOrder);
    setGoal(rules.noMoveWins, rules.firstKingWins);
    setDraws(rules.onePieceEachDraws, rules.mutualBlockDraws, rules.menMoveIdly);
  }

  /** The whole memory. Growing it empties the last view. */
  get words(): Int32Array {
    if (this.#words.length === 0) this.#words = new Int32Array(this.exports.memory.buffer);
    return this.#words;
  }

  /** Makes a position the board that the kernel's next call takes. */
  give({ board, turn, kingRuns }: Position): void {
    const { words } = this;
    const given = this.#given;
    const bits = this.#bits[turn];
    for (let word = 0; word < BOARD_WORDS; word++) words[given + word] = 0;
    for (let index = 0; index < board.length; index++) {
      if (board[index] === EMPTY) continue;
      const piece = board[index] as Piece;
      const at = given + (bits[index] >> 5);
      words[at + (colourOf(piece) === turn ? OWN : FOE)] |= 1 << bits[index];
      if (isKing(piece)) words[at + KINGS] |= 1 << bits[index];
    }
    if (!kingRuns) return;
    const runOf = (colour: Colour, run = kingRuns[colour]) =>
      run ? 64 * run.moves + this.#bits[colour][run.square - 1] : 0;
    words[given + OWN_RUN] = runOf(turn);
    words[given + FOE_RUN] = runOf(opponent(turn));
  }

  /** The kernel's moves, in the order of its indices. Captures that leave the same position are one move to it. */
  moves(position: Position): Move[] {
    this.give(position);
    const count = this.exports.listGiven();
    this.checkRoom();
    const legal = legalMoves(position);
    return Array.from({ length: count }, (_, index) => this.#listed(position, legal, index));
  }

  /** The moves that some indices stand for, one after another. */
  line(start: Position, indices: Iterable<number>): Move[] {
    let position = start;
    return Array.from(indices, (index) => {
      this.give(position);
      this.exports.listGiven();
      const move = this.#listed(position, legalMoves(position), index);
      position = play(position, move);
      return move;
    });
  }

  #listed({ turn }: Position, legal: Move[], index: number): Move {
    const at = this.exports.LISTED.value / 4 + MOVE_WORDS * index;
    const [low, high, journey] = this.words.subarray(at, at + MOVE_WORDS);
    const bitOf = (square: number) => this.#bits[turn][square - 1];
    const takesTheSame = ({ captures }: Move) => {
      const taken = [0, 0];
      for (const square of captures) taken[bitOf(square) >> 5] |= 1 << bitOf(square);
      return taken[0] === low && taken[1] === high;
    };
    const isCrownedOnTheWay = journey >> 16 !== 0;
    const found = legal.filter(
      (move) => (bitOf(origin(move)) | (bitOf(destination(move)) << 8)) === (journey & 0xffff) && takesTheSame(move),
    );
    return found.find(({ crowns }) => crowns === isCrownedOnTheWay) ?? found[0];
  }

  /** Refuses what was found if a list of moves had no room. */
  checkRoom(): void {
    const { isOverfull } = this.exports;
    if (!isOverfull.value) return;
    isOverfull.value = false;
    throw new InputError(`A position here has ${MOST_MOVES} captures or more, which is past the engine's limit.`);
  }
}
