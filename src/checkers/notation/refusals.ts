// Why a written move can't be played, in words that end a sentence.
import { capitalised, listed } from '../../core/words.ts';
import { diagonalTo, geometryOf } from '../rules/geometry.ts';
import { allCaptures, legalMoves, rankOf } from '../rules/moves.ts';
import { colourOf, isKing, type Move, origin, type Position, pieceAt, type Square } from '../rules/position.ts';
import { type Priority, rulesOf } from '../rules/variants.ts';
import { formatMove } from './format-move.ts';
import { readingsOf } from './readings.ts';
import { formatSquare } from './square.ts';

const MOST_LISTED = 8;

const PRIORITY_RULES: Record<Priority, string> = {
  mostPieces: 'the capture that takes the most pieces is compulsory',
  byKing: "a king's capture goes before a man's",
  mostKings: 'the capture that takes the most kings is compulsory',
  kingSoonest: 'the capture that takes a king soonest is compulsory',
};

function choiceOf(position: Position, moves: readonly Move[]): string {
  const names = moves.slice(0, MOST_LISTED).map((move) => formatMove(position, move));
  return listed(moves.length > MOST_LISTED ? [...names, `${moves.length - MOST_LISTED} more`] : names, 'or');
}

export const explainAmbiguous = (position: Position, readings: readonly Move[]): string =>
  `write ${choiceOf(position, readings)}`;

/** What is wrong with going from one square straight to another, whatever else is on offer. */
function faultOfHop(position: Position, from: Square, to: Square): string | undefined {
  const name = (square: Square) => formatSquare(position, square);
  const rules = rulesOf(position);
  const king = isKing(pieceAt(position, from));
  const way = diagonalTo(geometryOf(position), from, to);
  if (way.length === 0) return undefined;
  if (pieceAt(position, to)) return `${name(to)} is occupied`;
  const jumped = way.flatMap((square) => pieceAt(position, square) ?? []);
  if (jumped.some((piece) => colourOf(piece) === position.turn)) return "a piece can't jump one of its own side";
  if (!king && to < from !== (position.turn === 'white')) {
    if (jumped.length === 0) return "a man can't move backward";
    if (!rules.menCaptureBackward) return "a man can't capture backward";
  }
  if (!king && !rules.menCaptureKings && jumped.some(isKing)) return "a man can't take a king";
  if (jumped.length > 0 || way.length === 1 || (king && rules.flyingKings)) return undefined;
  return `a ${king ? 'king' : 'man'} moves one square at a time, unless it captures`;
}

function explainCaptureDue(position: Position, legal: Move[], squares: readonly Square[]): string {
  const { full, partial } = readingsOf(position, allCaptures(position), squares);
  const outranked = full[0] ?? partial[0];
  const priority = rulesOf(position).priorities.find(
    (name) => outranked && rankOf(position, name, outranked) < rankOf(position, name, legal[0]),
  );
  if (priority) return `${PRIORITY_RULES[priority]}: ${choiceOf(position, legal)}`;

  const unfinished = legal.filter(({ path }) => path[0] === squares[0] && path.includes(squares.at(-1) ?? 0, 1));
  if (unfinished.length > 0) return `a capture must be finished: ${choiceOf(position, unfinished)}`;
  const crowning = legal.find(({ path, crowns }) => crowns && path.every((square, index) => square === squares[index]));
  if (crowning && !rulesOf(position).crownsInPassing)
    return `crowning ends the move: ${formatMove(position, crowning)}`;
  const fault = squares.length === 2 && faultOfHop(position, squares[0], squares[1]);
  return `${fault ? `${fault}, and ` : ''}a capture is compulsory: ${choiceOf(position, legal)}`;
}

export function explainIllegal(position: Position, squares: readonly Square[]): string {
  const legal = legalMoves(position);
  const mover = capitalised(position.turn);
  if (legal.length === 0) return `the game is over, as ${mover} has no move`;
  const from = formatSquare(position, squares[0]);
  const piece = pieceAt(position, squares[0]);
  if (!piece) return `there is no piece on ${from}, and it is ${mover}'s turn`;
  if (colourOf(piece) !== position.turn) return `the piece on ${from} is ${colourOf(piece)}, and it is ${mover}'s turn`;
  if (legal[0].captures.length > 0) return explainCaptureDue(position, legal, squares);

  const own = legal.filter((move) => origin(move) === squares[0]);
  const fault = squares.length === 2 && faultOfHop(position, squares[0], squares[1]);
  const offer = own.length > 0 ? `can only play ${choiceOf(position, own)}` : 'has no move';
  return `${fault ? `${fault}; ` : ''}the ${isKing(piece) ? 'king' : 'man'} on ${from} ${offer}`;
}
