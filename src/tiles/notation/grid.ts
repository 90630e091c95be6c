// The text grid: `RCr@90` a tile, `RCr@?` any rotation, `?` a cell to fill, `.` no cell.
import { InputError, locate, type Warning } from '../../core/errors.ts';
import { counted, quote } from '../../core/phrases.ts';
import { cleanText, normaliseLines } from '../../core/text.ts';
import { checkLayoutSize } from '../rules/create-layout.ts';
import type { Cell, Layout, Placement, Rotation } from '../rules/layout.ts';
import { tileFinder } from '../rules/names.ts';
import type { TileSet } from '../rules/tile-set.ts';

type Finder = ReturnType<typeof tileFinder>;

const WORD = /"(?:[^"\\]|\\.){0,1000}"[^\s,;|]*|[^\s,;|]+(?: *@ *[^\s,;|@]+|(?<=@) *[^\s,;|@]+)?/g;
const QUOTED = /^("(?:[^"\\]|\\.)*")(?:@(.*))?$/;
const ROW_END = '/';
const LONGEST_WORD = 1000;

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

/** Whether two commas or the like stand before a word, as a spreadsheet leaves for an empty cell. */
const isAfterGap = (line: string, index: number) => /[,;|]\s*[,;|]\s*$/.test(line.slice(Math.max(0, index - 8), index));

/** The lines that aren't empty, one at a time, so that a huge file is refused before all of it is split. */
function* linesOf(text: string): Generator<[index: number, line: string]> {
  for (let [index, start] = [0, 0]; start < text.length; index++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    if (end > start) yield [index, cleanText(text.slice(start, end))];
    start = end + 1;
  }
}

function* rowsOf(text: string): Generator<Word[]> {
  for (const [index, line] of linesOf(normaliseLines(text))) {
    if (/^\s*(```|\|[\s|:-]*$|sep=.$)/.test(line)) continue;
    let row: Word[] = [];
    for (const match of line.matchAll(WORD)) {
      if (match[0].startsWith('#')) break;
      if (row.length > 0 && isAfterGap(line, match.index)) {
        const place = { line: index + 1, column: match.index };
        throw new InputError('A cell is empty. Write ? for a cell to fill and . for no cell.', place);
      }
      if (match[0] === ROW_END) {
        yield row;
        row = [];
      } else row.push({ text: match[0].slice(0, LONGEST_WORD), line: index + 1, column: match.index + 1 });
      if (row.length > 0) checkLayoutSize(row.length, 1);
    }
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

function* filledRowsOf(text: string): Generator<Word[]> {
  for (const row of rowsOf(text)) if (row.length > 0) yield row;
}

export function parseGrid(text: string, set: TileSet, onWarning?: (warning: Warning) => void): Cell[][] {
  const readCell = cellReader(set);
  const cells: Cell[][] = [];
  const rows = filledRowsOf(text);
  if (isTitle(filledRowsOf(text), readCell)) {
    const title: Word[] = rows.next().value;
    const words = title.map((word) => word.text).join(' ');
    onWarning?.({ message: `${quote(words)} was taken for a title.`, line: title[0].line });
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
        `This row has ${counted(row.length, 'cell')}, but the first has ${cells[0].length}. Write ? for a cell to fill and . for no cell.`,
        { line: row[0].line },
      );
    }
  }
  if (cells.length === 0)
    throw new InputError('The layout is empty. Write a row of tiles a line, such as "RCr@90 ? ?".');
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
  return formatName(cell.tile) + (cell.rotation === 0 ? '' : `@${cell.rotation}`);
}

/** The rows of a layout, lined up in columns. */
export function formatGrid({ cells, width }: Pick<Layout, 'cells' | 'width'>): string {
  const rows = cells.map((row) => row.map(formatCell));
  const widths = Array.from({ length: width }, (_, x) => Math.max(...rows.map((row) => row[x].length)));
  return rows.map((row) => row.map((word, x) => (x < width - 1 ? word.padEnd(widths[x]) : word)).join(' ')).join('\n');
}
