// What the modes' controls and help have in common.
import { rulesOf, VARIANTS } from '../../checkers/rules/variants.ts';
import type { Help } from '../shared/help-dialog.tsx';

export const VARIANT_OPTIONS = VARIANTS.map((variant) => ({ value: variant, label: rulesOf({ variant }).title }));

export const COLOUR_OPTIONS = [
  { value: 'black', label: 'Black' },
  { value: 'white', label: 'White' },
] as const;

export const BOARD_KEYS: Help['keys'] = [
  ['Tab', 'Reach the board; there, the arrows choose a square and Enter takes it'],
  ['F', 'Flip the board'],
  ['Ctrl+V', 'Paste a position or games'],
];
