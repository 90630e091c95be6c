// The game as the search plays it. Features are a union-find that is updated as each tile is laid, with their open
// ends, tiles and meeples at the root. Every record is copied to a trail before it changes, so a move is undone by
// copying back.
import { CITY, FIELD, MONASTERY, MOST_PLAYERS, ROAD, SPAN } from './network';
import { ALL_TILES, copiesOf, faceAt, segmentOf, Tiles } from './tiles';

const MEEPLES_A_PLAYER = 7;
const RECORD = 32;
const MOST_HOLES = 160;
const MOST_MARKS = 160;

// The set has 49 city segments, 6 monasteries, 62 road segments and 126 field segments, so a feature's number fits a
// byte and tells its kind, and a set of cities fits 64 bits. 0 is no feature.
export const FIRST_MONASTERY = 56;
export const FIRST_ROAD = 64;
export const FIRST_FIELD = 128;
export const FEATURES = 256;

@unmanaged
export class Feature {
  /** A bit for each tile of a city or a road; for a field, a bit for each city that it touches. */
  members: u64;
  parent: i32;
  /** Open ends; for a monastery, the empty cells around it. */
  open: i32;
  /** Four bits a player. */
  meeples: i32;
  arms: i32;
  /** A monastery's. */
  cell: i32;
}

/** An empty cell. Its first sixteen bytes are the features that reach it, four bytes a side. */
@unmanaged
export class Hole {
  ports: v128;
  pattern: i32;
  /** Its place in the list of holes. */
  slot: i32;
  isFilled: i32;
}

/** What is copied whole at each mark. The scores, the meeples in hand and the list of holes follow it. */
@unmanaged
class Game {
  deckLow: u64;
  deckHigh: u64;
  players: i32;
  hasFarmers: i32;
  mover: i32;
  holes: i32;
  nextCity: i32;
  nextRoad: i32;
  nextField: i32;
  nextMonastery: i32;
  cityTiles: i32;
  roadTiles: i32;
  trailEnd: usize;
}

const SCORES = 64;
const HANDS = SCORES + 4 * MOST_PLAYERS;
/** A bit for each feature that holds a meeple. */
const CLAIMED = 112;
const HOLES = CLAIMED + FEATURES / 8;
const GAME_BYTES = HOLES + 2 * MOST_HOLES;

const GAME = memory.data(GAME_BYTES, 16);
const MARKS = memory.data(GAME_BYTES * MOST_MARKS, 16);
const CELLS = memory.data(RECORD * SPAN * SPAN, 16);
const FEATURE_RECORDS = memory.data(RECORD * FEATURES, 16);
const TRAIL_ENTRY = RECORD + 16;
const TRAIL = memory.data(TRAIL_ENTRY * 72 * 64, 16);
/** The feature of each segment of the tile that was laid last. */
const LAID = memory.data(8);

export const game = changetype<Game>(GAME);
export const deck = changetype<Tiles>(GAME);

let marks = 0;
let laidSegments = 0;

export function featureAt(id: i32): Feature {
  return changetype<Feature>(FEATURE_RECORDS + RECORD * id);
}

export function holeAt(cell: i32): Hole {
  return changetype<Hole>(CELLS + RECORD * cell);
}

export function cellOfHole(slot: i32): i32 {
  return load<u16>(GAME + HOLES + 2 * slot);
}

/** The feature that reaches a hole at a port, or 0. */
export function featureAtPort(hole: Hole, port: i32): i32 {
  // Four bytes a side, and three ports: the product is the port's side.
  return load<u8>(changetype<usize>(hole) + port + ((port * 11) >> 5));
}

export function scoreOf(player: i32): i32 {
  return load<i32>(GAME + SCORES + 4 * player);
}

export function handOf(player: i32): i32 {
  return load<i32>(GAME + HANDS + 4 * player);
}

/** A bit for each feature from `64 * word` on that holds a meeple. */
export function claimed(word: i32): u64 {
  return load<u64>(GAME + CLAIMED + 8 * word);
}

