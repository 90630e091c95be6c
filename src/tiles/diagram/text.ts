// A layout as text. In the coloured map a tile is a few square dots, and a character is two of them: the upper half
// block in one colour, on a background of another. Colours are numbers in a terminal's palette of 256.

import { LIMIT, optionsOf, unlessMapIndex } from '../../core/arguments.ts';
import { distinctColours, RESET, startStyle } from '../../drawing/terminal.ts';
import { FAULTS, FLAG } from '../arguments.ts';
import { formatGrid } from '../notation/grid.ts';
import { formatWordGrid } from '../notation/word-grid.ts';
import { boardArgument } from '../rules/create-layout.ts';
import type { Layout, Point } from '../rules/layout.ts';
import { edgeAt, LABEL, linkedSides, opposite, SIDES } from '../rules/sides.ts';
import type { TileSet, TileType } from '../rules/tile-set.ts';
import { isCountryside, type LabelStyle, lookOf, partsOf, styleLabels } from './labels.ts';

const COLOUR = { field: 107, city: 173, road: 230, river: 74, monastery: 124, arms: 26, village: 95 };

/** A dot's place in its tile, each from −1 to 1. */
type Dot = readonly [x: number, y: number];

/** How far out towards a side a dot is, and how far along that side, clockwise. */
const seenFrom = (side: number, [x, y]: Dot) => ({ out: [-y, x, y, -x][side], along: [x, y, -x, -y][side] });

const isMiddle = ([x, y]: Dot) => x === 0 && y === 0;

function isInCity(sides: readonly number[], dot: Dot): boolean {
  if (isMiddle(dot)) return sides.length > 1;
  const nearest = (isCity: boolean) =>
    Math.max(-1, ...SIDES.filter((side) => sides.includes(side) === isCity).map((side) => seenFrom(side, dot).out));
  return sides.length > 1 ? nearest(true) >= nearest(false) : nearest(true) > nearest(false);
}

/** A bend leaves out the middle dot if it has others, which rounds it and keeps two bends apart. */
function isOnWay(sides: readonly number[], dot: Dot, size: number): boolean {
  if (isMiddle(dot)) return size < 5 || sides.length !== 2 || sides[0] === opposite(sides[1]);
  return sides.some((side) => seenFrom(side, dot).along === 0 && seenFrom(side, dot).out > 0);
}

function landscapeColour(tile: TileType, rotation: number, dot: Dot, size: number): number {
  const groupsOf = (label: string) =>
    linkedSides(tile)
      .filter(([side]) => tile.edges[side] === label)
      .map((sides) => sides.map((side) => (side + rotation / 90) & 3));
  const isMarked = (tag: string) => isMiddle(dot) && size > 1 && tile.tags?.includes(tag);
  const reaches = (label: string) => groupsOf(label).some((sides) => isOnWay(sides, dot, size));
  if (isMarked('monastery')) return COLOUR.monastery;
  if (groupsOf(LABEL.city).some((sides) => isInCity(sides, dot))) return isMarked('arms') ? COLOUR.arms : COLOUR.city;
  const roadEnds = groupsOf(LABEL.road).filter((sides) => sides.length === 1);
  if (isMiddle(dot) && size > 1 && roadEnds.length > 2) return COLOUR.village;
  if (reaches(LABEL.river) && size === 1) return COLOUR.river;
  if (reaches(LABEL.road)) return COLOUR.road;
  return reaches(LABEL.river) ? COLOUR.river : COLOUR.field;
}

/** Makes a function that gives a tile's `size` by `size` dots, row by row. The size is odd. */
function tileDots(set: TileSet, size: number): (tile: TileType, rotation: number) => number[] {
  const look = lookOf(set);
  const styles = styleLabels(set, look);
  const palette = distinctColours([...styles.values()].map(({ colour }) => colour));
  const colourOf = (tile: TileType, rotation: number, dot: Dot) => {
    if (look === 'landscape' && isCountryside(tile)) return landscapeColour(tile, rotation, dot, size);
    const side = SIDES.reduce((best, next) => (seenFrom(next, dot).out > seenFrom(best, dot).out ? next : best));
    const label = edgeAt(tile, rotation, side);
    const parts = look === 'terrain' ? partsOf(label) : [label];
    const part = parts[Math.round(((seenFrom(side, dot).along + 1) / 2) * (parts.length - 1))];
    return palette.get((styles.get(part) as LabelStyle).colour) as number;
  };
  const reach = (size - 1) / 2;
  const dots = Array.from({ length: size * size }, (_, index): Dot => {
    const [x, y] = [(index % size) - reach, Math.floor(index / size) - reach];
    return [x / (reach || 1), y / (reach || 1)];
  });
  const known = new Map<string, number[]>();
  return (tile, rotation) => {
    const key = `${rotation} ${tile.name}`;
    const colours = known.get(key) ?? dots.map((dot) => colourOf(tile, rotation, dot));
    known.set(key, colours);
    return colours;
  };
}

