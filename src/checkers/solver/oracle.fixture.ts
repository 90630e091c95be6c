// Slow, plain answers from the general rules alone, for the engine's to be checked against.

import { type Random, shuffleInPlace } from '../../core/random.ts';
import { legalMoves } from '../rules/moves.ts';
import { type Colour, type Position, play, positionOf } from '../rules/position.ts';

const successors = (position: Position) => legalMoves(position).map((move) => play(position, move));

const winsWithin = (position: Position, plies: number): boolean =>
  plies > 0 && successors(position).some((next) => losesWithin(next, plies - 1));

function losesWithin(position: Position, plies: number): boolean {
  return successors(position).every((next) => winsWithin(next, plies - 1));
}

/** The plies to the end with best play, if that is at most `most`. The mover wins when they are odd. */
export function pliesToEnd(position: Position, most: number): number | undefined {
  for (let plies = 0; plies <= most; plies++) {
    if ((plies % 2 === 1 ? winsWithin : losesWithin)(position, plies)) return plies;
  }
  return undefined;
}

/** An English position with pieces anywhere, even men on their own crowning row. Each side has at least one. */
export function scatteredPosition(random: Random, pieces: number): Position {
  const letters = Array.from({ length: 32 }, (_, index) => {
    const choices = ['wW', 'bB'][index] ?? 'wWbB';
    return index < pieces ? choices[random.below(choices.length)] : '.';
  });
  shuffleInPlace(letters, random);
  const turn: Colour = random.below(2) === 0 ? 'black' : 'white';
  return positionOf({ variant: 'english' }, turn, letters.join(''));
}
