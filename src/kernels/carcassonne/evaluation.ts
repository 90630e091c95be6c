// Each player's expected final score: the score if the game ended now, plus a term for each of the player's features,
// for each merge that would gain or lose points, and for the player's hand. A term is a small network on what the survey
// found. The inputs are scaled to about 1.
import {
  BIAS_START,
  CITY,
  FIELD,
  HIDDEN,
  INPUTS,
  MERGE,
  MOST_PLAYERS,
  MOST_TERMS,
  NETWORKS,
  OUTPUT_START,
  PLAYER,
  POINTS_A_UNIT,
  ROAD,
  TERM_LENGTH,
  WEIGHTS,
} from './network';
import {
  chanceFor,
  drawsOf,
  Merge,
  mergeAt,
  merges,
  nextPlayer,
  odds,
  outlookOf,
  tilesLeft,
  worthOfField,
} from './survey';
import {
  claimed,
  countLeft,
  FEATURES,
  FIRST_FIELD,
  FIRST_ROAD,
  featureAt,
  game,
  handOf,
  kindOf,
  meeplesOf,
  mostOfOthers,
  owns,
  scoreOf,
  sizeOf,
} from './table';
import { Tiles } from './tiles';
import { finalScoreOf } from './turn';

/** Where the caller puts the weights. */
export const NETWORK_WEIGHTS = memory.data(4 * WEIGHTS * NETWORKS, 16);
/** The terms of the last evaluation. */
export const TERMS = memory.data(4 * TERM_LENGTH * MOST_TERMS, 16);
/** Each player's points and signals, summed over the terms. */
const SUMS = memory.data(16 * MOST_PLAYERS, 16);
const ACTIVATIONS = memory.data(4 * HIDDEN, 16);

export let terms = 0;

/** Where the next input of the term being made goes. */
let cursor: usize = 0;

function input(value: f32): void {
  store<f32>(cursor, value);
  cursor += 4;
}

function flag(isOn: bool): f32 {
  return isOn ? 1 : 0;
}

function shareOfDeck(tiles: i32): f32 {
  return min<f32>(1, <f32>tiles / <f32>tilesLeft);
}

function addPoints(player: i32, points: f32): void {
  store<f32>(SUMS + 16 * player, load<f32>(SUMS + 16 * player) + points / <f32>POINTS_A_UNIT);
}

/** Runs a network on the inputs just given. Sixteen hidden units at a time stay in registers. */
function endTerm(network: i32, player: i32): void {
  const inputs = cursor - 4 * INPUTS;
  input(<f32>network);
  input(<f32>player);
  if (terms + 1 < MOST_TERMS) terms++;
  else cursor = inputs;
  const weights = NETWORK_WEIGHTS + 4 * WEIGHTS * network;
  const zero = f32x4.splat(0);
  for (let first: usize = 0; first < <usize>(4 * HIDDEN); first += 64) {
    const bias = weights + 4 * BIAS_START + first;
    let a = v128.load(bias);
    let b = v128.load(bias, 16);
    let c = v128.load(bias, 32);
    let d = v128.load(bias, 48);
    let row = weights + first;
    for (let at = inputs; at < inputs + 4 * INPUTS; at += 4) {
      const value = v128.load32_splat(at);
      a = f32x4.add(a, f32x4.mul(value, v128.load(row)));
      b = f32x4.add(b, f32x4.mul(value, v128.load(row, 16)));
      c = f32x4.add(c, f32x4.mul(value, v128.load(row, 32)));
      d = f32x4.add(d, f32x4.mul(value, v128.load(row, 48)));
      row += 4 * HIDDEN;
    }
    v128.store(ACTIVATIONS + first, f32x4.pmax(a, zero));
    v128.store(ACTIVATIONS + first, f32x4.pmax(b, zero), 16);
    v128.store(ACTIVATIONS + first, f32x4.pmax(c, zero), 32);
    v128.store(ACTIVATIONS + first, f32x4.pmax(d, zero), 48);
  }
  let even = v128.load(SUMS + 16 * player);
  let odd = zero;
  for (let unit: usize = 0; unit < <usize>(4 * HIDDEN); unit += 8) {
    const row = weights + 4 * OUTPUT_START + 4 * unit;
    even = f32x4.add(even, f32x4.mul(v128.load32_splat(ACTIVATIONS + unit), v128.load(row)));
    odd = f32x4.add(odd, f32x4.mul(v128.load32_splat(ACTIVATIONS + unit, 4), v128.load(row, 16)));
  }
  v128.store(SUMS + 16 * player, f32x4.add(even, odd));
}

function rivalsHand(player: i32): f32 {
  let meeples = -handOf(player);
  for (let other = 0; other < game.players; other++) meeples += handOf(other);
  return <f32>meeples / <f32>(game.players - 1);
}

