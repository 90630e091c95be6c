// What the search asks of the kernel: make and unmake moves, and value every move with a tile.
// A move is its cell, its face in the third byte, and in the fourth its meeple's segment plus one.
import { evaluate, terms } from './evaluation';
import { MOST_PLAYERS } from './network';
import { prepareOdds, survey } from './survey';
import { cellOfHole, countLeft, game, holeAt, mark, undo } from './table';
import { ALL_TILES, copiesOf, MOST_SEGMENTS, rotationsThatFit } from './tiles';
import { endTurn, finalScoreOf, freeSegments, layTile } from './turn';

export { NETWORK_WEIGHTS, TERMS } from './evaluation';
export { draw, mark, reset, scoreOf, undo } from './table';
export { addFace, addSegment, addType } from './tiles';
export { finalScoreOf } from './turn';

const MOST_PLACES = 4 * 148;
const MOST_MOVES = MOST_PLACES * (MOST_SEGMENTS + 1);

export const MOVES = memory.data(4 * MOST_MOVES, 4);
/** For each move, every player's value after it, as `MOST_PLAYERS` floats. */
export const VALUES = memory.data(4 * MOST_PLAYERS * MOST_MOVES, 4);
const PLACES = memory.data(4 * MOST_PLACES, 4);

export function mover(): i32 {
  return game.mover;
}

export function copiesLeft(type: i32): i32 {
  return countLeft(copiesOf(type));
}

/** The start tile is nobody's turn. */
export function layStart(move: i32): void {
  layTile(move & 0xffff, move >> 16);
}

export function play(move: i32): void {
  layTile(move & 0xffff, (move >> 16) & 0xff);
  endTurn((move >> 24) - 1);
}

function listPlaces(type: i32): i32 {
  let count = 0;
  for (let slot = 0; slot < game.holes; slot++) {
    const cell = cellOfHole(slot);
    for (let turns = rotationsThatFit(type, holeAt(cell).pattern); turns !== 0; turns &= turns - 1) {
      store<i32>(PLACES + 4 * count++, cell | ((4 * type + ctz(turns)) << 16));
    }
  }
  return count;
}

/** Fills `MOVES` and `VALUES` for a tile that has been drawn, and returns how many moves it has. */
export function valueMoves(type: i32): i32 {
  const places = listPlaces(type);
  let count = 0;
  prepareOdds((game.mover + 1) % game.players);
  for (let index = 0; index < places; index++) {
    const place = load<i32>(PLACES + 4 * index);
    mark();
    layTile(place & 0xffff, place >> 16);
    survey();
    // The lowest bit is no meeple.
    for (let choices = (freeSegments() << 1) | 1; choices !== 0; choices &= choices - 1) {
      mark();
      endTurn(ctz(choices) - 1);
      evaluate(VALUES + 4 * MOST_PLAYERS * count);
      store<i32>(MOVES + 4 * count++, place | (ctz(choices) << 24));
      undo();
    }
    undo();
  }
  return count;
}

/** Values the game as it stands, before a draw, into the start of `VALUES`. Returns how many `TERMS` that took. */
export function valuePosition(): i32 {
  prepareOdds(game.mover);
  survey();
  evaluate(VALUES);
  return terms;
}

let randomState: u32 = 1;

/** By xorshift. */
function randomBelow(bound: i32): i32 {
  randomState ^= randomState << 13;
  randomState ^= randomState >> 17;
  randomState ^= randomState << 5;
  return <i32>((<u64>randomState * <u64>bound) >> 32);
}

const SHUFFLED = memory.data(72);

/** Plays the game out with random draws, places and meeples, so many times. Returns the sum of the final scores. */
export function playRandomGames(games: i32, seed: i32): i32 {
  randomState = seed | 1;
  let tiles = 0;
  for (let type = 0; tiles < countLeft(ALL_TILES); type++) {
    for (let copy = copiesLeft(type); copy > 0; copy--) store<u8>(SHUFFLED + tiles++, type);
  }
  let points = 0;
  for (; games > 0; games--) {
    mark();
    for (let left = tiles; left > 0; left--) {
      const drawn = SHUFFLED + randomBelow(left);
      const type = load<u8>(drawn);
      store<u8>(drawn, load<u8>(SHUFFLED + left - 1));
      store<u8>(SHUFFLED + left - 1, type);
      const places = listPlaces(type);
      if (places === 0) continue;
      const place = load<i32>(PLACES + 4 * randomBelow(places));
      layTile(place & 0xffff, place >> 16);
      let choices = (freeSegments() << 1) | 1;
      for (let skipped = randomBelow(popcnt(choices)); skipped > 0; skipped--) choices &= choices - 1;
      endTurn(ctz(choices) - 1);
    }
    for (let player = 0; player < game.players; player++) points += finalScoreOf(player);
    undo();
  }
  return points;
}
