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
const SURVIVORS = MOVES_TRIED + ARRAY;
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
  store<u32>(at, ((link >> SHIFT_BITS) + (order >> 5)) << 2, WORDS);
}

/** Replaces each address with the table's word there. The fewer instructions, the more reads are under way. @inline */
function readWords(work: usize, last: usize): void {
  for (let at = work; at < last; at += 4) {
    store<u32>(at, load<u32>(load<usize>(at, WORDS), TABLE), WORDS);
    store<u32>(at, load<u32>(load<usize>(at, WORDS + SECOND), TABLE), WORDS + SECOND);
  }
}

/** 1 if a move leads away from the goal. One move further, a distance's second bit is the XOR of its low two. @inline */
function isAway(at: usize): u32 {
  const entry = load<u32>(at, ENTRIES);
  const away = ~((load<u32>(at, WORDS) >> (entry >> ORDER_SHIFT)) ^ (entry >> 1) ^ entry) & 1;
  store<u32>(at, (entry & ~3) | ((entry + 2 * away - 1) & 3), ENTRIES);
  return away;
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
  reserve: u32,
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
  readWords(work, last);
  for (let at = work; at < last; at += 4) {
    followLink(at);
    followLink(at + SECOND);
  }
  readWords(work, last);

  let kept = work;
  for (let at = work; at < last; at += 4) {
    const slack = load<u32>(load<usize>(at, PARENTS), SLACK) - isAway(at) - (isAway(at + SECOND) << 16);
    store<u32>(at, slack, WORDS);
    store<usize>(kept, at, SURVIVORS);
    kept += u32(((slack | (slack - reserve * 0x10001)) & 0x80008000) === 0) << 2;
  }

  let child = free;
  for (let survivor = work; survivor < kept; survivor += 4, child += nodeBytes) {
    const at = load<usize>(survivor, SURVIVORS);
    const parent = load<usize>(at, PARENTS);
    const move = load<u32>(at, MOVES_TRIED);
    const cell = (move >> CELL_SHIFT) & CELL_MASK;
    for (let byte: u32 = BOARD; byte < nodeBytes; byte += 16) v128.store(child + byte, v128.load(parent + byte));
    store<usize>(child, parent, PARENT);
    store<u32>(child, cell, BLANK_CELL);
    store<u32>(child, move >> LIST_SHIFT, MOVES);
    store<u32>(child, load<u32>(at, WORDS), SLACK);
    store<u8>(child + load<u32>(parent, BLANK_CELL), load<u8>(parent + cell, BOARD), BOARD);
    storeIndex(child, at);
    storeIndex(child, at + SECOND);
  }
  return child;
}
