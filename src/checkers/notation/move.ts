import { InputError } from '../../core/errors.ts';
import { cleanText } from '../../core/text.ts';
import { quote } from '../../core/words.ts';
import { legalMoves, withoutDuplicates } from '../rules/moves.ts';
import type { Move, Position } from '../rules/position.ts';
import { rulesOf } from '../rules/variants.ts';
import { readingsOf } from './readings.ts';
import { explainAmbiguous, explainIllegal } from './refusals.ts';
import { parseSquare, SQUARE_PATTERN } from './square.ts';

export { type FormatMoveOptions, formatMove } from './format-move.ts';

const TYPED_MOVE = new RegExp(
  String.raw`^${SQUARE_PATTERN}(?:(?:\s*[-x×:]\s*|\s+|(?=[a-h]))${SQUARE_PATTERN})+(?=[\s!?.]*$)`,
  'i',
);
const EACH_SQUARE = new RegExp(SQUARE_PATTERN, 'gi');

/** The names of the squares in a move as someone typed it. Undefined if it doesn't look like a move. */
export function squaresOfTypedMove(text: string): string[] | undefined {
  // No capture is this long, and the pattern needs stack for each square.
  if (text.length > 500) return undefined;
  return TYPED_MOVE.exec(text)?.[0].match(EACH_SQUARE) ?? undefined;
}

/**
 * Reads a legal move, with numbers or algebraic squares, and a capture in short or in full.
 * The `InputError` for an illegal move says why; that for an ambiguous one lists its readings.
 */
export function parseMove(position: Position, text: string): Move {
  const written = cleanText(text).trim();
  const names = squaresOfTypedMove(written);
  if (!names) {
    const example = rulesOf(position).notation === 'numeric' ? '11-15 or 15x22' : 'c3-d4 or d4xb6';
    throw new InputError(`${quote(written)} is not a move. Write its squares, such as ${example}.`);
  }
  const squares = names.map((name) => parseSquare(position, name));
  const { full, partial } = readingsOf(position, legalMoves(position), squares);
  const readings = withoutDuplicates(full.length > 0 ? full : partial);
  if (readings.length === 1) return readings[0];
  if (readings.length === 0) throw new InputError(`${written} is illegal: ${explainIllegal(position, squares)}.`);
  throw new InputError(`${written} is ambiguous: ${explainAmbiguous(position, readings)}.`);
}
