// The network's forward pass, in 16-bit integers on WebAssembly's vectors.
import { MAN } from '../scores.ts';
import {
  BOARD_PARAMETERS,
  FOE,
  INPUT_LOCALS,
  INPUTS,
  KINGS,
  LEAD,
  MOST_INPUTS_ON,
  OWN,
  otherInputs,
  STAGE,
} from './inputs.ts';
import { FIRST, SECOND, STAGES } from './network.ts';
import {
  type Code,
  countUp,
  eachBit,
  f32x4,
  i16x8,
  i32,
  i32x4,
  increase,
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
/** A square is empty or holds one of four kinds, so a filling of four squares has four digits in base 5. */
export const FILLINGS = 5 ** 4;

const ROW_BYTES = 2 * FIRST;
const SECOND_VECTORS = SECOND / 4;
/** As many running sums as stay in registers. */
const SUMS = 8;
const CACHE_LINE = 64;

/** Lays parts end to end, each from the start of a cache line. */
function layOut<Part extends string>(sizes: Record<Part, number>): Record<Part | 'end', number> {
  let end = 0;
  const starts = Object.entries<number>(sizes).map(([part, bytes]) => {
    const start = end;
    end += Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;
    return [part, start];
  });
  return { ...Object.fromEntries(starts), end };
}

/** Where each part of one network starts, in bytes. */
export const NETWORK = layOut({
  bias: 4 * SECOND,
  output: 4 * SECOND,
  /** For each pair of first-layer units, their two weights into each second-layer unit. */
  second: ROW_BYTES * SECOND,
  /** A row for each input, then one for each filling of each group. */
  rows: (INPUTS + SQUARE_GROUPS * FILLINGS) * ROW_BYTES,
});

/** Where each part of the kernel's memory starts. */
export const MEMORY = layOut({
  /** The addresses of the rows to add up. */
  terms: 4 * MOST_INPUTS_ON,
  first: ROW_BYTES,
  /** The filling for four bits each of the mover's pieces, the other's, and the kings. */
  fillings: 4 * 16 ** 3,
  networks: STAGES * NETWORK.end,
});

const [BASE, TERMS_END, COUNTER, ADDRESS, SCRATCH, FIRST_SUM] = [0, 1, 2, 3, 4, 5].map(
  (index) => BOARD_PARAMETERS.length + INPUT_LOCALS.length + index,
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

const addTerm = (row: Code): Code => [
  ...i32.store(local.get(TERMS_END), MEMORY.terms, i32.add(local.get(BASE), i32.mul(row, i32.const(ROW_BYTES)))),
  ...increase(TERMS_END, 4),
];

function addRows(part: number): Code {
  const offset = (index: number) => (part * SUMS + index) * VECTOR_BYTES;
  return [
    setSums(SUMS, () => v128.zero),
    countUp(
      COUNTER,
      [ORIGIN, local.get(TERMS_END)],
      4,
      local.set(ADDRESS, i32.load(local.get(COUNTER), MEMORY.terms)),
      setSums(SUMS, (index) => i16x8.add(sum(index), v128.load(local.get(ADDRESS), NETWORK.rows + offset(index)))),
    ),
    times(SUMS, (index) => v128.store(ORIGIN, MEMORY.first + offset(index), i16x8.max(sum(index), v128.zero))),
  ].flat();
}

/** Adds 32 pairs of first-layer units into the second layer. Most are zero, and are passed over. */
function weighPairs(part: number): Code {
  const start = MEMORY.first + 4 * 32 * part;
  const live = Array.from({ length: 8 }, (_, index) => {
    const lanes = i32x4.bitmask(i32x4.greater(v128.load(ORIGIN, start + index * VECTOR_BYTES), v128.zero));
    return i32.rotl(lanes, i32.const(4 * index));
  });
  const weights = (index: number) =>
    v128.load(local.get(ADDRESS), NETWORK.second + (32 * part * SECOND_VECTORS + index) * VECTOR_BYTES);
  const weigh = (pair: Code) =>
    [
      local.set(SCRATCH, v128.load32Splat(i32.mul(pair, i32.const(4)), start)),
      local.set(ADDRESS, i32.add(local.get(BASE), i32.mul(pair, i32.const(4 * SECOND)))),
      setSums(SECOND_VECTORS, (index) => i32x4.add(sum(index), i32x4.dot(weights(index), local.get(SCRATCH)))),
    ].flat();
  return [
    ...local.set(
      COUNTER,
      live.reduce((all, bits) => i32.or(all, bits)),
    ),
    ...eachBit(COUNTER, weigh),
  ];
}

function weighSecondLayer(): Code {
  const terms = Array.from({ length: SECOND_VECTORS }, (_, index) =>
    f32x4.mul(
      f32x4.convert(i32x4.max(sum(index), v128.zero)),
      v128.load(local.get(BASE), NETWORK.output + index * VECTOR_BYTES),
    ),
  );
  return terms.reduce((total, term) => f32x4.add(total, term));
}

export function createKernel() {
  const body = [
    local.set(BASE, i32.add(i32.const(MEMORY.networks), i32.mul(STAGE, i32.const(NETWORK.end)))),
    times(SQUARE_GROUPS, (group) => addTerm(rowOfGroup(group))),
    otherInputs(addTerm),
    times(ROW_BYTES / VECTOR_BYTES / SUMS, addRows),
    setSums(SECOND_VECTORS, (index) => v128.load(local.get(BASE), NETWORK.bias + index * VECTOR_BYTES)),
    times(FIRST / 2 / 32, weighPairs),
    local.set(SCRATCH, weighSecondLayer()),
    i32.add(i32.truncate(sumOfLanes(SCRATCH)), i32.mul(LEAD, i32.const(MAN))),
  ];
  const locals = [
    ...INPUT_LOCALS,
    ...new Array<number>(4).fill(TYPES.i32),
    ...new Array<number>(1 + SUMS).fill(TYPES.v128),
  ];
  return instantiate({ evaluate: { parameters: BOARD_PARAMETERS, results: [TYPES.i32], locals, body } }, MEMORY.end);
}
