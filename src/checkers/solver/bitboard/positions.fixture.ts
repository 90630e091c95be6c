import { type Random, shuffleInPlace } from '../../../core/random.ts';
import { type Colour, type Position, positionOf } from '../../rules/position.ts';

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
