import type { TileSet } from './tile-set.ts';

/** Degrees, clockwise. */
export type Rotation = 0 | 90 | 180 | 270;

/** A cell's column and row, counted from 0 at the top left. */
export type Point = readonly [x: number, y: number];

/** A tile on the board, by its name in the set. */
export interface Placement {
  readonly tile: string;
  /** `?` leaves the rotation to the solver. */
  readonly rotation: Rotation | '?';
}

/** A tile, `?` for a cell to fill, or `null` where there is no cell. */
export type Cell = Placement | '?' | null;

/** The label that must face outward on each side that has a border of its own. */
export interface Borders {
  readonly north?: string;
  readonly east?: string;
  readonly south?: string;
  readonly west?: string;
}

/** Which opposite sides of the board meet: `x` west and east, `y` north and south. */
export type Wrap = 'x' | 'y' | 'xy';

/** Two cells that are linked through edges with one label. */
export interface Path {
  readonly label: string;
  readonly from: Point;
  readonly to: Point;
}

/** What a layout must keep to, besides matching edges. */
export interface Rules {
  /** How many boxes of the set there are. */
  readonly copies: number;
  /** Where the set's start tile goes, unrotated. */
  readonly start: Point | null;
  /** What may not touch, even diagonally: `same` (two of one type) and tags. */
  readonly apart: readonly string[];
  /** The label that must face outward and into holes. */
  readonly border: string | null;
  /** How many outward edges may break `border`. */
  readonly openEdges: number;
  /** The tiles with this label are all linked through such edges. */
  readonly connected: string | null;
  /** Tags or names of tiles that must all be used. */
  readonly require: readonly string[];
  /** These take the place of `border` on their sides. */
  readonly borders?: Borders;
  readonly wrap?: Wrap;
  readonly paths?: readonly Path[];
}

/** Whether a side of the board meets the opposite one. */
export const wrapsAt = ({ wrap }: Pick<Rules, 'wrap'>, side: number): boolean =>
  wrap?.includes(side & 1 ? 'x' : 'y') ?? false;

/** The oldest version of the stored formats that holds a layout. Readers of an older one must refuse it. */
export const versionFor = ({ rules, set }: Pick<Layout, 'rules' | 'set'>): number =>
  rules.borders || rules.wrap || rules.paths || set.pairs || set.sample ? 2 : 1;

/** A board with its tiles and rules. One with cells to fill is a problem for the solver. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** Rows from the top: `cells[y][x]`. */
  readonly cells: readonly (readonly Cell[])[];
  readonly set: TileSet;
  readonly rules: Rules;
}

/** Whether a cell holds a tile. */
export const isPlaced = (cell: Cell | undefined): cell is Placement =>
  typeof cell === 'object' && cell?.tile !== undefined;

/** Whether the solver has a tile or a rotation to choose there. */
export const isOpen = (cell: Cell): boolean => cell === '?' || cell?.rotation === '?';

export const hasOpenCell = ({ cells }: Layout): boolean => cells.some((row) => row.some(isOpen));

/** The layout with its start tile laid, unless another tile or a hole is in the way. */
export function withStartTile(layout: Layout): Layout {
  const { rules, set, cells } = layout;
  if (!rules.start || set.start === undefined) return layout;
  const [x, y] = rules.start;
  const cell = cells[y][x];
  if (cell !== '?' && !(cell?.tile === set.start && cell.rotation === '?')) return layout;
  return { ...layout, cells: cells.with(y, cells[y].with(x, { tile: set.start, rotation: 0 })) };
}
