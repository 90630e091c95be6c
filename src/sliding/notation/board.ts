// Reads one board, or one goal, in any of the forms that people paste. `boards.ts` finds them in a file's text.
import { InputError } from '../../core/errors.ts';
import { counted, quote } from '../../core/phrases.ts';
import type { Size } from '../../core/size.ts';
import { cleanText } from '../../core/text.ts';
import { GOAL_NAMES, type Goal, isLoose } from '../rules/goal.ts';
import {
  ANY,
  BLANK,
  findTileFault,
  formatSize,
  isSameSize,
  MAX_SIDE,
  type Position,
  type TileRule,
  validateSize,
} from '../rules/position.ts';
import {
  blanked,
  type Line,
  linesOf,
  rowsOfWords,
  tooLarge,
  type Warn,
  type Word,
  withoutCode,
  withoutEmptyColumns,
  withSpaceAsCell,
  withUsualMarks,
} from './grid-text.ts';
import { withJsonAsRows } from './json.ts';

const BLANK_WORD = /^(?:0+|_+|x+|-+|\.+|[*·□]|blank|empty|null|none)$/i;
const SIZE_HEADING = /^\s*(\d+)\s*[x×]\s*(\d+)\s*(?::|$)/i;
const LABEL = /^\s*\p{L}[\p{L}\d _]{0,40}[:=]/u;
const RUN = /^[\da-f_x.*?-]{2,16}$/i;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';
const MAX_CELLS = MAX_SIDE ** 2;

/** A title is mostly words. A line of mostly numbers is a mistyped row, and skipping it could leave a wrong board. */
export function isTitle({ text }: Line): boolean {
  const cells = text.slice(0, 1000).match(/[\p{L}\p{N}]+/gu) ?? [];
  const words = cells.filter((cell) => /\p{L}/u.test(cell) && !BLANK_WORD.test(cell));
  const isRunTogether = cells.some((cell) => /^(?=.*\d)[\da-fx]{4,}$/i.test(cell));
  return words.length > 0 && words.length * 2 >= cells.length && !isRunTogether && !/^\s*\d+[\s,;]+\d/.test(text);
}

const isFilled = (word: Word) => word.text !== '';

/** How many tiles there are, if they are the letters from A on, once each, and a blank is written. Otherwise 0. */
function countLetters(lines: Line[]): number {
  if (lines.length > ALPHABET.length || lines.some(({ text }) => /[1-9]/.test(text))) return 0;
  const text = lines.map((line) => line.text).join(' ');
  const letters = (text.toLowerCase().match(/\p{L}/gu) ?? []).sort().join('');
  const tiles = /[0_.*·□-]/.test(text) ? letters : letters.endsWith('x') ? letters.slice(0, -1) : '';
  return tiles.length > 2 && ALPHABET.startsWith(tiles) ? tiles.length : 0;
}

/** Reads `867254301`, `867/254/301` and `867 254 301`. `a` is 1 on a board of letters, and 10 among digits. */
function splitRunTogether(written: Word[][], letterCount: number): Word[][] {
  const words = written.flat();
  if (words.length > ALPHABET.length + 1) return written;
  const letters = words.flatMap(({ text }) => [...text]);
  const areDistinct = new Set(letters).size === letters.length;
  const isRun = ({ text }: Word) => (letterCount > 0 ? text.length > 1 : RUN.test(text));
  const areRows = areDistinct && words.every((word) => isRun(word) && word.text.length === words[0].text.length);
  const rows = written.length === 1 && areRows ? words.map((word) => [word]) : written;
  // One row may be in pieces, around a space for the blank.
  const others = rows.filter((row) => row.length > 1 || !isRun(row[0])).length;
  const isSplit = rows.length <= 8 && (others === 0 || (others === 1 && rows.length > 1 && areDistinct));
  if (!isSplit && letterCount === 0) return rows;
  const [numerals, first] = letterCount > 0 ? [ALPHABET.slice(0, letterCount), 1] : ['abcdef', 10];
  const cellsOf = ({ text, line, column }: Word) =>
    (text ? [...text] : ['']).map((letter, offset) => {
      const place = letter ? numerals.indexOf(letter.toLowerCase()) : -1;
      return { text: place < 0 ? letter : String(first + place), line, column: column + offset };
    });
  return rows.map((row) => row.flatMap(cellsOf));
}

