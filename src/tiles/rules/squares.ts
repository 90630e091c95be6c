// Looks up the squares of a board in its set's sample. A hole, or a cell that is still to fill, may be any word.
import type { Board } from './board.ts';
import { wrapsAt } from './layout.ts';
import { ANY_LEVEL, AT_BOTTOM, type Branch, levelOf, patternsOf, type Sample, squareStarts } from './sample.ts';
import type { TileType } from './tile-set.ts';

const ANY_WORD = -1;

function isIn(root: Branch, square: Int32Array, from: number, levels: number): boolean {
  let branch: Branch | undefined = root;
  for (let cell = from; cell < square.length && branch; cell++) {
    if (square[cell] === ANY_WORD) return branch.next.some((next) => next && isIn(next, square, cell + 1, levels));
    branch = branch.next[square[cell]];
  }
  return ((branch?.pattern?.levels ?? 0) & levels) !== 0;
}

/** A square of the board that breaks the rule. */
export interface StrangeSquare {
  /** Its cells that have tiles. */
  readonly indexes: number[];
  /** Whether the sample has it, but not at this level. */
  readonly isMisplaced: boolean;
  readonly isAtBottom: boolean;
}

export class SquareFinder {
  readonly #board: Board;
  readonly #side: number;
  readonly #trie: Branch;
  readonly #numbers: Map<TileType | undefined, number>;
  /** By cell of the board, its word. */
  readonly #words: Int32Array;
  readonly #square: Int32Array;
  /** By column and by row, from the first square's first to the last one's last: the board's, or −1 outside it. */
  readonly #columns: number[];
  readonly #rows: number[];
  readonly #firstTop: number;

  constructor(board: Board, sample: Sample) {
    const { width, height, set, rules } = board.layout;
    const { words, trie } = patternsOf(sample);
    const side = sample.pattern;
    const places = new Map(words.map((word, place) => [word, place]));
    const linesOf = ({ first, count }: ReturnType<typeof squareStarts>, length: number) =>
      Array.from({ length: count + side - 1 }, (_, line) => (first + line < 0 ? -1 : (first + line) % length));
    const down = squareStarts(height, side, wrapsAt(rules, 0));
    this.#board = board;
    this.#side = side;
    this.#trie = trie;
    this.#numbers = new Map(set.tiles.map((tile) => [tile, places.get(tile.name) ?? words.length]));
    this.#words = new Int32Array(board.tiles.map((tile) => this.#numbers.get(tile) ?? ANY_WORD));
    this.#square = new Int32Array(side * side);
    this.#columns = linesOf(squareStarts(width, side, wrapsAt(rules, 1)), width);
    this.#rows = linesOf(down, height);
    this.#firstTop = down.first;
  }

  *strangeSquares(): Generator<StrangeSquare> {
    const side = this.#side;
    for (let top = 0; top + side <= this.#rows.length; top++) {
      for (let left = 0; left + side <= this.#columns.length; left++) {
        if (this.#stands(left, top, this.#levelAt(top))) continue;
        const indexes = Array.from(this.#square, (_, cell) =>
          this.#indexAt(left + (cell % side), top + Math.floor(cell / side)),
        );
        yield {
          indexes: [...new Set(indexes.filter((index) => this.#board.tiles[index]))],
          isMisplaced: this.#stands(left, top, ANY_LEVEL),
          isAtBottom: this.#levelAt(top) === AT_BOTTOM,
        };
      }
    }
  }

  /** Whether all the squares over an empty cell would stand in the sample with a tile there. */
  allows(tile: TileType, column: number, row: number): boolean {
    const side = this.#side;
    const startsOver = (line: number, lines: number[]) =>
      lines.slice(0, 1 - side).flatMap((_, start) => (lines.slice(start, start + side).includes(line) ? start : []));
    const index = row * this.#board.layout.width + column;
    const lefts = startsOver(column, this.#columns);
    this.#words[index] = this.#numbers.get(tile) as number;
    const isAllowed = startsOver(row, this.#rows).every((top) =>
      lefts.every((left) => this.#stands(left, top, this.#levelAt(top))),
    );
    this.#words[index] = ANY_WORD;
    return isAllowed;
  }

  #levelAt(top: number): number {
    return levelOf(this.#firstTop + top, this.#side, this.#board.layout.height);
  }

  #indexAt(left: number, top: number): number {
    const [x, y] = [this.#columns[left], this.#rows[top]];
    return x < 0 || y < 0 ? -1 : y * this.#board.layout.width + x;
  }

  #stands(left: number, top: number, levels: number): boolean {
    const square = this.#square;
    let isBare = true;
    for (let y = 0, cell = 0; y < this.#side; y++) {
      for (let x = 0; x < this.#side; x++, cell++) {
        const index = this.#indexAt(left + x, top + y);
        square[cell] = index < 0 ? ANY_WORD : this.#words[index];
        isBare &&= square[cell] === ANY_WORD;
      }
    }
    return isBare || isIn(this.#trie, square, 0, levels);
  }
}
