// Looks a whole board up in the pattern databases, to make the first node of a search. From there the kernel follows
// each move through the move tables.
import * as at from '../../../kernels/sliding/layout.ts';
import { range, stepsBetween } from '../../rules/position.ts';
import type { Kernel } from '../kernel.ts';
import type { Puzzle } from '../puzzle.ts';
import type { Lookup } from '../tables.ts';
import { addressOf, findSlot, maskOf, rankOrder, rowLength, SHIFT_MASK, type Slots } from './indexing.ts';
import { fillPlainLists } from './move-pruning.ts';
import { mirrorOf } from './partitions.ts';
import { type Pattern, type PatternLayout, slotsOf } from './table.ts';

/** +1 or −1. One move further, a distance's second bit becomes the XOR of its two low bits. */
const distanceChange = (distance: number, nextBit: number): number =>
  1 - 2 * ((nextBit ^ (distance >> 1) ^ distance) & 1);

interface Database extends Pattern {
  slots: Slots;
  goal: number;
  /** Where each member's rows start. */
  rowsAt: number[];
  /** Where a node keeps its index into this database. */
  indexAt: number;
}

const findAddress = (pattern: Pattern, slots: Slots, cells: number[], blankCell: number) =>
  addressOf(pattern.databaseAt, cells.length, findSlot(slots, maskOf(cells), blankCell));

export function createPatternLookup(kernel: Kernel, layout: PatternLayout): (puzzle: Puzzle) => Lookup {
  const { shape, partitions, orderStride } = layout;
  const words = kernel.words.subarray(at.TABLE / 4);
  const rows = new Uint16Array(words.buffer, at.TABLE);
  const cells = range(shape.width * shape.height);
  const mirror = mirrorOf(shape);
  let nodeBytes = at.BOARD + 16 * Math.ceil(cells.length / 16);

  function databaseOf(pattern: Pattern): Database {
    const { tiles, family } = pattern;
    const slots = slotsOf(words, family);
    const rowsAt = tiles.map((_, member) => family.rowsAt + member * rowLength(shape.width));
    const indexAt = nodeBytes;
    nodeBytes += at.INDEX_BYTES;
    return { ...pattern, slots, rowsAt, indexAt, goal: findAddress(pattern, slots, tiles, shape.blank) };
  }
  const sums = [
    { databases: partitions[0].map(databaseOf), turned: cells },
    { databases: partitions[mirror ? 0 : 1].map(databaseOf), turned: mirror ?? cells },
  ];
  nodeBytes = 16 * Math.ceil(nodeBytes / 16);

  const settings = kernel.words.subarray(kernel.workspace / 4);
  const plainLists = settings.subarray(at.PLAIN_LISTS / 4);
  fillPlainLists(shape, plainLists);
  settings[at.NODE_BYTES / 4] = nodeBytes;
  settings[at.ORDER_STRIDE / 4] = orderStride;
  // A reflection swaps up with left, and right with down.
  settings[at.REFLECTION / 4] = mirror ? 1 : 0;
  for (const [sum, { databases, turned }] of sums.entries()) {
    for (const { tiles, rowsAt, indexAt } of databases) {
      for (const [member, tile] of tiles.entries()) {
        settings[at.KEYS / 4 + turned[tile] * 2 + sum] = (rowsAt[member] << at.KEY_SHIFT) | indexAt;
      }
    }
  }

  const bitAt = (slot: number, order: number) => (words[slot + (order >> 5)] >> order) & 1;

  /** A database holds one bit of each distance, so this follows moves that lower it to the goal, and counts them. */
  function distanceOf({ goal, rowsAt }: Database, startSlot: number, startOrder: number, parity: number): number {
    const lowBits = 2 * bitAt(startSlot, startOrder) + parity;
    let [slot, order, distance] = [startSlot, startOrder, 0];
    for (let move = 0; slot !== goal || order !== 0; move++) {
      if (move === rowsAt.length * 4) throw new Error('A pattern database has no way downhill');
      const row = rowsAt[move >> 2] + order * orderStride;
      const link = words[slot - rows[row] + (move & 3)];
      if (link === 0) continue;
      const nextOrder = rows[row + (link & SHIFT_MASK)];
      if (distanceChange(lowBits - distance, bitAt(link >> at.SHIFT_BITS, nextOrder)) > 0) continue;
      slot = link >> at.SHIFT_BITS;
      order = nextOrder;
      distance++;
      move = -1;
    }
    return distance;
  }

  return ({ tiles: board, width, blank }) => {
    const root = new Int32Array(nodeBytes / 4);
    for (const cell of cells) root[(at.BOARD + cell) >> 2] |= board[cell] << (8 * (cell & 3));
    root[at.BLANK_CELL / 4] = board.indexOf(blank);
    const estimates = sums.map(({ databases, turned }) => {
      const seen = turned.map((cell) => turned[board[cell]]);
      let estimate = 0;
      for (const database of databases) {
        const filled = database.tiles.map((tile) => seen.indexOf(tile)).sort((one, other) => one - other);
        const slot = findAddress(database, database.slots, filled, seen.indexOf(blank));
        const order = rankOrder(filled.map((cell) => seen[cell]));
        const parity = filled.reduce((steps, cell) => steps + stepsBetween(width, cell, seen[cell]), 0) & 1;
        const distance = distanceOf(database, slot, order, parity);
        root.set([slot, (order << at.ORDER_SHIFT) | (distance & 3)], database.indexAt / 4);
        estimate += distance;
      }
      return estimate;
    });
    function rootsFor(length: number, wantsAll: boolean): Int32Array {
      const [first, second] = estimates.map((estimate) => (length - estimate) >> 1);
      root[at.MOVES / 4] = (wantsAll ? plainLists : words)[board.indexOf(blank)];
      return root.with(at.SLACK / 4, first | (second << 16));
    }
    return { estimate: Math.max(...estimates), rootsFor };
  };
}