/** Five inputs: the time that a player has left, and the means. */
function inputSituation(player: i32): void {
  input(<f32>drawsOf(player) / 24);
  input(<f32>min(drawsOf(player), 5) / 5);
  input(flag(player === nextPlayer));
  input(<f32>min(handOf(player), 3) / 3);
  input(min<f32>(rivalsHand(player), 3) / 3);
}

/** Four inputs: a player's hold on a feature. */
function inputHold(meeples: i32, player: i32): void {
  const lead = meeplesOf(meeples, player) - mostOfOthers(meeples, player);
  input(flag(lead >= 0));
  input(flag(lead <= 0));
  input(flag(lead > 1));
  input(<f32>(meeplesOf(meeples, player) - 1));
}

/** A city, a road or a monastery. */
function addBuilding(id: i32, player: i32): void {
  const meeples = featureAt(id).meeples;
  const outlook = outlookOf(id);
  const owned = owns(meeples, player) ? <f32>sizeOf(id) : 0;
  const toClose = chanceFor(id, player, true);
  const toFit = chanceFor(id, player, false);
  addPoints(player, owned);
  inputSituation(player);
  inputHold(meeples, player);
  input(owned / 6);
  input((owned * toClose) / 6);
  input((owned * toFit) / 6);
  input(toClose);
  input(toFit);
  input(<f32>outlook.holes / 3);
  input(<f32>outlook.exposed / 3);
  input(2 * shareOfDeck(outlook.leastClosers));
  input(2 * shareOfDeck(outlook.leastFits));
  input(outlook.holes === 1 ? Mathf.sqrt(shareOfDeck(outlook.leastClosers)) * 2 : 0);
  input(flag(outlook.leastFits === 0));
  endTerm(kindOf(id), player);
}

function addField(id: i32, player: i32): void {
  const meeples = featureAt(id).meeples;
  const outlook = outlookOf(id);
  let complete: f32 = 0;
  let open: f32 = 0;
  let ownChances: f32 = 0;
  let rivalChances: f32 = 0;
  let idleChances: f32 = 0;
  for (let cities = outlook.cities; cities !== 0; cities &= cities - 1) {
    const city = <i32>ctz(cities);
    const chance = outlookOf(city).chanceToFill;
    if (featureAt(city).open === 0) complete++;
    else if (featureAt(city).meeples === 0) idleChances += chance;
    else if (owns(featureAt(city).meeples, player)) ownChances += chance;
    else rivalChances += chance;
    open += flag(featureAt(city).open > 0 && outlookOf(city).leastFits > 0);
  }
  const isOwned = flag(owns(meeples, player));
  const exposure = <f32>min(outlook.exposed, 8) / 8;
  const time = <f32>drawsOf(player) / 24;
  addPoints(player, 3 * complete * isOwned);
  inputSituation(player);
  inputHold(meeples, player);
  input((isOwned * complete) / 3);
  input(isOwned * ownChances);
  input(isOwned * rivalChances);
  input(isOwned * idleChances);
  input((isOwned * open) / 2);
  input(outlook.worth / 9);
  input(<f32>outlook.holes / 10);
  input(flag(outlook.holes === 0));
  input(exposure);
  input(exposure * time);
  input((exposure * min<f32>(time * 3, 1) * outlook.worth) / 9);
  endTerm(FIELD, player);
}

function worthOf(id: i32): f32 {
  return kindOf(id) === ROAD ? <f32>sizeOf(id) : outlookOf(id).worth;
}

/** What a player would gain if two features became one that is worth `joined`. */
function gainOf(merge: Merge, joined: f32, player: i32): f32 {
  const first = featureAt(merge.first).meeples;
  const second = featureAt(merge.second).meeples;
  const before = flag(owns(first, player)) * worthOf(merge.first) + flag(owns(second, player)) * worthOf(merge.second);
  return flag(owns(first + second, player)) * joined - before;
}

