import type { Board } from '../bitboard/board.ts';
import { turned } from '../bitboard/squares.ts';
import { WIN } from '../scores.ts';
import { armyOf, indexOfArmies } from './indexing.ts';

/** The exact score of a board of up to four pieces, where the side that last moved has one. */
export function probe(table: Uint8Array, { own, foe, kings }: Board): number {
  if (own === 0) return -WIN;
  const plies = table[indexOfArmies(armyOf(own, kings), armyOf(turned(foe), turned(kings)))] - 1;
  if (plies < 0) return 0;
  return plies & 1 ? WIN - plies : plies - WIN;
}
