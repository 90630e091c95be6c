// Retrograde analysis. A capture leads to fewer pieces, so positions with one are read off the
// smaller tables. The rest are settled backward from the ends, nearest first: a position is won as
// soon as one move reaches a lost one, and lost once every move reaches a won one. What is never
// settled is drawn.
//
// Each army is ranked as its owner sees it, so a move changes the rank of the mover's army alone.
import type { Search } from '../../../core/search.ts';
import type { TableSpec } from '../../../core/tables.ts';
import { Board } from '../bitboard/board.ts';
import { CROWNING_ROW, northEast, northWest, southEast, southWest, turned } from '../bitboard/squares.ts';
import { INFINITE, pliesOf, seenFrom } from '../scores.ts';
import { armyOf, CODES, indexOfArmies, probe, TABLE_BYTES, TABLE_PIECES } from './table.ts';

const POSITIONS_PER_CHECKPOINT = 32_768;
/** Above every number that `armyOf` gives. */
const ARMY_NUMBERS = 2 ** 18;

/** Every army, by the number that `armyOf` gives it. */
class Armies {
  readonly bySize: number[][] = Array.from({ length: TABLE_PIECES }, () => []);
  readonly pieces = new Int32Array(ARMY_NUMBERS);
  readonly kings = new Int32Array(ARMY_NUMBERS);
  /** Where each army's entries in `earlier` start and end. */
  readonly first = new Int32Array(ARMY_NUMBERS);
  readonly last = new Int32Array(ARMY_NUMBERS);
  /** The armies that are one step before each army. */
  readonly earlier: number[] = [];

  constructor() {
    this.#grow(0, 0, 0, 0);
  }

  #grow(pieces: number, kings: number, size: number, firstCode: number): void {
    if (size > 0) this.#add(pieces, kings, size);
    if (size === TABLE_PIECES - 1) return;
    for (let code = firstCode; code < CODES; code++) {
      const square = 1 << (code >> 1);
      this.#grow(pieces | square, code & 1 ? kings | square : kings, size + 1, (code | 1) + 1);
    }
  }

  #add(pieces: number, kings: number, size: number): void {
    const army = armyOf(pieces, kings);
    this.bySize[size].push(army);
    this.pieces[army] = pieces;
    this.kings[army] = kings;
    this.first[army] = this.earlier.length;
    for (let rest = pieces; rest !== 0; rest &= rest - 1) {
      const to = rest & -rest;
      const isKing = (kings & to) !== 0;
      const behind = (southWest(to) | southEast(to)) & ~pieces;
      const ahead = (northEast(to) | northWest(to)) & ~pieces;
      if (isKing) this.#addOrigins(pieces ^ to, kings ^ to, behind | ahead, true);
      if (isKing === ((to & CROWNING_ROW) !== 0)) this.#addOrigins(pieces ^ to, kings & ~to, behind, false);
    }
    this.last[army] = this.earlier.length;
  }

  #addOrigins(others: number, kings: number, origins: number, wasKing: boolean): void {
    for (let rest = origins; rest !== 0; rest &= rest - 1) {
      const from = rest & -rest;
      this.earlier.push(armyOf(others | from, wasKing ? kings | from : kings));
    }
  }
}

class Retrograde {
  readonly #table: Uint8Array;
  readonly #armies = new Armies();
  /** For each open position, the moves not yet known to lose. 0 where there is nothing to settle. */
  readonly #movesLeft: Uint8Array;
  /** Settled positions whose predecessors are still to be updated, by plies: mover's army, other army, … */
  readonly #settled: number[][] = [];
  readonly #board = new Board();
  readonly #child = new Board();
  #work = 0;

  constructor(table: Uint8Array) {
    this.#table = table;
    this.#movesLeft = new Uint8Array(table.length);
  }

  *run(): Search<number> {
    for (let total = 2; total <= TABLE_PIECES; total++) {
      for (let size = 1; size < total; size++) {
        for (const own of this.#armies.bySize[size]) {
          const foes = this.#armies.bySize[total - size];
          this.#open(own, foes);
          this.#work += foes.length;
          if (this.#work % POSITIONS_PER_CHECKPOINT < foes.length) yield this.#checkpoint();
        }
      }
      for (let plies = 0; plies < this.#settled.length; plies++) {
        const pairs = this.#settled[plies] ?? [];
        for (let start = 0; start < pairs.length; start += POSITIONS_PER_CHECKPOINT) {
          this.#spread(pairs, start, plies);
          yield this.#checkpoint();
        }
        pairs.length = 0;
      }
    }
  }

  /** Each position is opened once, and most are spread from once. */
  #checkpoint() {
    return { steps: POSITIONS_PER_CHECKPOINT, progress: Math.min(1, this.#work / (1.7 * this.#table.length)) };
  }

  #settle(own: number, foe: number, index: number, plies: number): void {
    this.#table[index] = plies + 1;
    this.#movesLeft[index] = 0;
    this.#settled[plies] ??= [];
    this.#settled[plies].push(own, foe);
  }

  #open(own: number, foes: number[]): void {
    const { pieces, kings } = this.#armies;
    const board = this.#board;
    for (const foe of foes) {
      board.set(pieces[own], turned(pieces[foe]), kings[own] | turned(kings[foe]));
      if (board.own & board.foe) continue;
      const index = indexOfArmies(own, foe);
      if (board.jumpers() === 0) {
        this.#movesLeft[index] = board.countSteps();
        if (this.#movesLeft[index] === 0) this.#settle(own, foe, index, 0);
      } else {
        const score = this.#bestCapture();
        if (score !== 0) this.#settle(own, foe, index, pliesOf(score));
      }
    }
  }

  #bestCapture(): number {
    let best = -INFINITE;
    for (let index = this.#board.generate() - 1; index >= 0; index--) {
      best = Math.max(best, seenFrom(1, 0 - probe(this.#table, this.#child.follow(this.#board, index))));
    }
    return best;
  }

  #spread(pairs: number[], start: number, plies: number): void {
    const { first, last, earlier } = this.#armies;
    const movesLeft = this.#movesLeft;
    const isLost = (plies & 1) === 0;
    const end = Math.min(pairs.length, start + POSITIONS_PER_CHECKPOINT);
    for (let at = start; at < end; at += 2) {
      const waiting = pairs[at];
      const moved = pairs[at + 1];
      for (let entry = first[moved]; entry < last[moved]; entry++) {
        const index = indexOfArmies(earlier[entry], waiting);
        if (movesLeft[index] === 0) continue;
        if (isLost || --movesLeft[index] === 0) this.#settle(earlier[entry], waiting, index, plies + 1);
      }
    }
    this.#work += (end - start) / 2;
  }
}

export function* buildEndgames(table: Uint8Array): Search<number> {
  yield* new Retrograde(table).run();
}

export const ENDGAME_TABLE: TableSpec = {
  key: 'checkers-endgames-4',
  title: 'checkers endgames of up to four pieces',
  version: 1,
  byteLength: TABLE_BYTES,
  build: buildEndgames,
};
