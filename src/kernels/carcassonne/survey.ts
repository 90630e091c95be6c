// One pass over the holes finds what the evaluation needs to know of the future: for each feature, how many of the
// tiles that remain fit or close each of its holes; and each pair of features that one tile could join. None of it depends
// on meeples, so it serves every choice of meeple for a tile.
import { MOST_PLAYERS } from './network';
import {
  cellAround,
  cellOfHole,
  citiesOf,
  countLeft,
  deck,
  FEATURES,
  FIRST_FIELD,
  FIRST_MONASTERY,
  FIRST_ROAD,
  featureAt,
  featureAtPort,
  game,
  holeAt,
  rootOf,
  sizeOf,
} from './table';
import { ALL_TILES, Tiles, tilesThatClose, tilesThatFit, tilesThatJoin } from './tiles';

const MOST_TILES = 72;
const MOST_HOLES_NOTED = 8;
const MOST_MERGES = 96;

/** A feature's prospects. After the record come the counts of fitting and closing tiles for its first holes. */
@unmanaged
export class Outlook {
  holes: i32;
  leastFits: i32;
  leastClosers: i32;
  /** The holes that have other open sides, from which a rival can block or break in. */
  exposed: i32;
  /** The chance that some player draws a tile for each hole. */
  chanceToFill: f32;
  /** Its points, counting what is still likely to come. */
  worth: f32;
  /** A field's cities. */
  cities: u64;
}

@unmanaged
export class Merge {
  /** The tiles that join the two, at any of the holes where they meet. */
  low: u64;
  high: u64;
  first: i32;
  second: i32;
  /** How many tiles fit the last of those holes. */
  fits: i32;
}

const OUTLOOK_BYTES = 48;
const COUNTS = 32;
const OUTLOOKS = memory.data(OUTLOOK_BYTES * FEATURES, 16);
const MERGES = memory.data(32 * MOST_MERGES, 16);
/** A row for each player, and one for anybody. */
const ODDS = memory.data(4 * MOST_TILES * (MOST_PLAYERS + 1), 4);
const DRAWS = memory.data(4 * MOST_PLAYERS, 4);
/** The distinct features at one hole, and a port of each. */
const MET = memory.data(2 * 12);

export let merges = 0;
export let tilesLeft = 0;
export let nextPlayer = 0;

export function outlookOf(id: i32): Outlook {
  return changetype<Outlook>(OUTLOOKS + OUTLOOK_BYTES * id);
}

export function mergeAt(index: i32): Merge {
  return changetype<Merge>(MERGES + 32 * index);
}

export function drawsOf(player: i32): i32 {
  return load<i32>(DRAWS + 4 * player);
}

/** The chance that a player draws at least one of so many tiles before the game ends. */
export function odds(player: i32, tiles: i32): f32 {
  return load<f32>(ODDS + 4 * (player * MOST_TILES + tiles));
}

/** Hypergeometric: each of the wanted tiles in turn must fall among the draws of others. */
function tabulateOdds(row: i32, draws: i32): void {
  let none: f32 = 1;
  for (let tiles = 0; tiles <= tilesLeft; tiles++) {
    store<f32>(ODDS + 4 * (row * MOST_TILES + tiles), 1 - none);
    if (tiles < tilesLeft) none *= <f32>max(0, tilesLeft - draws - tiles) / <f32>(tilesLeft - tiles);
  }
}

/** Comes before any survey with this deck and this player to draw next. */
export function prepareOdds(next: i32): void {
  const players = game.players;
  tilesLeft = countLeft(ALL_TILES);
  nextPlayer = next;
  for (let player = 0; player < players; player++) {
    const wait = (player - next + players) % players;
    store<i32>(DRAWS + 4 * player, (tilesLeft - wait + players - 1) / players);
    tabulateOdds(player, drawsOf(player));
  }
  tabulateOdds(MOST_PLAYERS, (tilesLeft + 1) / 3);
}

/** The chance that a player draws, for every hole of a feature, a tile that fits it; or one that closes it. */
export function chanceFor(id: i32, player: i32, isClosing: bool): f32 {
  const counts = changetype<usize>(outlookOf(id)) + COUNTS + <usize>isClosing;
  let chance: f32 = 1;
  for (let hole = min(outlookOf(id).holes, MOST_HOLES_NOTED) - 1; hole >= 0; hole--) {
    chance *= odds(player, load<u8>(counts + 2 * hole));
  }
  return chance;
}

