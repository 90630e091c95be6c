// One network in floats, for training: the forward pass, back-propagation, and Adam with weight decay.
// The weights are a matrix with a row for each input, then one for each second-layer unit.
import { leadOf, listOtherInputs, listPieceInputs, MOST_INPUTS_ON } from './inputs';
import { BIAS_START, INPUTS, MAN, OUTPUT_START, SCORE_PER_LOGIT, SECOND, WEIGHTS } from './network';
import { dot, gather, keepWherePositive, ROW_BYTES, scatter } from './rows';

export { stageOf } from './inputs';

/** The weights, as 32-bit floats. */
export const PARAMETERS = memory.data(4 * WEIGHTS, 16);
const GRADIENT = memory.data(4 * WEIGHTS, 16);
const MOMENTUM = memory.data(8 * WEIGHTS, 16);
const VARIANCE = memory.data(8 * WEIGHTS, 16);

// What the last forward pass found.
const FIRST_LAYER = memory.data(ROW_BYTES, 16);
const SECOND_LAYER = memory.data(8 * SECOND, 8);
const INPUTS_ON = memory.data(4 * MOST_INPUTS_ON, 4);
let inputBytes: usize = 0;

const FIRST_GRADIENT = memory.data(ROW_BYTES, 16);
/** The rows of the second-layer units that are not zero, and the gradient at each. */
const LIVE_ROWS = memory.data(4 * SECOND, 4);
const LIVE_GRADIENT = memory.data(4 * SECOND, 4);

const ONES = memory.data(4 * MOST_INPUTS_ON, 4);
for (let index = 0; index < MOST_INPUTS_ON; index++) store<f32>(ONES + 4 * index, 1);

function parameter(index: i32): f64 {
  return load<f32>(4 * index, PARAMETERS);
}

function addToGradient(index: i32, slope: f64): void {
  store<f32>(4 * index, f32(slope + load<f32>(4 * index, GRADIENT)), GRADIENT);
}

export function forward(own: i32, foe: i32, kings: i32): f64 {
  inputBytes = listOtherInputs(listPieceInputs(INPUTS_ON, own, foe, kings), own, foe, kings) - INPUTS_ON;
  gather(FIRST_LAYER, PARAMETERS, INPUTS_ON, ONES, inputBytes);
  keepWherePositive(FIRST_LAYER, FIRST_LAYER);
  let score = f64(MAN * leadOf(own, foe));
  for (let unit = 0; unit < SECOND; unit++) {
    const sum = parameter(BIAS_START + unit) + dot(FIRST_LAYER, PARAMETERS + (INPUTS + unit) * ROW_BYTES);
    const value = max(sum, 0);
    store<f64>(SECOND_LAYER + 8 * unit, value);
    score += value * parameter(OUTPUT_START + unit) * SCORE_PER_LOGIT;
  }
  return score;
}

/** Adds to the gradient for the last forward pass, whose predicted share of the points was `error` too high. */
export function backward(error: f64): void {
  let liveBytes: usize = 0;
  for (let unit = 0; unit < SECOND; unit++) {
    const value = load<f64>(SECOND_LAYER + 8 * unit);
    if (value === 0) continue;
    const slope = error * parameter(OUTPUT_START + unit);
    addToGradient(OUTPUT_START + unit, error * value);
    addToGradient(BIAS_START + unit, slope);
    store<i32>(LIVE_ROWS + liveBytes, INPUTS + unit);
    store<f32>(LIVE_GRADIENT + liveBytes, f32(slope));
    liveBytes += 4;
  }
  scatter(FIRST_LAYER, GRADIENT, LIVE_ROWS, LIVE_GRADIENT, liveBytes);
  gather(FIRST_GRADIENT, PARAMETERS, LIVE_ROWS, LIVE_GRADIENT, liveBytes);
  keepWherePositive(FIRST_GRADIENT, FIRST_LAYER);
  scatter(FIRST_GRADIENT, GRADIENT, INPUTS_ON, ONES, inputBytes);
}

/** Takes a step of Adam, shrinks each weight by the share `decay`, and clears the gradient. */
export function update(step: f64, decay: f64): void {
  for (let index = 0; index < WEIGHTS; index++) {
    // The small term keeps an unused weight's momentum clear of the slow, denormal numbers.
    const slope = f64(load<f32>(4 * index, GRADIENT)) + 1e-20;
    let momentum = load<f64>(8 * index, MOMENTUM);
    let variance = load<f64>(8 * index, VARIANCE);
    momentum += 0.1 * (slope - momentum);
    variance += 0.001 * (slope * slope - variance);
    store<f64>(8 * index, momentum, MOMENTUM);
    store<f64>(8 * index, variance, VARIANCE);
    const weight = parameter(index);
    store<f32>(4 * index, f32(weight - ((step * momentum) / (sqrt(variance) + 1e-4) + decay * weight)), PARAMETERS);
  }
  memory.fill(GRADIENT, 0, 4 * WEIGHTS);
}
