// What the page and its three modes know of each other.
import type { ComponentChildren, ComponentProps } from 'preact';
import type { Colour, Game, PdnGame, Setup } from '../../checkers/index.ts';
import type { Cursor } from '../../checkers/notation/pdn/tree.ts';
import type { LinkFields } from '../common/formats.ts';
import type { GamePage } from '../common/game-page.tsx';
import type { Look } from './board/board.tsx';
import type { Link, ModeName } from './stored.ts';

/** What the page offers a mode. */
export interface Desk {
  isShown: boolean;
  look: Look;
  flip(): void;
  setNumbers(numbers: boolean): void;
  linkTo(fields: LinkFields): string;
  /** These three hand work to another mode, and show that mode. */
  play(game: Game): void;
  setUp(setup: Setup): void;
  study(game: PdnGame, cursor: Cursor, options?: { annotate?: boolean; bottom?: Colour }): void;
}

/** What a mode offers the page. */
export interface Mode<Name extends ModeName = ModeName> {
  /** Whether its saved work has been taken up. */
  isReady: boolean;
  page: Omit<ComponentProps<typeof GamePage>, 'title' | 'opening' | 'children'>;
  controls: ComponentChildren;
  /** Takes up a link as a step that can be undone, or throws and changes nothing. */
  openLink(link: Link<Name>): unknown;
}
