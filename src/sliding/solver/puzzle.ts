// The canonical form in which every search sees a problem. Each tile is renamed after its home cell, so the goal is
// always 0, 1, 2… and goals differ only in the blank's home. The board is then reflected and transposed until it is no
// wider than high, with the blank's home towards the top left. Neither step changes which moves are possible, so a
// solution carries back, and a few tables serve all goals.
import { grown } from '../../core/arrays.ts';
import type { Size } from '../../core/size.ts';
import { blankCell, cellsByTile, type Position, range } from '../rules/position.ts';

export interface Shape extends Size {
  /** The blank's home cell, and so its name among the tiles. */
  readonly blank: number;
}

export interface Puzzle extends Shape {
  readonly tiles: Uint16Array;
}

export const goalOf = ({ width, height, blank }: Shape): Puzzle => ({
  width,
  height,
  blank,
  tiles: new Uint16Array(width * height).map((_, cell) => cell),
});

/** The blank's directions. Opposite ones add up to 3. */
const UP = 0;
const LEFT = 1;
const RIGHT = 2;
const DOWN = 3;
export const NO_CELL = -1;

export const isVertical = (direction: number): boolean => direction === UP || direction === DOWN;

/** `neighbours[cell * 4 + direction]`. */
export function neighboursOf({ width, height }: Size): Int16Array {
  const neighbours = new Int16Array(width * height * 4).fill(NO_CELL);
  for (let cell = 0; cell < width * height; cell++) {
    if (cell >= width) neighbours[cell * 4 + UP] = cell - width;
    if (cell % width > 0) neighbours[cell * 4 + LEFT] = cell - 1;
    if (cell % width < width - 1) neighbours[cell * 4 + RIGHT] = cell + 1;
    if (cell < width * (height - 1)) neighbours[cell * 4 + DOWN] = cell + width;
  }
  return neighbours;
}

export const columnsOf = ({ width, height }: Size): Uint8Array =>
  new Uint8Array(width * height).map((_, cell) => cell % width);

export const rowsOfCells = ({ width, height }: Size): Uint8Array =>
  new Uint8Array(width * height).map((_, cell) => cell / width);

/** A goal, and the way to and from the searches' form of it. */
export class Orientation {
  readonly shape: Shape;
  readonly #size: Size;
  /** Where each of the player's cells is turned to. */
  readonly #turned: number[];
  /** The searches' name for each of the player's tiles, and the reverse. */
  readonly #names: Uint16Array;
  readonly #labels: Uint16Array;

  constructor(goal: Position) {
    const { width, height } = goal;
    const home = blankCell(goal);
    const fold = (at: number, homeAt: number, side: number) => (homeAt * 2 >= side ? side - 1 - at : at);
    const column = (cell: number) => fold(cell % width, home % width, width);
    const row = (cell: number) => fold(Math.floor(cell / width), Math.floor(home / width), height);
    const transposes = width > height || (width === height && row(home) > column(home));
    const turn = (cell: number) => (transposes ? column(cell) * height + row(cell) : row(cell) * width + column(cell));
    this.#size = { width, height };
    this.#turned = range(width * height).map(turn);
    this.#names = cellsByTile(goal.tiles).map(turn);
    this.#labels = cellsByTile(this.#names);
    this.shape = { width: Math.min(width, height), height: Math.max(width, height), blank: turn(home) };
  }

  puzzleOf(position: Position): Puzzle {
    const tiles = new Uint16Array(position.tiles.length);
    position.tiles.forEach((tile, cell) => {
      tiles[this.#turned[cell]] = this.#names[tile];
    });
    return { ...this.shape, tiles };
  }

  positionOf(tiles: Uint16Array): Position {
    return { ...this.#size, tiles: this.#turned.map((cell) => this.#labels[tiles[cell]]) };
  }

  /** The player's labels for tiles that a search names. */
  labelsOf(names: ArrayLike<number>): number[] {
    const labels = new Array<number>(names.length);
    for (let index = 0; index < names.length; index++) labels[index] = this.#labels[names[index]];
    return labels;
  }
}

/** A puzzle being changed, with a record of the tiles moved. */
export class Walk {
  readonly tiles: Uint16Array;
  readonly cells: Uint16Array;
  blankCell: number;
  length = 0;
  readonly #blank: number;
  #moved = new Uint16Array(32);

  constructor({ tiles, blank }: Puzzle) {
    this.tiles = tiles.slice();
    this.cells = cellsByTile(tiles);
    this.blankCell = this.cells[blank];
    this.#blank = blank;
  }

  get moved(): Uint16Array {
    return this.#moved.slice(0, this.length);
  }

  /** Moves the blank to a neighbouring cell. A move that undoes the last one cancels it. */
  step(cell: number): void {
    const tile = this.tiles[cell];
    this.tiles[this.blankCell] = tile;
    this.cells[tile] = this.blankCell;
    this.tiles[cell] = this.#blank;
    this.cells[this.#blank] = cell;
    this.blankCell = cell;
    if (this.length > 0 && this.#moved[this.length - 1] === tile) {
      this.length--;
      return;
    }
    if (this.length === this.#moved.length) this.#moved = grown(this.#moved);
    this.#moved[this.length++] = tile;
  }

  play(tiles: Iterable<number>): this {
    for (const tile of tiles) this.step(this.cells[tile]);
    return this;
  }
}
