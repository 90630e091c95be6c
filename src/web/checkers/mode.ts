// What the page and its modes know of each other, and what the modes share.

import type { ComponentChildren, ComponentProps } from 'preact';
import {
  type Colour,
  formatFen,
  type Game,
  type PdnGame,
  type Position,
  type Ruleset,
  type Setup,
  type SvgOptions,
  toSvg,
  VARIANTS,
} from '../../checkers/index.ts';
import type { Cursor } from '../../checkers/notation/pdn/tree.ts';
import { rulesOf } from '../../checkers/rules/variants.ts';
import { svgToPng } from '../common/files.ts';
import type { LinkFields } from '../common/formats.ts';
import type { GamePage } from '../common/game-page.tsx';
import type { Help } from '../common/help-dialog.tsx';
import type { ExportFormat } from '../common/share-dialog.tsx';
import type { Look } from './board/board.tsx';
import type { Link, ModeName } from './stored.ts';

/** What the page offers a mode. */
export interface ModeHost {
  isShown: boolean;
  show(): void;
  look: Look;
  flip(): void;
  setNumbers(numbers: boolean): void;
  linkTo(fields: LinkFields): string;
  /** These hand work to another mode, and show that mode. */
  play(game: Game, firstPly?: number): void;
  setUp(setup: Setup): void;
  study(game: PdnGame, cursor: Cursor, options?: { annotate?: boolean; bottom?: Colour }): void;
  solve(exercises: PdnGame[], name: string): Promise<void>;
}

/** What a mode offers the page. */
export interface Mode<Name extends ModeName = ModeName> {
  /** Whether its saved work has been taken up. */
  isReady: boolean;
  page: Omit<ComponentProps<typeof GamePage>, 'title' | 'opening' | 'children'>;
  controls: ComponentChildren;
  /** Adds a link's thing to My work, or throws and changes nothing. */
  openLink(link: Link<Name>, source: string): unknown;
}

// What the modes' controls and help have in common.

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

/** What every mode can export: its diagram, in colour or for print, and its FEN if it has one. */
export function shareDiagram(subject: Position | Setup, options: SvgOptions, ownFormats: ExportFormat[]) {
  const printed = () => toSvg(subject, { ...options, theme: 'print' });
  return {
    svg: () => toSvg(subject, options),
    text: 'board' in subject ? { label: 'FEN', make: () => formatFen(subject) } : undefined,
    formats: [
      ...ownFormats,
      { label: 'PNG for print', extension: '-print.png', make: () => svgToPng(printed()) },
      { label: 'SVG for print', extension: '-print.svg', make: printed },
    ],
  };
}
