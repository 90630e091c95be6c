// The text board's notation: "WHITE B2", "BLACK A3". Its A1 is at the top left, and it has no kings.
import { InputError, locate } from '../../core/errors.ts';
import { cleanText } from '../../core/text.ts';
import { colourOf, EMPTY, isKing, type Position } from '../rules/position.ts';
import { type Colour, chooseRuleset, type Ruleset, rulesOf } from '../rules/variants.ts';
import { TextBoard } from '../text-board.ts';
import type { ParseOptions } from './fen.ts';
import { cellsOf, piecesOf, type Setup, textBoardColumn, textBoardName, toSetup } from './setup.ts';

/** How to read a position in any notation. */
export interface PositionOptions extends ParseOptions {
  /** Who moves in a piece list. By default, the variant's first mover. */
  turn?: Colour;
}

/** A word and the cell after it, or else whatever runs to the next separator. */
const ITEM = /([a-z]{2,20})[\s,;:"'|]{1,20}([a-z]\d{1,9})(?![^\s,;|"'{}[\]])|[^\s,;|"'{}[\]][^,;|"'{}[\]]*/gi;
const FIRST_PIECE =
  /^[\s"'{[|]*(?:(?:white|black)(?:[\s,;:"'|]*[a-z]?\d{0,9}|\s+\S+)|[a-z]{2,20}\s+[a-z]\d{1,9})\s*(?:$|[,;|"'}\]]|\s[a-z]+\s+[a-z]\d)/i;

const withoutRemark = (line: string) => line.replace(/(^|\s)(#|\/\/).*/, '');

/** The line that a piece list starts on, past any title; or -1. */
const firstLine = (lines: string[]) => lines.slice(0, 12).findIndex((line) => FIRST_PIECE.test(line.slice(0, 200)));

export function isPieceList(text: string): boolean {
  const clean = cleanText(text.slice(0, 4000)).trim();
  if (/^(\{\s*\}|\[\s*\])$/.test(clean)) return true;
  const lines = clean.split('\n').map(withoutRemark);
  const first = firstLine(lines.filter((line) => line.trim()));
  return first === 0 || (first > 0 && !/^\s*["']?[wb?]\s*:|^\s*\[\w+\s+"|\d[-x]\d\d?\s+\d/im.test(clean));
}

function checkBoardSize(ruleset: Ruleset): void {
  const { size, title } = rulesOf(ruleset);
  if (size !== 8) throw new InputError(`A piece list has 8 rows, and the ${title} board has ${size}. Use a FEN.`);
}

/** Reads a piece list: quoted or not, one a line, with commas, as a JSON array or in braces. */
export function parsePieces(text: string, { variant, turn }: PositionOptions = {}): Setup {
  const ruleset = chooseRuleset(variant);
  checkBoardSize(ruleset);
  const lines = cleanText(text).split('\n').map(withoutRemark);
  const board = new TextBoard();
  const pieces: string[] = [];
  let rows = board.draw(pieces);
  for (let index = Math.max(0, firstLine(lines)); index < lines.length; index++) {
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
