// Principal-variation search. `open` does what a recursive search does before its first call, and `resume` what it
// does after each one. Both return the node's score, or DESCEND when they have set up a child to be searched first.
//
// Nothing is pruned forward unless a score short of a forced loss is in hand, so a decisive score is always a real
// forced result, though perhaps not the shortest.
import { givenBoard, MOVE_BYTES } from './board';
import { isThreatened, jumpers, listCaptures } from './captures';
import { INFINITE, MAX_PLY, MOST_PAST, UNKNOWN, WIN } from './constants';
import { evaluate } from './evaluation';
import { Frame, isDecisive, rootFrame, seenFrom } from './frame';
import { keyOf, learn, nextMove } from './move-order';
import { follow, isIdle, listSteps, MOVE_STACK, scoreWithoutMove } from './moves';
import { finalScore, hasEnded, isOneEach } from './rules';
import { probe } from './tablebase';
import {
  ageTable,
  boundIn,
  depthIn,
  EXACT,
  LOWER_BOUND,
  moveIn,
  packEntry,
  probeEntry,
  scoreIn,
  storeEntry,
  UPPER_BOUND,
} from './transposition-table';

const DESCEND = UNKNOWN;
const NEVER = 1 << 20;

// Forward pruning and reductions. Margins are in hundredths of a man, for each ply of depth left.

/** Reverse futility pruning: a quiet position whose evaluation beats beta by the margin is not searched. */
const REVERSE_FUTILITY_DEPTH = 6;
const REVERSE_FUTILITY_MARGIN = 20;
/** Futility pruning: nor is one that falls short by the margin. */
const FUTILITY_DEPTH = 3;
const FUTILITY_MARGIN = 35;
/** Internal iterative reduction: from this depth, a position with no hash move gets one ply less. */
const ITERATIVE_REDUCTION_DEPTH = 3;
/** Most moves that offer a piece just lose it, and the captures that follow cost no depth. */
const SACRIFICE_REDUCTION = 2;
const SHORTFALL_PER_PLY = 30;
const LATE_MOVE_DIVISOR = 1.8;

/** Late-move reduction: the plies to take off, at 32 × the depth + the move's place in the order. */
const LATE_MOVE_REDUCTIONS = memory.data(128 * 32);
for (let at = 32; at < 128 * 32; at++) {
  store<u8>(LATE_MOVE_REDUCTIONS + at, i32(0.5 + (Math.log(at >> 5) * Math.log(max(1, at & 31))) / LATE_MOVE_DIVISOR));
}

/** The hashes of the game's recent positions, then from MOST_PAST on those of the line. */
const PATH = memory.data(8 * (MOST_PAST + MAX_PLY + 1), 8) + 8 * MOST_PAST;

/** The caller reads and resets this. */
export let nodes = 0;
let current = rootFrame();
let idleLimit = NEVER;
/** The search looks up positions of up to this many pieces. */
let tablePieces = 0;

/** Records the given board as the one of some plies before the root. */
export function setPast(pliesAgo: i32): void {
  store<u64>(PATH - 8 * pliesAgo, givenBoard().hash);
}

/** Makes the given board the root. A rule draws the game after `idleLeft` more idle plies, or `endingLeft` plies. */
export function setRoot(idlePlies: i32, idleLeft: i32, endingLeft: i32, piecesInTables: i32): void {
  const root = rootFrame();
  root.copy(givenBoard());
  root.jumpers = jumpers(root);
  root.moves = MOVE_STACK;
  root.idlePlies = idlePlies;
  root.lastPly = endingLeft;
  idleLimit = idlePlies + idleLeft;
  tablePieces = piecesInTables;
  ageTable();
}

let rootMove = -1;
let excludedMoves = 0;

/** Starts on the root, with `firstMove` if that is not −1, and without the `excluded` moves marked in EXCLUDED. */
export function begin(depth: i32, alpha: i32, beta: i32, firstMove: i32, excluded: i32): void {
  current = rootFrame();
  current.depth = depth;
  current.alpha = alpha;
  current.beta = beta;
  current.hasRaisedAlpha = false;
  rootMove = firstMove;
  excludedMoves = excluded;
}