function addMerge(merge: Merge): void {
  const kind = kindOf(merge.first);
  const meeples = featureAt(merge.first).meeples + featureAt(merge.second).meeples;
  const areBothClaimed = featureAt(merge.first).meeples !== 0 && featureAt(merge.second).meeples !== 0;
  if (meeples === 0 || (kind === ROAD && !areBothClaimed)) return;
  const joined =
    kind === FIELD
      ? worthOfField(outlookOf(merge.first).cities | outlookOf(merge.second).cities)
      : worthOf(merge.first) + worthOf(merge.second);
  const joiners = countLeft(changetype<Tiles>(merge));
  const blockers = max(0, merge.fits - joiners);
  for (let player = 0; player < game.players; player++) {
    if (meeplesOf(meeples, player) === 0) continue;
    const gain = gainOf(merge, joined, player) / 6;
    if (!areBothClaimed && gain < 0.1) continue;
    let rivalsGain: f32 = 0;
    for (let rival = 0; rival < game.players; rival++) {
      if (rival !== player && meeplesOf(meeples, rival) !== 0) rivalsGain += gainOf(merge, joined, rival) / 6;
    }
    const chance = odds(player, joiners);
    const anybodys = odds(MOST_PLAYERS, joiners);
    const beforeBlock = <f32>joiners / <f32>(joiners + blockers);
    inputSituation(player);
    input(flag(kind === CITY));
    input(flag(kind === FIELD));
    input(flag(areBothClaimed));
    input(flag(mostOfOthers(meeples, player) > 0));
    input(gain);
    input(rivalsGain);
    input(gain * chance);
    input(rivalsGain * anybodys);
    input(gain * chance * beforeBlock);
    input(rivalsGain * anybodys * beforeBlock);
    input(chance);
    input(beforeBlock);
    input(2 * shareOfDeck(joiners));
    input(2 * shareOfDeck(joiners) * gain);
    input(joined / 12);
    endTerm(MERGE, player);
  }
}

/** What nobody has claimed: the points of features that the next tile may close, the open cities, and the best field. */
let quickPoints: f32 = 0;
let idleCities: f32 = 0;
let bestField: f32 = 0;

function weighUnclaimed(first: i32, end: i32): void {
  for (let id = first; id < end; id++) {
    const outlook = outlookOf(id);
    if (outlook.holes === 0 || featureAt(id).meeples !== 0) continue;
    if (first === FIRST_FIELD) bestField = max(bestField, (outlook.worth * <f32>min(outlook.holes, 3)) / 3);
    else if (first !== FIRST_ROAD && outlook.leastFits > 0) idleCities += outlook.worth;
    if (first === FIRST_FIELD || outlook.holes > 1) continue;
    const points = <f32>((sizeOf(id) + 1) * (first === FIRST_ROAD ? 1 : 2));
    quickPoints += shareOfDeck(outlook.leastClosers) * points;
  }
}

function inputSignals(sums: v128): void {
  input(f32x4.extract_lane(sums, 1));
  input(f32x4.extract_lane(sums, 2));
  input(f32x4.extract_lane(sums, 3));
}

function addPlayer(player: i32, signals: v128, allSignals: v128): void {
  const hand = handOf(player);
  const canClaim = flag(hand > 0) * (player === nextPlayer ? 1 : 0.5);
  inputSituation(player);
  input(flag(hand > 0));
  input(flag(hand > 1));
  input(<f32>hand / 7);
  input(<f32>min(hand, drawsOf(player)) / 7);
  input((<f32>hand * <f32>drawsOf(player)) / 120);
  input(flag(game.hasFarmers !== 0));
  input((canClaim * quickPoints) / 4);
  input((canClaim * idleCities) / 10);
  input((canClaim * bestField * <f32>game.hasFarmers) / 6);
  const rivals = f32x4.div(f32x4.sub(allSignals, signals), f32x4.splat(<f32>(game.players - 1)));
  inputSignals(signals);
  inputSignals(rivals);
  endTerm(PLAYER, player);
}

/** Needs a survey of this table. Writes each player's value, from `values` on. */
export function evaluate(values: usize): void {
  const players = game.players;
  terms = 0;
  cursor = TERMS;
  if (tilesLeft === 0) {
    for (let player = 0; player < players; player++) store<f32>(values + 4 * player, <f32>finalScoreOf(player));
    return;
  }
  for (let player = 0; player < players; player++) v128.store(SUMS + 16 * player, f32x4.splat(0));
  for (let word = 0; word < FEATURES / 64; word++) {
    for (let ids = claimed(word); ids !== 0; ids &= ids - 1) {
      const id = 64 * word + <i32>ctz(ids);
      for (let player = 0; player < players; player++) {
        if (meeplesOf(featureAt(id).meeples, player) === 0) continue;
        if (id >= FIRST_FIELD) addField(id, player);
        else addBuilding(id, player);
      }
    }
  }
  for (let index = 0; index < merges; index++) addMerge(mergeAt(index));

  quickPoints = idleCities = bestField = 0;
  weighUnclaimed(1, game.nextCity);
  weighUnclaimed(FIRST_ROAD, game.nextRoad);
  weighUnclaimed(FIRST_FIELD, game.nextField);
  let allSignals = f32x4.splat(0);
  for (let player = 0; player < players; player++) allSignals = f32x4.add(allSignals, v128.load(SUMS + 16 * player));
  for (let player = 0; player < players; player++) {
    addPlayer(player, v128.load(SUMS + 16 * player), allSignals);
    store<f32>(values + 4 * player, <f32>scoreOf(player) + <f32>POINTS_A_UNIT * load<f32>(SUMS + 16 * player));
  }
}
