// A view is one pattern's sight of a board. The search keeps two sets of views, each covering every tile once.
// A view is two words: its slot's address, and its standing, which is its order above the low bits of its distance.
import { range, stepsBetween } from '../../rules/position.ts';
import type { Puzzle } from '../puzzle.ts';
import { rankOrder, rowLength } from './orders.ts';
import { addressOf, findSlot, maskOf, SHIFT_BITS, SHIFT_MASK, type Slots } from './slots.ts';
import { mirrorOf } from './splits.ts';
import { type Pattern, type PatternTable, rowsOf, slotsOf, wordsOf } from './table.ts';

export const ORDER_SHIFT = 2;
/** A tile's role in a set of views is where its rows start, above this many bits that tell which view sees it. */
export const VIEW_BITS = 5;
export const VIEW_WORDS = 1 << VIEW_BITS;

/** +1 or −1. One move further, a distance's second bit becomes the XOR of its two low bits. */
const distanceChange = (distance: number, nextBit: number): number =>
  1 - 2 * ((nextBit ^ (distance >> 1) ^ distance) & 1);

export interface Sight {
  views: Int32Array;
  /** Each set's sum of distances. */
  estimates: number[];
}

interface Reader extends Pattern {
  slots: Slots;
  goal: number;
  /** Where each member's rows start. */
  rowsAt: number[];
}

const findAddress = (pattern: Pattern, slots: Slots, cells: number[], blankCell: number) =>
  addressOf(pattern.databaseAt, cells.length, findSlot(slots, maskOf(cells), blankCell));

/** Reads boards into views. */
export class Viewer {
  readonly words: Int32Array;
  readonly rows: Uint16Array;
  readonly orderStride: number;
  /** `roles[tile * 2 + set]`. */
  readonly roles: Int32Array;
  /** XORs a direction into the second set's own. A reflection swaps up with left, and right with down. */
  readonly twinTurn: number;
  readonly #sets: { readers: Reader[]; turned: number[] }[];

  constructor(table: PatternTable) {
    const { shape, splits } = table.layout;
    const cells = range(shape.width * shape.height);
    const mirror = mirrorOf(shape);
    this.words = wordsOf(table);
    this.rows = rowsOf(table);
    this.orderStride = table.layout.orderStride;
    this.twinTurn = mirror ? 1 : 0;
    const readerOf = (pattern: Pattern): Reader => {
      const { tiles, family } = pattern;
      const slots = slotsOf(table, family);
      const rowsAt = tiles.map((_, member) => family.rowsAt + member * rowLength(shape.width));
      return { ...pattern, slots, rowsAt, goal: findAddress(pattern, slots, tiles, shape.blank) };
    };
    this.#sets = [
      { readers: splits[0].map(readerOf), turned: cells },
      { readers: splits[mirror ? 0 : 1].map(readerOf), turned: mirror ?? cells },
    ];
    this.roles = new Int32Array(cells.length * 2);
    let view = 0;
    for (const [set, { readers, turned }] of this.#sets.entries()) {
      for (const { tiles, rowsAt } of readers) {
        for (const [member, tile] of tiles.entries()) {
          this.roles[turned[tile] * 2 + set] = (rowsAt[member] << VIEW_BITS) | view;
        }
        view += 2;
      }
    }
  }

  #bit(slot: number, order: number): number {
    return (this.words[slot + (order >> 5)] >> order) & 1;
  }

  /** A database holds no whole distance, so this walks downhill to the goal and counts. */
  #distance({ goal, rowsAt }: Reader, startSlot: number, startOrder: number, parity: number): number {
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

  look({ tiles: board, width, blank }: Puzzle): Sight {
    const views: number[] = [];
    const estimates = this.#sets.map(({ readers, turned }) => {
      const seen = turned.map((cell) => turned[board[cell]]);
      let estimate = 0;
      for (const reader of readers) {
        const cells = reader.tiles.map((tile) => seen.indexOf(tile)).sort((one, other) => one - other);
        const slot = findAddress(reader, reader.slots, cells, seen.indexOf(blank));
        const order = rankOrder(cells.map((cell) => seen[cell]));
        const parity = cells.reduce((steps, cell) => steps + stepsBetween(width, cell, seen[cell]), 0) & 1;
        const distance = this.#distance(reader, slot, order, parity);
        views.push(slot, (order << ORDER_SHIFT) | (distance & 3));
        estimate += distance;
      }
      return estimate;
    });
    return { views: Int32Array.from(views), estimates };
  }
}
