// One move as text: writing it, reading it, and saying why it can't be played.

import { InputError, type Warning } from '../../core/errors.ts';
import { capitalised, quote, someOf } from '../../core/phrases.ts';
import { cleanText } from '../../core/text.ts';
import { positionEnd } from '../rules/game.ts';
import { directionTo, geometryOf, isBackward, lineTo } from '../rules/geometry.ts';
import { allCaptures, legalMoves, movesFrom, rankOf, withoutDuplicates } from '../rules/moves.ts';
import {
  colourOf,
  destination,
  isKing,
  type Move,
  origin,
  type Position,
  pieceAt,
  restingKing,
  type Square,
} from '../rules/position.ts';
import { type Priority, type Ruleset, rulesOf } from '../rules/variants.ts';
import { type Setup, toPosition } from './setup.ts';
import {
  FILES,
  FILES_ONLY_PATTERN,
  formatSquare,
  isAlgebraic,
  latinised,
  parseSquares,
  SHORT_START_PATTERN,
  SQUARE_PATTERN,
} from './square.ts';

const HOP = String.raw`(?:\s*[-xх×:]\s*|\s+|(?=\D))${SQUARE_PATTERN}`;
const WITH_SQUARES = `(?:${SQUARE_PATTERN}${HOP}|${SHORT_START_PATTERN})(?:${HOP})*`;
const TYPED_MOVE = new RegExp(String.raw`^(?:${WITH_SQUARES}|${FILES_ONLY_PATTERN})[\s!?.]*$`, 'i');

/** Whether some text has the shape of a move. No capture is 500 characters long, and the pattern needs stack. */
export const looksLikeMove = (text: string): boolean => text.length < 500 && TYPED_MOVE.test(text);

/** A step and a capture, to show how the variant's moves are written. */
export function exampleMoves(ruleset: Ruleset): [string, string] {
  const { notation, stepLines, size, firstMover, lowNumbers, captureSign } = rulesOf(ruleset);
  if (notation === 'algebraic') return stepLines === 'straight' ? ['d3-d4', 'd4xd6'] : ['c3-d4', `d4${captureSign}b6`];
  if (size === 10) return ['32-28', '28x19'];
  return firstMover === lowNumbers ? ['11-15', '15x22'] : ['22-18', '18x11'];
}

/**
 * Reads a legal move, with numbers or algebraic squares, and a capture in short or in full.
 * The `InputError` for an illegal move says why; that for an ambiguous one lists its readings.
 */
export function parseMove(position: Position, text: string): Move {
  const written = cleanText(text).trim();
  if (!looksLikeMove(written)) {
    const example = exampleMoves(position).join(' or ');
    throw new InputError(`${quote(written)} is not a move. Write its squares, such as ${example}.`);
  }
  const { full, partial } = readMove(position, latinised(written));
  const readings = withoutDuplicates(full.length > 0 ? full : partial);
  if (readings.length === 1) return readings[0];
  if (readings.length === 0)
    throw new InputError(`${written} is illegal: ${explainWritten(position, latinised(written))}.`);
  throw new InputError(`${written} is ambiguous: ${explainAmbiguous(position, readings)}.`);
}

/** How to write a move. */
export interface FormatMoveOptions {
  /** Gives only a capture's first and last squares, unless another legal move has the same two. */
  short?: boolean;
  /** Told of an option that is not known. */
  onWarning?(warning: Warning): void;
}

function sharesEndsWithAnother(position: Position, move: Move): boolean {
  const sharesEnds = (other: Move) => origin(other) === origin(move) && destination(other) === destination(move);
  return legalMoves(position).filter(sharesEnds).length > 1;
}

/** Writes a move of a position as its variant's players do: `11-15`, `10x17x26`, `c3:e5`. */
export function formatMove(position: Position, move: Move, { short }: FormatMoveOptions = {}): string {
  const isCut = short && move.path.length > 2 && !sharesEndsWithAnother(position, move);
  const squares = isCut ? [origin(move), destination(move)] : move.path;
  const sign = move.captures.length > 0 ? rulesOf(position).captureSign : '-';
  return squares.map((square) => formatSquare(position, square)).join(sign);
}

/** The moves that some written squares may stand for. */
interface Readings {
  /** Those whose every landing was written. */
  full: Move[];
  /** Those with landings left out, as in a short capture. */
  partial: Move[];
}

/** Whether a move lands on some squares in order. A flying king may be said to pause anywhere on its way. */
function visits(position: Position, { path, captures }: Move, stops: readonly Square[]): boolean {
  const geometry = geometryOf(position);
  const way = path
    .slice(1)
    .flatMap((to, index) => lineTo(geometry, path[index], to).filter((square) => square !== captures[index]));
  let reached = 0;
  for (const square of way.slice(0, -1)) if (square === stops[reached]) reached++;
  return reached === stops.length;
}

