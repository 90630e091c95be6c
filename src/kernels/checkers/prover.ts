// The main search prunes forward, so its forced win may not be the shortest and its 0 is only an estimate. This is a
// full-width AND/OR search that proves them. It asks only whether the defender can avoid losing.
//
// It is recursive, and gives up when its nodes run out. What it has settled stays in the transposition table, so the
// next call soon comes back to where it was.
import { BOARD_BYTES, Board, givenBoard, MOVE_BYTES, moveAt } from './board';
import { MAX_PLY, UNKNOWN, WIN } from './constants';
import { follow, listMoves, MOVE_STACK, scoreWithoutMove } from './moves';
import { hasEnded, isOneEach } from './rules';
import { probe } from './tablebase';
import { depthIn, EXACT, packEntry, probeEntry, scoreIn, storeEntry } from './transposition-table';

const HOLDS = 1;
/** Keeps each kind of question apart from the others, and from the main search, in the table. */
const SALT: u64 = 0xa0761d6478bd642f;

const BOARDS = memory.data(BOARD_BYTES * MAX_PLY, 16);

/** What is left of the last call's nodes. */
export let proofNodesLeft = 0;
/** Whether the defender must reach a position that the tables call safe, and not just outlast the plies. */
let isForever = false;
let tablePieces = 0;

function holdsWith(score: i32, plies: i32, isDefending: bool): i32 {
  return i32((isDefending ? score >= 0 : score <= 0) || (!isForever && WIN - abs(score) > plies));
}

function holds(board: Board, plies: i32, isDefending: bool, list: usize): i32 {
  if (isOneEach(board)) return HOLDS;
  const known = board.pieces <= tablePieces ? probe(board) : UNKNOWN;
  if (known !== UNKNOWN) return holdsWith(known, plies, isDefending);
  const count = hasEnded(board) ? 0 : listMoves(board, list);
  if (count === 0) return holdsWith(scoreWithoutMove(board, 0), plies, isDefending);
  if (plies === 0) return i32(!isForever);

  const key = board.hash + SALT * (1 + u64(isDefending) + 2 * u64(isForever));
  const entry = probeEntry(key);
  // An answer that owes nothing to the horizon stands when the horizon is farther, and the other when it is nearer.
  const isFinal = scoreIn(entry) === i32(isForever);
  if (entry && (isFinal ? depthIn(entry) <= plies : depthIn(entry) >= plies)) return scoreIn(entry);

  const child = changetype<Board>(BOARDS + plies * BOARD_BYTES);
  let result = i32(!isDefending);
  for (let index = 0; index < count && result !== i32(isDefending); index++) {
    if (proofNodesLeft === 0) return UNKNOWN;
    proofNodesLeft--;
    follow(child, board, moveAt(list, index));
    result = holds(child, plies - 1, !isDefending, list + count * MOVE_BYTES);
    if (result === UNKNOWN) return UNKNOWN;
  }
  storeEntry(key, packEntry(result, EXACT, plies, -1));
  return result;
}

/** Whether the defender holds the given board for fewer than MAX_PLY plies: 1 or 0, or UNKNOWN after `budget` nodes. */
export function prove(plies: i32, isDefending: bool, forever: bool, piecesInTables: i32, budget: i32): i32 {
  isForever = forever;
  tablePieces = piecesInTables;
  proofNodesLeft = budget;
  return holds(givenBoard(), plies, isDefending, MOVE_STACK);
}
