// Expands nodes by single moves. The heuristic is the larger of two sums of additive pattern databases, and a move
// changes one pattern in each sum. A move that lowers a sum leaves moves + sum as it was, and one that raises it adds
// two, so it is enough to count the moves that raise it.
//
// Nearly every look-up misses the cache. So each pass goes over the whole batch with no branch that depends on what it
// reads, and the processor waits for many look-ups at once.
import {
  BATCH,
  BLANK_CELL,
  BOARD,
  CELL_MASK,
  CELL_SHIFT,
  KEY_SHIFT,
  KEYS,
  LIST_SHIFT,
  MOVES,
  NODE_BYTES,
  ORDER_SHIFT,
  ORDER_STRIDE,
  PARENT,
  REFLECTION,
  SCRATCH,
  SHIFT_BITS,
  SLACK,
  TABLE,
} from './layout';

// The scratch space has a word for each candidate move in each of these arrays.
const ARRAY = 4 * (3 * BATCH + 8);
const PARENTS = SCRATCH;
const MOVES_TRIED = PARENTS + ARRAY;
const SLACKS = MOVES_TRIED + ARRAY;
const SURVIVORS = SLACKS + ARRAY;
// These are for the first sum. The second's follow.
const PLACES = SURVIVORS + ARRAY;
const SLOTS = PLACES + ARRAY;
const ENTRIES = SLOTS + ARRAY;
const WORDS = ENTRIES + ARRAY;
const SECOND = 4 * ARRAY;

/** Returns the end of the candidates. A list has up to four moves, and is ended by 0. @inline */
function listMoves(work: usize, first: usize, end: usize, nodeBytes: usize, lists: usize): usize {
  let at = work;
  for (let node = first; node < end; node += nodeBytes) {
    const moves = v128.load(lists + (load<u32>(node, MOVES) << 2));
    v128.store(at, moves, MOVES_TRIED);
    v128.store(at, i32x4.splat(i32(node)), PARENTS);
    v128.store(at, v128.load32_splat(node, SLACK), SLACKS);
    at += ctz(i32x4.bitmask(i32x4.eq(moves, i32x4.splat(0))) | 16) << 2;
  }
  return at;
}

/** Finds where a move's link is. @inline */
function findLink(at: usize, parent: usize, key: u32, direction: u32, orderStride: u32): void {
  const place = key & ((1 << KEY_SHIFT) - 1);
  const entry = load<u32>(parent + place, 4);
  const row = (key >> KEY_SHIFT) + (entry >> ORDER_SHIFT) * orderStride;
  store<u32>(at, place, PLACES);
  store<u32>(at, row, SLOTS);
  store<u32>(at, entry & 3, ENTRIES);
  store<u32>(at, (load<u32>(parent + place) - u32(load<u16>(row << 1, TABLE)) + direction) << 2, WORDS);
}

/** Finds the slot and order that a link leads to, and where their bit is. The entry keeps the old distance. @inline */
function followLink(at: usize): void {
  const link = load<u32>(at, WORDS);
  const order = u32(load<u16>((load<u32>(at, SLOTS) + (link & ((1 << SHIFT_BITS) - 1))) << 1, TABLE));
  store<u32>(at, link >> SHIFT_BITS, SLOTS);
  store<u32>(at, (order << ORDER_SHIFT) | load<u32>(at, ENTRIES), ENTRIES);
  store<u32>(at, ((link >> SHIFT_BITS) << 2) + (order >> 3), WORDS);
}

/** Replaces each address with what the table has there. The fewer instructions, the more reads are under way. @inline */
function readAll<Value>(work: usize, last: usize): void {
  for (let at = work; at < last; at += 4) {
    store<u32>(at, load<Value>(load<usize>(at, WORDS), TABLE), WORDS);
    store<u32>(at, load<Value>(load<usize>(at, WORDS + SECOND), TABLE), WORDS + SECOND);
  }
}

/**
 * For four moves, 1 where a move leads away from the goal: one move further, a distance's second bit is the XOR of its
 * low two. Gives each entry its new distance. @inline
 */
