import { argument, optionsOf, whole } from '../../core/arguments.ts';
import type { Warning } from '../../core/errors.ts';
import { positionArgument, SWITCH } from '../arguments.ts';
import type { Position } from '../rules/position.ts';
import type { Variant } from '../rules/variants.ts';
import { Kernel } from './kernel.ts';

export const MAX_PERFT_DEPTH = 100;

const DEPTH = whole(0, MAX_PERFT_DEPTH);

/** How to count. */
export interface PerftOptions {
  /** Counts once the captures that leave the same position. */
  mergeDuplicates?: boolean;
  /** Told of an option that is not known. */
  onWarning?(warning: Warning): void;
}

const kernels: Partial<Record<Variant, Kernel>> = {};

/** Counts the lines of play of exactly `depth` single moves, with no hashing and no draw rules. */
export function perft(position: Position, depth: number, options?: PerftOptions): number {
  const start = positionArgument(position);
  const plies = argument('depth', DEPTH, depth);
  const { mergeDuplicates = false } = optionsOf(options, { mergeDuplicates: SWITCH });
  if (plies === 0) return 1;
  const kernel = kernels[start.variant] ?? new Kernel(start);
  kernels[start.variant] = kernel;
  kernel.give(start);
  const leaves = kernel.exports.perft(plies, mergeDuplicates);
  kernel.checkRoom();
  return leaves;
}
