// The board in words, for a screen reader.
import { counted, listed } from '../../core/phrases.ts';
import type { Position } from '../../sliding/index.ts';
import { ANY, BLANK, blankCell, rowsOf } from '../../sliding/rules/position.ts';
import { DIRECTION_NAMES, isOneSlide, slideDirection, tileByTile, tilesOfSlides } from '../../sliding/rules/slide.ts';

const MOST_CELLS_READ = 100;
const MOST_TILES_NAMED = 4;

export const nameTile = (tile: number): string => (tile === BLANK ? 'blank' : tile === ANY ? 'any' : String(tile));

export const nameCell = ({ width }: Position, cell: number): string =>
  `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;

export function describeBoard(position: Position): string {
  const { width, height, tiles } = position;
  const rows = rowsOf(position).map((row) => row.map(nameTile).join(' '));
  const content =
    tiles.length > MOST_CELLS_READ ? `blank at ${nameCell(position, blankCell(position))}` : rows.join('; ');
  return `${width} by ${height} board: ${content}`;
}

/** What one slide changed. Undefined if the positions are not a slide apart. */
export function describeSlide(before: Position, after: Position): string | undefined {
  const slide = blankCell(after) - blankCell(before);
  if (!isOneSlide(before, after)) return undefined;
  const moved = tilesOfSlides(before, tileByTile(before.width, [slide]));
  if (slide < 0) moved.reverse();
  const tiles = moved.length > MOST_TILES_NAMED ? counted(moved.length, 'tile') : listed(moved);
  const direction = DIRECTION_NAMES[slideDirection(after.width, slide)];
  return `${tiles} ${direction}. Blank at ${nameCell(after, blankCell(after))}.`;
}
