import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import * as net from '../../../kernels/checkers/network.ts';
import { squaresWhere } from '../bitboard/squares.ts';
import { createEvaluator, type Weights } from './evaluator.ts';
import shipped from './weights.json' with { type: 'json' };

// The plain evaluation: a square and a weight at a time, with no bitboards, tables or vectors.

const [OWN, FOE] = [0, 1];
const EMPTY = { side: -1, isKing: false };
const DIRECTIONS = [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
];

const SQUARES = Array.from({ length: 32 }, (_, index) => {
  const row = index >> 2;
  const column = 2 * (index & 3) + (row & 1);
  return { row, column, bit: 31 - Math.clz32(squaresWhere((r, c) => r === row && c === column)) };
});

const beside = ({ row, column }, [north, east], steps) =>
  SQUARES.find((other) => other.row === row + north * steps && other.column === column + east * steps);

const clamp = (value, count) => Math.max(0, Math.min(value, count - 1));

/** `cells` holds what is on each bit's square. */
function featuresOf(cells) {
  const held = (side) => SQUARES.filter(({ bit }) => cells[bit].side === side);
  const isEmpty = (square) => square !== undefined && cells[square.bit] === EMPTY;
  const comesTo = (square, side, way) => {
    const piece = cells[beside(square, way, -1)?.bit];
    return piece?.side === side && (piece.isKing || way[0] === (side === OWN ? 1 : -1));
  };
  const isTaken = (square, hunter, way, vacated?) => {
    const landing = beside(square, way, 1);
    return comesTo(square, hunter, way) && landing !== undefined && (isEmpty(landing) || landing === vacated);
  };
  const isSafeStep = (square, side, way) =>
    comesTo(square, side, way) && !DIRECTIONS.some((jump) => isTaken(square, 1 - side, jump, beside(square, way, -1)));
  const safe = (side) =>
    SQUARES.filter((square) => isEmpty(square) && DIRECTIONS.some((way) => isSafeStep(square, side, way)));

  const [own, foe, ownSafe, foeSafe] = [held(OWN), held(FOE), safe(OWN), safe(FOE)];
  const pieces = [...own, ...foe];
  const lead = own.length - foe.length;
  const isThreatened = own.some((square) => DIRECTIONS.some((way) => isTaken(square, FOE, way)));
  const material = clamp(own.length - 1, net.PHASES) * net.LEADS + clamp(lead + 2, net.LEADS);
  const inputs = [
    ...pieces.map(({ bit }) => bit + 32 * cells[bit].side + 64 * Number(cells[bit].isKing)),
    ...ownSafe.map(({ bit }) => net.OWN_SAFETY + bit),
    ...foeSafe.map(({ bit }) => net.FOE_SAFETY + bit),
    net.OWN_MOBILITY + (isThreatened ? net.MOBILITIES : 0) + clamp(ownSafe.length, net.MOBILITIES),
    net.FOE_MOBILITY + clamp(foeSafe.length, net.MOBILITIES),
    net.MATERIAL + 2 * material + (pieces.filter(({ row }) => row % 2 === 0).length % 2),
  ];
  const stage = cells.some(({ isKing }) => isKing) ? 2 + Number(pieces.length < 10) : Number(pieces.length < 16);
  return { inputs, lead, stage };
}

function plainScore(weights: Weights, cells): number {
  const { inputs, lead, stage } = featuresOf(cells);
  const { first, second, bias, output } = weights[stage];
  const units = Array.from({ length: net.FIRST }, (_, unit) =>
    inputs.reduce((sum, input) => sum + first[input * net.FIRST + unit], 0),
  ).map((sum) => Math.max(0, sum));
  // The last layer is in 32-bit floats, as four running sums.
  const { fround } = Math;
  const sums = [0, 0, 0, 0];
  for (let to = 0; to < net.SECOND; to++) {
    const value = units.reduce(
      (sum, unit, from) => sum + unit * second[to * net.FIRST + from],
      bias[to] * net.WEIGHT_SCALE,
    );
    const weight = fround((output[to] * net.SCORE_PER_LOGIT) / net.WEIGHT_SCALE ** 3);
    sums[to % 4] = fround(sums[to % 4] + fround(fround(Math.max(0, value)) * weight));
  }
  return Math.trunc(sums.reduce((total, sum) => fround(total + sum))) + net.MAN * lead;
}

function randomWeights(): Weights {
  const random = createRandom(1);
  const draw = (numbers: number[]) => numbers.map(() => random.below(601) - 300);
  return shipped.map(({ first, second, bias, output }) => ({
    first: draw(first),
    second: draw(second),
    bias: draw(bias),
    output: draw(output),
  }));
}

/** From 1 to 32 pieces anywhere, the first of them the mover's. Half of the boards have no king. */
const boards = fc
  .tuple(
    fc.shuffledSubarray([...SQUARES.keys()], { minLength: 1 }),
    fc.array(fc.record({ side: fc.constantFrom(OWN, FOE), isKing: fc.boolean() }), { minLength: 32, maxLength: 32 }),
    fc.boolean(),
  )
  .map(([bits, pieces, hasKings]) =>
    pieces.map(({ side, isKing }, bit) =>
      bits.includes(bit) ? { side: bit === bits[0] ? OWN : side, isKing: hasKings && isKing } : EMPTY,
    ),
  );

test.each([
  ['the shipped', shipped],
  ['random', randomWeights()],
])('the kernel gives exactly the plain score with %s weights', (_, weights) => {
  const evaluate = createEvaluator(weights);
  const stages = new Set();
  const agrees = fc.property(boards, (cells) => {
    const where = (holds) => cells.reduce((bits, cell, bit) => bits | (Number(holds(cell)) << bit), 0);
    const [own, foe] = [OWN, FOE].map((side) => where((cell) => cell.side === side));
    const kings = where((cell) => cell.isKing);
    stages.add(featuresOf(cells).stage);
    expect(evaluate(own, foe, kings)).toBe(plainScore(weights, cells));
  });
  fc.assert(agrees, { seed: 1, numRuns: 1500 });
  expect(stages.size).toBe(net.STAGES);
});
