import { BLANK, type Position, rowsOf, validatePosition } from '../rules/position.ts';

/** Draws the grid, with each cell's padded label passed through `paint`. */
export function drawGrid(position: Position, paint: (label: string, cell: number) => string): string {
  const { width, tiles } = position;
  const digits = String(tiles.length - 1).length;
  const label = (tile: number) => ` ${(tile === BLANK ? '' : String(tile)).padStart(digits)} `;
  const rule = (left: string, middle: string, right: string) =>
    left + new Array(width).fill('─'.repeat(digits + 2)).join(middle) + right;
  const rows = rowsOf(position).map(
    (row, y) => `│${row.map((tile, x) => paint(label(tile), y * width + x)).join('│')}│`,
  );
  return [rule('┌', '┬', '┐'), rows.join(`\n${rule('├', '┼', '┤')}\n`), rule('└', '┴', '┘')].join('\n');
}

/** Draws a board as a grid of text, which `parseBoard` reads back. */
export function toText(position: Position): string {
  validatePosition(position);
  return drawGrid(position, (label) => label);
}
