// Sets as spreadsheets and Markdown write them. The table is found whatever stands around it and whatever splits its
// cells; then each row is read as a tile.

import { parse } from 'csv-parse/browser/esm/sync';
import { InputError, locate } from '../../core/errors.ts';
import { quote, withCommas } from '../../core/phrases.ts';
import type { Fields } from '../../core/stored.ts';
import { cleanText } from '../../core/text.ts';
import { tileFinder } from '../rules/names.ts';
import { LABEL, SIDE_NAMES } from '../rules/sides.ts';
import type { TileSet, TileType } from '../rules/tile-set.ts';
import { baseSet, MAX_TILE_TYPES } from '../rules/tile-set.ts';
import { compact } from './json.ts';
import { mapPaths, resolvePath } from './paths.ts';
import type { Reading } from './reading.ts';
import {
  baseTileLike,
  checkNamesDiffer,
  checkTileCount,
  createSpeller,
  mapEdges,
  numberIn,
  readTile,
  splitEdges,
  tidySet,
  truthIn,
} from './tile-fields.ts';

const HEADINGS = {
  name: /^(tile ?)?(name|type|id)$|^tiles?$/,
  count: /^(tile )?(count|quantity|qty|number|copies|amount)$|^(number|no|#) of (tiles|copies)$/,
  edges: /^(edges?|sides)( nesw| n e s w)?$/,
  north: /^(north|top|n)( edge)?$/,
  east: /^(east|right|e)( edge)?$/,
  south: /^(south|bottom|s)( edge)?$/,
  west: /^(west|left|w)( edge)?$/,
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

function columnOf(heading: string): Column | undefined {
  const words = cleanText(heading)
    .toLowerCase()
    .replace(/\([^()]*\)/g, '')
    .replace(/[^\p{L}\d#]+/gu, ' ')
    .trim();
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].test(words));
}

function isHeader(cells: string[]): boolean {
  if (!cells.some((cell) => /name|tile|type|id/i.test(cell))) return false;
  const columns = cells.map(columnOf);
  return columns.includes('name') && (['count', 'edges', 'north'] as const).some((other) => columns.includes(other));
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

const LETTER_OF_WORD = new Map<string, string>(Object.entries(LABEL));
const NOTHING = /^(-|–|—|n\/a|none)?$/i;
const FOOTER = /^#|\b(totals?|sum)\b|[.:]|( \S+){3}/i;
const UNLIMITED = /^(unlimited|any|infinite|∞|\*)$/i;

/** A row's cells in the columns of one kind, as one text. */
function cellOf({ columns }: Table, { cells }: Row, column: Column): string | undefined {
  const isLabel = column === 'name' || (SIDE_NAMES as readonly string[]).includes(column);
  const found = cells.filter((cell, index) => columns[index] === column && (isLabel ? cell : !NOTHING.test(cell)));
  return found.length > 0 ? found.join(' ') : undefined;
}

const hasEdges = ({ columns }: Table) => columns.includes('edges') || columns.includes('north');

function edgesOf(table: Table, row: Row): string[] | string | undefined {
  if (table.columns.includes('edges')) return cellOf(table, row, 'edges');
  return SIDE_NAMES.flatMap((side) => cellOf(table, row, side) ?? []);
}

function fieldsOf(table: Table, row: Row): Fields {
  const cell = (column: Column) => cellOf(table, row, column);
  const count = cell('count');
  return compact({
    name: cell('name'),
    count: count === undefined || UNLIMITED.test(count) ? undefined : numberIn(count, true),
    weight: cell('weight'),
    edges: hasEdges(table) ? edgesOf(table, row) : undefined,
    tags: cell('tags'),
    rotate: cell('rotate'),
    joins: cell('joins'),
    image: cell('image'),
  });
}

function checkHeader({ columns, header }: Table, context: Reading): void {
  const place = { line: header.line };
  const missing = SIDE_NAMES.filter((side) => !columns.includes(side));
  if (!columns.includes('edges') && missing.length > 0 && missing.length < 4) {
    throw new InputError(`The table has no ${missing[0]} column. Give all four sides, or one column "edges".`, place);
  }
  columns.forEach((column, index) => {
    const isRepeat = columns.indexOf(column) < index && !['tags', 'joins', 'remark'].includes(column ?? '');
    if (column && !isRepeat) return;
    columns[index] = undefined;
    context.warn(`The column ${quote(header.cells[index])} is ignored.`, place);
  });
}

/**
 * Whether a row is a sum, a heading or a sentence, and not a tile with a mistake in it.
 * A sentence may split into as many cells as a tile, but then it is set off from the tiles above.
 */
function isAside(table: Table, row: Row, isSetOff: boolean): boolean {
  const { name = '', count, edges = '' } = fieldsOf(table, row) as { name?: string; count?: unknown; edges?: string };
  const hasFourEdges = (typeof edges === 'string' ? splitEdges(edges) : edges).length === 4;
  if (hasFourEdges && typeof count !== 'string') return false;
  if (/^(grand )?(totals?|sum)\b/i.test(name)) return true;
  if (typeof count === 'number') return isSetOff && edges.length === 0 && /:|(\s\S+){2}/.test(name);
  const [first, ...others] = row.cells.filter(Boolean);
  const isLoose = others.length === 0 || (isSetOff && !hasFourEdges);
  return /^#|\s|:$/.test(first) && (isLoose || row.cells.length !== table.columns.length);
}

/** Cells past the header's end are more tags, if tags come last and commas split both. */
function withinHeader({ columns, hasCommas }: Table, row: Row): Row {
  const extra = row.cells.slice(columns.length).filter(Boolean);
  if (extra.length === 0) return row;
  const last = columns.length - 1;
  if (hasCommas && (columns[last] === 'tags' || columns[last] === 'remark')) {
    return { ...row, cells: [...row.cells.slice(0, last), row.cells.slice(last).join(' ')] };
  }
  throw new InputError(
    `The row of ${quote(row.cells[columns.indexOf('name')])} has more cells than the header. Remove ${quote(extra[0])}, or put a list in quotes.`,
    { line: row.line },
  );
}

function baseTiles(table: Table, rows: Row[]): TileType[] {
  const find = tileFinder(baseSet);
  return rows.map((row, index) => {
    const { name, tags = '', ...fields } = fieldsOf(table, row);
    const at = () => ({ line: row.line });
    try {
      const { count: _, ...tile } = find(String(name ?? ''));
      return readTile({ ...tile, ...fields, tags: `${tile.tags?.join(' ') ?? ''} ${tags}` }, index + 1, at);
    } catch (error) {
      const isUnknown = error instanceof InputError && error.line === undefined;
      const cure = 'A table with no "edges" column picks tiles of the base set.';
      throw locate(isUnknown ? new InputError(`${error.message} ${cure}`) : error, at());
    }
  });
}

function ownTiles(table: Table, rows: Row[]): TileType[] {
  const tiles = rows.map((row, index) => readTile(fieldsOf(table, row), index + 1, () => ({ line: row.line })));
  const areWords = tiles.every(({ edges }) => edges.every((label) => LETTER_OF_WORD.has(label.toLowerCase())));
  const spell = createSpeller();
  // A spreadsheet capitalises words by itself; the case of a single letter is its author's.
  const mend = (label: string) =>
    (areWords && LETTER_OF_WORD.get(label.toLowerCase())) || (label.length > 1 ? spell(label) : label);
  return tiles.map((typed) => {
    const tile = { ...typed, edges: mapEdges(typed.edges, mend) };
    return table.columns.includes('tags') ? tile : { ...tile, tags: baseTileLike(tile)?.tags };
  });
}

function tileRows(table: Table, context: Reading): Row[] {
  const rows: Row[] = [];
  for (const row of table.rows) {
    if (!isAside(table, row, row.line > (rows.at(-1)?.line ?? Infinity) + 1)) rows.push(row);
  }
  const kept = new Set(rows);
  // A sum or a sentence under the table needs no remark.
  const isFooter = ({ line, cells }: Row) =>
    line > (rows.at(-1)?.line ?? 0) && FOOTER.test(cells.filter(Boolean).join(' '));
  const aside = table.rows.find((row) => !kept.has(row) && !isFooter(row));
  if (aside)
    context.warn(`${quote(aside.cells.join(' ').trim())} is not a tile, and is skipped.`, { line: aside.line });
  return rows.map((row) => withinHeader(table, row));
}

export function readSetTable(text: string, context: Reading): TileSet {
  const table = findTable(text);
  if (!table) {
    throw new InputError(
      'No set of tiles was found. A table needs a header such as "name, count, edges"; ' +
        'JSON, JCloisterZone XML and Tiled tilesets are read too.',
    );
  }
  checkHeader(table, context);
  const rows = tileRows(table, context);
  checkTileCount(rows.length);
  const tiles = hasEdges(table) ? ownTiles(table, rows) : baseTiles(table, rows);
  checkNamesDiffer(tiles, (index) => ({ line: rows[index].line }));

  const blank = rows.findIndex((row) => !cellOf(table, row, 'count') && !cellOf(table, row, 'weight'));
  if (blank >= 0 && tiles.some(({ count }) => count !== undefined)) {
    const message = `Tile ${quote(tiles[blank].name)} has no count, so there is no limit to it. Write 0 for none.`;
    context.warn(message, { line: rows[blank].line });
  }
  const marked = tiles.findLast((_, index) => truthIn(cellOf(table, rows[index], 'start') ?? '') === true);
  const usual = hasEdges(table) ? undefined : tiles.find(({ name, count }) => name === baseSet.start && count !== 0);
  const set = tidySet({ start: (marked ?? usual)?.name, apart: hasEdges(table) ? undefined : baseSet.apart, tiles });
  return mapPaths(set, (path) => resolvePath(context.file, path));
}
