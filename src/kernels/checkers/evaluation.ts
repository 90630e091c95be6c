// The network's forward pass, in 16-bit integers with SIMD.
//
// The first layer is a sum of one row of weights for each input that is on. It is updated incrementally: an
// accumulator keeps the sum for the last board that it saw, and a search's next board differs from that in few inputs.
import { Board, countOf } from './board';
import {
  BIAS_START,
  DECISIVE,
  FIRST,
  INPUTS,
  OUTPUT_START,
  PLANES,
  SCORE_PER_LOGIT,
  SECOND,
  SECOND_START,
  STAGES,
  WEIGHT_SCALE,
  WEIGHTS,
} from './constants';
import { PLANE_BYTES, stageOf, writePlanes } from './inputs';
import { sumOfLanes } from './rows';

const ROW_BYTES = 2 * FIRST;
const CACHE_LINE = 64;
/** Keeps an estimate well short of a forced result. */
const CEILING = DECISIVE / 2;

// Where each part of one network starts, in bytes.
const BIAS = 0;
const OUTPUT = BIAS + 4 * SECOND;
/** For each pair of first-layer units, their two weights into each second-layer unit. */
const PAIRS = OUTPUT + 4 * SECOND;
/** One for each side to move: the sums, then the planes that they are the sums of. */
const ACCUMULATORS = PAIRS + ROW_BYTES * SECOND;
const ACCUMULATOR_BYTES = ROW_BYTES + PLANE_BYTES;
/** A row for each input. */
const ROWS = ACCUMULATORS + 2 * ACCUMULATOR_BYTES;
const NETWORK_BYTES = ROWS + INPUTS * ROW_BYTES;

/** Aligned by hand, since `memory.data` goes no further than 16. */
const NETWORKS = (memory.data(STAGES * NETWORK_BYTES + CACHE_LINE, 16) + CACHE_LINE - 1) & -CACHE_LINE;
/** Where the caller puts a network's weights for `install`, as 16-bit integers. */
export const INCOMING = memory.data(2 * WEIGHTS, 16);
export const NEW_PLANES = memory.data(PLANE_BYTES, 16);
/** For each input that has changed: its number, then 1 if it went on and −1 if it went off. */
const CHANGES = memory.data(4 * INPUTS, 4);
const FIRST_LAYER = memory.data(ROW_BYTES, 16);

/** A search meets many boards again. An entry is the low 48 bits of a hash, then the score. */
const CACHE_BITS = 15;
const CACHE = memory.data(8 << CACHE_BITS, 8);

let manValue = 0;
let kingBonus = 0;
let scale: f32 = 1;
let hasNetworks = false;

/** Starts again with material alone. `factor` multiplies every score. */
export function setEvaluation(man: i32, king: i32, factor: f32): void {
  scale = factor;
  manValue = man;
  kingBonus = king - man;
  hasNetworks = false;
  memory.fill(CACHE, 0, 8 << CACHE_BITS);
}

function incoming(index: i32): i32 {
  return load<i16>(INCOMING + 2 * index);
}

/** Makes the weights at INCOMING the network of a stage. */
export function install(stage: i32): void {
  const network = NETWORKS + stage * NETWORK_BYTES;
  memory.copy(network + ROWS, INCOMING, 2 * SECOND_START);
  memory.fill(network + ACCUMULATORS, 0, 2 * ACCUMULATOR_BYTES);
  const outputScale = f64(SCORE_PER_LOGIT) / WEIGHT_SCALE / WEIGHT_SCALE / WEIGHT_SCALE;
  for (let to = 0; to < SECOND; to++) {
    for (let from = 0; from < FIRST; from++) {
      const index = ((from >> 1) * SECOND + to) * 2 + (from & 1);
      store<i16>(network + 2 * index, incoming(SECOND_START + to * FIRST + from), PAIRS);
    }
    store<i32>(network + 4 * to, incoming(BIAS_START + to) * WEIGHT_SCALE, BIAS);
    store<f32>(network + 4 * to, f32(outputScale * incoming(OUTPUT_START + to)), OUTPUT);
  }
  hasNetworks = true;
}