function noteHole(id: i32, fits: i32, closers: i32, isExposed: bool): void {
  const outlook = outlookOf(id);
  if (outlook.holes < MOST_HOLES_NOTED) {
    store<u16>(changetype<usize>(outlook) + COUNTS + 2 * outlook.holes, fits | (closers << 8));
  }
  outlook.holes++;
  outlook.leastFits = min(outlook.leastFits, fits);
  outlook.leastClosers = min(outlook.leastClosers, closers);
  outlook.exposed += <i32>isExposed;
}

function noteMerge(first: i32, second: i32, joiners: Tiles, fits: i32): void {
  if (((joiners.low & deck.low) | (joiners.high & deck.high)) === 0) return;
  let index = 0;
  while (index < merges && (mergeAt(index).first !== first || mergeAt(index).second !== second)) index++;
  if (index === MOST_MERGES) return;
  const merge = mergeAt(index);
  if (index === merges) {
    merges++;
    merge.low = merge.high = 0;
    merge.first = first;
    merge.second = second;
  }
  merge.low |= joiners.low;
  merge.high |= joiners.high;
  merge.fits = fits;
}

function surveyHole(cell: i32): void {
  const hole = holeAt(cell);
  const pattern = hole.pattern;
  const fits = countLeft(tilesThatFit(pattern));
  const sides = popcnt((pattern | (pattern >> 1)) & 0x55);
  let met = 0;
  // The lanes are the hole's bytes, four a side, so a port is its lane less its side.
  for (let lanes = i8x16.bitmask(i8x16.ne(hole.ports, i8x16.splat(0))); lanes !== 0; lanes &= lanes - 1) {
    const side = ctz(lanes) >> 2;
    const port = ctz(lanes) - side;
    const id = inline.always(rootOf(featureAtPort(hole, port)));
    let known = 0;
    while (known < met && load<u8>(MET + 2 * known) !== id) known++;
    if (known < met) continue;
    if (id < FIRST_FIELD) inline.always(noteHole(id, fits, countLeft(tilesThatClose(pattern, side)), sides < 3));
    else if (fits > 0) {
      outlookOf(id).holes++;
      outlookOf(id).exposed += <i32>(sides < 3);
    }
    for (let index = 0; sides > 1 && index < met; index++) {
      const other = <i32>load<u8>(MET + 2 * index);
      const joiners = tilesThatJoin(pattern, port, load<u8>(MET + 2 * index + 1));
      inline.always(noteMerge(min(id, other), max(id, other), joiners, fits));
    }
    store<u16>(MET + 2 * met++, id | (port << 8));
  }
}

function clearOutlooks(first: i32, end: i32): void {
  for (let id = first; id < end; id++)
    v128.store(changetype<usize>(outlookOf(id)), i32x4(0, MOST_TILES, MOST_TILES, 0));
}

/** A city doubles if it is completed, and a field gains 3 for each city that is. */
export function worthOfField(cities: u64): f32 {
  let worth: f32 = 0;
  for (; cities !== 0; cities &= cities - 1) worth += 3 * outlookOf(<i32>ctz(cities)).chanceToFill;
  return worth;
}

export function survey(): void {
  merges = 0;
  clearOutlooks(1, game.nextCity);
  clearOutlooks(FIRST_MONASTERY, game.nextMonastery);
  clearOutlooks(FIRST_ROAD, game.nextRoad);
  clearOutlooks(FIRST_FIELD, game.nextField);
  for (let slot = 0; slot < game.holes; slot++) inline.always(surveyHole(cellOfHole(slot)));

  for (let id = FIRST_MONASTERY; id < game.nextMonastery; id++) {
    for (let index = 0; featureAt(id).open > 0 && index < 8; index++) {
      const hole = holeAt(cellAround(featureAt(id).cell, index));
      const fits = countLeft(tilesThatFit(hole.pattern));
      if (!hole.isFilled) noteHole(id, fits, fits, hole.pattern === 0);
    }
  }
  for (let id = 1; id < game.nextCity; id++) {
    if (featureAt(id).parent !== id) continue;
    const outlook = outlookOf(id);
    // An open city often stays open though its tiles come: nobody may want it closed.
    outlook.chanceToFill =
      outlook.holes === 0 ? 1 : (chanceFor(id, MOST_PLAYERS, true) * 1.5) / <f32>(outlook.holes + 1);
    outlook.worth = <f32>sizeOf(id) * (1 + outlook.chanceToFill);
  }
  for (let id = FIRST_FIELD; id < game.nextField; id++) {
    if (featureAt(id).parent !== id) continue;
    outlookOf(id).cities = citiesOf(featureAt(id));
    outlookOf(id).worth = worthOfField(outlookOf(id).cities);
  }
}
