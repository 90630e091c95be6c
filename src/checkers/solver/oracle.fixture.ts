// Slow, plain answers from the general rules alone, for the engine's to be checked against.

import { type Random, shuffleInPlace } from '../../core/random.ts';
import { geometryOf } from '../rules/geometry.ts';
import { legalMoves, withoutDuplicates } from '../rules/moves.ts';
import { type Colour, type Position, play, positionOf } from '../rules/position.ts';
import { rulesOf, type Variant } from '../rules/variants.ts';

const successors = (position: Position) => legalMoves(position).map((move) => play(position, move));

function winsWithin(position: Position, plies: number): boolean {
  const all = successors(position);
  return all.length === 0
    ? rulesOf(position).noMoveWins
    : plies > 0 && all.some((next) => losesWithin(next, plies - 1));
}

function losesWithin(position: Position, plies: number): boolean {
  const all = successors(position);
  return all.length === 0
    ? !rulesOf(position).noMoveWins
    : plies > 0 && all.every((next) => winsWithin(next, plies - 1));
}

/** The plies to the end with best play, if that is at most `most`. */
export function pliesToEnd(position: Position, most: number): number | undefined {
  for (let plies = 0; plies <= most; plies++) {
    if (((plies % 2 === 1) !== rulesOf(position).noMoveWins ? winsWithin : losesWithin)(position, plies)) return plies;
  }
  return undefined;
}

/** A position with pieces anywhere, even men on their own crowning row. Each side has at least one. */
export function scatteredPosition(random: Random, pieces: number, variant: Variant = 'english'): Position {
  const kinds = rulesOf({ variant }).firstKingWins ? 'wb' : 'wWbB';
  const letters = Array.from(geometryOf({ variant }).squares, (_, index) => {
    const choices = index < 2 ? kinds.replace(index === 0 ? /b/gi : /w/gi, '') : kinds;
    return index < pieces ? choices[random.below(choices.length)] : '.';
  });
  shuffleInPlace(letters, random);
  const turn: Colour = random.below(2) === 0 ? 'black' : 'white';
  return positionOf({ variant }, turn, letters.join(''));
}

/** Perft: counts the move sequences of a length, by the general rules. */
export function countLeaves(position: Position, depth: number, mergeDuplicates: boolean): number {
  if (depth === 0) return 1;
  const moves = mergeDuplicates ? withoutDuplicates(legalMoves(position)) : legalMoves(position);
  if (depth === 1) return moves.length;
  return moves.reduce((leaves, move) => leaves + countLeaves(play(position, move), depth - 1, mergeDuplicates), 0);
}
