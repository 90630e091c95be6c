import type { Board } from './board.ts';

/** The high bits are the best mixed. */
export function hashOfWords(own: number, foe: number, kings: number): number {
  const first = Math.imul(own ^ (own >>> 15), 0x9e3779b1) ^ foe;
  const second = Math.imul(first ^ (first >>> 15), 0x85ebca6b) ^ kings;
  return Math.imul(second ^ (second >>> 15), 0xc2b2ae35);
}

export const hashOf = ({ own, foe, kings }: Board): number => hashOfWords(own, foe, kings);
