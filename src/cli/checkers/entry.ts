// What every kind of input has in common.

import type { PdnGame } from '../../checkers/notation/pdn/tree.ts';
import type { PositionOptions } from '../../checkers/notation/piece-list.ts';
import type { Setup } from '../../checkers/notation/setup.ts';
import type { Game } from '../../checkers/rules/game.ts';
import type { Colour, Variant } from '../../checkers/rules/variants.ts';
import { InputError, type Warning } from '../../core/errors.ts';
import { counted } from '../../core/words.ts';
import { warn } from '../common/output.ts';
import { blameSource, type Source } from '../common/source.ts';
import type { BadGame } from './games.ts';

export interface InputOptions {
  variant?: Variant;
  turn?: Colour;
  game?: number;
  ply?: number;
  /** Takes each line of a list as a position, and does not wait for the next. */
  byLine?: boolean;
  /** Takes only the first game of PDN, unless `game` names another. */
  firstGame?: boolean;
}

/** A position that has been found but not read, so that a bad one costs only itself. */
export interface Input {
  /** Its number, when it is a game of PDN. */
  game?: number;
  /** Whether it may be one of several in its source. */
  isListed: boolean;
  /** Set when it is a game of PDN that can't be replayed. */
  refusal?: BadGame;
  /** Set when it is a piece list, which may have pieces on light cells. */
  readSetup?(): Setup;
  /** Set when it is a whole game, with tags and notes. */
  readPdn?(): PdnGame;
  readGame(): Game;
}

export function checkPly(ply: number | undefined, plies: number): void {
  if (ply !== undefined && ply > plies) {
    throw new InputError(`There is no ply ${ply}: the game has ${counted(plies, 'ply', 'plies')}. Ply 0 is its start.`);
  }
}

/** Some text of a source. `line` is where it starts, when it is one entry of a list. */
export interface Entry {
  text: string;
  line?: number;
}

/** Runs a parser on an entry, and places its warnings and its error in the source. */
export function readEntry<T>(
  source: Source,
  { text, line: firstLine }: Entry,
  options: InputOptions,
  parse: (text: string, options: PositionOptions) => T,
): T {
  const placed = ({ message, line, column }: Warning) => ({
    message,
    file: source.file,
    line: firstLine ? firstLine + (line ?? 1) - 1 : line,
    column,
  });
  try {
    return parse(text, { ...options, onWarning: (warning) => warn(placed(warning)) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw blameSource(new InputError(error.message, placed(error)), source, 'position');
  }
}
