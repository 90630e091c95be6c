// A character is two square dots: the upper half block in one colour, on a background of another.
import { RESET, startStyle } from '../../../drawing/terminal.ts';
import type { Layout, Point } from '../../rules/layout.ts';
import { tileDots } from './dots.ts';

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
export function drawTerminalMap(layout: Layout, columns: number, marked: readonly Point[]): string {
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
