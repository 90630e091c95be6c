// A game may name its squares from another corner than its variant's players do, or call the first mover by the other
// colour. Its moves and FENs are then translated before they are replayed.
import { type Cell, geometryOf } from '../../rules/geometry.ts';
import { type Ruleset, rulesOf } from '../../rules/variants.ts';
import { FILES, latinised } from '../square.ts';
import type { Token } from './lexer.ts';
import { gameTypeFields } from './tags.ts';

/** As a GameType tag gives it, from the first mover's side. */
export interface Orientation {
  /** Where the first square is: 0 bottom left, 1 bottom right, 2 top left, 3 top right. */
  corner: number;
  /** Whether the bottom left cell is not played on. */
  isInverted: boolean;
  /** Whether the colours have each other's names. */
  isSwapped: boolean;
  /** Whether the tags of the players follow those names. */
  swapsPlayers?: boolean;
}

/** English as PlayStrategy writes it: like Russian, with the first mover called White, on rows 1 to 3. */
const LIKE_RUSSIAN: Orientation = { corner: 0, isInverted: false, isSwapped: true };

/** Portuguese as PlayStrategy writes it, under its own GameType: on the Brazilian board, which is the mirror image. */
const PLAYSTRATEGY_PORTUGUESE = '31';

const STANDARD = [undefined];

/** The orientations that a game may be in, likeliest first. Undefined stands for the variant's own. */
export function orientationsOf(
  tags: Record<string, string>,
  ruleset: Ruleset,
  isAlgebraic: boolean,
): (Orientation | undefined)[] {
  if (ruleset.variant === 'portuguese' && gameTypeFields(tags).name === PLAYSTRATEGY_PORTUGUESE) {
    return [{ corner: isAlgebraic ? 0 : 2, isInverted: false, isSwapped: false }, undefined];
  }
  const mayBeLikeRussian = isAlgebraic && ruleset.variant === 'english';
  if (!mayBeLikeRussian && !tags.GameType?.includes(',')) return STANDARD;
  const { name, colour, notation, invert } = gameTypeFields(tags);
  const { firstMover, mirrored } = rulesOf(ruleset);
  if (/^[wb]$/.test(colour ?? '') && (isAlgebraic ? /^[as][0-3]$/ : /^n[0-3]$/).test(notation)) {
    const isSwapped = colour !== firstMover[0];
    const declared = {
      corner: Number(notation[1]),
      isInverted: invert ? invert === '1' : mirrored,
      isSwapped,
      swapsPlayers: isSwapped,
    };
    // Some sites write the wrong corner, but not the wrong colour.
    return isSwapped ? [declared, undefined] : [undefined, declared];
  }
  if (!mayBeLikeRussian) return STANDARD;
  return name !== '21' && (tags.Variant || name) ? [LIKE_RUSSIAN, undefined] : [undefined, LIKE_RUSSIAN];
}

/** Puts a game's squares and colours as its variant has them. */
export function reorient(tokens: Token[], ruleset: Ruleset, orientation: Orientation): Token[] {
  const { corner, isInverted, isSwapped, swapsPlayers } = orientation;
  const { size, mirrored, firstMover } = rulesOf(ruleset);
  const { squareAt, squares } = geometryOf(ruleset);
  const flipped = (index: number, isFlipped: boolean) => (isFlipped ? size - 1 - index : index);
  const isTurned = firstMover === 'black';
  /** From a cell counted from the first square's corner to that of the standard diagram. */
  const standard = ({ column, row }: Cell): Cell => ({
    column: flipped(flipped(flipped(column, corner % 2 === 1), isInverted !== mirrored), isTurned),
    row: flipped(flipped(row, corner < 2), isTurned),
  });

  function numbered(written: number): number {
    if (written < 1 || written > squares.length) return written;
    // Where every second cell is played on, the square is one of a pair.
    const cell = (written - 1) * (size ** 2 / squares.length);
    const pair = { column: cell % size, row: Math.floor(cell / size) };
    const cells = [pair, { ...pair, column: pair.column + 1 }].map(standard);
    return cells.map(({ column, row }) => squareAt(column, row)).find(Boolean) ?? written;
  }

  function named(file: string, rank: string): string {
    const { column, row } = standard({ column: FILES.indexOf(file.toLowerCase()), row: Number(rank) - 1 });
    return FILES[column] + (rank && size - row);
  }

  const translate = (text: string, pattern: RegExp) =>
    text.replace(pattern, (match, file, rank) => (file ? named(file, rank) : String(numbered(Number(match)))));

  function translateFen(fen: string): string {
    const spelledOut = latinised(fen).replace(/(k?)(\d+)-k?(\d+)/gi, (range, king, from, to) => {
      const covered = squares.slice(from - 1, Number(to));
      return covered.length === to - from + 1 && covered.length > 0
        ? covered.map((square) => king + square).join()
        : range;
    });
    const other = (colour: string) => (/w/i.test(colour) ? 'B' : 'W');
    const sides = spelledOut.split(':').filter((field) => !/^\s*([HF]\d+|\+[\d+]+)\s*$/i.test(field));
    return sides
      .map((side) =>
        side.replace(/^(\s*[wb?]?)(.*)/is, (_, colour, list) => {
          const name = isSwapped && /[wb]/i.test(colour) ? other(colour) : colour;
          return name + translate(list, /([a-h])([1-8])|\d+/gi);
        }),
      )
      .join(':');
  }

  return tokens.map((token) => {
    const { kind, text, name = '' } = token;
    if (kind === 'move') return { ...token, text: translate(text, /([a-h])([1-8]?)|\d+/gi), name: text };
    if (kind === 'setup' || (kind === 'tag' && /^fen$/i.test(name))) return { ...token, text: translateFen(text) };
    if (kind !== 'tag' || !swapsPlayers) return token;
    return {
      ...token,
      name: name.replace(/^(white|black)|(White|Black)$/i, (side) => (/^w/i.test(side) ? 'Black' : 'White')),
    };
  });
}
