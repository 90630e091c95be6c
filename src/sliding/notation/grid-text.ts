// Cuts pasted text into rows of words, whatever separates them. It knows nothing of tiles.
import { InputError, type Warning } from '../../core/errors.ts';
import { quote } from '../../core/phrases.ts';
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

export type Warn = (warning: Warning) => void;

const ROW = /(?:[^/\])}]|[\])}](?![\s,;]*[[({]))+/g;
const CELL_BORDER = /[,;:&\t|│┃║]/;
/** A spreadsheet's error, such as #REF!, is a bad cell and not a comment. */
const COMMENT = /#(?!N\/A|(?:DIV\/0|REF|VALUE|NUM)!|NAME\?)|^\s*\/\/(?=\s*\p{L})/u;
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

/** Spaces in place of some text, so that the columns after it stay right. */
export const blanked = (text: string): string => ' '.repeat(text.length);

/** What a program writes around a list: `board =`, `np.array`, `new int[][]` and `dtype=int8`. */
const CODE =
  /^\s*(?:[a-z][\w .[\]]{0,60}=\s*)?(?:new int[[\]]+\s*|[a-z][\w.]{0,30}(?=\(\s*\[))?(?=[[({])|,\s?dtype=[\w.']+/gi;

export function withoutCode({ text, number }: Line): Line {
  if (text.length > LONGEST_LINE) throw tooLarge(number);
  return { text: /[=(]/.test(text) ? text.replace(CODE, blanked) : text, number };
}

const HYPHEN_BETWEEN_CELLS = /(?<=[\w.*·□] ?)-(?= ?[\w.*·□])/g;

/** In `1 2 3;4 5 0`, the mark that stands between groups of one length ends the rows. */
function withRowEnds(text: string): string {
  if (/[/[({]/.test(text)) return text;
  const endsRows = (mark: string) => {
    const groups = text.split(mark).filter((group) => /\S/.test(group));
    const lengths = new Set(groups.length > 1 ? groups.map((group) => group.match(/[^\s,;|"']+/g)?.length ?? 0) : []);
    return lengths.size === 1 && !lengths.has(0) && !lengths.has(1);
  };
  const mark = [';', '|', ','].find(endsRows);
  return mark ? text.replaceAll(mark, '/') : text;
}

/** One board's lines, with the usual marks between its cells and rows. A lone hyphen is the blank. */
export function withUsualMarks(lines: Line[]): Line[] {
  const hasHyphens = lines.flatMap(({ text }) => text.match(/-+/g) ?? []).length > 1;
  return lines.map(({ text: typed, number }) => {
    const cells = hasHyphens ? typed.replace(HYPHEN_BETWEEN_CELLS, ';') : typed;
    const text = cells.replace(/\\[n\\]?/g, (end) => '/'.padEnd(end.length));
    return { text: lines.length === 1 ? withRowEnds(text) : text, number };
  });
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
export function rowsOfWords({ text, number }: Line, warn: Warn): Word[][] {
  return [...text.matchAll(ROW)]
    .map((row) => {
      // The comma between two inner lists is no cell's border.
      const lead = /^[\s,;]*[[({]/.exec(row[0])?.[0].length ?? 0;
      const cells = row[0].slice(lead).split(/[\])}]/, 1)[0];
      const rest = row[0].slice(lead + cells.length).replace(/^[^\p{L}\p{N}]+/u, '');
      if (rest) warn({ line: number, message: `${quote(rest.trim())} follows a closing bracket, and was skipped.` });
      return wordsOf(cells, number, row.index + lead);
    })
    .filter((words) => words.some((word) => word.text !== ''));
}

/** Drops the columns that are empty in every row, such as a table's margins. */
export function withoutEmptyColumns(rows: Word[][]): Word[][] {
  const used = new Set(rows.flatMap((row) => row.flatMap((word, column) => (word.text ? column : []))));
  return rows.map((row) => row.filter((_, column) => used.has(column)));
}

const endOf = ({ column, text }: Word) => column + text.length;

/** Where a row lacks a cell: by the columns of the full rows if they line up, or else by its one wide gap. */
function placeOfGap(short: Word[], full: Word[][]): number | undefined {
  for (const edge of [({ column }: Word) => column, endOf]) {
    const columns = full[0].map(edge);
    if (!full.every((row) => row.every((word, index) => edge(word) === columns[index]))) continue;
    const unused = columns.filter((column) => !short.some((word) => edge(word) === column));
    if (unused.length === 1) return columns.indexOf(unused[0]);
  }
  const margin = Math.min(...full.map(([{ column }]) => column)) - 1;
  const gaps = short.flatMap(({ column }, index) =>
    column - (index ? endOf(short[index - 1]) : margin) > 1 ? index : [],
  );
  if (gaps.length === 0) return short.length;
  return gaps.length === 1 ? gaps[0] : undefined;
}

/** Where each row has a line and one row is a cell short, puts an empty cell in the space that was left. */
export function withSpaceAsCell(rows: Word[][], warn: Warn): Word[][] {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const [short, ...others] = rows.filter((row) => row.length < width);
  if (short?.length !== width - 1 || others.length > 0) return rows;
  if (new Set(rows.map(([{ line }]) => line)).size < rows.length) return rows;
  const full = rows.filter((row) => row !== short);
  const place = placeOfGap(short, full);
  if (place === undefined) return rows;
  const [{ line, column }] = short;
  // A space at a line's end can't be seen, and one at its start may have been trimmed.
  if (place === short.length) warn({ line, message: 'This row is a cell short, so the blank was put at its end.' });
  return rows.map((row) => (row === short ? row.toSpliced(place, 0, { text: '', line, column }) : row));
}
