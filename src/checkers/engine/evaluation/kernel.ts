// The network's forward pass, in 16-bit integers on WebAssembly's vectors.
import { MAN } from '../scores.ts';
import { BOARD_PARAMETERS, FOE, INPUTS, KINGS, LEAD, OWN, SUMMARIES, SUMMARY_LOCALS, summaries } from './inputs.ts';
import { FIRST, SECOND } from './network.ts';
import {
  type Code,
  countUp,
  f32x4,
  i16x8,
  i32,
  i32x4,
  instantiate,
  local,
  sumOfLanes,
  TYPES,
  times,
  VECTOR_BYTES,
  v128,
} from './wasm.ts';

/** The board is read four bits at a time. */
export const SQUARE_GROUPS = 8;
/** The first layer is a sum of this many rows of weights. */
const TERMS = SUMMARIES + SQUARE_GROUPS;
/** A square is empty or holds one of four kinds, so a filling of four squares has four digits in base 5. */
export const FILLINGS = 5 ** 4;

const ROW_BYTES = 2 * FIRST;
const SECOND_VECTORS = SECOND / 4;
/** As many running sums as stay in registers. */
const SUMS = 8;
const CACHE_LINE = 64;

let allotted = 0;

function allot(bytes: number): number {
  const start = allotted;
  allotted += Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;
  return start;
}

/** Where each part starts in the kernel's memory, in bytes. */
export const MEMORY = {
  /** The offsets of the rows to add up. */
  terms: allot(4 * TERMS),
  first: allot(ROW_BYTES),
  bias: allot(4 * SECOND),
  output: allot(4 * SECOND),
  /** For each pair of first-layer units, their two weights into each second-layer unit. */
  second: allot(ROW_BYTES * SECOND),
  /** The filling for four bits each of the mover's pieces, the other's, and the kings. */
  fillings: allot(4 * 16 ** 3),
  /** A row for each input, then one for each filling of each group. */
  rows: allot((INPUTS + SQUARE_GROUPS * FILLINGS) * ROW_BYTES),
};

const [COUNTER, ADDRESS, SCRATCH, FIRST_SUM] = [0, 1, 2, 3].map(
  (index) => BOARD_PARAMETERS.length + SUMMARY_LOCALS.length + index,
);
const ORIGIN = i32.const(0);
const sum = (index: number) => local.get(FIRST_SUM + index);
const setSums = (count: number, value: (index: number) => Code) =>
  times(count, (index) => local.set(FIRST_SUM + index, value(index)));

function rowOfGroup(group: number): Code {
  const address = [OWN, FOE, KINGS]
    .map((squares, word) => {
      const place = 2 + 4 * word;
      return i32.and(i32.rotl(squares, i32.const((place - 4 * group) & 31)), i32.const(15 << place));
    })
    .reduce((all, bits) => i32.or(all, bits));
  return i32.add(i32.load(address, MEMORY.fillings), i32.const(INPUTS + group * FILLINGS));
}

function chooseRows(): Code {
  const rows = [...Array.from({ length: SQUARE_GROUPS }, (_, group) => rowOfGroup(group)), ...summaries()];
  return times(TERMS, (term) => i32.store(ORIGIN, MEMORY.terms + 4 * term, i32.mul(rows[term], i32.const(ROW_BYTES))));
}

function addRows(part: number): Code {
  const offset = (index: number) => (part * SUMS + index) * VECTOR_BYTES;
  return [
    setSums(SUMS, () => v128.zero),
    countUp(
      COUNTER,
      4 * TERMS,
      4,
      local.set(ADDRESS, i32.load(local.get(COUNTER), MEMORY.terms)),
      setSums(SUMS, (index) => i16x8.add(sum(index), v128.load(local.get(ADDRESS), MEMORY.rows + offset(index)))),
    ),
    times(SUMS, (index) => v128.store(ORIGIN, MEMORY.first + offset(index), i16x8.max(sum(index), v128.zero))),
  ].flat();
}

function weighPair(pair: number): Code {
  const weights = (index: number) =>
    v128.load(local.get(ADDRESS), MEMORY.second + (pair * SECOND_VECTORS + index) * VECTOR_BYTES);
  return [
    local.set(SCRATCH, v128.load32Splat(local.get(COUNTER), MEMORY.first + 4 * pair)),
    setSums(SECOND_VECTORS, (index) => i32x4.add(sum(index), i32x4.dot(weights(index), local.get(SCRATCH)))),
  ].flat();
}

function weighSecondLayer(): Code {
  const terms = Array.from({ length: SECOND_VECTORS }, (_, index) =>
    f32x4.mul(f32x4.convert(i32x4.max(sum(index), v128.zero)), v128.load(ORIGIN, MEMORY.output + index * VECTOR_BYTES)),
  );
  return terms.reduce((total, term) => f32x4.add(total, term));
}

export function createKernel() {
  const pairsAtOnce = 4;
  const body = [
    chooseRows(),
    times(ROW_BYTES / VECTOR_BYTES / SUMS, addRows),
    setSums(SECOND_VECTORS, (index) => v128.load(ORIGIN, MEMORY.bias + index * VECTOR_BYTES)),
    countUp(
      COUNTER,
      ROW_BYTES,
      4 * pairsAtOnce,
      local.set(ADDRESS, i32.mul(local.get(COUNTER), i32.const(SECOND))),
      times(pairsAtOnce, weighPair),
    ),
    local.set(SCRATCH, weighSecondLayer()),
    i32.add(i32.truncate(sumOfLanes(SCRATCH)), i32.mul(LEAD, i32.const(MAN))),
  ];
  const locals = [...SUMMARY_LOCALS, TYPES.i32, TYPES.i32, ...new Array<number>(1 + SUMS).fill(TYPES.v128)];
  return instantiate({ evaluate: { parameters: BOARD_PARAMETERS, results: [TYPES.i32], locals, body } }, allotted);
}