/** Searches on until the root has a score, which it returns, or for this many nodes, when it returns UNKNOWN. */
export function run(budget: i32): i32 {
  let frame = current;
  for (nodes = 0; nodes < budget; frame = frame.child) {
    nodes++;
    let score = open(frame);
    while (score !== DESCEND) {
      if (frame === rootFrame()) return score;
      frame = frame.parent;
      score = resume(frame, -score);
    }
  }
  current = frame;
  return UNKNOWN;
}

function pliesToDraw(frame: Frame): i32 {
  return min(idleLimit - frame.idlePlies, frame.lastPly - frame.ply);
}

/** @inline */
function isDrawn(frame: Frame): bool {
  for (let back = 4; back <= min(frame.idlePlies, MOST_PAST); back += 2) {
    if (load<u64>(PATH + 8 * (frame.ply - back)) === frame.key) return true;
  }
  return pliesToDraw(frame) <= 0 || isOneEach(frame);
}

/** The evaluation, scaled down as idle moves bring a draw nearer, so that the stronger side makes progress. */
function staticScore(frame: Frame): i32 {
  const score = evaluate(frame, frame.key, frame.ply & 1);
  if (frame.idlePlies < 8) return score;
  return (score * (128 - min(72, (80 * (frame.idlePlies - 8)) / min(idleLimit, 80))) + 64) >> 7;
}

/** A draw by rule, a score from the tables, or alpha when no win from here could be quicker; else UNKNOWN. @inline */
function settledScore(frame: Frame): i32 {
  if (isDrawn(frame)) return 0;
  const known = frame.pieces <= tablePieces ? probe(frame) : UNKNOWN;
  if (known !== UNKNOWN) return seenFrom(frame.ply, known);
  return frame.alpha >= WIN - frame.ply ? frame.alpha : UNKNOWN;
}

/** @inline */
function open(frame: Frame): i32 {
  const ply = frame.ply;
  frame.lineLength = 0;
  if (frame.own === 0 || hasEnded(frame)) return finalScore(ply);
  if (ply === 0) frame.key = frame.hash;
  store<u64>(PATH + 8 * ply, frame.key);
  const settled = ply > 0 ? settledScore(frame) : UNKNOWN;
  if (settled !== UNKNOWN) return settled;
  // Quiescence: past the horizon only captures are followed, and a threat at the horizon gets one ply to be met.
  const isQuiet = !frame.jumpers && (frame.depth < 0 || (frame.depth === 0 && !isThreatened(frame)));
  if (isQuiet || ply === MAX_PLY - 1) return staticScore(frame);

  frame.isPvNode = frame.beta - frame.alpha > 1;
  frame.bestIndex = ply === 0 ? rootMove : -1;
  if (frame.depth > 0 && ply > 0) {
    const known = prune(frame);
    if (known !== DESCEND) return known;
  }
  const count = frame.jumpers ? listCaptures(frame, frame.jumpers, frame.moves, true) : listSteps(frame, frame.moves);
  if (count === 0) return scoreWithoutMove(frame, ply);
  if (frame.depth >= ITERATIVE_REDUCTION_DEPTH && frame.bestIndex < 0 && !frame.jumpers && ply > 0) frame.depth--;
  if (frame.bestIndex >= count) frame.bestIndex = -1;
  frame.count = count;
  frame.wanted = ply === 0 ? count - excludedMoves : count;
  frame.best = -INFINITE;
  frame.hasRaisedAlpha = false;
  frame.isRanked = false;
  frame.tried = 0;
  frame.child.ply = ply + 1;
  frame.child.moves = frame.moves + count * MOVE_BYTES;
  return tryNextMove(frame);
}

