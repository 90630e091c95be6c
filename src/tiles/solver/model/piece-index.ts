// Which pieces show given labels. It is a tree with a level for each side, grown only where it is asked.
import type { Problem } from './problem.ts';

interface Branch {
  readonly pieces: readonly number[];
  /** By the next side's `label + 1`. */
  readonly twigs: Branch[];
}

export class PieceIndex {
  readonly #edges: Uint16Array;
  readonly #root: Branch;
  readonly #bare: Branch = { pieces: [], twigs: [] };

  constructor({ edges, typeCount, turns, most }: Problem) {
    const pieces: number[] = [];
    for (let type = 0; type < typeCount; type++) {
      for (let turn = 0; turn < turns[type] && most[type] > 0; turn++) pieces.push(type * 4 + turn);
    }
    this.#edges = edges;
    this.#root = { pieces, twigs: [] };
  }

  /** The pieces that give what a cell asks on every side but `freeSide`. `asked` is as in `SwapBoard`. */
  find(asked: Int32Array, cell: number, freeSide: number): readonly number[] {
    let branch = this.#root;
    for (let side = 0; side < 4 && branch !== this.#bare; side++) {
      const place = side === freeSide ? 0 : asked[cell * 4 + side] >> 2;
      branch = branch.twigs[place] ?? this.#grow(branch, side, place);
    }
    return branch.pieces;
  }

  #grow(branch: Branch, side: number, place: number): Branch {
    const edges = this.#edges;
    const pieces = place === 0 ? branch.pieces : branch.pieces.filter((piece) => edges[piece * 4 + side] === place - 1);
    branch.twigs[place] = pieces.length > 0 ? { pieces, twigs: [] } : this.#bare;
    return branch.twigs[place];
  }
}
