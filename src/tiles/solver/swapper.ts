// The moves of the swap search. A cell in conflict turns its tile, or swaps it with another cell's or with a spare one,
// each at its best rotation. A move that adds faults is taken now and then, by the Metropolis rule.
import type { Box } from './box.ts';
import { type Dice, ROLLS } from './dice.ts';
import { Gaps } from './gaps.ts';
import { Networks } from './networks.ts';
import { ANY, EMPTY } from './problem.ts';
import type { SwapBoard } from './swap-board.ts';

/** How many partners a cell tries in one visit. */
const PARTNERS = 16;
// Of these, how many are in conflict too. Away from an open border mismatches vanish only in pairs, and on a big map
// a partner drawn from all cells is almost never the other half.
const PARTNERS_IN_CONFLICT = 4;
const PARTNERS_IN_BOX = 4;
const NETCOST = 1;
const STRAY = 1;

export class Swapper {
  readonly board: SwapBoard;
  readonly networks?: Networks;
  readonly #box: Box;
  readonly #dice: Dice;
  readonly #gaps?: Gaps;
  /** A roll below entry n allows a move that adds more than n faults. */
  readonly #odds = new Int32Array(8);

  constructor(board: SwapBoard, box: Box, dice: Dice) {
    const { problem } = board;
    this.board = board;
    this.#box = box;
    this.#dice = dice;
    this.#gaps = problem.openEdges > 0 ? new Gaps(board) : undefined;
    this.networks = problem.layout.rules.connected === null ? undefined : new Networks(problem, board.pieces);
  }

  set temperature(temperature: number) {
    for (let added = 1; added < this.#odds.length; added++) {
      this.#odds[added - 1] = ROLLS * Math.exp(-added / temperature);
    }
  }

  /** The cells in conflict, and the networks beyond the first. */
  get unsettled(): number {
    return this.board.conflictCount + (this.networks ? Math.max(0, this.networks.count - 1) : 0);
  }

  /** Works on one cell that is in trouble, and returns the number of swaps that it tried. */
  visit(): number {
    const { board } = this;
    const dice = this.#dice;
    const strays = (this.networks?.strayCount ?? 0) * STRAY;
    const pick = dice.roll() % (board.conflictCount + strays || 1);
    if (pick < board.conflictCount) return this.#mend(board.conflicts[pick]);
    const cell = strays > 0 ? (this.networks as Networks).strayCell(dice) : 0;
    return board.problem.given[cell] === EMPTY ? this.#mend(cell) : 1;
  }

  #mend(cell: number): number {
    const { board } = this;
    const dice = this.#dice;
    const type = board.types[cell];
    const turned = board.bestPiece(type, cell, dice);
    if (turned !== board.pieces[cell] && this.#turn(cell, turned)) return 1;
    if (this.#gaps && (dice.roll() & 7) === 0) {
      this.#gaps.offerTo(cell, dice);
      return 1;
    }
    if (board.problem.givenType[cell] !== ANY) return 1;

    let allowed = 0;
    for (const roll = dice.roll(); roll < this.#odds[allowed]; ) allowed++;
    const spares = this.#box.hasSpares && this.#box.takesBack(type) ? PARTNERS_IN_BOX : 0;
    for (let tried = 1; tried <= spares; tried++) if (this.#trySpare(cell, allowed)) return tried;
    return spares + this.#tryPartners(cell, allowed);
  }

  #tryPartners(cell: number, allowed: number): number {
    const { board } = this;
    const { types, faults, conflicts, conflictCount } = board;
    const { free, givenType, stride } = board.problem;
    const dice = this.#dice;
    const type = types[cell];
    for (let tried = 1; tried <= PARTNERS; tried++) {
      const isRival = tried <= PARTNERS_IN_CONFLICT && tried < conflictCount;
      const partner = isRival ? conflicts[dice.roll() % conflictCount] : free[dice.roll() % free.length];
      const partnerType = types[partner];
      let slack = allowed + faults[cell] + faults[partner] - board.mismatchesAt(partnerType, cell);
      if (slack < 0 || partnerType === type) continue;
      slack -= board.mismatchesAt(type, partner);
      if (slack < 0) continue;
      // The sums hold only for cells that don't affect each other.
      const distance = Math.abs(cell - partner);
      if (distance === 1 || Math.abs(distance - stride) <= 1 || givenType[partner] !== ANY) continue;
      slack -= board.clashesAt(partnerType, cell) + board.clashesAt(type, partner);
      if (slack >= 0 && this.#swap(cell, partner, slack)) return tried;
    }
    return PARTNERS;
  }

  #turn(cell: number, piece: number): boolean {
    const { board } = this;
    const slack = board.faults[cell] - board.mismatchesAt(piece >> 2, cell) - board.clashesAt(piece >> 2, cell);
    if (!this.#keepsLinks(cell, piece, cell, piece, slack)) return false;
    board.replace(cell, piece);
    return true;
  }

  #trySpare(cell: number, allowed: number): boolean {
    const { board } = this;
    const box = this.#box;
    const type = box.draw(this.#dice);
    if (!box.has(type) || type === board.types[cell]) return false;
    let slack = allowed + board.faults[cell] - board.mismatchesAt(type, cell);
    if (slack >= 0) slack -= board.clashesAt(type, cell);
    if (slack < 0) return false;
    const piece = board.bestPiece(type, cell, this.#dice);
    if (!this.#keepsLinks(cell, piece, cell, piece, slack)) return false;
    box.used[board.types[cell]]--;
    box.used[type]++;
    board.replace(cell, piece);
    return true;
  }

  #swap(cell: number, partner: number, slack: number): boolean {
    const { board } = this;
    const piece = board.bestPiece(board.types[partner], cell, this.#dice);
    const partnerPiece = board.bestPiece(board.types[cell], partner, this.#dice);
    if (!this.#keepsLinks(cell, piece, partner, partnerPiece, slack)) return false;
    board.replace(cell, piece);
    board.replace(partner, partnerPiece);
    return true;
  }

  /** Whether a move splits off no more networks than `slack`, as each counts as a fault. If so they are changed. */
  #keepsLinks(cell: number, piece: number, partner: number, partnerPiece: number, slack: number): boolean {
    const { networks, board } = this;
    if (!networks) return true;
    const before = networks.count;
    networks.change(cell, piece);
    networks.change(partner, partnerPiece);
    if ((networks.count - before) * NETCOST <= slack) return true;
    networks.restore(cell, board.pieces[cell], before);
    networks.restore(partner, board.pieces[partner], before);
    return false;
  }
}
