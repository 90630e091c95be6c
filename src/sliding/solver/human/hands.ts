// What a person does with a sliding puzzle: walks the blank somewhere, and brings a tile somewhere, leaving alone the
// tiles that are done. A tile is known here by the cell in which it began, so that equal tiles stay apart.
import { blankCell, type Position, range, stepsBetween } from '../../rules/position.ts';
import { NO_CELL, neighboursOf } from '../puzzle.ts';

export class Hands {
  /** The tile in each cell, and the cell of each tile. */
  readonly tiles: number[];
  readonly cells: number[];
  readonly locked: Uint8Array;
  blank: number;
  #slides: number[] = [];
  readonly #width: number;
  readonly #neighbours: Int16Array;

  constructor(position: Position) {
    this.tiles = range(position.tiles.length);
    this.cells = range(position.tiles.length);
    this.locked = new Uint8Array(position.tiles.length);
    this.blank = blankCell(position);
    this.#width = position.width;
    this.#neighbours = neighboursOf(position);
  }

  /** The slides since the last call. */
  takeSlides(): number[] {
    return this.#slides.splice(0);
  }

  /** Moves the blank to a neighbouring cell. A move that undoes the last one cancels it. */
  step(cell: number): void {
    const { tiles, cells, blank } = this;
    [tiles[blank], tiles[cell]] = [tiles[cell], tiles[blank]];
    [cells[tiles[blank]], cells[tiles[cell]], this.blank] = [blank, cell, cell];
    if (this.#slides.at(-1) === blank - cell) this.#slides.pop();
    else this.#slides.push(cell - blank);
  }

  steps(from: number, to: number): number {
    return stepsBetween(this.#width, from, to);
  }

  #openNeighbours(cell: number): number[] {
    const open: number[] = [];
    for (let way = 4 * cell; way < 4 * cell + 4; way++) {
      const next = this.#neighbours[way];
      if (next !== NO_CELL && !this.locked[next]) open.push(next);
    }
    return open;
  }

  /** Takes the blank to the nearest of some cells, by the shortest way round a tile and those that are locked. */
  walk(targets: number[], around: number): void {
    const held = this.cells[around];
    // From afar it heads straight for the tile, which needs no search.
    while (this.steps(this.blank, held) > 3) {
      const left = this.steps(this.blank, held);
      const nearer = this.#openNeighbours(this.blank).find((cell) => this.steps(cell, held) < left);
      if (nearer === undefined) break;
      this.step(nearer);
    }
    const cameFrom = new Map([[this.blank, NO_CELL]]);
    for (const cell of cameFrom.keys()) {
      if (targets.includes(cell)) {
        const route: number[] = [];
        for (let at = cell; at !== this.blank; at = cameFrom.get(at) as number) route.unshift(at);
        for (const next of route) this.step(next);
        return;
      }
      for (const next of this.#openNeighbours(cell)) if (next !== held && !cameFrom.has(next)) cameFrom.set(next, cell);
    }
    throw new Error('The blank is shut in');
  }

  /** Walks the blank round to the front of a tile and slides the tile into it, again and again. */
  bring(tile: number, target: number): void {
    for (let at = this.cells[tile]; at !== target; at = this.cells[tile]) {
      const left = this.steps(at, target);
      const ahead = this.#openNeighbours(at).filter((cell) => this.steps(cell, target) < left);
      this.walk(ahead, tile);
      this.step(at);
    }
  }

  /** The fewest moves within a few cells, which hold these tiles and the blank, until they lie as wanted. */
  turn(tiles: number[], window: number[], isDone: (cells: number[], blank: number) => boolean): void {
    const states = [{ blank: this.blank, cells: tiles.map((tile) => this.cells[tile]), route: [] as number[] }];
    const seen = new Set<string>();
    for (const { blank, cells, route } of states) {
      if (isDone(cells, blank)) {
        for (const cell of route) this.step(cell);
        return;
      }
      for (const next of window.filter((cell) => this.steps(cell, blank) === 1)) {
        const state = {
          blank: next,
          cells: cells.map((cell) => (cell === next ? blank : cell)),
          route: [...route, next],
        };
        if (seen.size < seen.add(`${next} ${state.cells}`).size) states.push(state);
      }
    }
    throw new Error('The tiles have no way there');
  }
}
