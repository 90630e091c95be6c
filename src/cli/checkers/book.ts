// Several games' diagrams at once: which games, and the sheets that they are printed on.
import { basename, extname } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { PAPERS, UNITS_PER_INCH } from '../../checkers/diagram/sheet.ts';
import { type SheetDiagram, type SheetOptions, toSheets } from '../../checkers/index.ts';
import { extensionOf } from '../common/options.ts';
import { savePicture } from '../common/save.ts';
import type { GameList } from './inputs.ts';

const DOTS_PER_INCH = 300;

/** One number, or a list such as `1,4,7-9`, `250-` or `all`. */
export function parseGames(text: string): number | GameList {
  const ranges = (/^\s*all\s*$/i.test(text) ? '1-' : text).split(',').map((part) => {
    const [, from, dash, to] = /^\s*\+?(\d{1,15})\s*(?:([-–])\s*(\d{0,15}))?\s*$/.exec(part) ?? [];
    const [first, last] = [Number(from), dash ? Number(to || Infinity) : Number(from)];
    if (first >= 1 && last >= first) return { first, last };
    throw new InvalidArgumentError('Give a whole number from 1 up, a list such as 1,4,7-9, or all.');
  });
  if (!/[-–,a]/i.test(text)) return ranges[0].first;
  return {
    has: (game) => ranges.some(({ first, last }) => first <= game && game <= last),
    last: Math.max(...ranges.map(({ last }) => last)),
    highestNamed: Math.max(...ranges.map(({ first, last }) => (last === Infinity ? first : last))),
  };
}

export const isForEachGame = (file: string): boolean => file.includes('{n}');

/** `sheet.png`, then `sheet-2.png` and so on, unless the name has a place for the page's number. */
function nameOfPage(file: string, page: number): string {
  if (file.includes('{page}')) return file.replaceAll('{page}', `${page}`);
  return page === 1 ? file : `${file.slice(0, -extname(file).length)}-${page}${extname(file)}`;
}

export const titleOf = (file: string | undefined): string | undefined => file && basename(file, extname(file));

export async function saveSheets(file: string, diagrams: SheetDiagram[], options: SheetOptions): Promise<void> {
  const dots = Math.round((PAPERS[options.paper ?? 'a4'].width * DOTS_PER_INCH) / UNITS_PER_INCH);
  const size = options.size ?? (extensionOf(file) === '.png' ? dots : undefined);
  let page = 0;
  for (const svg of toSheets(diagrams, { ...options, size })) await savePicture(nameOfPage(file, ++page), svg);
}
