// One depth of a beam search, and the step to the next. `expand` makes each kept move and scores those that may follow,
// and `select` keeps the best of them. A board's first kept move is made in its own slot, so only the others need a copy.
// It is compiled with MULTI as 1, where a move slides any number of tiles in a line, and as 0.
import { blankCost, codeOf, placesToHome, stepOf, tileCost } from './beam-evaluation';
import { BLANK, DOWN, HOME, LEFT, LONGEST_RUN, MOST_PLACES, REACH, RIGHT, SOLVED, UP, WALL } from './beam-layout';

export { BLANK_COSTS, COST_TABLES, DISPLACEMENTS, PLACE_COSTS } from './beam-evaluation';

// A board starts with the blank's place and the end of its trail: its last record, and the moves since then. Next come
// its codes by cell and by home, within walls, and then each cell's displacement in 16 bits.
const BLANK_PLACE = 0;
const LAST_RECORD = 4;
const LAST_MOVES = 8;
const HEADER = 12;

// A candidate is a move from a board. `TILES` is its score without the blank's part, and `MOVE` has the slot above it.
const SCORE = 0;
const TILES = 4;
const HASH = 8;
const MOVE = 12;
const CANDIDATE = 16;
const EMPTY = -1;
const AHEAD = 4;

const BINS = 1024;
const HISTOGRAM = memory.data(4 * BINS, 16);
/** Each direction's step in places, and then in displacements. */
const STEPS = memory.data(32, 16);
/** A random number for each place, which the caller sets. They make a board's hash, and the goal's is 0. */
export const KEYS = memory.data(4 * MOST_PLACES, 16);

let stride: i32 = 0;
/** What a row adds to a displacement's number. */
let pitch: i32 = 0;
let cellsAt: i32 = 0;
let homesAt: i32 = 0;
let displacementsAt: i32 = 0;
let boardBytes: i32 = 0;
let beamWidth = 0;
let seenShift = 0;

let boards: i32 = 0;
/** For each slot, the candidate that is to be made in it. */
let kept: i32 = 0;
let candidates: i32 = 0;
let seen: i32 = 0;
let candidatesEnd: i32 = 0;
let trailEnd: i32 = 0;
let depth = 0;
let slots = 0;
let leader = 0;
/** Scores count from the lowest of the depth before, or else a large board's would overflow. */
let lowest = 0;

/** Lays out the memory for a search whose trail takes at most `trailBytes`, and clears the first board. */
export function prepare(width: i32, height: i32, beam: i32, trailBytes: i32): void {
  stride = width + REACH;
  pitch = 2 * width;
  cellsAt = HEADER + REACH * stride;
  homesAt = cellsAt + (height + REACH) * stride;
  displacementsAt = (homesAt + (height + 1) * stride + 1) & ~1;
  boardBytes = (displacementsAt + 2 * height * stride + 31) & ~31;
  beamWidth = beam;
  seenShift = clz(max(4 * beam, 1 << 14) - 1);
  boards = (i32(__heap_base) + 63) & ~63;
  kept = boards + beam * boardBytes;
  candidates = kept + beam * CANDIDATE;
  seen = candidates + (beam + 1) * (MULTI ? max(width, height) : 3) * CANDIDATE;
  trailEnd = seen + (4 << (32 - seenShift));
  memory.grow(max(0, i32((trailEnd + trailBytes) >> 16) + 1 - memory.size()));
  memory.fill(seen, 255, trailEnd - seen);
  memory.fill(boards, 0, HEADER);
  memory.fill(boards + HEADER, u8(WALL), displacementsAt - HEADER);
  candidatesEnd = candidates;
  depth = 0;
  slots = 1;
  for (let direction = 0; direction < 4; direction++) {
    store<i32>(direction << 2, stepOf(direction, stride), STEPS);
    store<i32>(direction << 2, stepOf(direction, pitch), STEPS + 16);
  }
  store<i32>(kept, 0, HASH);
}

/** What a tile's move adds to the hash. The home's key is rotated, or else a board would hash as its inverse. @inline */
function hashOfMove(home: i32, from: i32, to: i32): i32 {
  return rotl(load<i32>(home << 2, KEYS), 16) * (load<i32>(to << 2, KEYS) - load<i32>(from << 2, KEYS));
}

/** @inline */
function put(board: i32, place: i32, displacement: i32): void {
  const code = codeOf(displacement);
  store<u16>(board + displacementsAt + 2 * place, displacement);
  store<u8>(board + cellsAt + place, code);
  store<u8>(board + homesAt + place + placesToHome(displacement), code);
}

/** Puts a tile on the first board. */
export function setTile(place: i32, displacement: i32): void {
  const home = place + placesToHome(displacement);
  put(boards, place, displacement);
  store<i32>(kept, load<i32>(kept, HASH) + hashOfMove(home, home, place), HASH);
}

/** Puts the blank on the first board, and scores the first moves. */
export function start(place: i32, home: i32): void {
  store<i32>(boards, place, BLANK_PLACE);
  store<u8>(boards + cellsAt + place, BLANK);
  store<u8>(boards + homesAt + home, BLANK);
  scoreMoves(0, 0, load<i32>(kept, HASH), 15);
}

