// How a Hub client names variants and numbers squares. The protocol itself covers only the 10×10 board.
import { geometryOf } from '../rules/geometry.ts';
import { opponent, type Position, positionOf } from '../rules/position.ts';
import { rulesOf, VARIANTS, type Variant } from '../rules/variants.ts';

/** Scan's names for its variants, then ours. */
export const HUB_VARIANTS = new Map<string, Variant>([
  ['normal', 'international'],
  ['bt', 'breakthrough'],
  ['losing', 'antidraughts'],
  ...VARIANTS.map((variant): [string, Variant] => [variant, variant]),
]);

export const DIALECTS = ['standard', 'pydraughts'] as const;

/** In `standard`, positions and moves both have the variant's standard numbers and colours. */
export type Dialect = (typeof DIALECTS)[number];

const SWAPPED: Record<string, string> = { w: 'b', W: 'B', b: 'w', B: 'W' };

/** pydraughts calls the first mover White in an English position, and turns the board round. Its moves are standard. */
export function translatePosition(position: Position, dialect: Dialect): Position {
  if (dialect === 'standard' || position.variant !== 'english') return position;
  const letters = Array.from(position.board, (letter) => SWAPPED[letter] ?? letter);
  return positionOf(position, opponent(position.turn), letters.reverse().join(''));
}

/**
 * Where squares have letters, pydraughts numbers the rows from a1 in moves, though not in positions. The same
 * translation serves both ways.
 */
export function translateMove(text: string, variant: Variant, dialect: Dialect): string {
  if (dialect === 'standard' || rulesOf({ variant }).notation !== 'algebraic') return text;
  const { squares, size } = geometryOf({ variant });
  const perRow = squares.length / size;
  return text.replace(/\d+/g, (digits) => {
    const row = Math.floor((Number(digits) - 1) / perRow);
    return row >= 0 && row < size ? String(Number(digits) + (size - 1 - 2 * row) * perRow) : digits;
  });
}