/** Dots a side, from the most detailed. */
const TILE_SIZES = [5, 3, 1];
const MOST_DOT_ROWS = 100;
const RULER_WIDTH = 4;

const EMPTY_COLOURS = [238, 240];
const FAULT_COLOUR = 196;
const FAINT = startStyle({ faint: true });

/** Undefined where there is no cell. */
type Colour = number | undefined;

function styleOf(upper: Colour, lower: Colour): [style: string, character: string] {
  if (upper === undefined) return lower === undefined ? [RESET, ' '] : [startStyle({ ink: lower }), '▄'];
  return [startStyle({ ink: upper, ground: lower }), '▀'];
}

function dotColours(layout: Layout, size: number, marked: readonly Point[]): (x: number, y: number) => Colour {
  const dotsOf = tileDots(layout.set, size);
  const types = new Map(layout.set.tiles.map((tile) => [tile.name, tile]));
  const faulty = new Set(marked.map(([x, y]) => y * layout.width + x));
  return (dotX, dotY) => {
    const [x, y] = [Math.floor(dotX / size), Math.floor(dotY / size)];
    const isCorner = [dotX % size, dotY % size].every((place) => place === 0 || place === size - 1);
    if (isCorner && faulty.has(y * layout.width + x)) return FAULT_COLOUR;
    const cell = layout.cells[y]?.[x];
    if (!cell) return undefined;
    const tile = cell !== '?' && types.get(cell.tile);
    if (!tile) return EMPTY_COLOURS[(x + y) % 2];
    return dotsOf(tile, cell.rotation === '?' ? 0 : cell.rotation)[(dotY % size) * size + (dotX % size)];
  };
}

/** The most detailed map that fits, with the cells' numbers beside it. A very large one skips cells. */
function drawTerminalMap(layout: Layout, columns: number, marked: readonly Point[]): string {
  const { width, height } = layout;
  const fits = (size: number) => width * size + RULER_WIDTH <= columns && height * size <= MOST_DOT_ROWS;
  const size = TILE_SIZES.find(fits) ?? 1;
  const step = size > 1 ? 1 : Math.ceil(Math.max(width / Math.max(1, columns), height / MOST_DOT_ROWS));
  const colourAt = dotColours(layout, size, marked);
  const reach = (size - 1) / 2;

  const rowLabel = (dotY: number) => {
    const middle = [dotY, dotY + 1].find((row) => row % size === reach && row < height * size);
    return `${FAINT}${String(middle === undefined ? '' : (middle - reach) / size).padStart(RULER_WIDTH - 1)} `;
  };
  const numbers = Array.from({ length: width }, (_, x) =>
    String(x)
      .padStart(reach + 1)
      .padEnd(size),
  );
  const lines = size > 1 ? [`${FAINT}${' '.repeat(RULER_WIDTH)}${numbers.join('').trimEnd()}${RESET}`] : [];
  for (let y = 0; y < height * size; y += 2 * step) {
    let line = size > 1 ? rowLabel(y) : '';
    let current = '';
    for (let x = 0; x < width * size; x += step) {
      const [style, character] = styleOf(colourAt(x, y), colourAt(x, y + step));
      line += style === current ? character : style + character;
      current = style;
    }
    lines.push(line + RESET);
  }
  return lines.join('\n');
}

/** How to write a layout as text. */
export interface TextOptions {
  /** Draws a small map in a terminal's colours, instead of the grid of names. */
  colour?: boolean;
  /** How many characters wide the map may be. By default 80. */
  columns?: number;
  /** Cells to mark in red on the map, such as the faults that `check` finds. */
  faults?: readonly { readonly cells: readonly Point[] }[];
}

/** A layout as the grid of names that `parseLayout` reads back, or as a coloured map. */
export function toText(layout: Layout, options: TextOptions = {}): string {
  const board = boardArgument(layout);
  const {
    colour,
    columns = 80,
    faults = [],
  } = optionsOf(unlessMapIndex(options), { colour: FLAG, columns: LIMIT, faults: FAULTS });
  if (!colour) return board.set.sample ? formatWordGrid(board) : formatGrid(board);
  return drawTerminalMap(
    board,
    columns,
    faults.flatMap(({ cells }) => cells),
  );
}
