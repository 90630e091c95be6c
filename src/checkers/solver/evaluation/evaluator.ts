// The first layer is a sum of one row of weights for each input that is on. The sums for every filling
// of each four squares are made beforehand, so a board costs eight rows however many pieces it has,
// and nothing needs updating as moves are played.
import { hashOfWords } from '../bitboard/board.ts';
import { SCORE_PER_LOGIT } from '../scores.ts';
import { INPUTS } from './inputs.ts';
import { createKernel, FILLINGS, MEMORY, NETWORK, SQUARE_GROUPS } from './kernel.ts';
import { FIRST, type Network, SECOND, WEIGHT_SCALE, type Weights } from './network.ts';

/** The score of a board where the mover has a piece and no capture. */
export type Evaluator = (own: number, foe: number, kings: number) => number;

const RECENT_BITS = 15;

function fillingOf(bits: number): number {
  const digit = (square: number) =>
    ((bits >> square) & 1) + 2 * ((bits >> (square + 4)) & 1) + 2 * ((bits >> (square + 8)) & 1);
  return digit(0) + 5 * digit(1) + 25 * digit(2) + 125 * digit(3);
}

function addUpFillings(rows: Int16Array, group: number): void {
  const empty = INPUTS + group * FILLINGS;
  for (let square = 0, place = 1; square < 4; square++, place *= 5) {
    for (let filling = place; filling < 5 * place; filling++) {
      const kind = Math.floor(filling / place) - 1;
      const piece = (32 * kind + 4 * group + square) * FIRST;
      const rest = (empty + (filling % place)) * FIRST;
      const row = (empty + filling) * FIRST;
      for (let unit = 0; unit < FIRST; unit++) rows[row + unit] = rows[rest + unit] + rows[piece + unit];
    }
  }
}

function install({ first, second, bias, output }: Network, buffer: ArrayBuffer, base: number): void {
  const rows = new Int16Array(buffer, base + NETWORK.rows);
  rows.set(first);
  for (let group = 0; group < SQUARE_GROUPS; group++) addUpFillings(rows, group);
  const pairs = new Int16Array(buffer, base + NETWORK.second);
  for (let to = 0; to < SECOND; to++) {
    for (let from = 0; from < FIRST; from++)
      pairs[((from >> 1) * SECOND + to) * 2 + (from & 1)] = second[to * FIRST + from];
  }
  new Int32Array(buffer, base + NETWORK.bias).set(bias.map((weight) => weight * WEIGHT_SCALE));
  new Float32Array(buffer, base + NETWORK.output).set(
    output.map((weight) => (weight * SCORE_PER_LOGIT) / WEIGHT_SCALE ** 3),
  );
}

/** A search meets many boards again: by another order of moves, or at the next depth. */
function remembering(evaluate: Evaluator): Evaluator {
  const recent = new Int32Array(4 << RECENT_BITS);
  return (own, foe, kings) => {
    const at = (hashOfWords(own, foe, kings) >>> (32 - RECENT_BITS)) << 2;
    if (recent[at] !== own || recent[at + 1] !== foe || recent[at + 2] !== kings) {
      recent[at] = own;
      recent[at + 1] = foe;
      recent[at + 2] = kings;
      recent[at + 3] = evaluate(own, foe, kings);
    }
    return recent[at + 3];
  };
}

export function createEvaluator(weights: Weights): Evaluator {
  const { evaluate, memory } = createKernel();
  const fillings = new Int32Array(memory.buffer, MEMORY.fillings, 16 ** 3);
  for (let bits = 0; bits < fillings.length; bits++) fillings[bits] = fillingOf(bits);
  for (const [stage, network] of weights.entries())
    install(network, memory.buffer, MEMORY.networks + stage * NETWORK.end);
  return remembering(evaluate);
}