/** An empty cell is the blank, unless the blank is written some other way. */
function settleEmptyCells(rows: Word[][], warn: Warn): Word[][] {
  const filled = rows.map((row) => row.filter(isFilled));
  const words = filled.flat();
  const isGrid = filled.every((row) => row.length === filled.at(-1)?.length);
  const endsWithBlank = rows.length > 1 || Number.isInteger(Math.sqrt(words.length));
  const hasHighest = words.some((word) => Number(word.text) === words.length);
  const isBlankWritten = words.some((word) => BLANK_WORD.test(word.text)) || (isGrid && endsWithBlank && hasHighest);
  if (isBlankWritten && words.length === rows.flat().length) return rows;
  const table = rows.length > 1 ? withoutEmptyColumns(rows) : rows;
  if (!isBlankWritten) return table;
  const inside = (row: Word[]) => row.slice(row.findIndex(isFilled), row.findLastIndex(isFilled));
  const gap = table.flatMap(inside).find((word) => !isFilled(word));
  if (gap)
    warn({ line: gap.line, column: gap.column, message: 'An empty cell was skipped, as the blank is elsewhere.' });
  return filled;
}

/** Spaces stand for the blank if every tile is there, and the blank is not. */
function settleSpaces(rows: Word[][], warn: Warn): Word[][] {
  if (rows.every((row) => row.length === rows[0].length)) return rows;
  const tiles = rows.flat().map((word) => Number(word.text));
  return findTileFault([BLANK, ...tiles]) ? rows : withSpaceAsCell(rows, warn);
}

