// The text board's notation: "WHITE B2", "BLACK A3". Its A1 is at the top left, and it has no kings.
import { InputError, locate } from '../../core/errors.ts';
import { cleanText } from '../../core/text.ts';
import { TextBoard } from '../diagram/text-board.ts';
import { colourOf, EMPTY, isKing, type Position } from '../rules/position.ts';
import { type Colour, chooseRuleset, type Ruleset, rulesOf } from '../rules/variants.ts';
import type { ParseOptions } from './fen.ts';
import { cellsOf, piecesOf, type Setup, textBoardColumn, textBoardName, toSetup } from './setup.ts';
import { is, type Kind, MOST_TOKENS, skip, type Token, tokenize } from './tokenizer.ts';

/** How to read a position in any notation. */
export interface PositionOptions extends ParseOptions {
  /** Who moves in a piece list. By default, the variant's first mover. */
  turn?: Colour;
}

/** What may stand between a piece's colour and its cell, beside spaces. */
export const WITHIN_PIECE: Kind[] = [',', ';', ':', '|', '"', "'"];
const BETWEEN_PIECES: Kind[] = [',', ';', '|', '"', "'", '{', '}', '[', ']'];

/** Whether the text is the eight rows that `TextBoard` draws. */
export const isTextBoard = (text: string): boolean => /^(?:\s*[.#wb]{8}(?!\S)){8}\s*$/i.test(text);

export const withoutRemark = (line: string): string => line.replace(/(^|\s)(#|\/\/|```).*/, '');

export const namesCell = (text: string): boolean => /\b[a-h][1-8]\b/i.test(text);

/** A word that could be a colour, though perhaps it is not one. */
const isName = (token?: Token) => is(token, 'colour') || (token?.kind === 'name' && token.text.length > 1);

/** The tokens from `at` to the next mark that separates pieces. */
function itemAt(tokens: Token[], at: number): Token[] {
  const length = tokens.slice(at).findIndex((token) => is(token, ...BETWEEN_PIECES));
  return tokens.slice(at, length === -1 ? undefined : at + length);
}

/** Whether a line starts with a piece, perhaps a malformed one such as "RED B2", "WHITE 22" or "WHITEB2". */
export function startsWithPiece(line: string): boolean {
  const tokens = tokenize(line, 20);
  const [first, ...rest] = itemAt(tokens, skip(tokens, 0, ['"', "'", '{', '[', '|']));
  const endsAfter = (count: number) =>
    rest.length <= count || (is(rest[count], 'colour', 'name') && is(rest[count + 1], 'cell'));
  if (isName(first) && is(rest[0], 'cell')) return endsAfter(1);
  if (!/^(white|black)[a-z]?\d*$/i.test(first?.text ?? '')) return false;
  const looseCell = rest.map(({ text }) => text).join('');
  return /^:?[a-z]?\d*$/i.test(looseCell) || endsAfter(0) || (!is(rest[0], ':') && endsAfter(1));
}

/** Whether the tokens are `{}`, or start as `["text",` does. */
export function isListOfStrings(tokens: Token[]): boolean {
  if (!is(tokens[0], '{', '[')) return false;
  if (tokens.length === 2) return is(tokens[1], '}', ']');
  const closingQuote = tokens.findIndex((token, at) => at > 1 && is(token, '"'));
  return is(tokens[1], '"') && is(tokens[closingQuote + 1], ',', '}', ']');
}

/** A line above the list is a title, unless it names a cell: then it is a malformed piece. */
const isTitle = (line: string) => !startsWithPiece(line) && !namesCell(line);

/** What a line gives as pieces: each word with a cell after it, and whatever else stands between separators. */
function* itemsOf(line: string): Generator<{ text: string; start: number }> {
  const tokens = tokenize(line);
  for (let at = skip(tokens, 0, BETWEEN_PIECES); at < tokens.length; at = skip(tokens, at, BETWEEN_PIECES)) {
    const { start, text } = tokens[at];
    const cell = skip(tokens, at + 1, WITHIN_PIECE);
    if (isName(tokens[at]) && is(tokens[cell], 'cell')) {
      yield { text: `${text} ${tokens[cell].text}`, start };
      at = cell + 1;
    } else {
      at += itemAt(tokens, at).length;
      yield { text: line.slice(start, tokens[at - 1].end), start };
    }
  }
  if (tokens.length === MOST_TOKENS)
    throw new InputError('A line of the piece list is too long. Put one piece on each.');
}

function checkBoardSize(ruleset: Ruleset): void {
  const { size, title } = rulesOf(ruleset);
  if (size !== 8) throw new InputError(`A piece list has 8 rows, and the ${title} board has ${size}. Use a FEN.`);
}

/** The text board of a list. */
function drawList(text: string): string[] {
  const lines = cleanText(text).split('\n').map(withoutRemark);
  const board = new TextBoard();
  const pieces: string[] = [];
  let rows = board.draw(pieces);
  const titles = isListOfStrings(tokenize(text)) ? 0 : lines.findIndex((line) => !isTitle(line));
  for (let index = Math.max(0, titles); index < lines.length; index++) {
    for (const { text: piece, start } of itemsOf(lines[index])) {
      pieces.push(piece);
      try {
        // Drawing after each piece finds a mistake where it is. The 65th piece is always one.
        rows = board.draw(pieces);
      } catch (error) {
        throw locate(error, lines.length > 1 ? { line: index + 1, column: start + 1 } : {});
      }
    }
  }
  return rows;
}

/** Reads a piece list: quoted or not, one a line, with commas, as a JSON array or in braces; or a text board's rows. */
export function parsePieces(text: string, { variant, turn }: PositionOptions = {}): Setup {
  const ruleset = chooseRuleset(variant);
  checkBoardSize(ruleset);
  const rows = isTextBoard(text) ? text.trim().split(/\s+/) : drawList(text);
  const letters = cellsOf(ruleset).map(({ column, row }) => rows[row][textBoardColumn(ruleset, column)]);
  const cells = letters.join('').toLowerCase().replaceAll('#', EMPTY);
  return { ...ruleset, turn: turn ?? rulesOf(ruleset).firstMover, cells };
}

/** Writes a piece list, as `TextBoard` takes it. A king becomes a man, with a warning. */
export function formatPieces(subject: Position | Setup, { onWarning }: Pick<ParseOptions, 'onWarning'> = {}): string[] {
  checkBoardSize(subject);
  const pieces = piecesOf(toSetup(subject));
  if (pieces.some(({ piece }) => isKing(piece))) {
    onWarning?.({ message: 'A piece list has no kings, so the crowns are lost. A FEN keeps them.' });
  }
  return pieces.map((placed) => `${colourOf(placed.piece).toUpperCase()} ${textBoardName(subject, placed)}`).sort();
}
