// The text of a sample, and of the layouts that are learned from one. Any word is a cell here, so that a level may be
// drawn with `#` and `.`. Words stand between spaces, or commas as a spreadsheet has them, or are one character each.

import { InputError, locate } from '../../core/errors.ts';
import { counted } from '../../core/phrases.ts';
import { checkLayoutSize, MAX_LAYOUT_SIDE } from '../rules/create-layout.ts';
import type { Cell, Layout } from '../rules/layout.ts';
import { tileFinder } from '../rules/names.ts';
import { unquote } from '../rules/rule-text.ts';
import type { TileSet } from '../rules/tile-set.ts';
import type { Reading } from './reading.ts';

const SEPARATORS = ['\t', ',', ';'];
const WORD = /"(?:[^"\\]|\\.){1,1000}"(?!\S)|\S+/g;
/** Enough to show that a row is too long. */
const LONGEST_LINE = 100_000;

interface Row {
  readonly words: string[];
  readonly line: number;
}

/** Two quotes alone may be how a level draws its grass. */
const unquoted = (word: string): string => (word === '""' ? word : unquote(word));

function splitOutsideQuotes(line: string, separator: string): string[] {
  const field = new RegExp(` ?"(?:[^"\\\\]|\\\\.){1,1000}"${separator}|[^${separator}]*${separator}`, 'g');
  return ((line + separator).match(field) ?? []).map((word) => word.slice(0, -1));
}

/** An empty cell of a spreadsheet is the empty word, as is a space among characters. */
function splitLine(line: string, separator: string): string[] {
  if (separator === ' ') return (line.match(WORD) ?? []).map(unquoted);
  if (separator) return splitOutsideQuotes(line, separator).map((word) => unquoted(word.trim()));
  // A variation selector or an accent stays with its character.
  return (line.match(/\P{M}\p{M}*/gu) ?? []).map((character) => character.trim());
}

/** A spreadsheet's note of its separator, or a comment in words. */
const REMARK = /^sep=.$|^# .*\p{L}{2}/u;

