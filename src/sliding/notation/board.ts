// Reads boards and goals in any of the forms that people paste: `parseBoard` for one, `parseBoards` for a file of them.
import { InputError, locate, type Warning } from '../../core/errors.ts';
import { counted, quote } from '../../core/phrases.ts';
import type { Size } from '../../core/size.ts';
import { cleanText } from '../../core/text.ts';
import { GOAL_NAMES, type Goal } from '../rules/goal.ts';
import {
  BLANK,
  findTileFault,
  formatSize,
  isSameSize,
  MAX_SIDE,
  type Position,
  validateSize,
} from '../rules/position.ts';
import {
  type Line,
  linesOf,
  rowsOfWords,
  tooLarge,
  type Word,
  withJsonAsRows,
  withoutEmptyColumns,
} from './grid-text.ts';

/** What a board's text may leave unsaid. */
export interface ParseOptions {
  /** The shape of a flat list, which is otherwise taken to be square. */
  size?: Size;
}

const BLANK_WORD = /^(?:0+|_+|x+|-+|\.+|[*·□]|blank|empty|null|none)$/i;
const SIZE_HEADING = /^\s*(\d+)\s*[x×]\s*(\d+)\s*(?::|$)/i;
const JSON_BOARD = /^\s*\{.*?"board"\s*:\s*"([^"]*)"/;
const MAX_CELLS = MAX_SIDE ** 2;

/** A title is mostly words. A line of mostly numbers is a mistyped row, and skipping it could leave a wrong board. */
function isTitle({ text }: Line): boolean {
  const cells = text.slice(0, 1000).match(/[\p{L}\p{N}]+/gu) ?? [];
  const words = cells.filter((cell) => /\p{L}/u.test(cell) && !BLANK_WORD.test(cell));
  const isRunTogether = cells.some((cell) => /^(?=.*\d)[\da-fx]{4,}$/i.test(cell));
  return words.length > 0 && words.length * 2 >= cells.length && !isRunTogether && !/^\s*\d+[\s,;]+\d/.test(text);
}

/** Reads `867254301`, `867/254/301` and, with letters for 10 to 15, `123456789abcdef0`. */
function splitRunTogether(rows: Word[][]): Word[][] {
  const isRun = (row: Word[]) => row.length === 1 && /^[\da-f_x.*-]{2,16}$/i.test(row[0].text);
  if (!rows.every(isRun) || rows.length > 8) return rows;
  return rows.map(([{ text, line, column }]) =>
    [...text].map((letter, offset) => ({
      text: /[a-f]/i.test(letter) ? String(Number.parseInt(letter, 16)) : letter,
      line,
      column: column + offset,
    })),
  );
}

/** An empty cell is the blank, unless the blank is written some other way. */
function settleEmptyCells(rows: Word[][]): Word[][] {
  const filled = rows.map((row) => row.filter((word) => word.text !== ''));
  const words = filled.flat();
  const isGrid = filled.every((row) => row.length === filled.at(-1)?.length);
  const endsWithBlank = rows.length > 1 || Number.isInteger(Math.sqrt(words.length));
  const hasHighest = words.some((word) => Number(word.text) === words.length);
  const isBlankWritten = words.some((word) => BLANK_WORD.test(word.text)) || (isGrid && endsWithBlank && hasHighest);
  if (isBlankWritten) return filled;
  return rows.length > 1 ? withoutEmptyColumns(rows) : rows;
}

/** A first row of one number gives the side of a square, if the rest bears that out. */
function withoutSideRow(rows: Word[][]): Word[][] {
  const [first, ...rest] = rows;
  const words = first.filter((word) => word.text !== '');
  if (words.length !== 1 || !/^\d{1,3}$/.test(words[0].text) || rest.length === 0) return rows;
  const side = Number(words[0].text);
  const cells = rest.flat();
  // On a board two wide, a tile and an empty cell are a row like any other.
  if (first.length === 2 && cells.some((cell) => Number(cell.text) > cells.length)) return rows;
  if (side === rest.length || side ** 2 === cells.length) return rest;
  if (first.length > 1 || rest.every((row) => row.length === 1) || side > MAX_SIDE) return rows;
  throw new InputError(
    `The first line gives the size as ${side}, but ${counted(rest.length, 'row follows', 'rows follow')}. Mend one of them.`,
    words[0],
  );
}

