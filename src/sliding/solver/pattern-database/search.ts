// One iteration of IDA* with additive pattern databases as its heuristic: the larger of two sums, each over patterns
// that cover every tile once. A move changes one pattern in each sum, so it costs a few look-ups in the move tables.
//
// The search keeps an index into each database, of two words: the slot's address, and the entry, which is the order
// above the two low bits of the distance. It never needs a whole distance. A move that lowers a sum leaves moves + sum
// as it was, and one that raises it adds two, so it is enough to count the moves that raise it.
//
// It is one loop with its own stack, so that it can pause anywhere. `| 0` spares V8 an overflow check.
import type { Search } from '../../../core/search.ts';
import { range, stepsBetween } from '../../rules/position.ts';
import type { BoundedSearch } from '../ida-star.ts';
import { type Puzzle, Walk } from '../puzzle.ts';
import * as indexing from './indexing.ts';
import { addressOf, findSlot, maskOf, rankOrder, rowLength, type Slots } from './indexing.ts';
import * as movePruning from './move-pruning.ts';
import { mirrorOf } from './partitions.ts';
import { type Pattern, type PatternTable, rowsOf, slotsOf, wordsOf } from './table.ts';

// V8 folds a module's own constants into hot code, but not imported ones.
const { CELL_SHIFT, CELL_MASK, LIST_SHIFT } = movePruning;
const { SHIFT_BITS, SHIFT_MASK } = indexing;

const ORDER_SHIFT = 2;
/** A tile's key, in one sum, is where its rows start, above this many bits that tell which index it belongs to. */
const INDEX_BITS = 5;
const INDEX_WORDS = 1 << INDEX_BITS;
const INDEX_MASK = INDEX_WORDS - 2;

/** +1 or −1. One move further, a distance's second bit becomes the XOR of its two low bits. */
const distanceChange = (distance: number, nextBit: number): number =>
  1 - 2 * ((nextBit ^ (distance >> 1) ^ distance) & 1);

/** A board, as the databases see it. */
interface Lookup {
  indexes: Int32Array;
  /** The two sums of distances. */
  estimates: number[];
}

interface Database extends Pattern {
  slots: Slots;
  goal: number;
  /** Where each member's rows start. */
  rowsAt: number[];
}

const findAddress = (pattern: Pattern, slots: Slots, cells: number[], blankCell: number) =>
  addressOf(pattern.databaseAt, cells.length, findSlot(slots, maskOf(cells), blankCell));

/** Looks whole boards up, to start a search. */
class Heuristic {
  readonly words: Int32Array;
  readonly rows: Uint16Array;
  readonly orderStride: number;
  /** `keys[tile * 2 + sum]`. */
  readonly keys: Int32Array;
  /** XORed with a direction, gives it for the second sum. A reflection swaps up with left, and right with down. */
  readonly reflection: number;
  readonly #sums: { databases: Database[]; turned: number[] }[];

  constructor(table: PatternTable) {
    const { shape, partitions } = table.layout;
    const cells = range(shape.width * shape.height);
    const mirror = mirrorOf(shape);
    this.words = wordsOf(table);
    this.rows = rowsOf(table);
    this.orderStride = table.layout.orderStride;
    this.reflection = mirror ? 1 : 0;
    const databaseOf = (pattern: Pattern): Database => {
      const { tiles, family } = pattern;
      const slots = slotsOf(table, family);
      const rowsAt = tiles.map((_, member) => family.rowsAt + member * rowLength(shape.width));
      return { ...pattern, slots, rowsAt, goal: findAddress(pattern, slots, tiles, shape.blank) };
    };
    this.#sums = [
      { databases: partitions[0].map(databaseOf), turned: cells },
      { databases: partitions[mirror ? 0 : 1].map(databaseOf), turned: mirror ?? cells },
    ];
    this.keys = new Int32Array(cells.length * 2);
    let index = 0;
    for (const [sum, { databases, turned }] of this.#sums.entries()) {
      for (const { tiles, rowsAt } of databases) {
        for (const [member, tile] of tiles.entries()) {
          this.keys[turned[tile] * 2 + sum] = (rowsAt[member] << INDEX_BITS) | index;
        }
        index += 2;
      }
    }
  }

  #bit(slot: number, order: number): number {
    return (this.words[slot + (order >> 5)] >> order) & 1;
  }

  /** A database holds one bit of each distance, so this follows moves that lower it to the goal, and counts them. */
  #distance({ goal, rowsAt }: Database, startSlot: number, startOrder: number, parity: number): number {
    const lowBits = 2 * this.#bit(startSlot, startOrder) + parity;
    let [slot, order, distance] = [startSlot, startOrder, 0];
    for (let move = 0; slot !== goal || order !== 0; move++) {
      if (move === rowsAt.length * 4) throw new Error('A pattern database has no way downhill');
      const row = rowsAt[move >> 2] + order * this.orderStride;
      const link = this.words[slot - this.rows[row] + (move & 3)];
      if (link === 0) continue;
      const nextOrder = this.rows[row + (link & SHIFT_MASK)];
      if (distanceChange(lowBits - distance, this.#bit(link >> SHIFT_BITS, nextOrder)) > 0) continue;
      slot = link >> SHIFT_BITS;
      order = nextOrder;
      distance++;
      move = -1;
    }
    return distance;
  }

  lookUp({ tiles: board, width, blank }: Puzzle): Lookup {
    const indexes: number[] = [];
    const estimates = this.#sums.map(({ databases, turned }) => {
      const seen = turned.map((cell) => turned[board[cell]]);
      let estimate = 0;
      for (const database of databases) {
        const cells = database.tiles.map((tile) => seen.indexOf(tile)).sort((one, other) => one - other);
        const slot = findAddress(database, database.slots, cells, seen.indexOf(blank));
        const order = rankOrder(cells.map((cell) => seen[cell]));
        const parity = cells.reduce((steps, cell) => steps + stepsBetween(width, cell, seen[cell]), 0) & 1;
        const distance = this.#distance(database, slot, order, parity);
        indexes.push(slot, (order << ORDER_SHIFT) | (distance & 3));
        estimate += distance;
      }
      return estimate;
    });
    return { indexes: Int32Array.from(indexes), estimates };
  }
}

