// A layout as numbers. A type is a tile's place in its set; a piece is a type at one rotation, `type * 4 + turns`; a
// label is an edge's place in `labels`. The board has a frame of outside cells, so that a cell's neighbours lie at
// fixed offsets and the edge of the board is no different from the edge of a hole. Where the board wraps, a cell of
// the frame stands for the one at the far side: `beside` follows that. Labels, and the pieces of a domain, are kept in
// 16 bits, which leaves room for 16,383 types.
import { requiredOf, stockOf } from '../../rules/fits.ts';
import {
  type Cell,
  type Layout,
  type Placement,
  type Point,
  type Rotation,
  type Rules,
  wrapsAt,
} from '../../rules/layout.ts';
import { borderLabels, linkLabels } from '../../rules/matching.ts';
import { distinctTurns } from '../../rules/sides.ts';
import type { TileSet } from '../../rules/tile-set.ts';
import { PairTable } from './pairs.ts';

export interface Pieces {
  readonly typeCount: number;
  readonly labels: readonly string[];
  readonly pairs: PairTable;
  /** The table's `demands`: by label, the one that may lie against it, or else its group of several. */
  readonly mates: Uint16Array;
  /** By `piece * 4 + side`, the label that the piece shows. */
  readonly edges: Uint16Array;
  /** By type, how many of its pieces are worth trying: the first 1, 2 or 4. */
  readonly turns: Uint8Array;
  /** By piece, a bit for each side that has the label to be connected. */
  readonly links: Uint8Array;
  /** By `type * clashRow + other`, 1 if the two may not touch. The type `typeCount` stands for no tile. */
  readonly clashes: Uint8Array;
  /** 0 if nothing is kept apart, so that all types share one row. */
  readonly clashRow: number;
}

/** The types in each of the groups that are kept apart by a tag. */
export function taggedGroups({ tiles }: TileSet, { apart }: Rules): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const tag of apart) if (tag !== 'same') groups.set(tag, []);
  for (let type = 0; type < tiles.length; type++) {
    for (const tag of tiles[type].tags ?? []) {
      const group = groups.get(tag);
      if (group && group.at(-1) !== type) group.push(type);
    }
  }
  return groups;
}

/** How many of a type's sides have the connected label. */
export function countLinks({ links }: Pieces, type: number): number {
  const sides = links[type * 4];
  return (sides & 1) + ((sides >> 1) & 1) + ((sides >> 2) & 1) + (sides >> 3);
}

function findClashes(set: TileSet, rules: Rules): Uint8Array {
  const rowLength = set.tiles.length + 1;
  const clashes = new Uint8Array(rules.apart.length > 0 ? rowLength * rowLength : rowLength);
  if (rules.apart.includes('same')) {
    for (let type = 0; type < set.tiles.length; type++) clashes[type * rowLength + type] = 1;
  }
  for (const group of taggedGroups(set, rules).values()) {
    for (let first = 0; first < group.length; first++) {
      for (let second = 0; second < group.length; second++) clashes[group[first] * rowLength + group[second]] = 1;
    }
  }
  return clashes;
}

/** By piece, a bit for each side whose label is one of these. */
export function sidesWith({ labels, edges }: Pick<Pieces, 'labels' | 'edges'>, names: Set<string>): Uint8Array {
  const sides = new Uint8Array(edges.length / 4);
  for (let at = 0; at < edges.length && names.size > 0; at++) {
    if (names.has(labels[edges[at]])) sides[at >> 2] |= 1 << (at & 3);
  }
  return sides;
}

function numberPieces(layout: Layout): Pieces {
  const { set, rules } = layout;
  const typeCount = set.tiles.length;
  const numbers = new Map<string, number>();
  const numberOf = (label: string) => numbers.get(label) ?? numbers.set(label, numbers.size).size - 1;
  const edges = new Uint16Array(typeCount * 16);
  const turns = new Uint8Array(typeCount);
  for (let type = 0; type < typeCount; type++) {
    turns[type] = distinctTurns(set.tiles[type]);
    for (let ownSide = 0; ownSide < 4; ownSide++) {
      const label = numberOf(set.tiles[type].edges[ownSide]);
      for (let piece = type * 4; piece < type * 4 + 4; piece++) edges[piece * 4 + ((ownSide + piece) & 3)] = label;
    }
  }
  for (const label of borderLabels(layout)) if (label !== null) numberOf(label);
  const pairs = new PairTable(set, numbers);
  const { labels, demands: mates } = pairs;
  const links = sidesWith({ labels, edges }, rules.connected === null ? new Set() : linkLabels(set, rules.connected));
  const clashRow = rules.apart.length > 0 ? typeCount + 1 : 0;
  return { typeCount, labels, pairs, mates, edges, turns, links, clashes: findClashes(set, rules), clashRow };
}