function sizeOfList(count: number, size: Size | undefined, line: number): Size {
  if (size && size.width * size.height !== count) {
    const cells = size.width * size.height;
    throw new InputError(`A ${formatSize(size)} board has ${cells} cells, but this one has ${count}.`, { line });
  }
  const side = Math.sqrt(count);
  if (size || (Number.isInteger(side) && side > 1)) return size ?? { width: side, height: side };
  throw new InputError(
    `${counted(count, 'cell makes', 'cells make')} no square board. Split the rows with /, as in 1 2 3/4 5 0, or give the size.`,
    { line },
  );
}

function sizeOfRows(rows: Word[][], size: Size | undefined): Size {
  const lengths = rows.map((row) => row.length);
  const width = lengths.toSorted((one, other) => one - other)[rows.length >> 1];
  const ragged = lengths.findIndex((length) => length !== width);
  if (ragged >= 0) {
    const cells = counted(lengths[ragged], 'cell');
    throw new InputError(
      `Row ${ragged + 1} has ${cells}, but row ${lengths.indexOf(width) + 1} has ${width}. Make the rows one length, with 0 for the blank.`,
      rows[ragged][0],
    );
  }
  const found = { width, height: rows.length };
  if (!size || isSameSize(size, found)) return found;
  throw new InputError(`The rows make a ${formatSize(found)} board, not ${formatSize(size)}. A size is WIDTHxHEIGHT.`);
}

function readTile(word: Word): number {
  if (word.text === '' || BLANK_WORD.test(word.text)) return BLANK;
  if (/^\d{1,9}(\.0+)?$/.test(word.text)) return Number(word.text);
  throw new InputError(`${quote(word.text)} is not a tile. Write numbers, with 0 for the blank.`, word);
}

function readRows(lines: Iterable<Line>): { rows: Word[][]; heading?: Size } {
  const rows: Word[][] = [];
  let heading: Size | undefined;
  let title: Line | undefined;
  let filled = 0;
  for (const line of lines) {
    let text = JSON_BOARD.exec(line.text)?.[1] ?? line.text;
    const size = rows.length === 0 && SIZE_HEADING.exec(text);
    if (size) {
      heading = { width: Number(size[1]), height: Number(size[2]) };
      text = ' '.repeat(size[0].length) + text.slice(size[0].length);
    } else if (rows.length === 0 && isTitle({ ...line, text })) {
      title ??= line;
      continue;
    }
    for (const row of rowsOfWords({ ...line, text })) {
      filled += row.filter((word) => word.text !== '').length;
      rows.push(row);
    }
    if (filled > MAX_CELLS + 1) throw tooLarge(line.number);
  }
  // A title with no rows below it is a mistyped board.
  return { rows: rows.length === 0 && title ? rowsOfWords(title) : rows, heading };
}

function parseLines(lines: Iterable<Line>, options: ParseOptions): Position {
  const { rows: written, heading } = readRows(lines);
  const size = heading ?? options.size;
  if (size) validateSize(size);
  if (written.length === 0) throw new InputError('There is no board. Write one such as 4 1 3/7 2 5/0 8 6.');
  const rows = splitRunTogether(settleEmptyCells(withoutSideRow(written)));
  const words = rows.flat();
  const numbers = words.map(readTile);
  const isList = rows.length === 1 || rows.length === words.length;
  const { width, height } = isList ? sizeOfList(words.length, size, words[0].line) : sizeOfRows(rows, size);
  validateSize({ width, height });
  const tiles = numbers.includes(BLANK) ? numbers : numbers.map((tile) => (tile === words.length ? BLANK : tile));
  const fault = findTileFault(tiles);
  if (fault) throw new InputError(fault.message, words[fault.cell]);
  return { width, height, tiles };
}

