// Reading a person's move, and the opening that a ballot gives.
import { InputError } from '../../core/errors.ts';
import type { Random } from '../../core/random.ts';
import { listed, quote } from '../../core/words.ts';
import { formatMove, looksLikeMove, parseMove } from '../notation/move.ts';
import { parseGame } from '../notation/position.ts';
import { parseSquare, SQUARE_PATTERN } from '../notation/square.ts';
import type { Game } from '../rules/game.ts';
import { legalMoves, withoutDuplicates } from '../rules/moves.ts';
import { type Move, origin, type Position } from '../rules/position.ts';

const ONE_SQUARE = new RegExp(`^${SQUARE_PATTERN}$`, 'i');

export const listMoves = (position: Position, moves = legalMoves(position)): string =>
  listed(
    moves.map((move) => formatMove(position, move)),
    'or',
  );

/** A move in full, or the square of a piece that has only one. */
export function readTurn(position: Position, line: string): Move {
  if (looksLikeMove(line)) return parseMove(position, line);
  if (!ONE_SQUARE.test(line)) {
    const example = formatMove(position, legalMoves(position)[0]);
    throw new InputError(`${quote(line)} is not a move or a command. Type a move such as ${example}, or help.`);
  }
  const square = parseSquare(position, line);
  const moves = withoutDuplicates(legalMoves(position).filter((move) => origin(move) === square));
  if (moves.length === 1) return moves[0];
  if (moves.length > 1) throw new InputError(`Which move? Type ${listMoves(position, moves)}.`);
  throw new InputError(`No move starts on ${line}. You can play ${listMoves(position)}.`);
}

/** A three-move opening, by its number or else at random. */
export async function drawBallot(choice: string, random: Random): Promise<{ game: Game; title: string }> {
  const deck = (await import('../solver/ballots.ts')).ballots();
  const index = /^(random)?$/i.test(choice) ? random.below(deck.length) : Number(choice) - 1;
  if (!deck[index]) throw new InputError(`There is no ballot ${quote(choice)}. Choose from 1 to ${deck.length}.`);
  const moves = deck[index].join(' ');
  return { game: parseGame(moves), title: `Ballot ${index + 1} of ${deck.length}: ${moves}.` };
}
