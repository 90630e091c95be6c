import { InputError } from '../../core/errors.ts';
import { cleanText } from '../../core/text.ts';
import { quote } from '../../core/words.ts';
import type { Square } from '../rules/geometry.ts';
import { looksLikeMove, parseMove } from './move.ts';
import { type Setup, toPosition } from './setup.ts';
import { parseSquares } from './square.ts';

function parseArrow(setup: Setup, text: string): readonly Square[] {
  if (!looksLikeMove(text)) throw new InputError(`The arrow ${quote(text)} must name squares, such as 11-15.`);
  try {
    return parseMove(toPosition(setup), text).path;
  } catch (error) {
    if (error instanceof InputError) return parseSquares(setup, text);
    throw error;
  }
}

/** Arrows between commas. A legal move gets its whole path; any other arrow goes just where it is written. */
export const parseArrows = (setup: Setup, list: string): (readonly Square[])[] =>
  list.split(',').map((written) => parseArrow(setup, cleanText(written).trim()));
