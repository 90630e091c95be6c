// One network in floats, for training: the forward pass, back-propagation, and Adam with weight decay.
// The weights are a matrix with a row for each input, then one for each second-layer unit.
import { BIAS_START, INPUTS, OUTPUT_START, PLANES, SCORE_PER_LOGIT, SECOND, WEIGHTS } from './constants';
import { dot, gather, keepWherePositive, ROW_BYTES, scatter } from './rows';

/** The weights, as 32-bit floats. */
export const PARAMETERS = memory.data(4 * WEIGHTS, 16);
/** Where the caller puts the inputs. */
export const INPUT_PLANES = memory.data(8 * PLANES, 16);
/** Every input that has been on so far. */
export const SEEN_PLANES = memory.data(8 * PLANES, 16);
const GRADIENT = memory.data(4 * WEIGHTS, 16);
const MOMENTUM = memory.data(4 * WEIGHTS, 16);
const VARIANCE = memory.data(4 * WEIGHTS, 16);

// What the last forward pass found.
const FIRST_LAYER = memory.data(ROW_BYTES, 16);
const SECOND_LAYER = memory.data(4 * SECOND, 4);
const INPUTS_ON = memory.data(4 * INPUTS, 4);
let inputBytes: usize = 0;

const FIRST_GRADIENT = memory.data(ROW_BYTES, 16);
/** The rows of the second-layer units that are not zero, and the gradient at each. */
const LIVE_ROWS = memory.data(4 * SECOND, 4);
const LIVE_GRADIENT = memory.data(4 * SECOND, 4);

function parameter(index: i32): f32 {
  return load<f32>(4 * index, PARAMETERS);
}

function addToGradient(index: i32, slope: f32): void {
  store<f32>(4 * index, slope + load<f32>(4 * index, GRADIENT), GRADIENT);
}

function listInputs(): void {
  inputBytes = 0;
  for (let plane = 0; plane < PLANES; plane++) {
    let bits = load<u64>(INPUT_PLANES + 8 * plane);
    store<u64>(SEEN_PLANES + 8 * plane, load<u64>(SEEN_PLANES + 8 * plane) | bits);
    for (; bits; bits &= bits - 1, inputBytes += 4) store<i32>(INPUTS_ON + inputBytes, 64 * plane + i32(ctz(bits)));
  }
}

/** What the network adds to the lead in material. */
export function forward(): f32 {
  listInputs();
  gather(FIRST_LAYER, PARAMETERS, INPUTS_ON, 0, inputBytes);
  keepWherePositive(FIRST_LAYER, FIRST_LAYER);
  let logit: f32 = 0;
  for (let unit = 0; unit < SECOND; unit++) {
    const sum = parameter(BIAS_START + unit) + dot(FIRST_LAYER, PARAMETERS + (INPUTS + unit) * ROW_BYTES);
    const value = max<f32>(sum, 0);
    store<f32>(SECOND_LAYER + 4 * unit, value);
    logit += value * parameter(OUTPUT_START + unit);
  }
  return logit * f32(SCORE_PER_LOGIT);
}

/** Adds to the gradient for the last forward pass, whose predicted share of the points was `error` too high. */
export function backward(error: f32): void {
  let liveBytes: usize = 0;
  for (let unit = 0; unit < SECOND; unit++) {
    const value = load<f32>(SECOND_LAYER + 4 * unit);
    if (value === 0) continue;
    const slope = error * parameter(OUTPUT_START + unit);
    addToGradient(OUTPUT_START + unit, error * value);
    addToGradient(BIAS_START + unit, slope);
    store<i32>(LIVE_ROWS + liveBytes, INPUTS + unit);
    store<f32>(LIVE_GRADIENT + liveBytes, slope);
    liveBytes += 4;
  }
  scatter(FIRST_LAYER, GRADIENT, LIVE_ROWS, LIVE_GRADIENT, liveBytes);
  gather(FIRST_GRADIENT, PARAMETERS, LIVE_ROWS, LIVE_GRADIENT, liveBytes);
  keepWherePositive(FIRST_GRADIENT, FIRST_LAYER);
  scatter(FIRST_GRADIENT, GRADIENT, INPUTS_ON, 0, inputBytes);
}

/** A moving average, after one more value. */
function averaged(average: v128, value: v128, rate: f32): v128 {
  return f32x4.add(average, f32x4.mul(f32x4.sub(value, average), f32x4.splat(rate)));
}

/** Takes a step of Adam, shrinks each weight by the share `decay`, and clears the gradient. @inline */
export function update(step: f32, decay: f32): void {
  for (let at = 0; at < 4 * WEIGHTS; at += 16) {
    // The small term keeps an unused weight's averages clear of the slow, denormal numbers.
    const slope = f32x4.add(v128.load(at, GRADIENT), f32x4.splat(1e-12));
    const momentum = averaged(v128.load(at, MOMENTUM), slope, 0.1);
    const variance = averaged(v128.load(at, VARIANCE), f32x4.mul(slope, slope), 0.001);
    const change = f32x4.div(
      f32x4.mul(momentum, f32x4.splat(step)),
      f32x4.add(f32x4.sqrt(variance), f32x4.splat(1e-4)),
    );
    v128.store(at, momentum, MOMENTUM);
    v128.store(at, variance, VARIANCE);
    v128.store(at, f32x4.sub(f32x4.mul(v128.load(at, PARAMETERS), f32x4.splat(1 - decay)), change), PARAMETERS);
    v128.store(at, f32x4.splat(0), GRADIENT);
  }
}