/** A first row of one number gives the side of a square, if the rest bears that out. */
function withoutSideRow(rows: Word[][]): Word[][] {
  const [first, ...rest] = rows;
  const words = first.filter(isFilled);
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

function readTile(word: Word, rule: TileRule): number {
  if (word.text === '?' && rule === 'goal') return ANY;
  if (word.text === '' || BLANK_WORD.test(word.text)) return BLANK;
  // NumPy writes 4 as 4. or 4.0e+00.
  if (/^\d{1,9}(\.\d*)?(e\+\d+)?$/i.test(word.text) && Number.isInteger(Number(word.text))) return Number(word.text);
  throw new InputError(`${quote(word.text)} is not a tile. Write numbers, with 0 for the blank.`, word);
}

export const titleWarning = ({ text, number }: Line) => ({
  line: number,
  message: `${quote(text.trim())} was taken for a title.`,
});

/** Whether these lines are one board of letters, or the first of several. Over numbers, letters are only headings. */
const startsLetters = (lines: Line[]) =>
  countLetters(lines) > 0 || (countLetters(lines.slice(0, 1)) > 0 && !/[1-9]/.test(lines[1].text));

/** Parts the rows from what stands before them: titles, a label and a size. */
function withoutHeadings(lines: Line[], warn: Warn): { body: Line[]; heading?: Size } {
  let heading: Size | undefined;
  for (const [index, line] of lines.entries()) {
    const size = SIZE_HEADING.exec(line.text);
    if (size) heading = { width: Number(size[1]), height: Number(size[2]) };
    else if (isTitle(line) && !startsLetters(lines.slice(index, index + ALPHABET.length + 1))) {
      warn(titleWarning(line));
      continue;
    }
    const [prefix] = size ?? LABEL.exec(line.text) ?? [''];
    if (prefix && !size) warn(titleWarning({ ...line, text: prefix }));
    const text = line.text.replace(prefix, blanked);
    if (/\S/.test(text)) return { body: [{ ...line, text }, ...lines.slice(index + 1)], heading };
  }
  // A title with no rows below it is a mistyped board.
  return { body: lines.filter(isTitle).slice(0, 1), heading };
}

function readRows(lines: Line[], warn: Warn): Word[][] {
  const rows: Word[][] = [];
  let filled = 0;
  for (const line of withUsualMarks(lines)) {
    for (const row of rowsOfWords(line, warn)) {
      filled += row.filter(isFilled).length;
      rows.push(row);
    }
    if (filled > MAX_CELLS + 1) throw tooLarge(line.number);
  }
  return rows;
}

/** A sound board as `formatBoard` writes it. A large batch is mostly these, and they need none of the guessing. */
function plainBoard(text: string, rule: TileRule): Position | undefined {
  if (text.length > 5 * MAX_CELLS || !/^\d+(?:[ /]\d+)+$/.test(text)) return undefined;
  const rows = text.split('/').map((row) => row.split(' '));
  const [width, height] = [rows[0].length, rows.length];
  const isGrid = Math.min(width, height) > 1 && Math.max(width, height) <= MAX_SIDE;
  if (!isGrid || rows.some((row) => row.length !== width)) return undefined;
  const tiles = text.split(/[ /]/).map(Number);
  return findTileFault(tiles, rule) ? undefined : { width, height, tiles };
}

/** `given` is the shape of a flat list. It may warn and then throw. */
export function boardOfLines(lines: Line[], given: Size | undefined, warn: Warn, rule: TileRule): Position {
  const plain = lines.length === 1 && !given && plainBoard(lines[0].text, rule);
  if (plain) return plain;
  const { body, heading } = withoutHeadings(lines.map(withoutCode), warn);
  const size = heading ?? given;
  if (size) validateSize(size);
  if (heading && given && !isSameSize(heading, given)) {
    warn({
      line: lines[0].number,
      message: `The board's own size, ${formatSize(heading)}, is used, not ${formatSize(given)}.`,
    });
  }
  const written = readRows(body, warn);
  if (written.length === 0) throw new InputError('There is no board. Write one such as 4 1 3/7 2 5/0 8 6.');
  const cells = settleEmptyCells(withoutSideRow(settleSpaces(written, warn)), warn);
  const rows = settleSpaces(splitRunTogether(cells, countLetters(body)), warn);
  const words = rows.flat();
  const numbers = words.map((word) => readTile(word, rule));
  const isList = rows.length === 1 || rows.length === words.length;
  const { width, height } = isList ? sizeOfList(words.length, size, words[0].line) : sizeOfRows(rows, size);
  validateSize({ width, height });
  const isBlankKnown = numbers.includes(BLANK) || numbers.includes(ANY);
  const tiles = isBlankKnown ? numbers : numbers.map((tile) => (tile === words.length ? BLANK : tile));
  const fault = findTileFault(tiles, rule);
  if (fault) throw new InputError(fault.message, words[fault.cell]);
  return { width, height, tiles };
}

/** The first lines of a text: enough for the largest board at a cell a line, or to tell that there is too much. */
export function firstLines(text: string, most = MAX_CELLS + MAX_SIDE): Line[] {
  const lines: Line[] = [];
  for (const line of linesOf(text)) if (lines.push(line) >= most) break;
  return lines;
}

export const findGoalName = (text: string): Goal | undefined =>
  GOAL_NAMES.find(
    (name) =>
      name.replace('-', '') ===
      cleanText(text)
        .toLowerCase()
        .replace(/[\s_-]/g, ''),
  );

/** Reads a goal's name, or a board. A flat list takes `size` as its shape. */
export function readGoal(text: string, size?: Size, warn: Warn = () => {}): Goal {
  const name = findGoalName(text);
  if (name) return name;
  const lines = firstLines(withJsonAsRows(cleanText(text)));
  if (/\d|\?.*\?/s.test(text) || countLetters(lines))
    return boardOfLines(
      lines.map((line) => splitOffGoal(line).line),
      size,
      warn,
      'goal',
    );
  throw new InputError(`${quote(text)} is not a goal. Choose blank-last, blank-first or snail, or write a board.`);
}

/** Whether a goal's text lets a board's tiles repeat. One that can't be read yet, for want of a shape, may. */
export function allowsRepeats(goal: string, size?: Size): boolean {
  try {
    return isLoose(readGoal(goal, size));
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

/** A board's line may end with its goal, as in `1 2/3 0 goal snail`. */
export function splitOffGoal(line: Line): { line: Line; goal?: string } {
  const found = /\bgoal\b[:=]?/i.exec(line.text);
  const text = found ? line.text.slice(0, found.index) : '';
  if (!found || !/\d/.test(text) || isTitle({ ...line, text })) return { line };
  return { line: { ...line, text }, goal: line.text.slice(found.index + found[0].length).trim() };
}
