import { InputError } from '../../core/errors.ts';
import { countLeaves } from '../rules/perft.ts';
import type { Position } from '../rules/position.ts';
import { perftEnglish } from './bitboard/perft.ts';

export const MAX_PERFT_DEPTH = 100;

/** How to count. */
export interface PerftOptions {
  /** Counts once the captures that leave the same position. */
  mergeDuplicates?: boolean;
}

/** Counts the lines of play of exactly `depth` single moves, with no hashing and no draw rules. */
export function perft(position: Position, depth: number, { mergeDuplicates = false }: PerftOptions = {}): number {
  if (!Number.isInteger(depth) || depth < 0 || depth > MAX_PERFT_DEPTH) {
    throw new InputError(`The depth must be a whole number from 0 to ${MAX_PERFT_DEPTH}, not ${depth}.`);
  }
  if (position.variant === 'english' && !mergeDuplicates) return perftEnglish(position, depth);
  return countLeaves(position, depth, mergeDuplicates);
}
