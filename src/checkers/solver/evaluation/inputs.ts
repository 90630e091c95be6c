// The network's inputs: a piece of each kind on each square, the squares that each side can safely step
// to, and three counts. They are worked out in WebAssembly, which counts bits in one step.
import {
  NORTH_EAST,
  NORTH_WEST,
  northEast,
  northWest,
  southEast,
  southWest,
  squaresWhere,
} from '../bitboard/squares.ts';
import { type Code, eachBit, i32, local, TYPES } from './wasm.ts';

/** The mover's man, the other's man, the mover's king, the other's king: 32 inputs each. */
const PIECE_INPUTS = 4 * 32;

const MOBILITIES = 10;
const LEADS = 5;
const PHASES = 12;
const OWN_SAFETY = PIECE_INPUTS;
const FOE_SAFETY = OWN_SAFETY + 32;
const OWN_MOBILITY = FOE_SAFETY + 32;
const FOE_MOBILITY = OWN_MOBILITY + 2 * MOBILITIES;
const MATERIAL = FOE_MOBILITY + MOBILITIES;

export const INPUTS = MATERIAL + PHASES * LEADS * 2;
/** More than any board turns on. */
export const MOST_INPUTS_ON = 80;

/** With equal numbers, the parity of the pieces on these rows tells who has "the move". */
const OWN_SYSTEM = squaresWhere((row) => row % 2 === 0);

/** A routine that reads inputs takes the three words of a board, and has these locals after them. */
export const BOARD_PARAMETERS = [TYPES.i32, TYPES.i32, TYPES.i32];
export const INPUT_LOCALS = [TYPES.i32, TYPES.i32, TYPES.i32];
export const [OWN, FOE, KINGS] = [0, 1, 2].map(local.get);
const [SCRATCH, OWN_SAFE, FOE_SAFE] = [3, 4, 5];

const { add, and, or, sub, mul, popcnt, const: number } = i32;
const not = (squares: Code) => i32.xor(squares, number(-1));
const union = (sets: Code[]) => sets.reduce((all, set) => or(all, set));
const sum = (...terms: Code[]) => terms.reduce((total, term) => add(total, term));

const stepper = (rotation: number, step: (squares: number) => number) => (squares: Code) =>
  and(i32.rotl(squares, number(rotation & 31)), number(step(-1)));

/** Clockwise from north-east, so two places on is the opposite way. */
const STEPS = [
  stepper(NORTH_EAST, northEast),
  stepper(-NORTH_WEST, southEast),
  stepper(-NORTH_EAST, southWest),
  stepper(NORTH_WEST, northWest),
];
const WAYS = [0, 1, 2, 3];
const step = (way: number, squares: Code) => STEPS[way & 3](squares);

/** The pieces of one side that may go a given way. */
type Side = (way: number) => Code;

const goesNorth = (way: number) => (way & 3) === 0 || (way & 3) === 3;
const own: Side = (way) => (goesNorth(way) ? OWN : and(OWN, KINGS));
const foe: Side = (way) => (goesNorth(way) ? and(FOE, KINGS) : FOE);
const EMPTY = not(or(OWN, FOE));

/** The squares on which `hunter` could take a piece by jumping a given way. */
const exposed = (hunter: Side, way: number) => and(step(way, hunter(way)), step(way + 2, EMPTY));

/** The squares that a side can step to without being taken from across its path, or back along it. */
function safeSquares(side: Side, hunter: Side): Code {
  const danger = (way: number) =>
    union([step(way + 2, hunter(way + 2)), exposed(hunter, way + 1), exposed(hunter, way + 3)]);
  return and(EMPTY, union(WAYS.map((way) => and(step(way, side(way)), not(danger(way))))));
}

/** The value, held to between 0 and `count` − 1. */
function within(count: number, value: Code): Code {
  const [held, zero, most] = [local.get(SCRATCH), number(0), number(count - 1)];
  const capped = i32.select(most, held, i32.greater(held, most));
  return [...local.set(SCRATCH, value), ...i32.select(zero, capped, i32.greater(zero, held))];
}

/** The mover's lead in pieces. */
export const LEAD = sub(popcnt(OWN), popcnt(FOE));

const PIECES = popcnt(or(OWN, FOE));

/** Which network judges the board: men alone or with kings, and for each many pieces or few. */
export const STAGE = i32.select(
  add(number(2), i32.greater(number(10), PIECES)),
  i32.greater(number(16), PIECES),
  KINGS,
);

/** Makes the code that turns an input on. */
type TurnOn = (input: Code) => Code;

export function pieceInputs(turnOn: TurnOn): Code {
  const ifOn = (squares: Code, bit: Code, value: number) => mul(and(i32.shr(squares, bit), number(1)), number(value));
  const input = (bit: Code) => turnOn(sum(bit, ifOn(FOE, bit, 32), ifOn(KINGS, bit, 64)));
  return [...local.set(SCRATCH, or(OWN, FOE)), ...eachBit(SCRATCH, input)];
}

/** Each side's safe squares and their number, whether there is a threat, the material, and "the move". */
export function otherInputs(turnOn: TurnOn): Code {
  const threatened = and(OWN, union(WAYS.map((way) => exposed(foe, way))));
  const phase = within(PHASES, sub(popcnt(OWN), number(1)));
  const material = add(mul(phase, number(LEADS)), within(LEADS, add(LEAD, number(LEADS >> 1))));
  const parity = and(popcnt(and(or(OWN, FOE), number(OWN_SYSTEM))), number(1));
  const mobility = (safe: number) => within(MOBILITIES, popcnt(local.get(safe)));
  return [
    local.set(OWN_SAFE, safeSquares(own, foe)),
    local.set(FOE_SAFE, safeSquares(foe, own)),
    turnOn(add(i32.select(number(OWN_MOBILITY + MOBILITIES), number(OWN_MOBILITY), threatened), mobility(OWN_SAFE))),
    turnOn(add(number(FOE_MOBILITY), mobility(FOE_SAFE))),
    turnOn(sum(number(MATERIAL), mul(material, number(2)), parity)),
    eachBit(OWN_SAFE, (bit) => turnOn(add(number(OWN_SAFETY), bit))),
    eachBit(FOE_SAFE, (bit) => turnOn(add(number(FOE_SAFETY), bit))),
  ].flat();
}
