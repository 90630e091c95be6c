// Builds one slice by retrograde analysis. A capture or a new king leads out of the slice, so those moves are read off
// other slices first. The rest is settled backward from the ends, nearest first: a position is won as soon as one
// move reaches a lost one, and lost once every move reaches a won one. What is never settled is drawn.
//
// A step changes the rank of the mover's army alone. So the first army's steps lead between a few rows, and the
// second's stay within one row, and both keep to the processor's cache.
import {
  ACROSS,
  BOARD,
  BOARD_BYTES,
  Board,
  bitAt,
  CROWNING_ROW,
  LONG,
  moveAt,
  ROW,
  SHORT,
  SQUARES,
  step,
  turned,
  UP,
} from './board';
import { jumpers, listCaptures } from './captures';
import { INFINITE, LARGEST_ARMY, WIN } from './constants';
import { seenFrom } from './frame';
import { countSteps, follow, LISTED, listSteps, scoreWithoutMove } from './moves';
import { isOneEach } from './rules';
import { choose, isWinIn, probe, rankOfArmy, setOfRank } from './tablebase';

/** In place of a count of moves left: the position can no longer be lost, but might yet be won sooner. */
const SAFE = 255;
const LONGEST = 254;

@unmanaged
class Army {
  /** As its owner sees them, and then as the other side does. */
  pieces: u64;
  kings: u64;
  turnedPieces: u64;
  turnedKings: u64;
  /** The second army's earlier armies, listed once for all rows. */
  earlier: usize;
  earlierEnd: usize;
}

/** An army one step before another. */
@unmanaged
class Earlier {
  /** The squares that the step passes over, as the other side sees them. */
  passed: u64;
  rank: i32;
}

const ARMY_BYTES = 40;
const EARLIER_BYTES = 16;
const MOST_EARLIER = LARGEST_ARMY * (FLYING ? 2 * SIZE : 4);
const ROW_EARLIER = memory.data(MOST_EARLIER * EARLIER_BYTES, 8);
const BOARDS = memory.data(2 * BOARD_BYTES, 16);

let rows = 0;
let columns = 0;
let rowMen = 0;
let rowKings = 0;
let values: usize = 0;
/** For each position, its steps that are not yet known to lose. 0 where nothing is left to settle. */
let movesLeft: usize = 0;
/** For each row of both halves, a bit for each distance that may occur in it, modulo 64. */
let distances: usize = 0;
let columnArmies: usize = 0;

/** The distance being spread, which is −1 while the rows are first filled in, and the next row. */
export let distance = 0;
export let nextRow = 0;
/** The greatest distance so far. Past LONGEST the slice does not fit its bytes. */
export let farthest = 0;

function describe(army: Army, rank: i32, men: i32, kings: i32): Army {
  const placings = choose(SQUARES - men, kings);
  const menSet = setOfRank(rank / placings, men, BOARD);
  army.kings = setOfRank(rank % placings, kings, BOARD & ~menSet);
  army.pieces = menSet | army.kings;
  army.turnedPieces = turned(army.pieces);
  army.turnedKings = turned(army.kings);
  return army;
}

function addOrigins(end: usize, army: Army, to: u64, stride: i32): usize {
  const isKing = (army.kings & to) !== 0;
  const free = BOARD & ~army.pieces;
  let passed: u64 = 0;
  for (let from = step(to, -stride) & free; from; from = FLYING && isKing ? step(from, -stride) & free : 0) {
    const earlier = changetype<Earlier>(end);
    earlier.rank = rankOfArmy(army.pieces ^ to ^ from, isKing ? army.kings ^ to ^ from : army.kings);
    earlier.passed = FLYING ? turned(passed) : 0;
    passed |= from;
    end += EARLIER_BYTES;
  }
  return end;
}