/**
 * Reads a board: rows split by `/` or by lines, a flat or nested list, or a table. The blank is `0`, `_`, `x`, `-`,
 * `.`, an empty cell or the highest number.
 */
export function parseBoard(text: string, options: ParseOptions = {}): Position {
  return parseLines(linesOf(withJsonAsRows(cleanText(text))), options);
}

export const findGoalName = (text: string): Goal | undefined =>
  GOAL_NAMES.find(
    (name) =>
      name.replace('-', '') ===
      cleanText(text)
        .toLowerCase()
        .replace(/[\s_-]/g, ''),
  );

/** Reads a goal: `blank-last`, `blank-first`, `snail` or a board. A flat list takes `size` as its shape. */
export function parseGoal(text: string, size?: Size): Goal {
  const name = findGoalName(text);
  if (name) return name;
  if (/\d/.test(text)) return parseBoard(text, { size });
  throw new InputError(`${quote(text)} is not a goal. Choose blank-last, blank-first or snail, or write a board.`);
}

/** How a text of several boards is read. */
export interface ParseBoardsOptions extends ParseOptions {
  /** Told of each line that is skipped as a title. */
  onWarning?(warning: Warning): void;
}

function attempt(lines: Iterable<Line>, options: ParseOptions, line?: number): Position | InputError {
  try {
    return parseLines(lines, options);
  } catch (error) {
    if (error instanceof InputError) return locate(error, { line }) as InputError;
    throw error;
  }
}

const isBoard = (lines: Line[], options: ParseOptions) => !(attempt(lines, options) instanceof InputError);

function firstLines(text: string): Line[] {
  const lines: Line[] = [];
  for (const line of linesOf(text)) if (lines.push(line) > MAX_SIDE) break;
  return lines;
}

function* paragraphsOf(text: string): Generator<Line[]> {
  let linesBefore = 0;
  for (const paragraph of text.split(/\n(?=[^\S\n]*\n)/)) {
    const lines = [...linesOf(paragraph)].map((line) => ({ ...line, number: line.number + linesBefore }));
    if (lines.length > 0) yield lines;
    linesBefore += paragraph.split('\n').length;
  }
}

/** The rows of one board, even a faulty one, repeat few numbers; a list of boards repeats most. */
function looksLikeRows(lines: Line[], options: ParseOptions): boolean {
  if (lines.some(({ text }) => text.includes('/'))) return false;
  const numbers = lines.flatMap(({ text }) => text.slice(0, 1000).match(/\d+/g) ?? []);
  const boards = lines.filter((line) => isBoard([line], options));
  return new Set(numbers).size >= numbers.length * 0.6 && boards.length < lines.length / 2;
}

/**
 * Reads every board in a text, such as a file's. The text is one board if it can be read as one; else it has one a
 * paragraph, or one a line. A board that can't be read is yielded as its error, with its line, and the rest follow.
 */
export function* parseBoards(typed: string, options: ParseBoardsOptions = {}): Generator<Position | InputError> {
  const text = withJsonAsRows(cleanText(typed));
  const opening = firstLines(text);
  const isListed = opening.length > 1 && opening.some((line) => line.text.includes('/') && isBoard([line], options));
  if (!isListed) {
    const whole = attempt(linesOf(text), options);
    if (!(whole instanceof InputError) || opening.length < 2 || looksLikeRows(opening, options)) {
      yield whole;
      return;
    }
    const [first] = paragraphsOf(text);
    if (first.length > 1 && isBoard(first, options)) {
      for (const lines of paragraphsOf(text)) yield attempt(lines, options, lines[0].number);
      return;
    }
  }
  const firstBoard = opening.find((line) => !isTitle(line) || isBoard([line], options))?.number ?? 0;
  for (const line of linesOf(text)) {
    if (line.number >= firstBoard) yield attempt([line], options, line.number);
    else options.onWarning?.({ line: line.number, message: `${quote(line.text)} was taken for a title.` });
  }
}
