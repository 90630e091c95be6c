// Cuts pasted text into rows of words, whatever separates them. It knows nothing of tiles.
import { InputError } from '../../core/errors.ts';
import { MAX_SIDE } from '../rules/position.ts';

/** A line that holds something, without its comment. */
export interface Line {
  text: string;
  number: number;
}

/** One cell as it was written. An empty cell of a table has empty text. */
export interface Word {
  text: string;
  line: number;
  column: number;
}

const ROW = /(?:[^/\])}]|[\])}](?![\s,;]*[[({]))+/g;
const CELL_BORDER = /[,;\t|│┃║]/;
/** A spreadsheet's error, such as #REF!, is a bad cell and not a comment. */
const COMMENT = /#(?!N\/A|(?:DIV\/0|REF|VALUE|NUM)!|NAME\?)/;
const WORD = /[^\s"'[\](){}]+/g;
const NO_CELLS = /^(?:[\s,;"'|│[\](){}]*|[\s|:+=─-╿-]*(?:---|[+=─━═])[\s|:+=─-╿-]*|sep=.|```\w*)$/i;
const LONGEST_LINE = 16 * MAX_SIDE ** 2;

export const tooLarge = (line?: number): InputError =>
  new InputError('The board is over the limit of 100x100. Give a smaller one.', { line });

/** Leaves out comments, empty rows and a table's rules. */
export function* linesOf(text: string): Generator<Line> {
  let number = 0;
  for (const [whole] of text.matchAll(/^[^\n]*/gm)) {
    const content = whole.split(COMMENT, 1)[0].replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
    number++;
    if (/\d/.test(content) || content.length > 1000 || !NO_CELLS.test(content)) yield { text: content, number };
  }
}

function wordsOf(row: string, line: number, start: number): Word[] {
  const words: Word[] = [];
  let column = start + 1;
  for (const cell of row.split(CELL_BORDER)) {
    const before = words.length;
    for (const word of cell.matchAll(WORD)) words.push({ text: word[0], line, column: column + word.index });
    if (words.length === before) words.push({ text: '', line, column });
    column += cell.length + 1;
  }
  return words;
}

/** Rows end at a line's end, at `/`, and between the inner lists of a nested one. */
export function rowsOfWords({ text, number }: Line): Word[][] {
  if (text.length > LONGEST_LINE) throw tooLarge(number);
  return [...text.matchAll(ROW)]
    .map((row) => {
      // The comma between two inner lists is no cell's border.
      const lead = /^[\s,;]*[[({]/.exec(row[0])?.[0].length ?? 0;
      const cells = row[0].slice(lead).split(/[\])}]/, 1)[0];
      return wordsOf(cells, number, row.index + lead);
    })
    .filter((words) => words.some((word) => word.text !== ''));
}

/** Drops the columns that are empty in every row, such as a table's margins. */
export function withoutEmptyColumns(rows: Word[][]): Word[][] {
  const used = new Set(rows.flatMap((row) => row.flatMap((word, column) => (word.text ? column : []))));
  return rows.map((row) => row.filter((_, column) => used.has(column)));
}

const isList = (value: unknown): value is unknown[] => Array.isArray(value);
const NEEDS_REWRITING = /^\s*(?:\[\s*\[\s*\[|\{\s*\n|\[[\s[]*\n\s*(?:\d+|null),\n|\{[^\n]*"width")/;

function rowsOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || isList(value)) return value;
  const { board, tiles, width } = value as Record<string, unknown>;
  if (board !== undefined) return board;
  if (!isList(tiles) || typeof width !== 'number' || !(width >= 2)) return tiles;
  return Array.from({ length: Math.ceil(tiles.length / width) }, (_, row) =>
    tiles.slice(row * width, (row + 1) * width),
  );
}

const cellsOf = (row: unknown) => (isList(row) ? row.map((cell) => JSON.stringify(cell)).join(' ') : String(row));

/** Rewrites JSON whose lines are not its rows (indented arrays, an array of boards, a position) as plain rows. */
export function withJsonAsRows(text: string): string {
  if (!NEEDS_REWRITING.test(text.slice(0, 1000))) return text;
  try {
    const rows = rowsOf(JSON.parse(text));
    if (!isList(rows) || !rows.some(isList)) return cellsOf(rows);
    return rows.map((row) => (isList(row) && row.some(isList) ? row.map(cellsOf).join('/') : cellsOf(row))).join('\n');
  } catch {
    return text;
  }
}
