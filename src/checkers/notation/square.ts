import { InputError } from '../../core/errors.ts';
import { geometryOf, type Square } from '../rules/geometry.ts';
import { type Ruleset, rulesOf } from '../rules/variants.ts';

export const FILES = 'abcdefghij';

/** Cyrillic letters that are typed for the Latin ones that they look like: files, the K of a king and the x of a capture. */
const LOOKALIKES = { а: 'a', в: 'b', ь: 'b', с: 'c', е: 'e', н: 'h', к: 'k', х: 'x' };

export const latinised = (text: string): string =>
  text.replace(/[авьсенкх]/gi, (letter) => LOOKALIKES[letter.toLowerCase() as keyof typeof LOOKALIKES]);

// The sources of patterns. Most are used without regard to case.

export const FILE_PATTERN = '[a-hавьсен]';
/** One square, in either notation. */
export const SQUARE_PATTERN = String.raw`(?:\d\d?|${FILE_PATTERN}[1-8])`;
/** How a move starts in the short notation, which gives only the file that it leaves: `cd4`, `d:b6`. */
export const SHORT_START_PATTERN = `${FILE_PATTERN}[-xх×:]?${FILE_PATTERN}[1-8]`;

/** A move in the shortest notation, which gives only files: `cd`, `d:b`. The other lookalikes would spell common words. */
export const FILES_ONLY_PATTERN = String.raw`[a-hасе][-xх×:]?[a-hасе](?:[xх×:][a-hасе]){0,40}(?![-\wА-яÀ-ÿ'’:])`;
const NEXT_MOVE = `${FILES_ONLY_PATTERN}|${FILE_PATTERN}[1-8]|${SHORT_START_PATTERN}`;
/** The same among other text, and in lower case. No word may follow it, since "be" or "de" may begin a remark. */
export const FILES_IN_TEXT_PATTERN = `${FILES_ONLY_PATTERN}(?![.,]? {1,80}(?!${NEXT_MOVE})[A-Za-zА-яÀ-ÿ])`;

export const isAlgebraic = (name: string): boolean => name.charCodeAt(0) > '9'.charCodeAt(0);

/** A square as the variant's players name it. */
export function formatSquare(ruleset: Ruleset, square: Square): string {
  if (rulesOf(ruleset).notation === 'numeric') return String(square);
  const { cellOf, size } = geometryOf(ruleset);
  const { column, row } = cellOf(square);
  return `${FILES[column]}${size - row}`;
}

/** Reads a number, or a name such as `c3`, in any variant. */
export function parseSquare(ruleset: Ruleset, name: string): Square {
  const { squareAt, squares, size } = geometryOf(ruleset);
  if (isAlgebraic(name)) {
    const [column, row] = [FILES.indexOf(name[0].toLowerCase()), size - Number(name.slice(1))];
    const square = squareAt(column, row);
    if (square) return square;
    if (column < size && row >= 0 && row < size) {
      throw new InputError(`${name} is a light square, and pieces stand on the dark ones.`);
    }
    throw new InputError(`There is no square ${name}: the board runs from a1 to ${FILES[size - 1]}${size}.`);
  }
  const square = Number(name);
  if (square >= 1 && square <= squares.length) return square;
  const hint = square > squares.length && square <= 50 ? ' For a 10x10 board, choose the variant international.' : '';
  const { title } = rulesOf(ruleset);
  throw new InputError(`There is no square ${name}: ${title} squares run from 1 to ${squares.length}.${hint}`);
}

const ZERO = '0'.charCodeAt(0);

const isFile = (letter: string) => (letter >= 'a' && letter <= 'h') || (letter >= 'A' && letter <= 'H');

function digitAt(text: string, index: number): number {
  const digit = index < text.length ? text.charCodeAt(index) - ZERO : -1;
  return digit <= 9 ? digit : -1;
}

/** The squares of a written move, whatever stands between them. A pattern would be a tenth of reading a file. */
export function parseSquares(ruleset: Ruleset, move: string): Square[] {
  const last = geometryOf(ruleset).squares.length;
  const squares: Square[] = [];
  for (let index = 0; index < move.length; index++) {
    const first = digitAt(move, index);
    if (first < 0) continue;
    if (index > 0 && isFile(move[index - 1])) {
      squares.push(parseSquare(ruleset, move.slice(index - 1, index + 1)));
      continue;
    }
    const second = digitAt(move, index + 1);
    const square = second < 0 ? first : 10 * first + second;
    if (second >= 0) index++;
    squares.push(square >= 1 && square <= last ? square : parseSquare(ruleset, String(square)));
  }
  return squares;
}
