// The text grid: `RCr@90` a tile, `RCr@?` any rotation, `?` a cell to fill, `.` no cell.

import { InputError, locate, type Place, type Warning } from '../../core/errors.ts';
import { counted, quote } from '../../core/phrases.ts';
import { shown } from '../../core/stored.ts';
import { cleanText, normaliseLines } from '../../core/text.ts';
import { checkLayoutSize, ROTATIONS } from '../rules/create-layout.ts';
import type { Cell, Layout, Placement, Rotation } from '../rules/layout.ts';
import { tileFinder } from '../rules/names.ts';
import type { TileSet } from '../rules/tile-set.ts';

type Finder = ReturnType<typeof tileFinder>;

const WORD = /"(?:[^"\\]|\\.){0,1000}"[^\s,;|]*|[^\s,;|]+(?: *@ *[^\s,;|@]+|(?<=@) *[^\s,;|@]+)?/g;
const QUOTED = /^("(?:[^"\\]|\\.)*")(?:@(.*))?$/;
const ROW_END = '/';
const LONGEST_WORD = 1000;
const CURE = 'Write ? for a cell to fill and . for no cell.';

export function parseRotation(angle: string | number): Rotation | '?' {
  const text = String(angle).trim();
  if (text === '?') return '?';
  const degrees = /^[-+]?\d{1,3}°?$/.test(text) ? Number.parseInt(text, 10) : Number.NaN;
  if (degrees % 90 === 0) return (((degrees % 360) + 360) % 360) as Rotation;
  throw new InputError(`${quote(text)} is not a rotation. Write 0, 90, 180, 270, or ? for any.`);
}

function unquote(quoted: string): string {
  try {
    return JSON.parse(quoted);
  } catch {
    return quoted.slice(1, -1);
  }
}

/** Reads the words of one grid. Equal words give one shared cell. */
export function cellReader(set: TileSet): (word: string) => Cell {
  const find: Finder = tileFinder(set);
  const names = new Set(set.tiles.map(({ name }) => name));
  const place = (name: string, angle = '0'): Placement => ({ tile: find(name).name, rotation: parseRotation(angle) });

  function readBare(word: string): Cell {
    if (word === '?' || word === '.') return word === '?' ? '?' : null;
    const at = word.lastIndexOf('@');
    return at <= 0 || names.has(word) ? place(word) : place(word.slice(0, at).trim(), word.slice(at + 1));
  }
  function read(word: string): Cell {
    const [, quoted, angle] = QUOTED.exec(word) ?? [];
    if (!quoted) return readBare(word);
    const name = unquote(quoted);
    // A spreadsheet puts whole cells in quotes.
    return angle !== undefined || names.has(name) ? place(name, angle) : readBare(name);
  }

  const known = new Map<string, Cell>();
  return (word) => {
    if (!known.has(word)) known.set(word, read(word));
    return known.get(word) as Cell;
  };
}

interface Word {
  text: string;
  line: number;
  column: number;
}

/** What stands before, between and after the words of a line. */
interface Spacing {
  line: number;
  gaps: string[];
}

const emptyCell = (place: Place) => new InputError(`A cell is empty. ${CURE}`, place);

const countOf = (text: string, marks: RegExp) => text.match(marks)?.length ?? 0;

/**
 * A spreadsheet leaves nothing but its separators for an empty cell, and closing that up would move the others. An
 * empty row or margin may be only for looks, so it is warned of.
 */
function checkEmptyCells(lines: Spacing[], warn: (warning: Warning) => void): void {
  const filled = lines.filter(({ gaps }) => gaps.length > 1);
  // Tabs that line up columns by eye are not as many in every row.
  const areTabsCells = new Set(filled.map(({ gaps }) => countOf(gaps.join(''), /\t/g))).size === 1;
  const marks = areTabsCells ? /[,;|\t]/g : /[,;|]/g;
  const [first] = filled;
  const places = ({ gaps }: Spacing) => gaps.slice(0, -1).map((gap) => countOf(gap, /\t/g));
  for (const spacing of filled) {
    const { line, gaps } = spacing;
    const isShifted = countOf(gaps[0], marks) !== countOf(first.gaps[0], marks);
    const isUneven = areTabsCells && String(places(spacing)) !== String(places(first));
    if (isShifted || isUneven) throw emptyCell({ line });
  }
  const hasMargin = (gap = '') => /[,;]|\|\s*\|/.test(gap);
  const margin = lines.find(({ gaps }) => hasMargin(gaps[0]) || hasMargin(gaps.at(-1)));
  if (margin) warn({ message: `Rows and columns that are wholly empty are left out. ${CURE}`, line: margin.line });
}

/** The lines that aren't empty, one at a time, so that a huge file is refused before all of it is split. */
function* linesOf(text: string): Generator<[index: number, line: string]> {
  for (let [index, start] = [0, 0]; start < text.length; index++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    if (end > start) yield [index, cleanText(text.slice(start, end))];
    start = end + 1;
  }
}