/** Lists the armies with the same material that are one step before this one, and returns the list's end. */
function listEarlier(end: usize, army: Army): usize {
  const first = DIAGONAL ? SHORT : UP;
  const second = DIAGONAL ? LONG : ACROSS;
  // A man that stepped to the crowning row would be a king.
  for (let rest = army.pieces & (army.kings | ~CROWNING_ROW); rest; rest &= rest - 1) {
    const to = bitAt(i32(ctz(rest)));
    end = addOrigins(addOrigins(end, army, to, first), army, to, second);
    if (army.kings & to) end = addOrigins(end, army, to, -first);
    if (army.kings & to || !DIAGONAL) end = addOrigins(end, army, to, -second);
  }
  return end;
}

function columnArmy(column: i32): Army {
  return changetype<Army>(columnArmies + column * ARMY_BYTES);
}

/** The first army of the row in hand is kept after the last of the second's. */
function rowArmy(row: i32): Army {
  return describe(columnArmy(columns), row, rowMen, rowKings);
}

/** The memory that `beginSlice` needs at `values`: the slice, and its working space after it. */
export function bytesToBuild(rowCount: i32, columnCount: i32): f64 {
  return (
    4 * f64(rowCount) * columnCount + 16 * rowCount + (columnCount + 2) * (ARMY_BYTES + MOST_EARLIER * EARLIER_BYTES)
  );
}

/** Every slice that a capture or a new king leads to must be known. */
export function beginSlice(
  at: usize,
  men: i32,
  kings: i32,
  rowCount: i32,
  otherMen: i32,
  otherKings: i32,
  columnCount: i32,
): void {
  rows = rowCount;
  columns = columnCount;
  rowMen = men;
  rowKings = kings;
  values = at;
  movesLeft = values + 2 * rows * columns;
  distances = (movesLeft + 2 * rows * columns + 7) & -8;
  columnArmies = distances + 16 * rows;
  memory.fill(distances, 0, 16 * rows);
  let end = columnArmies + (columns + 1) * ARMY_BYTES;
  for (let column = 0; column < columns; column++) {
    const army = describe(columnArmy(column), column, otherMen, otherKings);
    army.earlier = end;
    army.earlierEnd = end = listEarlier(end, army);
  }
  distance = -1;
  nextRow = 0;
  farthest = 0;
}

/** `row` counts on through the second half. */
function record(row: i32, index: usize, plies: i32): void {
  store<u8>(values + index, plies + 1);
  store<u64>(distances + 8 * row, load<u64>(distances + 8 * row) | bitAt(plies));
  farthest = max(farthest, plies);
}

/** Gives a position what its captures and crownings are worth, and counts the steps that stay in the slice. */
function openPosition(row: i32, column: i32, mover: Army, other: Army): void {
  const index = usize(row) * columns + column;
  const board = changetype<Board>(BOARDS);
  const child = changetype<Board>(BOARDS + BOARD_BYTES);
  board.own = mover.pieces;
  board.foe = other.turnedPieces;
  board.kings = mover.kings | other.turnedKings;
  store<u8>(values + index, 0);
  store<u8>(movesLeft + index, 0);
  if (board.own & board.foe || isOneEach(board)) return;

  const pieces = jumpers(board);
  const men = mover.pieces & ~mover.kings;
  const mayCrown = (men & (u64(-1) << (ctz(CROWNING_ROW) - ROW - 1))) !== 0;
  const listed = pieces ? listCaptures(board, pieces, LISTED, false) : mayCrown ? listSteps(board, LISTED) : 0;
  let steps = pieces ? 0 : countSteps(board);
  let best = steps + listed === 0 ? scoreWithoutMove(board, 0) : -INFINITE;
  for (let at = 0; at < listed; at++) {
    const move = moveAt(LISTED, at);
    if (!pieces && !(men & bitAt(move.from) && CROWNING_ROW & bitAt(move.to))) continue;
    if (!pieces) steps--;
    follow(child, board, move);
    best = max(best, seenFrom(1, -probe(child)));
  }
  if (best !== 0 && best !== -INFINITE) record(row, index, WIN - abs(best));
  if (steps > 0) store<u8>(movesLeft + index, best >= 0 ? SAFE : steps);
}

