// The network's forward pass, in 16-bit integers with SIMD.
//
// The first layer is a sum of one row of weights for each input that is on. The sums for every pattern
// of pieces on each group of four squares are made beforehand, so a board costs eight rows however many
// pieces it has, and nothing needs updating as moves are played.
import { leadOf, listOtherInputs, MOST_INPUTS_ON, stageOf } from './inputs';
import {
  BIAS_START,
  FIRST,
  INPUTS,
  MAN,
  OUTPUT_START,
  SCORE_PER_LOGIT,
  SECOND,
  SECOND_START,
  STAGES,
  WEIGHT_SCALE,
  WEIGHTS,
} from './network';
import { sumOfLanes } from './rows';

const GROUPS = 8;
/** A square is empty or holds one of four kinds, so a pattern has four digits in base 5. */
const PATTERNS = 5 * 5 * 5 * 5;
const ROW_BYTES = 2 * FIRST;
const CACHE_LINE = 64;

// Where each part of one network starts, in bytes.
const BIAS = 0;
const OUTPUT = BIAS + 4 * SECOND;
/** For each pair of first-layer units, their two weights into each second-layer unit. */
const PAIRS = OUTPUT + 4 * SECOND;
/** A row for each input, then one for each pattern of each group. */
const ROWS = PAIRS + ROW_BYTES * SECOND;
const NETWORK_BYTES = ROWS + (INPUTS + GROUPS * PATTERNS) * ROW_BYTES;

/** The numbers of the rows to add up. */
const TERMS = memory.data(4 * MOST_INPUTS_ON, 4);
const FIRST_LAYER = memory.data(ROW_BYTES, 16);
/** The pattern for four bits each of the mover's pieces, the other's, and the kings. */
const PATTERN_OF_BITS = memory.data(2 << 12, 2);
/** Where the caller puts a network's weights for `install`, as 32-bit integers. */
export const INCOMING = memory.data(4 * WEIGHTS, 4);

/** Aligned by hand, since `memory.data` goes no further than 16. */
const NETWORKS = (memory.data(STAGES * NETWORK_BYTES + CACHE_LINE, 16) + CACHE_LINE - 1) & -CACHE_LINE;

for (let bits = 0; bits < 1 << 12; bits++) {
  let pattern = 0;
  for (let square = 3; square >= 0; square--) {
    const shifted = bits >> square;
    pattern = 5 * pattern + (shifted & 1) + 2 * ((shifted >> 4) & 1) + 2 * ((shifted >> 8) & 1);
  }
  store<u16>(PATTERN_OF_BITS + 2 * bits, pattern);
}

function incoming(index: i32): i32 {
  return load<i32>(INCOMING + 4 * index);
}

/** Each pattern's row is that of its highest piece plus that of the pattern without it. */
function sumPatterns(rows: usize, group: i32): void {
  const empty = INPUTS + group * PATTERNS;
  for (let square = 0, place = 1; square < 4; square++, place *= 5) {
    for (let pattern = place; pattern < 5 * place; pattern++) {
      const piece = rows + (32 * (pattern / place - 1) + 4 * group + square) * ROW_BYTES;
      const rest = rows + (empty + (pattern % place)) * ROW_BYTES;
      const row = rows + (empty + pattern) * ROW_BYTES;
      for (let at = 0; at < ROW_BYTES; at += 16) {
        v128.store(row + at, i16x8.add(v128.load(rest + at), v128.load(piece + at)));
      }
    }
  }
}

/** Makes the weights at INCOMING the network of a stage. */
export function install(stage: i32): void {
  const network = NETWORKS + stage * NETWORK_BYTES;
  for (let index = 0; index < SECOND_START; index++) store<i16>(network + 2 * index, incoming(index), ROWS);
  for (let group = 0; group < GROUPS; group++) sumPatterns(network + ROWS, group);
  const outputScale = f64(SCORE_PER_LOGIT) / WEIGHT_SCALE / WEIGHT_SCALE / WEIGHT_SCALE;
  for (let to = 0; to < SECOND; to++) {
    for (let from = 0; from < FIRST; from++) {
      const index = ((from >> 1) * SECOND + to) * 2 + (from & 1);
      store<i16>(network + 2 * index, incoming(SECOND_START + to * FIRST + from), PAIRS);
    }
    store<i32>(network + 4 * to, incoming(BIAS_START + to) * WEIGHT_SCALE, BIAS);
    store<f32>(network + 4 * to, f32(outputScale * incoming(OUTPUT_START + to)), OUTPUT);
  }
}

function listPattern(group: i32, own: i32, foe: i32, kings: i32): void {
  const shift = 4 * group;
  const bits = (rotr(own, shift - 1) & 0x1e) | (rotr(foe, shift - 5) & 0x1e0) | (rotr(kings, shift - 9) & 0x1e00);
  store<i32>(TERMS + 4 * group, INPUTS + group * PATTERNS + load<u16>(bits, PATTERN_OF_BITS));
}

