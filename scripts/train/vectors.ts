// Arithmetic on rows of FIRST floats, four at a time. Rows are named by their address in bytes.
// A list is a run of entries, each a row's address and a float to scale it by.
import {
  BOARD_PARAMETERS,
  INPUT_LOCALS,
  otherInputs,
  pieceInputs,
  STAGE,
} from '../../src/checkers/solver/evaluation/inputs.ts';
import { FIRST } from '../../src/checkers/solver/evaluation/network.ts';
import {
  type Code,
  countUp,
  f32x4,
  i32,
  increase,
  instantiate,
  local,
  type Routine,
  sumOfLanes,
  TYPES,
  times,
  VECTOR_BYTES,
  v128,
} from '../../src/checkers/solver/evaluation/wasm.ts';

export const ROW_BYTES = 4 * FIRST;
export const ENTRY_BYTES = 8;

const VECTORS = ROW_BYTES / VECTOR_BYTES;
/** As many vectors as stay in registers. */
const HELD = 8;

const [ROW, LIST, LIST_END, ENTRY, LISTED, SCALE, FIRST_HELD] = [0, 1, 2, 3, 4, 5, 6];
const held = (index: number) => local.get(FIRST_HELD + index);
const hold = (index: number, value: Code) => local.set(FIRST_HELD + index, value);

/** Code for one vector: the local that holds it, and its offset in a row. */
type Step = (index: number, offset: number) => Code;

/** Takes a row and the two ends of a list. Part by part, it runs `during` for each entry. */
function overList(before: Step, during: Step, after: Step = () => []): Routine {
  const body = times(VECTORS / HELD, (part) => {
    const each = (step: Step) => times(HELD, (index) => step(index, (part * HELD + index) * VECTOR_BYTES));
    const readEntry = [
      local.set(LISTED, i32.load(local.get(ENTRY))),
      local.set(SCALE, v128.load32Splat(local.get(ENTRY), 4)),
    ];
    const entries = countUp(ENTRY, [LIST, LIST_END].map(local.get), ENTRY_BYTES, ...readEntry, each(during));
    return [each(before), entries, each(after)].flat();
  });
  const locals = [TYPES.i32, TYPES.i32, ...new Array<number>(1 + HELD).fill(TYPES.v128)];
  return { parameters: [TYPES.i32, TYPES.i32, TYPES.i32], results: [], locals, body: [body] };
}

const plusScaled = (base: Code, vector: Code) => f32x4.add(base, f32x4.mul(vector, local.get(SCALE)));

/** Sets the row to the sum of the listed rows. */
const gather = overList(
  (index) => hold(index, v128.zero),
  (index, offset) => hold(index, plusScaled(held(index), v128.load(local.get(LISTED), offset))),
  (index, offset) => v128.store(local.get(ROW), offset, held(index)),
);

/** Adds the row to the one that lies `distance` bytes after each listed row. */
const scatter = (distance: number) =>
  overList(
    (index, offset) => hold(index, v128.load(local.get(ROW), offset)),
    (index, offset) => {
      const [address, place] = [local.get(LISTED), distance + offset];
      return v128.store(address, place, plusScaled(v128.load(address, place), held(index)));
    },
  );

const TWO_ROWS = [TYPES.i32, TYPES.i32];
const vectorOf = (row: number, index: number) => v128.load(local.get(row), index * VECTOR_BYTES);

/** Clears the first row wherever the second is not positive. */
const keepWherePositive: Routine = {
  parameters: TWO_ROWS,
  results: [],
  locals: [],
  body: Array.from({ length: VECTORS }, (_, index) => {
    const kept = v128.and(vectorOf(0, index), f32x4.greater(vectorOf(1, index), v128.zero));
    return v128.store(local.get(0), index * VECTOR_BYTES, kept);
  }),
};

/** Added in halves, so that no addition waits for a long chain of others. */
function products(start: number, count: number): Code {
  if (count === 1) return f32x4.mul(vectorOf(0, start), vectorOf(1, start));
  return f32x4.add(products(start, count / 2), products(start + count / 2, count / 2));
}

const dot: Routine = {
  parameters: TWO_ROWS,
  results: [TYPES.f32],
  locals: [TYPES.v128],
  body: [local.set(2, products(0, VECTORS)), sumOfLanes(2)],
};

/** Takes a board's three words, lists the rows of its inputs from `start` on, and returns the list's end. */
function listInputs(start: number): Routine {
  const end = BOARD_PARAMETERS.length + INPUT_LOCALS.length;
  const turnOn = (input: Code) =>
    [i32.store(local.get(end), 0, i32.mul(input, i32.const(ROW_BYTES))), increase(end, ENTRY_BYTES)].flat();
  return {
    parameters: BOARD_PARAMETERS,
    results: [TYPES.i32],
    locals: [...INPUT_LOCALS, TYPES.i32],
    body: [local.set(end, i32.const(start)), pieceInputs(turnOn), otherInputs(turnOn), local.get(end)],
  };
}

export const createVectors = (memory: { gradient: number; inputs: number; end: number }) =>
  instantiate(
    { gather, scatter: scatter(memory.gradient), keepWherePositive, dot, listInputs: listInputs(memory.inputs) },
    memory.end,
  );

export const { stageOf } = instantiate(
  { stageOf: { parameters: BOARD_PARAMETERS, results: [TYPES.i32], locals: [], body: [STAGE] } },
  0,
);