/** Adds a plane's changed inputs to a list, brings the old plane up to date, and returns the list's new end. @inline */
function listChanges(end: usize, oldPlanes: usize, plane: i32): usize {
  const now = load<u64>(NEW_PLANES + 8 * plane);
  let changed = now ^ load<u64>(oldPlanes + 8 * plane);
  store<u64>(oldPlanes + 8 * plane, now);
  for (; changed; changed &= changed - 1, end += 4) {
    const bit = ctz(changed);
    store<u16>(end, 64 * plane + i32(bit));
    store<i16>(end, 2 * i32((now >> bit) & 1) - 1, 2);
  }
  return end;
}

/** Updates 64 units of the first layer, from `start` bytes into each row: as many sums as stay in registers. @inline */
function updateSums(network: usize, accumulator: usize, start: usize, changesEnd: usize): void {
  const sums = accumulator + start;
  let a = v128.load(sums);
  let b = v128.load(sums, 16);
  let c = v128.load(sums, 32);
  let d = v128.load(sums, 48);
  let e = v128.load(sums, 64);
  let f = v128.load(sums, 80);
  let g = v128.load(sums, 96);
  let h = v128.load(sums, 112);
  for (let change = CHANGES; change < changesEnd; change += 4) {
    const row = network + ROWS + start + load<u16>(change) * ROW_BYTES;
    const sign = v128.load16_splat(change, 2);
    a = i16x8.add(a, i16x8.mul(v128.load(row), sign));
    b = i16x8.add(b, i16x8.mul(v128.load(row, 16), sign));
    c = i16x8.add(c, i16x8.mul(v128.load(row, 32), sign));
    d = i16x8.add(d, i16x8.mul(v128.load(row, 48), sign));
    e = i16x8.add(e, i16x8.mul(v128.load(row, 64), sign));
    f = i16x8.add(f, i16x8.mul(v128.load(row, 80), sign));
    g = i16x8.add(g, i16x8.mul(v128.load(row, 96), sign));
    h = i16x8.add(h, i16x8.mul(v128.load(row, 112), sign));
  }
  v128.store(sums, a);
  v128.store(sums, b, 16);
  v128.store(sums, c, 32);
  v128.store(sums, d, 48);
  v128.store(sums, e, 64);
  v128.store(sums, f, 80);
  v128.store(sums, g, 96);
  v128.store(sums, h, 112);
  const zero = i16x8.splat(0);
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

/** The second layer and the output. Most pairs of first-layer units are zero, and are passed over. @inline */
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

function runNetwork(board: Board, side: i32): f32 {
  if (FIRST !== 128 || SECOND !== 16 || PLANES !== 8) ERROR('The loops here are unrolled for these sizes.');
  const network = NETWORKS + stageOf(board) * NETWORK_BYTES;
  const accumulator = network + ACCUMULATORS + side * ACCUMULATOR_BYTES;
  const planes = accumulator + ROW_BYTES;
  writePlanes(board, NEW_PLANES);
  // Unrolled, so that each plane's loop has a branch history of its own.
  let end = listChanges(listChanges(CHANGES, planes, 0), planes, 1);
  end = listChanges(listChanges(end, planes, 2), planes, 3);
  end = listChanges(listChanges(end, planes, 4), planes, 5);
  end = listChanges(listChanges(end, planes, 6), planes, 7);
  updateSums(network, accumulator, 0, end);
  updateSums(network, accumulator, ROW_BYTES / 2, end);
  return weighFirstLayer(network);
}

export function materialOf(board: Board): i32 {
  const kingLead = countOf(board.own & board.kings) - countOf(board.foe & board.kings);
  return manValue * (countOf(board.own) - countOf(board.foe)) + kingBonus * kingLead;
}

/** The score of a board whose mover has no capture. `side` is 0 or 1 by turns, and only chooses the accumulator. */
export function evaluate(board: Board, hash: u64, side: i32): i32 {
  const entry = CACHE + 8 * usize(hash >> (64 - CACHE_BITS));
  const cached = load<u64>(entry);
  if ((cached ^ (hash << 16)) >> 16 === 0) return i32(i16(cached));
  const estimate = scale * (f32(materialOf(board)) + (hasNetworks ? runNetwork(board, side) : 0));
  const score = max(-CEILING, min(i32(estimate), CEILING));
  store<u64>(entry, (hash << 16) | u64(u16(score)));
  return score;
}
