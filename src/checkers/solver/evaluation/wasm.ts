// Just enough of an assembler to write vector loops, which JavaScript lacks, with no build step.
// An expression is its bytes: the operands' code, then the operator. Names follow WebAssembly's own.

export type Code = number[];

export const TYPES = { i32: 0x7f, f32: 0x7d, v128: 0x7b } as const;
export const VECTOR_BYTES = 16;
const PAGE_BYTES = 65_536;

function varint(value: number): Code {
  return value < 128 ? [value] : [(value & 127) | 128, ...varint(value >>> 7)];
}

function signedVarint(value: number): Code {
  return value >= -64 && value < 64 ? [value & 127] : [(value & 127) | 128, ...signedVarint(value >> 7)];
}

const list = (items: Code[]): Code => [...varint(items.length), ...items.flat()];
const sized = (bytes: Code): Code => [...varint(bytes.length), ...bytes];
const simd = (opcode: number): Code => [0xfd, ...varint(opcode)];

const operator =
  (opcode: Code) =>
  (...operands: Code[]): Code => [...operands.flat(), ...opcode];

const load =
  (opcode: Code) =>
  (address: Code, offset = 0): Code => [...address, ...opcode, 0, ...varint(offset)];

const store =
  (opcode: Code) =>
  (address: Code, offset: number, value: Code): Code =>
    load(opcode)([...address, ...value], offset);

export const local = {
  get: (index: number): Code => [0x20, index],
  set: (index: number, value: Code): Code => [...value, 0x21, index],
};

export const i32 = {
  const: (value: number): Code => [0x41, ...signedVarint(value)],
  load: load([0x28]),
  store: store([0x36]),
  select: operator([0x1b]),
  greater: operator([0x4a]),
  ctz: operator([0x68]),
  popcnt: operator([0x69]),
  add: operator([0x6a]),
  sub: operator([0x6b]),
  mul: operator([0x6c]),
  and: operator([0x71]),
  or: operator([0x72]),
  xor: operator([0x73]),
  shr: operator([0x76]),
  rotl: operator([0x77]),
  truncate: operator([0xfc, 0x00]),
};

export const f32 = { add: operator([0x92]) };

export const v128 = {
  zero: [...simd(0x0c), ...new Array<number>(VECTOR_BYTES).fill(0)],
  load: load(simd(0x00)),
  load32Splat: load(simd(0x09)),
  store: store(simd(0x0b)),
  and: operator(simd(0x4e)),
};

export const i16x8 = { add: operator(simd(0x8e)), max: operator(simd(0x98)) };
export const i32x4 = {
  add: operator(simd(0xae)),
  max: operator(simd(0xb8)),
  dot: operator(simd(0xba)),
  greater: operator(simd(0x3b)),
  bitmask: operator(simd(0xa4)),
};

export const f32x4 = {
  splat: operator(simd(0x13)),
  lane: (vector: Code, lane: number): Code => [...vector, ...simd(0x1f), lane],
  greater: operator(simd(0x44)),
  add: operator(simd(0xe4)),
  mul: operator(simd(0xe6)),
  convert: operator(simd(0xfa)),
};

export const times = (count: number, make: (index: number) => Code): Code =>
  Array.from({ length: count }, (_, index) => make(index)).flat();

/** Runs `body` for as long as `condition` is not zero. */
export function repeatWhile(condition: Code, ...body: Code[]): Code {
  const [beginIf, beginLoop, repeatIf, end] = [[0x04, 0x40], [0x03, 0x40], [0x0d, 0], [0x0b]];
  return [condition, beginIf, beginLoop, ...body, condition, repeatIf, end, end].flat();
}

export const increase = (index: number, step: number): Code =>
  local.set(index, i32.add(local.get(index), i32.const(step)));

/** Runs `body` with a local counting from `start` by `step` while it is short of `end`. */
export const countUp = (counter: number, [start, end]: Code[], step: number, ...body: Code[]): Code => [
  ...local.set(counter, start),
  ...repeatWhile(i32.greater(end, local.get(counter)), ...body, increase(counter, step)),
];

/** Runs `body` with the place of each bit that is set in a local, and leaves the local at zero. */
export function eachBit(bits: number, body: (place: Code) => Code): Code {
  const rest = local.get(bits);
  return repeatWhile(rest, body(i32.ctz(rest)), local.set(bits, i32.and(rest, i32.sub(rest, i32.const(1)))));
}

/** The sum of the four floats in a local. */
export const sumOfLanes = (vector: number): Code =>
  [0, 1, 2, 3].map((lane) => f32x4.lane(local.get(vector), lane)).reduce((sum, lane) => f32.add(sum, lane));

export interface Routine {
  parameters: number[];
  results: number[];
  /** Numbered on from the parameters, and zero at the start. */
  locals: number[];
  body: Code[];
}

// Node's types leave WebAssembly out.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: unknown };
};

type Exports<Name extends string> = Record<Name, (...values: number[]) => number> & { memory: { buffer: ArrayBuffer } };

export function instantiate<Name extends string>(routines: Record<Name, Routine>, memoryBytes: number): Exports<Name> {
  const all = Object.values<Routine>(routines);
  const name = (text: string) => sized([...text].map((letter) => letter.charCodeAt(0)));
  const section = (id: number, items: Code[]) => [id, ...sized(list(items))];
  const signatures = all.map(({ parameters, results }) => [0x60, ...sized(parameters), ...sized(results)]);
  const indices = all.map((_, index) => [index]);
  const exported = Object.keys(routines).map((key, index) => [...name(key), 0, index]);
  const bodies = all.map(({ locals, body }) => sized([...list(locals.map((type) => [1, type])), ...body.flat(), 0x0b]));
  const bytes = [
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    section(1, signatures),
    section(3, indices),
    section(5, [[0, ...varint(Math.ceil(memoryBytes / PAGE_BYTES))]]),
    section(7, [...exported, [...name('memory'), 2, 0]]),
    section(10, bodies),
  ].flat();
  return new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(bytes))).exports as Exports<Name>;
}
