import { Option } from 'commander';
import { VARIANTS } from '../../checkers/index.ts';
import { listed } from '../../core/phrases.ts';
import { oneOf, wholeNumber } from '../common/options.ts';
import { wantsColour } from '../common/output.ts';

export const POSITION_HELP =
  'pieces ("WHITE B2" "BLACK A3"), a FEN, moves, or a FEN and moves; a file, or - for standard input';

export const variantOption = (fallback = 'english, or what a PDN file fits'): Option =>
  new Option('--variant <name>', `${listed(VARIANTS, 'or')} (default: ${fallback})`).argParser(oneOf(VARIANTS));

export const colourParser = oneOf(['white', 'black'] as const);

export const turnOption = (): Option =>
  new Option('--turn <colour>', 'who moves in a piece list (default: the first mover)').argParser(colourParser);

export const gameOption = (fallback: string): Option =>
  new Option('--game <n>', `which game of a PDN file, from 1 (default: ${fallback})`).argParser(wholeNumber(1));

export const plyOption = (): Option =>
  new Option('--ply <n>', 'the position after this many single moves; 0 is the start (default: the end)').argParser(
    wholeNumber(0),
  );

export const DIAGRAM_FORMATS = ['ascii', 'unicode', 'colour'] as const;

/** Either spelling of "colour" will do. */
export const spelledOneOf =
  <Choice extends string>(choices: readonly Choice[]) =>
  (text: string): Choice =>
    oneOf(choices)(text.replace(/^color$/i, 'colour'));

/** The richest text diagram that the output can show. */
export function defaultFormat(): (typeof DIAGRAM_FORMATS)[number] {
  const locale = process.env.LC_ALL || process.env.LC_CTYPE || process.env.LANG || 'UTF-8';
  if (!process.stdout.isTTY || process.env.TERM === 'dumb' || !/utf-?8/i.test(locale)) return 'ascii';
  return wantsColour() ? 'colour' : 'unicode';
}