export function countLeft(tiles: Tiles): i32 {
  return <i32>(popcnt(tiles.low & deck.low) + popcnt(tiles.high & deck.high));
}

export function kindOf(id: i32): i32 {
  if (id >= FIRST_ROAD) return id >= FIRST_FIELD ? FIELD : ROAD;
  return id >= FIRST_MONASTERY ? MONASTERY : CITY;
}

export function rootOf(id: i32): i32 {
  while (featureAt(id).parent !== id) id = featureAt(id).parent;
  return id;
}

export function meeplesOf(meeples: i32, player: i32): i32 {
  return (meeples >> (4 * player)) & 15;
}

/** The most meeples that any player but one has there. */
export function mostOfOthers(meeples: i32, player: i32): i32 {
  let most = 0;
  for (let others = meeples & ~(15 << (4 * player)); others !== 0; others >>= 4) most = max(most, others & 15);
  return most;
}

export function owns(meeples: i32, player: i32): bool {
  return meeplesOf(meeples, player) >= max(1, mostOfOthers(meeples, player));
}

/** What a city, a road or a monastery scores while it is open. */
export function sizeOf(id: i32): i32 {
  const feature = featureAt(id);
  return kindOf(id) === MONASTERY ? 9 - feature.open : <i32>popcnt(feature.members) + feature.arms;
}

/** A field's cities, each once, by its root. */
export function citiesOf(field: Feature): u64 {
  let roots: u64 = 0;
  for (let some = field.members; some !== 0; some &= some - 1) roots |= (<u64>1) << rootOf(<i32>ctz(some));
  return roots;
}

function remember(record: usize): void {
  const entry = game.trailEnd;
  v128.store(entry, v128.load(record));
  v128.store(entry, v128.load(record, 16), 16);
  store<usize>(entry, record, RECORD);
  game.trailEnd = entry + TRAIL_ENTRY;
}

function changeFeature(id: i32): Feature {
  inline.always(remember(changetype<usize>(featureAt(id))));
  return featureAt(id);
}

function changeHole(cell: i32): Hole {
  inline.always(remember(changetype<usize>(holeAt(cell))));
  return holeAt(cell);
}

function copyGame(to: usize, from: usize): void {
  const end: usize = HOLES + 2 * changetype<Game>(from).holes;
  for (let at: usize = 0; at < end; at += 16) v128.store(to + at, v128.load(from + at));
}

/** Notes the game as it stands, for `undo`. Marks nest. */
export function mark(): void {
  copyGame(MARKS + GAME_BYTES * marks++, GAME);
}

function unwindTrail(end: usize): void {
  for (let entry = game.trailEnd; entry > end; ) {
    entry -= TRAIL_ENTRY;
    const record = load<usize>(entry, RECORD);
    v128.store(record, v128.load(entry));
    v128.store(record, v128.load(entry, 16), 16);
  }
}

/** Goes back to the last mark, and drops it. */
export function undo(): void {
  const saved = MARKS + GAME_BYTES * --marks;
  unwindTrail(changetype<Game>(saved).trailEnd);
  copyGame(GAME, saved);
}

/** An empty table, with a hole for the start tile and every tile in the deck. */
export function reset(players: i32, hasFarmers: i32): void {
  unwindTrail(TRAIL);
  memory.fill(GAME, 0, GAME_BYTES);
  marks = 0;
  game.deckLow = ALL_TILES.low;
  game.deckHigh = ALL_TILES.high;
  game.players = players;
  game.hasFarmers = hasFarmers;
  game.nextCity = 1;
  game.nextMonastery = FIRST_MONASTERY;
  game.nextRoad = FIRST_ROAD;
  game.nextField = FIRST_FIELD;
  game.trailEnd = TRAIL;
  game.holes = 1;
  store<u16>(GAME + HOLES, ((SPAN + 1) * SPAN) / 2);
  for (let player = 0; player < players; player++) store<i32>(GAME + HANDS + 4 * player, MEEPLES_A_PLAYER);
}

