// Looking a position up in the endgame tables. A slice holds every position with some numbers of men and kings on each
// side, a byte each: 0 for a draw, else one more than the plies to the end with best play.
//
// A side's pieces are an army, and each army has a rank, found as its owner sees the board. A slice is a matrix with a
// row for each rank of its first army and a column for each of its second's: once with the first to move, then once
// with the second. Armies that overlap leave gaps, which cost less than a dense index would.
import { BITS, BOARD, Board, bitAt, countOf, SQUARES, turned } from './board';
import { LARGEST_ARMY, UNKNOWN, WIN } from './constants';
import { finalScore, hasEnded, isMisere } from './rules';

/** n choose k, at 65 × k + n. */
const BINOMIALS = memory.data(4 * 65 * (LARGEST_ARMY + 1), 4);
for (let n = 0; n <= 64; n++) {
  for (let k = 0, ways = 1; k <= min(n, LARGEST_ARMY); ways = (ways * (n - k)) / ++k)
    store<i32>(BINOMIALS + 4 * (65 * k + n), ways);
}

export function choose(from: i32, count: i32): i32 {
  return load<i32>(BINOMIALS + 4 * (65 * count + from));
}

/** The rank of a set among those of its size, in colexicographic order of the squares of `among`. */
function rankOfSet(set: u64, among: u64): i32 {
  let rank = 0;
  for (let count = 1; set; set &= set - 1) rank += choose(countOf(among & ((set & -set) - 1)), count++);
  return rank;
}

/** Men on their crowning row come last, so a slice that leaves them out just has fewer ranks. */
export function rankOfArmy(pieces: u64, kings: u64): i32 {
  const men = pieces & ~kings;
  const placings = choose(SQUARES - countOf(men), countOf(pieces & kings));
  return rankOfSet(men, BOARD) * placings + rankOfSet(pieces & kings, BOARD & ~men);
}

/** The inverse of `rankOfSet`. */
export function setOfRank(rank: i32, count: i32, among: u64): u64 {
  let set: u64 = 0;
  for (let bit = BITS - 1, below = countOf(among); count > 0; bit--) {
    if (!(among & bitAt(bit)) || choose(--below, count) > rank) continue;
    rank -= choose(below, count--);
    set |= bitAt(bit);
  }
  return set;
}

/** Where the positions with some material and one side to move are. */
@unmanaged
class Entry {
  values: usize;
  ownStride: i32;
  foeStride: i32;
  /** 0 if there is no such slice. */
  ownRanks: i32;
  foeRanks: i32;
}

const ENTRY_BYTES = 20;
const COUNTS = LARGEST_ARMY + 1;
const DIRECTORY_BYTES = ENTRY_BYTES * COUNTS * COUNTS * COUNTS * COUNTS;
const DIRECTORY = memory.data(DIRECTORY_BYTES, 4);

function entryOf(ownMen: i32, ownKings: i32, foeMen: i32, foeKings: i32): Entry {
  const index = ((ownMen * COUNTS + ownKings) * COUNTS + foeMen) * COUNTS + foeKings;
  return changetype<Entry>(DIRECTORY + index * ENTRY_BYTES);
}

function fill(entry: Entry, values: usize, ownStride: i32, foeStride: i32, ownRanks: i32, foeRanks: i32): void {
  entry.values = values;
  entry.ownStride = ownStride;
  entry.foeStride = foeStride;
  entry.ownRanks = ownRanks;
  entry.foeRanks = foeRanks;
}

/** Makes a slice known. One with the same material on both sides needs only its first half. */
export function addSlice(
  values: usize,
  men: i32,
  kings: i32,
  rows: i32,
  otherMen: i32,
  otherKings: i32,
  columns: i32,
): void {
  fill(entryOf(otherMen, otherKings, men, kings), values + rows * columns, 1, columns, columns, rows);
  fill(entryOf(men, kings, otherMen, otherKings), values, columns, 1, rows, columns);
}

export function forgetSlices(): void {
  memory.fill(DIRECTORY, 0, DIRECTORY_BYTES);
}

/** Whether the mover wins a game that lasts this many more plies. */
export function isWinIn(plies: i32): bool {
  return (plies & 1) !== i32(isMisere);
}

/** The exact score of a board, or UNKNOWN. */
export function probe(board: Board): i32 {
  if (board.own === 0 || hasEnded(board)) return finalScore(0);
  const own = board.own;
  const foe = board.foe;
  const kings = board.kings;
  if (max(countOf(own), countOf(foe)) > LARGEST_ARMY) return UNKNOWN;
  const entry = entryOf(countOf(own & ~kings), countOf(own & kings), countOf(foe & ~kings), countOf(foe & kings));
  if (entry.ownRanks === 0) return UNKNOWN;
  const ownRank = rankOfArmy(own, kings);
  const foeRank = rankOfArmy(turned(foe), turned(kings));
  if (ownRank >= entry.ownRanks || foeRank >= entry.foeRanks) return UNKNOWN;
  const plies = i32(load<u8>(entry.values + ownRank * entry.ownStride + foeRank * entry.foeStride)) - 1;
  if (plies < 0) return 0;
  return isWinIn(plies) ? WIN - plies : plies - WIN;
}
