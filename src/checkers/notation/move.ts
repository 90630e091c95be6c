import { InputError } from '../../core/errors.ts';
import { cleanText } from '../../core/text.ts';
import { quote } from '../../core/words.ts';
import { legalMoves, withoutDuplicates } from '../rules/moves.ts';
import type { Move, Position } from '../rules/position.ts';
import { rulesOf } from '../rules/variants.ts';
import { readingsOf } from './readings.ts';
import { explainAmbiguous, explainIllegal } from './refusals.ts';
import { parseSquares, SQUARE_PATTERN } from './square.ts';

export { type FormatMoveOptions, formatMove } from './format-move.ts';

const TYPED_MOVE = new RegExp(
  String.raw`^${SQUARE_PATTERN}(?:(?:\s*[-x×:]\s*|\s+|(?=[a-h]))${SQUARE_PATTERN})+[\s!?.]*$`,
  'i',
);

/** Whether some text has the shape of a move. No capture is 500 characters long, and the pattern needs stack. */
export const looksLikeMove = (text: string): boolean => text.length < 500 && TYPED_MOVE.test(text);

/**
 * Reads a legal move, with numbers or algebraic squares, and a capture in short or in full.
 * The `InputError` for an illegal move says why; that for an ambiguous one lists its readings.
 */
export function parseMove(position: Position, text: string): Move {
  const written = cleanText(text).trim();
  if (!looksLikeMove(written)) {
    const example = rulesOf(position).notation === 'numeric' ? '11-15 or 15x22' : 'c3-d4 or d4xb6';
    throw new InputError(`${quote(written)} is not a move. Write its squares, such as ${example}.`);
  }
  const squares = parseSquares(position, written);
  const { full, partial } = readingsOf(position, legalMoves(position), squares);
  const readings = withoutDuplicates(full.length > 0 ? full : partial);
  if (readings.length === 1) return readings[0];
  if (readings.length === 0) throw new InputError(`${written} is illegal: ${explainIllegal(position, squares)}.`);
  throw new InputError(`${written} is ambiguous: ${explainAmbiguous(position, readings)}.`);
}