export function sum(counts: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < counts.length; index++) total += counts[index];
  return total;
}

// What a cell holds in place of a piece.
export const EMPTY = -1;
export const OUTSIDE = -2;

/** In place of a type or a label. */
export const ANY = -1;

export interface Problem extends Pieces {
  readonly layout: Layout;
  /** The length of a row, with its frame. */
  readonly stride: number;
  /** The offsets of a cell's neighbours: north, east, south and west, then the corners. */
  readonly around: Int32Array;
  /** By cell, itself; but for a cell of the frame where the board wraps, the one that it stands for. */
  readonly home: Int32Array;
  /** By cell, the piece that is pinned there, `EMPTY` or `OUTSIDE`. */
  readonly given: Int32Array;
  /** By empty cell, the type that is pinned there with its rotation left open, or `ANY`. */
  readonly givenType: Int32Array;
  /** The empty cells, row by row. */
  readonly empty: Int32Array;
  /** Those of them that take a tile from the box. */
  readonly free: Int32Array;
  /** By type, how many of the free cells must and may take it. */
  readonly least: Int32Array;
  readonly most: Int32Array;
  /** The types that stay in the box, whatever the layout says. */
  readonly barred: readonly number[];
  /** By type, the part of the free cells that it should get. */
  readonly shares: Float64Array;
  /** By side, the label that must face outward, or `ANY`. */
  readonly borders: Int32Array;
  readonly hasBorder: boolean;
  /** How many more outward edges may break the border, after those of the pinned tiles. */
  readonly openEdges: number;
}

export const pointOf = ({ stride }: Problem, cell: number): Point => [
  (cell % stride) - 1,
  Math.floor(cell / stride) - 1,
];

export const cellAt = ({ stride }: Problem, [x, y]: Point): number => (y + 1) * stride + x + 1;

/** A cell's neighbour in one of the eight directions. On a board that wraps after one cell, that may be itself. */
export const beside = ({ home, around }: Problem, cell: number, direction: number): number =>
  home[cell + around[direction]];

/** The label that one side of a cell must turn outward, or `ANY`. */
export const borderAt = (problem: Problem, cell: number, side: number): number =>
  problem.given[beside(problem, cell, side)] === OUTSIDE ? problem.borders[side] : ANY;

/** How many of a piece's edges would break the border at a cell. */
export function openEdgesAt(problem: Problem, piece: number, cell: number): number {
  let open = 0;
  for (let side = 0; side < 4 && problem.hasBorder; side++) {
    const border = borderAt(problem, cell, side);
    if (border !== ANY && problem.edges[piece * 4 + side] !== border) open++;
  }
  return open;
}

function findHomes({ width, height, rules }: Layout): Int32Array {
  const stride = width + 2;
  const home = new Int32Array(stride * (height + 2));
  for (let cell = 0; cell < home.length; cell++) home[cell] = cell;
  for (let cell = 0; cell < home.length && wrapsAt(rules, 1); cell += stride) {
    home[cell] = cell + width;
    home[cell + width + 1] = cell + 1;
  }
  if (wrapsAt(rules, 0)) {
    home.copyWithin(0, height * stride, (height + 1) * stride);
    home.copyWithin((height + 1) * stride, stride, 2 * stride);
  }
  return home;
}

