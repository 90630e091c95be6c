// How a pattern database is indexed. A pattern is a group of tiles. With the other tiles ignored, a board is
//   a slot:   the cells that the pattern fills (a mask), and the connected region of other cells that holds the blank;
//   an order: the rank of the permutation that the pattern's tiles make, read cell by cell.
// A tile's place is its position in that reading. Slots depend only on how many tiles the pattern has.
//
// Ranking a board at every move would be slow, so both parts have move tables. A database has a record for each slot:
// a link to the next slot for each place and direction of the blank (0 where there is no such move), then a bit for
// each order. A slot's address is the boundary between the two, so that they tend to share a cache line.
import type { Search } from '../../../core/search.ts';
import type { Size } from '../../../core/size.ts';
import { SHIFT_BITS } from '../../../kernels/sliding/layout.ts';
import { NO_CELL, neighboursOf } from '../puzzle.ts';

// Orders. A rank's digits, in the factorial base, count the lesser members after each place (the Lehmer code).
// A sideways move keeps the order. A vertical one shifts a tile's place past fewer tiles than the board is wide.

export const factorial = (count: number): number => (count < 2 ? 1 : count * factorial(count - 1));

/** How far before its slot's address a place's four links are. */
const linkOffset = (place: number): number => 4 * (place + 1);

/** A member has a row for each order: its place's `linkOffset`, and then the order after each shift of that place. */
export const rowLength = (width: number): number => 2 * width;
const columnOfShift = (width: number, shift: number): number => width + shift;

export function rankOrder(members: readonly number[]): number {
  return members.reduce((rank, member, place) => {
    let lesser = 0;
    for (let later = place + 1; later < members.length; later++) if (members[later] < member) lesser++;
    return rank * (members.length - place) + lesser;
  }, 0);
}

/** Each order after the members at `place` and `place + 1` change places, which alters only their two digits. */
function swapsAt(tileCount: number, place: number): Uint16Array {
  const secondUnit = factorial(tileCount - place - 2);
  const firstUnit = secondUnit * (tileCount - place - 1);
  return new Uint16Array(factorial(tileCount)).map((_, order) => {
    const first = Math.floor(order / firstUnit) % (tileCount - place);
    const second = Math.floor((order % firstUnit) / secondUnit);
    const rises = first <= second;
    const newFirst = rises ? second + 1 : second;
    const newSecond = rises ? first : first - 1;
    return order + (newFirst - first) * firstUnit + (newSecond - second) * secondUnit;
  });
}

/** `shifts[place][column][order]`, for the shifts that can happen. */
export type Shifts = Uint16Array[][];

export function listShifts(width: number, tileCount: number): Shifts {
  const swaps = Array.from({ length: tileCount - 1 }, (_, place) => swapsAt(tileCount, place));
  const unchanged = new Uint16Array(factorial(tileCount)).map((_, order) => order);
  return Array.from({ length: tileCount }, (_, place) => {
    const columns = new Array<Uint16Array>(rowLength(width)).fill(unchanged);
    for (const way of [-1, 1]) {
      let shifted = unchanged;
      for (let shift = way; Math.abs(shift) < width; shift += way) {
        const swap = swaps[place + Math.min(shift, shift - way)];
        if (!swap) break;
        shifted = shifted.map((order) => swap[order]);
        columns[columnOfShift(width, shift)] = shifted;
      }
    }
    return columns;
  });
}

/** Turns members into the next permutation by rank. */
function advance(members: Uint8Array): void {
  let pivot = members.length - 2;
  while (pivot >= 0 && members[pivot] > members[pivot + 1]) pivot--;
  if (pivot < 0) return;
  let successor = members.length - 1;
  while (members[successor] < members[pivot]) successor--;
  [members[pivot], members[successor]] = [members[successor], members[pivot]];
  members.subarray(pivot + 1).reverse();
}

/** Fills each order's rows, which lie together because most moves keep the order. */
export function fillRows(shifts: Shifts, rows: Uint16Array, orderStride: number): void {
  const orderCount = factorial(shifts.length);
  const length = shifts[0].length;
  const members = Uint8Array.from(shifts.keys());
  for (let order = 0; order < orderCount; order++) {
    for (let place = 0; place < members.length; place++) {
      const row = order * orderStride + members[place] * length;
      rows[row] = linkOffset(place);
      for (let column = 1; column < length; column++) rows[row + column] = shifts[place][column][order];
    }
    advance(members);
  }
}

// Slots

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

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);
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
