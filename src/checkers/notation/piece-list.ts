// The text board's notation: "WHITE B2", "BLACK A3". Its A1 is at the top left, and it has no kings.
import { InputError, locate } from '../../core/errors.ts';
import { cleanText } from '../../core/text.ts';
import { TextBoard } from '../diagram/text-board.ts';
import { colourOf, EMPTY, isKing, type Position } from '../rules/position.ts';
import { type Colour, chooseRuleset, type Ruleset, rulesOf } from '../rules/variants.ts';
import type { ParseOptions } from './fen.ts';
import { cellsOf, piecesOf, type Setup, textBoardColumn, textBoardName, toSetup } from './setup.ts';

/** How to read a position in any notation. */
export interface PositionOptions extends ParseOptions {
  /** Who moves in a piece list. By default, the variant's first mover. */
  turn?: Colour;
}

/** A word and the cell after it, or else whatever runs to the next separator. */
const ITEM = /([a-z]{2,20})[\s,;:"'|]{1,20}([a-z]\d{1,9})(?![^\s,;|"'{}[\]])|[^\s,;|"'{}[\]][^,;|"'{}[\]]*/gi;
/** A line that is one piece or starts with one, perhaps a malformed one. */
const PIECE_LINE =
  /^[\s"'{[|]*(?:(?:white|black)(?:[\s,;:"'|]*[a-z]?\s?\d{0,9}|\s+\S+)|[a-z]{2,20}\s+[a-z]\d{1,9})\s*(?:$|[,;|"'}\]]|\s[a-z]+\s+[a-z]\d)/i;
const ANY_PIECE = /\b(white|black)[\s,;:"'|]{1,20}[a-h][1-8]\b|\b[a-h][1-8][\s,;:"'|]{1,20}(white|black)\b/i;
const LIST_OF_STRINGS = /^[{[]\s*(?:[}\]]$|"[^"]*"\s*[,}\]])/;
const OTHER_NOTATION = /^[ \t]*["']?[wb?]\s*:|^[ \t]*\[\w+\s+"|^\{\s*"\w+"\s*:|\d[-x]\w?\d\s+\w?\d[-x]/im;

/** The eight rows that `TextBoard` draws. */
const TEXT_BOARD = /^(?:\s*[.#wb]{8}(?!\S)){8}\s*$/i;

const withoutRemark = (line: string) => line.replace(/(^|\s)(#|\/\/|```).*/, '');

/** A line above the list is a title, unless it names a cell: then it is a malformed piece. */
const isTitle = (line: string) => !PIECE_LINE.test(line.slice(0, 200)) && !/\b[a-h][1-8]\b/i.test(line);

export function isPieceList(text: string): boolean {
  if (TEXT_BOARD.test(text)) return true;
  const lines = cleanText(text.slice(0, 4000)).split('\n').map(withoutRemark);
  const clean = lines.join('\n').trim();
  if (LIST_OF_STRINGS.test(clean) || PIECE_LINE.test(clean.split('\n', 1)[0].slice(0, 200))) return true;
  return ANY_PIECE.test(clean) && !OTHER_NOTATION.test(clean);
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
  const titles = LIST_OF_STRINGS.test(text.trim()) ? 0 : lines.findIndex((line) => !isTitle(line));
  for (let index = Math.max(0, titles); index < lines.length; index++) {
    for (const match of lines[index].matchAll(ITEM)) {
      pieces.push(match[1] ? `${match[1]} ${match[2]}` : match[0].trim());
      try {
        // Drawing after each piece finds a mistake where it is. The 65th piece is always one.
        rows = board.draw(pieces);
      } catch (error) {
        throw locate(error, lines.length > 1 ? { line: index + 1, column: match.index + 1 } : {});
      }
    }
  }
  return rows;
}

/** Reads a piece list: quoted or not, one a line, with commas, as a JSON array or in braces; or a text board's rows. */
export function parsePieces(text: string, { variant, turn }: PositionOptions = {}): Setup {
  const ruleset = chooseRuleset(variant);
  checkBoardSize(ruleset);
  const rows = TEXT_BOARD.test(text) ? text.trim().split(/\s+/) : drawList(text);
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
