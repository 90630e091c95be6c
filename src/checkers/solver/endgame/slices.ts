// The endgame tables come in slices: each holds every position with some numbers of men and kings on each side.
// kernels/checkers/tablebase.ts has a slice's layout. This file says which slices there are, and which need which.
import { InputError } from '../../../core/errors.ts';
import { counted } from '../../../core/phrases.ts';
import { geometryOf } from '../../rules/geometry.ts';
import { isCrowningSquare, kingOf, manOf, type Position } from '../../rules/position.ts';
import { type Colour, rulesOf, VARIANTS, type Variant } from '../../rules/variants.ts';
import type { PrepareOptions } from '../types.ts';

/** One side's material. */
export interface Army {
  men: number;
  kings: number;
}

export interface Slice {
  variant: Variant;
  /** The larger army, and of equal ones that with more kings. */
  first: Army;
  second: Army;
  /** Whether it also holds men on their own crowning row, where problem setters sometimes leave one. */
  isWide: boolean;
}

const hasTables = (variant: Variant) => rulesOf({ variant }).kingStepLimit === Infinity;

/** The most pieces of a position that `solve` builds tables for. There are none where the history limits the moves. */
export const provenPieces = (variant: Variant): number => (variant === 'english' ? 5 : hasTables(variant) ? 4 : 0);

/** The most pieces that tables can be built for. */
export const mostPieces = (variant: Variant): number => (variant === 'english' ? 6 : provenPieces(variant));

const sizeOf = ({ men, kings }: Army) => men + kings;
export const piecesOf = ({ first, second }: Slice): number => sizeOf(first) + sizeOf(second);
const menOf = ({ first, second }: Slice) => first.men + second.men;

function sliceOf(variant: Variant, one: Army, other: Army, isWide: boolean): Slice {
  const isInOrder = (sizeOf(one) - sizeOf(other) || one.kings - other.kings) >= 0;
  return {
    variant,
    first: isInOrder ? one : other,
    second: isInOrder ? other : one,
    isWide: isWide && one.men + other.men > 0,
  };
}

/** The slice that holds a position, if its variant can have one. */
export function sliceHolding(position: Position): Slice | undefined {
  const slice = materialOf(position);
  return sizeOf(slice.second) > 0 && piecesOf(slice) <= mostPieces(position.variant) ? slice : undefined;
}

function materialOf(position: Position): Slice {
  const { board, variant } = position;
  const squaresOf = (letter: string) => geometryOf(position).squares.filter((square) => board[square - 1] === letter);
  const armyOf = (colour: Colour) => ({
    men: squaresOf(manOf(colour)).length,
    kings: squaresOf(kingOf(colour)).length,
  });
  const isStranded = (colour: Colour) =>
    squaresOf(manOf(colour)).some((square) => isCrowningSquare(position, colour, square));
  return sliceOf(variant, armyOf('white'), armyOf('black'), isStranded('white') || isStranded('black'));
}

/** The armies that one can become by losing pieces and crowning men, itself included. */
function laterArmies(variant: Variant, army: Army, most: number): Army[] {
  const armies: Army[] = [];
  for (let men = 0; men <= Math.min(army.men, most); men++) {
    const mostKings = rulesOf({ variant }).firstKingWins ? 0 : Math.min(sizeOf(army), most) - men;
    for (let kings = men === 0 ? 1 : 0; kings <= mostKings; kings++) armies.push({ men, kings });
  }
  return armies;
}

/** Every slice comes after those that it needs. */
function inBuildOrder(slices: Slice[]): Slice[] {
  const lopsidedness = ({ first, second }: Slice) => sizeOf(first) - sizeOf(second);
  const distinct = [...new Map(slices.map((slice) => [keyOf(slice), slice])).values()];
  return distinct.sort(
    (one, other) =>
      piecesOf(one) - piecesOf(other) || lopsidedness(one) - lopsidedness(other) || menOf(one) - menOf(other),
  );
}

