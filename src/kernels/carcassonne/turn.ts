// A turn on the kernel's table: laying the tile, then the meeple and the scoring.
import { CITY, FIELD, ROAD, SPAN } from './network';
import {
  addScore,
  addToHand,
  cellAround,
  cellOfHole,
  changeFeature,
  changeHole,
  citiesOf,
  claimed,
  FEATURES,
  FIRST_MONASTERY,
  featureAt,
  featureAtPort,
  flipClaimed,
  game,
  Hole,
  handOf,
  holeAt,
  kindOf,
  meeplesOf,
  neighbourOf,
  owns,
  rootOf,
  scoreOf,
  setHole,
  sizeOf,
} from './table';
import { faceAt, segmentOf } from './tiles';

/** The feature of each segment of the tile that was laid last. */
const LAID = memory.data(8);
let laidSegments = 0;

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

function fillHole(cell: i32): void {
  const hole = changeHole(cell);
  hole.isFilled = 1;
  const last = cellOfHole(--game.holes);
  setHole(hole.slot, last);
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
      setHole(hole.slot, next);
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
    if (owns(meeples, player)) addScore(player, points);
    addToHand(player, meeplesOf(meeples, player));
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
    addToHand(game.mover, -1);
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