function readingsOf(position: Position, moves: readonly Move[], squares: readonly Square[]): Readings {
  const readings: Readings = { full: [], partial: [] };
  for (const move of moves) {
    if (origin(move) !== squares[0] || destination(move) !== squares[squares.length - 1]) continue;
    if (move.path.length === squares.length && move.path.every((square, index) => square === squares[index])) {
      return { full: [move], partial: squares.length > 2 ? [] : moves.filter((other) => isLonger(other, move)) };
    }
    if (squares.length > 2 && (squares.length > move.path.length || !visits(position, move, squares.slice(1, -1)))) {
      continue;
    }
    readings[move.path.length === squares.length ? 'full' : 'partial'].push(move);
  }
  return readings;
}

/** The Italian way to write the only capture. */
export const isBareCapture = (written: string): boolean => written === 'X' || written === 'x';

const isShort = (written: string) => isAlgebraic(written) && !(written[1] >= '1' && written[1] <= '8');

const fileOf = (position: Position, square: Square) => FILES[geometryOf(position).cellOf(square).column];

const filesIn = (written: string) => written.toLowerCase().replace(/[^a-h]/g, '');

/** The mover's pieces on the file that a short move leaves. */
function originsOf(position: Position, written: string): Square[] {
  return geometryOf(position).squares.filter((square) => {
    const piece = pieceAt(position, square);
    return piece && colourOf(piece) === position.turn && fileOf(position, square) === written[0].toLowerCase();
  });
}

/** The moves that land on some files in turn, or that start and end on two. */
function readFiles(position: Position, legal: Move[], files: string): Move[] {
  return legal.filter((move) => {
    const stops = files.length === 2 ? [origin(move), destination(move)] : move.path;
    return stops.map((square) => fileOf(position, square)).join('') === files;
  });
}

/** The legal moves that a move written in Latin letters may stand for. */
export function readMove(position: Position, written: string): Readings {
  const squares = parseSquares(position, written);
  if (!isShort(written)) return readingsOf(position, movesFrom(position, squares[0]), squares);
  const legal = legalMoves(position);
  if (isBareCapture(written)) return { full: legal.filter(({ captures }) => captures.length > 0), partial: [] };
  if (squares.length === 0) return { full: readFiles(position, legal, filesIn(written)), partial: [] };
  const each = originsOf(position, written).map((from) => readingsOf(position, legal, [from, ...squares]));
  return { full: each.flatMap(({ full }) => full), partial: each.flatMap(({ partial }) => partial) };
}

const isLonger = (move: Move, direct: Move) =>
  move.path.length > 2 && origin(move) === origin(direct) && destination(move) === destination(direct);

// Why a written move can't be played, in words that end a sentence.

const MOST_LISTED = 8;

const PRIORITY_RULES: Record<Priority, string> = {
  mostPieces: 'the capture that takes the most pieces is compulsory',
  mostValue: 'the capture of the highest value is compulsory, and a king is worth just under two men',
  byKing: "a king's capture goes before a man's",
  mostKings: 'the capture that takes the most kings is compulsory',
  kingSoonest: 'the capture that takes a king soonest is compulsory',
};

function choiceOf(position: Position, moves: readonly Move[]): string {
  const names = moves.map((move) => formatMove(position, move));
  return someOf(names, MOST_LISTED, 'or');
}

export const explainAmbiguous = (position: Position, readings: readonly Move[]): string =>
  `write ${choiceOf(position, readings)}`;

/** What is wrong with going from one square straight to another, whatever else is on offer. */
function faultOfHop(position: Position, from: Square, to: Square): string | undefined {
  const name = (square: Square) => formatSquare(position, square);
  const rules = rulesOf(position);
  const king = isKing(pieceAt(position, from));
  const geometry = geometryOf(position);
  const direction = directionTo(geometry, from, to);
  if (!direction) return rules.stepLines === 'straight' ? 'pieces go only along rows and columns' : undefined;
  const way = lineTo(geometry, from, to);
  if (pieceAt(position, to)) return `${name(to)} is occupied`;
  const jumped = way.flatMap((square) => pieceAt(position, square) ?? []);
  if (jumped.some((piece) => colourOf(piece) === position.turn)) return "a piece can't jump one of its own side";
  const isStraight = direction.across * direction.down === 0;
  if (isStraight && rules.stepLines === 'diagonal' && jumped.length === 0) {
    return 'a piece goes along a row or a column only to capture';
  }
  if (!king && isBackward(position.turn, direction)) {
    if (jumped.length === 0) return "a man can't move backward";
    if (!rules.menCaptureBackward) return "a man can't capture backward";
  }
  if (!king && !rules.menCaptureKings && jumped.some(isKing)) return "a man can't take a king";
  if (jumped.length > 0 || way.length === 1 || (king && rules.flyingKings)) return undefined;
  return `a ${king ? 'king' : 'man'} moves one square at a time, unless it captures`;
}