/** Whether every tile is home, but for the one that belongs at some place. */
function areOthersHome(homes: i32, home: i32): bool {
  for (let place = 0; place < displacementsAt - homesAt; place++) {
    const code = i32(load<u8>(homes + place));
    if (place !== home && code !== HOME && code !== BLANK && code !== WALL) return false;
  }
  return true;
}

/** Adds a candidate for each run of the blank one way. A run of several changes the codes, and puts them back. @inline */
function scoreRuns(slot: i32, board: i32, firstTiles: i32, firstHash: i32, direction: i32): void {
  const cells = board + cellsAt;
  const homes = board + homesAt;
  const rowStep = stride;
  const step = stepOf(direction, rowStep);
  const blank = load<i32>(board, BLANK_PLACE);
  if (i32(load<u8>(cells + blank + step)) === WALL) return;
  let tiles = firstTiles;
  let hash = firstHash;
  let to = blank;
  for (let run = 0; ; run++, to += step) {
    const from = to + step;
    const before: i32 = load<u16>(board + displacementsAt + 2 * from);
    const after = before + stepOf(direction, pitch);
    const home = from + placesToHome(before);
    const code = codeOf(after);
    hash += hashOfMove(home, from, to);
    store<i32>(candidatesEnd, hash, HASH);
    store<i32>(candidatesEnd, (slot << 8) | (run << 2) | direction, MOVE);
    // Each sum is stored as it is made, or else the compiler would keep all its terms waiting on the stack.
    tiles -= tileCost(cells, homes, rowStep, from, home, before, 3 - direction);
    store<i32>(candidatesEnd, tiles, TILES);
    tiles += tileCost(cells, homes, rowStep, to, home, after, direction);
    store<i32>(candidatesEnd, tiles, TILES);
    let score = tiles + blankCost(cells, rowStep, from, direction, code);
    if (hash === 0 && code === HOME && areOthersHome(homes, home)) score = SOLVED;
    store<i32>(candidatesEnd, score, SCORE);
    candidatesEnd += CANDIDATE;
    if (!MULTI || run === LONGEST_RUN - 1 || i32(load<u8>(cells + from + step)) === WALL) break;
    store<u8>(cells + to, code);
    store<u8>(homes + home, code);
  }
  if (!MULTI) return;
  for (; to !== blank; to -= step) put(board, to, load<u16>(board + displacementsAt + 2 * to));
  store<u8>(cells + blank, BLANK);
}

/** `directions` has a bit for each that is allowed. */
function scoreMoves(slot: i32, tiles: i32, hash: i32, directions: i32): void {
  const board = boards + slot * boardBytes;
  if (directions & (1 << UP)) scoreRuns(slot, board, tiles, hash, UP);
  if (directions & (1 << LEFT)) scoreRuns(slot, board, tiles, hash, LEFT);
  if (directions & (1 << RIGHT)) scoreRuns(slot, board, tiles, hash, RIGHT);
  if (directions & (1 << DOWN)) scoreRuns(slot, board, tiles, hash, DOWN);
}

/** @inline */
function makeKeptMove(slot: i32): void {
  if (load<i32>(kept + slot * CANDIDATE, MOVE) === EMPTY) return;
  const move: i32 = load<u8>(kept + slot * CANDIDATE, MOVE);
  const board = boards + slot * boardBytes;
  const step = load<i32>((move & 3) << 2, STEPS);
  const change = load<i32>((move & 3) << 2, STEPS + 16);
  let blank = load<i32>(board, BLANK_PLACE);
  for (let left = move >> 2; left >= 0; left--, blank += step) {
    put(board, blank, load<u16>(board + displacementsAt + 2 * (blank + step)) + change);
  }
  store<u8>(board + cellsAt + blank, BLANK);
  store<i32>(board, blank, BLANK_PLACE);
  store<i32>(board, (load<i32>(board, LAST_MOVES) << (MULTI ? 8 : 2)) | move, LAST_MOVES);
  if (depth & (MULTI ? 3 : 15)) return;
  // A word of moves is full, and goes on the trail with the address of the record before it.
  store<u64>(trailEnd, load<u64>(board, LAST_RECORD));
  store<i32>(board, trailEnd, LAST_RECORD);
  trailEnd += 8;
}

/** Makes the kept moves of some slots. Returns how many candidates follow from them. */
export function expand(first: i32, end: i32): i32 {
  const before = candidatesEnd;
  for (let slot = 0; first === 0 && slot < min(AHEAD, slots); slot++) makeKeptMove(slot);
  for (let slot = first; slot < end; slot++) {
    const candidate = kept + slot * CANDIDATE;
    const move = load<i32>(candidate, MOVE);
    // A move is made a few slots early, so that its writes are done by the time that its board is read.
    if (slot + AHEAD < slots) makeKeptMove(slot + AHEAD);
    if (move === EMPTY) continue;
    const barred = (8 >> (move & 3)) | (MULTI << (move & 3));
    scoreMoves(slot, load<i32>(candidate, TILES) - lowest, load<i32>(candidate, HASH), ~barred);
  }
  return i32(candidatesEnd - before) / CANDIDATE;
}

