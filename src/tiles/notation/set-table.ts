// A set of tiles as a table: what its header says of the columns, and each row as a tile.
import { InputError, locate } from '../../core/errors.ts';
import { quote } from '../../core/phrases.ts';
import type { Fields } from '../../core/stored.ts';
import { tileFinder } from '../rules/names.ts';
import { sideNamed } from '../rules/rule-text.ts';
import { LABEL, SIDE_NAMES, SIDES } from '../rules/sides.ts';
import type { TileSet, TileType } from '../rules/tile-set.ts';
import { baseSet } from '../rules/tile-set.ts';
import { type Column, columnOf, findTable, type Row, type Table } from './find-table.ts';
import { compact } from './json.ts';
import { type ListedTile, readNeighbours } from './neighbours.ts';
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
  warnOfWords,
} from './tile-fields.ts';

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

/** The sides, from north 0 to west 3, in the order that a heading such as `edges (N S E W)` states. */
function orderOf({ columns, header }: Table): number[] {
  const heading = header.cells[columns.indexOf('edges')] ?? '';
  const sideOf = (word: string) => (SIDE_NAMES as readonly unknown[]).indexOf(columnOf(word));
  const sides = heading
    .split(/\P{L}+/u)
    .flatMap((word) => (/^([nesw]{4}|[trbl]{4}|[urdl]{4})$/i.test(word) ? [...word] : word))
    .map(sideOf)
    .filter((side) => side >= 0);
  if (sides.length === 4 && new Set(sides).size === 4) return sides;
  if (sides.length > 1) {
    const cure = 'Name each side once, as in "edges (N E S W)".';
    throw new InputError(`${quote(heading)} does not give the order of the edges. ${cure}`, { line: header.line });
  }
  const step = /counter|anti|\b[ca]cw\b/i.test(heading) ? -1 : 1;
  return SIDES.map((place) => ((sides[0] ?? 0) + step * place) & 3);
}

/** Pairs such as `head=tail`, or `head tail; in out`. */
function pairsIn(text: string, { line }: Row): [string, string][] {
  const labels = text
    .normalize()
    .split(/[\s,;|=↔]+/)
    .filter(Boolean);
  if (labels.length % 2 > 0) {
    throw new InputError(`The mates ${quote(text)} are not in pairs. Write them like head=tail.`, { line });
  }
  return labels.flatMap((label, index) => (index % 2 > 0 ? [] : [[label, labels[index + 1]]]));
}

const MATES_ROW = /^mates(?::\s*|\s+)(\S.*)/is;
const textOf = ({ cells }: Row) => cells.join(' ').trim();

/** The pairs of a row such as `mates, head, tail`. A tile may have that name, but then more than known labels follows. */
function matesRow(row: Row, labels: Set<string>): string | undefined {
  const [, pairs] = MATES_ROW.exec(textOf(row)) ?? [];
  if (pairs === undefined || pairs.includes('=')) return pairs;
  return pairs.split(/[\s,;]+/).every((label) => labels.has(label)) ? pairs : undefined;
}

