// Telling the notations apart, and reading those that have no moves. It loads nothing of PDN, so commands start fast.
import { cleanText } from '../../core/text.ts';
import { initialPosition, type Position } from '../rules/position.ts';
import { chooseRuleset } from '../rules/variants.ts';
import { parseFen, warnOfUncrownedMen } from './fen.ts';
import { isPieceList, type PositionOptions, parsePieces } from './piece-list.ts';
import { toPosition } from './setup.ts';

/** A FEN runs to the first space that has no comma or colon beside it and no side's letter before it. */
const LEADING_FEN =
  /\s*(?:FEN\s*)?["']?([WB?]\s*:(?:[^\s"'{]|(?<=,)[ \t]+|(?<=:|:\s?[WB]|K)[ \t]+(?!\w{1,2}[-x]\w+(?:\s|$)(?!\s*[,:])|\d+\.)|[ \t]+(?=[,:]|K?\d+(?:[ ,:]|$))){0,2000})["']?(?:[ \t,;]+$)?/imy;

export const startsWithFen = (text: string): boolean => splitFen(text.slice(0, 4000)).fen !== undefined;

export const hasPdnTags = (text: string): boolean => /^[^\S\n]*\[\s*[a-z]\w*\s*["“]/im.test(text);

/** Whether the text starts as the JSON that `convert` and `check` write. */
export const isJsonRecord = (text: string): boolean => /^\s*\{\s*"\w+"\s*:/.test(text);

const blank = (text: string) => text.replace(/./g, ' ');

/** Any FEN at the start, and the text with the FEN and `#` remarks blanked, which keeps the places of the moves. */
export function splitFen(text: string): { fen?: string; rest: string } {
  const clean = cleanText(text).replace(/(^|[ \t])#(?![^{}]{0,2000}\}).*/gm, '');
  LEADING_FEN.lastIndex = 0;
  const match = LEADING_FEN.exec(clean);
  // A spreadsheet puts moves in quotes.
  if (!match) return { rest: /[{[/]/.test(clean) ? clean : clean.replace(/"[,;]*/g, blank) };
  return { fen: match[1], rest: blank(match[0]) + clean.slice(match[0].length) };
}

/** Whether the text is more than a piece list, a FEN or nothing. */
export const hasMoves = (text: string): boolean =>
  hasPdnTags(text) || !(isPieceList(text) || splitFen(text).rest.trim() === '');

/** Reads a text for which `hasMoves` is false. Nothing at all is the start. */
export function parseBoard(text: string, options: PositionOptions): Position {
  if (isPieceList(text)) {
    const position = toPosition(parsePieces(text, options));
    warnOfUncrownedMen(position, options.onWarning);
    return position;
  }
  const { fen } = splitFen(text);
  return fen ? parseFen(fen, options) : initialPosition(chooseRuleset(options.variant));
}