/** Bins grow with the score, 64 to each doubling, by the bits of a float. @inline */
function binOf(candidate: i32): i32 {
  const above = reinterpret<i32>(f32(load<i32>(candidate, SCORE) - lowest + 1024)) - reinterpret<i32>(f32(1024));
  return min(above >> 17, BINS - 1);
}

/** Drops all but the best candidates, as many as the beam is wide. A histogram of their scores gives the cut-off. */
function dropWorst(): void {
  lowest = i32.MAX_VALUE;
  for (let at = candidates; at < candidatesEnd; at += CANDIDATE) lowest = min(lowest, load<i32>(at, SCORE));
  memory.fill(HISTOGRAM, 0, 4 * BINS);
  for (let at = candidates; at < candidatesEnd; at += CANDIDATE) {
    const bin = binOf(at) << 2;
    store<i32>(bin, load<i32>(bin, HISTOGRAM) + 1, HISTOGRAM);
  }
  let cut = 0;
  let ties = beamWidth;
  for (; cut < BINS - 1 && load<i32>(cut << 2, HISTOGRAM) < ties; cut++) ties -= load<i32>(cut << 2, HISTOGRAM);
  let end = candidates;
  for (let at = candidates; at < candidatesEnd; at += CANDIDATE) {
    const bin = binOf(at);
    ties -= i32(bin === cut);
    v128.store(end, v128.load(at));
    end += (i32(bin < cut) | (i32(bin === cut) & i32(ties >= 0))) * CANDIDATE;
  }
  candidatesEnd = end;
}

/** Drops the candidates whose hash was met lately. */
function dropSeen(): void {
  let end = candidates;
  for (let at = candidates; at < candidatesEnd; at += CANDIDATE) {
    const hash = load<u32>(at, HASH);
    const entry = seen + (i32(hash >> seenShift) << 2);
    v128.store(end, v128.load(at));
    end += i32(load<u32>(entry) !== hash) * CANDIDATE;
    store<u32>(entry, hash);
  }
  candidatesEnd = end;
}

/** Gives each of the best candidates a slot that holds its board. Returns how many slots to expand: 0 if none is left. */
export function select(): i32 {
  dropWorst();
  dropSeen();
  if (candidatesEnd === candidates) return 0;
  slots = max(slots, i32(candidatesEnd - candidates) / CANDIDATE);
  memory.fill(kept, u8(EMPTY), slots * CANDIDATE);
  // Candidates are in the order of their boards. The last of each board's stays in its slot.
  let end = candidates;
  store<i32>(candidatesEnd, EMPTY, MOVE);
  for (let at = candidates; at < candidatesEnd; at += CANDIDATE) {
    const slot = load<i32>(at, MOVE) >> 8;
    v128.store(kept + slot * CANDIDATE, v128.load(at));
    v128.store(end, v128.load(at));
    end += i32(slot === load<i32>(at, CANDIDATE + MOVE) >> 8) * CANDIDATE;
  }
  for (let at = candidates, free = 0; at < end; at += CANDIDATE, free++) {
    while (load<i32>(kept + free * CANDIDATE, MOVE) !== EMPTY) free++;
    v128.store(kept + free * CANDIDATE, v128.load(at));
    const source = boards + (load<i32>(at, MOVE) >> 8) * boardBytes;
    const target = boards + free * boardBytes;
    for (let byte: i32 = 0; byte < boardBytes; byte += 32) {
      v128.store(target + byte, v128.load(source + byte));
      v128.store(target + byte, v128.load(source + byte, 16), 16);
    }
  }
  let best = i32.MAX_VALUE;
  for (let slot = 0; slot < slots; slot++) {
    if (scoreOf(slot) >= best) continue;
    best = scoreOf(slot);
    leader = slot;
  }
  candidatesEnd = candidates;
  depth++;
  return slots;
}

/** The slot of the best board. */
export function bestSlot(): i32 {
  return leader;
}

/** What the next depth's scores count from. */
export function lowestScore(): i32 {
  return lowest;
}

/** A board's score. An empty slot has the highest. */
export function scoreOf(slot: i32): i32 {
  const candidate = kept + slot * CANDIDATE;
  return load<i32>(candidate, MOVE) === EMPTY ? i32.MAX_VALUE : load<i32>(candidate, SCORE);
}

export function lastRecordOf(slot: i32): i32 {
  return load<i32>(boards + slot * boardBytes, LAST_RECORD);
}

export function lastMovesOf(slot: i32): i32 {
  return load<i32>(boards + slot * boardBytes, LAST_MOVES);
}

/** The place where the tile at some place belongs, or -1 for the blank. */
export function homeAt(slot: i32, place: i32): i32 {
  const board = boards + slot * boardBytes;
  if (place === load<i32>(board, BLANK_PLACE)) return -1;
  return place + placesToHome(load<u16>(board + displacementsAt + 2 * place));
}
