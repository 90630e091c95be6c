// Arithmetic on rows of FIRST floats, four at a time. Rows are named by their address in bytes.
import { BOARD_PARAMETERS, LEAD, SUMMARY_LOCALS, summaries } from '../../src/checkers/engine/evaluation/inputs.ts';
import { FIRST } from '../../src/checkers/engine/evaluation/network.ts';
import {
  type Code,
  countUp,
  f32x4,
  i32,
  instantiate,
  local,
  type Routine,
  sumOfLanes,
  TYPES,
  times,
  VECTOR_BYTES,
  v128,
} from '../../src/checkers/engine/evaluation/wasm.ts';

export const ROW_BYTES = 4 * FIRST;

const [TARGET, SOURCE, SCALE, COUNTER, SUM] = [0, 1, 2, 3, 4];
const UNROLLED = 8;

const address = (row: number) => i32.add(local.get(row), local.get(COUNTER));

/** `step` gets each vector of the two rows, and its offset from the counter. */
function overRows(step: (target: Code, source: Code, offset: number) => Code, result?: Code): Routine {
  const steps = times(UNROLLED, (index) => {
    const offset = index * VECTOR_BYTES;
    return step(v128.load(address(TARGET), offset), v128.load(address(SOURCE), offset), offset);
  });
  return {
    parameters: [TYPES.i32, TYPES.i32, TYPES.f32],
    results: result ? [TYPES.f32] : [],
    locals: [TYPES.i32, TYPES.v128],
    body: [countUp(COUNTER, ROW_BYTES, UNROLLED * VECTOR_BYTES, steps), result ?? []],
  };
}

const updating = (value: (target: Code, source: Code) => Code) =>
  overRows((target, source, offset) => v128.store(address(TARGET), offset, value(target, source)));

/** Takes a board's three words, writes its summaries' inputs at `address`, and returns its lead. */
const summarising = (address: number): Routine => ({
  parameters: BOARD_PARAMETERS,
  results: [TYPES.i32],
  locals: SUMMARY_LOCALS,
  body: [...summaries().map((input, index) => i32.store(i32.const(address), 4 * index, input)), LEAD],
});

/** Each routine on rows takes a target, a source and a scale. */
export const createVectors = (memoryBytes: number, inputsAddress: number) =>
  instantiate(
    {
      addScaled: updating((target, source) => f32x4.add(target, f32x4.mul(source, f32x4.splat(local.get(SCALE))))),
      keepWherePositive: updating((target, source) => v128.and(target, f32x4.greater(source, v128.zero))),
      summarise: summarising(inputsAddress),
      clear: updating(() => v128.zero),
      dot: overRows(
        (target, source) => local.set(SUM, f32x4.add(local.get(SUM), f32x4.mul(target, source))),
        sumOfLanes(SUM),
      ),
    },
    memoryBytes,
  );
