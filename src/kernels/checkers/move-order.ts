// Move ordering: the hash move, then the history heuristic. A move has a history anywhere in the tree, and a
// continuation history after the move just played. Each is a moving average of how often it was best.
import { countOf, Move } from './board';
import { MOST_MOVES } from './constants';
import { Frame } from './frame';

const KEYS = 256;
const MAX_HISTORY = 4096;
const TRIED = -1;

const HISTORY = memory.data(2 * (2 + KEYS) * KEYS, 16);
const CONTINUATION_HISTORY = HISTORY + 2 * 2 * KEYS;
/** A byte for each of the root's moves, set by the caller for those that are to be left out. */
export const EXCLUDED = memory.data(MOST_MOVES, 16);

/** Where a move ends and which way it went, in a byte. A short and a long stride differ in their lowest bit. */
export function keyOf(move: Move): i32 {
  const stride = move.to - move.from;
  return (move.to << 2) | ((stride >> 30) & 2) | (stride & 1);
}

export function clearHistory(): void {
  for (let at = 0; at < 2 * (2 + KEYS) * KEYS; at += 16) v128.store(HISTORY + at, i16x8.splat(i16(MAX_HISTORY / 4)));
}

function historyOf(frame: Frame): usize {
  return HISTORY + 2 * KEYS * (frame.ply & 1);
}

function continuationsOf(frame: Frame): usize {
  return CONTINUATION_HISTORY + 2 * KEYS * frame.lastMove;
}

function rank(frame: Frame): void {
  const history = historyOf(frame);
  const continuations = continuationsOf(frame);
  for (let index = 0, count = frame.count; index < count; index++) {
    const move = frame.move(index);
    const at = 2 * keyOf(move);
    move.priority = load<i16>(history + at) + load<i16>(continuations + at) + 2 * MAX_HISTORY * countOf(move.taken);
  }
  if (frame.wanted < frame.count) {
    for (let index = 0; index < frame.count; index++)
      if (load<u8>(EXCLUDED + index)) frame.move(index).priority = TRIED;
  }
  if (frame.tried > 0) frame.move(frame.index).priority = TRIED;
  frame.isRanked = true;
}

/** Takes the most promising move that is left. The hash move goes first, and often saves the ranking. @inline */
export function nextMove(frame: Frame): i32 {
  if (frame.count === 1) return 0;
  if (frame.tried === 0 && frame.bestIndex >= 0) return frame.bestIndex;
  if (!frame.isRanked) rank(frame);
  // The index rides below the priority, so that one maximum finds both with no branch.
  let highest = TRIED;
  for (let index = 0, count = frame.count; index < count; index++) {
    highest = max(highest, frame.move(index).priority * MOST_MOVES + index);
  }
  const chosen = highest & (MOST_MOVES - 1);
  frame.move(chosen).priority = TRIED;
  return chosen;
}

function record(frame: Frame, index: i32, result: i32): void {
  const at = 2 * keyOf(frame.move(index));
  const history = historyOf(frame) + at;
  const continuation = continuationsOf(frame) + at;
  store<i16>(history, load<i16>(history) + ((result - load<i16>(history)) >> 4));
  store<i16>(continuation, load<i16>(continuation) + ((result - load<i16>(continuation)) >> 3));
}

/** Raises the history of a node's best move, and lowers that of the others that were tried. */
export function learn(frame: Frame): void {
  record(frame, frame.bestIndex, MAX_HISTORY);
  if (frame.tried === 1) return;
  for (let index = 0; index < frame.count; index++) {
    if (frame.move(index).priority === TRIED && index !== frame.bestIndex) record(frame, index, 0);
  }
}