/** Takes one tile of a type from the deck. */
export function draw(type: i32): void {
  const low = deck.low & copiesOf(type).low;
  const high = deck.high & copiesOf(type).high;
  if (low !== 0) deck.low ^= low & -low;
  else deck.high ^= high & -high;
}

function flipClaimed(id: i32): void {
  const word = GAME + CLAIMED + 8 * (id >> 6);
  store<u64>(word, load<u64>(word) ^ ((<u64>1) << id));
}

function newFeature(kind: i32): i32 {
  let id: i32;
  if (kind === FIELD) id = game.nextField++;
  else if (kind === ROAD) id = game.nextRoad++;
  else id = kind === CITY ? game.nextCity++ : game.nextMonastery++;
  changeFeature(id).parent = id;
  return id;
}

/** Joins two roots. The older stays a root, which keeps the paths short. */
function union(first: i32, second: i32): i32 {
  const root = min(first, second);
  const kept = changeFeature(root);
  const joined = changeFeature(max(first, second));
  if (joined.meeples !== 0) flipClaimed(joined.parent);
  if (joined.meeples !== 0 && kept.meeples === 0) flipClaimed(root);
  joined.parent = root;
  kept.members |= joined.members;
  kept.open += joined.open;
  kept.meeples += joined.meeples;
  kept.arms += joined.arms;
  return root;
}

/** Adds a segment to the features that reach it, and returns the root of them all. */
function addToFeatures(hole: Hole, face: i32, index: i32): i32 {
  const segment = segmentOf(face, index);
  let root = 0;
  let newEnds = 0;
  for (let ports = segment.ports; ports !== 0; ports &= ports - 1) {
    const met = featureAtPort(hole, ctz(ports));
    newEnds += met === 0 ? 1 : -1;
    if (met === 0) continue;
    const other = inline.always(rootOf(met));
    root = root === 0 || root === other ? other : union(root, other);
  }
  if (root === 0) root = newFeature(segment.kind);
  const feature = changeFeature(root);
  feature.open += newEnds;
  feature.arms += segment.arms;
  if (segment.kind === CITY) feature.members |= (<u64>1) << game.cityTiles;
  else if (segment.kind === ROAD) feature.members |= (<u64>1) << game.roadTiles;
  for (let cities = segment.cities; cities !== 0; cities &= cities - 1) {
    feature.members |= (<u64>1) << load<u8>(LAID + ctz(cities));
  }
  return root;
}

export function neighbourOf(cell: i32, side: i32): i32 {
  const step = side & 1 ? 1 : -SPAN;
  return side & 2 ? cell - step : cell + step;
}

/** The eight cells around one, by number. */
export function cellAround(cell: i32, index: i32): i32 {
  const place = index + <i32>(index >= 4);
  return cell + (place / 3 - 1) * SPAN + (place % 3) - 1;
}

function fillHole(cell: i32): void {
  const hole = changeHole(cell);
  hole.isFilled = 1;
  const last = cellOfHole(--game.holes);
  store<u16>(GAME + HOLES + 2 * hole.slot, last);
  changeHole(last).slot = hole.slot;
}

/** Tells the empty cells beside a new tile what they now must match. */
function openHoles(cell: i32, face: i32): void {
  for (let side = 0; side < 4; side++) {
    const next = neighbourOf(cell, side);
    if (holeAt(next).isFilled) continue;
    const hole = changeHole(next);
    if (hole.pattern === 0) {
      hole.slot = game.holes++;
      store<u16>(GAME + HOLES + 2 * hole.slot, next);
    }
    hole.pattern |= ((faceAt(face).edges >> (2 * side)) & 3) << (2 * (side ^ 2));
  }
  for (let index = 0; index < laidSegments; index++) {
    for (let ports = segmentOf(face, index).ports; ports !== 0; ports &= ports - 1) {
      const side = (ctz(ports) * 11) >> 5;
      const hole = holeAt(neighbourOf(cell, side));
      // Seen from the other side, the ports run the other way.
      const offset = 4 * (side ^ 2) + 2 - (ctz(ports) - 3 * side);
      if (!hole.isFilled) store<u8>(changetype<usize>(hole) + offset, load<u8>(LAID + index));
    }
  }
}

