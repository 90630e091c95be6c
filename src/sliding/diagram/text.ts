import { positionArgument } from '../arguments.ts';
import { BLANK, highestTile, type Position, rowsOf } from '../rules/position.ts';

/** Draws a board as a grid of text, which `parseBoard` reads back. */
export function toText(position: Position): string {
  const board = positionArgument(position);
  const { width } = board;
  const digits = String(highestTile(board)).length;
  const label = (tile: number) => ` ${(tile === BLANK ? '' : String(tile)).padStart(digits)} `;
  const rule = (left: string, middle: string, right: string) =>
    left + new Array(width).fill('─'.repeat(digits + 2)).join(middle) + right;
  const rows = rowsOf(board).map((row) => `│${row.map(label).join('│')}│`);
  return [rule('┌', '┬', '┐'), rows.join(`\n${rule('├', '┼', '┤')}\n`), rule('└', '┴', '┘')].join('\n');
}