/** Where `#` is also a word of the grid, no line is a comment. */
function linesOf(text: string): { text: string; line: number }[] {
  const lines = text.normalize().split('\n');
  const all = lines.flatMap((line, index) => (line ? { text: line.slice(0, LONGEST_LINE), line: index + 1 } : []));
  const rest = all.filter((line) => !REMARK.test(line.text));
  const rows = rest.length === 0 || rest.some((line) => /(^|\s)#(\s|$)/.test(line.text)) ? all : rest;
  checkLayoutSize(1, Math.max(1, rows.filter((line) => line.text.trim()).length));
  return rows;
}

function split(lines: ReturnType<typeof linesOf>, separator: string): Row[] {
  const width = lines.find(({ text }) => text.trim())?.text.length;
  return lines
    .filter(({ text }) => text.trim() || (separator === '' && text.length === width))
    .map(({ text, line }) => ({ words: splitLine(text, separator), line }));
}

const isGrid = (rows: Row[]) => rows.every(({ words }) => words.length === rows[0].words.length && words.length > 1);

/** The first separator that makes rows of one length. If none does, the likeliest, so that the error is of use. */
function findSeparator(lines: ReturnType<typeof linesOf>): string {
  const makesGrid = (separator: string) => isGrid(withoutEmptyEnds(split(lines, separator)));
  const isSpaced = lines.some(({ text }) => /\S\s+\S/.test(text));
  const isInEveryLine = (mark: string) => lines.every(({ text }) => !text.trim() || text.includes(mark));
  return (
    [...SEPARATORS, ' '].find(makesGrid) ??
    (makesGrid('') ? '' : undefined) ??
    SEPARATORS.find(isInEveryLine) ??
    (isSpaced ? ' ' : '')
  );
}

function checkRows(rows: Row[], what: string): Row[] {
  if (rows.length === 0) throw new InputError(`The ${what} is empty. Write a row of words a line.`);
  const width = rows[0].words.length;
  checkLayoutSize(width, rows.length);
  const ragged = rows.find(({ words }) => words.length !== width);
  if (!ragged) return rows;
  const found = ragged.words.length > MAX_LAYOUT_SIDE ? 'more cells' : counted(ragged.words.length, 'cell');
  throw new InputError(`This row has ${found}, but the first has ${width}. Make them as long as each other.`, {
    line: ragged.line,
  });
}

/** A grid on one line has its rows between slashes. */
const onLines = (text: string) => (text.trim().includes('\n') ? text : text.replaceAll(' / ', '\n'));

/** Spaces or a separator may end each line, or each but the last, as in Tiled's CSV. They make no column. */
function withoutEmptyEnds(rows: Row[]): Row[] {
  const width = rows.reduce((most, { words }) => Math.max(most, words.findLastIndex(Boolean) + 1), 0);
  return rows.map(({ words, line }) => ({ words: words.slice(0, width), line }));
}

export function readWords(text: string, context?: Reading): { rows: string[][]; separator: string } {
  const lines = linesOf(onLines(text));
  const separator = findSeparator(lines);
  const rows = checkRows(withoutEmptyEnds(split(lines, separator)), 'sample');
  // Among characters a space is usually meant, unless the whole row is spaces.
  const gap = rows.find(({ words }) => (separator ? words.includes('') : !words.some(Boolean)));
  if (gap) context?.warn('An empty cell is learned as a word too, named "blank".', { line: gap.line });
  return { rows: rows.map(({ words }) => words), separator };
}

/** The usual marks for a cell to fill and a hole, unless the sample has those as words. */
function marksFor({ tiles }: TileSet): { open: string; hole: string } {
  const unused = (marks: string) => {
    for (let length = 1; ; length++) {
      const free = [...marks].find((mark) => !tiles.some(({ name }) => name === mark.repeat(length)));
      if (free) return free.repeat(length);
    }
  };
  return { open: unused('?*¿'), hole: unused('._·') };
}

export function parseWordGrid(text: string, set: TileSet): Cell[][] {
  const { open, hole } = marksFor(set);
  const find = tileFinder(set);
  const blank = set.tiles.find((tile) => tile.blank);
  const cells = new Map<string, Cell>([
    [open, '?'],
    [hole, null],
    ['', blank ? { tile: blank.name, rotation: 0 } : '?'],
  ]);
  for (const { name } of set.tiles) cells.set(name, { tile: name, rotation: 0 });
  const lines = linesOf(onLines(text));
  const isRight = (separator: string) => {
    const rows = split(lines, separator);
    return rows.every(({ words }) => words.length === rows[0].words.length && words.every((word) => cells.has(word)));
  };
  // Spaces between words would pass for blanks between characters.
  const isSpaced = !blank && lines.some((line) => /\s/.test(line.text));
  const own = set.sample?.separator ?? ' ';
  const separator = (isSpaced ? [' ', own || ' '] : [own, ' ']).find(isRight) ?? findSeparator(lines);
  return checkRows(split(lines, separator), 'layout').map(({ words, line }) =>
    words.map((word) => {
      try {
        return cells.has(word) ? (cells.get(word) as Cell) : { tile: find(word).name, rotation: 0 };
      } catch (error) {
        throw locate(error, { line });
      }
    }),
  );
}

/** The rows of a layout, written as its sample was. */
export function formatWordGrid({ cells, set }: Layout): string {
  const { open, hole } = marksFor(set);
  const separator = set.sample?.separator ?? ' ';
  const wordOf = (name: string) =>
    /[\p{C}\s]/u.test(name) || (separator && name.includes(separator)) ? JSON.stringify(name) : name;
  const words = new Map(
    set.tiles.map(({ name, blank }) => [name, blank && separator !== ' ' ? (separator ? '' : ' ') : wordOf(name)]),
  );
  const rows = cells.map((row) =>
    row.map((cell) => (cell === '?' ? open : cell === null ? hole : (words.get(cell.tile) as string))),
  );
  if (separator !== ' ') return rows.map((row) => row.join(separator)).join('\n');
  const widths = rows[0].map((_, x) => Math.max(...rows.map((row) => row[x].length)));
  return rows
    .map((row) =>
      row
        .map((word, x) => word.padEnd(widths[x]))
        .join(' ')
        .trimEnd(),
    )
    .join('\n');
}