function surroundMonasteries(cell: i32): void {
  for (let id = FIRST_MONASTERY; id < game.nextMonastery; id++) {
    const other = featureAt(id).cell;
    if (other === 0) {
      const monastery = changeFeature(id);
      monastery.cell = cell;
      for (let index = 0; index < 8; index++) monastery.open += 1 - holeAt(cellAround(cell, index)).isFilled;
    } else {
      const gap = abs(other - cell);
      if (gap === 1 || abs(gap - SPAN) <= 1) changeFeature(id).open--;
    }
  }
}

/** The first half of a turn. */
export function layTile(cell: i32, face: i32): void {
  const hole = holeAt(cell);
  let kinds = 0;
  laidSegments = faceAt(face).segments;
  for (let index = 0; index < laidSegments; index++) {
    store<u8>(LAID + index, inline.always(addToFeatures(hole, face, index)));
    kinds |= 1 << segmentOf(face, index).kind;
  }
  for (let index = 0; index < laidSegments; index++) store<u8>(LAID + index, rootOf(load<u8>(LAID + index)));
  game.cityTiles += (kinds >> CITY) & 1;
  game.roadTiles += (kinds >> ROAD) & 1;
  fillHole(cell);
  openHoles(cell, face);
  surroundMonasteries(cell);
}

/** A bit for each segment of the tile just laid that may take the mover's meeple; one for each feature. */
export function freeSegments(): i32 {
  if (handOf(game.mover) === 0) return 0;
  let free = 0;
  for (let index = 0; index < laidSegments; index++) {
    const id = load<u8>(LAID + index);
    let isFree = featureAt(id).meeples === 0 && (game.hasFarmers !== 0 || kindOf(id) !== FIELD);
    for (let earlier = 0; earlier < index; earlier++) isFree = isFree && load<u8>(LAID + earlier) !== id;
    free |= (<i32>isFree) << index;
  }
  return free;
}

function scoreIfComplete(id: i32): void {
  const meeples = featureAt(id).meeples;
  if (meeples === 0 || featureAt(id).open !== 0) return;
  const points = kindOf(id) === CITY ? 2 * sizeOf(id) : sizeOf(id);
  for (let player = 0; player < game.players; player++) {
    if (owns(meeples, player)) store<i32>(GAME + SCORES + 4 * player, scoreOf(player) + points);
    store<i32>(GAME + HANDS + 4 * player, handOf(player) + meeplesOf(meeples, player));
  }
  changeFeature(id).meeples = 0;
  flipClaimed(id);
}

/** The second half of a turn: a meeple on a segment, or none for −1, and the scoring. */
export function endTurn(segment: i32): void {
  if (segment >= 0) {
    const id = load<u8>(LAID + segment);
    changeFeature(id).meeples = 1 << (4 * game.mover);
    flipClaimed(id);
    store<i32>(GAME + HANDS + 4 * game.mover, handOf(game.mover) - 1);
  }
  for (let index = 0; index < laidSegments; index++) {
    const id = load<u8>(LAID + index);
    if (kindOf(id) !== FIELD) scoreIfComplete(id);
  }
  for (let id = FIRST_MONASTERY; id < game.nextMonastery; id++) scoreIfComplete(id);
  game.mover = game.mover + 1 === game.players ? 0 : game.mover + 1;
}

/** A player's score if the game ended now. */
export function finalScoreOf(player: i32): i32 {
  let score = scoreOf(player);
  for (let word = 0; word < FEATURES / 64; word++) {
    for (let ids = claimed(word); ids !== 0; ids &= ids - 1) {
      const id = 64 * word + <i32>ctz(ids);
      if (!owns(featureAt(id).meeples, player)) continue;
      if (kindOf(id) !== FIELD) score += sizeOf(id);
      else {
        for (let cities = citiesOf(featureAt(id)); cities !== 0; cities &= cities - 1) {
          if (featureAt(<i32>ctz(cities)).open === 0) score += 3;
        }
      }
    }
  }
  return score;
}
