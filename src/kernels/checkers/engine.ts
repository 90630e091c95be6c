// The engine kernel's exports. A call that takes a board reads it from GIVEN.
import { BOARD_BYTES, Board, givenBoard, moveAt } from './board';
import { jumpers } from './captures';
import { evaluate, materialOf, NEW_PLANES } from './evaluation';
import { FRAMES, LINE } from './frame';
import { stageOf, writePlanes } from './inputs';
import { follow, isIdle, LISTED, listMoves } from './moves';
import { hasEnded } from './rules';
import { probe } from './tablebase';

export { GIVEN } from './board';
export { isOverfull } from './captures';
export { INCOMING, install, NEW_PLANES, setEvaluation } from './evaluation';
export { clearHistory, EXCLUDED } from './move-order';
export { LISTED } from './moves';
export { perft } from './perft';
export { proofNodesLeft, prove } from './prover';
export { beginSlice, buildSome, bytesToBuild, distance, farthest, nextRow } from './retrograde';
export { setDraws, setGoal, setPriorities, setRules } from './rules';
export { begin, bestMove, bestScore, lineLength, nodes, run, setPast, setRoot } from './search';
export { addSlice, forgetSlices } from './tablebase';
export { clearTable, fitTable } from './transposition-table';

/** The root's best line: the indices of listed moves, 16 bits each. */
export const BEST_LINE = FRAMES + LINE;

/** Lists the moves at LISTED, in the order that indices refer to, and returns their number. */
export function listGiven(): i32 {
  return hasEnded(givenBoard()) ? 0 : listMoves(givenBoard(), LISTED);
}

/** Replaces the given board with the one after a move that `listGiven` listed. Returns whether it was idle. */
export function playGiven(index: i32): bool {
  const wasIdle = isIdle(givenBoard(), moveAt(LISTED, index));
  const child = changetype<Board>(memory.data(BOARD_BYTES, 16));
  follow(child, givenBoard(), moveAt(LISTED, index));
  givenBoard().copy(child);
  return wasIdle;
}

export function mustCapture(): bool {
  return jumpers(givenBoard()) !== 0;
}

export function evaluateGiven(): i32 {
  return evaluate(givenBoard(), givenBoard().hash, 0);
}

export function probeGiven(): i32 {
  return probe(givenBoard());
}

// For training.

/** Writes the network's inputs at NEW_PLANES, and returns the lead in material that its output is added to. */
export function describeGiven(): i32 {
  writePlanes(givenBoard(), NEW_PLANES);
  return materialOf(givenBoard());
}

export function stageOfGiven(): i32 {
  return stageOf(givenBoard());
}
