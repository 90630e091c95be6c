import { Option } from 'commander';
import { VARIANTS } from '../../checkers/rules/variants.ts';
import { listed } from '../../core/words.ts';
import { oneOf } from '../shared/options.ts';

export const POSITION_HELP =
  'pieces ("WHITE B2" "BLACK A3"), a FEN, moves, or a FEN and moves; a file, or - for standard input';

export const variantOption = (fallback = 'english, or what a PDN file fits'): Option =>
  new Option('--variant <name>', `${listed(VARIANTS, 'or')} (default: ${fallback})`).argParser(oneOf(VARIANTS));

export const colourParser = oneOf(['white', 'black'] as const);

export const turnOption = (): Option =>
  new Option('--turn <colour>', 'who moves in a piece list (default: the first mover)').argParser(colourParser);
