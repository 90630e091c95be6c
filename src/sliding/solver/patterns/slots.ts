// A pattern is a group of tiles. It sees a board as
//   a slot:   the cells that its tiles fill (a mask), and the free region in which the blank roams at no cost;
//   an order: the permutation that its tiles make, read cell by cell.
// Slots depend only on how many tiles there are. A tile's place is its rank, by cell, among the pattern's tiles.
//
// A database has a record for each slot: a link for each place and direction of the blank (0 where there is no such
// move), then a bit for each order. A slot's address is where the two meet, so reading one brings the other to hand.
import type { Search } from '../../../core/search.ts';
import type { Size } from '../../../core/size.ts';
import { NO_CELL, neighboursOf } from '../puzzle.ts';
import { columnOfShift, factorial, linkOffset } from './orders.ts';

/** A link holds the next slot's address above this many bits, which tell how far the tile's place shifts. */
export const SHIFT_BITS = 4;
export const SHIFT_MASK = (1 << SHIFT_BITS) - 1;

export const bitWords = (tileCount: number): number => Math.ceil(factorial(tileCount) / 32);
export const recordWords = (tileCount: number): number => tileCount * 4 + bitWords(tileCount);
export const addressOf = (start: number, tileCount: number, slot: number): number =>
  start + slot * recordWords(tileCount) + tileCount * 4;

/** Sorted by mask. */
export interface Slots {
  masks: Int32Array;
  regions: Int32Array;
}

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
export const maskOf = (cells: readonly number[]): number => cells.reduce((mask, cell) => mask | (1 << cell), 0);

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The next greater mask with as many bits. */
function nextMask(mask: number): number {
  const carried = mask + (mask & -mask);
  return carried | ((mask ^ carried) >> (lowestBit(mask) + 2));
}

export function listSlots({ width, height }: Size, tileCount: number): Slots {
  const board = (1 << (width * height)) - 1;
  const leftEdge = board / ((1 << width) - 1);
  const rightEdge = leftEdge << (width - 1);
  const masks: number[] = [];
  const regions: number[] = [];
  for (let mask = (1 << tileCount) - 1; mask <= board; mask = nextMask(mask)) {
    for (let free = board & ~mask; free !== 0; ) {
      let region = 0;
      for (let edge = free & -free; edge !== 0; ) {
        region |= edge;
        free &= ~edge;
        edge = free & (((edge & ~rightEdge) << 1) | ((edge & ~leftEdge) >> 1) | (edge << width) | (edge >> width));
      }
      masks.push(mask);
      regions.push(region);
    }
  }
  return { masks: Int32Array.from(masks), regions: Int32Array.from(regions) };
}

export function findSlot({ masks, regions }: Slots, mask: number, blankCell: number): number {
  let low = 0;
  for (let high = masks.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (masks[middle] < mask) low = middle + 1;
    else high = middle;
  }
  while (((regions[low] >> blankCell) & 1) === 0) low++;
  return low;
}

/** Writes the links of a database that starts at word `start` of a table. */
export function* linkSlots(size: Size, slots: Slots, words: Int32Array, start: number): Search<never> {
  const neighbours = neighboursOf(size);
  const tileCount = countBits(slots.masks[0]);
  const length = recordWords(tileCount);
  const first = addressOf(start, tileCount, 0);
  const linkSlot = (slot: number) => {
    const mask = slots.masks[slot];
    for (let rest = mask, place = 0; rest !== 0; rest &= rest - 1, place++) {
      const cell = lowestBit(rest);
      for (let direction = 0; direction < 4; direction++) {
        const blankCell = neighbours[cell * 4 + 3 - direction];
        if (blankCell === NO_CELL || ((slots.regions[slot] >> blankCell) & 1) === 0) continue;
        const moved = mask ^ (1 << cell) ^ (1 << blankCell);
        const shift = countBits(moved & ((1 << blankCell) - 1)) - place;
        const next = first + findSlot(slots, moved, cell) * length;
        words[first + slot * length - linkOffset(place) + direction] =
          (next << SHIFT_BITS) | columnOfShift(size.width, shift);
      }
    }
  };
  for (let slot = 0; slot < slots.masks.length; slot++) {
    linkSlot(slot);
    if (slot % 1024 === 0) yield { steps: 0 };
  }
}
