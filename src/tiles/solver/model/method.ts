// What every search method takes and gives.
import { mix32 } from '../../../core/random.ts';
import type { Search } from '../../../core/search.ts';
import type { Point } from '../../rules/layout.ts';

/** How far a search has come. */
export interface SolveProgress {
  /** The part of the cells that was settled at the best moment so far, from 0 to 1. */
  readonly fraction: number;
  /** How many cells were then empty or in conflict. */
  readonly unsettled: number;
}

/** Why there is no layout, and the cells that are to blame, if any are. */
export interface Impossibility {
  readonly reason: string;
  readonly cells: readonly Point[];
}

/** The piece in each cell, or a proof; nothing if the method gives up. */
export type Finding = Int32Array | Impossibility | undefined;

/** One member of the portfolio. Its progress is the number of cells that are unsettled. */
export type Method = Search<number, Finding>;

export type MethodName = 'swap' | 'scan' | 'exact' | 'learning' | 'sweep' | 'paint' | 'river' | 'route' | 'wave';

/** A search for every layout. Each is told as progress, on a board that the search goes on to change. */
export type Listing = Search<number | Int32Array>;

/** Runs a search for some steps at most. */
export function* within<Value>(search: Search<number, Value>, steps: number): Search<number, Value | undefined> {
  for (let spent = 0; spent < steps; ) {
    const next = search.next();
    if (next.done) return next.value;
    spent += next.value.steps;
    yield next.value;
  }
  return undefined;
}

/** Runs a search whose progress is no measure of the whole problem's. */
export function* quietly<Value>(search: Search<unknown, Value>): Search<never, Value> {
  for (;;) {
    const next = search.next();
    if (next.done) return next.value;
    yield { steps: next.value.steps };
  }
}

/** `next` is below this, so that it stays a small integer in every engine. */
export const RANDOM_RANGE = 2 ** 30;

/**
 * Marsaglia's xorshift. The searches draw in their innermost loops, where the core's generator would be most of
 * the cost.
 */
export class Xorshift {
  readonly #state = new Int32Array(1);

  constructor(seed: number) {
    this.#state[0] = mix32(mix32(seed) ^ Math.floor(seed / 2 ** 32) ^ 0x2545f491) || 1;
  }

  next(): number {
    let bits = this.#state[0];
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    this.#state[0] = bits;
    return bits >>> 2;
  }

  fraction(): number {
    return this.next() / RANDOM_RANGE;
  }
}