function findAway(at: usize): v128 {
  const entries = v128.load(at, ENTRIES);
  const one = i32x4.splat(1);
  const powers = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0);
  const bit = i8x16.swizzle(powers, v128.and(i32x4.shr_u(entries, ORDER_SHIFT), i32x4.splat(7)));
  const isClear = i32x4.eq(v128.and(v128.load(at, WORDS), bit), i32x4.splat(0));
  const away = v128.and(v128.xor(isClear, v128.xor(i32x4.shr_u(entries, 1), entries)), one);
  const moved = i32x4.sub(i32x4.add(entries, i32x4.add(away, away)), one);
  v128.store(at, v128.bitselect(moved, entries, i32x4.splat(3)), ENTRIES);
  return away;
}

/** Lists the candidates that have slack enough in both sums, and returns the end of the list. @inline */
function listSurvivors(work: usize, last: usize, reserve: i32): usize {
  const least = i16x8.splat(i16(reserve));
  for (let at = work; at < last; at += 16) {
    const spent = v128.or(findAway(at), i32x4.shl(findAway(at + SECOND), 16));
    const slacks = i16x8.sub(v128.load(at, SLACKS), spent);
    v128.store(at, slacks, SLACKS);
    v128.store(at, v128.and(i32x4.eq(i16x8.lt_s(slacks, least), i32x4.splat(0)), i32x4.splat(4)), WORDS);
  }
  let kept = work;
  for (let at = work; at < last; at += 4) {
    store<usize>(kept, at, SURVIVORS);
    kept += load<u32>(at, WORDS);
  }
  return kept;
}

/** Most nodes take no loop. A small one is copied with what follows it, which the next child overwrites. @inline */
function copyNode(child: usize, parent: usize, nodeBytes: u32): void {
  v128.store(child, v128.load(parent, 16), 16);
  v128.store(child, v128.load(parent, 32), 32);
  v128.store(child, v128.load(parent, 48), 48);
  v128.store(child, v128.load(parent, 64), 64);
  for (let byte: u32 = 80; byte < nodeBytes; byte += 16) v128.store(child + byte, v128.load(parent + byte));
}

/** @inline */
function storeIndex(child: usize, at: usize): void {
  const index = child + load<u32>(at, PLACES);
  store<u32>(index, load<u32>(at, SLOTS));
  store<u32>(index, load<u32>(at, ENTRIES), 4);
}

/** How many moves the last expansion tried. */
export let movesTried = 0;

/** Writes the children that are within the bound at `free`, in order, and returns their end. */
export function expandByPatterns(
  work: usize,
  first: usize,
  end: usize,
  free: usize,
  lists: usize,
  reserve: i32,
): usize {
  const nodeBytes = load<u32>(work, NODE_BYTES);
  const orderStride = load<u32>(work, ORDER_STRIDE);
  const reflection = load<u32>(work, REFLECTION);
  const last = listMoves(work, first, end, nodeBytes, lists);
  movesTried = i32(last - work) >> 2;

  for (let at = work; at < last; at += 4) {
    const parent = load<usize>(at, PARENTS);
    const move = load<u32>(at, MOVES_TRIED);
    const keys = work + (u32(load<u8>(parent + ((move >> CELL_SHIFT) & CELL_MASK), BOARD)) << 3);
    findLink(at, parent, load<u32>(keys, KEYS), move & 3, orderStride);
    findLink(at + SECOND, parent, load<u32>(keys, KEYS + 4), (move & 3) ^ reflection, orderStride);
  }
  readAll<u32>(work, last);
  for (let at = work; at < last; at += 4) {
    followLink(at);
    followLink(at + SECOND);
  }
  readAll<u8>(work, last);
  const kept = listSurvivors(work, last, reserve);

  let child = free;
  for (let survivor = work; survivor < kept; survivor += 4, child += nodeBytes) {
    const at = load<usize>(survivor, SURVIVORS);
    const parent = load<usize>(at, PARENTS);
    const move = load<u32>(at, MOVES_TRIED);
    const cell = (move >> CELL_SHIFT) & CELL_MASK;
    copyNode(child, parent, nodeBytes);
    store<usize>(child, parent, PARENT);
    store<u32>(child, cell, BLANK_CELL);
    store<u32>(child, move >> LIST_SHIFT, MOVES);
    store<u32>(child, load<u32>(at, SLACKS), SLACK);
    store<u8>(child + load<u32>(parent, BLANK_CELL), load<u8>(parent + cell, BOARD), BOARD);
    storeIndex(child, at);
    storeIndex(child, at + SECOND);
  }
  return child;
}
