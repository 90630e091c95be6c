// Builds a pattern database: for each slot and order, the fewest moves of the pattern's own tiles that take them home.
// It is a breadth-first search from the goal, over a bitset of orders for each slot.
//
// An entry is one bit (Clausecker and Reinefeld): the distance's second lowest. A move changes the distance by exactly
// one, and d − 1 and d + 1 always differ in that bit, so a search that knows d can tell which it has reached.
//
// Until an entry is settled, its bit says that it is on the frontier. A slot fixes the parity of its distances, so one
// frontier can hold two levels.
import { SHIFT_BITS, SHIFTS, TABLE } from './layout';

/** The database: the address of its first slot, the bytes from one slot to the next, and the sizes in each. */
let firstSlot: usize = 0;
let recordBytes: u32 = 0;
let slotCount: u32 = 0;
let tileCount: u32 = 0;
let orderCount: u32 = 0;
let bitBytes: u32 = 0;
let width: u32 = 0;

/** For each place and column, the order after each order's shift. */
let shifts: usize = 0;
/** A bit for each entry that is settled. */
let settled: usize = 0;
/** For each slot, the last distance at which it was reached, plus one. */
let reachedAt: usize = 0;
/** A slot's entries at the present distance: as bits, as a list of orders, and as a byte for each shifted order. */
let freshBits: usize = 0;
let freshOrders: usize = 0;
let flags: usize = 0;

/** The links and the shifts must be written already. `spare` has room for the bits of every slot. */
export function beginDatabase(
  work: usize,
  spare: usize,
  start: u32,
  slots: u32,
  tiles: u32,
  side: u32,
  goal: u32,
): void {
  slotCount = slots;
  tileCount = tiles;
  width = side;
  orderCount = 1;
  for (let factor: u32 = 2; factor <= tiles; factor++) orderCount *= factor;
  bitBytes = ((orderCount + 31) >> 5) << 2;
  recordBytes = 16 * tiles + bitBytes;
  firstSlot = TABLE + 4 * start + 16 * tiles;
  shifts = work + SHIFTS;
  freshBits = shifts + 4 * tiles * width * orderCount;
  freshOrders = freshBits + bitBytes + 16;
  flags = freshOrders + 2 * orderCount + 16;
  reachedAt = flags + orderCount + 32;
  settled = spare;
  memory.fill(freshBits, 0, reachedAt + 2 * slots - freshBits);
  memory.fill(settled, 0, slots * bitBytes);
  store<u32>(firstSlot + goal * recordBytes, 1);
  store<u16>(reachedAt + 2 * goal, 1);
}

/** Takes a slot's entries off the frontier and records their distance. Returns the end of their list. @inline */
function settle(slot: u32, distance: u32): usize {
  const bits = firstSlot + slot * recordBytes;
  const known = settled + slot * bitBytes;
  let end = freshOrders;
  for (let byte: u32 = 0; byte < bitBytes; byte += 4) {
    const fresh = load<u32>(bits + byte) & ~load<u32>(known + byte);
    store<u32>(freshBits + byte, fresh);
    store<u32>(known + byte, load<u32>(known + byte) | fresh);
    if (!(distance & 2)) store<u32>(bits + byte, load<u32>(bits + byte) ^ fresh);
    for (let rest = fresh; rest; rest &= rest - 1, end += 2) store<u16>(end, (byte << 3) | ctz(rest));
  }
  // The list is read four at a time, so it is filled out with its first order.
  v128.store(end, v128.load16_splat(freshOrders));
  return end;
}

/** A move that keeps the order takes whole vectors. The last may run over, with zeros. @inline */
function copyTo(bits: usize, known: usize, fresh: usize, bytes: usize): void {
  for (let byte: usize = 0; byte < bytes; byte += 16) {
    const reached = v128.andnot(v128.load(fresh + byte), v128.load(known + byte));
    v128.store(bits + byte, v128.or(v128.load(bits + byte), reached));
  }
}

/** @inline */
function flag(first: usize, shifted: usize, order: u32): void {
  store<u8>(first + load<u16>(shifted + (order << 1)), 255);
}

/** Setting bytes, then packing them, is faster than setting bits. */
function shiftTo(bits: usize, known: usize, shifted: usize, end: usize): void {
  const first = flags;
  const last = first + orderCount;
  for (let at = freshOrders; at < end; at += 8) {
    flag(first, shifted, load<u16>(at));
    flag(first, shifted, load<u16>(at, 2));
    flag(first, shifted, load<u16>(at, 4));
    flag(first, shifted, load<u16>(at, 6));
  }
  for (let at = first; at < last; at += 32, bits += 4, known += 4) {
    const reached = i8x16.bitmask(v128.load(at)) | (i8x16.bitmask(v128.load(at, 16)) << 16);
    store<i32>(bits, load<i32>(bits) | (reached & ~load<i32>(known)));
    v128.store(at, i32x4.splat(0));
    v128.store(at, i32x4.splat(0), 16);
  }
}

/** Adds to the frontier all that is one move from the entries just settled. @inline */
function expand(slot: u32, distance: u32, end: usize): void {
  const links = firstSlot + slot * recordBytes - 16 * tileCount;
  for (let index: u32 = 0; index < 4 * tileCount; index++) {
    const link = load<u32>(links + 4 * index);
    if (link === 0) continue;
    const bits = TABLE + ((link >> SHIFT_BITS) << 2);
    const next = (u32(bits) - u32(firstSlot)) / recordBytes;
    const column = link & ((1 << SHIFT_BITS) - 1);
    // The last place's links come first.
    const place = tileCount - 1 - (index >> 2);
    store<u16>(reachedAt + 2 * next, distance + 2);
    if (column === width) copyTo(bits, settled + next * bitBytes, freshBits, bitBytes);
    else shiftTo(bits, settled + next * bitBytes, shifts + 2 * (place * 2 * width + column) * orderCount, end);
  }
}

/** Settles and expands the entries at a distance in so many slots from `first`. Returns how many there were. */
export function fillSlots(first: u32, count: u32, distance: u32): i32 {
  let entries = 0;
  for (let slot = first; slot < min(first + count, slotCount); slot++) {
    if (u32(load<u16>(reachedAt + 2 * slot)) !== distance + 1) continue;
    const end = settle(slot, distance);
    if (end > freshOrders) expand(slot, distance, end);
    entries += i32(end - freshOrders) >> 1;
  }
  return entries;
}
