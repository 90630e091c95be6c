import { InputError } from '../../core/errors.ts';
import { listed, quote } from '../../core/words.ts';
import { HANDICAPS, type Handicap, LEVELS } from './levels.ts';
import { MAX_DEPTH } from './search/deepen.ts';
import type { SolveOptions } from './types.ts';

const DEFAULT_SECONDS = 1;
const NODES_PER_SECOND = 2e6;

/** A search's options, checked and with their defaults. */
export interface Plan {
  depth: number;
  seconds: number;
  handicap?: Handicap;
  /** Whether the result must owe nothing to earlier searches, or to which tables happen to be cached. */
  isRepeatable: boolean;
  /** A rough count, to size the transposition table. */
  expectedNodes: number;
}

export function planSearch({ depth, steps, seconds, level }: SolveOptions): Plan {
  if (depth !== undefined && !(Number.isInteger(depth) && depth >= 1 && depth <= MAX_DEPTH)) {
    throw new InputError(`The depth must be a whole number from 1 to ${MAX_DEPTH}, not ${depth}.`);
  }
  if (level !== undefined && !LEVELS.includes(level)) {
    throw new InputError(`${quote(String(level))} is not a level. Choose ${listed(LEVELS, 'or')}.`);
  }
  const handicap = level && HANDICAPS[level];
  const plies = depth ?? handicap?.depth;
  if (plies === undefined && steps === undefined) {
    const limit = seconds ?? DEFAULT_SECONDS;
    return { depth: MAX_DEPTH, seconds: limit, isRepeatable: false, expectedNodes: limit * NODES_PER_SECOND };
  }
  const lastDepth = plies ?? MAX_DEPTH;
  return {
    depth: lastDepth,
    seconds: seconds ?? Infinity,
    handicap: handicap && { ...handicap, depth: lastDepth },
    isRepeatable: true,
    expectedNodes: Math.min(2 ** (8 + lastDepth / 2), steps ?? Infinity),
  };
}
