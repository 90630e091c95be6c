// The beam's evaluation, an n-tuple network, by what a move changes. src/sliding/solver/suboptimal/features.ts has it
// in full. A place is a cell's number in a plane, whose rows are `stride` apart.
import {
  BLANK,
  BLOCKS,
  COSTS,
  DOWN,
  LEFT,
  MOST_CELLS,
  MOST_PLACES,
  NEAR_BLANK,
  PLANE_COSTS,
  REACH,
  RIGHT,
  UP,
  UPRIGHT_PAIRS,
  WINDOW,
} from './beam-layout';

// The caller fills these.
export const COST_TABLES = memory.data(2 * COSTS, 64);
/** For each plane, place and code, a 16-bit cost. */
export const PLACE_COSTS = memory.data(2 * MOST_PLACES * 512, 64);
/** For each place, what the blank costs there, in 32 bits. */
export const BLANK_COSTS = memory.data(4 * MOST_PLACES, 64);
/** For each displacement: its cost in 32 bits; then in 16 each, how many places away the home is, and the code. */
export const DISPLACEMENTS = memory.data(4 * MOST_CELLS * 8, 64);

const NO_SIDE = -1;

/** What a move of the blank adds to a number that counts so much for each row and column. @inline */
export function stepOf(direction: i32, row: i32, column: i32 = 1): i32 {
  return direction === UP ? -row : direction === DOWN ? row : direction === LEFT ? -column : column;
}

/** @inline */
export function codeOf(displacement: i32): i32 {
  return load<u8>(displacement << 3, DISPLACEMENTS + 6);
}

/** @inline */
export function placesToHome(displacement: i32): i32 {
  return load<i16>(displacement << 3, DISPLACEMENTS + 4);
}

/** `codes` has the first in its low byte. @inline */
function pair(isByHome: bool, isUpright: bool, codes: i32): i32 {
  const at = (codes & 0xffff) << 1;
  if (isByHome) {
    if (isUpright) return load<i16>(at, COST_TABLES + 2 * (PLANE_COSTS + UPRIGHT_PAIRS));
    return load<i16>(at, COST_TABLES + 2 * PLANE_COSTS);
  }
  return isUpright ? load<i16>(at, COST_TABLES + 2 * UPRIGHT_PAIRS) : load<i16>(at, COST_TABLES);
}

/** `signs` has a byte for each column, with the upper cell in its low half. @inline */
function block(isByHome: bool, signs: i32): i32 {
  const at = (signs & 0xffff) << 1;
  if (isByHome) return load<i16>(at, COST_TABLES + 2 * (PLANE_COSTS + BLOCKS));
  return load<i16>(at, COST_TABLES + 2 * BLOCKS);
}

// The 3×3 cells round a place are three words, one for each row, with a byte for each column.

/** @inline */
function withCode(row: i32, column: i32, code: i32): i32 {
  return (row & ~(255 << (8 * column))) | (code << (8 * column));
}

/** The blocks that the middle cell is in, but for those on the blank's side. @inline */
function blocks(isByHome: bool, above: i32, row: i32, below: i32, blankSide: i32): i32 {
  const upper = (above & 0x0f0f0f) | ((row & 0x0f0f0f) << 4);
  const lower = (row & 0x0f0f0f) | ((below & 0x0f0f0f) << 4);
  let cost = 0;
  if (blankSide !== UP && blankSide !== LEFT) cost += block(isByHome, upper);
  if (blankSide !== UP && blankSide !== RIGHT) cost += block(isByHome, upper >> 8);
  if (blankSide !== DOWN && blankSide !== LEFT) cost += block(isByHome, lower);
  if (blankSide !== DOWN && blankSide !== RIGHT) cost += block(isByHome, lower >> 8);
  return cost;
}

/** @inline */
function placeCost(isByHome: bool, place: i32, code: i32): i32 {
  const at = (place << 9) + (code << 1);
  return isByHome ? load<i16>(at, PLACE_COSTS + MOST_PLACES * 512) : load<i16>(at, PLACE_COSTS);
}

