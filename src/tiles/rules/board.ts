// A layout's cells in one flat list, row by row, for the checker and the scoring. The solver has a model of its own.
import { type Layout, type Point, wrapsAt } from './layout.ts';
import { type Partners, partnersIn } from './matching.ts';
import { tileFinder } from './names.ts';
import { STEP_X, STEP_Y } from './sides.ts';
import type { TileType } from './tile-set.ts';

/** In place of a cell's index: off the board, or a hole. */
export const OUTSIDE = -1;

export class Board {
  readonly layout: Layout;
  /** Each cell's tile, if it has one. */
  readonly tiles: (TileType | undefined)[] = [];
  /** Each cell's quarter turns; none if it has no tile, or its rotation is left open. */
  readonly turns: (number | undefined)[] = [];
  readonly unfilled: number = 0;
  /** Shared by the faults and features that name a cell. */
  readonly #points: (Point | undefined)[];
  readonly #partners: Partners;
  readonly #hasHoles: boolean = false;
  readonly #wrapsAcross: boolean;
  readonly #wrapsDown: boolean;

  constructor(layout: Layout) {
    this.layout = layout;
    this.#points = Array(layout.width * layout.height);
    const find = tileFinder(layout.set);
    const byName = new Map(layout.set.tiles.map((tile) => [tile.name, tile]));
    for (const row of layout.cells) {
      for (let x = 0; x < row.length; x++) {
        const cell = row[x];
        const isTile = cell !== '?' && cell !== null;
        if (cell === '?') this.unfilled++;
        if (cell === null) this.#hasHoles = true;
        this.tiles.push(isTile ? (byName.get(cell.tile) ?? find(cell.tile)) : undefined);
        this.turns.push(isTile && cell.rotation !== '?' ? cell.rotation / 90 : undefined);
      }
    }
    this.#partners = partnersIn(layout.set);
    this.#wrapsAcross = wrapsAt(layout.rules, 1);
    this.#wrapsDown = wrapsAt(layout.rules, 0);
  }

  point(index: number): Point {
    this.#points[index] ??= [index % this.layout.width, Math.floor(index / this.layout.width)];
    return this.#points[index];
  }

  /** One step off a side that wraps is on the opposite side. */
  indexAt(column: number, row: number): number {
    const { width, height, cells } = this.layout;
    const x = this.#wrapsAcross ? (column + width) % width : column;
    const y = this.#wrapsDown ? (row + height) % height : row;
    const isOff = x < 0 || y < 0 || x >= width || y >= height;
    return isOff || (this.#hasHoles && cells[y][x] === null) ? OUTSIDE : y * width + x;
  }

  beside(index: number, side: number): number {
    const { width } = this.layout;
    const x = index % width;
    return this.indexAt(x + STEP_X[side], (index - x) / width + STEP_Y[side]);
  }

  /** The label that a cell shows on one side, if that is settled. */
  edge(index: number, side: number): string | undefined {
    const turns = this.turns[index];
    return turns === undefined ? undefined : this.tiles[index]?.edges[(side - turns) & 3];
  }

  /** Whether two labels may lie against each other. */
  matches(label: string, other: string): boolean {
    if (this.#partners.size === 0) return label === other;
    return this.#partners.get(label)?.has(other) ?? label === other;
  }
}
