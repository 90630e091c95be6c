import { InputError } from '../../core/errors.ts';
import { geometryOf, type Square } from '../rules/geometry.ts';
import { type Ruleset, rulesOf } from '../rules/variants.ts';

export const FILES = 'abcdefghij';

/** The source of a pattern for one square, in either notation. */
export const SQUARE_PATTERN = String.raw`(?:\d\d?|[a-h][1-8])`;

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
    const square = squareAt(FILES.indexOf(name[0].toLowerCase()), size - Number(name.slice(1)));
    if (square) return square;
    throw new InputError(`${name} is a light square, and pieces stand on the dark ones.`);
  }
  const square = Number(name);
  if (square >= 1 && square <= squares.length) return square;
  const hint = square > squares.length && square <= 50 ? ' For a 10x10 board, choose the variant international.' : '';
  const { title } = rulesOf(ruleset);
  throw new InputError(`There is no square ${name}: ${title} squares run from 1 to ${squares.length}.${hint}`);
}

const EACH_SQUARE = new RegExp(SQUARE_PATTERN, 'gi');

/** The squares of a written move, whatever stands between them. */
export const parseSquares = (ruleset: Ruleset, move: string): Square[] =>
  (move.match(EACH_SQUARE) ?? []).map((name) => parseSquare(ruleset, name));
