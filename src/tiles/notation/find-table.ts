// Finds a table of tiles as spreadsheets and Markdown write them, whatever stands around it and whatever splits its cells.
import { parse } from 'csv-parse/browser/esm/sync';
import { InputError } from '../../core/errors.ts';
import { withCommas } from '../../core/phrases.ts';
import { cleanText } from '../../core/text.ts';
import { MAX_TILE_TYPES } from '../rules/tile-set.ts';

const HEADINGS = {
  name: /^(tile ?)?(name|type|id)$|^tiles?$/,
  count: /^(tile )?(count|quantity|qty|number|copies|amount)$|^(number|no|#) of (tiles|copies)$/,
  edges: /^(edges?|sides)( [nesw]{4}|( [nesw]){4}| [trbl]{4}| [urdl]{4})?$/,
  north: /^(edge |side )?(north|top|up|n|t|u)( edge| side)?$/,
  east: /^(edge |side )?(east|right|e|r)( edge| side)?$/,
  south: /^(edge |side )?(south|bottom|down|s|b|d)( edge| side)?$/,
  west: /^(edge |side )?(west|left|w|l)( edge| side)?$/,
  neighbours: /^(\w+ )?neighbou?rs?( \w+)?$/,
  mates: /^mates?$/,
  tags: /^tags?$/,
  weight: /^(weight|frequency|probability)$/,
  rotate: /^(rotate|rotates|rotatable)$/,
  joins: /^(joins|cities|roads|rivers)$/,
  image: /^(image|picture)$/,
  start: /^start( tile)?$/,
  remark: /^(notes?|comments?|description|#|)$/,
};

export type Column = keyof typeof HEADINGS;

export interface Row {
  line: number;
  cells: string[];
}

export interface Table {
  header: Row;
  /** What each cell of the header means. */
  columns: (Column | undefined)[];
  rows: Row[];
  /** Whether cells are split by commas, so that a list may spill from the last cell into more. */
  hasCommas: boolean;
}

/** Runs of spaces come last, for a table that was lined up by eye. */
const DELIMITERS = ['|', '\t', ';', ',', / {2,}/];
const LONGEST_HEADER = 2000;
/** Far more than the largest set needs, with its blank lines and remarks. */
const MOST_LINES = 20_000;

export function columnOf(heading: string): Column | undefined {
  const words = cleanText(heading)
    .toLowerCase()
    .replace(/\([^()]*\)/g, '')
    .replace(/[^\p{L}\d#]+/gu, ' ')
    .trim();
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].test(words));
}

function isHeader(cells: string[]): boolean {
  if (cells.some(({ length }) => length > LONGEST_HEADER)) return false;
  if (!cells.some((cell) => /name|tile|type|id/i.test(cell))) return false;
  const columns = cells.map(columnOf);
  return (
    columns.includes('name') &&
    (['count', 'edges', 'north', 'neighbours'] as const).some((other) => columns.includes(other))
  );
}

function markdownCells(line: string): string[] {
  return line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) =>
      cell
        .trim()
        .replace(/^(\*\*|`)(.+)\1$/, '$2')
        .replace(/\\([!-/:-@[-`{-~])/g, '$1'),
    );
}

const isRule = (line = '') => /^[\s|:–—-]*$/.test(line) && line.trim() !== '';

/** Text may stand between the rows. After it, rows of another shape, or under another header, are not ours. */
function markdownRows(lines: string[], firstLine: number): Row[] {
  const rows: Row[] = [];
  let isOurs: boolean | undefined = true;
  lines.forEach((text, index) => {
    if (text.trim() === '' || isRule(text)) return;
    const cells = text.includes('|') ? markdownCells(text) : undefined;
    if (!cells) isOurs = undefined;
    else if (isHeader(cells)) isOurs = true;
    else isOurs ??= cells.length === rows[0]?.cells.length && !isRule(lines[index + 1]);
    if (cells && isOurs) rows.push({ line: firstLine + index, cells });
  });
  return rows;
}

function delimitedRows(lines: string[], firstLine: number, delimiter: string): Row[] {
  const rows: Row[] = [];
  try {
    // A word processor's curly quotes count as quotes only around a whole cell.
    const text = lines.join('\n').replace(/(?<=^|[,;\t] ?)[“„]([^“”„"\n]*)[”“](?= ?(?:[,;\t]|$))/gm, '"$1"');
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      ltrim: delimiter !== '\t',
      on_record(cells: string[], { lines: line }) {
        rows.push({ line: firstLine + line - 1, cells });
        return null;
      },
    });
  } catch {
    const line = (rows.at(-1)?.line ?? firstLine - 1) + 1;
    throw new InputError('A quote in this row is never closed. Close it, or remove it.', { line });
  }
  return rows;
}

function splitRows(lines: string[], firstLine: number, delimiter: string | RegExp): Row[] {
  if (delimiter === '|') return markdownRows(lines, firstLine);
  if (typeof delimiter === 'string') return delimitedRows(lines, firstLine, delimiter);
  return lines.map((text, index) => ({ line: firstLine + index, cells: text.trim().split(delimiter) }));
}

/** A long table may repeat its header. */
function withoutHeaders(rows: Row[], columns: Table['columns']): Row[] {
  return rows.filter(({ line, cells }) => {
    if (!isHeader(cells)) return cells.some(Boolean);
    if (cells.every((cell, index) => cell === '' || columnOf(cell) === columns[index])) return false;
    throw new InputError('A second table starts here, with other columns. Give it a file of its own.', { line });
  });
}

/** A spreadsheet may save a million empty rows, which do no harm. */
function checkNothingFollows(text: string, lines: string[]): void {
  const end = lines.reduce((length, line) => length + line.length + 1, 0);
  if (!/[^\s,;|"]/.test(text.slice(end))) return;
  throw new InputError(
    `The table goes on past line ${withCommas(MOST_LINES)}; the limit is ${withCommas(MAX_TILE_TYPES)} tile types. Leave some out.`,
  );
}

export function findTable(text: string): Table | undefined {
  const lines = text.split('\n', MOST_LINES);
  for (const [index, line] of lines.entries()) {
    if (line.length > LONGEST_HEADER) continue;
    const delimiter = DELIMITERS.find((candidate) => isHeader(line.split(candidate)));
    if (!delimiter) continue;
    checkNothingFollows(text, lines);
    const [header, ...rows] = splitRows(lines.slice(index), index + 1, delimiter).map(({ line, cells }) => ({
      line,
      cells: cells.map((cell) => cell.trim()),
    }));
    if (!header || !isHeader(header.cells)) return undefined;
    const columns = header.cells.map(columnOf);
    return { header, columns, rows: withoutHeaders(rows, columns), hasCommas: delimiter === ',' };
  }
  return undefined;
}