/** Whether some written landings go one way and then the opposite way. */
function turnsBack(position: Position, squares: readonly Square[]): boolean {
  const geometry = geometryOf(position);
  return squares.slice(2).some((to, index) => {
    const back = directionTo(geometry, squares[index + 1], squares[index]);
    return back !== undefined && back === directionTo(geometry, squares[index + 1], to);
  });
}

function explainCaptureDue(position: Position, legal: Move[], squares: readonly Square[]): string {
  const { full, partial } = readingsOf(position, allCaptures(position), squares);
  const outranked = full[0] ?? partial[0];
  const priority = rulesOf(position).priorities.find(
    (name) => outranked && rankOf(position, name, outranked) < rankOf(position, name, legal[0]),
  );
  if (priority) return `${PRIORITY_RULES[priority]}: ${choiceOf(position, legal)}`;
  if (rulesOf(position).removesAtOnce && turnsBack(position, squares)) {
    return `a capture can't turn straight back: ${choiceOf(position, legal)}`;
  }

  const unfinished = legal.filter(({ path }) => path[0] === squares[0] && path.includes(squares.at(-1) ?? 0, 1));
  if (unfinished.length > 0) return `a capture must be finished: ${choiceOf(position, unfinished)}`;
  const crowning = legal.find(({ path, crowns }) => crowns && path.every((square, index) => square === squares[index]));
  if (crowning && !rulesOf(position).crownsInPassing)
    return `crowning ends the move: ${formatMove(position, crowning)}`;
  const fault = squares.length === 2 && faultOfHop(position, squares[0], squares[1]);
  return `${fault ? `${fault}, and ` : ''}a capture is compulsory: ${choiceOf(position, legal)}`;
}

export function explainWritten(position: Position, written: string): string {
  const squares = parseSquares(position, written);
  if (!isShort(written)) return explainIllegal(position, squares);
  if (isBareCapture(written)) return `${capitalised(position.turn)} has nothing to capture`;
  if (squares.length === 0) {
    const [legal, files] = [legalMoves(position), filesIn(written)];
    if (legal.length === 0) return explainIllegal(position, squares);
    return `no move goes from the ${files[0]} file to the ${files.at(-1)} file, only ${choiceOf(position, legal)}`;
  }
  const geometry = geometryOf(position);
  const from = originsOf(position, written).find((square) => lineTo(geometry, square, squares[0]).length > 0);
  if (from) return explainIllegal(position, [from, ...squares]);
  return `no ${position.turn} piece on the ${written[0]} file can reach ${formatSquare(position, squares[0])}`;
}

export function explainIllegal(position: Position, squares: readonly Square[]): string {
  const legal = legalMoves(position);
  const mover = capitalised(position.turn);
  if (legal.length === 0) {
    const hasKingWon = rulesOf(position).firstKingWins && /[WB]/.test(position.board);
    return `the game is over, as ${hasKingWon ? positionEnd(position)?.reason : `${mover} has no move`}`;
  }
  const from = formatSquare(position, squares[0]);
  const piece = pieceAt(position, squares[0]);
  if (!piece) return `there is no piece on ${from}, and it is ${mover}'s turn`;
  if (colourOf(piece) !== position.turn) return `the piece on ${from} is ${colourOf(piece)}, and it is ${mover}'s turn`;
  if (legal[0].captures.length > 0) return explainCaptureDue(position, legal, squares);
  if (squares[0] === restingKing(position)) {
    const limit = rulesOf(position).kingStepLimit;
    return `the king on ${from} has made ${limit} moves in a row, so another piece must move while ${mover} has a man`;
  }

  const own = legal.filter((move) => origin(move) === squares[0]);
  const fault = squares.length === 2 && faultOfHop(position, squares[0], squares[1]);
  const offer = own.length > 0 ? `can only play ${choiceOf(position, own)}` : 'has no move';
  return `${fault ? `${fault}; ` : ''}the ${isKing(piece) ? 'king' : 'man'} on ${from} ${offer}`;
}

function parseArrow(setup: Setup, text: string): readonly Square[] {
  if (!looksLikeMove(text)) throw new InputError(`The arrow ${quote(text)} must name squares, such as 11-15.`);
  try {
    return parseMove(toPosition(setup), text).path;
  } catch (error) {
    if (error instanceof InputError && !isShort(text)) return parseSquares(setup, latinised(text));
    throw error;
  }
}

/** Arrows between commas. A legal move gets its whole path; any other arrow goes just where it is written. */
export const parseArrows = (setup: Setup, list: string): (readonly Square[])[] =>
  list.split(',').map((written) => parseArrow(setup, cleanText(written).trim()));
