// Which of the pieces that fit a cell the exact search tries first: a random one, by weight.
import type { Dice } from './dice.ts';
import type { Domains } from './domains.ts';
import type { PartialBoard } from './partial-board.ts';
import { openEdgesAt } from './problem.ts';
import type { Terrain } from './terrain.ts';

/** By how many of its edges break the border. Open edges are saved for where they are needed. */
const BY_OPEN_EDGES = [1, 1e-3, 1e-6, 1e-9, 1e-12];
/** By how many of its corners differ from the terrain's plan. Steep enough to outweigh a rare tile's weight. */
const BY_STRAY_CORNERS = [1, 1e-7, 1e-14, 1e-21, 1e-28];

export class Preference {
  readonly #board: PartialBoard;
  readonly #dice: Dice;
  readonly #terrain?: Terrain;

  constructor(board: PartialBoard, dice: Dice, terrain?: Terrain) {
    this.#board = board;
    this.#dice = dice;
    this.#terrain = terrain;
  }

  choose(cell: number, { pieces, starts, sizes }: Domains): number {
    let chosen = pieces[starts[cell]];
    let total = 0;
    for (let at = starts[cell], end = at + sizes[cell]; at < end; at++) {
      const weight = this.#weigh(pieces[at], cell);
      total += weight;
      if (this.#dice.fraction() * total < weight) chosen = pieces[at];
    }
    return chosen;
  }

  #weigh(piece: number, cell: number): number {
    const { problem, used, usedInAll } = this.#board;
    const type = piece >> 2;
    const share = problem.shares[type];
    const weight = (share / problem.turns[type]) * BY_OPEN_EDGES[openEdgesAt(problem, piece, cell)];
    if (this.#terrain) return weight * BY_STRAY_CORNERS[this.#terrain.strayCorners(piece, cell)];
    // Some tiles fit less often than others, so those that are behind their share are pushed.
    const lag = (share * usedInAll + 1) / (used[type] + 1);
    const squared = lag * lag;
    return weight * (squared * squared) ** 2;
  }
}
