// Row-by-row reduction, as people solve the puzzle: finish an outer row or column, lock it, and go on with the smaller
// board, down to 2×2. Moves keep a board solvable, and a solvable 2×2 is solved by rotating its tiles, so it never
// fails. It takes about 2.7·n³ moves on an n×n board.
import type { Search } from '../../../core/search.ts';
import { columnsOf, NO_CELL, neighboursOf, type Puzzle, rowsOfCells, Walk } from '../puzzle.ts';

/** An outer line of what is unsolved: its first cell, the step along it, and the step into the board. */
interface Line {
  first: number;
  along: number;
  inward: number;
  length: number;
}

class Reducer {
  readonly #walk: Walk;
  readonly #neighbours: Int16Array;
  readonly #columns: Uint8Array;
  readonly #rows: Uint8Array;
  readonly #locked: Uint8Array;
  // The blank's breadth-first search. A cell is reached when its mark is the current search's number.
  readonly #queue: Uint16Array;
  readonly #cameFrom: Uint16Array;
  readonly #marks: Int32Array;
  #searches = 0;

  constructor(puzzle: Puzzle, walk: Walk) {
    const cells = puzzle.tiles.length;
    this.#walk = walk;
    this.#neighbours = neighboursOf(puzzle);
    this.#columns = columnsOf(puzzle);
    this.#rows = rowsOfCells(puzzle);
    this.#locked = new Uint8Array(cells);
    this.#queue = new Uint16Array(cells);
    this.#cameFrom = new Uint16Array(cells);
    this.#marks = new Int32Array(cells);
  }

  #distance(from: number, to: number): number {
    return Math.abs(this.#columns[from] - this.#columns[to]) + Math.abs(this.#rows[from] - this.#rows[to]);
  }

  /** Takes the blank, by the shortest way round locked cells, to the nearest cell that is wanted. */
  #routeBlank(isWanted: (cell: number) => boolean): void {
    const queue = this.#queue;
    const mark = ++this.#searches;
    const start = this.#walk.blankCell;
    queue[0] = start;
    this.#marks[start] = mark;
    let head = 0;
    for (let tail = 1; !isWanted(queue[head]); head++) {
      for (let direction = 0; direction < 4; direction++) {
        const next = this.#neighbours[queue[head] * 4 + direction];
        if (next === NO_CELL || this.#locked[next] || this.#marks[next] === mark) continue;
        this.#marks[next] = mark;
        this.#cameFrom[next] = queue[head];
        queue[tail++] = next;
      }
      if (head + 1 === tail) throw new Error('The blank is shut in');
    }
    let steps = 0;
    for (let cell = queue[head]; cell !== start; cell = this.#cameFrom[cell]) queue[steps++] = cell;
    while (steps > 0) this.#walk.step(queue[--steps]);
  }

  /** Heads straight for a far cell, which needs no search, preferring moves that bring other tiles nearer home. */
  #approach(target: number): void {
    const walk = this.#walk;
    while (this.#distance(walk.blankCell, target) > 2) {
      const from = walk.blankCell;
      let best = NO_CELL;
      for (let direction = 0; direction < 4; direction++) {
        const next = this.#neighbours[from * 4 + direction];
        if (next === NO_CELL || this.#locked[next]) continue;
        if (this.#distance(next, target) > this.#distance(from, target)) continue;
        const home = walk.tiles[next];
        if (best === NO_CELL || this.#distance(from, home) < this.#distance(next, home)) best = next;
      }
      if (best === NO_CELL) return;
      walk.step(best);
    }
  }

  /** Moves a tile towards a cell until it is there, or in one of the cells that will `suffice`. */
  #bring(tile: number, target: number, suffice: number[] = []): void {
    const walk = this.#walk;
    let at = walk.cells[tile];
    const isAhead = (cell: number) =>
      this.#distance(cell, at) === 1 && this.#distance(cell, target) < this.#distance(at, target);
    while (at !== target && !suffice.includes(at)) {
      this.#locked[at] = 1;
      this.#approach(at);
      this.#routeBlank(isAhead);
      this.#locked[at] = 0;
      walk.step(at);
      at = walk.cells[tile];
    }
  }

  /** Takes some tiles home by the shortest way within a few cells, which hold them and the blank. */
  #arrange(tiles: number[], window: number[]): void {
    const walk = this.#walk;
    const states = [{ blank: walk.blankCell, cells: tiles.map((tile) => walk.cells[tile]), route: [] as number[] }];
    const seen = new Set<string>();
    for (const { blank, cells, route } of states) {
      if (cells.every((cell, index) => cell === tiles[index])) {
        for (const cell of route) walk.step(cell);
        return;
      }
      for (const next of window.filter((cell) => this.#distance(cell, blank) === 1)) {
        const moved = cells.map((cell) => (cell === next ? blank : cell));
        const key = `${next} ${moved}`;
        if (!seen.has(key)) states.push({ blank: next, cells: moved, route: [...route, next] });
        seen.add(key);
      }
    }
    throw new Error('The last tiles of a line have no way home');
  }

  /** A line's last two tiles can only go in together, turning within the 2×3 cells at its end. */
  #finishLine(inner: number, corner: number, inward: number): void {
    const { cells } = this.#walk;
    if (cells[inner] !== inner || cells[corner] !== corner) {
      const window = [0, 1, 2].flatMap((depth) => [inner + depth * inward, corner + depth * inward]);
      this.#bring(inner, corner);
      this.#locked[corner] = 1;
      this.#bring(corner, corner + inward, window);
      this.#locked[cells[corner]] = 1;
      this.#routeBlank((cell) => window.includes(cell));
      this.#locked[cells[corner]] = 0;
      this.#arrange([inner, corner], window);
    }
    this.#locked[inner] = 1;
    this.#locked[corner] = 1;
  }

  solveLine({ first, along, inward, length }: Line): void {
    for (let index = 0; index < length - 2; index++) {
      const cell = first + index * along;
      this.#bring(cell, cell);
      this.#locked[cell] = 1;
    }
    this.#finishLine(first + (length - 2) * along, first + (length - 1) * along, inward);
  }

  solveLastSquare(blank: number): void {
    const square = [...this.#locked.keys()].filter((cell) => !this.#locked[cell]);
    const tiles = square.filter((cell) => cell !== blank);
    this.#arrange(tiles, square);
  }
}

/** The lines to solve, in order, each across the longer side and away from the blank's home. */
function* linesOf({ width, height, blank }: Puzzle): Generator<Line> {
  let [left, right, top, bottom] = [0, width - 1, 0, height - 1];
  while (right - left > 1 || bottom - top > 1) {
    if (bottom - top >= right - left) {
      const [row, inward] = Math.floor(blank / width) < bottom ? [bottom--, -width] : [top++, width];
      yield { first: row * width + right, along: -1, inward, length: right - left + 1 };
    } else {
      const [column, inward] = blank % width < right ? [right--, -1] : [left++, 1];
      yield { first: bottom * width + column, along: -width, inward, length: bottom - top + 1 };
    }
  }
}

/** The tiles to move. Given a walk that has begun, it goes on from there. */
export function* reduce(puzzle: Puzzle, walk = new Walk(puzzle)): Search<never, Uint16Array> {
  const reducer = new Reducer(puzzle, walk);
  for (const line of linesOf(puzzle)) {
    const before = walk.length;
    reducer.solveLine(line);
    yield { steps: Math.abs(walk.length - before) };
  }
  reducer.solveLastSquare(puzzle.blank);
  return walk.moved;
}