function* rowsOf(text: string, spacings: Spacing[] = []): Generator<Word[]> {
  for (const [index, line] of linesOf(normaliseLines(text))) {
    if (/^\s*(```|\|(?=[\s|]*[:-])[\s|:-]*$|sep=.$)/.test(line)) continue;
    const gaps: string[] = [];
    let [row, start, end]: [Word[], number, number] = [[], 0, line.length];
    for (const { 0: word, index: at } of line.matchAll(WORD)) {
      if (word.startsWith('#')) {
        end = at;
        break;
      }
      const gap = line.slice(start, at);
      if (row.length > 0 && countOf(gap, /[,;|]/g) > 1) throw emptyCell({ line: index + 1, column: at });
      gaps.push(gap);
      start = at + word.length;
      if (word === ROW_END) {
        yield row;
        row = [];
      } else row.push({ text: word.slice(0, LONGEST_WORD), line: index + 1, column: at + 1 });
      if (row.length > 0) checkLayoutSize(row.length, 1);
    }
    gaps.push(line.slice(start, end));
    if (gaps.length > 1 || (end === line.length && /[,;|]/.test(line))) spacings.push({ line: index + 1, gaps });
    yield row;
  }
}

/** A row of mistyped names is no title: a title has no cell in it, and is not as wide as the grid. */
function isTitle([first, second]: Iterable<Word[]>, readCell: (word: string) => Cell): boolean {
  const isCell = ({ text }: Word) => {
    try {
      readCell(text);
      return true;
    } catch {
      return text.includes('@');
    }
  };
  return second !== undefined && first.length !== second.length && !first.some(isCell);
}

function* filledRowsOf(text: string, spacings?: Spacing[]): Generator<Word[]> {
  for (const row of rowsOf(text, spacings)) if (row.length > 0) yield row;
}

export function parseGrid(text: string, set: TileSet, onWarning?: (warning: Warning) => void): Cell[][] {
  const readCell = cellReader(set);
  const cells: Cell[][] = [];
  const spacings: Spacing[] = [];
  const rows = filledRowsOf(text, spacings);
  if (isTitle(filledRowsOf(text), readCell)) {
    const title: Word[] = rows.next().value;
    const words = title.map((word) => word.text).join(' ');
    onWarning?.({ message: `${quote(words)} was taken for a title.`, line: title[0].line });
    spacings.length = 0;
  }
  for (const row of rows) {
    checkLayoutSize(row.length, cells.length + 1);
    cells.push(
      row.map((word) => {
        try {
          return readCell(word.text);
        } catch (error) {
          throw locate(error, word);
        }
      }),
    );
    if (row.length !== cells[0].length) {
      throw new InputError(
        `This row has ${counted(row.length, 'cell')}, but the first has ${cells[0].length}. ${CURE}`,
        { line: row[0].line },
      );
    }
  }
  if (cells.length === 0) {
    const doubt = text.includes('#')
      ? ' A line that starts with # is a comment, unless the tiles come from a sample.'
      : '';
    throw new InputError(`The layout is empty. Write a row of tiles a line, such as "RCr@90 ? ?".${doubt}`);
  }
  checkEmptyCells(spacings, (warning) => onWarning?.(warning));
  return cells;
}

/** Whether a grid has comments or a title, which `formatGrid` does not write. */
export const hasRemarks = (text: string, set: TileSet): boolean =>
  [...text.matchAll(WORD)].some(([word]) => word.startsWith('#')) || isTitle(filledRowsOf(text), cellReader(set));

function formatName(name: string): string {
  if (!/^[?./]$|^[#`:[{<-]|^\/[/*]|[\s,;|@"\p{C}]/u.test(name) && cleanText(name) === name) return name;
  const isSafe = (character: string) => cleanText(character) === character && !/\p{C}/u.test(character);
  return JSON.stringify(name).replace(/[^ -~]/g, (character) =>
    isSafe(character) ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A cell as the text grid and the commands of play write it, such as `RCr@90`. A name is quoted if it must be. */
export function formatCell(cell: Cell): string {
  if (cell === null || cell === '?') return cell ?? '.';
  if (typeof cell?.tile !== 'string' || !ROTATIONS.includes(cell.rotation)) {
    const wanted = `"?", null, or such as { tile: "RCr", rotation: 90 }`;
    throw new InputError(`The argument "cell" must be ${wanted}, not ${shown(cell)}.`);
  }
  return formatName(cell.tile) + (cell.rotation === 0 ? '' : `@${cell.rotation}`);
}

/** The rows of a layout, lined up in columns. */
export function formatGrid({ cells, width }: Pick<Layout, 'cells' | 'width'>): string {
  const rows = cells.map((row) => row.map(formatCell));
  const widths = Array.from({ length: width }, (_, x) => Math.max(...rows.map((row) => row[x].length)));
  return rows.map((row) => row.map((word, x) => (x < width - 1 ? word.padEnd(widths[x]) : word)).join(' ')).join('\n');
}
