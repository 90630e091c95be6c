// Cities, roads, rivers and monasteries, scored as at the end of a game of Carcassonne.
import { Board, OUTSIDE } from './board.ts';
import type { Layout, Point } from './layout.ts';
import { LABEL, linkedSides, opposite } from './sides.ts';
import type { TileType } from './tile-set.ts';

/** What one tile has of a feature. */
export interface FeaturePart {
  readonly cell: Point;
  /** The sides that it reaches, as the tile lies: north 0, east 1, south 2, west 3. */
  readonly sides: readonly number[];
}

/** A city, road, river or monastery on the board. */
export interface Feature {
  readonly kind: 'city' | 'road' | 'river' | 'monastery';
  /** In tiles. A monastery counts its own and those around it. */
  readonly size: number;
  /** Whether it has no loose end; for a monastery, whether it has all eight neighbours. */
  readonly complete: boolean;
  readonly points: number;
  readonly cells: readonly Point[];
  readonly parts: readonly FeaturePart[];
}

type Kind = Exclude<Feature['kind'], 'monastery'>;

const KINDS = new Map<string | undefined, Kind>([
  [LABEL.city, 'city'],
  [LABEL.road, 'road'],
  [LABEL.river, 'river'],
]);

/** `tags` has those of each tile. An inn or a cathedral raises a complete feature and makes an open one worthless. */
function score(kind: Kind, tags: string[], size: number, complete: boolean): number {
  if (kind === 'river') return 0;
  const isStaked = tags.includes(kind === 'city' ? 'cathedral' : 'inn');
  if (!complete && isStaked) return 0;
  if (kind === 'road') return size * (isStaked ? 2 : 1);
  const units = size + tags.filter((tag) => tag === 'arms').length;
  return units * (complete ? (isStaked ? 3 : 2) : 1);
}

class Tracer {
  readonly #board: Board;
  readonly #groups = new Map<TileType, number[][]>();
  /** Four flags a cell: the sides that are already in a feature. */
  readonly #traced: Uint8Array;

  constructor(board: Board) {
    this.#board = board;
    this.#traced = new Uint8Array(board.tiles.length * 4);
  }

  /** The feature that reaches this side of a cell, unless there is none or it was traced before. */
  trace(first: number, firstSide: number): Feature | undefined {
    const board = this.#board;
    const label = board.edge(first, firstSide);
    const kind = KINDS.get(label);
    if (!kind || this.#traced[first * 4 + firstSide]) return undefined;
    const parts = [this.#claim(first, firstSide)];
    let complete = true;
    for (const { index, sides } of parts) {
      for (const side of sides) {
        const other = board.beside(index, side);
        if (other === OUTSIDE || board.edge(other, opposite(side)) !== label) complete = false;
        else if (!this.#traced[other * 4 + opposite(side)]) parts.push(this.#claim(other, opposite(side)));
      }
    }
    const indexes = [...new Set(parts.map(({ index }) => index))];
    const tags = [...new Set(parts.filter(({ isMain }) => isMain).map(({ index }) => index))].flatMap(
      (index) => board.tiles[index]?.tags ?? [],
    );
    return {
      kind,
      size: indexes.length,
      complete,
      points: score(kind, tags, indexes.length, complete),
      cells: indexes.map((index) => board.point(index)),
      parts: parts.map(({ index, sides }) => ({ cell: board.point(index), sides })),
    };
  }

  /** A tile's tags belong to its main city or road: the one that reaches the most sides, or the first of those. */
  #claim(index: number, side: number): { index: number; sides: number[]; isMain: boolean } {
    const tile = this.#board.tiles[index] as TileType;
    const turns = this.#board.turns[index] as number;
    const groups = this.#groups.get(tile) ?? linkedSides(tile).sort((first, second) => second.length - first.length);
    this.#groups.set(tile, groups);
    const unturned = (side - turns) & 3;
    const alike = groups.filter((group) => group.some((own) => tile.edges[own] === tile.edges[unturned]));
    const place = alike.findIndex((group) => group.includes(unturned));
    const sides = alike[place]
      .filter((own) => tile.edges[own] === tile.edges[unturned])
      .map((own) => (own + turns) & 3)
      .sort();
    for (const each of sides) this.#traced[index * 4 + each] = 1;
    return { index, sides, isMain: place === 0 };
  }
}

function monastery(board: Board, index: number): Feature {
  const [x, y] = board.point(index);
  const around = [0, -1, 1].flatMap((down) => [0, -1, 1].map((across): Point => [x + across, y + down]));
  const indexes = around.map((cell) => board.indexAt(...cell)).filter((index) => board.tiles[index]);
  const cells = [...new Set(indexes)].map((index) => board.point(index));
  const size = cells.length;
  return {
    kind: 'monastery',
    size,
    complete: indexes.length === 9,
    points: size,
    cells,
    parts: [{ cell: [x, y], sides: [] }],
  };
}

/** In the order of their first cells, row by row. */
export function* featuresOf(layout: Layout): Generator<Feature> {
  if (layout.set.sample) return;
  const board = new Board(layout);
  const tracer = new Tracer(board);
  for (let index = 0; index < board.tiles.length; index++) {
    for (let side = 0; side < 4; side++) {
      const feature = tracer.trace(index, side);
      if (feature) yield feature;
    }
    if (board.tiles[index]?.tags?.includes('monastery')) yield monastery(board, index);
  }
}

export const findFeatures = (layout: Layout): Feature[] => [...featuresOf(layout)];
