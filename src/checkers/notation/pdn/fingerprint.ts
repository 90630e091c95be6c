// Games and positions as hashes, so that a long file can be remembered in little memory.
import type { Position } from '../../rules/position.ts';
import { VARIANTS } from '../../rules/variants.ts';
import type { PdnGame } from './tree.ts';

/** Two multiply-and-shift hashes of 32 bits, with different constants. */
class Hash {
  low = 0x243f6a88;
  high = 0x13198a2e;

  add(value: number): void {
    const low = Math.imul(this.low ^ value, 0x9e3779b1);
    const high = Math.imul(this.high + value, 0x85ebca77);
    this.low = low ^ (low >>> 15);
    this.high = high ^ (high >>> 13);
  }

  addPosition({ variant, turn, board }: Position): this {
    this.add(2 * VARIANTS.indexOf(variant) + Number(turn === 'white'));
    // Every board has an even number of squares.
    for (let at = 0; at < board.length; at += 2) this.add((board.charCodeAt(at) << 8) | board.charCodeAt(at + 1));
    return this;
  }
}

/** 53 bits, which is all that a number holds. */
export function keyOf(position: Position): number {
  const { low, high } = new Hash().addPosition(position);
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** The starts and main lines that have been seen: a hash table of 64 bits each, with linear probing. */
export class SeenGames {
  #slots = new Int32Array(2 * 1024);
  #count = 0;

  /** False if the game was there already. */
  add({ start, line }: PdnGame): boolean {
    const hash = new Hash().addPosition(start);
    for (const node of line.nodes) {
      if ('move' in node) for (const square of node.move.path) hash.add(square);
      else hash.addPosition(node.setup);
      hash.add(0);
    }
    // Zero marks an empty slot.
    if (!this.#insert(hash.low, hash.high || 1)) return false;
    if (4 * ++this.#count > this.#slots.length) this.#grow();
    return true;
  }

  #insert(low: number, high: number): boolean {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let at = (2 * low) & mask;
    for (; slots[at + 1] !== 0; at = (at + 2) & mask) if (slots[at] === low && slots[at + 1] === high) return false;
    slots[at] = low;
    slots[at + 1] = high;
    return true;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += 2) if (old[at + 1] !== 0) this.#insert(old[at], old[at + 1]);
  }
}