const STEPS_A_CHECKPOINT = 30_000;
/** Short first runs let V8 see the whole loop before it optimises it. */
const FIRST_STEPS = 64;
/** More than the shortest solution of any board that has tables. */
const MOST_MOVES = 512;

// A search's state is one array: the indexes, the tile in each cell (the blank's holds nothing of use), the tiles'
// keys, where the top frame is, how the last run ended, and a frame for each move made.
const BOARD = INDEX_WORDS;
const KEYS = BOARD + CELL_MASK + 1;
const TOP = KEYS + 2 * (CELL_MASK + 1);
const OUTCOME = TOP + 1;
const STACK = OUTCOME + 1;

const PAUSED = 0;
const EXHAUSTED = 1;
const FOUND = 2;

// A frame: its place in the move lists, its slack, and the two indexes that its move changed, as they were.
const CURSOR = 0;
const SLACK = 1;
const INDEX = 2;
const SECOND_INDEX = 5;
const FRAME = 8;

// The slack is, for each sum, how many more moves may raise it before the bound is passed. Both counts are packed
// above the blank's cell. A count that goes below zero sets the bit above it, so a single test serves both.
const SLACK_SHIFT = 8;
const SECOND_SLACK_SHIFT = 18;
const OVER_BOUND = (1 << (SLACK_SHIFT + 9)) | (1 << (SECOND_SLACK_SHIFT + 9));

/** Each search copies its state here for its turn, because V8 compiles in the address of a constant array. */
const state = new Int32Array(STACK + (MOST_MOVES + 1) * FRAME);

/** 1 if a move leads away from the goal. One move further, a distance's second bit becomes the XOR of its low two. */
const isAway = (entry: number, nextBit: number) => ~(nextBit ^ (entry >> 1) ^ entry) & 1;

const changeIndex = (saved: number, index: number, link: number, order: number, away: number) => {
  const entry = state[index + 1];
  state[saved] = index;
  state[(saved + 1) | 0] = state[index];
  state[(saved + 2) | 0] = entry;
  state[index] = link >> SHIFT_BITS;
  state[index + 1] = (order << ORDER_SHIFT) | ((entry + 2 * away - 1) & 3);
};

const restoreIndex = (saved: number) => {
  const index = state[saved] & INDEX_MASK;
  state[index] = state[(saved + 1) | 0];
  state[index + 1] = state[(saved + 2) | 0];
};