function openRow(row: i32): void {
  const army = rowArmy(row);
  for (let column = 0; column < columns; column++) openPosition(row, column, army, columnArmy(column));
  for (let column = 0; column < columns; column++) openPosition(rows + row, column, columnArmy(column), army);
}

/** Tells a position that one of its steps leads to a result at the present distance. @inline */
function update(row: i32, column: i32, leadsToWin: bool): void {
  const index = usize(row) * columns + column;
  const left = load<u8>(movesLeft + index);
  if (left === 0) return;
  if (leadsToWin) {
    if (left === SAFE) return;
    store<u8>(movesLeft + index, left - 1);
    // A crowning move may lose more slowly.
    if (left === 1 && i32(load<u8>(values + index)) <= distance + 1) record(row, index, distance + 1);
  } else {
    const known = i32(load<u8>(values + index));
    if (left !== SAFE || known === 0 || known > distance + 2) record(row, index, distance + 1);
    store<u8>(movesLeft + index, 0);
  }
}

/** The second army has just moved. @inline */
function spreadInRow(row: i32, first: Army, second: Army, isWon: bool): void {
  for (let at = second.earlier, end = second.earlierEnd; at < end; at += EARLIER_BYTES) {
    const earlier = changetype<Earlier>(at);
    if (!FLYING || !(earlier.passed & first.pieces)) update(rows + row, earlier.rank, isWon);
  }
}

/** The first army has just moved. @inline */
function spreadInColumn(column: i32, end: usize, isWon: bool): void {
  for (let at = ROW_EARLIER; at < end; at += EARLIER_BYTES) {
    const earlier = changetype<Earlier>(at);
    if (!FLYING || !(earlier.passed & columnArmy(column).pieces)) update(earlier.rank, column, isWon);
  }
}

/** Passes the results at the present distance in one row on to the positions one step before them. */
function spreadRow(row: i32): void {
  const isWon = isWinIn(distance);
  const isFirstToMove = row < rows;
  const army = rowArmy(isFirstToMove ? row : row - rows);
  const rowEarlierEnd: usize = isFirstToMove ? 0 : listEarlier(ROW_EARLIER, army);
  const start = usize(row) * columns;
  const wanted = i8x16.splat(i8(distance + 1));
  for (let block = 0; block < columns; block += 16) {
    let found = i8x16.bitmask(i8x16.eq(v128.load(values + start + block), wanted));
    for (; found; found &= found - 1) {
      const column = block + ctz(found);
      if (column >= columns) break;
      // The loss of a crowning move counts only once every step has lost too.
      if (!isWon && load<u8>(movesLeft + start + column) !== 0) continue;
      if (isFirstToMove) spreadInRow(row, army, columnArmy(column), isWon);
      else spreadInColumn(column, rowEarlierEnd, isWon);
    }
  }
}

/** A position that still has a step not known to lose is drawn, whatever its crowning moves are worth. */
function clearUnsettled(): void {
  for (let index: usize = 0, end = usize(2 * rows) * columns; index < end; index++) {
    const isOpen = u32(i32(load<u8>(movesLeft + index)) - 1) < u32(SAFE - 1);
    store<u8>(values + index, select<u8>(0, load<u8>(values + index), isOpen));
  }
}

/** Works on about this many positions, and returns whether the slice is finished. */
export function buildSome(budget: i32): bool {
  while (budget > 0) {
    if (distance < 0) {
      openRow(nextRow);
      budget -= 2 * columns;
    } else if (load<u64>(distances + 8 * nextRow) & bitAt(distance)) {
      spreadRow(nextRow);
      budget -= 4 + (columns >> 3);
    }
    if (++nextRow < (distance < 0 ? rows : 2 * rows)) continue;
    nextRow = 0;
    budget -= 1 + (rows >> 4);
    if (++distance > min(farthest, LONGEST)) {
      clearUnsettled();
      return true;
    }
  }
  return false;
}