/** The slices of up to some pieces that play can reach from this material, itself included. */
function slicesFrom({ variant, first, second, isWide }: Slice, pieces: number): Slice[] {
  return inBuildOrder(
    laterArmies(variant, first, pieces - 1).flatMap((one) =>
      laterArmies(variant, second, pieces - sizeOf(one)).map((other) => sliceOf(variant, one, other, isWide)),
    ),
  );
}

/** The slices of up to some pieces that play can reach from a position. */
export const slicesAfter = (position: Position, pieces: number): Slice[] => slicesFrom(materialOf(position), pieces);

/** All of a variant's slices of up to some pieces. */
function slicesUpTo(variant: Variant, pieces: number): Slice[] {
  const army = { men: pieces, kings: 0 };
  return slicesFrom(sliceOf(variant, army, army, false), pieces);
}

const USUAL_PIECES = 4;

/** The slices that a call of `prepare` asks for. By default there are none in a variant that can have none. */
export function chooseSlices({ position, variant = position?.variant ?? 'english', pieces }: PrepareOptions): Slice[] {
  const { title } = rulesOf({ variant });
  const most = mostPieces(variant);
  if (pieces !== undefined && pieces > most) {
    throw new InputError(
      most === 0
        ? `${title} has no endgame tables, since which moves are legal depends on those before them.`
        : `${title} endgame tables go up to ${most} pieces, not ${pieces}.`,
    );
  }
  const holding = position && sliceHolding(position);
  const wanted = pieces ?? (holding ? piecesOf(holding) : Math.min(USUAL_PIECES, most));
  return position ? slicesAfter(position, wanted) : slicesUpTo(variant, wanted);
}

/** What building a slice reads: those with fewer pieces, and those with one man crowned. */
export const slicesNeededBy = (slice: Slice): Slice[] =>
  slicesFrom(slice, piecesOf(slice)).filter(
    (other) => piecesOf(other) < piecesOf(slice) || menOf(other) === menOf(slice) - 1,
  );

const choose = (from: number, count: number): number =>
  count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count;

/** The ranks of the first army, and of the second. */
export function shapeOf({ variant, first, second, isWide }: Slice): [rows: number, columns: number] {
  const { squares, size } = geometryOf({ variant });
  const forMen = isWide ? squares.length : squares.length - squares.length / size;
  const ranksOf = ({ men, kings }: Army) => choose(forMen, men) * choose(squares.length - men, kings);
  return [ranksOf(first), ranksOf(second)];
}

export function bytesOf(slice: Slice): number {
  const [rows, columns] = shapeOf(slice);
  const isEven = slice.first.men === slice.second.men && slice.first.kings === slice.second.kings;
  return (isEven ? 1 : 2) * rows * columns;
}

/** Names the material alone. */
export const nameOf = ({ first, second }: Slice): string =>
  `${first.men}m${first.kings}k-${second.men}m${second.kings}k`;

/** Names a slice in a store, such as `checkers-english-2m1k-0m2k`. */
export const keyOf = (slice: Slice): string =>
  `checkers-${slice.variant}-${nameOf(slice)}${slice.isWide ? '-wide' : ''}`;

export function sliceOfKey(key: string): Slice | undefined {
  const [, name, ...parts] = /^checkers-([a-z]+)-(\d)m(\d)k-(\d)m(\d)k(-wide)?$/.exec(key) ?? [];
  const variant = VARIANTS.find((known) => known === name);
  if (!variant) return undefined;
  const [men, kings, otherMen, otherKings] = parts.map(Number);
  const slice = sliceOf(variant, { men, kings }, { men: otherMen, kings: otherKings }, key.endsWith('-wide'));
  return keyOf(slice) === key && sizeOf(slice.second) > 0 && piecesOf(slice) <= mostPieces(variant) ? slice : undefined;
}

/** What a set of slices is called while it is built. */
export const titleOf = (variant: Variant, pieces: number): string =>
  `${rulesOf({ variant }).title} endgames of up to ${counted(pieces, 'piece')}`;