/** What a code would cost at a place of a plane, but for the patterns that have the blank on some side. @inline */
function codeCost(isByHome: bool, plane: i32, stride: i32, place: i32, code: i32, blankSide: i32): i32 {
  const left = plane + place - 1;
  const above = load<i32>(left - stride);
  const row = withCode(load<i32>(left), 1, code);
  const below = load<i32>(left + stride);
  let cost = placeCost(isByHome, place, code);
  if (blankSide !== UP) cost += pair(isByHome, true, ((above >> 8) & 255) | (code << 8));
  if (blankSide !== DOWN) cost += pair(isByHome, true, (below & 0xff00) | code);
  if (blankSide !== LEFT) cost += pair(isByHome, false, row);
  if (blankSide !== RIGHT) cost += pair(isByHome, false, row >> 8);
  return cost + blocks(isByHome, above, row, below, blankSide);
}

/** What a tile with some displacement costs at a place, beside the blank. `cells` and `homes` are the planes. @inline */
export function tileCost(
  cells: i32,
  homes: i32,
  stride: i32,
  place: i32,
  home: i32,
  displacement: i32,
  blankSide: i32,
): i32 {
  const code = codeOf(displacement);
  return (
    load<i32>(displacement << 3, DISPLACEMENTS) +
    codeCost(false, cells, stride, place, code, blankSide) +
    codeCost(true, homes, stride, home, code, NO_SIDE)
  );
}

/** @inline */
function near(direction: i32, rows: i32, columns: i32, code: i32): i32 {
  const place = (direction * WINDOW + rows + REACH) * WINDOW + columns + REACH;
  return load<i16>((place << 9) + (code << 1), COST_TABLES + 2 * NEAR_BLANK);
}

/** A cell so many rows and columns from the blank. The one that it came from holds `moved`. @inline */
function nearCell(direction: i32, line: i32, rows: i32, columns: i32, moved: i32): i32 {
  const isMoved = rows === -stepOf(direction, 1, 0) && columns === -stepOf(direction, 0, 1);
  return near(direction, rows, columns, isMoved ? moved : load<u8>(line + columns));
}

/** The cells of one row that are up to `reach` columns from the blank's. @inline */
function nearRow(direction: i32, line: i32, rows: i32, reach: i32, moved: i32): i32 {
  let cost = rows === 0 ? 0 : nearCell(direction, line, rows, 0, moved);
  if (reach > 0) cost += nearCell(direction, line, rows, -1, moved) + nearCell(direction, line, rows, 1, moved);
  if (reach > 1) cost += nearCell(direction, line, rows, -2, moved) + nearCell(direction, line, rows, 2, moved);
  if (reach > 2) cost += nearCell(direction, line, rows, -3, moved) + nearCell(direction, line, rows, 3, moved);
  return cost;
}

/** All that would depend on the blank, once it had come to a place and left the code `moved` behind it. @inline */
export function blankCost(cells: i32, stride: i32, place: i32, direction: i32, moved: i32): i32 {
  const at = cells + place;
  let above = load<i32>(at - 1 - stride);
  let row = withCode(load<i32>(at - 1), 1, BLANK);
  let below = load<i32>(at - 1 + stride);
  if (direction === UP) below = withCode(below, 1, moved);
  else if (direction === DOWN) above = withCode(above, 1, moved);
  else row = withCode(row, direction === LEFT ? 2 : 0, moved);
  return (
    load<i32>(place << 2, BLANK_COSTS) +
    blocks(false, above, row, below, NO_SIDE) +
    nearRow(direction, at - 3 * stride, -3, 0, moved) +
    nearRow(direction, at - 2 * stride, -2, 1, moved) +
    nearRow(direction, at - stride, -1, 2, moved) +
    nearRow(direction, at, 0, 3, moved) +
    nearRow(direction, at + stride, 1, 2, moved) +
    nearRow(direction, at + 2 * stride, 2, 1, moved) +
    nearRow(direction, at + 3 * stride, 3, 0, moved)
  );
}
