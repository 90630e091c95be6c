import { InputError } from '../../core/errors.ts';
import { quote } from '../../core/phrases.ts';
import { cleanText } from '../../core/text.ts';

const COLUMNS = 'ABCDEFGH';

/** Draws a checkers board as text, with A1 dark at the top left. */
export class TextBoard {
  /**
   * Takes pieces such as `"WHITE B2"`, on dark or light cells, and returns the eight rows from 1 to 8.
   * `W` and `B` are pieces, `#` is an empty dark cell and `.` an empty light one.
   */
  draw(pieces: readonly string[]): string[] {
    if (!Array.isArray(pieces)) throw new InputError('Give the pieces as a list, such as ["WHITE B2", "BLACK A3"].');
    const rows = Array.from(COLUMNS, (_, row) =>
      Array.from(COLUMNS, (_, column): string => ((row + column) % 2 === 0 ? '#' : '.')),
    );
    for (const piece of pieces) {
      const tidy = cleanText(String(piece)).trim().toUpperCase();
      const [, colour, column, row] = /^(WHITE|BLACK)\s+([A-H])([1-8])$/.exec(tidy) ?? [];
      if (!colour) {
        const cure = 'Write WHITE or BLACK, then a cell from A1 to H8, such as "WHITE B2".';
        throw new InputError(`${quote(String(piece))} is not a piece. ${cure}`);
      }
      const cells = rows[Number(row) - 1];
      const index = COLUMNS.indexOf(column);
      if (/[WB]/.test(cells[index])) {
        throw new InputError(`${quote(piece)} is a second piece on ${column}${row}. A cell holds one piece.`);
      }
      cells[index] = colour[0];
    }
    return rows.map((cells) => cells.join(''));
  }
}
