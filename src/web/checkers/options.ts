// What the modes' controls and help have in common.
import { type Ruleset, VARIANTS } from '../../checkers/index.ts';
import { rulesOf } from '../../checkers/rules/variants.ts';
import type { Help } from '../common/help-dialog.tsx';

export const VARIANT_OPTIONS = VARIANTS.map((variant) => ({ value: variant, label: rulesOf({ variant }).title }));

/** The line under the page's title. A phone shows only its start, so the news comes first. */
export const subtitleOf = (news: string, ruleset: Ruleset): string => `${news} · ${rulesOf(ruleset).title}`;

export const COLOUR_OPTIONS = [
  { value: 'black', label: 'Black' },
  { value: 'white', label: 'White' },
] as const;

export const BOARD_KEYS: Help['keys'] = [
  ['Tab', 'Reach the board; there, the arrows choose a square and Enter takes it'],
  ['F', 'Flip the board'],
  ['Ctrl+V', 'Paste a position or games'],
];