/** Makes 64 units of the first layer, from `start` bytes into each row: as many sums as stay in registers. */
function sumRows(network: usize, start: usize, termsEnd: usize): void {
  const zero = i16x8.splat(0);
  let a = zero;
  let b = zero;
  let c = zero;
  let d = zero;
  let e = zero;
  let f = zero;
  let g = zero;
  let h = zero;
  let term = TERMS;
  do {
    const row = network + start + load<i32>(term) * ROW_BYTES;
    a = i16x8.add(a, v128.load(row, ROWS));
    b = i16x8.add(b, v128.load(row, ROWS + 16));
    c = i16x8.add(c, v128.load(row, ROWS + 32));
    d = i16x8.add(d, v128.load(row, ROWS + 48));
    e = i16x8.add(e, v128.load(row, ROWS + 64));
    f = i16x8.add(f, v128.load(row, ROWS + 80));
    g = i16x8.add(g, v128.load(row, ROWS + 96));
    h = i16x8.add(h, v128.load(row, ROWS + 112));
    term += 4;
  } while (term < termsEnd);
  v128.store(start, i16x8.max_s(a, zero), FIRST_LAYER);
  v128.store(start, i16x8.max_s(b, zero), FIRST_LAYER + 16);
  v128.store(start, i16x8.max_s(c, zero), FIRST_LAYER + 32);
  v128.store(start, i16x8.max_s(d, zero), FIRST_LAYER + 48);
  v128.store(start, i16x8.max_s(e, zero), FIRST_LAYER + 64);
  v128.store(start, i16x8.max_s(f, zero), FIRST_LAYER + 80);
  v128.store(start, i16x8.max_s(g, zero), FIRST_LAYER + 96);
  v128.store(start, i16x8.max_s(h, zero), FIRST_LAYER + 112);
}

/** A bit for each of 16 pairs of first-layer units, set unless both are zero. */
function livePairs(start: usize): u64 {
  // Narrowing saturates, so what is not zero stays so.
  const low = i16x8.narrow_i32x4_s(v128.load(start, FIRST_LAYER), v128.load(start, FIRST_LAYER + 16));
  const high = i16x8.narrow_i32x4_s(v128.load(start, FIRST_LAYER + 32), v128.load(start, FIRST_LAYER + 48));
  return i8x16.bitmask(i8x16.gt_s(i8x16.narrow_i16x8_s(low, high), i8x16.splat(0)));
}

/** Four second-layer units, rectified and times their weights into the output. */
function weighOutput(sums: v128, weights: usize): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.max_s(sums, i32x4.splat(0))), v128.load(weights, OUTPUT));
}

/** The second layer and the output. Most pairs of first-layer units are zero, and are passed over. */
function weighFirstLayer(network: usize): f32 {
  let a = v128.load(network, BIAS);
  let b = v128.load(network, BIAS + 16);
  let c = v128.load(network, BIAS + 32);
  let d = v128.load(network, BIAS + 48);
  let live = livePairs(0) | (livePairs(64) << 16) | (livePairs(128) << 32) | (livePairs(192) << 48);
  for (; live; live &= live - 1) {
    const offset = 4 * i32(ctz(live));
    const pair = v128.load32_splat(offset, FIRST_LAYER);
    const weights = network + offset * SECOND;
    a = i32x4.add(a, i32x4.dot_i16x8_s(v128.load(weights, PAIRS), pair));
    b = i32x4.add(b, i32x4.dot_i16x8_s(v128.load(weights, PAIRS + 16), pair));
    c = i32x4.add(c, i32x4.dot_i16x8_s(v128.load(weights, PAIRS + 32), pair));
    d = i32x4.add(d, i32x4.dot_i16x8_s(v128.load(weights, PAIRS + 48), pair));
  }
  let sum = f32x4.add(weighOutput(a, network), weighOutput(b, network + 16));
  sum = f32x4.add(sum, weighOutput(c, network + 32));
  sum = f32x4.add(sum, weighOutput(d, network + 48));
  return sumOfLanes(sum);
}

/** The score of a board for its mover, who has a piece and no capture. */
export function evaluate(own: i32, foe: i32, kings: i32): i32 {
  if (FIRST !== 128 || SECOND !== 16) ERROR('The loops here are unrolled for layers of 128 and 16 units.');
  const network = NETWORKS + stageOf(own, foe, kings) * NETWORK_BYTES;
  for (let group = 0; group < GROUPS; group++) inline.always(listPattern(group, own, foe, kings));
  const termsEnd = inline.always(listOtherInputs(TERMS + 4 * GROUPS, own, foe, kings));
  inline.always(sumRows(network, 0, termsEnd));
  inline.always(sumRows(network, ROW_BYTES / 2, termsEnd));
  return i32(inline.always(weighFirstLayer(network))) + MAN * leadOf(own, foe);
}
