// The arguments of the commands: cells, areas, tiles and numbers.
import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { quote } from '../../core/phrases.ts';
import { WRAP } from '../arguments.ts';
import type { Layout, Point, Rotation, Wrap } from '../rules/layout.ts';
import { tileFinder } from '../rules/names.ts';
import { unquote } from '../rules/rule-text.ts';
import type { TileType } from '../rules/tile-set.ts';
import { type Area, areaOf, EVERYWHERE } from './position.ts';

const CELL = /^(\d+),(\d+)$/;
const QUOTED = /"(?:[^"\\]|\\.)*"/;
const WORD = new RegExp(`(?:${QUOTED.source}|\\S)+`, 'g');
const LIST_ITEM = new RegExp(`${QUOTED.source}|[^\\s,]+`, 'g');

/** Splits at spaces, but not within quotes or after a comma. */
export function splitWords(line: string): string[] {
  const words: string[] = [];
  for (const word of line.match(WORD) ?? []) {
    words.push(words.at(-1)?.endsWith(',') || (word.startsWith(',') && words.length > 0) ? words.pop() + word : word);
  }
  return words;
}

export const isCell = (word: string): boolean => CELL.test(word);
export const isNone = (words: string[]): boolean => words.join(' ').toLowerCase() === 'none';

export const parseName = (words: string[]): string => unquote(words.join(' '));
export const parseList = (words: string[]): string[] =>
  isNone(words) ? [] : (words.join(' ').match(LIST_ITEM) ?? []).map(unquote);

export function parseNumber(words: string[], what: string): number {
  const text = words.join(' ');
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InputError(`${quote(text)} is not ${what}. Give a whole number, such as 2.`);
}

/** `3,4`, or `3 4`. */
export function parseCell(words: string[], { width, height }: Layout): Point {
  const match = CELL.exec(words.join(','));
  if (!match) throw new InputError(`${quote(words.join(' '))} is not a cell. Write its column and row, such as 3,2.`);
  const [x, y] = [Number(match[1]), Number(match[2])];
  if (x < width && y < height) return [x, y];
  throw new InputError(`${quote(match[0])} is off the board, whose cells run from 0,0 to ${width - 1},${height - 1}.`);
}

/** `all`, or any number of cells and of rectangles such as `0,0-3,2`. */
export function parseArea(words: string[], layout: Layout): Area {
  if (words.join(' ').toLowerCase() === 'all') return EVERYWHERE;
  if (!words.some((word) => word.includes(','))) return areaOf([parseCell(words, layout)]);
  const chosen = new Uint8Array(layout.width * layout.height);
  for (const part of words.join(' ').replace(/ ?- ?/g, '-').split(' ')) {
    const corners = part.split('-').map((corner) => parseCell([corner], layout));
    const [left, right] = [corners[0][0], (corners.at(-1) as Point)[0]].sort((first, second) => first - second);
    const [top, bottom] = [corners[0][1], (corners.at(-1) as Point)[1]].sort((first, second) => first - second);
    for (let y = top; y <= bottom; y++) chosen.fill(1, y * layout.width + left, y * layout.width + right + 1);
  }
  return (x, y) => chosen[y * layout.width + x] === 1;
}

export function parseWrap(words: string[]): Wrap | undefined {
  const { success, output } = v.safeParse(WRAP, words.join(''));
  if (success) return output;
  throw new InputError(`${quote(words.join(' '))} is no way to wrap. Write x, y, xy or none.`);
}

/** Any multiple of 90, so `-90` turns back. */
export function parseRotation(word: string): Rotation {
  const degrees = /^@?(-?\d{1,4})°?$/.exec(word)?.[1];
  if (degrees !== undefined && Number(degrees) % 90 === 0) return (((Number(degrees) % 360) + 360) % 360) as Rotation;
  throw new InputError(`${quote(word)} is not a rotation. Write 0, 90, 180 or 270.`);
}

/** `RCr`, `RCr@90`, or `"deep water"@90`. */
export function parseTile(words: string[], { set }: Layout): { tile: TileType; rotation?: Rotation } {
  const text = words.join(' ');
  const at = set.tiles.some(({ name }) => name === unquote(text)) ? -1 : text.lastIndexOf('@');
  const tile = tileFinder(set)(unquote(at < 0 ? text : text.slice(0, at).trim()));
  return at < 0 || text.endsWith('@?') ? { tile } : { tile, rotation: parseRotation(text.slice(at + 1)) };
}

/** The tile and the cell may come in either order, and a rotation may follow them. */
export function splitPlacing(words: string[]): { tile: string[]; cell: string[]; turn?: string } {
  const at = words.findLastIndex(isCell);
  if (at < 0) return { tile: words.slice(0, -2), cell: words.slice(-2) };
  if (at === 0) return { tile: words.slice(1), cell: [words[0]] };
  const turn = at + 1 < words.length ? words.slice(at + 1).join(' ') : undefined;
  return { tile: words.slice(0, at > 1 && words[at - 1] === 'at' ? at - 1 : at), cell: [words[at]], turn };
}