/** Ends a node by a transposition cutoff or by futility pruning, if either applies. @inline */
function prune(frame: Frame): i32 {
  const depth = frame.depth;
  const beta = frame.beta;
  const entry = probeEntry(frame.key);
  frame.bestIndex = moveIn(entry);
  if (frame.isPvNode) return DESCEND;
  if (depthIn(entry) >= depth) {
    const score = seenFrom(frame.ply, scoreIn(entry));
    // A forced result may have been found with more moves in hand before a draw.
    const isInTime = !isDecisive(score) || WIN - abs(scoreIn(entry)) <= pliesToDraw(frame) || frame.idlePlies === 0;
    if (isInTime && boundIn(entry) & (score >= beta ? LOWER_BOUND : UPPER_BOUND)) return score;
  }
  if (depth > REVERSE_FUTILITY_DEPTH || frame.jumpers || isDecisive(beta) || isThreatened(frame)) return DESCEND;
  const score = staticScore(frame);
  if (score - REVERSE_FUTILITY_MARGIN * depth >= beta) return score - REVERSE_FUTILITY_MARGIN * depth;
  const ceiling = score + FUTILITY_MARGIN * depth;
  return depth <= FUTILITY_DEPTH && ceiling < beta ? ceiling : DESCEND;
}

function tryNextMove(frame: Frame): i32 {
  const index = nextMove(frame);
  const move = frame.move(index);
  const place = ++frame.tried;
  frame.index = index;
  frame.isNullWindow = place > 1 && frame.isPvNode;
  const child = frame.child;
  follow(child, frame, move);
  child.key = child.hash;
  child.jumpers = jumpers(child);
  child.idlePlies = isIdle(frame, move) ? frame.idlePlies + 1 : 0;
  child.lastPly = move.taken ? NEVER : frame.lastPly;
  child.lastMove = keyOf(move);
  frame.reduction = place > 1 && frame.depth > 1 && !move.taken ? reduction(frame) : 0;
  return descend(frame);
}

/** How much shallower to try a step that is not the first choice. If it beats alpha, it is searched in full. @inline */
function reduction(frame: Frame): i32 {
  let plies = i32(load<u8>(LATE_MOVE_REDUCTIONS + (frame.depth << 5) + min(frame.tried, 31)));
  if (frame.child.jumpers) plies += SACRIFICE_REDUCTION;
  else if (!isDecisive(frame.alpha)) {
    // From −1 to 3 plies more, by how far the move's evaluation falls short of alpha.
    const shortfall = frame.alpha + staticScore(frame.child);
    plies += max(-1, min((2 * shortfall + 3 * SHORTFALL_PER_PLY) / (2 * SHORTFALL_PER_PLY) - 1, 3));
  }
  return max(0, min(plies, frame.depth - 1));
}

/** A forced move costs no depth. @inline */
function descend(frame: Frame): i32 {
  const child = frame.child;
  child.depth = frame.count === 1 ? frame.depth : frame.depth - 1 - frame.reduction;
  child.alpha = frame.isNullWindow ? -1 - frame.alpha : -frame.beta;
  child.beta = -frame.alpha;
  return DESCEND;
}

/** @inline */
function resume(frame: Frame, score: i32): i32 {
  if (score > frame.alpha) {
    if (frame.reduction > 0) {
      frame.reduction = 0;
      return descend(frame);
    }
    if (frame.isNullWindow && score < frame.beta) {
      frame.isNullWindow = false;
      return descend(frame);
    }
    frame.alpha = score;
    frame.bestIndex = frame.index;
    frame.hasRaisedAlpha = true;
    if (frame.isPvNode) frame.updateLine();
  }
  if (score > frame.best) frame.best = score;
  return score < frame.beta && frame.tried < frame.wanted ? tryNextMove(frame) : close(frame);
}

function close(frame: Frame): i32 {
  const best = frame.best;
  if (frame.hasRaisedAlpha && frame.count > 1 && !frame.jumpers) learn(frame);
  if (frame.depth > 0 && frame.wanted === frame.count) {
    const bound = best >= frame.beta ? LOWER_BOUND : frame.hasRaisedAlpha ? EXACT : UPPER_BOUND;
    storeEntry(frame.key, packEntry(seenFrom(-frame.ply, best), bound, frame.depth, frame.bestIndex));
  }
  return best;
}

/** The root's best move so far in the search that is under way, or −1 if none has beaten alpha. */
export function bestMove(): i32 {
  return rootFrame().hasRaisedAlpha ? rootFrame().bestIndex : -1;
}

export function bestScore(): i32 {
  return rootFrame().best;
}

export function lineLength(): i32 {
  return rootFrame().lineLength;
}
