// Which notation a text is in, and where a FEN at its start ends.
import { cleanText } from '../../core/text.ts';
import { isListOfStrings, isTextBoard, namesCell, startsWithPiece, WITHIN_PIECE, withoutRemark } from './piece-list.ts';
import { is, skip, type Token, tokenize } from './tokenizer.ts';

/** How a position is written. `moves` are played from the start, and `fen+moves` from the FEN before them. */
export type Notation = 'pieces' | 'fen' | 'fen+moves' | 'moves' | 'pdn' | 'json';

/** This much of a text's start is enough to tell its notation. */
export const HEAD_LENGTH = 4096;

export const hasPdnTags = (text: string): boolean => /^[^\S\n]*\[\s*[a-z]\w*\s*["“]/im.test(text);

/** Whether the text starts as a JSON object does: `{"name":`. */
export const isJsonRecord = (text: string): boolean => /^\s*\{\s*"\w+"\s*:/.test(text);

// FENs

/** From `#` to the end of its line, unless a `}` soon shows that it is inside a comment. */
const REMARK = /(^|[ \t])#(?![^{}]{0,2000}\}).*/gm;

const withoutRemarks = (text: string) => cleanText(text).replace(REMARK, '');

const blank = (text: string) => text.replace(/.+/g, (line) => ' '.repeat(line.length));

/** The index of a FEN's first token, which is the side to move: `B:`, `"W:` or `FEN "?:`. */
function fenStart(tokens: Token[]): number | undefined {
  let at = tokens[0]?.text.toUpperCase() === 'FEN' ? 1 : 0;
  if (is(tokens[at], '"', "'")) at++;
  return is(tokens[at + 1], ':') && /^[WB?]$/i.test(tokens[at].text) ? at : undefined;
}

/** Whether a token belongs to the FEN before it. A FEN may have spaces, and a range in it looks like a move. */
function continuesFen(tokens: Token[], at: number): boolean {
  const [earlier, last, token, next] = tokens.slice(at - 2, at + 2);
  if (!token || is(token, '"', "'", '{')) return false;
  if (token.start === last.end) return true;
  if (is(last, ',') || is(token, ',', ':') || /^K?\d+$/i.test(token.text)) return true;
  const awaitsSquare = is(last, ':') || (is(earlier, ':') && /^[WB]$/i.test(last.text)) || /K$/i.test(last.text);
  const isRange = is(next, ',', ':') || next?.start === token.end;
  return awaitsSquare && !is(token, 'moveNumber') && (!is(token, 'move') || isRange);
}

/** Whether the text is a FEN with nothing round it or odd in it, as each line of a long list is. */
const isPlainFen = (text: string): boolean => /^[WB?]:[\w:,-]*$/.test(text);

export const startsWithFen = (text: string): boolean =>
  /^[WB?]:/.test(text) || fenStart(tokenize(withoutRemarks(text.slice(0, HEAD_LENGTH)), 4)) !== undefined;

/** Any FEN at the start, and the text with the FEN and `#` remarks blanked, which keeps the places of the moves. */
export function splitFen(text: string): { fen?: string; rest: string } {
  if (isPlainFen(text)) return { fen: text, rest: '' };
  const clean = withoutRemarks(text);
  const throughFirstLine = /^\s*.*/.exec(clean)?.[0] ?? '';
  // Most FENs have a line to themselves and no spaces, and need no tokens.
  if (/^[WB?]:[^\s"'{]*$/i.test(throughFirstLine)) {
    return { fen: throughFirstLine, rest: blank(throughFirstLine) + clean.slice(throughFirstLine.length) };
  }
  const tokens = tokenize(throughFirstLine);
  const first = fenStart(tokens);
  // A spreadsheet puts moves in quotes.
  if (first === undefined) return { rest: /[{[/]/.test(clean) ? clean : clean.replace(/"[,;]*/g, blank) };

  let at = first + 2;
  while (continuesFen(tokens, at)) at++;
  const fen = clean.slice(tokens[first].start, tokens[at - 1].end);
  // Its closing quote goes with it, as do a spreadsheet's empty cells.
  if (is(tokens[at], '"', "'")) at++;
  if (skip(tokens, at, [',', ';']) === tokens.length) at = tokens.length;
  const { end } = tokens[at - 1];
  return { fen, rest: blank(clean.slice(0, end)) + clean.slice(end) };
}

// Piece lists

/** Whether a colour and a cell stand together anywhere, in either order. */
const hasPiece = (tokens: Token[]): boolean =>
  tokens.some((token, at) => {
    if (!is(token, 'colour', 'cell')) return false;
    const next = tokens[skip(tokens, at + 1, WITHIN_PIECE)];
    return is(token, 'colour') ? namesCell(next?.text ?? '') : namesCell(token.text) && is(next, 'colour');
  });

const hasTwoMoves = (text: string) => /\d[-x]\w?\d\s+\w?\d[-x]/i.test(text);

/** Whether a text is meant for a piece list, though a piece may be malformed or a title may come first. */
export function isPieceList(text: string): boolean {
  if (isTextBoard(text)) return true;
  const lines = cleanText(text.slice(0, HEAD_LENGTH)).split('\n').map(withoutRemark);
  const head = lines.join('\n').trim();
  const tokens = tokenize(head);
  if (isListOfStrings(tokens) || startsWithPiece(head.split('\n', 1)[0])) return true;
  // Other notations may name a piece in a comment.
  const isOtherNotation = () =>
    hasTwoMoves(head) || hasPdnTags(head) || lines.some(startsWithFen) || lines.some(isJsonRecord);
  return hasPiece(tokens) && !isOtherNotation();
}

/** The notation of a text that holds one position. Nothing at all counts as no moves from the start. */
export function notationOf(text: string): Notation {
  if (isPlainFen(text)) return 'fen';
  if (isJsonRecord(text) && text.trimEnd().endsWith('}')) return 'json';
  if (hasPdnTags(text)) return 'pdn';
  const { fen, rest } = splitFen(text);
  if (fen) return rest.trim() === '' ? 'fen' : 'fen+moves';
  return isPieceList(text) ? 'pieces' : 'moves';
}
