// The tile set, as the caller describes it, and tables of which tiles fit which holes.
//
// A tile's rim has twelve ports, three a side, clockwise. A city, a road or a whole side of field uses the middle one;
// the fields beside a road use the outer two. A hole's pattern has two bits a side: 0 where it has no neighbour yet, else
// the edge that it must match.

export const PATTERNS = 256;
export const PORTS = 12;
export const MOST_SEGMENTS = 8;
const MOST_TYPES = 24;
const MOST_FACES = 4 * MOST_TYPES;

/** Some of the 72 tiles, a bit each. */
@unmanaged
export class Tiles {
  low: u64;
  high: u64;
}

@unmanaged
export class Segment {
  kind: i32;
  ports: i32;
  arms: i32;
  /** For a field, a bit for each segment that is a city it touches. */
  cities: i32;
}

/** A type of tile at one rotation. Its number is four times the type's, plus its quarter turns. */
@unmanaged
export class Face {
  edges: i32;
  segments: i32;
}

const FACES = memory.data(8 * MOST_FACES, 8);
const SEGMENTS = memory.data(16 * MOST_SEGMENTS * MOST_FACES, 16);
const COPIES = memory.data(16 * MOST_TYPES, 16);
const ROTATIONS = memory.data(MOST_TYPES * PATTERNS);
const FITTING = memory.data(16 * PATTERNS, 16);
const CLOSING = memory.data(16 * PATTERNS * 4, 16);
const JOINING = memory.data(16 * PATTERNS * PORTS * PORTS, 16);

export const ALL_TILES = changetype<Tiles>(memory.data(16, 16));

export function faceAt(face: i32): Face {
  return changetype<Face>(FACES + 8 * face);
}

export function segmentOf(face: i32, index: i32): Segment {
  return changetype<Segment>(SEGMENTS + 16 * (face * MOST_SEGMENTS + index));
}

export function copiesOf(type: i32): Tiles {
  return changetype<Tiles>(COPIES + 16 * type);
}

/** A bit for each rotation at which a type fits a hole. */
export function rotationsThatFit(type: i32, pattern: i32): i32 {
  return load<u8>(ROTATIONS + type * PATTERNS + pattern);
}

export function tilesThatFit(pattern: i32): Tiles {
  return changetype<Tiles>(FITTING + 16 * pattern);
}

/** The tiles that fit a hole and leave the city or road on one of its sides with no new open end. */
export function tilesThatClose(pattern: i32, side: i32): Tiles {
  return changetype<Tiles>(CLOSING + 16 * (4 * pattern + side));
}

/** The tiles that fit a hole and link two of its ports. */
export function tilesThatJoin(pattern: i32, port: i32, other: i32): Tiles {
  return changetype<Tiles>(JOINING + 16 * ((pattern * PORTS + port) * PORTS + other));
}

function include(tiles: Tiles, more: Tiles): void {
  tiles.low |= more.low;
  tiles.high |= more.high;
}

export function addType(type: i32, count: i32): void {
  for (let copy = 0; copy < count; copy++) {
    const bit = <u64>(popcnt(ALL_TILES.low) + popcnt(ALL_TILES.high));
    if (bit < 64) copiesOf(type).low |= (<u64>1) << bit;
    else copiesOf(type).high |= (<u64>1) << (bit - 64);
    include(ALL_TILES, copiesOf(type));
  }
}

export function addSegment(face: i32, kind: i32, ports: i32, arms: i32, cities: i32): void {
  const segment = segmentOf(face, faceAt(face).segments++);
  segment.kind = kind;
  segment.ports = ports;
  segment.arms = arms;
  segment.cities = cities;
}

function addFit(face: i32, pattern: i32, portsMet: i32): void {
  const type = face >> 2;
  store<u8>(ROTATIONS + type * PATTERNS + pattern, rotationsThatFit(type, pattern) | (1 << (face & 3)));
  include(tilesThatFit(pattern), copiesOf(type));
  for (let index = 0; index < faceAt(face).segments; index++) {
    const ports = segmentOf(face, index).ports;
    for (let some = ports; some !== 0; some &= some - 1) {
      const port = ctz(some);
      if (port % 3 === 1 && (ports & ~portsMet) === 0) include(tilesThatClose(pattern, port / 3), copiesOf(type));
      for (let others = ports; others !== 0; others &= others - 1) {
        include(tilesThatJoin(pattern, port, ctz(others)), copiesOf(type));
      }
    }
  }
}

/** Comes after its segments. A face that looks like an earlier rotation is left out, so that no move is tried twice. */
export function addFace(face: i32, edges: i32): void {
  faceAt(face).edges = edges;
  for (let sides = 0; sides < 16; sides++) {
    let pattern = 0;
    let portsMet = 0;
    for (let side = 0; side < 4; side++) {
      if (((sides >> side) & 1) === 0) continue;
      pattern |= edges & (3 << (2 * side));
      portsMet |= 7 << (3 * side);
    }
    addFit(face, pattern, portsMet);
  }
}
