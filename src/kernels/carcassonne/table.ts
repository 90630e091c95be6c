// The game as the search plays it. Features are a union-find that is updated as each tile is laid, with their open
// ends, tiles and meeples at the root. Every record is copied to a trail before it changes, so a move is undone by
// copying back.
import { CITY, FIELD, MONASTERY, MOST_PLAYERS, ROAD, SPAN } from './network';
import { ALL_TILES, copiesOf, Tiles } from './tiles';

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

export const game = changetype<Game>(GAME);
export const deck = changetype<Tiles>(GAME);

let marks = 0;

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

export function changeFeature(id: i32): Feature {
  inline.always(remember(changetype<usize>(featureAt(id))));
  return featureAt(id);
}

export function changeHole(cell: i32): Hole {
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
  setHole(0, ((SPAN + 1) * SPAN) / 2);
  for (let player = 0; player < players; player++) addToHand(player, MEEPLES_A_PLAYER);
}

/** Takes one tile of a type from the deck. */
export function draw(type: i32): void {
  const low = deck.low & copiesOf(type).low;
  const high = deck.high & copiesOf(type).high;
  if (low !== 0) deck.low ^= low & -low;
  else deck.high ^= high & -high;
}

export function flipClaimed(id: i32): void {
  const word = GAME + CLAIMED + 8 * (id >> 6);
  store<u64>(word, load<u64>(word) ^ ((<u64>1) << id));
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

export function setHole(slot: i32, cell: i32): void {
  store<u16>(GAME + HOLES + 2 * slot, cell);
}

export function addScore(player: i32, points: i32): void {
  store<i32>(GAME + SCORES + 4 * player, scoreOf(player) + points);
}

export function addToHand(player: i32, meeples: i32): void {
  store<i32>(GAME + HANDS + 4 * player, handOf(player) + meeples);
}