/** Tries up to `budget` moves, and returns how many it tried. */
function advance({ words, rows, orderStride, reflection }: Heuristic, goalFrame: number, budget: number): number {
  let frame = state[TOP];
  let cursor = state[frame + CURSOR];
  let slack = state[frame + SLACK];
  let steps = 0;
  let outcome = PAUSED;
  while (steps < budget) {
    const move = words[cursor];
    if (move === 0) {
      if (frame === STACK) {
        outcome = EXHAUSTED;
        break;
      }
      const vacated = slack & CELL_MASK;
      frame = (frame - FRAME) | 0;
      cursor = state[frame + CURSOR];
      slack = state[(frame + SLACK) | 0];
      state[BOARD + vacated] = state[BOARD + (slack & CELL_MASK)];
      restoreIndex((frame + INDEX) | 0);
      restoreIndex((frame + SECOND_INDEX) | 0);
      continue;
    }
    cursor = (cursor + 1) | 0;
    steps = (steps + 1) | 0;
    const cell = (move >> CELL_SHIFT) & CELL_MASK;
    const tile = state[BOARD + cell] & CELL_MASK;

    // Both databases are read before either is tested, so that their cache misses overlap.
    const key = state[KEYS + tile * 2];
    const entry = state[(key & INDEX_MASK) + 1];
    const row = ((key >> INDEX_BITS) + Math.imul(entry >> ORDER_SHIFT, orderStride)) | 0;
    const link = words[(state[key & INDEX_MASK] - rows[row] + (move & 3)) | 0];
    const order = rows[(row + (link & SHIFT_MASK)) | 0];
    const away = isAway(entry, words[(link >> SHIFT_BITS) + (order >> 5)] >> order);

    const secondKey = state[KEYS + tile * 2 + 1];
    const secondEntry = state[(secondKey & INDEX_MASK) + 1];
    const secondRow = ((secondKey >> INDEX_BITS) + Math.imul(secondEntry >> ORDER_SHIFT, orderStride)) | 0;
    const secondLink = words[(state[secondKey & INDEX_MASK] - rows[secondRow] + ((move & 3) ^ reflection)) | 0];
    const secondOrder = rows[(secondRow + (secondLink & SHIFT_MASK)) | 0];
    const secondAway = isAway(secondEntry, words[(secondLink >> SHIFT_BITS) + (secondOrder >> 5)] >> secondOrder);

    const nextSlack = (slack - (away << SLACK_SHIFT) - (secondAway << SECOND_SLACK_SHIFT)) | 0;
    if ((nextSlack & OVER_BOUND) !== 0) continue;

    state[frame + CURSOR] = cursor;
    state[(frame + SLACK) | 0] = slack;
    state[BOARD + (slack & CELL_MASK)] = tile;
    changeIndex((frame + INDEX) | 0, key & INDEX_MASK, link, order, away);
    changeIndex((frame + SECOND_INDEX) | 0, secondKey & INDEX_MASK, secondLink, secondOrder, secondAway);
    frame = (frame + FRAME) | 0;
    cursor = move >> LIST_SHIFT;
    slack = (nextSlack & ~CELL_MASK) | cell;
    if (frame === goalFrame) {
      outcome = FOUND;
      break;
    }
  }
  state[TOP] = frame;
  state[OUTCOME] = outcome;
  state[frame + CURSOR] = cursor;
  state[frame + SLACK] = slack;
  return steps;
}

function* searchWithin(
  heuristic: Heuristic,
  puzzle: Puzzle,
  { indexes, estimates }: Lookup,
  length: number,
): Search<never, Uint16Array[]> {
  const walk = new Walk(puzzle);
  const goalFrame = STACK + length * FRAME;
  const [firstSlack, secondSlack] = estimates.map((estimate) => (length - estimate) >> 1);
  const own = new Int32Array(goalFrame + FRAME);
  const shared = state.subarray(0, own.length);
  own.set(indexes);
  own.set(puzzle.tiles, BOARD);
  own.set(heuristic.keys, KEYS);
  own[TOP] = STACK;
  own[STACK + CURSOR] = heuristic.words[walk.blankCell];
  own[STACK + SLACK] = walk.blankCell | (firstSlack << SLACK_SHIFT) | (secondSlack << SECOND_SLACK_SHIFT);
  for (let budget = FIRST_STEPS; own[OUTCOME] === PAUSED; budget = Math.min(budget * 4, STEPS_A_CHECKPOINT)) {
    shared.set(own);
    const steps = advance(heuristic, goalFrame, budget);
    own.set(shared);
    yield { steps };
  }
  if (own[OUTCOME] === EXHAUSTED) return [];
  for (let frame = STACK + FRAME; frame <= goalFrame; frame += FRAME) walk.step(own[frame + SLACK] & CELL_MASK);
  return [walk.moved];
}

const heuristics = new WeakMap<PatternTable, Heuristic>();

export function createPatternSearch(table: PatternTable, puzzle: Puzzle): BoundedSearch {
  const heuristic = heuristics.get(table) ?? new Heuristic(table);
  heuristics.set(table, heuristic);
  const lookup = heuristic.lookUp(puzzle);
  return {
    estimate: Math.max(...lookup.estimates),
    within: (length) => searchWithin(heuristic, puzzle, lookup, length),
  };
}