function readCells({ width, height, cells, set }: Layout) {
  const stride = width + 2;
  const given = new Int32Array(stride * (height + 2)).fill(OUTSIDE);
  const givenType = new Int32Array(given.length).fill(ANY);
  const laid = new Int32Array(set.tiles.length);
  const types = new Map(set.tiles.map((tile, type) => [tile.name, type]));
  const empty: number[] = [];
  const free: number[] = [];
  const pinned: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0, cell = (y + 1) * stride + 1; x < width; x++, cell++) {
      const content = cells[y][x];
      if (content === null) continue;
      if (content === '?') {
        given[cell] = EMPTY;
        empty.push(cell);
        free.push(cell);
        continue;
      }
      const type = types.get(content.tile) as number;
      laid[type]++;
      givenType[cell] = type;
      given[cell] = content.rotation === '?' ? EMPTY : type * 4 + content.rotation / 90;
      (content.rotation === '?' ? empty : pinned).push(cell);
    }
  }
  return { stride, given, givenType, laid, pinned, empty: new Int32Array(empty), free: new Int32Array(free) };
}

/** Required tiles get what they need. The rest goes by count, or by weight if some tiles are unlimited. */
function shareOut({ set: { tiles } }: Layout, least: Int32Array, most: Int32Array, cellCount: number): Float64Array {
  let required = 0;
  let unlimitedWeight = 0;
  let unlimitedTypes = 0;
  for (let type = 0; type < tiles.length; type++) {
    required += least[type];
    if (tiles[type].count !== undefined) continue;
    unlimitedWeight += tiles[type].weight ?? 1;
    unlimitedTypes++;
  }
  const shares = new Float64Array(tiles.length);
  let total = 0;
  for (let type = 0; type < tiles.length; type++) {
    const spare = most[type] - least[type];
    if (tiles[type].count === undefined) shares[type] = spare > 0 ? (tiles[type].weight ?? 1) : 0;
    else if (unlimitedWeight === 0) shares[type] = spare;
    // Beside unlimited tiles, a counted one is as common as they are, unless its stock would then run out early.
    else shares[type] = unlimitedWeight * Math.min(1 / unlimitedTypes, spare / cellCount);
    total += shares[type];
  }
  const scale = total > 0 ? Math.max(0, cellCount - required) / total : 0;
  return shares.map((share, type) => (least[type] + share * scale) / cellCount);
}

/** The layout must have no faults, and its start tile must be on the board. */
export function toProblem(layout: Layout, barred: readonly number[] = []): Problem {
  const { set, rules } = layout;
  const pieces = numberPieces(layout);
  const { laid, pinned, ...board } = readCells(layout);
  const { stride, given, free } = board;
  const least = new Int32Array(pieces.typeCount);
  const most = new Int32Array(pieces.typeCount);
  for (let type = 0; type < pieces.typeCount; type++) {
    const tile = set.tiles[type];
    const isUnwanted = tile.count === undefined && tile.weight === 0;
    least[type] = Math.max(0, requiredOf(tile, rules) - laid[type]);
    most[type] = isUnwanted ? least[type] : Math.min(stockOf(tile, rules) - laid[type], free.length);
  }
  for (const type of barred) most[type] = 0;
  const borders = Int32Array.from(borderLabels(layout), (label) =>
    label === null ? ANY : pieces.labels.indexOf(label),
  );
  // A literal that starts with a spread gets a new shape each time in V8, which slows every loop that reads it.
  const problem = {
    layout,
    ...pieces,
    ...board,
    around: Int32Array.of(-stride, 1, stride, -1, 1 - stride, 1 + stride, stride - 1, -stride - 1),
    home: findHomes(layout),
    least,
    most,
    barred,
    shares: shareOut(layout, least, most, Math.max(1, free.length)),
    borders,
    hasBorder: borders.some((label) => label !== ANY),
    openEdges: rules.openEdges,
  };
  for (const cell of pinned) problem.openEdges -= openEdgesAt(problem, given[cell], cell);
  return problem;
}

/** The layout that has, in each cell that was empty, the piece that `board` has there. */
export function toLayout({ layout, stride, given }: Problem, board: Int32Array): Layout {
  const placements: Placement[] = [];
  const cells = layout.cells.map((row, y) => {
    const filled: Cell[] = row.slice();
    for (let x = 0, cell = (y + 1) * stride + 1; x < row.length; x++, cell++) {
      const piece = board[cell];
      if (given[cell] !== EMPTY || piece === EMPTY) continue;
      placements[piece] ??= { tile: layout.set.tiles[piece >> 2].name, rotation: ((piece & 3) * 90) as Rotation };
      filled[x] = placements[piece];
    }
    return filled;
  });
  return { ...layout, cells };
}
