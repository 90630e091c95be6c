import { Mailbox } from './mailbox.ts';
import type { Move, Position, Square } from './position.ts';
import { type Priority, type Rules, rulesOf } from './variants.ts';

/** Scratch boards. Each use loads one afresh, and is over before the next begins. */
const mailboxes = new Map<Rules, Mailbox>();

function mailboxOf(position: Position): Mailbox {
  const rules = rulesOf(position);
  const mailbox = mailboxes.get(rules);
  if (mailbox) return mailbox.load(position);
  mailboxes.set(rules, new Mailbox(position));
  return mailboxOf(position);
}

/** Every finished capture, before the variant says which must be taken. */
export const allCaptures = (position: Position): Move[] => mailboxOf(position).allCaptures();

/** How a capture ranks under a priority. Higher goes first. */
export const rankOf = (position: Position, priority: Priority, capture: Move): number =>
  mailboxOf(position).rank(priority, capture);

/** The moves of the side to move. Each path is a move of its own, even when two leave the same position. */
export function legalMoves(position: Position): Move[] {
  const mailbox = mailboxOf(position);
  const moves = mailbox.captures();
  if (moves.length === 0) mailbox.addSteps(moves);
  return moves;
}

export const canMove = (position: Position): boolean => mailboxOf(position).canMove();

/** The legal moves of one piece. */
export function movesFrom(position: Position, square: Square): Move[] {
  const mailbox = mailboxOf(position);
  const moves = mailbox.captures();
  if (moves.length > 0) return moves.filter(({ path }) => path[0] === square);
  mailbox.addStepsFrom(square, moves);
  return moves;
}

const effectOf = ({ path, captures, crowns }: Move) => {
  // A piece that comes back to its square leaves the same board wherever that square is.
  const journey = path[0] === path.at(-1) && !crowns ? '' : `${path[0]} ${path.at(-1)} ${crowns}`;
  return `${journey} ${captures.toSorted()}`;
};

/** Keeps the first of the moves that leave the same position. */
export function withoutDuplicates(moves: Move[]): Move[] {
  if (moves.length < 2 || moves.every((move) => move.captures.length < 2)) return moves;
  const seen = new Set<string>();
  return moves.filter((move) => seen.size < seen.add(effectOf(move)).size);
}