/** Takes the rows that hold only mates out of the table. A pair may be given twice, with each of its tiles. */
function takeMates(table: Table): { pair: [string, string]; line: number }[] {
  const typed = table.rows.filter((row) => !MATES_ROW.test(textOf(row))).map((row) => edgesOf(table, row) ?? '');
  const labels = new Set(typed.flatMap((edges) => (typeof edges === 'string' ? splitEdges(edges) : edges)));
  const texts = table.rows.map((row) => matesRow(row, labels));
  const found = table.rows.flatMap((row, index) =>
    pairsIn(texts[index] ?? cellOf(table, row, 'mates') ?? '', row).map((pair) => ({ pair, line: row.line })),
  );
  const hasMore = ({ cells }: Row) => cells.some((cell, index) => cell && table.columns[index] !== 'mates');
  table.rows = table.rows.filter((row, index) => texts[index] === undefined && hasMore(row));
  return [...new Map(found.map((mates) => [mates.pair.toSorted().join(' '), mates])).values()];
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

/** A column headed `number` may hold counts, or may number the rows. */
function checkNumberColumn({ columns, header, rows }: Table, context: Reading): void {
  const index = header.cells.findIndex((cell) => /^\W*number\W*$/i.test(cell));
  if (index < 0) return;
  const values = rows.map(({ cells }) => Number.parseInt(cells[index], 10)).filter(Number.isInteger);
  const isLeading = index < columns.indexOf('name');
  const isRunning = values.length > 1 && values[0] <= 1 && values.every((value, row) => value === values[0] + row);
  const warn = (message: string) => context.warn(`The column ${quote(header.cells[index])} ${message}`);
  if (columns.filter((column) => column === 'count').length > 1) columns[index] = undefined;
  else if (isRunning && isLeading) {
    columns[index] = 'remark';
    warn('seems to number the rows, and is ignored. If it holds counts, head it "count".');
  } else if (isRunning || (isLeading && new Set(values).size === values.length)) {
    warn('is read as how many there are of each tile. Head it "count" if so, and "#" if it numbers the rows.');
  }
}

/** A column with no heading, or `#`, numbers the rows if it comes before the names. Later, it may be meant. */
function isUnheeded({ columns, header, rows }: Table, index: number): boolean {
  const column = columns[index];
  if (column === 'remark') {
    return (
      /^#?$/.test(header.cells[index]) && index > columns.indexOf('name') && rows.some(({ cells }) => cells[index])
    );
  }
  if (columns.includes('edges') && SIDE_NAMES.some((side) => side === column)) return true;
  return !column || (columns.indexOf(column) < index && !['tags', 'joins', 'mates', 'neighbours'].includes(column));
}

function checkHeader(table: Table, context: Reading): void {
  const { columns, header } = table;
  const place = { line: header.line };
  checkNumberColumn(table, { warn: (message) => context.warn(message, place) });
  const missing = SIDE_NAMES.filter((side) => !columns.includes(side));
  if (!columns.includes('edges') && missing.length > 0 && missing.length < 4) {
    throw new InputError(`The table has no ${missing[0]} column. Give all four sides, or one column "edges".`, place);
  }
  header.cells.forEach((heading, index) => {
    if (!isUnheeded(table, index)) return;
    if (columns[index] !== 'remark') columns[index] = undefined;
    context.warn(
      heading ? `The column ${quote(heading)} is ignored.` : `Column ${index + 1} has no heading, and is ignored.`,
      place,
    );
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
  if (hasCommas && ['tags', 'remark', 'neighbours'].includes(columns[last] ?? '')) {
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

function ownTiles(table: Table, rows: Row[], context: Reading): TileType[] {
  const tiles = rows.map((row, index) => readTile(fieldsOf(table, row), index + 1, () => ({ line: row.line })));
  const typed = rows.map((row, index) => ({ name: tiles[index].name, edges: edgesOf(table, row) }));
  warnOfWords(typed, (message, index) => context.warn(message, { line: rows[index].line }));
  const order = orderOf(table);
  const areWords = tiles.every(({ edges }) => edges.every((label) => LETTER_OF_WORD.has(label.toLowerCase())));
  const spell = createSpeller();
  // A spreadsheet capitalises words by itself; the case of a single letter is its author's.
  const mend = (label: string) =>
    (areWords && LETTER_OF_WORD.get(label.toLowerCase())) || (label.length > 1 ? spell(label) : label);
  return tiles.map((read) => {
    const tile = { ...read, edges: mapEdges(read.edges, (_, side) => mend(read.edges[order.indexOf(side)])) };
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

function startTile(table: Table, rows: Row[], tiles: TileType[], context: Reading): TileType | undefined {
  const marks = rows.map((row) => truthIn(cellOf(table, row, 'start') ?? 'no'));
  const last = marks.lastIndexOf(true);
  const idle = marks.findIndex((mark, index) => mark !== false && index !== last);
  if (idle >= 0) {
    const message = `Tile ${quote(tiles[idle].name)} is not taken as the start tile. Write yes for just one tile.`;
    context.warn(message, { line: rows[idle].line });
  }
  return tiles[last];
}

/** As the tiles spell those labels. */
function spellMates(pairs: ReturnType<typeof takeMates>, tiles: TileType[], context: Reading): TileSet['mates'] {
  if (pairs.length === 0) return undefined;
  const labels = new Set(tiles.flatMap(({ edges }) => edges));
  const spell = createSpeller([...labels]);
  return pairs.map(({ pair, line }) => {
    const [one, other] = pair.map((label) => (labels.has(label) || label.length === 1 ? label : spell(label)));
    const idle = [one, other].find((label) => !labels.has(label));
    if (idle) context.warn(`No tile has the edge ${quote(idle)} that is given a mate.`, { line });
    return [one, other];
  });
}

/** A column `neighbours` lists them for every side, and one such as `north neighbours` for its own. */
function listedTiles(table: Table, rows: Row[]): ListedTile[] {
  const sides = table.header.cells.map((heading) => heading.split(/[^a-z]+/i).find(sideNamed) ?? 'all');
  return rows.map((row) => {
    const lists = row.cells.flatMap((cell, index) =>
      cell && table.columns[index] === 'neighbours' ? [[sides[index], cell]] : [],
    );
    return {
      fields: { ...fieldsOf(table, row), neighbours: Object.fromEntries(lists) },
      place: () => ({ line: row.line }),
    };
  });
}

export function readSetTable(text: string, context: Reading): TileSet {
  const table = findTable(text);
  if (!table) {
    throw new InputError(
      'No set of tiles was found. A table needs a header such as "name, count, edges"; ' +
        'JSON, JCloisterZone or WaveFunctionCollapse XML, and Tiled tilesets are read too. A small map can be a sample.',
    );
  }
  checkHeader(table, context);
  const pairs = takeMates(table);
  const rows = tileRows(table, context);
  checkTileCount(rows.length);
  const listed = table.columns.includes('neighbours') ? readNeighbours(listedTiles(table, rows), context) : undefined;
  const isOwn = listed !== undefined || hasEdges(table);
  const tiles = listed ? [...listed.tiles] : isOwn ? ownTiles(table, rows, context) : baseTiles(table, rows);
  checkNamesDiffer(tiles, (index) => ({ line: rows[index].line }));

  const blank = rows.findIndex((row) => !cellOf(table, row, 'count') && !cellOf(table, row, 'weight'));
  if (blank >= 0 && tiles.some(({ count }) => count !== undefined)) {
    const message = `Tile ${quote(tiles[blank].name)} has no count, so there is no limit to it. Write 0 for none.`;
    context.warn(message, { line: rows[blank].line });
  }
  const marked = startTile(table, rows, tiles, context);
  const usual = isOwn ? undefined : tiles.find(({ name, count }) => name === baseSet.start && count !== 0);
  const set = tidySet({
    start: (marked ?? usual)?.name,
    apart: isOwn ? undefined : baseSet.apart,
    mates: spellMates(pairs, tiles, context),
    pairs: listed?.pairs,
    tiles,
  });
  return mapPaths(set, (path) => resolvePath(context.file, path));
}
